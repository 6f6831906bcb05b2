//! The menus, made from the command table.

use egui::containers::menu::SubMenu;
use egui::{Popup, Ui};

use crate::ui::kit::widgets::{self, Button};
use crate::ui::message::command::{Command, Menu};

/// Shows one button, which holds the menus, and returns the command chosen.
pub(super) fn ui(ui: &mut Ui, enabled: &dyn Fn(Command) -> bool, menus: &[Menu]) -> Option<Command> {
    let mut chosen = None;
    Popup::menu(&ui.add(Button::new("Menu").quiet().menu())).show(|ui| {
        ui.set_min_width(130.0);
        for &menu in menus {
            let button = ui.add(egui::Button::new(menu.title()).right_text("›"));
            let button = button.accessible_name(format!("{} menu", menu.title()));
            SubMenu::new().show(ui, &button, |ui| chosen = items(ui, menu, enabled));
        }
    });
    chosen
}

fn items(ui: &mut Ui, menu: Menu, enabled: &dyn Fn(Command) -> bool) -> Option<Command> {
    let mut chosen = None;
    ui.set_min_width(230.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    widgets::within_window(ui, 70.0, |ui| {
        for (position, section) in menu.sections().iter().enumerate() {
            if position > 0 {
                ui.separator();
            }
            for &command in *section {
                if ui.add_enabled(enabled(command), item(ui, command)).accessible_name(command.text()).clicked() {
                    chosen = Some(command);
                }
            }
        }
    });
    chosen
}

/// A command's text, with its shortcut at the far end.
pub(super) fn item(ui: &Ui, command: Command) -> egui::Button<'static> {
    egui::Button::new(command.text()).shortcut_text(command.key_text(ui.ctx()))
}
