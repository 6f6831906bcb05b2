//! The six vocations, and what a level in each is worth.

use serde::{Deserialize, Serialize};

use super::Ability;
use crate::other_games::named;

/// Later levels bring a fixed gain.
pub(super) const LAST_HIT_DIE: u8 = 10;
pub(super) const PRIEST_ATTACK: [i8; 10] = [0, 1, 2, 2, 3, 3, 4, 4, 5, 5];

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Vocation {
        #[default]
        Trooper = "Trooper",
        Criminal = "Criminal",
        Warrior = "Warrior",
        Scientist = "Scientist",
        /// Or psychic.
        Priest = "Priest or psychic",
        Extra = "Extra",
    }
}

impl Vocation {
    pub fn primary(self) -> Ability {
        match self {
            Self::Trooper => Ability::Strength,
            Self::Criminal => Ability::Dexterity,
            Self::Warrior => Ability::Constitution,
            Self::Scientist => Ability::Intelligence,
            Self::Priest => Ability::Wisdom,
            Self::Extra => Ability::Charisma,
        }
    }

    pub fn hit_die(self) -> u8 {
        match self {
            Self::Trooper => 10,
            Self::Warrior | Self::Extra => 8,
            Self::Criminal | Self::Scientist | Self::Priest => 6,
        }
    }

    /// Hit points for each level after the tenth.
    pub fn fixed_gain(self) -> u8 {
        match self {
            Self::Trooper => 3,
            Self::Warrior | Self::Criminal => 2,
            Self::Scientist | Self::Priest | Self::Extra => 1,
        }
    }

    /// Where the author gives one.
    pub fn attack_bonus(self, level: u8) -> Option<i32> {
        match self {
            Self::Trooper | Self::Warrior => Some(level.into()),
            Self::Priest => PRIEST_ATTACK.get(usize::from(level.saturating_sub(1))).map(|&bonus| bonus.into()),
            _ => None,
        }
    }

    /// Where the author gives one.
    pub fn save_bonus(self, level: u8) -> Option<i32> {
        match self {
            Self::Trooper | Self::Priest => Some(level.div_ceil(2).into()),
            Self::Warrior => Some((level / 2).into()),
            _ => None,
        }
    }
}
