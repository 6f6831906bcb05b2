//! Everyone at the table, with every track and pool a click from changing.

mod afflictions;
mod details;
mod row;
mod status;
mod tracks;

use egui::{Align, Layout, Ui, vec2};

use super::play::Play;
use crate::rules::health::State;
use crate::table::{Combatant, CombatantId, Side};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::message::Command;
use details::Details;
use row::Density;

const HEADING: f32 = 20.0;
const GAP: f32 = 3.0;

#[derive(Default)]
pub struct Roster {
    details: Details,
    /// The one picked last, whose row has been scrolled into view.
    revealed: Option<CombatantId>,
    /// Whose details a command has asked for.
    asked: Option<CombatantId>,
}

impl Roster {
    pub fn show_details(&mut self, who: Option<CombatantId>) {
        self.asked = who;
    }

    /// Both sides in one column, in compact rows.
    pub fn everyone(&mut self, ui: &mut Ui, play: &mut Play) {
        self.heroes_within(ui, play, 0.0);
        self.foes(ui, play);
    }

    pub fn heroes(&mut self, ui: &mut Ui, play: &mut Play) {
        self.heroes_within(ui, play, ui.clip_rect().height());
    }

    fn heroes_within(&mut self, ui: &mut Ui, play: &mut Play, room: f32) {
        heading(ui, play, "Heroes", [(Button::new("+ Add hero").name("Add a hero"), Command::AddHero)]);
        self.side(ui, play, Side::Heroes, room, "Nobody is here yet. Add a hero to begin.");
    }

    pub fn foes(&mut self, ui: &mut Ui, play: &mut Play) {
        // The foes share their column with the log.
        let room = ui.ctx().content_rect().height() / 2.0;
        let reinforce = (Button::new("+ Reinforce").name("Reinforce"), Command::Reinforce);
        heading(ui, play, "Foes", [reinforce, (Button::new("+ Quick foe").name("Quick foe"), Command::QuickFoe)]);
        self.side(ui, play, Side::Foes, room, "No foes. Reinforce to bring some on, or choose the next fight.");
    }

    fn side(&mut self, ui: &mut Ui, play: &mut Play, side: Side, room: f32, empty: &str) {
        let table = &play.game.table;
        let (defeated, fighting): (Vec<&Combatant>, Vec<_>) =
            table.side(side).partition(|who| who.state() == State::Out);
        if table.side(side).next().is_none() {
            ui.label(theme::quiet(empty));
        }
        // Tags and notes are left out of the sum, so that adding one never reshapes every row.
        let needed: f32 = fighting.iter().map(|who| row::full_height(who) + GAP).sum();
        let density = if HEADING + needed <= room { Density::Full } else { Density::Compact };
        let picked = play.game.card.as_ref().and_then(|card| card.target()).or(play.game.selected());
        self.revealed.take_if(|revealed| Some(*revealed) != picked);
        let count = fighting.len() + defeated.len();
        let rows = fighting.into_iter().map(|who| (who, density));
        for (who, density) in rows.chain(defeated.into_iter().map(|who| (who, Density::NameOnly))) {
            let (id, guess) = (egui::Id::unique(("roster row", who.id)), row::full_height(who));
            let wanted = [picked, self.asked].contains(&Some(who.id));
            widgets::row_in_view(ui, count, id, guess, wanted, |ui| {
                let mut row = row::show(ui, play, who, density);
                if self.asked.take_if(|asked| *asked == who.id).is_some() {
                    // From here Tab goes through the row's tracks, and on into the details.
                    row.details_button.request_focus();
                    row.toggled = true;
                    ui.scroll_to_rect(row.rect, None);
                }
                if picked == Some(who.id) && self.revealed.replace(who.id).is_none() {
                    ui.scroll_to_rect(row.rect, None);
                }
                self.details.ui(play, who, &row, density);
            });
        }
    }
}

fn heading<const N: usize>(ui: &mut Ui, play: &mut Play, title: &str, buttons: [(Button, Command); N]) {
    ui.spacing_mut().item_spacing.y = GAP;
    line(ui, HEADING, |ui| {
        widgets::heading(ui, title);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (button, command) in buttons {
                if ui.add(button.quiet().min_size(vec2(0.0, HEADING))).clicked() {
                    play.command(command);
                }
            }
        });
    });
}

/// A row of the whole width, and lower than a control if need be.
fn line<T>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let builder = egui::UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center));
    let mut ui = ui.new_child(builder);
    ui.spacing_mut().interact_size.y = height;
    contents(&mut ui)
}
