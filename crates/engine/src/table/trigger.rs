//! Things that happen partway through a fight: at a set moment, as the foes' nerve breaks, or as a clock fills.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::map::{Milestone, Terrain, ZoneId};
use super::{Combatant, CombatantId, CueKey, Event, Fate, FoeGroup, GoalState, Pursuit, Side, Table};
use crate::rules::health::Toughness;
use crate::rules::{CharacterId, is_default};

/// What fills a segment of a clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tick {
    #[default]
    RoundEnds,
    AfterHeroes,
    HeroFalls,
    /// Each minion counts.
    FoeFalls,
    TaskFails,
    ByHand,
}

impl Tick {
    pub const ALL: [Self; 6] =
        [Self::RoundEnds, Self::AfterHeroes, Self::HeroFalls, Self::FoeFalls, Self::TaskFails, Self::ByHand];

    pub fn is_by_round(self) -> bool {
        matches!(self, Self::RoundEnds | Self::AfterHeroes)
    }
}

/// When a trigger falls due.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Moment {
    /// As this round begins.
    Round(u16),
    /// In this round, once the heroes have had their turns.
    AfterHeroes(u16),
    /// When the last foe is down.
    FoesDown,
    /// When half the foes are down, counting each minion.
    HalfDown,
    /// When every foe with this sheet is down.
    LeaderDown(CharacterId),
    /// When this goal is met.
    Met(CueKey),
    /// When it is full. Unless it is secret, the players see it, under the trigger's title.
    Clock {
        segments: u8,
        #[serde(default)]
        tick: Tick,
        #[serde(default, skip_serializing_if = "is_default")]
        secret: bool,
    },
}

impl Moment {
    /// Whether it is sure to come. The rest can be forestalled by winning.
    pub fn is_certain(&self) -> bool {
        matches!(self, Self::Round(_) | Self::AfterHeroes(_) | Self::FoesDown)
    }
}

/// What a trigger does to the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Consequence {
    Terrain {
        zones: Vec<ZoneId>,
        terrain: Terrain,
    },
    /// More foes, at no price.
    Wave(FoeGroup),
    /// The heroes get their stowed weapons back.
    Rearm,
    /// The foes who stand run away.
    Flee,
    /// The foes who stand give themselves up.
    Yield,
    /// The heroes win.
    Win,
    /// The heroes lose.
    Lose,
}

/// Something that happens at a set moment, once the narrator says so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    /// For an adventure or a goal to know it by.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: CueKey,
    pub when: Moment,
    /// The heroes have not won until it is played or skipped.
    #[serde(default, skip_serializing_if = "is_default")]
    pub awaited: bool,
    /// Meeting this goal calls it off.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unless: Option<CueKey>,
    /// It is held back while that goal is open.
    #[serde(default, skip_serializing_if = "is_default")]
    pub waits: bool,
    /// For the narrator alone, unless it names a clock that the players see.
    pub title: String,
    /// What the table is told.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<Consequence>,
}

impl Trigger {
    pub fn new(when: Moment, title: impl Into<String>, then: Vec<Consequence>) -> Self {
        let (id, title) = (CueKey::default(), title.into());
        Self { id, when, awaited: false, unless: None, waits: false, title, text: String::new(), then }
    }

