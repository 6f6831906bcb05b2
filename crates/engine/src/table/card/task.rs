//! What a card sets out to do.

use serde::{Deserialize, Serialize};

use super::TalentId;
use crate::rules::{ByDamage, DamageType, Pair, Range, is_default};
use crate::table::{CombatantId, Counter, Gait, Table, WeaponId};

/// What an attack is made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arm {
    Weapon(WeaponId),
    Unarmed,
    Social,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// Left out, it is the weapon that suits the range.
    #[serde(default)]
    pub arm: Option<Arm>,
    /// Left out, it comes from the map.
    #[serde(default)]
    pub range: Option<Range>,
    /// Closing to contact as part of the attack. Left out, a melee attacker who is out of reach closes in if they can.
    #[serde(default)]
    pub approach: Option<Gait>,
    /// They strike from where they stand, whatever the range.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stays: bool,
    /// The target is in no position to defend.
    #[serde(default)]
    pub undefended: bool,
    /// The one who was attacked, when another defends in their place.
    #[serde(default)]
    pub ward: Option<CombatantId>,
}

/// The damage that failing a test costs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Peril {
    pub dice: u8,
    /// The tracks to choose from. With none, they are those of the pair rolled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tracks: Vec<DamageType>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remedy {
    Stress(DamageType),
    Affliction(DamageType),
}

impl Remedy {
    pub fn name(self) -> &'static str {
        match self {
            Self::Stress(track) => track.name(),
            Self::Affliction(track) => track.affliction(),
        }
    }

    pub fn difficulty(self) -> u8 {
        match self {
            Self::Stress(_) => 1,
            Self::Affliction(_) => 2,
        }
    }

    pub fn counter(self, table: &Table, patient: CombatantId) -> Counter {
        match self {
            Self::Stress(track) => table.stress_counter(patient, track),
            Self::Affliction(track) => Counter::Afflictions(patient, track),
        }
    }

    /// The Stress lost, or the Afflictions borne.
    pub fn need(self, table: &Table, patient: CombatantId) -> u8 {
        let (value, most) = table.read(self.counter(table, patient)).unwrap_or_default();
        if matches!(self, Self::Stress(_)) { most.saturating_sub(value) } else { value }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Task {
    Attack(Attack),
    /// Each part tests alone. With several, it is a group test.
    Test {
        pair: Pair,
        peril: Peril,
    },
    /// Both sides make the same test at the same Difficulty, unless they are `apart`.
    Opposed {
        pair: Pair,
        #[serde(default, skip_serializing_if = "is_default")]
        apart: bool,
    },
    Treat {
        patient: CombatantId,
        remedy: Remedy,
    },
    /// Crossing terrain, with this Danger rating.
    Danger {
        rating: u8,
    },
    /// `dice` is for the height and any Danger landed on.
    Fall {
        dice: u8,
        range: Range,
        helpless: bool,
    },
    Talent {
        talent: TalentId,
        target: Option<CombatantId>,
    },
    /// Damage that the table has settled aloud, to the card's actor.
    Damage {
        dice: u8,
        edges: ByDamage<bool>,
    },
}
