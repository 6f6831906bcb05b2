//! The six abilities and their modifiers.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::other_games::named;

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Ability {
        #[default]
        Strength = "Strength",
        Dexterity = "Dexterity",
        Constitution = "Constitution",
        Intelligence = "Intelligence",
        Wisdom = "Wisdom",
        Charisma = "Charisma",
    }
}

/// Each row's lowest score, and its modifier.
pub(super) const GRADES: [(u8, i32); 12] =
    [(1, -4), (4, -3), (6, -2), (8, -1), (10, 0), (12, 1), (15, 2), (18, 3), (21, 4), (25, 5), (30, 6), (35, 7)];

pub fn modifier(score: u8) -> i32 {
    GRADES.into_iter().rfind(|(lowest, _)| score >= *lowest).unwrap_or(GRADES[0]).1
}

/// In the order of [`Ability::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Named", into = "Named")]
pub struct Scores(pub [u8; 6]);

/// As a file holds them, so that they can be read and typed by hand.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Scores", default, deny_unknown_fields)]
struct Named {
    strength: u8,
    dexterity: u8,
    constitution: u8,
    intelligence: u8,
    wisdom: u8,
    charisma: u8,
}

impl Default for Named {
    fn default() -> Self {
        Scores::default().into()
    }
}

impl From<Scores> for Named {
    fn from(Scores([strength, dexterity, constitution, intelligence, wisdom, charisma]): Scores) -> Self {
        Self { strength, dexterity, constitution, intelligence, wisdom, charisma }
    }
}

impl From<Named> for Scores {
    fn from(Named { strength, dexterity, constitution, intelligence, wisdom, charisma }: Named) -> Self {
        Self([strength, dexterity, constitution, intelligence, wisdom, charisma])
    }
}

impl Default for Scores {
    fn default() -> Self {
        Self([10; 6])
    }
}

impl Index<Ability> for Scores {
    type Output = u8;

    fn index(&self, ability: Ability) -> &u8 {
        &self.0[ability as usize]
    }
}

impl IndexMut<Ability> for Scores {
    fn index_mut(&mut self, ability: Ability) -> &mut u8 {
        &mut self.0[ability as usize]
    }
}
