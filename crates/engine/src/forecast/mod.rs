//! An encounter played many times through the same table as real play.

mod balance;
mod fight;
mod tactics;
mod tally;

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

pub use balance::Proposal;
pub use fight::{End, MOST_ROUNDS};
pub use tally::{HeroTally, Tally, Verdict};

use crate::dice::Dice;
use crate::game::{Game, Move};
use crate::rules::{Character, Switches};
use crate::table::{Action, Counter, Encounter, Table};
use fight::Fight;

/// The runs that one thread takes at a time.
const BATCH: u64 = 125;

/// How freely a side spends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spending {
    Cautious,
    #[default]
    Steady,
    Free,
}

impl Spending {
    pub const ALL: [Self; 3] = [Self::Cautious, Self::Steady, Self::Free];

    pub fn name(self) -> &'static str {
        ["Cautious", "Steady", "Free-spending"][self as usize]
    }
}

/// A fight to forecast. The party comes to it unhurt, with full Luck.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub party: Vec<Arc<Character>>,
    pub encounter: Arc<Encounter>,
    pub switches: Switches,
    pub heroes: Spending,
    pub foes: Spending,
    /// The Threat that the fight may use. Left out, it is half a night's.
    pub threat: Option<u8>,
    pub seed: u64,
}

impl Forecast {
    pub fn new(party: Vec<Arc<Character>>, encounter: Arc<Encounter>) -> Self {
        Self {
            party,
            encounter,
            switches: Switches::default(),
            heroes: Spending::Steady,
            foes: Spending::Steady,
            threat: None,
            seed: 0,
        }
    }

    pub fn threat(&self) -> u8 {
        self.threat
            .unwrap_or_else(|| self.party.iter().fold(0_u8, |sum, hero| sum.saturating_add(hero.luck())).div_ceil(2))
    }

    /// The table as the fight opens. It shares nothing, since threads that count the same references slow each other.
    fn opening(&self) -> Table {
        let own = |sheets: &[Arc<Character>]| {
            sheets.iter().map(|sheet| Arc::new(Character::clone(sheet))).collect::<Vec<_>>()
        };
        let map = self.encounter.map.as_deref().cloned().map(Arc::new);
        let encounter =
            Arc::new(Encounter { cast: own(&self.encounter.cast), map, ..Encounter::clone(&self.encounter) });
        let mut table = Table::with_party(&own(&self.party));
        let threat = Action::Correct(Counter::Threat, self.threat());
        for action in [Action::NextFight { encounter, rest: false }, Action::SetSwitches(self.switches), threat] {
            table.apply(&action, &mut Vec::new());
        }
        table
    }

    /// Each run has dice of its own, so a seed gives the same tally however the runs are shared out.
    fn dice(&self, run: u64) -> Dice {
        Dice::seeded(self.seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ run)
    }

    /// Plays these runs on the current rayon pool. The tallies of separate ranges [add up](Tally::merged).
    pub fn run(&self, runs: Range<u64>) -> Tally {
        let batches = 0..runs.end.saturating_sub(runs.start).div_ceil(BATCH);
        let play = |(opening, fight): &mut (Table, Fight<_>), batch: u64| {
            let first = runs.start + batch * BATCH;
            let mut tally = Tally::default();
            for run in first..first.saturating_add(BATCH).min(runs.end) {
                let end = fight.play(opening, self.dice(run));
                tally.record(opening, fight, end);
            }
            tally
        };
        let prepare = || (self.opening(), Fight::new(self.heroes, self.foes, ()));
        batches.into_par_iter().map_init(prepare, play).reduce(Tally::default, Tally::merged)
    }

    /// Every action of one run, in order.
    pub fn actions(&self, run: u64) -> (Table, Vec<Action>) {
        let (opening, mut fight) = (self.opening(), Fight::new(self.heroes, self.foes, Vec::new()));
        fight.play(&opening, self.dice(run));
        (opening, fight.witness)
    }

    /// One run as a game, for reading its log.
    pub fn sample(&self, run: u64) -> Game {
        let mut game = Game::new(self.encounter.name.clone(), &self.party, &self.encounter, self.dice(run));
        let (opening, actions) = self.actions(run);
        game.table = opening;
        game.apply(Move::Note(format!("This fight may use {} of that Threat.", self.threat())));
        for action in actions {
            game.apply(action.into());
        }
        game.card = None;
        game
    }
}
