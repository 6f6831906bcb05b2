//! What a fight is about, and how far the heroes have come with it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::map::{Milestone, ZoneId};
use super::{Card, Combatant, CombatantId, CueKey, Resolution, Side, Table, Terms};
use crate::rules::health::State;
use crate::rules::{CharacterId, Pair, is_default};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Aim {
    /// Every hero who stands is there, and so is anyone whom they protect.
    Reach {
        zone: ZoneId,
    },
    HoldOut {
        rounds: u8,
    },
    /// A test to pass so many times.
    Task {
        pair: Pair,
        difficulty: u8,
        #[serde(default = "once")]
        passes: u8,
        /// Left out, they may try for ever.
        #[serde(default, skip_serializing_if = "is_default")]
        tries: Option<u8>,
        #[serde(default, skip_serializing_if = "is_default")]
        zone: Option<ZoneId>,
        /// It takes the Movement Action too.
        #[serde(default, skip_serializing_if = "is_default")]
        movement: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        most_helpers: Option<u8>,
    },
    /// Fails when an ally with this sheet falls.
    Protect(CharacterId),
    /// Every foe with this sheet is down.
    Defeat(CharacterId),
    DefeatAll,
}

fn once() -> u8 {
    1
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub id: CueKey,
    /// Left out, the aim says it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    pub aim: Aim,
    /// It opens once this earlier goal is met, or this trigger is played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub after: Option<CueKey>,
    /// It neither wins nor loses the fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub optional: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
}

impl Aim {
    /// One pass, anywhere, with no limit on tries.
    pub fn task(pair: Pair, difficulty: u8) -> Self {
        Self::Task { pair, difficulty, passes: 1, tries: None, zone: None, movement: false, most_helpers: None }
    }

    pub fn zone(&self) -> Option<ZoneId> {
        match *self {
            Self::Reach { zone } => Some(zone),
            Self::Task { zone, .. } => zone,
            _ => None,
        }
    }

    /// Does without a zone that the map has lost. Returns whether anything is left to aim at.
    pub(super) fn keep_to(&mut self, exists: impl Fn(ZoneId) -> bool) -> bool {
        if let Self::Task { zone, .. } = self {
            zone.take_if(|zone| !exists(*zone));
        }
        self.zone().is_none_or(exists)
    }
}

impl Goal {
    pub fn new(id: CueKey, aim: Aim) -> Self {
        Self { id, title: String::new(), aim, after: None, optional: false, secret: false }
    }

    /// Whether victory waits for it. Protecting someone can only be failed.
    pub fn must_be_met(&self) -> bool {
        !self.optional && !matches!(self.aim, Aim::Protect(_))
    }

