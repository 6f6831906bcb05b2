//! Small things that are seen and not pressed.

use egui::{
    Align2, Color32, Frame, Margin, Pos2, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, Widget,
    WidgetInfo, pos2, vec2,
};

use crate::ui::kit::theme::{self, SMALL};

/// The frame of a roster row or any other card.
pub fn card(ui: &Ui) -> Frame {
    let palette = theme::palette(ui);
    let edge = Stroke::new(1.0, palette.line);
    Frame::new().fill(palette.card).stroke(edge).corner_radius(8).inner_margin(Margin::symmetric(10, 8))
}

/// Rings a hand-painted control while it has the keyboard's focus, and scrolls it into view.
pub fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        super::scroll::reveal(response);
        let ring = Stroke::new(2.0, theme::palette(ui).text);
        ui.painter().rect_stroke(response.rect, radius, ring, StrokeKind::Middle);
    }
}

/// Paints an arrowhead, 8 wide, that points along the unit vector `towards`.
pub fn chevron(ui: &Ui, centre: Pos2, towards: Vec2, colour: Color32) {
    let (tip, back, across) = (centre + towards * 2.0, centre - towards * 2.0, towards.rot90() * 4.0);
    ui.painter().add(Shape::line(vec![back + across, tip, back - across], Stroke::new(1.5, colour)));
}

pub(super) fn key_cap_size(ui: &Ui, key: &str) -> Vec2 {
    let words = ui.painter().layout_no_wrap(key.into(), theme::bold(SMALL), Color32::PLACEHOLDER);
    vec2((words.size().x + 10.0).max(18.0), 18.0)
}

pub(super) fn paint_key_cap(ui: &Ui, rect: Rect, key: &str, ink: Color32) {
    ui.painter().rect_stroke(rect, 4.0, Stroke::new(1.0, ink.gamma_multiply(0.5)), StrokeKind::Inside);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, key, theme::bold(SMALL), ink);
}

/// A word or two in a small coloured outline: `ui.add(Badge::new("1 Wound", palette.injury))`
#[must_use]
pub struct Badge {
    text: String,
    colour: Color32,
}

impl Badge {
    pub fn new(text: impl Into<String>, colour: Color32) -> Self {
        Self { text: text.into(), colour }
    }
}

impl Widget for Badge {
    fn ui(self, ui: &mut Ui) -> Response {
        let words = ui.painter().layout_no_wrap(self.text.clone(), theme::regular(theme::BODY), self.colour);
        let (rect, response) = ui.allocate_exact_size(vec2(words.size().x + 14.0, 18.0), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &self.text));
        ui.painter().rect_stroke(rect, 9.0, Stroke::new(1.0, self.colour), StrokeKind::Inside);
        ui.painter().galley((rect.center() - words.size() / 2.0).floor(), words, self.colour);
        response
    }
}

/// A track as a row of boxes, filled for what is left. Too many for the room become one bar.
#[must_use]
pub struct Pips {
    left: u16,
    max: u16,
    colour: Color32,
    width: f32,
}

impl Pips {
    const PITCH: f32 = 10.0;

    pub fn new(left: impl Into<u16>, max: impl Into<u16>, colour: Color32) -> Self {
        Self { left: left.into(), max: max.into(), colour, width: f32::INFINITY }
    }

    /// The most room to take.
    pub fn width(self, width: f32) -> Self {
        Self { width: width.max(0.0), ..self }
    }
}

impl Widget for Pips {
    fn ui(self, ui: &mut Ui) -> Response {
        let count = f32::from(self.max.max(1));
        let width = self.width.min(count * Self::PITCH);
        let (rect, response) = ui.allocate_exact_size(vec2(width, 11.0), Sense::hover());
        let empty = Stroke::new(1.0, theme::palette(ui).outline);
        let pitch = (width / count).floor();
        if pitch < 5.0 {
            let filled = width * f32::from(self.left.min(self.max)) / count;
            ui.painter().rect_stroke(rect, 2.0, empty, StrokeKind::Inside);
            ui.painter().rect_filled(rect.with_max_x(rect.left() + filled), 2.0, self.colour);
            return response;
        }
        for pip in 0..self.max {
            let corner = pos2(rect.left() + f32::from(pip) * pitch, rect.top());
            let pip_rect = Rect::from_min_size(corner, vec2(pitch - 2.0, rect.height()));
            if pip < self.left {
                ui.painter().rect_filled(pip_rect, 2.0, self.colour);
            } else {
                ui.painter().rect_stroke(pip_rect, 2.0, empty, StrokeKind::Inside);
            }
        }
        response
    }
}
