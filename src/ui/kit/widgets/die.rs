//! How every die is painted, in every game.

use egui::{Align2, Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, Widget};

use crate::rules::Target;
use crate::ui::kit::theme::{self, Palette};

/// What a face is worth. Fill and edge tell them apart as well as colour does.
#[derive(Clone, Copy)]
pub enum DieLook {
    Plain,
    /// It counts for nothing.
    Faded,
    Edged(Color32),
    /// Both the edge and the figure.
    Inked(Color32),
    Filled(Color32),
}

impl DieLook {
    /// A d20 is solid for two successes or a Complication, and outlined for one.
    pub fn of_d20(face: u8, target: Target, success: Color32, palette: &Palette) -> Self {
        match target.successes(face) {
            _ if face == 20 => Self::Filled(palette.foe),
            0 => Self::Faded,
            1 => Self::Edged(success),
            _ => Self::Filled(success),
        }
    }

    /// The fill, the edge and the ink.
    pub fn colours(self, palette: &Palette) -> (Color32, Stroke, Color32) {
        match self {
            Self::Plain => (palette.well, Stroke::new(1.0, palette.outline), palette.text),
            Self::Faded => (palette.well, Stroke::new(1.0, palette.outline), palette.quiet),
            Self::Edged(colour) => (palette.well, Stroke::new(2.0, colour), palette.text),
            Self::Inked(colour) => (palette.well, Stroke::new(1.5, colour), colour),
            Self::Filled(colour) => (colour, Stroke::NONE, palette.on_ink),
        }
    }
}

/// A die, or a total shown as one: `ui.add(Die::new(6, DieLook::Plain, 28.0))`
#[must_use]
pub struct Die {
    face: String,
    look: DieLook,
    side: f32,
    radius: f32,
}

impl Die {
    pub fn new(face: impl ToString, look: DieLook, side: f32) -> Self {
        Self { face: face.to_string(), look, side, radius: (side / 5.0).min(8.0) }
    }

    /// Of the corners.
    pub fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// For a control that has its own response.
    pub fn paint(self, ui: &Ui, rect: Rect) {
        let (fill, edge, ink) = self.look.colours(theme::palette(ui));
        let font = theme::bold((self.side * 0.52).clamp(theme::BODY, 26.0));
        ui.painter().rect(rect, self.radius, fill, edge, StrokeKind::Inside);
        ui.painter().with_clip_rect(rect).text(rect.center(), Align2::CENTER_CENTER, self.face, font, ink);
    }
}

impl Widget for Die {
    fn ui(self, ui: &mut Ui) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(self.side), Sense::hover());
        self.paint(ui, rect);
        response
    }
}
