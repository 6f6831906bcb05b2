use egui::{Color32, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, Widget, WidgetInfo, pos2, vec2};

use super::marks::{chevron, focus_ring, key_cap_size, paint_key_cap};
use crate::ui::kit::theme::{self, BODY, CONTROL, RADIUS};

const GAP: f32 = 7.0;
const CHEVRON: f32 = 8.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Plain,
    Primary,
    Quiet,
}

/// `ui.add(Button::new("Apply").primary().key("Enter"))`
#[must_use]
pub struct Button {
    text: String,
    name: Option<String>,
    key: Option<String>,
    look: Look,
    menu: bool,
    font_size: f32,
    padding: f32,
    min_size: Vec2,
    sense: Sense,
}

impl Button {
    pub fn new(text: impl Into<String>) -> Self {
        let min_size = Vec2::splat(CONTROL);
        Self {
            text: text.into(),
            name: None,
            key: None,
            look: Look::Plain,
            menu: false,
            font_size: BODY,
            padding: 10.0,
            min_size,
            sense: Sense::click(),
        }
    }

    /// Brass: the one thing to do next.
    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    pub fn primary_if(self, likeliest: bool) -> Self {
        if likeliest { self.primary() } else { self }
    }

    /// No fill until it is pointed at.
    pub fn quiet(self) -> Self {
        Self { look: Look::Quiet, padding: 6.0, ..self }
    }

    /// Shows a key cap. The caller handles the key.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    /// Shows a chevron, for a button that opens an `egui::Popup::menu`.
    pub fn menu(self) -> Self {
        Self { menu: true, ..self }
    }

    /// The accessible name, where the text alone is not unique.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn min_size(self, min_size: Vec2) -> Self {
        Self { min_size, ..self }
    }

    /// No padding, for a sign such as `+`.
    pub fn square(self, side: f32) -> Self {
        Self { min_size: Vec2::splat(side), padding: 0.0, ..self }
    }

    /// For a figure that is read at arm's length.
    pub fn large(self, size: Vec2) -> Self {
        Self { min_size: size, font_size: 21.0, padding: 0.0, ..self }
    }

    /// Tab passes it by, where the keyboard has a quicker way.
    pub fn no_tab(self) -> Self {
        Self { sense: Sense::CLICK, ..self }
    }

    fn fill_and_ink(&self, ui: &Ui, response: &Response) -> (Color32, Color32) {
        let palette = theme::palette(ui);
        let (fill, ink) = match (self.look, response.hovered() || response.has_focus()) {
            (Look::Primary, false) => (palette.brass, palette.on_ink),
            (Look::Primary, true) => (palette.brass.lerp_to_gamma(palette.text, 0.25), palette.on_ink),
            (Look::Plain, false) => (palette.control, palette.text),
            (Look::Quiet, false) => (Color32::TRANSPARENT, palette.quiet),
            (Look::Plain | Look::Quiet, true) => (palette.hover, palette.text),
        };
        (if response.is_pointer_button_down_on() { fill.gamma_multiply(0.8) } else { fill }, ink)
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let is_bold = self.look == Look::Primary || self.font_size > BODY;
        let font = if is_bold { theme::bold(self.font_size) } else { theme::regular(BODY) };
        let words = ui.painter().layout_no_wrap(self.text.clone(), font, Color32::PLACEHOLDER);
        let cap = self.key.as_deref().map(|key| (key, key_cap_size(ui, key)));
        let chevron_gap = if self.text.is_empty() { 0.0 } else { GAP };
        let content = words.size().x
            + cap.map_or(0.0, |(_, size)| GAP + size.x)
            + if self.menu { chevron_gap + CHEVRON } else { 0.0 };
        let size = vec2(content + 2.0 * self.padding, 0.0).max(self.min_size);
        let (rect, response) = ui.allocate_exact_size(size, self.sense);
        let name = self.name.as_ref().unwrap_or(&self.text);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));

        let (fill, ink) = self.fill_and_ink(ui, &response);
        let (left, middle) = (rect.center().x - content / 2.0, rect.center().y);
        let edge = if self.look == Look::Plain { Stroke::new(1.0, theme::palette(ui).line) } else { Stroke::NONE };
        ui.painter().rect(rect, RADIUS, fill, edge, StrokeKind::Inside);
        if let Some((key, size)) = cap {
            let at = Rect::from_min_size(pos2(left + words.size().x + GAP, middle - size.y / 2.0), size);
            paint_key_cap(ui, at, key, if self.look == Look::Primary { ink } else { theme::palette(ui).quiet });
        }
        if self.menu {
            chevron(ui, pos2(left + content - CHEVRON / 2.0, middle), Vec2::DOWN, ink);
        }
        ui.painter().galley(pos2(left, middle - words.size().y / 2.0), words, ink);
        focus_ring(ui, &response, RADIUS);
        response
    }
}
