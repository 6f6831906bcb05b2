//! What the forecast is to assume: how the party arrives, how freely each side spends, and the Threat.

use std::sync::Arc;

use egui::{Popup, PopupCloseBehavior, Ui};

use crate::forecast::{Forecast, Spending, Start};
use crate::game::{Game, words};
use crate::rules::Character;
use crate::store::Library;
use crate::table::Encounter;
use crate::table::{Arrival, Assumptions};
use crate::ui::kit::widgets::{self, Button, Chip, Stepper};
use crate::ui::kit::{form, theme};

const CAPTION: f32 = 52.0;
const LONGEST_ARRIVAL: usize = 20;

/// Where a party could come from.
#[derive(Clone, Copy)]
pub struct Origins<'a> {
    pub library: &'a Library,
    pub game: Option<&'a Game>,
}

impl Origins<'_> {
    /// By the open game's rule switches, from where the encounter assumes that the party comes.
    pub fn forecast(self, encounter: &Arc<Encounter>, party: &[Arc<Character>]) -> Forecast {
        let switches = self.game.map(|game| game.table.switches).unwrap_or_default();
        let forecast = Forecast { switches, ..Forecast::new(party.to_vec(), Arc::clone(encounter)) };
        forecast.starting(self.start(&encounter.forecast.arrival).unwrap_or_default())
    }

    /// `None` if no game with heroes is open, or an earlier fight is gone.
    pub(super) fn start(self, arrival: &Arrival) -> Option<Start> {
        Some(match arrival {
            Arrival::Fresh => Start::Fresh,
            Arrival::AsTheyStand => {
                Start::From(Arc::new(self.game.filter(|game| game.table.party().next().is_some())?.table.clone()))
            }
            Arrival::After(ids) => Start::After(self.library.fights(ids)?),
        })
    }

    fn name(self, arrival: &Arrival) -> String {
        match (arrival, self.start(arrival)) {
            (_, Some(Start::After(fights))) => {
                format!("After {}", words::list(&Vec::from_iter(fights.iter().map(|fight| &fight.name))))
            }
            (Arrival::After(_), _) => "After another fight".into(),
            (Arrival::AsTheyStand, _) => "As in the open game".into(),
            (Arrival::Fresh, _) => "Arriving fresh".into(),
        }
    }
}

/// One row, above the figures, so that it stays put as they change.
pub(super) fn show(ui: &mut Ui, assumed: &mut Assumptions, forecast: &Forecast, origins: Origins) {
    let mut arrival = None;
    let current = origins.name(&assumed.arrival);
    let menu = |ui: &mut Ui| {
        let button = Button::new(format!("{} Threat", forecast.threat())).menu().name("Threat and spending");
        Popup::menu(&ui.add(button)).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            ui.set_width(320.0);
            threat(ui, assumed, forecast);
            spending(ui, assumed);
        });
    };
    form::ends(ui, menu, |ui| {
        let others = origins.library.encounters().filter(|other| other.id != forecast.encounter.id);
        let ways = [Arrival::Fresh].into_iter().chain(origins.game.map(|_| Arrival::AsTheyStand));
        let ways = ways.chain(others.map(|other| Arrival::After(vec![other.id.clone()])));
        let ways = ways.map(|way| (origins.name(&way), way));
        arrival = form::pick(ui, "How the party arrives", &shortened(&current), ways, |(name, _)| name);
    });
    match (&assumed.arrival, &forecast.start) {
        (Arrival::AsTheyStand, Start::Fresh) => _ = widgets::warning(ui, "No game is open, so they arrive fresh."),
        (Arrival::After(_), Start::Fresh) => _ = widgets::warning(ui, "That fight is gone, so they arrive fresh."),
        _ => {}
    }
    if let Some((_, way)) = arrival {
        assumed.arrival = way;
    }
}

/// Short enough to leave room for the menu beside it.
fn shortened(name: &str) -> String {
    name.char_indices().nth(LONGEST_ARRIVAL).map_or_else(|| name.into(), |(end, _)| format!("{}…", &name[..end]))
}

fn threat(ui: &mut Ui, assumed: &mut Assumptions, forecast: &Forecast) {
    widgets::captioned(ui, "Threat", CAPTION, |ui| {
        let mut threat = forecast.threat();
        ui.add(Stepper::new("Threat for this fight", &mut threat).range(0..=u8::MAX));
        if threat != forecast.threat() {
            assumed.threat = Some(threat);
        }
        if assumed.threat.is_none() {
            let is_later = matches!(forecast.start, Start::After(_));
            ui.label(theme::quiet(if is_later { "as the night begins" } else { "as Run gives" }));
        } else if ui.add(Button::new("Reset").name("Reset the Threat")).clicked() {
            assumed.threat = None;
        }
    });
}

fn spending(ui: &mut Ui, assumed: &mut Assumptions) {
    form::hint(ui, "How freely each side spends:");
    for (side, chosen) in [("Party", &mut assumed.heroes), ("Foes", &mut assumed.foes)] {
        widgets::captioned(ui, side, CAPTION, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for spending in Spending::ALL {
                let text = if spending == Spending::Free { "Free" } else { spending.name() };
                if ui.add(Chip::new(text, spending == *chosen).name(format!("{side}: {}", spending.name()))).clicked() {
                    *chosen = spending;
                }
            }
        });
    }
}
