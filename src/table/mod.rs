//! Encounters and the fight: actions in, events out. Nothing here rolls a die or words a sentence.

mod action;
mod card;
mod combatant;
mod encounter;
mod faults;
mod hooks;
mod key;
mod ledger;
pub mod map;
mod movement;
mod resolve;
mod roster;
mod scene;
mod settle;
mod treatment;
mod turn;
mod warning;

use serde::{Deserialize, Serialize};

pub use action::{Action, AnyTime, Event};
pub use card::{
    Arm, Attack, Bought, Card, Die, Faces, Harm, Helper, Obstacle, Part, Peril, Remedy, Seat, Stance, TalentId, Task,
    Timing, Toggles,
};
pub use combatant::{Carry, Combatant, CombatantId, Held, Place, Side, Tag, WeaponId};
pub use encounter::{Consequence, Count, Encounter, FoeGroup, Moment, Outsider, Trigger};
pub use hooks::{Modifier, Offer, Terms};
pub(crate) use key::key;
pub use key::{CueKey, EncounterId};
pub use ledger::Counter;
pub use movement::{Effort, Gait, Journey, Movement};
pub use resolve::{
    Chance, Difficulty, Hurt, Need, Outcome, PairChoice, Pool, Reckoning, Resolution, Stakes, Strike, Tester, Tie,
};
pub use scene::{Cue, CueId, Scene};
pub use turn::{Second, Turn};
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
    /// The highest id given to a combatant or weapon. Ids are never reused, since the log keeps them.
    last_id: u32,
}

impl Table {
    #[inline]
    pub fn get(&self, id: CombatantId) -> Option<&Combatant> {
        self.combatants.iter().find(|combatant| combatant.id == id)
    }

    #[inline]
    fn get_mut(&mut self, id: CombatantId) -> Option<&mut Combatant> {
        self.combatants.iter_mut().find(|combatant| combatant.id == id)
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

    /// The players' characters.
    pub fn party(&self) -> impl Iterator<Item = &Combatant> + Clone {
        self.side(Side::Heroes).filter(|combatant| combatant.is_hero())
    }

    /// The order of the digit keys: the heroes' side, then the foes. The fallen hold their places, so that
    /// nobody's key changes under the narrator's finger, unless there are more combatants than digits.
    pub fn numbered(&self) -> impl Iterator<Item = &Combatant> {
        let enough = self.combatants.len() <= 10;
        self.side(Side::Heroes).chain(self.side(Side::Foes).filter(move |foe| enough || !foe.is_down()))
    }

    fn new_id(&mut self) -> u32 {
        self.last_id = self.last_id.saturating_add(1);
        self.last_id
    }
}
