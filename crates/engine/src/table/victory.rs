//! When a fight is over, for play and the forecast alike.

use super::{Combatant, Pending, Side, Table, Trigger};

impl Trigger {
    /// Whether the heroes have not won while this is still to come.
    pub fn prolongs_the_fight(&self) -> bool {
        self.awaited || self.waves().next().is_some()
    }
}

impl Table {
    /// The side that has won. `to_come` are the scene's pending triggers, less any that a story has called off.
    pub fn victor<'a>(&self, to_come: impl IntoIterator<Item = &'a Pending>) -> Option<Side> {
        if self.is_beaten(Side::Heroes) {
            return Some(Side::Foes);
        }
        let won =
            self.is_beaten(Side::Foes) && !to_come.into_iter().any(|pending| pending.trigger.prolongs_the_fight());
        won.then_some(Side::Heroes)
    }

    /// Whether a side that took the field has nobody left to fight.
    pub fn is_beaten(&self, side: Side) -> bool {
        let took_the_field = self.side(side).next().is_some() || (side == Side::Foes && !self.scene.cast.is_empty());
        took_the_field && !self.side(side).any(Combatant::can_fight)
    }
}
