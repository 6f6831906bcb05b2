//! One combatant's share of a card: their choices and their dice.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::dice::Dice;
use crate::rules::spend::{Pay, Spend};
use crate::rules::{DamageType, Pair, Stance, is_default};
use crate::table::CombatantId;

/// A talent's place on its sheet. It lives only on an open card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TalentId(pub u8);

/// The talents that the narrator has switched. The rest take their default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Toggles(SmallVec<[(TalentId, Stance); 4]>);

impl Toggles {
    #[inline]
    pub fn get(&self, talent: TalentId) -> Option<Stance> {
        self.0.iter().find(|(id, _)| *id == talent).map(|(_, stance)| *stance)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn set(&mut self, talent: TalentId, stance: Stance) {
        self.0.retain(|(id, _)| *id != talent);
        self.0.push((talent, stance));
    }
}

/// Dice as they lie; 0 is one not yet rolled. Faces past the size of the pool are kept, and not read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Faces(SmallVec<[u8; 16]>);

impl Faces {
    pub fn get(&self, die: usize) -> Option<u8> {
        self.0.get(die).copied().filter(|&face| face > 0)
    }

    #[inline]
    pub fn set(&mut self, die: usize, face: Option<u8>) {
        while self.0.len() <= die {
            self.0.push(0);
        }
        self.0[die] = face.unwrap_or(0);
    }

    /// The first `count` faces, if all are rolled.
    #[inline]
    pub fn first(&self, count: usize) -> Option<&[u8]> {
        self.0.get(..count).filter(|faces| faces.iter().all(|&face| face > 0))
    }

    /// Rolls the blanks among the first `count`. Returns how many.
    #[inline]
    fn roll(&mut self, count: usize, sides: u8, dice: &mut Dice) -> u32 {
        let mut rolled = 0;
        for face in self.0.iter_mut().take(count).filter(|face| **face == 0) {
            (*face, rolled) = (dice.roll(sides), rolled + 1);
        }
        for _ in self.0.len()..count {
            self.0.push(dice.roll(sides));
            rolled += 1;
        }
        rolled
    }

    #[inline]
    fn clear(&mut self, count: usize) {
        self.0.iter_mut().take(count).for_each(|face| *face = 0);
    }

    pub(in crate::table) fn fit(&self, sides: u8) -> bool {
        self.0.iter().all(|&face| face <= sides)
    }
}

impl From<&[u8]> for Faces {
    fn from(faces: &[u8]) -> Self {
        Self(faces.into())
    }
}

/// One die of a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Die {
    Own(usize),
    Helper(usize),
    /// Of the damage that this part suffers.
    Combat(usize),
}

impl Die {
    pub fn sides(self) -> u8 {
        if matches!(self, Self::Combat(_)) { 6 } else { 20 }
    }
}

/// Extra d20s, by what pays for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bought {
    pub luck: u8,
    pub momentum: u8,
    /// A hero adds this to Threat, and anyone else spends it.
    pub threat: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Helper {
    pub who: CombatantId,
    /// Left out, it is the test's own, or a better one from a talent.
    #[serde(default)]
    pub pair: Option<Pair>,
    #[serde(default)]
    pub talents: Toggles,
}

impl From<CombatantId> for Helper {
    fn from(who: CombatantId) -> Self {
        Self { who, pair: None, talents: Toggles::default() }
    }
}

/// Create Obstacle, bought against one part's test.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Obstacle {
    pub steps: u8,
    /// Left out, the narrator pays in Threat.
    pub by: Option<CombatantId>,
    pub pay: Pay,
}

/// The damage that a part suffers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Harm {
    pub faces: Faces,
    /// Said aloud, with `effects`. It stands in for the faces.
    pub total: Option<u8>,
    pub effects: u8,
    /// Left out, it is the track that hurts least.
    pub track: Option<DamageType>,
}

impl Harm {
    #[inline]
    pub(in crate::table) fn roll(&mut self, count: usize, dice: &mut Dice) -> u32 {
        (self.total, self.effects) = (None, 0);
        if self.faces.first(count).is_some() {
            self.faces.clear(count);
        }
        self.faces.roll(count, 6, dice)
    }
}

