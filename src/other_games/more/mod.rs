//! MORE, a dungeon game in which each pool of dice is split between two aims.

mod area;
mod clock;
mod contest;
mod faults;
mod figure;
mod matchup;
mod odds;
mod outcome;
mod pages;
mod reference;
mod resolve;
mod roster;

use serde::{Deserialize, Serialize};

pub use self::area::{Area, AreaId};
pub use self::clock::{Clock, Event, Room, Search, Turn};
pub use self::contest::{Contest, ContestKind, Part, Peril, Range, Seat};
pub use self::figure::{Acted, Attribute, Figure, FigureId, Pools, Progress, Ratings, Side, Stance, Traits};
pub use self::matchup::{Hand, Matchup};
pub use self::odds::{Chance, successes};
pub use self::outcome::{Outcome, Throw, Verdict};
pub use self::reference::REFERENCE;
pub use self::resolve::Typed;
pub use super::counted;
use super::{Rules, State};
use crate::fault::At;
use crate::page::{Paper, Printout};

/// The sides of every die in a pool.
pub const DIE: u8 = 6;
/// The top of the scale for attributes and ratings.
pub const BEST: u8 = 10;
/// The most that a house value may be.
pub const MOST: u8 = 99;

/// A party, its monsters and the ruin that they share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Delve {
    pub figures: Vec<Figure>,
    /// A house rule: the successes by which an attack wins are added to its damage.
    pub margin_adds: bool,
    /// The one that is set up to be rolled next.
    pub contest: Contest,
    /// Of the last contest rolled.
    pub outcome: Option<Outcome>,
    pub areas: Vec<Area>,
    pub clock: Clock,
}

impl Default for Delve {
    fn default() -> Self {
        Self {
            figures: Vec::new(),
            margin_adds: true,
            contest: Contest::default(),
            outcome: None,
            areas: Vec::new(),
            clock: Clock::default(),
        }
    }
}

impl Rules for Delve {
    fn heading(&self) -> String {
        let place = self.here().map_or("The ruin", Area::called);
        match self.clock.round {
            0 => place.into(),
            round => format!("{place} · Round {round}"),
        }
    }

    fn summary(&self) -> String {
        let [party, monsters] = [Side::Party, Side::Monsters].map(|side| self.side(side).count());
        format!("{}, {}, {} gone", counted(party, "character"), counted(monsters, "monster"), self.clock.time_gone())
    }

    fn check(game: &At<Self>) {
        faults::check(game);
    }

    fn pages(&self, name: &str, paper: Paper) -> Printout {
        pages::party(self, name, paper)
    }

    fn of(state: &State) -> Option<&Self> {
        if let State::More(game) = state { Some(game) } else { None }
    }
}

/// The lowest number from 1 that is not taken.
fn first_free(is_taken: impl Fn(u32) -> bool) -> u32 {
    (1..u32::MAX).find(|&number| !is_taken(number)).unwrap_or_default()
}
