//! Weapons and shields. The source gives none of their numbers.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::signed;
use crate::other_games::named;

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Reach {
        #[default]
        Melee = "Melee",
        /// Fired or thrown.
        Ranged = "Ranged",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Damage {
    pub dice: u8,
    pub sides: u8,
    pub bonus: i8,
}

impl Default for Damage {
    fn default() -> Self {
        Self { dice: 1, sides: 8, bonus: 0 }
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let bonus = if self.bonus == 0 { String::new() } else { signed(self.bonus) };
        write!(out, "{}d{}{bonus}", self.dice, self.sides)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weapon {
    pub name: String,
    pub reach: Reach,
    pub damage: Damage,
    /// It counts when this is the primary weapon.
    pub initiative: i8,
}

impl Default for Weapon {
    fn default() -> Self {
        Self { name: "Sword".into(), reach: Reach::Melee, damage: Damage::default(), initiative: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Shield {
    pub bonus: u8,
    /// The Fortitude save that breaks it.
    pub shatter: u8,
}

impl Default for Shield {
    fn default() -> Self {
        Self { bonus: 1, shatter: 15 }
    }
}
