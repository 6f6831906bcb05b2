//! What only a screen reader meets.

use egui::accesskit::Live;
use egui::{Context, Response};

/// Call it in each frame of each window.
pub fn name_window(ctx: &Context, name: &str) {
    ctx.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label(name));
}

/// Has a label spoken when it appears or changes, wherever the focus is.
pub fn announce(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}
