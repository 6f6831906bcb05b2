//! A prepared fight.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::map::{Map, Zone, ZoneId};
use super::{Assumptions, Combatant, Consequence, EncounterId, Goal, Side, Table, Trigger};
use crate::rules::health::LARGEST_PACK;
use crate::rules::{Character, CharacterId, Rank, Target, is_default};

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

    /// Makes it `wanted` against this party, and moves the count for every other party in step.
    pub fn set_against(&mut self, party: usize, wanted: u8) {
        let present = self.against(party);
        let shifted = |count: u8| u8::try_from((u16::from(count) + u16::from(wanted)).saturating_sub(present.into()));
        *self = match *self {
            Self::Exactly(_) => Self::Exactly(wanted),
            Self::OneMorePer { heroes, base } if wanted >= present - base => {
                Self::OneMorePer { heroes, base: wanted - (present - base) }
            }
            _ => {
                let moved = |count: u8| shifted(count).unwrap_or(u8::MAX).max(count.min(wanted).min(1));
                Self::ByParty(self.by_party(party).into_iter().map(moved).collect())
            }
        };
    }

    /// The counts for one hero, two heroes and so on: at least as far as six, and as this party.
    pub fn by_party(&self, party: usize) -> Vec<u8> {
        let listed = if let Self::ByParty(counts) = self { counts.len() } else { 0 };
        (1..=party.max(listed).max(6)).map(|party| self.against(party)).collect()
    }
}

/// Foes or allies of one kind that start together.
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

impl FoeGroup {
    /// How many tokens it makes against a party of this size.
    pub fn tokens(&self, rank: Rank, party: usize) -> usize {
        token_sizes(rank, self.count.against(party), self.packs).count()
    }
}

