//! The Momentum system as pure values and functions.
//!
//! ```
//! # use jeddak_engine as jeddak;
//! use jeddak::rules::{Score, Target};
//!
//! // Daring 7 + Might 4, at Difficulty 2.
//! let score = Score::of(Target::new(7, 4), &[5, 4]);
//! assert_eq!(score.successes, 3);
//! assert_eq!(score.margin(2), Some(1));
//! ```
#![warn(missing_docs)]

mod ability;
mod attribute;
mod character;
mod crop;
mod damage;
mod quick_foe;
mod range;
mod starting_point;
mod switches;
mod talent;
mod talent_labels;
mod talent_words;
mod test;
mod weapon;

#[doc(hidden)]
pub mod health;
#[doc(hidden)]
pub mod odds;
#[doc(hidden)]
pub mod spend;
#[doc(hidden)]
pub mod tables;

pub use ability::{OwnQuality, Plight, Sweep};
pub use attribute::{Attribute, Attributes, ByAttribute, Pair};
#[doc(hidden)]
pub use character::{ALLOWED, MOST_ITEMS, USUAL, initials};
pub use character::{Character, CharacterId, Rank};
pub use crop::Crop;
#[doc(hidden)]
pub use crop::Square;
pub use damage::{ByDamage, DamageRoll, DamageType};
#[doc(hidden)]
pub use quick_foe::{Mettle, quick_foe};
pub use range::Range;
#[doc(hidden)]
pub use starting_point::starting_point;
pub use switches::Switches;
#[doc(hidden)]
pub use talent::Stance;
pub(crate) use talent::{Boons, Doing, Situation};
pub use talent::{Condition, Cost, Effect, OwnTest, Reward, Talent};
#[doc(hidden)]
pub use test::{BASE_DICE, MOST_DICE};
pub use test::{Contest, Score, Target};
pub use weapon::{AttackKind, Quality, Weapon};

/// Keeps saved files short.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
