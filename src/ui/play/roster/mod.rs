//! The heroes and their foes.

use crate::ui::play::Play;

#[derive(Default)]
pub struct Roster {}

impl Roster {
    pub fn heroes(&mut self, _ui: &mut egui::Ui, _play: &mut Play) {}

    pub fn foes(&mut self, _ui: &mut egui::Ui, _play: &mut Play) {}
}
