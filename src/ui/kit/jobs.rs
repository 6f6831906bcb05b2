//! Work that a view starts for itself, and how waiting for it looks.

use egui::{Align, Context, Layout, Response, Ui, vec2};

use crate::store::jobs::Jobs;

/// In seconds. Work that ends sooner is never shown, so that nothing flickers.
const NOTICEABLE: f64 = 0.4;

/// For jobs whose reports repaint the window.
pub(crate) fn for_window(ctx: &Context) -> Jobs {
    let ctx = ctx.clone();
    Jobs::new(move || ctx.request_repaint())
}

/// Whether work that began at this time of the window's has gone on long enough to be shown.
pub(crate) fn is_long(ctx: &Context, since: f64) -> bool {
    let left = since + NOTICEABLE - ctx.input(|input| input.time);
    if left > 0.0 {
        ctx.request_repaint_after_secs(left as f32);
    }
    left <= 0.0
}

pub(crate) fn waiting(ui: &mut Ui, words: &str) -> Response {
    let (size, layout) = (vec2(ui.available_width(), 18.0), Layout::left_to_right(Align::Center));
    let row = ui.allocate_ui_with_layout(size, layout, |ui| {
        ui.add(egui::Spinner::new().size(16.0));
        ui.add(egui::Label::new(words).truncate())
    });
    row.inner
}
