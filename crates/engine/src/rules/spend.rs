//! What Momentum and Threat buy, and at what price.

use serde::{Deserialize, Serialize};

use super::{DamageType, Switches};

/// The Threat that a Complication is worth, either way.
pub const COMPLICATION_THREAT: u8 = 2;
pub const TIE_THREAT: u8 = 1;
pub const INTERRUPT_THREAT: u8 = 1;
pub const MOVE_FURTHER: u8 = 1;
pub const IGNORE_OBSTACLES: u8 = 3;
pub const MOST_OBSTACLE_STEPS: u8 = 3;

/// The whole price of Create Obstacle.
pub fn obstacle_price(steps: u8, switches: &Switches) -> u8 {
    let steps = steps.min(MOST_OBSTACLE_STEPS);
    if switches.cheap_obstacles { 2 * steps } else { steps * (steps + 1) }
}

/// How a hero pays for an any-time spend. Everyone else spends Threat either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pay {
    #[default]
    Momentum,
    /// By adding to Threat.
    Threat,
}

/// A spend that follows a won test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Spend {
    ExtraDamage,
    KillMinion,
    /// The weapon drops at its owner's feet.
    Disarm,
    /// The weapon flies to where an ally can reach it.
    DisarmFar,
    ObtainInformation,
    SwiftAction,
    Counterstrike,
    /// One combat die fewer from a fall.
    BreakFall,
    /// One more Stress from a recovery test.
    MoreStress,
    RecoverStress(DamageType),
    /// One of those that a story has put on the card.
    Offer {
        number: u8,
        price: u8,
    },
    /// Whatever the table thinks up, a point at a time.
    Other,
}

impl Spend {
    pub fn price(self) -> u8 {
        match self {
            Self::DisarmFar | Self::SwiftAction | Self::BreakFall => 2,
            Self::Counterstrike => 3,
            Self::Offer { price, .. } => price,
            _ => 1,
        }
    }

    pub fn is_repeatable(self) -> bool {
        !matches!(self, Self::Disarm | Self::DisarmFar | Self::SwiftAction | Self::Counterstrike | Self::Offer { .. })
    }

    /// Whether the two are alternatives.
    pub fn excludes(self, other: Self) -> bool {
        matches!(
            (self, other),
            (Self::Disarm | Self::DisarmFar, Self::Disarm | Self::DisarmFar) | (Self::Offer { .. }, Self::Offer { .. })
        )
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::ExtraDamage => "Extra damage",
            Self::KillMinion => "Kill minion",
            Self::Disarm => "Disarm",
            Self::DisarmFar => "Disarm far",
            Self::ObtainInformation => "Obtain information",
            Self::SwiftAction => "Swift action",
            Self::Counterstrike => "Counterstrike",
            Self::BreakFall => "Break the fall",
            Self::MoreStress => "More Stress",
            Self::RecoverStress(DamageType::Confusion) => "Recover Confusion",
            Self::RecoverStress(DamageType::Fear) => "Recover Fear",
            Self::RecoverStress(DamageType::Injury) => "Recover Injury",
            Self::Offer { .. } | Self::Other => "Other spend",
        }
    }
}
