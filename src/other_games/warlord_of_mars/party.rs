//! What a party acquires: weapons, thoats and fliers.

use serde::{Deserialize, Serialize};

use super::{Board, City, Hero, HeroId, Link};
use crate::other_games::{MoveContext, Refusal, named};

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Mount {
        Thoats = "Thoats",
        Fliers = "Fliers",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Transport {
    pub mount: Mount,
    pub capacity: u8,
}

impl Transport {
    /// Less than nothing if the party has outgrown it.
    pub fn spare(self, party: u8) -> i16 {
        i16::from(self.capacity) - i16::from(party)
    }

    pub fn is_outgrown(self, party: u8) -> bool {
        party > self.capacity
    }

    pub fn words(self) -> String {
        format!("{} for {}", self.mount.name(), self.capacity)
    }

    pub fn room_words(self, party: u8) -> String {
        match self.spare(party) {
            0 => "Every place is taken".into(),
            spare @ 1.. => format!("Room for {spare} more"),
            short => format!("No room for {} of the party", -short),
        }
    }
}

/// How a try for weapons ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Search {
    Won,
    Lost,
    /// Lost during a city game.
    Caught,
    /// From defeated Warriors of Mars.
    Taken,
}

/// The part of a city that the hero is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Area {
    #[default]
    Peopled,
    Deserted,
}

/// For weapons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duel {
    Won,
    Lost,
}

impl Hero {
    /// `area` matters only in a city game.
    pub fn may_seek_weapons(&self, area: Area) -> Result<(), Refusal> {
        self.needs_weapons()?;
        if self.imprisoned {
            Err("a prisoner cannot look for weapons".into())
        } else if self.city == City::Deserted {
            Err("a deserted city has no weapons to win".into())
        } else if self.city_game.is_some() && area == Area::Deserted {
            Err("a Deserted Area has no weapons to win".into())
        } else {
            Ok(())
        }
    }

    pub fn may_seek_transport(&self) -> Result<(), Refusal> {
        if self.city == City::Horz {
            Err("Horz has neither thoats nor fliers".into())
        } else if self.city_game.is_some() {
            Err("only weapons can be sought during a city game: end it first".into())
        } else {
            Ok(())
        }
    }

    fn needs_weapons(&self) -> Result<(), Refusal> {
        if self.unarmed { Ok(()) } else { Err(format!("{} has weapons already", self.name()).into()) }
    }
}

impl Board {
    /// Records the duel for weapons.
    pub fn seek_weapons(&mut self, id: HeroId, area: Area, duel: Duel, cx: &mut MoveContext) -> Result<(), Refusal> {
        let hero = self.hero_mut(id)?;
        hero.may_seek_weapons(area)?;
        let search = match (duel, hero.city_game) {
            (Duel::Won, _) => Search::Won,
            (Duel::Lost, None) => Search::Lost,
            (Duel::Lost, Some(_)) => Search::Caught,
        };
        (hero.unarmed, hero.imprisoned) = (duel == Duel::Lost, search == Search::Caught);
        self.record(id, Link::Weapons(search), cx)
    }

    /// An unarmed party that defeats Warriors of Mars, anywhere, takes their weapons.
    pub fn take_weapons(&mut self, id: HeroId, cx: &mut MoveContext) -> Result<(), Refusal> {
        let hero = self.hero_mut(id)?;
        hero.needs_weapons()?;
        hero.unarmed = false;
        self.record(id, Link::Weapons(Search::Taken), cx)
    }

    pub fn acquire(&mut self, id: HeroId, mount: Mount, cx: &mut MoveContext) -> Result<(), Refusal> {
        let hero = self.hero_mut(id)?;
        hero.may_seek_transport()?;
        let transport = Transport { mount, capacity: hero.party };
        hero.transport = Some(transport);
        self.record(id, Link::Acquired(transport), cx)
    }
}
