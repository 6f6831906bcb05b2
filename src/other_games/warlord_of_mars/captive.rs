//! A Personage taken from the Villain's entourage.

use serde::{Deserialize, Serialize};

use crate::other_games::named;

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Nature {
        Villainous = "Villainous −6",
        #[default]
        Neutral = "Neutral +0",
        Good = "Good +3",
    }
}

impl Nature {
    pub fn total(self, face: u8) -> i16 {
        i16::from(face)
            + match self {
                Self::Villainous => -6,
                Self::Neutral => 0,
                Self::Good => 3,
            }
    }
}

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Confession {
        Dies = "Dies by their own hand",
        TalksAndDies = "Talks, then dies",
        Befriends = "Talks, and joins the Hero",
    }
}

impl Confession {
    pub fn of(total: i16) -> Self {
        match total {
            ..=6 => Self::Dies,
            7..=10 => Self::TalksAndDies,
            11.. => Self::Befriends,
        }
    }
}
