//! The ledger of a standard open campaign of Nuclear Renaissance, by Ramshackle Games.

mod after_game;
mod calendar;
mod faults;
mod gang;
mod income;
mod ledger;
mod lineup;
mod pages;
mod recovery;
mod reference;
mod spending;
mod standings;
mod wipeout;

use serde::{Deserialize, Serialize};

pub use self::after_game::{AfterGame, Claim, Reroll, Thrower};
pub use self::calendar::End;
pub use self::faults::{MOST_COUNTED, MOST_POINTS, SIDES};
pub use self::gang::{Founding, Gang, GangId, Model, ModelId, ModelKind, Purchase, STARTING_POINTS};
pub use self::income::{D10, Deed, Income, Loot, Outcome, Threshold};
pub use self::ledger::{Game, Loss, Score};
pub use self::lineup::{Lineup, SCENARIOS};
pub use self::recovery::{Casualty, Fate, Health, RecoveryRow, RecoveryTable};
pub use self::reference::{CAMPAIGN_RULES, Hit, TABLE_RULES, Target};
pub use self::standings::{CampaignPoints, Standing};
use super::{Refusal, Rules, State, counted, name_or};
use crate::fault::At;
use crate::page::{Paper, Printout};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Campaign {
    pub week: u16,
    /// Counted from the start of the campaign, not of the week.
    pub night: u16,
    pub end: End,
    pub gangs: Vec<Gang>,
    pub lineup: Lineup,
    /// Of the die that settles who picks the scenario. The source names none.
    pub roll_off_sides: u8,
    pub after_game: Option<AfterGame>,
    /// Oldest first.
    pub games: Vec<Game>,
    pub character_recovery: RecoveryTable,
    pub vehicle_recovery: RecoveryTable,
}

impl Default for Campaign {
    fn default() -> Self {
        Self {
            week: 1,
            night: 1,
            end: End::Open,
            gangs: Vec::new(),
            lineup: Lineup::default(),
            roll_off_sides: D10,
            after_game: None,
            games: Vec::new(),
            character_recovery: RecoveryTable::default(),
            vehicle_recovery: RecoveryTable::default(),
        }
    }
}

impl Campaign {
    pub fn gang(&self, id: GangId) -> Option<&Gang> {
        self.gangs.iter().find(|gang| gang.id == id)
    }

    pub fn gang_mut(&mut self, id: GangId) -> Result<&mut Gang, Refusal> {
        self.gangs.iter_mut().find(|gang| gang.id == id).ok_or_else(|| NO_SUCH_GANG.into())
    }

    pub fn name_of(&self, id: GangId) -> &str {
        self.gang(id).map_or("A gang", Gang::title)
    }

    /// The gangs that have joined, and so may play.
    pub fn founded(&self) -> impl Iterator<Item = &Gang> {
        self.gangs.iter().filter(|gang| gang.founded)
    }

    /// "A, B and C"
    pub fn names_of(&self, ids: &[GangId]) -> String {
        let names: Vec<_> = ids.iter().map(|&id| self.name_of(id)).collect();
        match names.split_last() {
            Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
            _ => names.concat(),
        }
    }
}

const NO_SUCH_GANG: &str = "that gang is not in the campaign";

impl Rules for Campaign {
    fn heading(&self) -> String {
        format!("Week {} · Night {}", self.week, self.night)
    }

    fn summary(&self) -> String {
        let counts = format!("{}, {}", counted(self.gangs.len(), "gang"), counted(self.games.len(), "game"));
        format!("{} · {counts}", self.verdict().unwrap_or_else(|| self.heading()))
    }

    fn check(game: &At<Self>) {
        faults::check(game);
    }

    fn pages(&self, name: &str, paper: Paper) -> Printout {
        pages::everything(self, name, paper)
    }

    fn of(state: &State) -> Option<&Self> {
        if let State::NuclearRenaissance(game) = state { Some(game) } else { None }
    }
}

fn joined(numbers: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(between)
}
