//! Broken links and unknown names, each with its place.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Display;

use super::{Adventure, Beat, BeatId, Condition, Effect, Story, Testers};
use crate::limits::{LONGEST_NAME, LONGEST_TEXT, too_long, too_many};
use crate::rules::CharacterId;
use crate::table::Encounter;

const MOST_BEATS: usize = 2000;
const MOST_CUES: usize = 5000;
/// Of flags, of counters, of secrets and of encounters.
const MOST_NAMED: usize = 1000;
/// A game holds its adventure some brackets further in, and must still be shallow enough to save.
const DEEPEST_ANY: usize = 5;

/// Checks one beat.
struct Inspector<'a> {
    adventure: &'a Adventure,
    beat: &'a Beat,
    faults: Vec<String>,
}

fn place(adventure: &Adventure, beat: &Beat) -> String {
    beat.place(adventure.scene_of(&beat.id).map_or("", |scene| &scene.name))
}

fn depth(conditions: &[Condition]) -> usize {
    let of = |condition: &Condition| if let Condition::Any(inner) = condition { 1 + depth(inner) } else { 0 };
    conditions.iter().map(of).max().unwrap_or(0)
}

impl Inspector<'_> {
    fn expect(&mut self, known: bool, kind: &str, id: &impl Display) {
        if !known {
            self.faults.push(format!("{}: there is no {kind} \"{id}\"", place(self.adventure, self.beat)));
        }
    }

    fn link(&mut self, id: &BeatId) {
        self.expect(self.adventure.beat(id).is_some(), "beat", id);
    }

    fn foe(&mut self, id: &CharacterId) {
        self.expect(self.adventure.encounters.iter().any(|encounter| encounter.sheet(id).is_some()), "foe", id);
    }

    fn conditions(&mut self, conditions: &[Condition]) {
        let adventure = self.adventure;
        if depth(conditions) > DEEPEST_ANY {
            let place = place(adventure, self.beat);
            return self.faults.push(format!("{place}: Any is nested more than {DEEPEST_ANY} deep"));
        }
        for condition in conditions {
            match condition {
                Condition::Is(id) | Condition::Not(id) => self.expect(adventure.flag(id).is_some(), "flag", id),
                Condition::AtLeast(id, _) | Condition::Below(id, _) => {
                    self.expect(adventure.counter(id).is_some(), "counter", id)
                }
                Condition::Played(id) => self.expect(adventure.cue(id).is_some(), "cue", id),
                Condition::Any(conditions) => self.conditions(conditions),
                // Any hero may turn up, so the sheets that these name need not be in the file.
                _ => {}
            }
        }
    }

    fn effect(&mut self, effect: &Effect) {
        let adventure = self.adventure;
        match effect {
            Effect::Set(id) | Effect::Clear(id) => self.expect(adventure.flag(id).is_some(), "flag", id),
            Effect::Add(id, _) => self.expect(adventure.counter(id).is_some(), "counter", id),
            Effect::Learn(id) => self.expect(adventure.secret(id).is_some(), "secret", id),
            Effect::Reinforce(id, _) | Effect::ReinforceHidden(id, _) => self.foe(id),
            Effect::Go(id) => self.link(id),
            _ => {}
        }
    }

    fn inspect(mut self) -> Vec<String> {
        let (adventure, beat) = (self.adventure, self.beat);
        beat.read.iter().for_each(|passage| self.conditions(&passage.when));
        beat.effects().for_each(|effect| self.effect(effect));
        if beat.on_arrival.iter().any(|effect| matches!(effect, Effect::Go(_))) {
            self.faults.push(format!("{}: on_arrival cannot Go to another beat; use next", place(adventure, beat)));
        }
        for branch in &beat.next {
            self.link(&branch.to);
            self.conditions(&branch.when);
        }
        if let Some(fight) = &beat.fight {
            let encounter = adventure.encounter(&fight.encounter);
            self.expect(encounter.is_some(), "encounter", &fight.encounter);
            self.conditions(&fight.surprised);
            for rider in &fight.triggers {
                let has = |encounter: &Encounter| encounter.triggers.iter().any(|trigger| trigger.id == rider.id);
                self.expect(encounter.is_none_or(|encounter| has(encounter)), "trigger", &rider.id);
                self.conditions(&rider.when);
                self.conditions(&rider.called_off);
            }
        }
        for cue in &beat.cues {
            self.conditions(&cue.when);
            cue.shows.iter().for_each(|id| self.expect(adventure.counter(id).is_some(), "counter", id));
            let Some(test) = &cue.test else { continue };
            test.secrets.iter().for_each(|id| self.expect(adventure.secret(id).is_some(), "secret", id));
            if let Some(Err(miss)) = adventure.zone_of(cue) {
                self.faults.push(format!("{}: {miss}", place(adventure, beat)));
            }
            if let Testers::Against(foe, _) = &test.who {
                self.foe(foe);
            }
        }
        self.faults
    }
}

