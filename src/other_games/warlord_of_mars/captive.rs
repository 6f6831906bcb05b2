//! A Personage taken from the Villain's entourage.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Nature {
    Villainous,
    #[default]
    Neutral,
    Good,
}

impl Nature {
    pub const ALL: [Self; 3] = [Self::Villainous, Self::Neutral, Self::Good];

    pub fn total(self, face: u8) -> i16 {
        i16::from(face)
            + match self {
                Self::Villainous => -6,
                Self::Neutral => 0,
                Self::Good => 3,
            }
    }

    /// With its modifier.
    pub fn words(self) -> &'static str {
        match self {
            Self::Villainous => "Villainous −6",
            Self::Neutral => "Neutral +0",
            Self::Good => "Good +3",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confession {
    Dies,
    TalksAndDies,
    Befriends,
}

impl Confession {
    pub fn of(total: i16) -> Self {
        match total {
            ..=6 => Self::Dies,
            7..=10 => Self::TalksAndDies,
            11.. => Self::Befriends,
        }
    }

    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Dies => "Dies by their own hand",
            Self::TalksAndDies => "Talks, then dies",
            Self::Befriends => "Talks, and joins the Hero",
        }
    }
}
