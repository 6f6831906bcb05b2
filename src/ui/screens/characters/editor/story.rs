//! Gear, background, notes, and the fields of the full game.

use egui::{Label, Ui};

use super::Access;
use crate::rules::Character;
use crate::ui::kit::form::{caption, optional, paragraph, section};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Field};

/// Wide enough for the longest caption, so that the boxes line up.
const CAPTION: f32 = 84.0;

pub fn show(ui: &mut Ui, sheet: &mut Character, access: Access) {
    if access == Access::ReadOnly {
        return read(ui, sheet);
    }
    section(ui, "Gear and story", |_| ());
    row(ui, "Gear", |ui| paragraph(ui, "Gear", &mut sheet.gear, "Whatever else they carry"));
    row(ui, "Background", |ui| {
        paragraph(ui, "Background", &mut sheet.background, "Looks and loyalties, printed on the sheet")
    });
    row(ui, "Your notes", |ui| paragraph(ui, "Notes", &mut sheet.notes, "For you alone: secrets and plans"));
    section(ui, "For the full game", |ui| drop(ui.label(theme::quiet("optional"))));
    let lines = [
        ("Descriptor", &mut sheet.descriptor, "Their manner, in a word"),
        ("Archetype", &mut sheet.archetype, "Their calling"),
        ("Flaw", &mut sheet.flaw, "What gets them into trouble"),
        ("Allies", &mut sheet.allies, "Who would come to their aid"),
    ];
    for (name, text, hint) in lines {
        row(ui, name, |ui| drop(ui.add(Field::new(name, text).hint(hint))));
    }
    ui.horizontal(|ui| {
        for (name, value) in [("Renown", &mut sheet.renown), ("Experience", &mut sheet.experience)] {
            caption(ui, name, CAPTION);
            optional(ui, name, value, 60.0);
            ui.add_space(10.0);
        }
    });
}

fn row(ui: &mut Ui, text: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        caption(ui, text, CAPTION);
        ui.vertical(contents);
    });
}

fn read(ui: &mut Ui, sheet: &Character) {
    let number = |value: Option<u16>| value.map(|value| value.to_string()).unwrap_or_default();
    let (renown, experience) = (number(sheet.renown), number(sheet.experience));
    let facts = [
        ("Gear", &sheet.gear),
        ("Background", &sheet.background),
        ("Your notes", &sheet.notes),
        ("Descriptor", &sheet.descriptor),
        ("Archetype", &sheet.archetype),
        ("Flaw", &sheet.flaw),
        ("Allies", &sheet.allies),
        ("Renown", &renown),
        ("Experience", &experience),
    ];
    if facts.iter().any(|(_, text)| !text.is_empty()) {
        section(ui, "Gear and story", |_| ());
    }
    for (name, text) in facts.into_iter().filter(|(_, text)| !text.is_empty()) {
        widgets::captioned(ui, name, CAPTION, |ui| drop(ui.add(Label::new(text).wrap())));
    }
}
