//! PLACEHOLDER

use egui::Ui;

use super::desk::Desk;
use crate::other_games::warlord_of_mars::Board;

#[derive(Default)]
pub(super) struct View {}

impl View {
    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk<Board>) {
        ui.label(format!("{:?}", desk.game));
    }
}
