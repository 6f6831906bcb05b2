//! A playtest of the adventure in view, which shades its graph.

use std::sync::Arc;

use egui::{Context, Label, Ui};

use crate::adventure::Adventure;
use crate::forecast::{Nights, Playtest};
use crate::game::words;
use crate::rules::Character;
use crate::store::jobs::Job;
use crate::ui::kit::{jobs, pool, theme, widgets};
use crate::ui::screens::adventures::or_untitled;

const NIGHTS: u64 = 1000;
const STEP: u64 = 50;

pub struct Trial {
    playtest: Playtest,
    job: Job<Nights>,
    pub nights: Nights,
}

impl Trial {
    pub fn start(ctx: &Context, adventure: &Arc<Adventure>, party: &[Arc<Character>]) -> Self {
        let playtest = Playtest { adventure: Arc::clone(adventure), party: party.to_vec(), seed: 1 };
        let copy = playtest.clone();
        let job = jobs::for_window(ctx).start(move |worker| {
            let mut nights = Nights::default();
            for first in (0..NIGHTS).step_by(STEP as usize) {
                let Some(more) = pool::step(&worker.progress, || copy.run(first..first + STEP)) else { return };
                nights = nights.merged(more);
                worker.report(nights.clone());
            }
        });
        Self { playtest, job, nights: Nights::default() }
    }

    /// Takes in the newest figures, and says what they come to.
    pub fn ui(&mut self, ui: &mut Ui) {
        self.job.latest().into_iter().for_each(|nights| self.nights = nights);
        let (nights, heroes) = (&self.nights, self.playtest.party.len());
        let heroes = if heroes == 1 { "one hero".into() } else { format!("{heroes} heroes") };
        let so_far = if self.job.is_over() || nights.runs == NIGHTS { "" } else { " so far" };
        let played = format!("{}{so_far}, with {heroes}", words::count(nights.runs as usize, "night"));
        let worst = nights.stuck.iter().max_by_key(|(_, count)| **count);
        match worst.and_then(|(id, _)| self.playtest.adventure.beat(id)) {
            Some(beat) => {
                let (stuck, title) = (nights.stuck.values().sum::<u64>(), or_untitled(&beat.title));
                widgets::warning(
                    ui,
                    format!("{played}: {stuck} got stuck, most at {title}. Give it a branch with no condition."),
                )
            }
            None => {
                let words = format!("{played}, and none stuck. Each beat shows how many nights met it.");
                ui.add(Label::new(theme::quiet(words)).wrap())
            }
        };
    }
}
