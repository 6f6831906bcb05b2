//! Whose turn it is, and what they have left of it.

use serde::{Deserialize, Serialize};

use super::{Combatant, CombatantId, Counter, Event, Side, Table, Timing, Warning};
use crate::rules::health::State;
use crate::rules::is_default;
use crate::rules::spend::{INTERRUPT_THREAT, Pay, Spend};

/// How a second Conflict Action is bought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Second {
    /// With Momentum, at +1 Difficulty.
    Swift,
    Luck,
}

/// What one combatant has done this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Turn {
    #[serde(skip_serializing_if = "is_default")]
    pub moved: bool,
    /// Conflict Actions taken on their own turn.
    #[serde(skip_serializing_if = "is_default")]
    pub conflicts: u8,
    /// These count toward the round's two Conflict Actions, and leave the turn's own.
    #[serde(skip_serializing_if = "is_default")]
    pub counterstrikes: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second: Option<Second>,
    /// Paid to go ahead of the other side.
    #[serde(skip_serializing_if = "is_default")]
    pub interrupting: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub over: bool,
    /// Arrived this round, and acts from the next.
    #[serde(skip_serializing_if = "is_default")]
    pub waiting: bool,
}

impl Table {
    /// The Conflict Actions that `who` takes in a round without buying one.
    #[inline]
    fn allowance(&self, who: &Combatant) -> u8 {
        if self.switches.minions_attack_alone { who.minions().unwrap_or(1).max(1) } else { 1 }
    }

    /// Whether they have had fewer than the round's two Conflict Actions.
    #[inline]
    pub fn has_action_left(&self, who: &Combatant) -> bool {
        who.turn.conflicts.saturating_add(who.turn.counterstrikes) <= self.allowance(who)
    }

    /// Whether one more Conflict Action would leave them their turn's own, and any that they have bought.
    #[inline]
    pub fn has_action_to_spare(&self, who: &Combatant) -> bool {
        who.turn.counterstrikes == 0 && who.turn.second.is_none() && self.has_action_left(who)
    }

    /// Whether their next Conflict Action is one that has to be bought.
    pub fn needs_second(&self, who: &Combatant) -> bool {
        self.scene.round.is_some() && who.turn.conflicts >= self.allowance(who)
    }

    /// Whether they have bought a second Conflict Action, and not yet taken it.
    pub(super) fn holds_second(&self, who: &Combatant) -> bool {
        who.turn.second.is_some() && who.turn.conflicts <= self.allowance(who) && !who.turn.over
    }

    #[inline]
    pub fn has_acted(&self, who: &Combatant) -> bool {
        who.turn.over || who.turn.conflicts >= self.allowance(who) + u8::from(who.turn.second.is_some())
    }

    /// Still has a turn to take this round.
    #[inline]
    pub fn is_due(&self, who: &Combatant) -> bool {
        !who.turn.waiting && !self.has_acted(who) && who.state() == State::Standing
    }

    /// The side whose turns are being taken. `None` outside an action scene, and once everyone has acted.
    pub fn side_to_act(&self) -> Option<Side> {
        let first = if self.scene.round? == 1 { self.scene.first } else { Side::Heroes };
        [first, first.other()].into_iter().find(|&side| self.side(side).any(|who| self.is_due(who)))
    }

    /// What is amiss if `who` starts something on their own turn now.
    pub(super) fn turn_warning(&self, who: &Combatant) -> Option<Warning> {
        if who.turn.waiting {
            return Some(Warning::Waiting(who.id));
        }
        let entitled = who.turn.interrupting || self.scene.acting == Some(who.id) || !self.is_due(who);
        (!entitled && self.side_to_act() == Some(who.side.other())).then_some(Warning::OutOfTurn(who.id))
    }

    /// What is amiss if `who` takes a Conflict Action with this timing.
    pub(super) fn action_warning(&self, who: &Combatant, timing: Timing) -> Option<Warning> {
        let buying = self.scene.round.map(|_| matches!(timing, Timing::Second(_)))?;
        if !self.has_action_left(who) {
            Some(Warning::ThirdAction(who.id))
        } else {
            (self.has_acted(who) && !(buying && self.needs_second(who))).then_some(Warning::AlreadyActed(who.id))
        }
    }

    /// One turn ends before the next begins. Someone who has only moved may still act or help later.
    pub(super) fn begin_turn(&mut self, id: CombatantId) {
        if self.scene.round.is_none() {
            return;
        }
        if let Some(last) = self.scene.acting.replace(id).filter(|&last| last != id) {
            self.edit(last, |last| last.turn.over |= last.turn.conflicts > 0);
        }
    }

    pub(super) fn use_conflict_action(&mut self, id: CombatantId) {
        if self.scene.round.is_some() {
            self.edit(id, |who| who.turn.conflicts = who.turn.conflicts.saturating_add(1));
        }
    }

    pub(super) fn end_turn(&mut self, id: CombatantId) {
        self.edit(id, |who| who.turn.over = true);
        self.scene.acting.take_if(|acting| *acting == id);
    }

    pub(super) fn pass_turn(&mut self, side: Side) {
        for id in self.side(side).filter(|who| self.is_due(who)).map(|who| who.id).collect::<Vec<_>>() {
            self.end_turn(id);
        }
    }

    pub(super) fn grant_second(&mut self, id: CombatantId, second: Second) {
        self.edit(id, |who| (who.turn.second, who.turn.over) = (Some(second), false));
    }

    pub(super) fn buy_second(&mut self, id: CombatantId, second: Second, events: &mut Vec<Event>) {
        match second {
            Second::Swift => self.pay(id, Spend::SwiftAction.price(), Pay::Momentum, events),
            Second::Luck => self.pay_luck(id, 1, events),
        }
        self.grant_second(id, second);
    }

    /// A foe interrupts, or a hero seizes the initiative.
    pub(super) fn interrupt(&mut self, id: CombatantId, events: &mut Vec<Event>) {
        let Some(who) = self.get(id).filter(|who| self.can_interrupt(who)) else { return };
        if who.is_hero() {
            self.pay(id, self.switches.seize_price, Pay::Momentum, events);
        } else {
            self.charge(Counter::Threat, INTERRUPT_THREAT, events);
        }
        self.edit(id, |who| who.turn.interrupting = true);
        self.begin_turn(id);
    }

    /// Whether there are rounds to interrupt, and it is not yet paid for.
    pub fn can_interrupt(&self, who: &Combatant) -> bool {
        self.scene.round.is_some() && !who.turn.interrupting
    }
}
