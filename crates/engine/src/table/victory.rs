//! When a fight is over, for play, stories and the forecast alike.

use super::{Combatant, Encounter, Fate, Goal, GoalState, Moment, Pending, Side, Table, Trigger};

/// How a side leaves a fight while it can still stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Flight,
    Surrender,
}

impl Trigger {
    /// Whether more foes are sure to come by it.
    fn promises_foes(&self) -> bool {
        self.when.is_certain() && self.waves().next().is_some()
    }
}

impl Encounter {
    /// Whether it is won by meeting goals, and not by felling every foe.
    pub fn is_won_by_goals(&self) -> bool {
        self.goals.iter().any(Goal::must_be_met)
    }

    /// Whether the heroes have not won while this is still to come, whatever its `awaited` says.
    pub fn must_wait_for(&self, trigger: &Trigger) -> bool {
        trigger.promises_foes() && !self.is_won_by_goals()
    }
}

impl Table {
    /// The side that has won. `to_come` are the scene's pending triggers, less any that a story has called off.
    pub fn victor<'a>(&self, to_come: impl IntoIterator<Item = &'a Pending>) -> Option<Side> {
        if self.scene.decided.is_some() {
            return self.scene.decided;
        }
        let goals = || self.scene.goals.iter();
        if self.is_beaten(Side::Heroes) || goals().any(|it| it.state == GoalState::Failed && !it.goal.optional) {
            return Some(Side::Foes);
        }
        let mut needed = goals().filter(|pursuit| pursuit.goal.must_be_met()).peekable();
        let by_goals = needed.peek().is_some();
        let done = if by_goals { needed.all(|it| it.state == GoalState::Met) } else { self.is_beaten(Side::Foes) };
        let prolongs = |pending: &Pending| pending.trigger.awaited || (!by_goals && pending.trigger.promises_foes());
        (done && !to_come.into_iter().any(prolongs)).then_some(Side::Heroes)
    }

    /// Whether a side that took the field has nobody left to fight. Allies do not fight on without the heroes.
    pub fn is_beaten(&self, side: Side) -> bool {
        let fighters = || self.side(side).filter(|who| !who.ally || side == Side::Foes);
        let took_the_field = fighters().next().is_some() || (side == Side::Foes && !self.scene.cast.is_empty());
        took_the_field && !fighters().any(Combatant::can_fight)
    }

    pub(super) fn give_up(&mut self, side: Side, exit: Exit) {
        if self.scene.round.is_none() || self.scene.decided.is_some() {
            return;
        }
        self.scene.decided = Some(side.other());
        // Nothing more is to come, except what waits for the foes to be beaten.
        self.scene.pending.retain(|pending| side == Side::Foes && pending.trigger.when == Moment::FoesDown);
        if side == Side::Foes {
            self.rout(if exit == Exit::Flight { Fate::Fled } else { Fate::Captured });
        }
    }

    /// Every foe is down, and no more are sure to come.
    pub(super) fn is_field_clear(&self) -> bool {
        self.is_beaten(Side::Foes) && !self.scene.pending.iter().any(|pending| pending.trigger.promises_foes())
    }
}
