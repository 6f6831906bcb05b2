//! The frame of the app's own dialogs.

use egui::{Align, Context, Id, Layout, Modal, ModalResponse, Ui};

use super::theme;
use super::widgets::{self, Button};

/// How a dialog stands after a frame.
pub(crate) enum Answer<T> {
    Waiting,
    Dismissed,
    Chose(T),
}

impl<T> Answer<T> {
    pub fn of(modal: ModalResponse<Option<T>>) -> Self {
        let dismissed = modal.should_close();
        match modal.inner {
            Some(choice) => Self::Chose(choice),
            None if dismissed => Self::Dismissed,
            None => Self::Waiting,
        }
    }
}

pub(crate) fn show<T>(ctx: &Context, title: &str, contents: impl FnOnce(&mut Ui) -> Option<T>) -> Answer<T> {
    let frame = egui::Frame::window(&ctx.global_style()).inner_margin(20);
    Answer::of(Modal::new(Id::unique(title)).frame(frame).show(ctx, |ui| {
        ui.set_width(540.0_f32.min(ctx.content_rect().width() - 60.0));
        ui.spacing_mut().item_spacing.y = 10.0;
        widgets::announce(&ui.heading(theme::title(title, 24.0)));
        widgets::within_window(ui, 100.0, contents)
    }))
}

/// The row at a dialog's foot, filled from the right.
pub(crate) fn buttons<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    ui.add_space(4.0);
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), contents).inner).inner
}

pub(crate) fn cancel_button(ui: &mut Ui, text: &str) {
    if ui.add(Button::new(text).key("Esc").name(format!("{text} dialog"))).clicked() {
        ui.close();
    }
}