fn repeated<'a>(kind: &str, ids: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen = HashSet::new();
    ids.filter(|id| !seen.insert(*id)).map(|id| format!("{kind} \"{id}\" is defined twice")).collect()
}

impl Adventure {
    /// What makes the adventure unplayable.
    pub fn faults(&self) -> Vec<String> {
        match self.beats().count() {
            0 => return vec!["the adventure has no beats".into()],
            count if count > MOST_BEATS => {
                return vec![format!("there are {count} beats, and the limit is {MOST_BEATS}")];
            }
            _ => {}
        }
        let excess = self.excess();
        if !excess.is_empty() {
            return excess;
        }
        let twice = [
            repeated("beat", self.beats().map(|beat| beat.id.as_str())),
            repeated("cue", self.beats().flat_map(|beat| &beat.cues).map(|cue| cue.id.as_str())),
            repeated("flag", self.flags.iter().map(|flag| flag.id.as_str())),
            repeated("counter", self.counters.iter().map(|counter| counter.id.as_str())),
            repeated("secret", self.secrets.iter().map(|secret| secret.id.as_str())),
            repeated("encounter", self.encounters.iter().map(|encounter| encounter.id.as_str())),
        ];
        let beats = self.beats().flat_map(|beat| Inspector { adventure: self, beat, faults: Vec::new() }.inspect());
        let encounters = self.encounters.iter().flat_map(|encounter| {
            encounter.faults().into_iter().map(|fault| format!("encounter \"{}\": {fault}", encounter.id))
        });
        twice.into_iter().flatten().chain(beats).chain(encounters).collect()
    }

    fn excess(&self) -> Vec<String> {
        let cues = || self.beats().flat_map(|beat| &beat.cues);
        let counts = [
            ("cues", cues().count(), MOST_CUES),
            ("flags", self.flags.len(), MOST_NAMED),
            ("counters", self.counters.len(), MOST_NAMED),
            ("secrets", self.secrets.len(), MOST_NAMED),
            ("encounters", self.encounters.len(), MOST_NAMED),
        ];
        let titles = self.beats().map(|beat| &beat.title).chain(cues().map(|cue| &cue.title));
        let names = titles.chain(self.scenes.iter().map(|scene| &scene.name)).chain([&self.name]);
        let texts = self.beats().flat_map(|beat| beat.read.iter().map(|passage| &passage.text).chain(&beat.advice));
        let texts = texts.chain(cues().flat_map(|cue| [&cue.read, &cue.advice])).chain([&self.background]);
        let texts = texts.chain(self.beats().flat_map(|beat| beat.tips.iter().chain([&beat.recap])));
        let texts = texts.chain([&self.summary]).chain(self.secrets.iter().map(|secret| &secret.text));
        [too_many("the adventure", counts), too_long(names, LONGEST_NAME), too_long(texts, LONGEST_TEXT)].concat()
    }

    /// Beats that nothing leads to. The narrator can still jump to them.
    pub fn warnings(&self) -> Vec<String> {
        let mut waiting: Vec<_> = self.beats().take(1).collect();
        let mut reached: BTreeSet<_> = waiting.iter().map(|beat| &beat.id).collect();
        while let Some(beat) = waiting.pop() {
            let jumps = beat.effects().filter_map(|effect| if let Effect::Go(id) = effect { Some(id) } else { None });
            let fresh = beat.next.iter().map(|branch| &branch.to).chain(jumps).filter(|id| reached.insert(id));
            waiting.extend(fresh.filter_map(|id| self.beat(id)));
        }
        let unreached = self.beats().filter(|beat| !reached.contains(&beat.id));
        unreached.map(|beat| format!("{}: nothing leads to it", place(self, beat))).collect()
    }
}

impl Story {
    pub fn faults(&self) -> Vec<String> {
        let beats = self.trail.iter().chain([&self.beat]).chain(&self.fighting);
        let lost = beats.filter(|id| self.adventure.beat(id).is_none());
        let lost = lost.map(|id| format!("the story names the beat \"{id}\", which its adventure lacks"));
        self.adventure.faults().into_iter().chain(lost).collect()
    }
}
