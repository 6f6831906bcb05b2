use serde::{Deserialize, Serialize};

use super::Attribute::{Cunning, Daring, Passion, Reason};
use super::{DamageType, OwnQuality, Pair, Plight, Range};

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

/// What a weapon does with an Effect. Only Sharp and Fearsome have Quickstart rules, and `Own` has the user's. The
/// rest are reminders.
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
    Own(OwnQuality),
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
            Self::Other(name) | Self::Own(OwnQuality { name, .. }) => name,
        }
    }

    /// The track to which each Effect adds 1.
    pub fn adds_to(&self) -> Option<DamageType> {
        match self {
            Self::Sharp => Some(DamageType::Injury),
            Self::Fearsome => Some(DamageType::Fear),
            Self::Own(own) => own.adds_to,
            _ => None,
        }
    }

    /// The combat dice that it adds to a hit.
    pub fn dice(&self) -> u8 {
        if let Self::Own(own) = self { own.dice } else { 0 }
    }

    /// What a hit with any Effect leaves on its target.
    pub fn inflicts(&self) -> Option<&Plight> {
        if let Self::Own(own) = self { own.inflicts.as_ref() } else { None }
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

    /// The usual arms of Barsoom. The Quickstart's heroes carry the sword, dagger, pistol and rifle; the rest are house values.
    pub fn standard() -> Vec<Self> {
        use AttackKind::{Melee, Pistol, Rifle, Unarmed};
        use Quality::{Explosive, Fearsome, Own, Quiet, Sharp};
        let heavy = || Own(OwnQuality { dice: 1, ..OwnQuality::new("Heavy") });
        let hooked = Plight { name: "Hooked".into(), hinders: 1, brief: true, ..Plight::default() };
        let hooking = Own(OwnQuality { inflicts: Some(hooked), ..OwnQuality::new("Hooking") });
        vec![
            Self::new("Sword", Melee, [Sharp]),
            Self::new("Dagger", Melee, [Sharp]),
            Self::new("Hooked sword", Melee, [hooking]),
            Self { range: Some(Range::Near), ..Self::new("Great spear", Melee, [Sharp]) },
            Self::new("Stone club", Melee, [heavy()]),
            Self::new("Javelin", Pistol, [Sharp, Quiet]),
            Self::new("Bow", Rifle, [Sharp, Quiet]),
            Self::new("Pistol", Pistol, [Fearsome]),
            Self::new("Rifle", Rifle, [Fearsome]),
            Self::new("Deck gun", Rifle, [Fearsome, Explosive, heavy()]),
            Self::new("Fangs and claws", Unarmed, [Sharp]),
        ]
    }

    /// The furthest range without a penalty.
    pub fn reach(&self) -> Range {
        self.range.unwrap_or(self.kind.range())
    }
}
