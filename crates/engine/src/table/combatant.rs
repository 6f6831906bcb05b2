use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::map::{Point, ZoneId};
use super::{Borne, Turn};
use crate::limits::clipped;
use crate::rules::health::{Health, State, Toughness};
use crate::rules::{Character, Rank, Weapon, is_default};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CombatantId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct WeaponId(pub(super) u32);

/// Whom someone fights for, whatever their rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    #[default]
    Heroes,
    Foes,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Heroes => Self::Foes,
            Self::Foes => Self::Heroes,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub zone: ZoneId,
    /// Where the narrator put the token. Otherwise the view finds it room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Point>,
}

impl From<ZoneId> for Place {
    fn from(zone: ZoneId) -> Self {
        Self { zone, at: None }
    }
}

/// Where a weapon is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Carry {
    #[default]
    Ready,
    /// At its owner's feet.
    Dropped,
    /// Where an opponent can reach it.
    Flung,
    Stowed,
}

impl Carry {
    pub fn name(self) -> &'static str {
        ["ready", "dropped", "flung away", "stowed"][self as usize]
    }
}

/// A weapon in this game. The sheet keeps its own list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Held {
    pub id: WeaponId,
    pub weapon: Arc<Weapon>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub carry: Carry,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub borrowed_from: Option<CombatantId>,
}

/// A few words that stay with a combatant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tag {
    pub text: String,
    /// The one whom the bearer will not seriously harm.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spares: Option<CombatantId>,
    /// It was given to a foe or to someone hidden, and stays the narrator's whatever becomes of them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub private: bool,
    /// What it does to its bearer, if it is more than words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub borne: Option<Box<Borne>>,
}

impl Tag {
    pub(super) fn new(text: &str) -> Self {
        Self { text: clipped(text.trim()).into(), spares: None, private: false, borne: None }
    }
}

/// What becomes of a Monster, which whoever takes it out decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Slain,
    Captured,
    Fled,
    Spared,
}

impl Fate {
    pub const ALL: [Self; 4] = [Self::Slain, Self::Captured, Self::Fled, Self::Spared];

    pub fn name(self) -> &'static str {
        ["Slain", "Captured", "Fled", "Spared"][self as usize]
    }
}

/// A hero, a foe or a whole pack of minions, as they stand in this game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Combatant {
    pub id: CombatantId,
    pub name: Arc<str>,
    /// For tokens and the log.
    pub short_name: Arc<str>,
    pub side: Side,
    pub health: Health,
    #[serde(default, skip_serializing_if = "is_default")]
    pub luck: u8,
    /// Banked Momentum.
    #[serde(default, skip_serializing_if = "is_default")]
    pub momentum: u8,
    /// Momentum that a talent won for this fight, outside the cap.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reserve: u8,
    /// On talents, in this scene.
    #[serde(default, skip_serializing_if = "is_default")]
    pub menace_spent: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn: Turn,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    /// Unknown to the players.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// Came with the encounter to fight beside the heroes, and leaves with it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ally: bool,
    /// Has fled or yielded, and so is out however little hurt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub routed: bool,
    /// Only for one who is out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fate: Option<Fate>,
    /// The Afflictions that they are to lose, once their player has said which.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to_shed: u8,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub weapons: Vec<Held>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<Tag>,
    /// For the narrator alone.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub notes: String,
    pub sheet: Arc<Character>,
}

impl Combatant {
    /// Like `clone_from`, but it counts no references where the two already share everything.
    pub(super) fn copy_from(&mut self, other: &Self) {
        let Self {
            id,
            name,
            short_name,
            side,
            health,
            luck,
            momentum,
            reserve,
            menace_spent,
            turn,
            place,
            hidden,
            ally,
            routed,
            fate,
            to_shed,
            weapons,
            tags,
            notes,
            sheet,
        } = other;
        let shared = Arc::ptr_eq(&self.name, name)
            && Arc::ptr_eq(&self.short_name, short_name)
            && Arc::ptr_eq(&self.sheet, sheet);
        // `==` would hand `memcmp` the dangling pointer of an empty string, which some processors are slow to refuse.
        if !(shared && self.weapons == *weapons && self.tags == *tags && self.notes.bytes().eq(notes.bytes())) {
            return self.clone_from(other);
        }
        (self.id, self.side, self.health, self.turn, self.place, self.hidden) =
            (*id, *side, *health, *turn, *place, *hidden);
        (self.ally, self.routed) = (*ally, *routed);
        (self.luck, self.momentum, self.reserve, self.fate, self.to_shed) =
            (*luck, *momentum, *reserve, *fate, *to_shed);
        self.menace_spent = *menace_spent;
    }

    /// Has Luck and a Momentum pool, whichever side they are on.
    #[inline]
    pub fn is_hero(&self) -> bool {
        self.sheet.rank == Rank::Hero
    }

    #[inline]
    pub fn state(&self) -> State {
        if self.routed { State::Out } else { self.health.state(&self.sheet) }
    }

    /// Back into the fight, if they had only fled or yielded.
    pub(super) fn rally(&mut self) {
        if std::mem::take(&mut self.routed) {
            self.fate = None;
        }
    }

    /// Beaten or blacked out.
    #[inline]
    pub fn is_down(&self) -> bool {
        self.state() >= State::BlackedOut
    }

    /// Still there to be spoken to, on their feet or not.
    pub fn is_present(&self) -> bool {
        !matches!(self.fate, Some(Fate::Slain | Fate::Fled))
    }

    /// Standing, or incapacitated with Luck left to act on.
    #[inline]
    pub fn can_fight(&self) -> bool {
        let state = self.state();
        state == State::Standing || (state == State::Incapacitated && self.luck > 0)
    }

    /// How many stand, if this is a pack.
    #[inline]
    pub fn minions(&self) -> Option<u8> {
        match self.health.toughness {
            Toughness::Pack { standing, .. } => Some(standing),
            _ => None,
        }
    }

    #[inline]
    pub fn zone(&self) -> Option<ZoneId> {
        self.place.map(|place| place.zone)
    }

    pub fn weapon(&self, id: WeaponId) -> Option<&Held> {
        self.weapons.iter().find(|held| held.id == id)
    }

    pub fn ready_weapons(&self) -> impl Iterator<Item = &Held> {
        self.weapons.iter().filter(|held| held.carry == Carry::Ready)
    }

    /// The weapons that a Disarm could take, the likeliest first.
    pub fn in_hand(&self) -> impl Iterator<Item = &Held> {
        self.ready_weapons().filter(|held| held.weapon.kind.is_held())
    }
}
