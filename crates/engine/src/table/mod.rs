//! Encounters and the fight: actions in, events out. The log's sentences are made from those in `game`.

mod ability;
mod action;
mod assumptions;
mod card;
mod combatant;
mod encounter;
mod faults;
mod goal;
mod goal_faults;
mod hooks;
mod key;
mod ledger;
pub mod map;
mod movement;
mod naming;
mod numbering;
mod plan;
mod remap;
mod resolve;
mod roster;
mod scene;
mod settle;
mod tidy;
mod treatment;
mod trigger;
mod turn;
mod victory;
mod warning;

use serde::{Deserialize, Serialize};

pub use ability::{Borne, Cause, Infliction};
pub use action::{Action, AnyTime, Event};
pub use assumptions::{Arrival, Assumptions, Spending};
pub use card::{
    Arm, Attack, Bought, Card, CardEdit, CardKind, Die, Faces, Harm, Helper, MOST_BOUGHT, Obstacle, Part, Peril,
    Remedy, Seat, Stance, TalentId, Task, Timing, Toggles,
};
pub use combatant::{Carry, Combatant, CombatantId, Fate, Held, Place, Side, Tag, WeaponId};
pub use encounter::{Count, Encounter, FoeGroup, Outsider};
pub use goal::{Aim, Goal, GoalState, Pursuit};
pub use hooks::{Modifier, Offer, Terms};
pub(crate) use key::key;
pub use key::{CueKey, EncounterId};
pub use ledger::Counter;
pub use movement::{Effort, Gait, Journey, Movement};
pub(crate) use numbering::plural;
pub use plan::{Intent, Plan};
pub use resolve::{
    Chance, Difficulty, Hurt, Need, Outcome, PairChoice, Pool, Reckoning, Resolution, Stakes, Strike, Tester, Tie,
    UsualRoll,
};
pub use scene::Scene;
pub use trigger::{Consequence, Moment, Pending, Tick, Trigger, TriggerId};
pub use turn::{Second, Turn};
pub use victory::Exit;
pub use warning::Warning;

use crate::rules::Switches;

/// Everyone in the game, their pools, and the scene that they are in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    #[serde(default)]
    pub switches: Switches,
    pub threat: u8,
    pub scene: Scene,
    pub combatants: Vec<Combatant>,
    /// Pairs at Immediate range.
    #[serde(default)]
    pub contacts: Vec<(CombatantId, CombatantId)>,
    /// The highest id given to a combatant. Ids are never reused, since the log keeps them.
    last_combatant: u32,
    /// The same for weapons and triggers.
    last_item: u32,
}

impl Table {
    /// Ids count up from 1, so an id is also the position until someone leaves.
    #[inline]
    fn position(&self, id: CombatantId) -> Option<usize> {
        let guess = (id.0 as usize).wrapping_sub(1);
        let is_right = self.combatants.get(guess).is_some_and(|combatant| combatant.id == id);
        if is_right { Some(guess) } else { self.combatants.iter().position(|combatant| combatant.id == id) }
    }

    #[inline]
    pub fn get(&self, id: CombatantId) -> Option<&Combatant> {
        self.combatants.get(self.position(id)?)
    }

    #[inline]
    fn get_mut(&mut self, id: CombatantId) -> Option<&mut Combatant> {
        let position = self.position(id)?;
        self.combatants.get_mut(position)
    }

    /// Becomes a copy of `other`, keeping its own memory and whatever the two already share.
    pub fn copy_from(&mut self, other: &Self) {
        let Self { switches, threat, scene, combatants, contacts, last_combatant, last_item } = other;
        (self.switches, self.threat, self.last_combatant, self.last_item) =
            (*switches, *threat, *last_combatant, *last_item);
        self.scene.clone_from(scene);
        self.contacts.clone_from(contacts);
        self.combatants.truncate(combatants.len());
        self.combatants.iter_mut().zip(combatants).for_each(|(copy, original)| copy.copy_from(original));
        self.combatants.extend_from_slice(&combatants[self.combatants.len()..]);
    }

    /// Changes a combatant, if they are still at the table.
    fn edit(&mut self, id: CombatantId, change: impl FnOnce(&mut Combatant)) {
        if let Some(combatant) = self.get_mut(id) {
            change(combatant);
        }
    }

    pub fn side(&self, side: Side) -> impl Iterator<Item = &Combatant> + Clone {
        self.combatants.iter().filter(move |combatant| combatant.side == side)
    }

    pub fn is_anyone_hidden(&self) -> bool {
        self.combatants.iter().any(|who| who.hidden)
    }

    /// Every foe is hidden, so the players do not know that there is a fight.
    pub fn is_ambush(&self) -> bool {
        let mut foes = self.side(Side::Foes).peekable();
        foes.peek().is_some() && foes.all(|foe| foe.hidden)
    }

    /// The players' characters.
    pub fn party(&self) -> impl Iterator<Item = &Combatant> + Clone {
        self.side(Side::Heroes).filter(|combatant| combatant.is_hero() && !combatant.ally)
    }

    /// The order of the digit keys: the heroes' side, then the foes. The fallen hold their places, so that
    /// nobody's key changes under the narrator's finger, unless there are more combatants than digits.
    pub fn numbered(&self) -> impl Iterator<Item = &Combatant> {
        let enough = self.combatants.len() <= 10;
        self.side(Side::Heroes).chain(self.side(Side::Foes).filter(move |foe| enough || !foe.is_down()))
    }

    fn new_combatant_id(&mut self) -> CombatantId {
        self.last_combatant = self.last_combatant.saturating_add(1);
        CombatantId(self.last_combatant)
    }

    fn new_item_id(&mut self) -> u32 {
        self.last_item = self.last_item.saturating_add(1);
        self.last_item
    }
}
