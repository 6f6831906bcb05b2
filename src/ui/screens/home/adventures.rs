//! The library's adventures, each ready to play.

use std::sync::Arc;

use egui::{Id, Label, Sides, TextWrapMode, Ui, vec2};

use super::HomeChoice;
use crate::adventure::Adventure;
use crate::names::Query;
use crate::ui::kit::widgets::{self, Button, Field};
use crate::ui::kit::{form, theme};
use crate::ui::message::Command;

/// With more, there is a box to search them.
const FEW: usize = 6;
const ROW: f32 = 38.0;
/// About the height of a card with a whole summary.
const TALL_ROW: f32 = 104.0;

/// Their summaries are whole if there is `room` for that, and else cut to a line.
pub(super) fn list(ui: &mut Ui, adventures: &[&Arc<Adventure>], room: f32) -> Option<HomeChoice> {
    let id = Id::unique("search of Home's adventures");
    let mut search: String = ui.data(|data| data.get_temp(id)).filter(|_| adventures.len() > FEW).unwrap_or_default();
    let mut choice = None;
    let tools = |ui: &mut Ui| {
        if ui.add(Button::new("Write your own")).clicked() {
            choice = Some(HomeChoice::Command(Command::NewAdventure));
        }
        if adventures.len() > FEW {
            ui.add(Field::new("Search the adventures", &mut search).hint("Search by name").width(160.0));
        }
    };
    form::ends(ui, tools, |ui| _ = widgets::heading(ui, "Adventures"));
    let wanted = Query::new(&search);
    ui.data_mut(|data| _ = data.insert_temp(id, search));
    let found: Vec<_> = adventures.iter().filter(|it| wanted.fits(&it.name)).collect();
    if found.is_empty() {
        form::hint(ui, "No adventure has that in its name.");
    }
    let wrap = if adventures.len() as f32 * TALL_ROW <= room { TextWrapMode::Wrap } else { TextWrapMode::Truncate };
    for (position, adventure) in found.into_iter().enumerate() {
        form::card(ui, ("adventure", position), |ui| {
            if row(ui, adventure, wrap) {
                choice = Some(HomeChoice::Adventure(Arc::clone(adventure)));
            }
        });
    }
    choice
}

/// Returns whether Play was pressed.
fn row(ui: &mut Ui, adventure: &Adventure, wrap: TextWrapMode) -> bool {
    let about = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(theme::title(&adventure.name, 19.0)).truncate());
            ui.add(Label::new(theme::quiet(&adventure.summary)).wrap_mode(wrap));
        });
    };
    let play = Button::new("Play").name(format!("Play {}", adventure.name)).min_size(vec2(72.0, 32.0));
    Sides::new().height(ROW).shrink_left().show(ui, about, |ui| ui.add(play)).1.clicked()
}
