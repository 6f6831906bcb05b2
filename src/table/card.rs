//! The action card: everything that the table has said about one action. It may be incomplete, and costs nothing
//! until it is settled.

use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use super::map::Terrain;
use super::{CombatantId, Gait, Second, Table, WeaponId};
use crate::rules::Attribute::{Daring, Might};
use crate::rules::spend::{Pay, Spend};
use crate::rules::{Attribute, ByDamage, DamageType, Effect, Pair, Range, is_default};

/// A part's place on the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seat(pub usize);

impl Seat {
    pub const ACTOR: Self = Self(0);
    /// The defender of an attack, or the other side of an opposed test.
    pub const OPPONENT: Self = Self(1);
}

/// A talent's place on its sheet. It lives only on an open card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TalentId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    Off,
    On,
    /// On, taking dice where it offers Momentum or dice.
    AsDice,
}

/// The talents that the narrator has switched. The rest take their default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Toggles(SmallVec<[(TalentId, Stance); 4]>);

impl Toggles {
    #[inline]
    pub fn get(&self, talent: TalentId) -> Option<Stance> {
        self.0.iter().find(|(id, _)| *id == talent).map(|(_, stance)| *stance)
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

    pub(super) fn fit(&self, sides: u8) -> bool {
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
        let rival = match spend {
            Spend::Disarm if times > 0 => Spend::DisarmFar,
            Spend::DisarmFar if times > 0 => Spend::Disarm,
            _ => spend,
        };
        self.spends.retain(|(other, _)| *other != spend && *other != rival);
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
    /// Closing to contact as part of the attack.
    #[serde(default)]
    pub approach: Option<Gait>,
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
    pub fn difficulty(self) -> u8 {
        match self {
            Self::Stress(_) => 1,
            Self::Affliction(_) => 2,
        }
    }

    pub fn counter(self, table: &Table, patient: CombatantId) -> super::Counter {
        match self {
            Self::Stress(track) => table.stress_counter(patient, track),
            Self::Affliction(track) => super::Counter::Afflictions(patient, track),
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
    Opposed {
        pair: Pair,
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

/// What an action costs of its actor's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Timing {
    ConflictAction,
    /// A second Conflict Action, bought on this card.
    Second(Second),
    Free,
    /// Already paid for, against this attacker.
    Counterstrike(CombatantId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    /// What a test is for, in the narrator's words.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    pub task: Task,
    pub timing: Timing,
    /// By [`Seat`]. Never empty.
    pub parts: SmallVec<[Part; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tie_bought: bool,
}

impl Card {
    #[inline]
    fn new(task: Task, timing: Timing, actor: CombatantId, difficulty: u8) -> Self {
        Self { title: String::new(), task, timing, parts: smallvec![Part::new(actor, difficulty)], tie_bought: false }
    }

    #[inline]
    pub fn attack(actor: CombatantId, target: Option<CombatantId>) -> Self {
        let attack = Attack { arm: None, range: None, approach: None, undefended: false, ward: None };
        let mut card = Self::new(Task::Attack(attack), Timing::ConflictAction, actor, 1);
        card.parts.extend(target.map(|target| Part::new(target, 1)));
        card
    }

    pub fn counterstrike(by: CombatantId, on: CombatantId) -> Self {
        Self { timing: Timing::Counterstrike(on), ..Self::attack(by, Some(on)) }
    }

    pub fn test(actor: CombatantId, pair: Pair, difficulty: u8) -> Self {
        Self::new(Task::Test { pair, peril: Peril::default() }, Timing::ConflictAction, actor, difficulty)
    }

    /// A row for each, at no cost in actions. `None` for nobody.
    pub fn group(who: impl IntoIterator<Item = CombatantId>, pair: Pair, difficulty: u8) -> Option<Self> {
        let mut who = who.into_iter();
        let mut card = Self { timing: Timing::Free, ..Self::test(who.next()?, pair, difficulty) };
        card.parts.extend(who.map(|who| Part::new(who, difficulty)));
        Some(card)
    }

    pub fn opposed(actor: CombatantId, opponent: Option<CombatantId>, pair: Pair) -> Self {
        let mut card = Self::new(Task::Opposed { pair }, Timing::ConflictAction, actor, 1);
        card.parts.extend(opponent.map(|opponent| Part::new(opponent, 1)));
        card
    }

    pub fn treat(actor: CombatantId, patient: CombatantId, remedy: Remedy) -> Self {
        Self::new(Task::Treat { patient, remedy }, Timing::ConflictAction, actor, remedy.difficulty())
    }

    pub fn danger(who: CombatantId, terrain: Terrain) -> Self {
        Self::new(Task::Danger { rating: terrain.danger }, Timing::Free, who, terrain.difficulty)
    }

    pub fn fall(who: CombatantId, dice: u8, range: Range) -> Self {
        Self::new(Task::Fall { dice, range, helpless: false }, Timing::Free, who, 1)
    }

    pub fn damage(victim: CombatantId) -> Self {
        Self::new(Task::Damage { dice: 2, edges: ByDamage::default() }, Timing::Free, victim, 0)
    }

    /// `None` if the talent has no test of its own.
    pub fn talent(table: &Table, actor: CombatantId, talent: TalentId, target: Option<CombatantId>) -> Option<Self> {
        let test = table.get(actor)?.sheet.talents.get(usize::from(talent.0))?.own_test()?;
        let timing = if test.free { Timing::Free } else { Timing::ConflictAction };
        Some(Self::new(Task::Talent { talent, target }, timing, actor, test.difficulty))
    }

    /// The pair of a test before the narrator has called one.
    pub const FIRST_PAIR: Pair = Pair(Attribute::Cunning, Attribute::Reason);
    pub(super) const FALL_PAIR: Pair = Pair(Might, Daring);

    #[inline]
    pub fn part(&self, seat: Seat) -> Option<&Part> {
        self.parts.get(seat.0)
    }

    pub fn part_mut(&mut self, seat: Seat) -> Option<&mut Part> {
        self.parts.get_mut(seat.0)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.parts.len()).map(Seat)
    }

    pub fn actor(&self) -> Option<CombatantId> {
        self.part(Seat::ACTOR).map(|part| part.who)
    }

    #[inline]
    pub fn is_opposed(&self) -> bool {
        matches!(self.task, Task::Attack(_) | Task::Opposed { .. })
    }

    pub fn is_group(&self) -> bool {
        matches!(self.task, Task::Test { .. }) && self.parts.len() > 1
    }

    /// The one at whom the action is aimed.
    #[inline]
    pub fn target(&self) -> Option<CombatantId> {
        match self.task {
            Task::Attack(Attack { ward: Some(ward), .. }) => Some(ward),
            Task::Attack(_) | Task::Opposed { .. } => self.part(Seat::OPPONENT).map(|part| part.who),
            Task::Treat { patient, .. } => Some(patient),
            Task::Talent { target, .. } => target,
            _ => None,
        }
    }

    /// Everyone whom the card mentions.
    pub fn named(&self) -> impl Iterator<Item = CombatantId> {
        let parts = self.parts.iter().flat_map(|part| {
            let helpers = part.helpers.iter().map(|helper| helper.who);
            [part.who].into_iter().chain(helpers).chain(part.gift).chain(part.obstacle.by)
        });
        parts.chain(self.target())
    }

    /// Aims the card at someone else. The dice stay; choices that belonged to the old target go.
    pub fn aim_at(&mut self, who: CombatantId) {
        match &mut self.task {
            Task::Treat { patient, .. } => return *patient = who,
            Task::Talent { target, .. } => return *target = Some(who),
            Task::Attack(attack) => (attack.ward, attack.approach) = (None, None),
            Task::Opposed { .. } => {}
            _ => return,
        }
        let mut part = Part::new(who, 1);
        if let Some(old) = self.parts.drain(1.min(self.parts.len())..).next() {
            part.harm = Harm { track: None, ..old.harm };
            (part.faces, part.successes, part.complications) = (old.faces, old.successes, old.complications);
        }
        self.parts.push(part);
    }

    /// Has `protector` defend in the target's place, with the talent that allows it.
    pub fn protect(&mut self, table: &Table, protector: CombatantId) {
        let (ward, Task::Attack(before)) = (self.target(), self.task.clone()) else { return };
        self.aim_at(protector);
        self.task = Task::Attack(Attack { ward: ward.filter(|&ward| ward != protector), ..before });
        let talents = table.get(protector).into_iter().flat_map(|who| who.talents());
        for (id, _) in talents.filter(|(_, talent)| talent.effects.contains(&Effect::DefendAnother)) {
            if let Some(part) = self.part_mut(Seat::OPPONENT) {
                part.talents.set(id, Stance::On);
            }
        }
    }
}
