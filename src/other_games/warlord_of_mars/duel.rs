//! The faces that matter in a duel.

use serde::{Deserialize, Serialize};

use crate::other_games::named;

named! {
    /// What a 200-series Minor Character does as a round ends.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Parley {
        Salutes = "He salutes, and the duel ends",
        FightsOn = "The duel goes on",
        ToTheDeath = "He calls for a fight to the death",
    }
}

impl Parley {
    pub fn of(roll: i16) -> Self {
        match roll {
            ..=2 => Self::Salutes,
            3..=8 => Self::FightsOn,
            9.. => Self::ToTheDeath,
        }
    }
}

named! {
    /// An unmodified roll to hit.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Blow {
        Miss = "A certain miss",
        PushBack = "A push-back, hit or miss",
        Ordinary = "Hit or miss as usual",
    }
}

impl Blow {
    pub fn of(roll: i16) -> Self {
        match roll {
            ..=1 => Self::Miss,
            9 => Self::PushBack,
            _ => Self::Ordinary,
        }
    }
}

named! {
    /// What lies at the defender's back.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Behind {
        Room = "Clear squares",
        Obstacle = "A wall or counter",
        GroundedEdge = "A grounded flier's edge",
        AirborneEdge = "An airborne flier's edge",
        /// The same, when the defender is a Hero.
        AirborneEdgeForHero = "An airborne edge, behind a Hero",
    }
}

/// Whether a roll for the duel in Luud's arena is read as a Mind Battle.
pub(super) fn is_mind_battle(roll: i16) -> bool {
    matches!(roll, 7 | 10..)
}
