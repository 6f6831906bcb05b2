//! The action card: everything that the table has said about one action. It may be incomplete, and costs nothing
//! until it is settled.

mod call;
mod edit;
mod part;
mod task;

use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

pub use crate::rules::Stance;
pub use edit::{CardEdit, CardKind, MOST_BOUGHT};
pub use part::{Bought, Die, Faces, Harm, Helper, Obstacle, Part, TalentId, Toggles};
pub use task::{Arm, Attack, Peril, Remedy, Task};

use super::map::Terrain;
use super::{Cause, CombatantId, Intent, Second, Table, Terms};
use crate::rules::Attribute::{Daring, Might};
use crate::rules::{Attribute, ByDamage, Effect, Pair, Range, is_default};

/// A part's place on the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seat(pub usize);

impl Seat {
    pub const ACTOR: Self = Self(0);
    /// The defender of an attack, or the other side of an opposed test.
    pub const OPPONENT: Self = Self(1);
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
    /// For a test that a story called for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub terms: Option<Box<Terms>>,
    /// For a test against a sweep or a plight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cause: Option<Box<Cause>>,
    /// For an attack that the tactics planned.
    #[serde(default, skip_serializing_if = "is_default")]
    pub intent: Option<Box<Intent>>,
}

impl Card {
    #[inline]
    fn new(task: Task, timing: Timing, actor: CombatantId, difficulty: u8) -> Self {
        Self {
            title: String::new(),
            task,
            timing,
            parts: smallvec![Part::new(actor, difficulty)],
            tie_bought: false,
            terms: None,
            cause: None,
            intent: None,
        }
    }

    #[inline]
    pub fn attack(actor: CombatantId, target: Option<CombatantId>) -> Self {
        let attack = Attack { arm: None, range: None, approach: None, stays: false, undefended: false, ward: None };
        let Some(target) = target else { return Self::new(Task::Attack(attack), Timing::ConflictAction, actor, 1) };
        let (task, parts) = (Task::Attack(attack), SmallVec::from_buf([Part::new(actor, 1), Part::new(target, 1)]));
        Self {
            title: String::new(),
            task,
            timing: Timing::ConflictAction,
            parts,
            tie_bought: false,
            terms: None,
            cause: None,
            intent: None,
        }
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
        let mut card = Self::new(Task::Opposed { pair, apart: false }, Timing::ConflictAction, actor, 1);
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
        parts.chain(self.target()).chain(self.cause.as_deref().map(Cause::who))
    }

    /// Aims the card at someone else. The dice stay; choices that belonged to the old target go.
    pub fn aim_at(&mut self, who: CombatantId) {
        let mut part = Part::new(who, 1);
        match &mut self.task {
            Task::Treat { patient, .. } => return *patient = who,
            Task::Talent { target, .. } => return *target = Some(who),
            Task::Attack(attack) => (attack.ward, attack.approach, attack.stays) = (None, None, false),
            Task::Opposed { apart: false, .. } => {
                part.difficulty = self.parts.first().map_or(1, |part| part.difficulty)
            }
            Task::Opposed { apart: true, .. } => {
                self.parts.get(1).into_iter().for_each(|old| (part.pair, part.difficulty) = (old.pair, old.difficulty));
            }
            _ => return,
        }
        if let Some(old) = self.parts.drain(1.min(self.parts.len())..).next() {
            part.harm = Harm { track: None, ..old.harm };
            (part.faces, part.successes, part.complications) = (old.faces, old.successes, old.complications);
        }
        self.parts.push(part);
    }

    /// Gives a lone test to someone else. The dice stay; choices that belonged to the old tester go.
    pub fn hand_to(&mut self, who: CombatantId) {
        if let Some(part) = self.part_mut(Seat::ACTOR) {
            (part.who, part.pair, part.talents, part.gift) = (who, None, Toggles::default(), None);
            part.helpers.retain(|helper| helper.who != who);
        }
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
