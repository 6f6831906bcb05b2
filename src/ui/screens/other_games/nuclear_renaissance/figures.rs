//! How the ledger's pages show names, numbers and rolls.

use egui::{Align, Color32, Label, Layout, RichText, Ui, vec2};

use crate::other_games::MoveContext;
use crate::other_games::nuclear_renaissance::{Fate, Outcome};
use crate::ui::kit::theme::{self, CONTROL};
use crate::ui::kit::widgets::{self, Button, Chip, Field};
use crate::ui::screens::other_games::parts;

pub const CAPTION: f32 = 72.0;

/// A row of controls under one caption. All of a card's line up.
pub fn row(ui: &mut Ui, caption: &str, contents: impl FnOnce(&mut Ui)) {
    widgets::captioned(ui, caption, CAPTION, contents);
}

pub fn large(text: impl Into<String>, size: f32, colour: Color32) -> RichText {
    RichText::new(text).font(theme::bold(size)).color(colour)
}

pub fn headline(ui: &mut Ui, text: &str, colour: Color32) {
    ui.add(Label::new(theme::title(text, 22.0).color(colour)).wrap());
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

/// A dice box and its button, named "Dice for WHAT" and "VERB WHAT". Returns whether to roll.
pub fn roll(ui: &mut Ui, button: Button, name: [&str; 2], typed: &mut String, count: usize, sides: u8) -> bool {
    let [verb, what] = name;
    let clicked = ui.add(button.name(format!("{verb} {what}"))).clicked();
    let entered = Field::entered(&parts::dice_box(ui, &format!("Dice for {what}"), typed, count, sides));
    // The box has already said what is wrong with its faces.
    (entered || clicked) && MoveContext::typed(typed, count, sides).is_ok()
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

/// As much of a name as fits on a chip.
pub fn short(name: &str) -> String {
    const MOST: usize = 28;
    name.char_indices().nth(MOST).map_or_else(|| name.into(), |(end, _)| format!("{}…", &name[..end]))
}
