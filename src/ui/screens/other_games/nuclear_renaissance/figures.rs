//! How the ledger's pages show names, numbers and rolls.

use egui::{Align, Color32, Label, Layout, RichText, Ui, vec2};

use crate::other_games::nuclear_renaissance::{Fate, Outcome};
use crate::ui::kit::theme::{self, CONTROL};
use crate::ui::kit::widgets::{self, Chip};

pub const CAPTION: f32 = 72.0;

/// A row of controls under one caption. All of a card's line up.
pub fn row(ui: &mut Ui, caption: &str, contents: impl FnOnce(&mut Ui)) {
    widgets::captioned(ui, caption, CAPTION, contents);
}

/// A cell of a table, which keeps its width. Numbers go to the right.
pub fn cell(ui: &mut Ui, width: f32, align: Align, text: impl Into<RichText>) {
    let layout =
        if align == Align::Max { Layout::right_to_left(Align::Center) } else { Layout::left_to_right(Align::Center) };
    ui.allocate_ui_with_layout(vec2(width, CONTROL), layout, |ui| {
        ui.set_width(width);
        ui.add(Label::new(text.into()).truncate());
    });
}

pub fn outcome_colour(ui: &Ui, outcome: Outcome) -> Color32 {
    let palette = theme::palette(ui);
    match outcome {
        Outcome::Win => palette.hero,
        Outcome::Draw => palette.brass,
        Outcome::Loss => palette.foe,
    }
}

/// A chip for each fate. Returns the one clicked.
pub fn fates(ui: &mut Ui, name: &str, chosen: Option<Fate>) -> Option<Fate> {
    let palette = theme::palette(ui);
    let mut picked = None;
    for (fate, colour) in Fate::ALL.into_iter().zip([palette.hero, palette.brass, palette.foe]) {
        let chip = Chip::new(fate.name(), chosen == Some(fate)).colour(colour).name(format!("{name}: {}", fate.name()));
        picked = ui.add(chip).clicked().then_some(fate).or(picked);
    }
    picked
}
