//! The narrator's switch for whether the players see someone.

use egui::{CursorIcon, Rect, Response, Role, Sense, Shape, Stroke, Ui, WidgetInfo, vec2};

use super::marks::focus_ring;
use crate::ui::kit::theme;

/// An open eye, or one struck through on brass. `whom` ends its accessible name.
pub fn eye(ui: &Ui, rect: Rect, whom: &str, hidden: bool) -> Response {
    let (palette, centre) = (theme::palette(ui), rect.center());
    let response = ui.interact(rect, ui.scope_id().with(("eye", whom)), Sense::CLICK);
    let verb = if hidden { "Reveal" } else { "Hide" };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{verb} {whom}")));
    let (fill, ink) = match (hidden, response.hovered()) {
        (true, _) => (palette.brass, palette.on_ink),
        (false, true) => (palette.hover, palette.text),
        (false, false) => (palette.card, palette.quiet),
    };
    let (painter, stroke) = (ui.painter(), Stroke::new(1.3, ink));
    painter.rect_filled(rect, theme::RADIUS, fill);
    for lid in [-4.5, 4.5] {
        let curve = (-4..=4_i8).map(|step| f32::from(step) / 4.0).map(|x| centre + vec2(7.0 * x, lid * (1.0 - x * x)));
        painter.add(Shape::line(curve.collect(), stroke));
    }
    painter.circle_filled(centre, 2.0, ink);
    if hidden {
        painter.line_segment([centre + vec2(-6.0, 6.0), centre + vec2(6.0, -6.0)], Stroke::new(1.8, ink));
    }
    focus_ring(ui, &response, theme::RADIUS);
    let hint = if hidden { "Hidden from the players. Click to reveal" } else { "Hide from the players" };
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(hint)
}
