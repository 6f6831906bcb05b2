use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Attribute::{Cunning, Daring, Empathy, Might, Passion, Reason};
use super::Pair;

/// A kind of damage, with its own Stress track and Affliction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum DamageType {
    /// Harm to the mind.
    Confusion,
    /// Harm to the will.
    Fear,
    /// Harm to the body.
    Injury,
}

impl DamageType {
    /// All three, in the order of a character sheet.
    pub const ALL: [Self; 3] = [Self::Confusion, Self::Fear, Self::Injury];

    /// The type's name in the game.
    pub fn name(self) -> &'static str {
        ["Confusion", "Fear", "Injury"][self as usize]
    }

    /// The name of its Affliction.
    pub fn affliction(self) -> &'static str {
        ["Madness", "Trauma", "Wound"][self as usize]
    }

    /// "1 Wound", "2 Wounds", "2 Madness".
    #[doc(hidden)]
    pub fn afflictions(self, count: u8) -> String {
        let plural = if count == 1 || self == Self::Confusion { "" } else { "s" };
        format!("{count} {}{plural}", self.affliction())
    }

    /// The attributes that feed the track, and that its Afflictions hinder.
    pub fn attributes(self) -> Pair {
        [Pair(Empathy, Reason), Pair(Daring, Passion), Pair(Cunning, Might)][self as usize]
    }

    /// The pair with which a character recovers their own Stress.
    pub fn recovery(self) -> Pair {
        Pair([Empathy, Daring, Might][self as usize], Reason)
    }
}

/// A value for each damage type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(missing_docs)]
pub struct ByDamage<T> {
    pub confusion: T,
    pub fear: T,
    pub injury: T,
}

impl<T> ByDamage<T> {
    /// Asks `value` for each type.
    #[inline]
    pub fn from_fn(mut value: impl FnMut(DamageType) -> T) -> Self {
        Self {
            confusion: value(DamageType::Confusion),
            fear: value(DamageType::Fear),
            injury: value(DamageType::Injury),
        }
    }
}

impl ByDamage<u8> {
    #[doc(hidden)]
    pub fn sum(self) -> u8 {
        self.confusion.saturating_add(self.fear).saturating_add(self.injury)
    }

    #[doc(hidden)]
    pub fn most(self) -> u8 {
        self.confusion.max(self.fear).max(self.injury)
    }
}

impl<T> Index<DamageType> for ByDamage<T> {
    type Output = T;

    #[inline]
    fn index(&self, track: DamageType) -> &T {
        match track {
            DamageType::Confusion => &self.confusion,
            DamageType::Fear => &self.fear,
            DamageType::Injury => &self.injury,
        }
    }
}

impl<T> IndexMut<DamageType> for ByDamage<T> {
    fn index_mut(&mut self, track: DamageType) -> &mut T {
        match track {
            DamageType::Confusion => &mut self.confusion,
            DamageType::Fear => &mut self.fear,
            DamageType::Injury => &mut self.injury,
        }
    }
}

/// What a handful of combat dice came to.
///
/// ```
/// # use jeddak_engine as jeddak;
/// use jeddak::rules::DamageRoll;
///
/// assert_eq!(DamageRoll::of(&[1, 2, 4, 6, 3]), DamageRoll { damage: 4, effects: 1 });
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DamageRoll {
    /// Damage before any weapon quality.
    pub damage: u8,
    /// Each sets off the weapon's qualities.
    pub effects: u8,
}

impl DamageRoll {
    /// Reads the faces of ordinary d6s.
    pub fn of(faces: &[u8]) -> Self {
        faces.iter().fold(Self::default(), |roll, face| {
            const FACES: [(u8, u8); 8] = [(0, 0), (1, 0), (2, 0), (0, 0), (0, 0), (1, 1), (1, 1), (0, 0)];
            let (damage, effects) = FACES[usize::from(*face).min(7)];
            Self { damage: roll.damage.saturating_add(damage), effects: roll.effects.saturating_add(effects) }
        })
    }
}
