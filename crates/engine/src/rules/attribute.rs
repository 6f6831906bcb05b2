use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{DamageType, Target};

/// One of the six attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[expect(missing_docs)]
pub enum Attribute {
    Cunning,
    Daring,
    Empathy,
    Might,
    Passion,
    Reason,
}

impl Attribute {
    /// All six, in the order of a character sheet.
    pub const ALL: [Self; 6] = [Self::Cunning, Self::Daring, Self::Empathy, Self::Might, Self::Passion, Self::Reason];

    /// The attribute's name in the game.
    pub fn name(self) -> &'static str {
        ["Cunning", "Daring", "Empathy", "Might", "Passion", "Reason"][self as usize]
    }

    /// The Stress track that this attribute feeds, and whose Afflictions hinder it.
    pub fn damage_type(self) -> DamageType {
        match self {
            Self::Empathy | Self::Reason => DamageType::Confusion,
            Self::Daring | Self::Passion => DamageType::Fear,
            Self::Cunning | Self::Might => DamageType::Injury,
        }
    }
}

/// A value for each attribute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Attributes")]
#[expect(missing_docs)]
pub struct ByAttribute<T> {
    pub cunning: T,
    pub daring: T,
    pub empathy: T,
    pub might: T,
    pub passion: T,
    pub reason: T,
}

impl<T> From<[T; 6]> for ByAttribute<T> {
    fn from([cunning, daring, empathy, might, passion, reason]: [T; 6]) -> Self {
        Self { cunning, daring, empathy, might, passion, reason }
    }
}

impl<T> Index<Attribute> for ByAttribute<T> {
    type Output = T;

    #[inline]
    fn index(&self, attribute: Attribute) -> &T {
        match attribute {
            Attribute::Cunning => &self.cunning,
            Attribute::Daring => &self.daring,
            Attribute::Empathy => &self.empathy,
            Attribute::Might => &self.might,
            Attribute::Passion => &self.passion,
            Attribute::Reason => &self.reason,
        }
    }
}

impl<T> IndexMut<Attribute> for ByAttribute<T> {
    fn index_mut(&mut self, attribute: Attribute) -> &mut T {
        match attribute {
            Attribute::Cunning => &mut self.cunning,
            Attribute::Daring => &mut self.daring,
            Attribute::Empathy => &mut self.empathy,
            Attribute::Might => &mut self.might,
            Attribute::Passion => &mut self.passion,
            Attribute::Reason => &mut self.reason,
        }
    }
}

/// A character's six ratings.
pub type Attributes = ByAttribute<u8>;

impl Attributes {
    /// What a d20 must roll under on this pair.
    #[inline]
    pub fn target(&self, pair: Pair) -> Target {
        // An array, since a match on the attribute is a jump that the processor often guesses wrong.
        let ratings = [self.cunning, self.daring, self.empathy, self.might, self.passion, self.reason];
        Target::new(ratings[pair.0 as usize], ratings[pair.1 as usize])
    }

    /// The lowest rating: a hero's Luck and Momentum cap.
    pub fn lowest(&self) -> u8 {
        Attribute::ALL.iter().fold(u8::MAX, |lowest, &attribute| lowest.min(self[attribute]))
    }

    /// The highest rating.
    pub fn highest(&self) -> u8 {
        Attribute::ALL.iter().fold(0, |highest, &attribute| highest.max(self[attribute]))
    }

    /// The length of a Stress track.
    pub fn stress(&self, track: DamageType) -> u8 {
        let Pair(first, second) = track.attributes();
        self[first].max(self[second])
    }
}

/// The two attributes of a test. Their order does not matter.
#[derive(Clone, Copy, Debug, Eq, Serialize, Deserialize)]
pub struct Pair(pub Attribute, pub Attribute);

impl Pair {
    /// Whether either half is this attribute.
    pub fn holds(self, attribute: Attribute) -> bool {
        self.0 == attribute || self.1 == attribute
    }

    /// Whether a defence with this pair exposes the track, and the track's Afflictions hinder it.
    pub fn feeds(self, track: DamageType) -> bool {
        self.0.damage_type() == track || self.1.damage_type() == track
    }
}

impl PartialEq for Pair {
    fn eq(&self, other: &Self) -> bool {
        (self.0, self.1) == (other.0, other.1) || (self.0, self.1) == (other.1, other.0)
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} + {}", self.0.name(), self.1.name())
    }
}
