//! The combat log.

use crate::ui::Command;
use crate::ui::play::Play;

#[derive(Default)]
pub struct LogView {}

impl LogView {
    pub fn ui(&mut self, _ui: &mut egui::Ui, _play: &mut Play) {}

    pub fn command(&mut self, _command: Command, _play: &mut Play) {}
}
