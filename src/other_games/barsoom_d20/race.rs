//! The peoples of Barsoom.

use serde::{Deserialize, Serialize};

use super::{Ability, Origin, Vocation};
use crate::other_games::named;

/// Every size that the author gives.
pub const SIZES: [(u8, &str); 6] =
    [(3, "red woman"), (4, "red man"), (5, "black pirate"), (6, "green woman"), (7, "green warrior"), (8, "white ape")];

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Race {
        #[default]
        Red = "Red Martian",
        Green = "Green Martian",
        Black = "Black pirate",
        Yellow = "Yellow Martian",
        Thern = "Thern",
        Kaldane = "Kaldane",
        /// A beast, or anyone else whom the source does not adjust.
        Other = "Other",
    }
}

impl Race {
    pub fn adjustment(self, ability: Ability) -> i8 {
        use Ability::*;
        match (self, ability) {
            (Self::Black, Strength)
            | (Self::Yellow, Dexterity)
            | (Self::Green, Constitution)
            | (Self::Kaldane, Intelligence)
            | (Self::Thern, Wisdom)
            | (Self::Red, Charisma) => 2,
            (Self::Kaldane, Strength | Charisma)
            | (Self::Green, Dexterity | Intelligence)
            | (Self::Thern, Constitution)
            | (Self::Black, Wisdom) => -2,
            _ => 0,
        }
    }

    /// The vocation in which an experience throw of 1 is a level.
    pub fn preferred(self) -> Option<Vocation> {
        match self {
            Self::Red => Some(Vocation::Scientist),
            Self::Green => Some(Vocation::Trooper),
            Self::Black => Some(Vocation::Warrior),
            Self::Yellow => Some(Vocation::Extra),
            Self::Thern => Some(Vocation::Criminal),
            Self::Kaldane => Some(Vocation::Priest),
            Self::Other => None,
        }
    }

    /// A man's, where the author gives one.
    pub fn size(self) -> Option<u8> {
        match self {
            Self::Red => Some(4),
            Self::Black => Some(5),
            Self::Green => Some(7),
            _ => None,
        }
    }

    /// Whether the author gives this size to a man or a woman of the race, or to a white ape.
    pub fn size_origin(self, size: u8) -> Origin {
        match (self, size) {
            (Self::Red, 3 | 4) | (Self::Black, 5) | (Self::Green, 6 | 7) | (Self::Other, 8) => Origin::OtherPages,
            _ => Origin::House,
        }
    }
}
