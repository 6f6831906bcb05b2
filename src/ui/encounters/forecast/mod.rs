//! How an encounter is likely to go, kept up to date as it is edited.

use std::sync::Arc;

use egui::Ui;

use crate::forecast::Forecast;
use crate::rules::{Character, Switches};
use crate::table::Encounter;

#[derive(Default)]
pub struct ForecastView {
    asked: Option<Forecast>,
}

impl ForecastView {
    /// Returns counts for the opening groups, when the narrator accepts a proposal.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        encounter: &Arc<Encounter>,
        party: &[Arc<Character>],
        switches: Switches,
    ) -> Option<Vec<u8>> {
        self.asked = Some(Forecast { switches, ..Forecast::new(party.to_vec(), Arc::clone(encounter)) });
        crate::ui::widgets::heading(ui, "Forecast");
        None
    }
}
