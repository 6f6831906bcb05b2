//! What the pages of a shelf's documents have in common, of whatever kind.

use egui::{Frame, Label, Margin, Panel, Ui};

use super::widgets::Button;
use super::{form, shelf_list, theme};
use crate::store::{Entry, Shelved};

/// The document's name, `if_bundled` after it, and `buttons` from the right.
pub(crate) fn header<D: Shelved>(ui: &mut Ui, entry: &Entry<D>, if_bundled: &str, buttons: impl FnOnce(&mut Ui)) {
    header_after(ui, entry, if_bundled, |_| (), buttons);
}

/// The same, with `lead` before the name.
pub(crate) fn header_after<D: Shelved, T: Default>(
    ui: &mut Ui,
    entry: &Entry<D>,
    if_bundled: &str,
    lead: impl FnOnce(&mut Ui) -> T,
    buttons: impl FnOnce(&mut Ui),
) -> T {
    let mut led = T::default();
    let frame = Frame::new().inner_margin(Margin::symmetric(16, 10));
    Panel::top(D::KIND).frame(frame).resizable(false).show(ui, |ui| {
        let buttons = |ui: &mut Ui| {
            if !entry.is_deleted() {
                buttons(ui);
            }
        };
        form::ends(ui, buttons, |ui| {
            led = lead(ui);
            let name = theme::title(shelf_list::title(&**entry.document()), 24.0);
            if ui.available_width() < 60.0 {
                return;
            }
            ui.add(Label::new(name.color(theme::palette(ui).brass)).truncate());
            if entry.is_bundled() {
                ui.add(Label::new(theme::quiet(if_bundled)).truncate());
            }
        });
    });
    led
}

/// Stands in for a deleted document's page. Returns whether it is wanted back.
pub(crate) fn deleted<D: Shelved>(ui: &mut Ui, document: &D, comfort: &str, verb: &str) -> bool {
    let page = ui.vertical_centered(|ui| {
        ui.add_space(120.0);
        ui.label(theme::title(format!("{} is deleted", shelf_list::title(document)), 24.0));
        ui.label(theme::quiet(comfort));
        ui.add_space(10.0);
        ui.add(Button::new(verb).primary()).clicked()
    });
    page.inner
}
