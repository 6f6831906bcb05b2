//! The things that can be wrong, and their words.

use std::fmt;
use std::ops::RangeInclusive;

use crate::names::Unmatched;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error("has {count} {what}, and the limit is {limit}")]
    TooMany { what: &'static str, count: usize, limit: usize },
    #[error("the text that starts `{start}` has {length} characters, and the limit is {limit}")]
    TooLong { start: String, length: usize, limit: usize },
    #[error("{what} must be from {} to {}, not {value}", range.start(), range.end())]
    OutOfRange { what: String, value: i64, range: RangeInclusive<i64> },
    #[error("has no {0}")]
    Lacks(&'static str),
    #[error("two {what} have the id {id}")]
    Repeated { what: &'static str, id: Id },
    #[error("there is no {kind} {id}")]
    Unknown { kind: &'static str, id: Id },
    #[error(transparent)]
    Unmatched(Unmatched),

    #[error("has {attribute} {rating}: an attribute must be {} to {}", range.start(), range.end())]
    ImpossibleRating { attribute: &'static str, rating: u8, range: RangeInclusive<u8> },
    #[error("has {attribute} {rating}: attributes are usually {} to {}", range.start(), range.end())]
    UnusualRating { attribute: &'static str, rating: u8, range: RangeInclusive<u8> },
    #[error("has Menace 0, so any Affliction takes it out")]
    NoMenace,

    #[error("the map's size is {width} by {height}, but each side must be from 1 to {limit}")]
    MapSize { width: f32, height: f32, limit: f32 },
    #[error("the outline of zone \"{zone}\" {flaw}")]
    Outline { zone: String, flaw: Outline },
    #[error("a link joins zone {0} to itself")]
    LinkToItself(u16),

    #[error("brings {foes} foes or packs against a party of {party}, and a game holds {limit} combatants in all")]
    Overcrowded { foes: usize, party: usize, limit: usize },
    #[error("the toughness is not that of a {rank}")]
    WrongToughness { rank: &'static str },
    #[error("the token's place is not a number")]
    Nowhere,
    #[error("has a face that is not on its die")]
    NoSuchFace,

    #[error("Any is nested more than {0} deep")]
    TooDeep(usize),
    #[error("on_arrival cannot Go to another beat; use next")]
    GoOnArrival,
    #[error("nothing leads to it")]
    Unreached,

    /// A rule of a document that the engine does not know, such as another game. The words follow the owner's name.
    #[error("{0}")]
    Rule(String),
}

impl Problem {
    /// Whether its words go on from the owner's name, as in "Sola has…".
    pub(super) fn is_predicate(&self) -> bool {
        matches!(
            self,
            Self::TooMany { .. }
                | Self::Lacks(_)
                | Self::ImpossibleRating { .. }
                | Self::UnusualRating { .. }
                | Self::NoMenace
                | Self::Overcrowded { .. }
                | Self::NoSuchFace
                | Self::Rule(_)
        )
    }

    /// Whether a warning of this is more likely a slip than a choice.
    pub fn is_likely_slip(&self) -> bool {
        matches!(self, Self::Unreached | Self::Overcrowded { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Outline {
    #[error("needs at least three corners")]
    TooFewCorners,
    #[error("has a corner that is not a number, or is too far off")]
    FarCorner,
    #[error("crosses itself")]
    Crossed,
    #[error("encloses nothing")]
    Flat,
}

/// An id of any kind, as a file spells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Id {
    Number(u32),
    Word(String),
}

impl From<u32> for Id {
    fn from(id: u32) -> Self {
        Self::Number(id)
    }
}

impl From<u16> for Id {
    fn from(id: u16) -> Self {
        Self::Number(id.into())
    }
}

impl From<&str> for Id {
    fn from(id: &str) -> Self {
        Self::Word(id.into())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(id) => write!(f, "{id}"),
            Self::Word(id) => write!(f, "\"{id}\""),
        }
    }
}
