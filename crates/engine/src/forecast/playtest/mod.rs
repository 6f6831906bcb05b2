//! A whole adventure, played many times through the game's own reducer.

mod night;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use crate::adventure::{Adventure, BeatId};
use crate::rules::Character;
use crate::table::CueKey;
use night::Night;

#[derive(Clone, Debug)]
pub struct Playtest {
    pub adventure: Arc<Adventure>,
    pub party: Vec<Arc<Character>>,
    pub seed: u64,
}

/// Each map counts the nights that met a thing, and leaves out what none did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Nights {
    pub runs: u64,
    pub beats: BTreeMap<BeatId, u64>,
    pub cues: BTreeMap<CueKey, u64>,
    pub endings: BTreeMap<BeatId, u64>,
    /// The beats that a night could not get past.
    pub stuck: BTreeMap<BeatId, u64>,
    /// The beats in which a hero went down.
    pub falls: BTreeMap<BeatId, u64>,
}

impl Playtest {
    /// Plays these nights on the current rayon pool.
    pub fn run(&self, runs: Range<u64>) -> Nights {
        runs.into_par_iter().map(|run| Night::new(self, run).play()).reduce(Nights::default, Nights::merged)
    }
}

impl Nights {
    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        fn add<Id: Ord>(sums: &mut BTreeMap<Id, u64>, more: BTreeMap<Id, u64>) {
            more.into_iter().for_each(|(id, nights)| *sums.entry(id).or_default() += nights);
        }
        self.runs += other.runs;
        add(&mut self.beats, other.beats);
        add(&mut self.cues, other.cues);
        add(&mut self.endings, other.endings);
        add(&mut self.stuck, other.stuck);
        add(&mut self.falls, other.falls);
        self
    }

    pub fn share(&self, nights: Option<&u64>) -> f64 {
        nights.map_or(0.0, |&nights| nights as f64 / self.runs as f64)
    }
}
