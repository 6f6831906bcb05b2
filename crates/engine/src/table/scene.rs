//! Rounds, scenes and game nights.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::map::{Map, Milestone, Terrain, ZoneId};
use super::{
    Carry, CombatantId, Counter, Encounter, Event, Modifier, Outsider, Pending, Pursuit, Side, Table, Trigger,
    TriggerId, Turn,
};
use crate::rules::health::State;
use crate::rules::{Character, DamageType};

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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub goals: Vec<Pursuit>,
    /// The side to which a trigger has given the fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decided: Option<Side>,
    pub modifiers: Vec<Modifier>,
    pub outsider: Option<Arc<Outsider>>,
    pub map: Option<Arc<Map>>,
    /// What has happened that the map's layers follow.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub milestones: Vec<Milestone>,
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
            self.wear_on(round, events);
            self.fade_momentum(events);
            self.count_round_held();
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
        self.scene.goals.clear();
        self.scene.decided = None;
        self.scene.modifiers.clear();
        self.contacts.clear();
        self.end_plights(|_| true);
        for id in self.ids() {
            self.edit(id, |who| who.menace_spent = 0);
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

    /// Everyone at the table takes these zones in turn.
    pub(super) fn place_heroes(&mut self, zones: &[ZoneId]) {
        for position in 0..self.combatants.len() {
            self.combatants[position].place = self.place_in(zones.iter().cycle().nth(position).copied());
        }
    }

    /// A new map and foes for the same heroes.
    pub(super) fn begin(&mut self, encounter: &Encounter, events: &mut Vec<Event>) {
        let leaving = self.combatants.iter().filter(|who| who.side == Side::Foes || who.ally);
        for id in leaving.map(|who| who.id).collect::<Vec<_>>() {
            self.remove(id);
        }
        self.contacts.clear();
        let pending = encounter.triggers.iter().map(|trigger| self.schedule(trigger)).collect();
        self.scene = Scene {
            name: encounter.name.as_str().into(),
            notes: encounter.notes.as_str().into(),
            pending,
            goals: encounter.goals.iter().map(Pursuit::of).collect(),
            outsider: encounter.outsider.clone().map(Arc::new),
            map: encounter.map.clone(),
            cast: encounter.cast.clone(),
            ..Scene::default()
        };
        self.place_heroes(&encounter.hero_zones);
        if encounter.disarmed {
            self.shift_heroes_weapons(|_| true, Carry::Stowed);
        }
        encounter.foes.iter().for_each(|group| self.bring(group, Side::Foes, events));
        encounter.allies.iter().for_each(|group| self.bring(group, Side::Heroes, events));
        if encounter.groups().next().is_some() || !encounter.goals.is_empty() {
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
