//! Controls that change a value in place.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Response, Ui};

use super::widgets::{Chip, Stepper};
use super::{form, theme};

/// A chip that is on or off.
pub fn switch(ui: &mut Ui, label: &str, on: &mut bool) -> Response {
    switch_between(ui, label, on, [false, true])
}

/// Likewise, for any two values.
pub fn switch_between<T: PartialEq>(ui: &mut Ui, label: &str, value: &mut T, [off, on]: [T; 2]) -> Response {
    let chip = ui.add(Chip::new(label, *value == on));
    if chip.clicked() {
        *value = if *value == on { off } else { on };
    }
    chip
}

/// A chip for each option, named "NAME: LABEL". Returns whether the choice changed.
pub fn choice<T: PartialEq, L: AsRef<str>>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, L)>,
) -> bool {
    let mut changed = false;
    for (option, label) in options {
        let (label, on) = (label.as_ref(), *value == option);
        if ui.add(Chip::new(label, on).name(format!("{name}: {label}"))).clicked() && !on {
            (*value, changed) = (option, true);
        }
    }
    changed
}

/// A menu of options, each with its label.
pub fn menu<T: Copy + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, options: &[(T, &str)]) {
    let shown = options.iter().find(|(option, _)| option == value).map_or("", |(_, label)| label);
    *value = form::pick(ui, name, shown, options, |(_, label)| label).map_or(*value, |(option, _)| *option);
}

/// A caption, and a number with − and + beside it, which wrap as one. Returns whether it changed.
pub fn number<N: Numeric>(ui: &mut Ui, caption: &str, name: &str, value: &mut N, range: RangeInclusive<N>) -> bool {
    const STEPPER: f32 = 110.0;
    keep_together(ui, caption, STEPPER);
    let row = ui.horizontal(|ui| {
        form::caption(ui, caption, 0.0);
        ui.add(Stepper::new(name, value).range(range)).changed()
    });
    row.inner
}

/// A box with one item to a line.
pub fn lines(ui: &mut Ui, name: &str, items: &mut Vec<String>, hint: &str) {
    let mut text = items.join("\n");
    form::paragraph(ui, name, &mut text, hint);
    if text != items.join("\n") {
        *items = text.split('\n').map(String::from).collect();
    }
}

/// In a row that wraps, starts a new line unless this one has room for the words and so much `more`.
pub fn keep_together(ui: &mut Ui, words: &str, more: f32) {
    let words = ui.painter().layout_no_wrap(words.into(), theme::regular(theme::BODY), theme::palette(ui).quiet);
    if ui.layout().main_wrap && ui.available_size_before_wrap().x < words.size().x + more {
        ui.end_row();
    }
}

/// As much of a name as fits on a chip or a button.
pub fn short(name: &str) -> String {
    const MOST: usize = 24;
    name.char_indices().nth(MOST).map_or_else(|| name.into(), |(end, _)| format!("{}…", &name[..end]))
}
