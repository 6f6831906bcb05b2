//! One game over many nights and adventures.

mod advance;
mod chronicle;
mod ledger;
mod nights;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use advance::{Advance, Currency, Price, Ware};
pub use chronicle::{Chapter, Fallen, Fight, Night, Progress, Tally};
pub use ledger::{Award, LedgerEntry};
pub use nights::{Phase, Restoring};

use super::Game;
use crate::rules::{Character, is_default};
use crate::table::CombatantId;

/// What a game remembers from night to night. Snapshots share it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Campaign {
    #[serde(skip_serializing_if = "is_default")]
    pub phase: Phase,
    /// Those that have ended, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub nights: Vec<Night>,
    /// Since the last of those.
    #[serde(skip_serializing_if = "is_default")]
    tonight: Tally,
    /// The adventures before the present one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chapters: Vec<Chapter>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ledger: Vec<LedgerEntry>,
    /// What the narrator last asked.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    prices: BTreeMap<Ware, Price>,
    /// The sheets of heroes with a ledger who have left the table, for when they come back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    away: Vec<Arc<Character>>,
    /// Tonight began in mid-fight, and Luck was left as it stood.
    #[serde(skip_serializing_if = "is_default")]
    luck_is_owed: bool,
}

/// Each is one undo step.
#[derive(Clone, Debug, PartialEq)]
pub enum CampaignMove {
    /// Gives each of these heroes the award. The table stays exactly as it is.
    EndNight(Vec<CombatantId>, Award),
    Award(CombatantId, Award),
    /// The price is for each grade, where there are grades.
    Buy(CombatantId, Advance, Price),
    /// The library has a new sheet for this hero, which is theirs from now on.
    Adopt(CombatantId, Arc<Character>),
    WritePreviously(String),
    /// Also puts the Previously on the players' screen.
    BeginNight(Restoring),
    /// Takes it down again.
    PlayOn,
    /// Restores the Luck and Threat that waited for a fight to end.
    RestoreLuck,
    ForgoLuck,
}

impl Game {
    fn campaign_mut(&mut self) -> &mut Campaign {
        Arc::make_mut(&mut self.campaign)
    }

    pub(super) fn keep_campaign(&mut self, step: CampaignMove) -> Option<String> {
        match step {
            CampaignMove::EndNight(heroes, award) => self.end_night(&heroes, &award),
            CampaignMove::Award(hero, award) => self.reward(&[hero], &award).then(|| "award".into()),
            CampaignMove::Buy(hero, advance, price) => self.buy(hero, advance, price),
            CampaignMove::Adopt(hero, sheet) => self.adopt(hero, sheet),
            CampaignMove::WritePreviously(text) => self.write_previously(text),
            CampaignMove::BeginNight(restoring) => self.begin_night(restoring),
            CampaignMove::PlayOn => self.put_away_previously().then(|| "playing on".into()),
            CampaignMove::RestoreLuck => self.settle_luck(Restoring { luck: true, stress: false }),
            CampaignMove::ForgoLuck => self.settle_luck(Restoring { luck: false, stress: false }),
        }
    }
}
