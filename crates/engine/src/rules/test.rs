use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

/// The d20s of a test before any are added.
#[doc(hidden)]
pub const BASE_DICE: u8 = 2;
/// The most d20s that one character rolls, Luck and talent dice included.
#[doc(hidden)]
pub const MOST_DICE: u8 = 5;

/// What a d20 is read against. Shown as `13/6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Target {
    /// A face at or under this scores one success.
    pub number: u8,
    /// A face at or under this scores two.
    pub weaker: u8,
}

impl Target {
    /// The target of two attribute ratings.
    #[inline]
    pub fn new(first: u8, second: u8) -> Self {
        Self { number: first.saturating_add(second), weaker: first.min(second) }
    }

    /// The successes of one face: 0, 1 or 2.
    #[inline]
    pub fn successes(self, face: u8) -> u8 {
        u8::from(face <= self.weaker) + u8::from(face <= self.number.max(self.weaker))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.weaker)
    }
}

/// What a handful of d20s came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Counted against the Difficulty.
    pub successes: u8,
    /// One for each 20, pass or fail.
    pub complications: u8,
}

impl Score {
    /// Reads rolled faces.
    #[inline]
    pub fn of(target: Target, faces: &[u8]) -> Self {
        faces.iter().fold(Self::default(), |score, &face| {
            score.plus(Self { successes: target.successes(face), complications: u8::from(face == 20) })
        })
    }

    /// Adds Luck dice, each of which counts as a rolled 1.
    #[must_use]
    pub fn with_luck(self, dice: u8) -> Self {
        self.plus(Self { successes: dice.saturating_mul(2), complications: 0 })
    }

    /// Adds the helpers' dice. Their successes count only if the leader has one; their 20s always do.
    #[must_use]
    pub fn helped_by(self, helpers: Self) -> Self {
        self.plus(Self { successes: if self.successes > 0 { helpers.successes } else { 0 }, ..helpers })
    }

    /// The Momentum of a passed test, or `None` for a failed one.
    pub fn margin(self, difficulty: u8) -> Option<u8> {
        self.successes.checked_sub(difficulty)
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            successes: self.successes.saturating_add(other.successes),
            complications: self.complications.saturating_add(other.complications),
        }
    }
}

/// How an opposed test came out.
///
/// ```
/// # use jeddak_engine as jeddak;
/// use jeddak::rules::Contest;
///
/// assert_eq!(Contest::between(Some(2), Some(1)), Contest::First(1));
/// assert_eq!(Contest::between(None, Some(1)), Contest::Second(1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// The first side wins, with this much Momentum.
    First(u8),
    /// The second side wins, with this much Momentum.
    Second(u8),
    /// Both passed by the same margin.
    Tie,
    /// Nobody wins.
    BothFail,
}

impl Contest {
    /// Compares two [margins](Score::margin), each against its side's own Difficulty.
    pub fn between(first: Option<u8>, second: Option<u8>) -> Self {
        match (first, second) {
            (None, None) => Self::BothFail,
            (Some(margin), None) => Self::First(margin),
            (None, Some(margin)) => Self::Second(margin),
            (Some(first), Some(second)) => match first.cmp(&second) {
                Ordering::Greater => Self::First(first - second),
                Ordering::Less => Self::Second(second - first),
                Ordering::Equal => Self::Tie,
            },
        }
    }
}
