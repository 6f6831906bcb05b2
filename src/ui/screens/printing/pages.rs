//! Pages as they will print, one at a time, with zoom.

use std::sync::Arc;

use egui::emath::TSTransform;
use egui::{Key, Rect, Role, ScrollArea, Sense, Shadow, Ui, Vec2, WidgetInfo, vec2};

use crate::page::Drawing;
use crate::ui::kit::paint::{self, Canvas};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Chip};

/// Screen points to a printer's point, at what viewers call 100%.
const LIFE_SIZE: f32 = 96.0 / 72.0;
const LEAST_SCALE: f32 = 0.25 * LIFE_SIZE;
const MOST_SCALE: f32 = 4.0 * LIFE_SIZE;
const STEP: f32 = 1.25;
const BORDER: f32 = 14.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Zoom {
    #[default]
    Page,
    Width,
    Scale(f32),
}

#[derive(Default)]
pub(super) struct Pages {
    pages: Vec<Arc<Drawing>>,
    shown: usize,
    zoom: Zoom,
    /// What the zoom came to when last drawn.
    scale: f32,
    canvas: Canvas,
}

impl Pages {
    /// Keeps the zoom, and the place as far as it can.
    pub fn set(&mut self, pages: &[Drawing]) {
        self.pages = pages.iter().cloned().map(Arc::new).collect();
        self.turn_to(self.shown);
    }

    pub fn turn_to(&mut self, page: usize) {
        self.shown = page.min(self.pages.len().saturating_sub(1));
    }

    pub fn controls(&mut self, ui: &mut Ui) {
        let sign = |text: &str, name: &str| Button::new(text).name(name).square(theme::CONTROL);
        let free = !ui.ctx().egui_wants_keyboard_input() && ui.memory(|memory| memory.top_modal_layer().is_none());
        let pressed = |ui: &Ui, key| free && ui.input(|input| input.key_pressed(key));
        if ui.add_enabled(self.shown > 0, sign("←", "Previous page")).clicked() || pressed(ui, Key::PageUp) {
            self.turn_to(self.shown.saturating_sub(1));
        }
        let more = self.shown + 1 < self.pages.len();
        if ui.add_enabled(more, sign("→", "Next page")).clicked() || pressed(ui, Key::PageDown) {
            self.turn_to(self.shown + 1);
        }
        ui.label(theme::strong(format!("Page {} of {}", self.shown + 1, self.pages.len())));
        ui.add_space(14.0);
        if ui.add_enabled(self.scale > LEAST_SCALE, sign("−", "Zoom out")).clicked() {
            self.magnify(STEP.recip());
        }
        if ui.add_enabled(self.scale < MOST_SCALE, sign("+", "Zoom in")).clicked() {
            self.magnify(STEP);
        }
        for (text, zoom) in [("Whole page", Zoom::Page), ("Page width", Zoom::Width)] {
            if ui.add(Chip::new(text, self.zoom == zoom)).clicked() {
                self.zoom = zoom;
            }
        }
        if let Zoom::Scale(scale) = self.zoom {
            ui.label(theme::quiet(format!("{:.0}%", scale / LIFE_SIZE * 100.0)));
        }
    }

    fn magnify(&mut self, by: f32) {
        self.zoom = Zoom::Scale((self.scale * by).clamp(LEAST_SCALE, MOST_SCALE));
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        let Some(page) = self.pages.get(self.shown).cloned() else { return };
        let pinch = ui.input(|input| input.zoom_delta());
        if pinch != 1.0 && ui.rect_contains_pointer(ui.available_rect_before_wrap()) {
            self.magnify(pinch);
        }
        let (room, paper) = (ui.available_size(), paint::pos(page.size).to_vec2());
        // The extra point keeps rounding from calling up a scroll bar.
        let fit = (room - Vec2::splat(2.0 * BORDER + 1.0)) / paper;
        self.scale = match self.zoom {
            Zoom::Page => fit.min_elem(),
            Zoom::Width => fit.x - ui.spacing().scroll.allocated_width() / paper.x,
            Zoom::Scale(scale) => scale,
        }
        .clamp(LEAST_SCALE, MOST_SCALE);
        ScrollArea::both().id_salt(self.shown).auto_shrink(false).show(ui, |ui| {
            let size = paper * self.scale;
            let desk = (size + Vec2::splat(2.0 * BORDER)).max(ui.available_size() - vec2(1.0, 1.0));
            let sheet = Rect::from_center_size(ui.allocate_space(desk).1.center(), size);
            let response = ui.interact(sheet, ui.scope_id().with("page"), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Preview of the page"));
            let shadow = Shadow { offset: [0, 2], blur: 12, spread: 0, color: theme::palette(ui).shadow };
            ui.painter().add(shadow.as_shape(sheet, 0.0));
            // Paper is white in either theme.
            ui.painter().rect_filled(sheet, 0.0, egui::Color32::WHITE);
            self.canvas.paint(&ui.painter_at(sheet), &page, TSTransform::new(sheet.min.to_vec2(), self.scale));
        });
    }
}
