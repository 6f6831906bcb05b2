//! What an encounter's forecast is to assume. It is saved with the encounter, and play never reads it.

use serde::{Deserialize, Serialize};

use super::EncounterId;
use crate::rules::is_default;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assumptions {
    #[serde(skip_serializing_if = "is_default")]
    pub heroes: Spending,
    #[serde(skip_serializing_if = "is_default")]
    pub foes: Spending,
    /// Left out, it is what Run would give.
    #[serde(skip_serializing_if = "is_default")]
    pub threat: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub arrival: Arrival,
}

/// The state in which the party comes to the fight.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arrival {
    #[default]
    Fresh,
    /// As they stand in the open game.
    AsTheyStand,
    /// From these fights, in order.
    After(Vec<EncounterId>),
}

/// How freely a side spends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Spending {
    Cautious,
    #[default]
    Steady,
    Free,
}

impl Spending {
    pub const ALL: [Self; 3] = [Self::Cautious, Self::Steady, Self::Free];

    pub fn name(self) -> &'static str {
        ["Cautious", "Steady", "Free-spending"][self as usize]
    }
}
