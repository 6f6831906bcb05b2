//! Paints in the units of a 1280 by 720 screen, at whatever size the window is, with sharp text.

use std::cell::Cell;
use std::sync::Arc;

use egui::emath::TSTransform;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Color32, FontId, Galley, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2};

use crate::game::Figure;
use crate::store::pictures::Pictures;
use crate::ui::kit::face::Face;
use crate::ui::kit::theme::{self, Palette};

const SIZE: Vec2 = Vec2::new(1280.0, 720.0);
pub const CORNER: f32 = 12.0;

pub struct ScaledPainter<'a> {
    pub ui: &'a Ui,
    pub pictures: &'a Pictures,
    pub palette: &'static Palette,
    pub scale: f32,
    labels: Cell<usize>,
}

impl<'a> ScaledPainter<'a> {
    pub fn new(ui: &'a Ui, pictures: &'a Pictures) -> Self {
        // In steps, so that dragging the window's edge does not fill the font atlas with sizes.
        let scale = (((ui.max_rect().size() / SIZE).min_elem() * 32.0).floor() / 32.0).max(0.125);
        let palette = theme::palette(ui);
        ui.painter().rect_filled(ui.max_rect(), 0.0, palette.ground);
        Self { ui, pictures, palette, scale, labels: Cell::new(0) }
    }

    pub fn bounds(&self) -> Rect {
        self.ui.max_rect() / self.scale
    }

    pub fn on_screen(&self, rect: Rect) -> Rect {
        rect * self.scale
    }

    pub fn face(&self, rect: Rect, who: &Figure, tint: Color32) {
        let face = Face { portrait: who.portrait.as_deref(), crop: who.crop, likeness: &who.likeness, side: who.side };
        face.paint(self.ui, self.pictures, self.on_screen(rect), tint);
    }

    pub fn shape(&self, mut shape: Shape) {
        shape.transform(TSTransform::from_scaling(self.scale));
        self.ui.painter().add(shape);
    }

    pub fn panel(&self, rect: Rect, fill: Color32) {
        self.shape(Shape::rect_filled(rect, CORNER, fill));
    }

    pub fn edge(&self, rect: Rect, corner: f32, ink: Color32) {
        self.shape(Shape::rect_stroke(rect, corner, Stroke::new(1.5, ink), StrokeKind::Inside));
    }

    pub fn job(&self, text: &str, font: FontId, ink: Color32) -> LayoutJob {
        LayoutJob::simple_singleline(text.into(), font, ink)
    }

    pub fn wrapped(&self, mut job: LayoutJob, width: f32, halign: Align) -> Arc<Galley> {
        for section in &mut job.sections {
            section.format.font_id.size *= self.scale;
            section.format.line_height = Some(section.format.font_id.size * 1.3);
        }
        (job.wrap.max_width, job.halign) = (width.max(1.0) * self.scale, halign);
        self.ui.painter().layout_job(job)
    }

    pub fn size(&self, words: &Galley) -> Vec2 {
        words.size() / self.scale
    }

    /// One line, cut short at `width`.
    pub fn text(&self, at: Pos2, anchor: Align2, text: &str, mut font: FontId, ink: Color32, width: f32) -> Rect {
        font.size *= self.scale;
        let mut job = self.job(text, font, ink);
        job.wrap = TextWrapping::truncate_at_width(width.max(1.0) * self.scale);
        self.put(at, anchor, self.ui.painter().layout_job(job))
    }

    pub fn put(&self, at: Pos2, anchor: Align2, words: Arc<Galley>) -> Rect {
        let rect = anchor.anchor_size(at, self.size(&words));
        if !words.is_empty() {
            let id = self.ui.scope_id().with(("words", self.labels.replace(self.labels.get() + 1)));
            let label = self.ui.interact(self.on_screen(rect), id, Sense::hover());
            label.widget_info(|| egui::WidgetInfo::labeled(Role::Label, true, words.text()));
            self.ui.painter().galley(self.on_screen(rect).min - words.rect.min.to_vec2(), words, self.palette.text);
        }
        rect
    }
}
