//! A card that is pressed as a whole.

use egui::{Color32, CursorIcon, Margin, Response, Role, Sense, Stroke, Ui, UiBuilder, WidgetInfo};

use super::{theme, widgets};

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Button,
    /// One of several that may be on.
    Tick(bool),
    /// The one that is on, or another.
    Choice(bool),
}

/// `name` is the accessible name.
pub(crate) fn show(ui: &mut Ui, name: &str, kind: Kind, contents: impl FnOnce(&mut Ui)) -> Response {
    let palette = theme::palette(ui);
    let (role, on) = match kind {
        Kind::Button => (Role::Button, None),
        Kind::Tick(on) => (Role::CheckBox, Some(on)),
        Kind::Choice(on) => (Role::RadioButton, Some(on)),
    };
    let tile = ui.scope_builder(UiBuilder::new().id_salt(name).sense(Sense::click()), |ui| {
        let mut frame = widgets::card(ui).inner_margin(Margin::symmetric(12, 10));
        if on == Some(true) {
            frame = frame.stroke(Stroke::new(1.0, palette.brass));
        }
        if ui.response().hovered() {
            frame = frame.fill(palette.control);
        }
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.horizontal_top(|ui| {
                mark(ui, kind);
                ui.vertical(contents);
            });
        });
    });
    let response = tile.response.on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo { selected: on, ..WidgetInfo::labeled(role, true, name) });
    widgets::focus_ring(ui, &response, 8.0);
    response
}

/// A close-set tile for one of a roster, with an `edge` while it is chosen. Give each its own `push_id`.
pub(crate) fn member(ui: &mut Ui, name: &str, edge: Option<Color32>, contents: impl FnOnce(&mut Ui)) -> Response {
    let palette = theme::palette(ui);
    let tile = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
        let fill = if ui.response().hovered() { palette.control } else { palette.card };
        widgets::card(ui).fill(fill).inner_margin(Margin::symmetric(10, 5)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 18.0);
            contents(ui);
        });
    });
    let response = tile.response.on_hover_cursor(CursorIcon::PointingHand);
    if let Some(edge) = edge {
        ui.painter().rect_stroke(response.rect, 8.0, Stroke::new(2.0, edge), egui::StrokeKind::Inside);
    }
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, edge.is_some(), name));
    widgets::focus_ring(ui, &response, 8.0);
    response
}

/// A member's first line: a name that is only painted, cut short to leave room for `status` at the right.
pub(crate) fn name_line(ui: &mut Ui, name: egui::RichText, status: Option<egui::RichText>) {
    let (size, layout) = (egui::vec2(ui.available_width(), 18.0), egui::Layout::right_to_left(egui::Align::Center));
    ui.allocate_ui_with_layout(size, layout, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        status.into_iter().for_each(|status| _ = ui.label(status));
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| title(ui, name));
    });
}

fn mark(ui: &mut Ui, kind: Kind) {
    let (on, radius) = match kind {
        Kind::Button => return,
        Kind::Tick(on) => (on, 4.0),
        Kind::Choice(on) => (on, 9.0),
    };
    let palette = theme::palette(ui);
    let (_, rect) = ui.allocate_space(egui::Vec2::splat(18.0));
    let (fill, edge) = if on { (palette.brass, palette.brass) } else { (palette.well, palette.outline) };
    ui.painter().rect(rect, radius, fill, Stroke::new(1.0, edge), egui::StrokeKind::Inside);
    if on {
        ui.painter().text(rect.center(), egui::Align2::CENTER_CENTER, "✓", theme::bold(theme::SMALL), palette.on_ink);
    }
    ui.add_space(4.0);
}

/// Words that are already the tile's accessible name, and so are only painted.
pub(crate) fn title(ui: &mut Ui, text: egui::RichText) {
    let words = egui::WidgetText::from(text).into_galley(ui, None, ui.available_width(), egui::TextStyle::Body);
    let (_, rect) = ui.allocate_space(words.size());
    ui.painter().galley(rect.min, words, theme::palette(ui).text);
}
