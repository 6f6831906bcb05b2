//! A card that is pressed as a whole.

use egui::{CursorIcon, Margin, Response, Role, Sense, Stroke, Ui, UiBuilder, WidgetInfo};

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
