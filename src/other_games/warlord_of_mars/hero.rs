//! What is remembered for one hero.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Chain, City, Entourage, Mentalist, Situation, Step, Transport};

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
        if self.name.trim().is_empty() { "Unnamed hero" } else { self.name.trim() }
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

    pub(super) fn take_chain(&mut self, at: Situation) -> Chain {
        let position = self.chains.iter().position(|chain| chain.situation() == Some(at));
        position.map_or(Chain { links: Vec::new() }, |position| self.chains.remove(position))
    }
}
