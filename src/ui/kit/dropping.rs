//! Whether files can be dropped on the window, so that no hint offers what will not work.

use egui::{Context, Id};

fn key() -> Id {
    Id::unique("files cannot be dropped")
}

pub fn rule_out(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(key(), true));
}

/// The first words where dropping works, and else the second.
pub fn hint<'a>(ctx: &Context, [with, without]: [&'a str; 2]) -> &'a str {
    if ctx.data(|data| data.get_temp(key())).unwrap_or(false) { without } else { with }
}
