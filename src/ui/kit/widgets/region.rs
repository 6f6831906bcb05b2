use egui::{Frame, Rect, ScrollArea, Ui, UiBuilder, Vec2};

use super::scroll::following_focus;

/// A part of the screen that cannot spill over its neighbours, or push them about.
pub fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let mut region = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    region.shrink_clip_rect(rect);
    region
}

/// Scrolls its contents if it must, and returns the height that they need.
pub fn column(ui: &mut Ui, margin: Vec2, most_height: f32, contents: impl FnOnce(&mut Ui)) -> f32 {
    let area = ScrollArea::vertical().max_height(most_height).min_scrolled_height(0.0).auto_shrink([false, true]);
    area.show(ui, |ui| following_focus(ui, |ui| Frame::new().inner_margin(margin).show(ui, contents))).content_size.y
}
