//! PLACEHOLDER

use egui::Ui;

use super::desk::Desk;
use crate::other_games::barsoom_d20::Campaign;

#[derive(Default)]
pub(super) struct View {}

impl View {
    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk<Campaign>) {
        ui.label(format!("{:?}", desk.game));
    }
}
