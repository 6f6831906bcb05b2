//! The narrator's controls for the players' screen.

use egui::{Popup, Ui};

use crate::ui::kit::widgets::Button;
use crate::ui::message::Command;

/// What the players are being shown.
#[derive(Clone, Copy)]
pub struct Showing {
    pub window: bool,
    pub numbers: bool,
    pub picture: bool,
}

/// Each item says what it will do, so the menu also tells how things stand.
pub fn menu(ui: &mut Ui, showing: Showing) -> Option<Command> {
    let items = [
        (Command::PlayerWindow, if showing.window { "Close the second window" } else { "Open a second window" }),
        (Command::PlayersFullScreen, "Second window: full screen"),
        (Command::TurnRound, "Turn this screen round"),
        (
            Command::ShowNumbers,
            if showing.numbers { "Hide foes' numbers and Threat" } else { "Show foes' numbers and Threat" },
        ),
        (Command::ShowPicture, "Show a picture…"),
    ];
    let items = items.into_iter().chain(showing.picture.then_some((Command::TakeDownPicture, "Take the picture down")));
    let button = ui.add(Button::new("Players").quiet().menu().name("Player screen"));
    let mut chosen = None;
    Popup::menu(&button.on_hover_text("A screen for the players, with none of your secrets on it")).show(|ui| {
        ui.set_min_width(260.0);
        for (command, text) in items {
            let item = egui::Button::new(text).shortcut_text(command.key_text(ui.ctx()));
            if ui.add(item).accessible_name(text).clicked() {
                chosen = Some(command);
            }
        }
    });
    chosen
}
