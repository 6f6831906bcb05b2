//! A night in brief, and the campaign so far.

use egui::{CollapsingHeader, Label, Ui};

use super::title;
use crate::game::{Chapter, Game, Night, words};
use crate::table::Side;
use crate::ui::kit::widgets::{self, prose};
use crate::ui::kit::{form, theme};

const STORY: f32 = 16.0;

pub fn tonight(ui: &mut Ui, game: &Game) {
    let number = game.night();
    let name = if game.is_between_nights() { format!("Night {number} has ended") } else { format!("Night {number}") };
    title(ui, &game.name, &name);
    if game.is_fight_on() {
        form::hint(ui, "A fight is under way. It waits for the next night, exactly as it stands.");
    }
    night(ui, game, &game.tonight());
}

fn night(ui: &mut Ui, game: &Game, night: &Night) {
    let recap = game.recap_of(night);
    let fights = night.tally.fights.iter().map(|fight| format!("{}, {}", fight.name, words::fight_result(fight)));
    let fallen = |side| {
        let fallen = night.tally.fallen.iter().filter(move |who| who.side == side);
        vec![words::list(&fallen.map(|who| &who.name).collect::<Vec<_>>())]
    };
    let facts = [
        ("Adventure", Vec::from_iter(night.chapter.as_ref().map(in_a_line))),
        ("Fights", fights.collect()),
        ("Heroes who fell", fallen(Side::Heroes)),
        ("Foes who fell", fallen(Side::Foes)),
        ("Secrets learned", game.secrets_of(night)),
    ];
    let facts: Vec<_> = facts.into_iter().filter(|(_, lines)| lines.iter().any(|line| !line.is_empty())).collect();
    if !facts.is_empty() {
        form::card(ui, ("facts", night.log.start), |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for (caption, lines) in facts {
                ui.horizontal_top(|ui| {
                    ui.vertical(|ui| {
                        ui.set_width(120.0);
                        ui.label(theme::quiet(caption));
                    });
                    ui.vertical(|ui| lines.into_iter().for_each(|line| _ = ui.add(Label::new(line).wrap())));
                });
            }
        });
    }
    for (scene, paragraph) in recap.paragraphs() {
        ui.add_space(4.0);
        widgets::heading(ui, scene);
        prose(ui, &paragraph.text(), STORY);
    }
    if recap.scenes.is_empty() {
        form::hint(ui, "There is no story to tell yet.");
    }
}

fn in_a_line(chapter: &Chapter) -> String {
    format!("{}. {}", chapter.name, words::progress(chapter))
}

pub fn campaign(ui: &mut Ui, game: &Game) {
    title(ui, &game.name, "The campaign");
    widgets::heading(ui, "Adventures");
    let chapters = game.chapters();
    for (number, chapter) in (1..).zip(&chapters) {
        ui.horizontal_wrapped(|ui| {
            ui.label(theme::strong(format!("{number}. {}", chapter.name)));
            ui.label(theme::quiet(words::progress(chapter)));
        });
    }
    if chapters.is_empty() {
        form::hint(ui, "None yet. Any adventure of the library can be begun in this game.");
    }
    ui.add_space(8.0);
    widgets::heading(ui, "Nights");
    for (position, ended) in game.campaign.nights.iter().enumerate().rev() {
        let place = ended.chapter.as_ref().map(|chapter| format!(" · {}", chapter.name)).unwrap_or_default();
        let header = theme::strong(format!("Night {}{place}", position + 1));
        CollapsingHeader::new(header).id_salt(position).show(ui, |ui| night(ui, game, ended));
    }
    if game.campaign.nights.is_empty() {
        form::hint(ui, "This is the first. Each night is listed here once you end it.");
    }
}
