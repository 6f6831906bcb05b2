//! An encounter played many times through the same table as real play.

mod balance;
mod fight;
mod outlook;
mod playtest;
mod tactics;
mod tally;
mod verdict;

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

pub use crate::table::Spending;
pub use balance::{Proposal, Way};
pub use fight::{End, MOST_ROUNDS};
pub use outlook::{Advice, Lever, Outlook};
pub use playtest::{Nights, Playtest};
pub use tactics::suggestion;
pub use tally::{HeroTally, Tally};
pub use verdict::Verdict;

use crate::dice::Dice;
use crate::game::{Game, Move};
use crate::rules::{Character, Switches};
use crate::table::{Action, Assumptions, Counter, Encounter, Table};
use fight::Fight;

/// The runs that one thread takes at a time.
const BATCH: u64 = 125;

/// Where the fights that are played begin.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Start {
    /// Unhurt, with full Luck, as a new game does.
    #[default]
    Fresh,
    /// These are played first, with a rest after each.
    After(Vec<Arc<Encounter>>),
    /// This table's heroes go on to the encounter, after a rest.
    From(Arc<Table>),
    /// The fight on this table is played out, in place of the encounter.
    Underway(Arc<Table>),
}

/// A fight to forecast.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub party: Vec<Arc<Character>>,
    pub encounter: Arc<Encounter>,
    pub start: Start,
    pub switches: Switches,
    pub heroes: Spending,
    pub foes: Spending,
    /// The Threat at the start. Left out, it is what the table would have.
    pub threat: Option<u8>,
    pub seed: u64,
}

/// The table as the first fight opens, and the fights that follow it.
struct Opening {
    table: Table,
    later: Vec<Arc<Encounter>>,
}

/// Each run has dice of its own, so a seed gives the same tally however the runs are shared out.
fn dice_for(seed: u64, run: u64) -> Dice {
    Dice::seeded(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ run)
}

impl Forecast {
    /// With the spending and Threat that the encounter assumes. Its arrival needs more than it holds: see [`Start`].
    pub fn new(party: Vec<Arc<Character>>, encounter: Arc<Encounter>) -> Self {
        let Assumptions { heroes, foes, threat, .. } = encounter.forecast;
        Self { party, encounter, start: Start::Fresh, switches: Switches::default(), heroes, foes, threat, seed: 0 }
    }

    /// A start from a table takes that table's party and house rules.
    #[must_use]
    pub fn starting(mut self, start: Start) -> Self {
        if let Start::From(table) | Start::Underway(table) = &start {
            (self.party, self.switches) = (table.party().map(|hero| Arc::clone(&hero.sheet)).collect(), table.switches);
        }
        Self { start, ..self }
    }

    pub fn threat(&self) -> u8 {
        self.threat.unwrap_or_else(|| match &self.start {
            Start::Fresh | Start::After(_) => self.party.iter().fold(0, |sum, hero| sum.saturating_add(hero.luck())),
            Start::From(table) | Start::Underway(table) => table.threat,
        })
    }

    /// It shares few references, since threads that count the same ones slow each other.
    fn opening(&self) -> Opening {
        let own = |sheets: &[Arc<Character>]| {
            sheets.iter().map(|sheet| Arc::new(Character::clone(sheet))).collect::<Vec<_>>()
        };
        let (mut table, earlier) = match &self.start {
            Start::Fresh => (Table::with_party(&own(&self.party)), &[][..]),
            Start::After(earlier) => (Table::with_party(&own(&self.party)), &earlier[..]),
            Start::From(table) | Start::Underway(table) => (Table::clone(table), &[][..]),
        };
        let fights = earlier.iter().chain((!matches!(self.start, Start::Underway(_))).then_some(&self.encounter));
        let mut later = fights.map(|fight| {
            let map = fight.map.as_deref().cloned().map(Arc::new);
            Arc::new(Encounter { cast: own(&fight.cast), map, ..Encounter::clone(fight) })
        });
        let first = later.next().map(|encounter| Action::NextFight { encounter, rest: true });
        let threat = Action::Correct(Counter::Threat, self.threat());
        for action in first.into_iter().chain([Action::SetSwitches(self.switches), threat]) {
            table.apply(&action, &mut Vec::new());
        }
        Opening { table, later: later.collect() }
    }

    fn dice(&self, run: u64) -> Dice {
        dice_for(self.seed, run)
    }

    /// Plays these runs on the current rayon pool. The tallies of separate ranges [add up](Tally::merged).
    pub fn run(&self, runs: Range<u64>) -> Tally {
        let batches = 0..runs.end.saturating_sub(runs.start).div_ceil(BATCH);
        let play = |(opening, fight): &mut (Opening, Fight<_>), batch: u64| {
            let first = runs.start + batch * BATCH;
            let mut tally = Tally::default();
            for run in first..first.saturating_add(BATCH).min(runs.end) {
                let end = fight.play(opening, self.dice(run));
                tally.record(fight, end);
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
        (opening.table, fight.witness)
    }

    /// One run as a game, for reading its log.
    pub fn sample(&self, run: u64) -> Game {
        let first = if let Start::After(earlier) = &self.start { earlier.first() } else { None };
        let mut game =
            Game::new(self.encounter.name.clone(), &self.party, first.unwrap_or(&self.encounter), self.dice(run));
        let (opening, actions) = self.actions(run);
        game.table = opening;
        game.apply(Move::Note(format!("The forecast starts with {} Threat.", self.threat())));
        for action in actions {
            game.apply(action.into());
        }
        game.card = None;
        game
    }
}
