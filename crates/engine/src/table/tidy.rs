//! Keeping an encounter whole as parts of it are taken away.

use std::sync::Arc;

use super::map::{Milestone, ZoneId};
use super::{Aim, Consequence, CueKey, Encounter, Goal, Moment, Tick, Trigger};
use crate::rules::CharacterId;

impl Encounter {
    pub fn goal(&self, id: &CueKey) -> Option<&Goal> {
        self.goals.iter().find(|goal| goal.id == *id)
    }

    pub(super) fn has_foe(&self, who: &CharacterId) -> bool {
        self.groups().any(|group| group.who == *who)
    }

    pub(super) fn has_ally(&self, who: &CharacterId) -> bool {
        self.allies.iter().any(|group| group.who == *who)
    }

    fn is_among_first(&self, count: usize, id: &CueKey) -> bool {
        self.goals.iter().take(count).any(|goal| goal.id == *id)
    }

    /// Whether a trigger can be played before the goal at this position opens.
    pub fn can_come_before(&self, trigger: &Trigger, position: usize) -> bool {
        !matches!(&trigger.when, Moment::Met(goal) if !self.is_among_first(position, goal))
    }

    /// Goals look only backwards, so that none waits on itself.
    pub(super) fn can_open_after(&self, position: usize, id: &CueKey) -> bool {
        let mut triggers = self.triggers.iter().filter(|trigger| trigger.id == *id && !id.as_str().is_empty());
        self.is_among_first(position, id) || triggers.any(|trigger| self.can_come_before(trigger, position))
    }

    /// An id that no goal or trigger has.
    pub fn fresh_key(&self, stem: &str) -> CueKey {
        let is_free = |id: &CueKey| self.goal(id).is_none() && self.triggers.iter().all(|trigger| trigger.id != *id);
        (1..).map(|number| CueKey::from(&*format!("{stem}-{number}"))).find(is_free).unwrap_or_default()
    }

    /// Gives an id to each trigger that has none, so that it can be referred to.
    pub fn name_triggers(&mut self) {
        while let Some(position) = self.triggers.iter().position(|trigger| trigger.id.as_str().is_empty()) {
            self.triggers[position].id = self.fresh_key("event");
        }
    }

    /// Gives a goal another id, wherever it is named.
    pub(crate) fn rekey_goal(&mut self, old: &CueKey, new: &CueKey) {
        if self.goal(old).is_none() {
            return;
        }
        let mut keys: Vec<_> =
            self.goals.iter_mut().flat_map(|goal| goal.after.iter_mut().chain([&mut goal.id])).collect();
        for trigger in &mut self.triggers {
            keys.extend(&mut trigger.unless);
            keys.extend(if let Moment::Met(goal) = &mut trigger.when { Some(goal) } else { None });
        }
        let layers = self.map.iter_mut().flat_map(|map| &mut Arc::make_mut(map).layers);
        let milestones = layers.flat_map(|layer| layer.from.iter_mut().chain(&mut layer.until));
        keys.extend(milestones.filter_map(|it| if let Milestone::Goal(goal) = it { Some(goal) } else { None }));
        keys.into_iter().filter(|key| *key == old).for_each(|key| key.clone_from(new));
    }

    /// Forgets the zones that the map has lost, the goals that have nothing left to aim at, and the sheets that no
    /// group uses. A trigger that has lost its moment keeps its words, and waits for the narrator to give it another.
    pub fn tidy(&mut self) {
        let zones: Vec<_> = self.zones().iter().map(|zone| zone.id).collect();
        let prune = |named: &mut Vec<ZoneId>| named.retain(|zone| zones.contains(zone));
        prune(&mut self.hero_zones);
        self.groups_mut().for_each(|group| prune(&mut group.zones));
        self.allies.iter_mut().for_each(|group| prune(&mut group.zones));
        for consequence in self.triggers.iter_mut().flat_map(|trigger| &mut trigger.then) {
            if let Consequence::Terrain { zones, .. } = consequence {
                prune(zones);
            }
        }
        let mut goals = std::mem::take(&mut self.goals);
        goals.retain_mut(|goal| match &mut goal.aim {
            Aim::Protect(ward) => self.has_ally(ward),
            Aim::Defeat(leader) => self.has_foe(leader),
            aim => aim.keep_to(|zone| zones.contains(&zone)),
        });
        self.goals = goals;
        self.tidy_references();
        let used: Vec<_> = self.groups().chain(&self.allies).map(|group| group.who.clone()).collect();
        self.cast.retain(|sheet| used.contains(&sheet.id));
    }

    fn tidy_references(&mut self) {
        for position in 0..self.triggers.len() {
            let trigger = &self.triggers[position];
            let unless = trigger.unless.clone().filter(|goal| self.goal(goal).is_some());
            let is_lost = match &trigger.when {
                Moment::LeaderDown(leader) => !self.has_foe(leader),
                Moment::Met(goal) => self.goal(goal).is_none(),
                _ => false,
            };
            let trigger = &mut self.triggers[position];
            (trigger.waits, trigger.unless) = (trigger.waits && unless.is_some(), unless);
            if is_lost {
                trigger.when = Moment::Clock { segments: 1, tick: Tick::ByHand, secret: true };
            }
        }
        for position in 0..self.goals.len() {
            let after = self.goals[position].after.take();
            self.goals[position].after = after.filter(|id| self.can_open_after(position, id));
        }
    }
}
