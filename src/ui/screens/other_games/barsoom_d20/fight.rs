//! The fight: the round, both sides, and the card for whoever is acting.

use egui::Ui;

use super::action::Action;
use super::{OpenGame, parts, pieces, roster};
use crate::other_games::barsoom_d20::{Light, Role, Side, signed};
use crate::other_games::plain;
use crate::ui::kit::layout::{self, Column};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{form, theme};

/// Returns the kind of character to roll up.
pub(super) fn show(ui: &mut Ui, open: &mut OpenGame, action: &mut Action) -> Option<Role> {
    if open.game.characters.is_empty() && open.game.fight.is_none() {
        let words = "Roll up a character for each player, then an NPC or two to stand against them. \
                     Fights are run here, with your own dice typed in or with Jeddak's.";
        return pieces::welcome(ui, "Start with the party", words);
    }
    let (whole, floor) = (ui.available_width(), pieces::floor(ui));
    strip(ui, open, action);
    ui.add_space(2.0);
    let mut wanted = None;
    layout::columns(ui, 0.5, |ui, column| {
        // With one column under the other, the card goes first and the page scrolls as a whole.
        let beside = ui.available_width() < whole * 0.75;
        if (column == Column::Right) == beside {
            return action.ui(ui, open);
        }
        layout::grid(ui, 2, 184.0, [(Side::Party, Role::Player), (Side::Foes, Role::Npc)], |ui, (side, role)| {
            if roster::show(ui, open, action, side, beside.then_some(floor)) {
                wanted = Some(role);
            }
        });
    });
    wanted
}

fn strip(ui: &mut Ui, open: &mut OpenGame, action: &mut Action) {
    let game = open.game;
    ui.horizontal_wrapped(|ui| {
        let title = game.fight.as_ref().map_or("Between fights".into(), |fight| format!("Round {}", fight.round));
        widgets::headline(ui, title, 22.0);
        ui.add_space(8.0);
        let label = |light: Light| match light.penalty(&game.house) {
            0 => light.name().to_owned(),
            penalty => format!("{} {}", light.name(), signed(penalty)),
        };
        let options = Light::ALL.map(|light| (light, format!("{}: {}", label(light), light.example())));
        if let Some((light, _)) = form::pick(ui, "Light", &label(game.light), options, |(_, label)| label.as_str()) {
            open.edit("round", "light", |game| game.light = light);
        }
        if game.light == Light::Poor {
            parts::house_value(ui);
        }
        if let Some(fight) = &game.fight {
            if ui.add(Button::new("End round")).on_hover_text("The bleeding lose a hit point").clicked() {
                action.next_round(open);
            }
            if ui.add(Button::new("End fight")).clicked() {
                action.end_fight(open);
            }
            ui.label(theme::quiet(format!("Foes' initiative {}", plain(fight.foes_initiative))));
        } else if game.on(Side::Foes).next().is_some() && ui.add(Button::new("Send the foes offstage")).clicked() {
            open.play("round", "foes offstage", |game, cx| game.clear_foes(cx));
        }
    });
    open.refusal(ui, "round");
}
