use egui::emath::Numeric;
use egui::{Align2, Color32, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Widget, WidgetInfo, pos2, vec2};

use super::marks::focus_ring;
use crate::ui::kit::theme::{self, BODY, CONTROL};

const PADDING: f32 = 10.0;
const ROUND: f32 = CONTROL / 2.0;

/// A pill that is on or off: `if ui.add(Chip::new("Sword", chosen)).clicked() { … }`
#[must_use]
pub struct Chip {
    text: String,
    on: bool,
    name: Option<String>,
    colour: Option<Color32>,
}

impl Chip {
    pub fn new(text: impl Into<String>, on: bool) -> Self {
        Self { text: text.into(), on, name: None, colour: None }
    }

    /// The accessible name, where the text alone is not unique.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// The edge when on, in place of brass.
    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }
}

impl Widget for Chip {
    fn ui(self, ui: &mut Ui) -> Response {
        let response = pill(ui, &self.text, self.on, self.colour, 0.0);
        let name = self.name.as_ref().unwrap_or(&self.text);
        response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), self.on, name));
        response
    }
}

/// A pill that counts: a click adds one, and a right click or its minus takes one away.
///
/// The minus is named "NAME: one fewer". The response is `changed` when the count is.
#[must_use]
pub struct CountChip<'a, N> {
    text: String,
    count: &'a mut N,
    max: N,
    name: Option<String>,
}

impl<'a, N: Numeric> CountChip<'a, N> {
    pub fn new(text: impl Into<String>, count: &'a mut N) -> Self {
        Self { text: text.into(), count, max: N::MAX, name: None }
    }

    pub fn max(self, max: N) -> Self {
        Self { max, ..self }
    }

    /// The accessible name, where the text alone is not unique.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }
}

impl<N: Numeric> Widget for CountChip<'_, N> {
    fn ui(self, ui: &mut Ui) -> Response {
        const MINUS: f32 = 22.0;
        let count = self.count.to_f64();
        let on = count > 0.0;
        let name = self.name.as_ref().unwrap_or(&self.text);
        let text = if on { format!("{} ×{count}", self.text) } else { self.text.clone() };
        let mut response = pill(ui, &text, on, None, if on { MINUS - 4.0 } else { 0.0 });
        response.widget_info(|| WidgetInfo {
            value: Some(count),
            ..WidgetInfo::selected(Role::Button, ui.is_enabled(), on, name)
        });

        let mut fewer = response.secondary_clicked();
        if on {
            let palette = theme::palette(ui);
            let rect = Rect::from_min_max(pos2(response.rect.right() - MINUS, response.rect.top()), response.rect.max);
            let minus = ui.interact(rect, response.id.with("fewer"), Sense::click());
            minus.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), format!("{name}: one fewer")));
            let centre = rect.center() - vec2(2.0, 0.0);
            ui.painter().circle_filled(centre, 8.0, if minus.hovered() { palette.outline } else { palette.card });
            ui.painter().text(centre, Align2::CENTER_CENTER, "−", theme::regular(BODY), palette.text);
            focus_ring(ui, &minus, ROUND);
            fewer |= minus.clicked();
        }
        let more = response.clicked() && *self.count < self.max;
        if more || (fewer && on) {
            *self.count = N::from_f64(if more { count + 1.0 } else { count - 1.0 });
            response.mark_changed();
        }
        response
    }
}

/// Draws a pill with `spare` room after its text.
fn pill(ui: &mut Ui, text: &str, on: bool, colour: Option<Color32>, spare: f32) -> Response {
    let palette = theme::palette(ui);
    let words = ui.painter().layout_no_wrap(text.into(), theme::regular(BODY), Color32::PLACEHOLDER);
    let size = vec2(words.size().x + 2.0 * PADDING + spare, CONTROL);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let (fill, edge, ink) = match (on, response.hovered()) {
        (true, _) => (palette.chosen, Stroke::new(1.5, colour.unwrap_or(palette.brass)), palette.text),
        (false, true) => (palette.control, Stroke::new(1.0, palette.quiet), palette.text),
        (false, false) => (Color32::TRANSPARENT, Stroke::new(1.0, palette.outline), palette.quiet),
    };
    ui.painter().rect(rect, ROUND, fill, edge, StrokeKind::Inside);
    ui.painter().galley(pos2(rect.left() + PADDING, rect.center().y - words.size().y / 2.0), words, ink);
    focus_ring(ui, &response, ROUND);
    response
}
