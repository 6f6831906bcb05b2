//! The controls that the four games' views share.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Color32, Frame, Label, Margin, RichText, Ui, vec2};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::ui::kit::typing::kept;
use crate::ui::kit::widgets::{Badge, Die, DieLook};
use crate::ui::kit::{controls, form, theme};

/// A number that is not part of the game, but is said for the next move.
pub(super) fn term<N>(ui: &mut Ui, caption: &str, name: &str, value: &mut N, range: RangeInclusive<N>)
where
    N: Numeric + Serialize + DeserializeOwned,
{
    controls::number(ui, caption, name, value, range);
    kept::until_used(ui.ctx(), name, value);
}

/// Marks a number that the source does not give.
pub(super) fn house_value(ui: &mut Ui) {
    let badge = ui.add(Badge::new("House value", theme::palette(ui).confusion));
    badge.on_hover_text("The source does not give this, so it is yours to set");
}

/// A rule to look up.
pub(super) fn rule(ui: &mut Ui, (title, text): (&str, &str)) {
    form::card(ui, (title, 0), |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(theme::strong(title));
        ui.add(Label::new(text).wrap());
    });
}

/// The sunken frame that a result sits in.
pub(super) fn well(ui: &mut Ui, ink: Color32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(theme::palette(ui).well).stroke((1.0, ink.gamma_multiply(0.6)));
    frame.corner_radius(8).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = vec2(10.0, 2.0);
        contents(ui);
    });
}

/// A result's words, beside its die or its total if it has one.
pub(super) fn result(ui: &mut Ui, ink: Color32, total: Option<String>, words: impl FnOnce(&mut Ui)) {
    well(ui, ink, |ui| {
        ui.horizontal_top(|ui| {
            total.into_iter().for_each(|total| _ = ui.add(Die::new(total, DieLook::Inked(ink), 52.0)));
            ui.vertical(words);
        });
    });
}

/// What a result comes to.
pub(super) fn verdict(ui: &mut Ui, words: &str, ink: Color32) {
    ui.add(Label::new(theme::large(words, 20.0).color(ink)).wrap());
}

/// Words in columns of their own `width`, and the `rest`, which wrap beside them.
pub(super) fn hanging<const N: usize>(ui: &mut Ui, leads: [(RichText, f32); N], rest: &str) {
    ui.horizontal_top(|ui| {
        for (lead, width) in leads {
            ui.vertical(|ui| {
                ui.set_width(width);
                ui.label(lead);
            });
        }
        ui.vertical(|ui| ui.add(Label::new(rest).wrap()));
    });
}

/// A table to roll on, with the last result `lit`.
pub(super) fn table<T>(
    ui: &mut Ui,
    rows: impl IntoIterator<Item = T>,
    lit: impl Fn(&T) -> bool,
    show: impl Fn(&mut Ui, T),
) {
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 0.0);
    for row in rows {
        let fill = if lit(&row) { theme::palette(ui).chosen } else { Color32::TRANSPARENT };
        Frame::new().fill(fill).corner_radius(5).inner_margin(Margin::symmetric(6, 4)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            show(ui, row);
        });
    }
}
