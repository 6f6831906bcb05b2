//! Tario and Luud, and when a Villain may call on them.

use serde::{Deserialize, Serialize};

use super::{Board, HeroId, Link, Situation, Step};
use crate::other_games::{MoveContext, Refusal, named};

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
    pub enum Mentalist {
        Tario = "Tario",
        Luud = "Luud",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Whereabouts {
    #[default]
    Home,
    /// With the Villain who opposes this hero.
    Entourage(HeroId),
    Retinue,
    Away,
    Dead,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Standing {
    pub whereabouts: Whereabouts,
    /// The Strategic turn in which he last acted from an entourage.
    pub used_in_turn: Option<u16>,
}

/// It matters to a mentalist who travels with him.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum VillainIs {
    #[default]
    Elsewhere,
    InHerosCity,
}

impl Board {
    pub fn standing(&self, mentalist: Mentalist) -> Standing {
        match mentalist {
            Mentalist::Tario => self.tario,
            Mentalist::Luud => self.luud,
        }
    }

    pub fn standing_mut(&mut self, mentalist: Mentalist) -> &mut Standing {
        match mentalist {
            Mentalist::Tario => &mut self.tario,
            Mentalist::Luud => &mut self.luud,
        }
    }

    pub fn whereabouts_words(&self, whereabouts: Whereabouts) -> String {
        match whereabouts {
            Whereabouts::Home => "In his home city".into(),
            Whereabouts::Entourage(id) => {
                format!("With {}'s Villain", self.hero(id).map_or("a hero", |hero| hero.name()))
            }
            Whereabouts::Retinue => "In a Hero's retinue".into(),
            Whereabouts::Away => "Away from home".into(),
            Whereabouts::Dead => "Dead".into(),
        }
    }

    /// Whether he may be used against a hero.
    pub fn may_call(&self, mentalist: Mentalist, id: HeroId, villain: VillainIs) -> Result<(), Refusal> {
        let hero = self.hero(id).ok_or("that hero is not in the game")?;
        let (name, standing) = (mentalist.name(), self.standing(mentalist));
        if hero.defeated.contains(&mentalist) {
            return Err(format!("{} has defeated {name}, and is safe from him", hero.name()).into());
        }
        if let Some(Step::Contest(called)) = hero.step(Situation::Mentalists) {
            return Err(format!("only one at a time, and {} has been called", called.name()).into());
        }
        let why = match standing.whereabouts {
            Whereabouts::Home => return Ok(()),
            Whereabouts::Dead => "is dead",
            Whereabouts::Retinue => "is in a Hero's retinue",
            Whereabouts::Away => "is not in his home city",
            Whereabouts::Entourage(of) if of != id => "is travelling with another Villain",
            Whereabouts::Entourage(_) if standing.used_in_turn == Some(self.turn) => {
                "has been used this Strategic turn"
            }
            Whereabouts::Entourage(_) if villain == VillainIs::Elsewhere => {
                "needs the Villain to be in the Hero's city"
            }
            Whereabouts::Entourage(_) => return Ok(()),
        };
        Err(format!("{name} {why}").into())
    }

    pub fn call(
        &mut self,
        mentalist: Mentalist,
        id: HeroId,
        villain: VillainIs,
        cx: &mut MoveContext,
    ) -> Result<(), Refusal> {
        self.may_call(mentalist, id, villain)?;
        if self.standing(mentalist).whereabouts != Whereabouts::Home {
            self.standing_mut(mentalist).used_in_turn = Some(self.turn);
        }
        self.record(id, Link::Called(mentalist), cx)
    }
}
