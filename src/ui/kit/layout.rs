//! Tabs, columns, grids and cards, for laying out a page.

use egui::{Frame, Margin, ScrollArea, Ui, vec2};

use super::{form, widgets};

/// A row of tabs, and the chosen one's page, which scrolls.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, tabs: &[(T, &str)], page: impl FnOnce(&mut Ui, &mut T)) {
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
pub enum Column {
    Left,
    Right,
}

/// Two columns, the left with `share` of the width. With large text, one goes under the other.
pub fn columns(ui: &mut Ui, share: f32, mut column: impl FnMut(&mut Ui, Column)) {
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

/// Equal cells, `most` to a row. Where they would be less than `least` wide, a row is broken into even parts.
pub fn grid<T>(
    ui: &mut Ui,
    most: usize,
    least: f32,
    items: impl IntoIterator<Item = T>,
    mut cell: impl FnMut(&mut Ui, T),
) {
    let fitting = ((ui.available_width() / least) as usize).max(1);
    let mut items = items.into_iter().enumerate().peekable();
    while items.peek().is_some() {
        ui.columns(most.div_ceil(most.div_ceil(fitting)), |columns| {
            for (ui, (place, item)) in columns.iter_mut().zip(&mut items) {
                ui.push_id(place, |ui| ui.vertical(|ui| cell(ui, item)));
            }
        });
    }
}

/// The first `left` items in one column, and the rest in the other.
pub fn two_columns<T: Copy>(ui: &mut Ui, items: &[T], left: usize, show: impl Fn(&mut Ui, T)) {
    let (first, rest) = items.split_at(left);
    columns(ui, 0.5, |ui, column| {
        if column == Column::Left { first } else { rest }.iter().for_each(|item| show(ui, *item))
    });
}

/// A card as wide as its column, under a heading.
pub fn card(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    form::card(ui, (title, 0), |ui| {
        widgets::heading(ui, title);
        contents(ui);
    });
}
