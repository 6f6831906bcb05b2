//! PLACEHOLDER

use egui::Ui;

use super::desk::Desk;
use crate::other_games::more::Delve;

#[derive(Default)]
pub(super) struct View {}

impl View {
    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk<Delve>) {
        ui.label(format!("{:?}", desk.game));
    }
}
