//! The faces that matter in a duel.

use serde::{Deserialize, Serialize};

/// What a 200-series Minor Character does as a round ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parley {
    Salutes,
    FightsOn,
    ToTheDeath,
}

impl Parley {
    pub fn of(roll: i16) -> Self {
        match roll {
            ..=2 => Self::Salutes,
            3..=8 => Self::FightsOn,
            9.. => Self::ToTheDeath,
        }
    }

    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Salutes => "He salutes, and the duel ends",
            Self::FightsOn => "The duel goes on",
            Self::ToTheDeath => "He calls for a fight to the death",
        }
    }
}

/// An unmodified roll to hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    Miss,
    PushBack,
    Ordinary,
}

impl Blow {
    pub fn of(roll: i16) -> Self {
        match roll {
            ..=1 => Self::Miss,
            9 => Self::PushBack,
            _ => Self::Ordinary,
        }
    }

    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Miss => "A certain miss",
            Self::PushBack => "A push-back, hit or miss",
            Self::Ordinary => "Hit or miss as usual",
        }
    }
}

/// What lies at the defender's back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Behind {
    Room,
    Obstacle,
    GroundedEdge,
    AirborneEdge,
    /// The same, when the defender is a Hero.
    AirborneEdgeForHero,
}

impl Behind {
    pub const ALL: [Self; 5] =
        [Self::Room, Self::Obstacle, Self::GroundedEdge, Self::AirborneEdge, Self::AirborneEdgeForHero];

    pub fn words(self) -> &'static str {
        match self {
            Self::Room => "Clear squares",
            Self::Obstacle => "A wall or counter",
            Self::GroundedEdge => "A grounded flier's edge",
            Self::AirborneEdge => "An airborne flier's edge",
            Self::AirborneEdgeForHero => "An airborne edge, behind a Hero",
        }
    }
}

/// Whether a roll for the duel in Luud's arena is read as a Mind Battle.
pub(super) fn is_mind_battle(roll: i16) -> bool {
    matches!(roll, 7 | 10..)
}
