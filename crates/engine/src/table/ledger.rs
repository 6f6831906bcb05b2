//! Every pool and track on the table, and how an action changes one.

use super::{CombatantId, Event, Table};
use crate::rules::DamageType;
use crate::rules::health::{BLACKED_OUT_AT, Health, State, Toughness};
use crate::rules::spend::Pay;

/// A pool or track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Counter {
    Threat,
    Momentum(CombatantId),
    /// Momentum kept for this fight.
    Reserve(CombatantId),
    Luck(CombatantId),
    Stress(CombatantId, DamageType),
    MonsterStress(CombatantId),
    /// What a Monster has left to spend on talents in this scene.
    Menace(CombatantId),
    Afflictions(CombatantId, DamageType),
    Minions(CombatantId),
}

impl Counter {
    pub fn owner(self) -> Option<CombatantId> {
        match self {
            Self::Threat => None,
            Self::Momentum(id) | Self::Reserve(id) | Self::Luck(id) | Self::MonsterStress(id) | Self::Minions(id) => {
                Some(id)
            }
            Self::Stress(id, _) | Self::Afflictions(id, _) | Self::Menace(id) => Some(id),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Threat => "Threat",
            Self::Momentum(_) => "Momentum",
            Self::Reserve(_) => "fight Momentum",
            Self::Luck(_) => "Luck",
            Self::Stress(_, track) => track.name(),
            Self::MonsterStress(_) => "Stress",
            Self::Menace(_) => "Menace to spend",
            Self::Afflictions(_, track) => ["Madness", "Traumas", "Wounds"][track as usize],
            Self::Minions(_) => "minions",
        }
    }
}

/// A correction can grow a pack this far.
const MOST_MINIONS: u8 = 99;

impl Table {
    /// The value and its maximum, if the counter's owner has such a thing.
    pub fn read(&self, counter: Counter) -> Option<(u8, u8)> {
        let Some(owner) = counter.owner() else { return Some((self.threat, u8::MAX)) };
        let who = self.get(owner)?;
        Some(match (counter, who.health.toughness) {
            (Counter::Momentum(_), _) => (who.momentum, who.sheet.momentum_cap()),
            (Counter::Reserve(_), _) => (who.reserve, u8::MAX),
            (Counter::Luck(_), _) => (who.luck, who.sheet.luck()),
            (Counter::Stress(_, track), Toughness::Tracks(left)) => (left[track], who.sheet.attributes.stress(track)),
            (Counter::MonsterStress(_), Toughness::Single(left)) => (left, who.sheet.monster_stress()),
            (Counter::Menace(_), _) => (who.menace_left()?, who.sheet.menace),
            (Counter::Afflictions(_, track), Toughness::Tracks(_)) => (who.health.afflictions[track], BLACKED_OUT_AT),
            (Counter::Afflictions(_, track), Toughness::Single(_)) => (who.health.afflictions[track], u8::MAX),
            (Counter::Minions(_), Toughness::Pack { standing, .. }) => (standing, MOST_MINIONS),
            _ => return None,
        })
    }

    /// The track on which `who` feels this type of damage.
    pub fn stress_counter(&self, who: CombatantId, track: DamageType) -> Counter {
        match self.get(who).map(|who| who.health.toughness) {
            Some(Toughness::Single(_)) => Counter::MonsterStress(who),
            _ => Counter::Stress(who, track),
        }
    }

    /// Sets a counter, within its bounds.
    pub(super) fn set(&mut self, counter: Counter, value: u8, events: &mut Vec<Event>) {
        let Some((from, most)) = self.read(counter) else { return };
        let to = value.min(most);
        if to == from {
            return;
        }
        let Some(who) = counter.owner().and_then(|id| self.get_mut(id)) else {
            self.threat = to;
            return events.push(Event::Changed { counter, from, to });
        };
        let (id, mut health) = (who.id, who.health);
        match (counter, &mut health.toughness) {
            (Counter::Momentum(_), _) => who.momentum = to,
            (Counter::Reserve(_), _) => who.reserve = to,
            (Counter::Luck(_), _) => who.luck = to,
            (Counter::Menace(_), _) => who.menace_spent = most - to,
            (Counter::Stress(_, track), Toughness::Tracks(left)) => left[track] = to,
            (Counter::MonsterStress(_), Toughness::Single(left)) => *left = to,
            (Counter::Afflictions(_, track), _) => health.afflictions[track] = to,
            (Counter::Minions(_), Toughness::Pack { standing, size }) => (*standing, *size) = (to, to.max(*size)),
            _ => {}
        }
        if health == who.health {
            events.push(Event::Changed { counter, from, to });
        } else {
            self.set_health(id, health, events);
        }
    }

