//! What is remembered for one hero.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Chain, City, Entourage, Link, Mentalist, Search, Situation, Step, Table, Transport};
use crate::other_games::name_or;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct HeroId(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CityGame {
    /// From captives who talked before it began. It ends with the city game.
    pub bonus: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hero {
    pub id: HeroId,
    pub name: String,
    pub city: City,
    pub city_game: Option<CityGame>,
    pub next_city_bonus: u8,
    /// Captives who have joined the retinue.
    pub friends: Vec<String>,
    pub defeated: BTreeSet<Mentalist>,
    /// Counting the hero.
    pub party: u8,
    pub transport: Option<Transport>,
    pub unarmed: bool,
    pub imprisoned: bool,
    /// That of this hero's Villain.
    pub entourage: Entourage,
    /// The last of each situation, the latest at the end.
    pub chains: Vec<Chain>,
}

impl Default for Hero {
    fn default() -> Self {
        Self {
            id: HeroId::default(),
            name: String::new(),
            city: City::default(),
            city_game: None,
            next_city_bonus: 0,
            friends: Vec::new(),
            defeated: BTreeSet::new(),
            party: 1,
            transport: None,
            unarmed: false,
            imprisoned: false,
            entourage: Entourage::default(),
            chains: Vec::new(),
        }
    }
}

impl Hero {
    pub fn name(&self) -> &str {
        name_or(&self.name, "Unnamed hero")
    }

    /// A prisoner is parted from his retinue until he escapes.
    pub fn friends_bonus(&self) -> u8 {
        if self.imprisoned { 0 } else { self.friends.len().try_into().unwrap_or(u8::MAX) }
    }

    /// For the city game in hand, or else the next.
    pub fn secrets_bonus(&self) -> u8 {
        self.city_game.map_or(self.next_city_bonus, |game| game.bonus)
    }

    /// What his next discovery roll will add.
    pub fn discovery_bonus(&self) -> u8 {
        self.friends_bonus().saturating_add(self.secrets_bonus())
    }

    pub fn befriend(&mut self, name: &str) {
        self.friends.push(name.into());
        self.party = self.party.saturating_add(1);
    }

    pub fn lose_friend(&mut self, position: usize) {
        if position < self.friends.len() {
            self.friends.remove(position);
            self.party = self.party.saturating_sub(1).max(1);
        }
    }

    pub fn chain(&self, at: Situation) -> Option<&Chain> {
        self.chains.iter().find(|chain| chain.situation() == Some(at))
    }

    pub fn step(&self, at: Situation) -> Option<Step> {
        self.chain(at)?.step()
    }

    /// A situation's chain, unless what has happened since has overtaken it.
    pub fn standing_result(&self, at: Situation) -> Option<&Chain> {
        self.chain(at).filter(|chain| match chain.links.last() {
            Some(Link::Weapons(search)) => matches!(search, Search::Won | Search::Taken) != self.unarmed,
            link => !matches!(link, Some(Link::Acquired(_))),
        })
    }

    /// A deserted city has no City Encounter.
    pub fn is_ruled_out(&self, at: Situation) -> bool {
        (at, self.step(at), self.city) == (Situation::Encounter, None, City::Deserted)
    }

    /// The table that is about to be rolled, or the one that has just been, with the total read on it.
    pub fn table(&self, at: Situation) -> Option<(Table, Option<i16>)> {
        let last = self.chain(at).and_then(|chain| chain.links.iter().rev().find_map(Link::read_on));
        // A Hand of Fate rolled in another kind of city is no guide to the next.
        let fate = self.city.fate_table();
        let last = last.filter(|&(table, _)| table == fate || !matches!(table, Table::CityFate | Table::DesertedFate));
        let first = match at {
            Situation::Encounter => Some(Table::Encounter),
            Situation::Fate => Some(fate),
            Situation::Blow => Some(Table::Blow),
            Situation::Arena => Some(Table::Arena),
            Situation::Captive => Some(Table::Captive),
            _ => None,
        };
        let table = self.step(at).and_then(Step::table).or(last.map(|(table, _)| table)).or(first)?;
        Some((table, last.filter(|(rolled, _)| *rolled == table).map(|(_, total)| total)))
    }

    pub(super) fn take_chain(&mut self, at: Situation) -> Chain {
        let position = self.chains.iter().position(|chain| chain.situation() == Some(at));
        position.map_or(Chain { links: Vec::new() }, |position| self.chains.remove(position))
    }
}
