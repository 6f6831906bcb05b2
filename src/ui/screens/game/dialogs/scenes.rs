//! Ending a scene, and choosing the fight that follows.

use std::sync::Arc;

use egui::Ui;

use super::Form;
use crate::table::{Action, Encounter};
use crate::ui::kit::widgets::Chip;
use crate::ui::kit::{theme, tile};
use crate::ui::screens::game::play::Play;

pub struct EndScene {
    rest: bool,
}

impl Default for EndScene {
    fn default() -> Self {
        Self { rest: true }
    }
}

impl Form for EndScene {
    fn title(&self) -> &'static str {
        "End the scene"
    }

    fn verb(&self) -> &'static str {
        "End it"
    }

    fn ui(&mut self, ui: &mut Ui, _play: &Play) {
        ui.label("Banked Momentum fades as at the end of a round, and anyone who blacked out comes round.");
        choose_rest(ui, &mut self.rest);
    }

    fn action(&self) -> Option<Action> {
        Some(Action::EndScene { rest: self.rest })
    }
}

pub struct NextFight {
    fights: Vec<Arc<Encounter>>,
    chosen: usize,
    rest: bool,
}

impl NextFight {
    /// Offers the fight after this one in the library.
    pub fn new(play: &Play) -> Self {
        let mut fights: Vec<_> = play.library.encounters().cloned().collect();
        let current = fights.iter().position(|fight| *fight.name == *play.game.table.scene.name);
        fights.push(Arc::new(Encounter {
            summary: "No map, and no foes yet.".into(),
            ..Encounter::empty("An empty table")
        }));
        Self { fights, chosen: current.map_or(0, |current| current + 1), rest: true }
    }
}

impl Form for NextFight {
    fn title(&self) -> &'static str {
        "The next fight"
    }

    fn verb(&self) -> &'static str {
        "Begin the fight"
    }

    fn ui(&mut self, ui: &mut Ui, play: &Play) {
        ui.label(theme::quiet("A new map and foes. Afflictions, pools and the log carry over."));
        let party = play.game.table.party().count();
        for (position, fight) in self.fights.iter().enumerate() {
            let name = format!("Choose {}", fight.name);
            let tile = tile::show(ui, &name, tile::Kind::Choice(position == self.chosen), |ui| {
                ui.spacing_mut().interact_size.y = 0.0;
                ui.horizontal_wrapped(|ui| {
                    ui.label(theme::strong(&fight.name));
                    let foes: Vec<_> =
                        fight.muster(party).map(|(sheet, count)| format!("{} ×{count}", sheet.name)).collect();
                    ui.colored_label(theme::palette(ui).foe, foes.join(", "));
                });
                if !fight.summary.is_empty() {
                    ui.label(theme::quiet(&fight.summary));
                }
            });
            if tile.clicked() {
                self.chosen = position;
            }
        }
        choose_rest(ui, &mut self.rest);
    }

    fn action(&self) -> Option<Action> {
        Some(Action::NextFight { encounter: Arc::clone(self.fights.get(self.chosen)?), rest: self.rest })
    }
}

fn choose_rest(ui: &mut Ui, rest: &mut bool) {
    ui.horizontal_wrapped(|ui| {
        for (text, choice) in [("Time to rest", true), ("No rest", false)] {
            if ui.add(Chip::new(text, *rest == choice)).clicked() {
                *rest = choice;
            }
        }
        ui.label(theme::quiet(if *rest { "All Stress returns. Afflictions stay." } else { "Stress stays as it is." }));
    });
}