    pub fn waves(&self) -> impl Iterator<Item = &FoeGroup> {
        self.then.iter().filter_map(|consequence| match consequence {
            Consequence::Wave(group) => Some(group),
            _ => None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TriggerId(u32);

/// A trigger that has not yet been played or skipped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pending {
    pub id: TriggerId,
    pub trigger: Arc<Trigger>,
    /// The segments of its clock.
    #[serde(default, skip_serializing_if = "is_default")]
    filled: u8,
    /// How many of the things that tick its clock are in that already.
    #[serde(default, skip_serializing_if = "is_default")]
    counted: usize,
}

impl Pending {
    /// So many segments filled, of so many.
    pub fn clock(&self) -> Option<(u8, u8)> {
        let Moment::Clock { segments, .. } = self.trigger.when else { return None };
        Some((self.filled.min(segments), segments))
    }
}

/// How many are down, of how many.
fn losses(who: &Combatant) -> (usize, usize) {
    match who.health.toughness {
        Toughness::Pack { standing, size } if who.can_fight() => (size.saturating_sub(standing).into(), size.into()),
        Toughness::Pack { size, .. } => (size.into(), size.into()),
        _ => (usize::from(!who.can_fight()), 1),
    }
}

impl Table {
    pub(super) fn schedule(&mut self, trigger: &Trigger) -> Pending {
        Pending { id: TriggerId(self.new_item_id()), trigger: Arc::new(trigger.clone()), filled: 0, counted: 0 }
    }

    fn have_heroes_acted(&self) -> bool {
        !self.side(Side::Heroes).any(|who| self.is_due(who))
    }

    fn losses(&self, side: Side) -> (usize, usize) {
        self.side(side).map(losses).fold((0, 0), |sum, more| (sum.0 + more.0, sum.1 + more.1))
    }

    pub fn is_trigger_due(&self, pending: &Pending) -> bool {
        let (trigger, Some(round)) = (&*pending.trigger, self.scene.round) else { return false };
        let still_matters = || trigger.awaited || self.victor(&self.scene.pending).is_none();
        let has_nerve_to_lose = || {
            trigger.awaited || self.holds_up_victory(&trigger.id) || (!self.is_beaten(Side::Foes) && still_matters())
        };
        let has_come = match &trigger.when {
            Moment::Round(due) => round >= *due,
            Moment::AfterHeroes(due) => round > *due || (round == *due && self.have_heroes_acted()),
            Moment::FoesDown => self.is_beaten(Side::Foes) && !self.is_beaten(Side::Heroes),
            Moment::HalfDown => {
                let (down, all) = self.losses(Side::Foes);
                down > 0 && down * 2 >= all && has_nerve_to_lose()
            }
            Moment::LeaderDown(leader) => self.has_fallen(leader) && has_nerve_to_lose(),
            Moment::Met(goal) => self.pursuit(goal).is_some_and(|pursuit| pursuit.state == GoalState::Met),
            Moment::Clock { segments, .. } => pending.filled >= *segments && still_matters(),
        };
        let holder = || self.pursuit(trigger.unless.as_ref().filter(|_| trigger.waits)?);
        has_come && !holder().is_some_and(Pursuit::is_open)
    }

    pub fn due_triggers(&self) -> impl Iterator<Item = &Pending> {
        self.scene.pending.iter().filter(|pending| self.is_trigger_due(pending))
    }

    /// How often this has happened in the fight.
    fn occasions(&self, tick: Tick) -> usize {
        let rounds_ended = usize::from(self.scene.round.unwrap_or(0).saturating_sub(1));
        match tick {
            Tick::RoundEnds => rounds_ended,
            Tick::AfterHeroes => rounds_ended + usize::from(self.have_heroes_acted()),
            Tick::HeroFalls => self.losses(Side::Heroes).0,
            Tick::FoeFalls => self.losses(Side::Foes).0,
            Tick::TaskFails => self.scene.goals.iter().map(|pursuit| usize::from(pursuit.misses)).sum(),
            Tick::ByHand => 0,
        }
    }

    pub(super) fn run_clocks(&mut self) {
        for position in 0..self.scene.round.map_or(0, |_| self.scene.pending.len()) {
            let Moment::Clock { segments, tick, .. } = self.scene.pending[position].trigger.when else { continue };
            let (occasions, pending) = (self.occasions(tick), &mut self.scene.pending[position]);
            let fresh = u8::try_from(occasions.saturating_sub(pending.counted)).unwrap_or(u8::MAX);
            pending.filled = pending.filled.saturating_add(fresh).min(segments);
            // A hero who gets up can fall again, but one who buys a second action does not turn the round back.
            pending.counted = if tick.is_by_round() { occasions.max(pending.counted) } else { occasions };
        }
    }

    pub(super) fn set_clock(&mut self, id: TriggerId, filled: u8) {
        for pending in self.scene.pending.iter_mut().filter(|pending| pending.id == id) {
            pending.filled = pending.clock().map_or(0, |(_, segments)| filled.min(segments));
        }
    }

    pub(super) fn skip_trigger(&mut self, id: TriggerId) {
        if let Some(skipped) = self.take_trigger(id) {
            self.do_without(&skipped.trigger.id);
        }
    }

    fn take_trigger(&mut self, id: TriggerId) -> Option<Pending> {
        let position = self.scene.pending.iter().position(|pending| pending.id == id)?;
        Some(self.scene.pending.remove(position))
    }

    pub(super) fn play_trigger(&mut self, id: TriggerId, events: &mut Vec<Event>) {
        let victor = self.victor(&self.scene.pending);
        let Some(pending) = self.take_trigger(id) else { return };
        for consequence in &pending.trigger.then {
            match consequence {
                Consequence::Terrain { zones, terrain } => self.set_terrain(zones, *terrain),
                Consequence::Wave(group) => self.bring(group, Side::Foes, events),
                Consequence::Rearm => self.rearm(),
                Consequence::Flee => self.rout(Fate::Fled),
                Consequence::Yield => self.rout(Fate::Captured),
                // It comes too late to overturn a fight that is decided.
                Consequence::Win => self.scene.decided = victor.or(Some(Side::Heroes)),
                Consequence::Lose => self.scene.decided = victor.or(Some(Side::Foes)),
            }
        }
        self.scene.note(Milestone::Trigger, &pending.trigger.id, true);
        self.open_goals_after(&pending.trigger.id);
    }

    pub(super) fn rout(&mut self, fate: Fate) {
        for id in self.side(Side::Foes).filter(|foe| !foe.is_down()).map(|foe| foe.id).collect::<Vec<_>>() {
            self.withdraw(id, fate);
        }
    }

    pub(super) fn withdraw(&mut self, id: CombatantId, fate: Fate) {
        self.edit(id, |foe| (foe.routed, foe.fate) = (true, Some(fate)));
        self.leave_contact(id);
        self.let_go(id);
    }
}
