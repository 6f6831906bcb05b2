//! A prepared fight.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::map::{Map, Terrain, ZoneId};
use super::{CueKey, EncounterId, Side};
use crate::rules::health::LARGEST_PACK;
use crate::rules::{Character, CharacterId, FORMAT, Rank, Target, first_format, is_default};

/// How many foes face a party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Count {
    Exactly(u8),
    /// For one hero, two heroes and so on. The last serves any larger party.
    ByParty(Vec<u8>),
    /// `base`, and one more for every so many `heroes`, rounded down.
    OneMorePer {
        heroes: u8,
        base: u8,
    },
}

impl Default for Count {
    fn default() -> Self {
        Self::Exactly(1)
    }
}

impl Count {
    pub fn against(&self, party: usize) -> u8 {
        match self {
            Self::Exactly(count) => *count,
            Self::ByParty(counts) => counts.get(party.saturating_sub(1)).or(counts.last()).copied().unwrap_or(0),
            Self::OneMorePer { heroes, base } => {
                let more = party.checked_div(usize::from(*heroes)).unwrap_or(0);
                base.saturating_add(u8::try_from(more).unwrap_or(u8::MAX))
            }
        }
    }
}

/// Foes of one kind that start together.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoeGroup {
    /// A sheet in the encounter's cast.
    pub who: CharacterId,
    #[serde(default)]
    pub count: Count,
    /// Minions come in at least this many packs, as equal as may be.
    #[serde(default, skip_serializing_if = "is_default")]
    pub packs: u8,
    /// The packs or single foes take these in turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub zones: Vec<ZoneId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
}

/// The size of each token that `count` foes make: packs for minions, and ones for the rest.
pub(super) fn token_sizes(rank: Rank, count: u8, packs: u8) -> impl Iterator<Item = u8> {
    let tokens = if rank == Rank::Minion { packs.max(count.div_ceil(LARGEST_PACK)).min(count) } else { count };
    (0..tokens).map(move |token| count / tokens + u8::from(token < count % tokens))
}

/// When a trigger falls due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    /// As this round begins.
    Round(u16),
    /// In this round, once the heroes have had their turns.
    AfterHeroes(u16),
    /// When the last foe is down.
    FoesDown,
}

/// What a trigger does to the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Consequence {
    Terrain {
        zones: Vec<ZoneId>,
        terrain: Terrain,
    },
    /// More foes, at no price.
    Wave(FoeGroup),
    /// The heroes get their stowed weapons back.
    Rearm,
}

/// Something that happens at a set moment, once the narrator says so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    /// For an adventure to know it by.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: CueKey,
    pub when: Moment,
    pub title: String,
    /// What the table is told.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<Consequence>,
}

/// Someone with no token, whose d20 a hero can buy for an attack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outsider {
    pub name: String,
    pub target: Target,
    /// In Momentum.
    pub price: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    #[serde(default = "first_format")]
    pub format: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: EncounterId,
    pub name: String,
    /// A line for lists.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub summary: String,
    /// For the narrator alone.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub notes: String,
    /// The side that acts first in round 1.
    #[serde(default)]
    pub first: Side,
    /// The heroes take these in turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hero_zones: Vec<ZoneId>,
    /// The heroes' weapons start stowed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub disarmed: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub foes: Vec<FoeGroup>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub triggers: Vec<Trigger>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outsider: Option<Outsider>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub map: Option<Arc<Map>>,
    /// Copies of the foes' sheets, so that nothing done to the library can break the encounter.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cast: Vec<Arc<Character>>,
}

impl Encounter {
    /// No map and no foes.
    pub fn empty(name: impl Into<String>) -> Self {
        Self {
            format: FORMAT,
            id: EncounterId::default(),
            name: name.into(),
            summary: String::new(),
            notes: String::new(),
            first: Side::Heroes,
            hero_zones: Vec::new(),
            disarmed: false,
            foes: Vec::new(),
            triggers: Vec::new(),
            outsider: None,
            map: None,
            cast: Vec::new(),
        }
    }

    pub fn sheet(&self, id: &CharacterId) -> Option<&Arc<Character>> {
        self.cast.iter().find(|sheet| sheet.id == *id)
    }

    /// The opening foes, then every wave.
    pub fn groups(&self) -> impl Iterator<Item = &FoeGroup> {
        self.foes.iter().chain(self.triggers.iter().flat_map(Trigger::waves))
    }

    /// Copies in the sheets that the file names but does not hold. Do this before [`Self::faults`].
    pub fn embed(&mut self, find: impl Fn(&CharacterId) -> Option<Arc<Character>>) {
        for id in self.groups().map(|group| group.who.clone()).collect::<Vec<_>>() {
            if self.sheet(&id).is_none() {
                self.cast.extend(find(&id));
            }
        }
    }

    /// The opening foes against a party of this size.
    pub fn muster(&self, party: usize) -> impl Iterator<Item = (&Arc<Character>, u8)> {
        let groups =
            self.foes.iter().filter_map(move |group| Some((self.sheet(&group.who)?, group.count.against(party))));
        groups.filter(|(_, count)| *count > 0)
    }
}

impl Trigger {
    pub fn waves(&self) -> impl Iterator<Item = &FoeGroup> {
        self.then.iter().filter_map(|consequence| match consequence {
            Consequence::Wave(group) => Some(group),
            _ => None,
        })
    }
}
