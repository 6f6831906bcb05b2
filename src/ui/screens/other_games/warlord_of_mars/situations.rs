//! The evening's page: who, where and what has come up, over the card that plays it.

use egui::{Label, Ui};

use super::{OpenGame, View, amend, cards, entourage, mentalists, party, place, walk};
use crate::other_games::warlord_of_mars::{City, Hero, Situation, Topic};
use crate::ui::kit::layout::{self, Column};
use crate::ui::kit::widgets::{self, Button, Chip};
use crate::ui::kit::{controls, form, theme};

impl View {
    pub(super) fn situations(&mut self, ui: &mut Ui, open: &mut OpenGame, hero: &Hero) {
        whereabouts(ui, open, hero);
        form::section(ui, "What has come up?", |_| {});
        for (caption, situations) in [("Hero", &Situation::OF_THE_HERO[..]), ("Villain", &Situation::OF_THE_VILLAIN)] {
            widgets::captioned(ui, caption, form::CAPTION, |ui| {
                for &at in situations {
                    let text = format!("{}{}", if hero.step(at).is_some() { "▶ " } else { "" }, at.name());
                    let chip = Chip::new(text, self.situation == at).name(format!("Situation: {}", at.name()));
                    if ui.add(chip).clicked() {
                        self.situation = at;
                        self.draft.die.clear();
                    }
                }
            });
        }
        ui.add_space(4.0);
        let (at, draft) = (self.situation, &mut self.draft);
        layout::columns(ui, 0.57, |ui, column| match column {
            Column::Right => aside(ui, hero, at),
            Column::Left => layout::card(ui, at.name(), |ui| {
                ui.spacing_mut().item_spacing.y = 7.0;
                match at {
                    Situation::Entourage => entourage::show(ui, open, hero),
                    Situation::Mentalists if hero.step(at).is_none() => mentalists::show(ui, open, hero, draft),
                    Situation::Woola => party::woola(ui, open, hero),
                    Situation::Weapons => party::weapons(ui, open, hero, draft),
                    Situation::Transport => party::transport(ui, open, hero),
                    _ => walk::show(ui, open, hero, at, draft),
                }
                open.refusal(ui, &place(hero, at));
                cards::chain(ui, hero.standing_result(at));
            }),
        });
    }
}

fn whereabouts(ui: &mut Ui, open: &mut OpenGame, hero: &Hero) {
    let id = hero.id;
    let mut changed = hero.clone();
    ui.horizontal_wrapped(|ui| {
        ui.add(Label::new(theme::title(hero.name(), 24.0).color(theme::palette(ui).hero)).truncate());
        ui.add_space(8.0);
        party::plight(ui, &mut changed);
    });
    amend(open, "city", "hero's plight", hero, changed);
    widgets::captioned(ui, "City", form::CAPTION, |ui| {
        let mut moved = hero.clone();
        controls::choice(ui, "City", &mut moved.city, City::NAMED);
        amend(open, "city", "city", hero, moved);
        if hero.city_game.is_some() {
            if ui.add(Button::new("End the city game")).on_hover_text("Any bonus for this one alone is spent").clicked()
            {
                open.play("city", "end city game", |board, cx| board.end_city_game(id, cx));
            }
        } else if ui.add(Button::new("Begin a city game")).clicked() {
            open.play("city", "begin city game", |board, cx| board.begin_city_game(id, cx));
        }
    });
    open.refusal(ui, "city");
}

/// The table that is about to be rolled or has just been, and the rule.
fn aside(ui: &mut Ui, hero: &Hero, at: Situation) {
    if hero.is_ruled_out(at) {
        return cards::topic(ui, Topic::DesertedCities);
    }
    if let Some((table, total)) = hero.table(at) {
        cards::table(ui, table, total);
    }
    at.topic().into_iter().for_each(|topic| cards::topic(ui, topic));
}
