//! Gear, notes, and the fields of the full game.

use egui::{Label, Ui};

use crate::rules::Character;
use crate::ui::form::{caption, optional, paragraph, row, section};
use crate::ui::theme;
use crate::ui::widgets::{self, Field};

pub fn show(ui: &mut Ui, sheet: &mut Character, read_only: bool) {
    if read_only {
        return read(ui, sheet);
    }
    section(ui, "Gear and notes", |_| ());
    row(ui, "Gear", |ui| paragraph(ui, "Gear", &mut sheet.gear, "Whatever else they carry"));
    row(ui, "Notes", |ui| paragraph(ui, "Notes", &mut sheet.notes, "Looks, loyalties, secrets"));
    section(ui, "For the full game", |ui| drop(ui.label(theme::quiet("optional"))));
    row(ui, "Flaw", |ui| drop(ui.add(Field::new("Flaw", &mut sheet.flaw).hint("What gets them into trouble"))));
    ui.horizontal(|ui| {
        for (name, value) in [("Renown", &mut sheet.renown), ("Experience", &mut sheet.experience)] {
            caption(ui, name, 0.0);
            optional(ui, name, value, 60.0);
            ui.add_space(10.0);
        }
    });
}

fn read(ui: &mut Ui, sheet: &Character) {
    let number = |value: Option<u16>| value.map(|value| value.to_string()).unwrap_or_default();
    let (renown, experience) = (number(sheet.renown), number(sheet.experience));
    let facts = [
        ("Gear", &sheet.gear),
        ("Notes", &sheet.notes),
        ("Flaw", &sheet.flaw),
        ("Renown", &renown),
        ("Experience", &experience),
    ];
    if facts.iter().any(|(_, text)| !text.is_empty()) {
        section(ui, "Gear and notes", |_| ());
    }
    for (name, text) in facts.into_iter().filter(|(_, text)| !text.is_empty()) {
        widgets::captioned(ui, name, 76.0, |ui| drop(ui.add(Label::new(text).wrap())));
    }
}
