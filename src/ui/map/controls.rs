//! Panning and zooming.

use egui::{CursorIcon, MouseWheelSource, Rect, Response, Ui};

use super::camera::Camera;

/// The scrolling, in points, that zooms by a factor of e.
const WHEEL_TRAVEL: f32 = 400.0;

pub fn steer(ui: &Ui, ground: &Response, camera: &mut Camera) {
    if ground.dragged() {
        camera.pan(ground.drag_delta());
        ui.ctx().set_cursor_icon(CursorIcon::Move);
    }
    if ground.double_clicked() {
        camera.fit();
    }
    wheel(ui, ground.rect, camera);
}

pub fn wheel(ui: &Ui, view: Rect, camera: &mut Camera) {
    if !ui.rect_contains_pointer(view) {
        return;
    }
    ui.input_mut(|input| {
        let (pointer, scroll) = (input.pointer.hover_pos(), std::mem::take(&mut input.smooth_scroll_delta));
        camera.zoom(input.zoom_delta(), pointer);
        // Only some systems tell fingers from a wheel, and those also report a pinch. Elsewhere both must zoom.
        let fingers = matches!(input.scroll_source(), Some(MouseWheelSource::Trackpad | MouseWheelSource::Momentum));
        if fingers || scroll.x.abs() > scroll.y.abs() {
            camera.pan(scroll);
        } else {
            camera.zoom((scroll.y / WHEEL_TRAVEL).exp(), pointer);
        }
    });
}
