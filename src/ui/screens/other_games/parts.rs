//! The controls that the four games' views share.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Frame, Margin, Response, ScrollArea, Ui, vec2};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::other_games::MoveContext;
use crate::ui::kit::typing::kept;
use crate::ui::kit::widgets::{self, Badge, Chip, Field, Stepper};
use crate::ui::kit::{form, theme};

/// A row of tabs, and the chosen one's page, which scrolls.
pub(super) fn tabs<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    tabs: &[(T, &str)],
    page: impl FnOnce(&mut Ui, &mut T),
) {
    Frame::new().inner_margin(Margin::symmetric(8, 0)).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            *chosen = widgets::tabs(ui, 34.0, *chosen, tabs.iter().copied()).unwrap_or(*chosen);
        });
    });
    let salt = tabs.iter().position(|(tab, _)| tab == chosen);
    ScrollArea::vertical().id_salt(salt).auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(Margin::symmetric(16, 8)).show(ui, |ui| {
            widgets::following_focus(ui, |ui| ui.push_id(salt, |ui| page(ui, chosen)));
        });
    });
}

/// Which of [`columns`] is being drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Left,
    Right,
}

/// Two columns, the left with `share` of the width. With large text, one goes under the other.
pub(super) fn columns(ui: &mut Ui, share: f32, mut column: impl FnMut(&mut Ui, Column)) {
    const GAP: f32 = 16.0;
    const LEAST_WIDTH: f32 = 760.0;
    let whole = ui.available_width();
    let beside = whole >= LEAST_WIDTH;
    let left = ((whole - GAP) * share).floor();
    let mut both = |ui: &mut Ui| {
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing, vec2(GAP, GAP));
        for (which, width) in [(Column::Left, left), (Column::Right, whole - GAP - left)] {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing = spacing;
                ui.set_width(if beside { width } else { whole });
                ui.push_id(which == Column::Left, |ui| column(ui, which));
            });
        }
    };
    if beside {
        ui.horizontal_top(&mut both)
    } else {
        ui.vertical(&mut both)
    };
}

/// A card as wide as its column, under a heading.
pub(super) fn card(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    form::card(ui, (title, 0), |ui| {
        widgets::heading(ui, title);
        contents(ui);
    });
}

/// A box for the faces of real dice. Left empty, the app rolls them. It points out at once what cannot be.
pub(super) fn dice_box(ui: &mut Ui, name: &str, typed: &mut String, count: usize, sides: u8) -> Response {
    let dice = if count == 1 { format!("d{sides}") } else { format!("{count}d{sides}") };
    let width = (44.0 + 18.0 * count as f32).clamp(70.0, 220.0);
    let field = ui.add(Field::new(name, typed).hint(format!("roll {dice}")).width(width));
    kept::until_used(ui.ctx(), name, typed);
    if field.has_focus() && typed.is_empty() {
        crate::ui::message::keys::lend_undo(ui.ctx());
    }
    let (key, entered) = (field.id.with("entered"), Field::entered(&field));
    if entered || field.changed() {
        ui.data_mut(|data| data.insert_temp(key, entered));
    }
    // Until Enter is pressed or the box is left, more faces may be on their way.
    let is_typing = field.has_focus() && ui.data(|data| data.get_temp(key)) != Some(true);
    let is_short = MoveContext::faces(typed, count, sides).is_ok_and(|faces| faces.len() < count);
    if let Some(problem) = MoveContext::typed(typed, count, sides).err().filter(|_| !(is_typing && is_short)) {
        const SIGN: f32 = 24.0;
        const FEW: usize = 4;
        let words = as_sentence(&problem.to_string());
        keep_together(ui, &words, SIGN);
        widgets::warning(ui, words);
        if entered {
            field.request_focus();
            // A few wrong faces are typed over, but a long or unfinished list is corrected.
            if count <= FEW && !is_short {
                widgets::select_all(ui, field.id, typed);
            }
        }
    }
    field.on_hover_text("Type the faces, or leave it empty and Jeddak rolls")
}

/// Whether the dice can show what was typed. If not, the box says why, and is made ready for another try.
pub(super) fn is_sound(ui: &Ui, field: &Response, typed: &str, count: usize, sides: u8) -> bool {
    let is_sound = MoveContext::typed(typed, count, sides).is_ok();
    if !is_sound {
        field.request_focus();
        widgets::select_all(ui, field.id, typed);
    }
    is_sound
}

/// In a row that wraps, starts a new line unless this one has room for the words and so much `more`.
fn keep_together(ui: &mut Ui, words: &str, more: f32) {
    let words = ui.painter().layout_no_wrap(words.into(), theme::regular(theme::BODY), theme::palette(ui).quiet);
    if ui.layout().main_wrap && ui.available_size_before_wrap().x < words.size().x + more {
        ui.end_row();
    }
}

/// A caption, and a number with − and + beside it, which wrap as one. Returns whether it changed.
pub(super) fn number<N: Numeric>(
    ui: &mut Ui,
    caption: &str,
    name: &str,
    value: &mut N,
    range: RangeInclusive<N>,
) -> bool {
    const STEPPER: f32 = 110.0;
    keep_together(ui, caption, STEPPER);
    let row = ui.horizontal(|ui| {
        form::caption(ui, caption, 0.0);
        ui.add(Stepper::new(name, value).range(range)).changed()
    });
    row.inner
}

/// A [`number`] that is not part of the game, but is said for the next move.
pub(super) fn term<N>(ui: &mut Ui, caption: &str, name: &str, value: &mut N, range: RangeInclusive<N>)
where
    N: Numeric + Serialize + DeserializeOwned,
{
    number(ui, caption, name, value, range);
    kept::until_used(ui.ctx(), name, value);
}

/// A chip for each option, named "NAME: LABEL". Returns whether the choice changed.
pub(super) fn choice<T: PartialEq, L: AsRef<str>>(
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

/// Marks a number that the source does not give.
pub(super) fn house_value(ui: &mut Ui) {
    let badge = ui.add(Badge::new("House value", theme::palette(ui).confusion));
    badge.on_hover_text("The source does not give this, so it is yours to set");
}

/// Rules to look up, each a title and its text.
pub(super) fn reference<'a>(ui: &mut Ui, entries: impl IntoIterator<Item = (&'a str, &'a str)>) {
    for (title, text) in entries {
        form::card(ui, (title, 0), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(theme::strong(title));
            ui.add(egui::Label::new(text).wrap());
        });
    }
}

/// With a capital and a full stop.
pub(super) fn as_sentence(words: &str) -> String {
    let mut letters = words.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