/// One combatant's share of a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub who: CombatantId,
    /// Left out, it is the best of the usual pairs and those that talents offer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pair: Option<Pair>,
    /// Before range, Afflictions and the like.
    pub difficulty: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bought: Bought,
    /// Roll nothing if the Luck dice pass by themselves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub luck_alone: bool,
    /// For 1 Luck.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ignore_afflictions: bool,
    /// Act or defend while incapacitated, for 1 Luck.
    #[serde(default, skip_serializing_if = "is_default")]
    pub push_on: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub obstacle: Obstacle,
    #[serde(default, skip_serializing_if = "is_default")]
    pub talents: Toggles,
    /// The scene's modifiers, by name, on which the narrator has ruled the other way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub overruled: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub helpers: Vec<Helper>,
    /// Dice bought from the scene's outsider.
    #[serde(default, skip_serializing_if = "is_default")]
    pub outsiders: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub faces: Faces,
    #[serde(default, skip_serializing_if = "is_default")]
    pub helper_faces: Faces,
    /// Said aloud, Luck dice and helpers included, with `complications`. It stands in for the faces.
    #[serde(default, skip_serializing_if = "is_default")]
    pub successes: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub complications: u8,
    /// Complications traded for Threat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub traded: u8,
    /// What a kept Complication is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mishap: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mishap_as_tag: bool,
    /// A failure succeeds, and adds this much Threat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at_cost: Option<u8>,
    /// Those that the outcome does not allow are kept, and not paid for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spends: SmallVec<[(Spend, u8); 4]>,
    /// The hero who gets the Momentum that cannot be banked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gift: Option<CombatantId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub harm: Harm,
}

impl Part {
    #[inline]
    pub fn new(who: CombatantId, difficulty: u8) -> Self {
        Self {
            who,
            pair: None,
            difficulty,
            bought: Bought::default(),
            luck_alone: false,
            ignore_afflictions: false,
            push_on: false,
            obstacle: Obstacle::default(),
            talents: Toggles::default(),
            overruled: Vec::new(),
            helpers: Vec::new(),
            outsiders: 0,
            faces: Faces::default(),
            helper_faces: Faces::default(),
            successes: None,
            complications: 0,
            traded: 0,
            mishap: String::new(),
            mishap_as_tag: false,
            at_cost: None,
            spends: SmallVec::new(),
            gift: None,
            harm: Harm::default(),
        }
    }

    pub fn times(&self, spend: Spend) -> u8 {
        self.spends.iter().find(|(other, _)| *other == spend).map_or(0, |(_, times)| *times)
    }

    pub fn spend(&mut self, spend: Spend, times: u8) {
        if !self.spends.is_empty() {
            self.spends.retain(|(other, _)| *other != spend && !(times > 0 && spend.excludes(*other)));
        }
        if times > 0 {
            self.spends.push((spend, if spend.is_repeatable() { times } else { 1 }));
        }
    }

    pub fn face(&self, die: Die) -> Option<u8> {
        match die {
            Die::Own(die) => self.faces.get(die),
            Die::Helper(die) => self.helper_faces.get(die),
            Die::Combat(die) => self.harm.faces.get(die),
        }
    }

    #[inline]
    pub(in crate::table) fn roll_test(&mut self, own: usize, helpers: usize, dice: &mut Dice) -> u32 {
        if self.faces.first(own).is_some() && self.helper_faces.first(helpers).is_some() {
            self.faces.clear(own);
            self.helper_faces.clear(helpers);
        }
        (self.successes, self.complications) = (None, 0);
        self.faces.roll(own, 20, dice) + self.helper_faces.roll(helpers, 20, dice)
    }

    /// Faces take over from a count that was said aloud.
    #[inline]
    pub fn set_face(&mut self, die: Die, face: Option<u8>) {
        match die {
            Die::Own(die) => self.faces.set(die, face),
            Die::Helper(die) => self.helper_faces.set(die, face),
            Die::Combat(die) => self.harm.faces.set(die, face),
        }
        match die {
            Die::Combat(_) => (self.harm.total, self.harm.effects) = (None, 0),
            _ => (self.successes, self.complications) = (None, 0),
        }
    }
}