    /// The test of a task.
    pub fn card(&self, actor: CombatantId) -> Option<Card> {
        let Aim::Task { pair, difficulty, zone, movement, most_helpers, .. } = self.aim else { return None };
        let (goal, announced) = (Some(self.id.clone()), !self.secret);
        let terms = Some(Box::new(Terms { goal, announced, zone, movement, most_helpers, ..Terms::default() }));
        Some(Card { title: self.title.clone(), terms, ..Card::test(actor, pair, difficulty) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GoalState {
    Waiting,
    Open,
    Met,
    Failed,
}

/// A goal in play. Once met or failed it stays so, unless the narrator says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pursuit {
    pub state: GoalState,
    /// Tests passed, or rounds held.
    #[serde(default, skip_serializing_if = "is_default")]
    pub done: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub misses: u8,
    pub goal: Arc<Goal>,
}

impl Pursuit {
    pub(super) fn of(goal: &Goal) -> Self {
        let state = if goal.after.is_some() { GoalState::Waiting } else { GoalState::Open };
        Self { state, done: 0, misses: 0, goal: Arc::new(goal.clone()) }
    }

    pub fn is_open(&self) -> bool {
        self.state == GoalState::Open
    }

    pub fn tries_left(&self) -> Option<u8> {
        let Aim::Task { tries, .. } = self.goal.aim else { return None };
        Some(tries?.saturating_sub(self.done).saturating_sub(self.misses))
    }
}

impl Table {
    pub fn pursuit(&self, id: &CueKey) -> Option<&Pursuit> {
        self.scene.goals.iter().find(|pursuit| pursuit.goal.id == *id)
    }

    pub fn open_goals(&self) -> impl Iterator<Item = &Goal> + Clone {
        self.scene.goals.iter().filter(|pursuit| pursuit.is_open()).map(|pursuit| &*pursuit.goal)
    }

    pub fn with_sheet<'a>(&'a self, side: Side, id: &'a CharacterId) -> impl Iterator<Item = &'a Combatant> + Clone {
        self.side(side).filter(move |who| who.sheet.id == *id)
    }

    /// Whether some foe has this sheet, and none of them can fight.
    pub(super) fn has_fallen(&self, leader: &CharacterId) -> bool {
        let mut leaders = self.with_sheet(Side::Foes, leader).peekable();
        leaders.peek().is_some() && !leaders.any(Combatant::can_fight)
    }

    pub fn is_protected(&self, who: &Combatant) -> bool {
        self.open_goals().any(|goal| matches!(&goal.aim, Aim::Protect(ward) if who.sheet.id == *ward))
    }

    /// Those who must get to a zone for it to be reached.
    pub fn travellers(&self) -> impl Iterator<Item = &Combatant> + Clone {
        self.side(Side::Heroes).filter(|who| who.state() == State::Standing && (!who.ally || self.is_protected(who)))
    }

    /// How many of so many: passes, rounds, or travellers who have arrived.
    pub fn progress(&self, pursuit: &Pursuit) -> Option<(usize, usize)> {
        match pursuit.goal.aim {
            Aim::HoldOut { rounds: needed } | Aim::Task { passes: needed, .. } => {
                Some((pursuit.done.into(), needed.into()))
            }
            Aim::Reach { zone } => {
                Some((self.travellers().filter(|who| who.zone() == Some(zone)).count(), self.travellers().count()))
            }
            _ => None,
        }
    }

    /// A goal that names someone is secret too, for as long as they are out of sight.
    pub fn is_secret(&self, goal: &Goal) -> bool {
        let unseen = |side, id| self.with_sheet(side, id).all(|who| who.hidden);
        goal.secret
            || self.is_ambush()
            || match &goal.aim {
                Aim::Defeat(id) => unseen(Side::Foes, id),
                Aim::Protect(id) => unseen(Side::Heroes, id),
                _ => false,
            }
    }

    /// What has become of an open goal.
    fn judge(&self, pursuit: &Pursuit) -> GoalState {
        let (done, needed) = self.progress(pursuit).unwrap_or_default();
        match &pursuit.goal.aim {
            _ if needed > 0 && done >= needed => GoalState::Met,
            Aim::HoldOut { .. } | Aim::DefeatAll if self.is_field_clear() => GoalState::Met,
            Aim::Defeat(leader) if self.has_fallen(leader) => GoalState::Met,
            Aim::Protect(ward) if self.with_sheet(Side::Heroes, ward).any(|who| !who.can_fight()) => GoalState::Failed,
            _ if pursuit.tries_left().is_some_and(|left| done + usize::from(left) < needed) => GoalState::Failed,
            _ => GoalState::Open,
        }
    }

    /// Brings goals and clocks up to date, after any action.
    #[inline]
    pub(super) fn take_stock(&mut self) {
        // A goal hangs only on an earlier one, so one pass is enough.
        for position in 0..self.scene.goals.len() {
            let pursuit = &self.scene.goals[position];
            if let Some(state) = pursuit.is_open().then(|| self.judge(pursuit)).filter(|&it| it != GoalState::Open) {
                let goal = Arc::clone(&pursuit.goal);
                self.set_goal(&goal.id, state);
            }
        }
        self.run_clocks();
    }

    fn edit_goal(&mut self, id: &CueKey, change: impl FnOnce(&mut Pursuit)) {
        if let Some(pursuit) = self.scene.goals.iter_mut().find(|pursuit| pursuit.goal.id == *id) {
            change(pursuit);
        }
    }

    /// A goal that is opened again starts afresh. Those that wait for it fail with it, and come back with it.
    pub(super) fn set_goal(&mut self, id: &CueKey, state: GoalState) {
        let Some(position) = self.scene.goals.iter().position(|pursuit| pursuit.goal.id == *id) else { return };
        let pursuit = &mut self.scene.goals[position];
        if state == GoalState::Open && !pursuit.is_open() {
            (pursuit.done, pursuit.misses) = (0, 0);
        }
        match (std::mem::replace(&mut pursuit.state, state), state) {
            (GoalState::Failed, GoalState::Failed) => {}
            (GoalState::Failed, _) => self.pass_down(id, GoalState::Failed, GoalState::Waiting),
            (_, GoalState::Failed) => self.pass_down(id, GoalState::Waiting, GoalState::Failed),
            _ => {}
        }
        self.scene.note(Milestone::Goal, id, state == GoalState::Met);
        if state == GoalState::Met {
            self.open_goals_after(id);
            let called_off = self.scene.pending.extract_if(.., |pending| pending.trigger.unless.as_ref() == Some(id));
            for pending in called_off.collect::<Vec<_>>() {
                self.do_without(&pending.trigger.id);
            }
        }
    }

    /// Changes the state of every goal that hangs on this one, however remotely.
    fn pass_down(&mut self, id: &CueKey, from: GoalState, to: GoalState) {
        let mut chain = vec![id.clone()];
        for pursuit in self.scene.goals.iter_mut().filter(|pursuit| pursuit.state == from) {
            if pursuit.goal.after.as_ref().is_some_and(|after| chain.contains(after)) {
                pursuit.state = to;
                chain.push(pursuit.goal.id.clone());
            }
        }
    }

    pub(super) fn open_goals_after(&mut self, id: &CueKey) {
        let waiting = self.scene.goals.iter_mut().filter(|pursuit| pursuit.state == GoalState::Waiting);
        waiting.filter(|it| it.goal.after.as_ref() == Some(id)).for_each(|pursuit| pursuit.state = GoalState::Open);
    }

    /// Whether a goal that must be met waits for this trigger, however remotely.
    pub(super) fn holds_up_victory(&self, trigger: &CueKey) -> bool {
        let mut chain = vec![trigger];
        self.scene.goals.iter().filter(|pursuit| pursuit.state == GoalState::Waiting).any(|pursuit| {
            let hangs = pursuit.goal.after.as_ref().is_some_and(|after| chain.contains(&after));
            chain.extend(hangs.then_some(&pursuit.goal.id));
            hangs && pursuit.goal.must_be_met()
        })
    }

    /// A trigger that will never be played must not leave the fight with no way to win.
    pub(super) fn do_without(&mut self, trigger: &CueKey) {
        if self.holds_up_victory(trigger) {
            self.open_goals_after(trigger);
        }
    }

    pub(super) fn count_round_held(&mut self) {
        let holding = self.scene.goals.iter_mut().filter(|it| matches!(it.goal.aim, Aim::HoldOut { .. }));
        holding.filter(|it| it.is_open()).for_each(|pursuit| pursuit.done = pursuit.done.saturating_add(1));
    }

    /// Counts a settled card toward the task that it was for.
    #[inline]
    pub(super) fn count_try(&mut self, card: &Card, resolution: &Resolution) {
        let Some(id) = card.terms.as_ref().and_then(|terms| terms.goal.as_ref()) else { return };
        let testers = if card.is_opposed() { 1 } else { usize::MAX };
        let passed = resolution.parts.iter().take(testers).any(|part| part.won());
        self.edit_goal(id, |pursuit| {
            let count = if passed { &mut pursuit.done } else { &mut pursuit.misses };
            *count = count.saturating_add(1);
        });
    }
}
