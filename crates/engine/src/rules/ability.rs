//! The parts from which grabs, poisons, roars and sweeping blows are made. All their rules are house rules.

use serde::{Deserialize, Serialize};

use super::Attribute::{Daring, Empathy, Might};
use super::talent_words::{extra, list};
use super::{DamageType, Pair, Range, is_default};

/// A tag that does something to its bearer, until they shake it off or the scene ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Plight {
    /// The tag: "Poisoned".
    pub name: String,
    /// Added to the Difficulty of the bearer's tests.
    #[serde(skip_serializing_if = "is_default")]
    pub hinders: u8,
    /// Suffered at the end of each round.
    #[serde(skip_serializing_if = "is_default")]
    pub damage: u8,
    /// Where that damage lands.
    pub track: DamageType,
    /// The bearer cannot move beyond Near. It ends when whoever caused it moves beyond Near, or falls.
    #[serde(skip_serializing_if = "is_default")]
    pub holds: bool,
    /// It passes by itself when the next round ends.
    #[serde(skip_serializing_if = "is_default")]
    pub brief: bool,
    /// The pair of the Conflict Action that shakes it off.
    pub pair: Pair,
    /// The Difficulty of that test.
    pub difficulty: u8,
}

impl Default for Plight {
    fn default() -> Self {
        Self {
            name: String::new(),
            hinders: 0,
            damage: 0,
            track: DamageType::Injury,
            holds: false,
            brief: false,
            pair: Pair(Daring, Might),
            difficulty: 1,
        }
    }
}

impl Plight {
    /// What it does and how it ends: "held fast and +1 Difficulty; Daring + Might at D2 ends it".
    pub fn terms(&self) -> String {
        let harms = [
            self.holds.then(|| "held fast".into()),
            (self.hinders > 0).then(|| format!("+{} Difficulty", self.hinders)),
            (self.damage > 0).then(|| format!("{} {} a round", self.damage, self.track.name())),
        ];
        let harms: Vec<String> = harms.into_iter().flatten().collect();
        let harms = if harms.is_empty() { "a reminder".into() } else { list(&harms, "and") };
        let span = if self.brief { " until the next round ends" } else { "" };
        format!("{harms}{span}; {} at D{} ends it", self.pair, self.difficulty)
    }

    pub(super) fn phrase(&self) -> String {
        format!("“{}” ({})", self.name.trim(), self.terms())
    }
}

/// An attack on every opponent within a range. Each of them tests, and those who fail suffer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Sweep {
    /// Near is the whole zone.
    pub range: Range,
    /// What each victim rolls.
    pub pair: Pair,
    /// Before their penalties.
    pub difficulty: u8,
    /// The combat dice for one who fails.
    #[serde(skip_serializing_if = "is_default")]
    pub dice: u8,
    /// Where that damage lands.
    pub track: DamageType,
    /// It takes no Conflict Action.
    #[serde(skip_serializing_if = "is_default")]
    pub free: bool,
}

impl Default for Sweep {
    fn default() -> Self {
        let (range, pair) = (Range::Near, Pair(Daring, Empathy));
        Self { range, pair, difficulty: 2, dice: 0, track: DamageType::Injury, free: false }
    }
}

impl Sweep {
    pub(super) fn phrase(&self) -> String {
        let action = if self.free { "without an action" } else { "as a Conflict Action" };
        let damage = match self.dice {
            0 => String::new(),
            dice => format!(" (a failure costs {dice} CD of {})", self.track.name()),
        };
        let Self { range, pair, difficulty, .. } = self;
        format!("{action}, every opponent within {} tests {pair} at D{difficulty}{damage}", range.name())
    }
}

/// A weapon quality of the user's own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct OwnQuality {
    /// As on the sheet.
    pub name: String,
    /// Extra combat dice on a hit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dice: u8,
    /// The track to which each Effect adds 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub adds_to: Option<DamageType>,
    /// What a hit with any Effect leaves on its target.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inflicts: Option<Plight>,
}

impl OwnQuality {
    /// One that does nothing yet.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

impl super::Quality {
    /// What it does: "+1 Injury per Effect". A reminder does nothing.
    pub fn meaning(&self) -> Option<String> {
        let parts = [
            Some(self.dice()).filter(|&dice| dice > 0).map(|dice| extra(dice, "combat die", "combat dice")),
            self.adds_to().map(|track| format!("+1 {} per Effect", track.name())),
            self.inflicts().map(|plight| format!("on any Effect, {}", plight.phrase())),
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// Its name, and its meaning if it has one.
    #[doc(hidden)]
    pub fn in_full(&self) -> String {
        self.meaning().map_or_else(|| self.name().into(), |meaning| format!("{}: {meaning}", self.name()))
    }
}
