//! The figures, from a first estimate to the last fight.

use std::sync::Arc;

use egui::Context;

use crate::forecast::{Forecast, Spending, Tally};
use crate::rules::Character;
use crate::store::jobs::Job;
use crate::table::map::{Background, Point};
use crate::table::{Assumptions, Encounter};
use crate::ui::kit::jobs;
use crate::ui::kit::pool;

/// The fights in a first estimate, and between one refinement and the next.
const STEP: u64 = 500;

#[derive(Clone)]
pub(super) struct Figures {
    pub party: Vec<Arc<Character>>,
    /// The way of spending that the verdict and the details are for.
    pub heroes: Spending,
    tallies: [Tally; 3],
}

impl Figures {
    pub fn of(&self, heroes: Spending) -> &Tally {
        &self.tallies[heroes as usize]
    }

    pub fn chosen(&self) -> &Tally {
        self.of(self.heroes)
    }

    /// Over every way of spending.
    pub fn played(&self) -> u64 {
        self.tallies.iter().map(|tally| tally.runs).sum()
    }
}

/// Plays `runs` fights for each way that the party may spend, the chosen way first.
pub(super) fn start(ctx: &Context, forecast: Forecast, runs: u64) -> Job<Figures> {
    jobs::for_window(ctx).start(move |worker| {
        let mut figures =
            Figures { party: forecast.party.clone(), heroes: forecast.heroes, tallies: Default::default() };
        let mut order = Spending::ALL;
        order.sort_by_key(|&heroes| heroes != forecast.heroes);
        for first in (0..runs).step_by(STEP as usize) {
            for heroes in order {
                let step = || Forecast { heroes, ..forecast.clone() }.run(first..runs.min(first + STEP));
                let Some(more) = pool::step(&worker.progress, step) else { return };
                let tally = &mut figures.tallies[heroes as usize];
                *tally = std::mem::take(tally).merged(more);
                worker.report(figures.clone());
            }
        }
    })
}

/// Whether the two would play alike, whatever their words and pictures.
pub(super) fn same_fight(one: &Forecast, other: &Forecast) -> bool {
    let plain = |forecast: &Forecast| Forecast { encounter: Arc::new(plain(&forecast.encounter)), ..forecast.clone() };
    one == other || plain(one) == plain(other)
}

fn plain(encounter: &Encounter) -> Encounter {
    let mut plain = encounter.clone();
    let triggers = plain.triggers.iter_mut().flat_map(|trigger| [&mut trigger.title, &mut trigger.text]);
    triggers.chain([&mut plain.name, &mut plain.summary, &mut plain.notes]).for_each(String::clear);
    plain.goals.iter_mut().for_each(|goal| goal.title.clear());
    plain.outsider.iter_mut().for_each(|outsider| outsider.name.clear());
    plain.forecast = Assumptions::default();
    if let Some(map) = plain.map.as_mut().map(Arc::make_mut) {
        (map.background, map.size) = (Background::default(), Point::default());
        for zone in &mut map.zones {
            zone.name.clear();
            zone.outline.clear();
        }
    }
    plain
}
