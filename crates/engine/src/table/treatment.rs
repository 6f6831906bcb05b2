//! Choosing what to treat, and which Affliction to shed.

use super::{Card, Combatant, CombatantId, Counter, Event, Remedy, Seat, Table, Task};
use crate::rules::DamageType;

impl Remedy {
    /// The worst Affliction, or else the most worn track.
    pub fn most_needed(table: &Table, patient: CombatantId) -> Self {
        let remedies = DamageType::ALL.map(Self::Affliction).into_iter().chain(DamageType::ALL.map(Self::Stress));
        remedies.max_by_key(|remedy| remedy.urgency(table, patient)).unwrap_or(Self::Stress(DamageType::Injury))
    }

    fn urgency(self, table: &Table, patient: CombatantId) -> (bool, u8) {
        let need = self.need(table, patient);
        (need > 0 && matches!(self, Self::Affliction(_)), need)
    }
}

impl Card {
    /// Changes a treatment, keeping the dice and whatever the narrator has added to its Difficulty.
    pub fn treat_instead(&mut self, patient: CombatantId, remedy: Remedy) {
        let Task::Treat { remedy: was, .. } = self.task else { return };
        self.task = Task::Treat { patient, remedy };
        if let Some(part) = self.part_mut(Seat::ACTOR) {
            part.difficulty = part.difficulty.saturating_add(remedy.difficulty()).saturating_sub(was.difficulty());
        }
    }
}

impl Combatant {
    /// The kinds of Affliction from which their player is still to choose one to lose.
    pub fn sheddable(&self) -> impl Iterator<Item = DamageType> {
        DamageType::ALL.into_iter().filter(|&track| self.to_shed > 0 && self.health.afflictions[track] > 0)
    }
}

impl Table {
    /// Whoever is worst off on the healer's side. Where nobody is worse off, it is the healer.
    pub(super) fn neediest(&self, healer: CombatantId) -> CombatantId {
        let friends = self.get(healer).into_iter().flat_map(|who| self.side(who.side));
        let patients = friends.filter(|who| who.minions().is_none() && who.is_present()).map(|who| who.id);
        patients.max_by_key(|&id| (Remedy::most_needed(self, id).urgency(self, id), id == healer)).unwrap_or(healer)
    }

    pub(super) fn grant_shedding(&mut self, events: &mut Vec<Event>) {
        for id in self.party().map(|hero| hero.id).collect::<Vec<_>>() {
            self.edit(id, |hero| hero.to_shed = hero.to_shed.saturating_add(1).min(hero.health.afflictions.sum()));
            self.shed_without_asking(id, events);
        }
    }

    pub(super) fn shed(&mut self, id: CombatantId, track: DamageType, events: &mut Vec<Event>) {
        if self.get(id).is_some_and(|who| who.sheddable().any(|kind| kind == track)) {
            self.edit(id, |who| who.to_shed -= 1);
            self.lower(Counter::Afflictions(id, track), 1, events);
            self.shed_without_asking(id, events);
        }
    }

    /// There is nothing to ask where they bear one kind, or will lose them all.
    fn shed_without_asking(&mut self, id: CombatantId, events: &mut Vec<Event>) {
        let Some(who) = self.get(id) else { return };
        match who.sheddable().collect::<Vec<_>>()[..] {
            [] => self.edit(id, |who| who.to_shed = 0),
            [only] => self.shed(id, only, events),
            [first, ..] if who.to_shed >= who.health.afflictions.sum() => self.shed(id, first, events),
            _ => {}
        }
    }
}
