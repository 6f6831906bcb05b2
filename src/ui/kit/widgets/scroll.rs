//! Keeps menus, and whatever the keyboard moves to, within the window.

use egui::{FocusDirection, Id, InnerResponse, Popup, Response, ScrollArea, Ui};

/// Scrolls to a control, once, when Tab or an arrow key has moved to it.
pub(super) fn reveal(response: &Response) {
    let (ctx, key) = (&response.ctx, Id::unique("revealed focus"));
    let by_key = ctx.memory(|memory| memory.focused_via()).is_some_and(|via| via != FocusDirection::None);
    if by_key && ctx.data(|data| data.get_temp(key)) != Some(response.id) {
        ctx.data_mut(|data| data.insert_temp(key, response.id));
        response.scroll_to_me(None);
    }
}

/// Wraps a scroll area's contents, so that it follows the focus to egui's stock widgets as it does to ours.
pub fn following_focus<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let inner = contents(ui);
    // Reading a response during a click elsewhere would take away a focus that the click has just given.
    if ui.input(|input| input.pointer.any_pressed() || input.pointer.any_released()) {
        return inner;
    }
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let is_inside = |control: &Response| {
        let (shown, centre) = (control.interact_rect, control.rect.center());
        let clipped_here = !shown.is_positive() || ui.clip_rect().contains_rect(shown);
        control.layer_id == ui.layer_id() && ui.min_rect().contains(centre) && clipped_here
    };
    focused.filter(is_inside).iter().for_each(reveal);
    inner
}

/// The contents of a menu or dialog, which scroll if they would leave less than `spare` of the window's height.
pub fn within_window<T>(ui: &mut Ui, spare: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let most = ui.ctx().content_rect().height() - spare;
    ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, |ui| following_focus(ui, contents)).inner
}

pub trait Scrolling {
    /// As `show`, but never taller than the window.
    fn show_scrolling<T>(self, contents: impl FnOnce(&mut Ui) -> T) -> Option<InnerResponse<T>>;
}

impl Scrolling for Popup<'_> {
    fn show_scrolling<T>(self, contents: impl FnOnce(&mut Ui) -> T) -> Option<InnerResponse<T>> {
        self.show(|ui| within_window(ui, 30.0, contents))
    }
}
