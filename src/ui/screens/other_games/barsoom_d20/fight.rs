//! The fight: the round, both sides, and the card for whoever is acting.

use egui::Ui;

use super::action::Action;
use super::parts::{self, Column};
use super::{Desk, pieces, roster};
use crate::other_games::barsoom_d20::{Light, Role, Side, signed};
use crate::ui::kit::widgets::Button;
use crate::ui::kit::{form, theme};

/// Returns the kind of character to roll up.
pub(super) fn show(ui: &mut Ui, desk: &mut Desk, action: &mut Action) -> Option<Role> {
    if desk.game.characters.is_empty() && desk.game.fight.is_none() {
        let words = "Roll up a character for each player, then an NPC or two to stand against them. \
                     Fights are run here, with your own dice typed in or with Jeddak's.";
        return pieces::welcome(ui, "Start with the party", words);
    }
    let (whole, floor) = (ui.available_width(), pieces::floor(ui));
    strip(ui, desk, action);
    ui.add_space(2.0);
    let mut wanted = None;
    parts::columns(ui, 0.5, |ui, column| {
        // With one column under the other, the card goes first and the page scrolls as a whole.
        let beside = ui.available_width() < whole * 0.75;
        if (column == Column::Right) == beside {
            return action.ui(ui, desk);
        }
        pieces::grid(ui, 2, 180.0, |ui, place| {
            let (side, role) = [(Side::Party, Role::Player), (Side::Foes, Role::Npc)][place];
            if roster::show(ui, desk, action, side, beside.then_some(floor)) {
                wanted = Some(role);
            }
        });
    });
    wanted
}

fn strip(ui: &mut Ui, desk: &mut Desk, action: &mut Action) {
    let game = desk.game;
    ui.horizontal_wrapped(|ui| {
        let title = game.fight.as_ref().map_or("Between fights".into(), |fight| format!("Round {}", fight.round));
        ui.label(theme::title(title, 22.0).color(theme::palette(ui).brass));
        ui.add_space(8.0);
        let label = |light: Light| match light.penalty(&game.house) {
            0 => light.name().to_owned(),
            penalty => format!("{} {}", light.name(), signed(penalty)),
        };
        let options = Light::ALL.map(|light| (light, format!("{}: {}", label(light), light.example())));
        if let Some((light, _)) = form::pick(ui, "Light", &label(game.light), options, |(_, label)| label.as_str()) {
            desk.edit("round", "light", |game| game.light = light);
        }
        if game.light == Light::Poor {
            parts::house_value(ui);
        }
        if let Some(fight) = &game.fight {
            if ui.add(Button::new("End round")).on_hover_text("The bleeding lose a hit point").clicked() {
                action.next_round(desk);
            }
            if ui.add(Button::new("End fight")).clicked() {
                action.end_fight(desk);
            }
            ui.label(theme::quiet(format!("Foes' initiative {}", pieces::figure(fight.foes_initiative))));
        } else if game.on(Side::Foes).next().is_some() && ui.add(Button::new("Send the foes offstage")).clicked() {
            desk.play("round", "foes offstage", |game, scribe| game.clear_foes(scribe));
        }
    });
    desk.refusal(ui, "round");
}
