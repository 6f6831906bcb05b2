//! The next night's Previously, and what comes back with it.

use egui::{TextStyle, Ui};

use super::title;
use crate::game::{CampaignMove, Phase, Restoring};
use crate::ui::kit::widgets::{self, prose};
use crate::ui::kit::{controls, form, theme};
use crate::ui::screens::game::play::Play;

pub fn show(ui: &mut Ui, play: &mut Play, chosen: &mut Option<Restoring>) {
    let game = play.game;
    let over = |night: usize| format!("{} · Night {night}", game.name);
    match &game.campaign.phase {
        Phase::Playing => {}
        Phase::Between { previously } => {
            title(ui, &over(game.night() + 1), "Previously");
            form::hint(ui, "Drafted from what the players know. Change it as you like: they see it once you begin.");
            let mut text = previously.clone();
            ui.scope(|ui| {
                ui.style_mut().text_styles.insert(TextStyle::Body, theme::regular(16.0));
                form::paragraph(ui, "The Previously", &mut text, "What should the players be reminded of?");
            });
            if text != *previously {
                play.send(CampaignMove::WritePreviously(text));
            }
            restoring(ui, play, chosen);
        }
        Phase::Opening { paragraphs, restored } => {
            title(ui, &over(game.night()), "Previously");
            if game.previously_on_screen().is_some() {
                form::hint(ui, "Read this aloud. It is on the players' screen until you play on.");
            }
            paragraphs.iter().for_each(|text| prose(ui, text, 19.0));
            ui.add_space(4.0);
            form::card(ui, ("restored", 0), |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                widgets::heading(ui, "Restored for tonight");
                restored.iter().for_each(|line| _ = ui.label(line));
            });
        }
    }
}

fn restoring(ui: &mut Ui, play: &Play, chosen: &mut Option<Restoring>) {
    let (game, usual) = (play.game, play.game.usual_restoring());
    let mut restoring = chosen.unwrap_or(usual);
    ui.add_space(4.0);
    form::card(ui, ("restoring", 0), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.horizontal_wrapped(|ui| {
            widgets::heading(ui, "As the night begins");
            controls::switch(ui, "Restore Luck and Threat", &mut restoring.luck);
            controls::switch(ui, "The heroes have rested", &mut restoring.stress);
        });
        if game.is_fight_on() && restoring == usual {
            ui.label("A fight is waiting, so nothing is restored unless you choose.");
        } else {
            game.would_restore(restoring).into_iter().for_each(|line| _ = ui.label(line));
        }
    });
    *chosen = (restoring != usual).then_some(restoring);
}
