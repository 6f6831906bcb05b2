//! What a party acquires: weapons, thoats and fliers.

use serde::{Deserialize, Serialize};

use super::{Board, City, Hero, HeroId, Link};
use crate::other_games::{MoveContext, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mount {
    Thoats,
    Fliers,
}

impl Mount {
    pub const ALL: [Self; 2] = [Self::Thoats, Self::Fliers];

    pub fn words(self) -> &'static str {
        match self {
            Self::Thoats => "Thoats",
            Self::Fliers => "Fliers",
        }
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

    pub fn words(self) -> String {
        format!("{} for {}", self.mount.words(), self.capacity)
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

impl Hero {
    /// `deserted_area` matters only in a city game.
    pub fn may_seek_weapons(&self, deserted_area: bool) -> Result<(), Refusal> {
        self.needs_weapons()?;
        if self.imprisoned {
            Err("a prisoner cannot look for weapons".into())
        } else if self.city == City::Deserted {
            Err("a deserted city has no weapons to win".into())
        } else if self.city_game.is_some() && deserted_area {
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
    pub fn seek_weapons(
        &mut self,
        id: HeroId,
        deserted_area: bool,
        won: bool,
        cx: &mut MoveContext,
    ) -> Result<(), Refusal> {
        let hero = self.hero_mut(id)?;
        hero.may_seek_weapons(deserted_area)?;
        let search = match (won, hero.city_game) {
            (true, _) => Search::Won,
            (false, None) => Search::Lost,
            (false, Some(_)) => Search::Caught,
        };
        (hero.unarmed, hero.imprisoned) = (!won, search == Search::Caught);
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
