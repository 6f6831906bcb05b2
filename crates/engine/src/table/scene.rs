//! Rounds, scenes and game nights, and the triggers that fall due in them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::map::{Map, Terrain, ZoneId};
use super::{
    Carry, CombatantId, Consequence, Counter, Encounter, Event, Modifier, Moment, Outsider, Side, Table, Trigger, Turn,
};
use crate::rules::health::State;
use crate::rules::{Character, DamageType};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TriggerId(u32);

/// A trigger that has not yet been played or skipped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pending {
    pub id: TriggerId,
    pub trigger: Arc<Trigger>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scene {
    pub name: Arc<str>,
    /// For the narrator alone.
    pub notes: Arc<str>,
    /// `None` outside an action scene.
    pub round: Option<u16>,
    /// The side that acts first in round 1.
    pub first: Side,
    /// Whose turn is under way.
    pub acting: Option<CombatantId>,
    /// It has been ended, and nothing has been rolled since.
    pub ended: bool,
    #[serde(rename = "cues")]
    pub pending: Vec<Pending>,
    pub modifiers: Vec<Modifier>,
    pub outsider: Option<Arc<Outsider>>,
    pub map: Option<Arc<Map>>,
    /// The sheets of the encounter, for waves and reinforcements.
    pub cast: Vec<Arc<Character>>,
}

impl Scene {
    pub fn trigger(&self, id: TriggerId) -> Option<&Trigger> {
        self.pending.iter().find(|pending| pending.id == id).map(|pending| &*pending.trigger)
    }
}

impl Table {
    fn ids(&self) -> smallvec::SmallVec<[CombatantId; 16]> {
        self.combatants.iter().map(|who| who.id).collect()
    }

    pub fn is_trigger_due(&self, pending: &Pending) -> bool {
        let heroes_done = || !self.side(Side::Heroes).any(|who| self.is_due(who));
        match (pending.trigger.when, self.scene.round) {
            (_, None) => false,
            (Moment::Round(due), Some(round)) => round >= due,
            (Moment::AfterHeroes(due), Some(round)) => round > due || (round == due && heroes_done()),
            (Moment::FoesDown, _) => self.is_beaten(Side::Foes) && !self.is_beaten(Side::Heroes),
        }
    }

    pub fn due_triggers(&self) -> impl Iterator<Item = &Pending> {
        self.scene.pending.iter().filter(|pending| self.is_trigger_due(pending))
    }

    pub(super) fn take_trigger(&mut self, id: TriggerId) -> Option<Pending> {
        let position = self.scene.pending.iter().position(|pending| pending.id == id)?;
        Some(self.scene.pending.remove(position))
    }

    pub(super) fn play_trigger(&mut self, id: TriggerId, events: &mut Vec<Event>) {
        let Some(pending) = self.take_trigger(id) else { return };
        for consequence in &pending.trigger.then {
            match consequence {
                Consequence::Terrain { zones, terrain } => self.set_terrain(zones, *terrain),
                Consequence::Wave(group) => self.bring(group, events),
                Consequence::Rearm => self.rearm(),
            }
        }
    }

    pub(super) fn set_terrain(&mut self, zones: &[ZoneId], terrain: Terrain) {
        if let Some(map) = &mut self.scene.map {
            let named = Arc::make_mut(map).zones.iter_mut().filter(|zone| zones.contains(&zone.id));
            named.for_each(|zone| zone.terrain = terrain);
        }
    }

    pub(super) fn rearm(&mut self) {
        self.shift_heroes_weapons(|carry| carry == Carry::Stowed, Carry::Ready);
    }

    fn shift_heroes_weapons(&mut self, from: impl Fn(Carry) -> bool, to: Carry) {
        let heroes = self.combatants.iter_mut().filter(|who| who.side == Side::Heroes);
        let weapons = heroes.flat_map(|who| &mut who.weapons);
        weapons.filter(|held| held.weapon.kind.is_held() && from(held.carry)).for_each(|held| held.carry = to);
    }