/// The size of each token that `count` foes make: packs for minions, and ones for the rest.
pub(super) fn token_sizes(rank: Rank, count: u8, packs: u8) -> impl Iterator<Item = u8> {
    let tokens = if rank == Rank::Minion { packs.max(count.div_ceil(LARGEST_PACK)).min(count) } else { count };
    (0..tokens).map(move |token| count / tokens + u8::from(token < count % tokens))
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
    #[serde(default = "crate::format::newest", with = "crate::format")]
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub goals: Vec<Goal>,
    /// They are on the heroes' side for this fight alone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub allies: Vec<FoeGroup>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outsider: Option<Outsider>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub forecast: Assumptions,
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
            format: crate::format::FORMAT,
            id: EncounterId::default(),
            name: name.into(),
            summary: String::new(),
            notes: String::new(),
            first: Side::Heroes,
            hero_zones: Vec::new(),
            disarmed: false,
            foes: Vec::new(),
            triggers: Vec::new(),
            goals: Vec::new(),
            allies: Vec::new(),
            outsider: None,
            forecast: Assumptions::default(),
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

    /// Copies in the sheets that its groups lack.
    pub fn embed(&mut self, find: impl Fn(&CharacterId) -> Option<Arc<Character>>) {
        for id in self.groups().chain(&self.allies).map(|group| group.who.clone()).collect::<Vec<_>>() {
            if self.sheet(&id).is_none() {
                self.cast.extend(find(&id));
            }
        }
    }

    pub(super) fn groups_mut(&mut self) -> impl Iterator<Item = &mut FoeGroup> {
        let consequences = self.triggers.iter_mut().flat_map(|trigger| &mut trigger.then);
        self.foes.iter_mut().chain(consequences.filter_map(|consequence| match consequence {
            Consequence::Wave(group) => Some(group),
            _ => None,
        }))
    }

    pub fn zones(&self) -> &[Zone] {
        self.map.as_ref().map_or(&[], |map| &map.zones)
    }

    /// Gives those who have no starting zone one: the map's first for the heroes, and for foes one where the fight is.
    /// That is with the other foes, or else across from the heroes, and never where no hero could walk.
    pub fn face_off(&mut self) {
        let (Some(map), [first, .., _]) = (&self.map, self.zones()) else { return };
        let heroes = if self.hero_zones.is_empty() { vec![first.id] } else { self.hero_zones.clone() };
        let with_foes = self.groups().flat_map(|group| group.zones.iter().copied());
        let across = map.zones.iter().rev().map(|zone| zone.id).filter(|zone| !heroes.contains(zone));
        let in_reach = |&zone: &ZoneId| heroes.iter().any(|&from| map.route(from, zone).is_open());
        let start = Vec::from_iter(with_foes.chain(across).chain(heroes.iter().copied()).find(in_reach));
        self.hero_zones = heroes;
        self.groups_mut().filter(|group| group.zones.is_empty()).for_each(|group| group.zones.clone_from(&start));
    }

    /// Whether an obstacle lies between this zone and wherever the heroes start.
    pub fn is_behind_obstacle(&self, zone: ZoneId) -> bool {
        let is_barred = |map: &Arc<Map>| self.hero_zones.iter().all(|&from| map.route(from, zone).obstacle);
        !self.hero_zones.is_empty() && self.map.as_ref().is_some_and(is_barred)
    }

    /// The tokens of each of [`Self::groups`] and then of each group of allies, named and placed as in play.
    pub fn line_up(&self, party: &[Arc<Character>]) -> Vec<Vec<Combatant>> {
        let mut table = Table::with_party(party);
        (table.scene.map, table.scene.cast) = (self.map.clone(), self.cast.clone());
        table.place_heroes(&self.hero_zones);
        let allies = self.allies.iter().map(|group| (group, Side::Heroes));
        let arrivals = self.groups().map(|group| (group, Side::Foes)).chain(allies).map(|(group, side)| {
            let before = table.combatants.len();
            table.bring(group, side, &mut Vec::new());
            table.combatants[before..].to_vec()
        });
        arrivals.collect()
    }

    /// Who starts where, as lines to write on the map.
    pub fn starters(&self, party: &[Arc<Character>]) -> Vec<(ZoneId, String)> {
        let first = self.zones().first().map(|zone| &zone.id).filter(|_| self.hero_zones.is_empty());
        let heroes = self.hero_zones.iter().take(party.len()).chain(first);
        let mut lines: Vec<_> = heroes.map(|&zone| (zone, "Heroes".to_owned())).collect();
        let groups = self.line_up(party);
        for tokens in groups.iter().take(self.foes.len()).chain(groups.iter().skip(self.groups().count())) {
            for zone in self.zones() {
                let here = tokens.iter().filter(|who| who.zone() == Some(zone.id));
                let count: usize = here.map(|who| usize::from(who.minions().unwrap_or(1))).sum();
                lines.extend(tokens.first().filter(|_| count > 0).map(|who| {
                    let lead = if who.side == Side::Heroes { "Ally: " } else { "" };
                    (zone.id, format!("{lead}{} ×{count}", who.sheet.name))
                }));
            }
        }
        lines
    }

    /// The opening foes against a party of this size.
    pub fn muster(&self, party: usize) -> impl Iterator<Item = (&Arc<Character>, u8)> {
        let groups =
            self.foes.iter().filter_map(move |group| Some((self.sheet(&group.who)?, group.count.against(party))));
        groups.filter(|(_, count)| *count > 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_that_is_set_for_one_party_keeps_its_scaling() {
        let set = |mut count: Count, wanted| {
            count.set_against(4, wanted);
            count.by_party(4)
        };
        assert_eq!(set(Count::Exactly(2), 7), [7; 6]);
        assert_eq!(set(Count::OneMorePer { heroes: 2, base: 1 }, 5), [3, 4, 4, 5, 5, 6]);
        assert_eq!(set(Count::OneMorePer { heroes: 1, base: 1 }, 2), [1, 1, 1, 2, 3, 4]);
        assert_eq!(set(Count::ByParty(vec![2, 4, 6]), 5), [1, 3, 5, 5, 5, 5]);
        assert_eq!(set(Count::ByParty(vec![1, 1, 1, 1, 255]), 9), [9, 9, 9, 9, 255, 255]);
        assert_eq!(set(Count::ByParty(vec![]), 3), [3; 6]);
    }
}
