use serde::{Deserialize, Serialize};

use super::Attribute::{Cunning, Daring, Passion, Reason};
use super::{DamageType, Pair, Range};

/// A way of attacking, which sets the usual pair and range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum AttackKind {
    /// A weapon in the hand.
    #[default]
    Melee,
    /// Fists, fangs or claws.
    Unarmed,
    /// A short firearm.
    Pistol,
    /// A long firearm.
    Rifle,
    /// Words that wound.
    Social,
}

impl AttackKind {
    /// All five, closest first.
    pub const ALL: [Self; 5] = [Self::Melee, Self::Unarmed, Self::Pistol, Self::Rifle, Self::Social];

    /// The kind's name in the game.
    pub fn name(self) -> &'static str {
        ["Melee", "Unarmed", "Pistol", "Rifle", "Social"][self as usize]
    }

    /// The usual pair of the attack.
    pub fn pair(self) -> Pair {
        match self {
            Self::Melee | Self::Unarmed => Pair(Cunning, Daring),
            Self::Pistol | Self::Rifle => Pair(Cunning, Reason),
            Self::Social => Pair(Cunning, Passion),
        }
    }

    /// The furthest range without a penalty.
    pub fn range(self) -> Range {
        match self {
            Self::Melee | Self::Unarmed => Range::Immediate,
            Self::Pistol | Self::Social => Range::Near,
            Self::Rifle => Range::Away,
        }
    }

    #[doc(hidden)]
    pub fn is_close(self) -> bool {
        self.range() == Range::Immediate
    }

    /// Whether it needs a thing that can be dropped, stowed or lent.
    #[doc(hidden)]
    pub fn is_held(self) -> bool {
        matches!(self, Self::Melee | Self::Pistol | Self::Rifle)
    }
}

/// What a weapon does with an Effect. Only Sharp and Fearsome have Quickstart rules; the rest are reminders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum Quality {
    Sharp,
    Fearsome,
    Psychic,
    Explosive,
    Quiet,
    Dishonorable,
    Other(String),
}

impl Quality {
    /// Those that the game names.
    pub const NAMED: [Self; 6] =
        [Self::Sharp, Self::Fearsome, Self::Psychic, Self::Explosive, Self::Quiet, Self::Dishonorable];

    /// The quality's name in the game.
    pub fn name(&self) -> &str {
        match self {
            Self::Sharp => "Sharp",
            Self::Fearsome => "Fearsome",
            Self::Psychic => "Psychic",
            Self::Explosive => "Explosive",
            Self::Quiet => "Quiet",
            Self::Dishonorable => "Dishonorable",
            Self::Other(name) => name,
        }
    }

    /// The track to which each Effect adds 1.
    pub fn adds_to(&self) -> Option<DamageType> {
        match self {
            Self::Sharp => Some(DamageType::Injury),
            Self::Fearsome => Some(DamageType::Fear),
            _ => None,
        }
    }
}

/// A weapon on a character sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Weapon {
    /// As on the sheet.
    pub name: String,
    /// How it attacks.
    #[serde(default)]
    pub kind: AttackKind,
    /// Its range, where that differs from its kind's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub range: Option<Range>,
    /// What its Effects do.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub qualities: Vec<Quality>,
}

impl Weapon {
    /// One with its kind's range.
    pub fn new(name: impl Into<String>, kind: AttackKind, qualities: impl Into<Vec<Quality>>) -> Self {
        Self { name: name.into(), kind, range: None, qualities: qualities.into() }
    }

    /// The furthest range without a penalty.
    pub fn reach(&self) -> Range {
        self.range.unwrap_or(self.kind.range())
    }
}