    fn reset_turns(&mut self, round: Option<u16>) {
        (self.scene.round, self.scene.acting) = (round, None);
        self.combatants.iter_mut().for_each(|who| who.turn = Turn::default());
    }

    pub(super) fn is_round_untouched(&self) -> bool {
        self.combatants.iter().all(|who| who.turn == Turn::default())
    }

    fn fade_momentum(&mut self, events: &mut Vec<Event>) {
        for who in self.combatants.iter_mut().filter(|who| who.momentum > 0) {
            who.momentum -= 1;
            events.push(Event::Changed {
                counter: Counter::Momentum(who.id),
                from: who.momentum + 1,
                to: who.momentum,
            });
        }
    }

    pub(super) fn start_rounds(&mut self, first: Side) {
        (self.scene.first, self.scene.ended) = (first, false);
        self.reset_turns(Some(1));
    }

    pub(super) fn end_round(&mut self, events: &mut Vec<Event>) {
        if let Some(round) = self.scene.round {
            self.fade_momentum(events);
            self.reset_turns(Some(round.saturating_add(1)));
        }
    }

    pub(super) fn end_scene(&mut self, events: &mut Vec<Event>) {
        // A round that has only just ended has taken its point already.
        if !(self.scene.round > Some(1) && self.is_round_untouched()) {
            self.fade_momentum(events);
        }
        self.reset_turns(None);
        self.scene.ended = true;
        self.scene.pending.clear();
        self.scene.modifiers.clear();
        self.contacts.clear();
        for id in self.ids() {
            self.set(Counter::Reserve(id), 0, events);
            if self.get(id).is_some_and(|who| who.state() == State::BlackedOut) {
                self.set(Counter::Momentum(id), 0, events);
                DamageType::ALL
                    .into_iter()
                    .for_each(|track| _ = self.lower(Counter::Afflictions(id, track), 1, events));
            }
        }
    }

    pub(super) fn rest(&mut self, events: &mut Vec<Event>) {
        for id in self.ids() {
            if self.get(id).is_some_and(|who| who.state() != State::Out) {
                for track in DamageType::ALL {
                    self.set(self.stress_counter(id, track), u8::MAX, events);
                }
            }
        }
        self.shift_heroes_weapons(|carry| matches!(carry, Carry::Dropped | Carry::Flung), Carry::Ready);
    }

    /// A new map and foes for the same heroes.
    pub(super) fn begin(&mut self, encounter: &Encounter, events: &mut Vec<Event>) {
        for id in self.side(Side::Foes).map(|foe| foe.id).collect::<Vec<_>>() {
            self.remove(id);
        }
        self.contacts.clear();
        let pending = encounter.triggers.iter();
        let pending = pending
            .map(|trigger| Pending { id: TriggerId(self.new_item_id()), trigger: Arc::new(trigger.clone()) })
            .collect();
        self.scene = Scene {
            name: encounter.name.as_str().into(),
            notes: encounter.notes.as_str().into(),
            pending,
            outsider: encounter.outsider.clone().map(Arc::new),
            map: encounter.map.clone(),
            cast: encounter.cast.clone(),
            ..Scene::default()
        };
        for position in 0..self.combatants.len() {
            let zone = encounter.hero_zones.iter().cycle().nth(position).copied();
            self.combatants[position].place = self.place_in(zone);
        }
        if encounter.disarmed {
            self.shift_heroes_weapons(|_| true, Carry::Stowed);
        }
        encounter.foes.iter().for_each(|group| self.bring(group, events));
        if encounter.groups().next().is_some() {
            self.start_rounds(encounter.first);
        }
    }

    /// Luck is full again, and Threat is its sum.
    pub(super) fn new_night(&mut self, events: &mut Vec<Event>) {
        self.ids().into_iter().for_each(|id| self.set(Counter::Luck(id), u8::MAX, events));
        let threat = self.party().fold(0_u8, |sum, hero| sum.saturating_add(hero.luck));
        self.set(Counter::Threat, threat, events);
    }
}
