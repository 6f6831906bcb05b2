//! The six abilities and their modifiers.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ability {
    #[default]
    Strength,
    Dexterity,
    Constitution,
    Intelligence,
    Wisdom,
    Charisma,
}

impl Ability {
    pub const ALL: [Self; 6] =
        [Self::Strength, Self::Dexterity, Self::Constitution, Self::Intelligence, Self::Wisdom, Self::Charisma];

    pub fn name(self) -> &'static str {
        ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"][self as usize]
    }
}

/// Each row's lowest score, its modifier and its word.
pub(super) const GRADES: [(u8, i32, &str); 12] = [
    (1, -4, "dismal"),
    (4, -3, "feeble"),
    (6, -2, "poor"),
    (8, -1, "inferior"),
    (10, 0, "average"),
    (12, 1, "superior"),
    (15, 2, "impressive"),
    (18, 3, "excellent"),
    (21, 4, "great"),
    (25, 5, "amazing"),
    (30, 6, "incredible"),
    (35, 7, "fantastic"),
];

pub(super) fn grade(score: u8) -> (i32, &'static str) {
    let (_, modifier, word) = GRADES.into_iter().rfind(|(lowest, ..)| score >= *lowest).unwrap_or(GRADES[0]);
    (modifier, word)
}

pub fn modifier(score: u8) -> i32 {
    grade(score).0
}

/// In the order of [`Ability::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Scores(pub [u8; 6]);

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
