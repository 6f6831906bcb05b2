//! The round and its cues.

use crate::ui::play::Play;

#[derive(Default)]
pub struct Strip {}

impl Strip {
    pub fn ui(&mut self, _ui: &mut egui::Ui, _play: &mut Play) {}
}
