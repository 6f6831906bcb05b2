//! The dialogs of the play screen.

use crate::ui::Command;
use crate::ui::play::Play;

#[derive(Default)]
pub struct Dialogs {}

impl Dialogs {
    pub fn ui(&mut self, _ui: &mut egui::Ui, _play: &mut Play) {}

    pub fn command(&mut self, _command: Command, _play: &mut Play) {}

    pub fn is_open(&self) -> bool {
        false
    }
}