    pub(super) fn set_health(&mut self, id: CombatantId, health: Health, events: &mut Vec<Event>) {
        let Some(who) = self.get_mut(id) else { return };
        let (was, before) = (who.state(), std::mem::replace(&mut who.health, health));
        let mut note = |counter, from: u8, to: u8| {
            if from != to {
                events.push(Event::Changed { counter, from, to });
            }
        };
        match (before.toughness, health.toughness) {
            (Toughness::Tracks(from), Toughness::Tracks(to)) => {
                DamageType::ALL.into_iter().for_each(|track| note(Counter::Stress(id, track), from[track], to[track]));
            }
            (Toughness::Single(from), Toughness::Single(to)) => note(Counter::MonsterStress(id), from, to),
            (Toughness::Pack { standing: from, .. }, Toughness::Pack { standing: to, .. }) => {
                note(Counter::Minions(id), from, to);
            }
            _ => {}
        }
        for track in DamageType::ALL {
            note(Counter::Afflictions(id, track), before.afflictions[track], health.afflictions[track]);
        }
        let state = who.state();
        if state != was {
            who.fate = None;
            events.push(Event::Became { who: id, state });
            if state >= State::BlackedOut {
                self.leave_contact(id);
            }
            if state != State::Standing {
                self.let_go(id);
            }
        }
    }

    /// Returns what did not fit.
    #[inline]
    pub(super) fn raise(&mut self, counter: Counter, by: u8, events: &mut Vec<Event>) -> u8 {
        if by == 0 {
            return 0;
        }
        let Some((value, most)) = self.read(counter) else { return by };
        self.set(counter, value.saturating_add(by), events);
        by.saturating_sub(most.saturating_sub(value))
    }

    /// Stops at 0, and returns what was missing.
    #[inline]
    pub(super) fn lower(&mut self, counter: Counter, by: u8, events: &mut Vec<Event>) -> u8 {
        if by == 0 {
            return 0;
        }
        let Some((value, _)) = self.read(counter) else { return by };
        self.set(counter, value.saturating_sub(by), events);
        by.saturating_sub(value)
    }

    /// Takes a price from a pool. Nothing is refused: a shortfall is an event.
    #[inline]
    pub(super) fn charge(&mut self, counter: Counter, price: u8, events: &mut Vec<Event>) {
        let by = self.lower(counter, price, events);
        if by > 0 {
            events.push(Event::Short { counter, by });
        }
    }

    /// Pays a Momentum price as `who` does: a hero from their own pools or by adding Threat, others from Threat.
    #[inline]
    pub(super) fn pay(&mut self, who: CombatantId, price: u8, pay: Pay, events: &mut Vec<Event>) {
        if price == 0 {
            return;
        }
        let Some(payer) = self.get(who) else { return };
        // Banked Momentum goes first, as it fades and the reserve does not.
        let from_reserve = price.saturating_sub(payer.momentum).min(payer.reserve);
        match (payer.is_hero(), pay) {
            (true, Pay::Threat) => _ = self.raise(Counter::Threat, price, events),
            (true, Pay::Momentum) => {
                self.lower(Counter::Reserve(who), from_reserve, events);
                self.charge(Counter::Momentum(who), price - from_reserve, events);
            }
            (false, _) => {
                let rest = self.lower(Counter::Reserve(who), price, events);
                self.charge(Counter::Threat, rest, events);
            }
        }
    }

    /// Pays a talent's price in Luck. Foes have none, so they spend as much Threat.
    #[inline]
    pub(super) fn pay_luck(&mut self, who: CombatantId, price: u8, events: &mut Vec<Event>) {
        if price > 0 {
            let is_hero = self.get(who).is_some_and(|who| who.is_hero());
            self.charge(if is_hero { Counter::Luck(who) } else { Counter::Threat }, price, events);
        }
    }

    /// What `who` can spend besides fresh Momentum.
    pub fn funds(&self, who: CombatantId) -> u8 {
        self.get(who)
            .map_or(0, |who| who.reserve.saturating_add(if who.is_hero() { who.momentum } else { self.threat }))
    }
}
