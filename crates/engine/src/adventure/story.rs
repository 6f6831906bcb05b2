//! How far one group has come in an adventure.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Adventure, Beat, BeatId, Branch, Condition, CounterId, Cue, Effect, FlagId, LessonId, SecretId, TriggerRider,
};
use crate::history::Line;
use crate::rules::{CharacterId, is_default};
use crate::table::{CueKey, Side, Table, Trigger};

/// How a cue went, the last time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Played {
    Done,
    Passed,
    Failed,
    Skipped,
}

/// What came of a cue, once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CueResult {
    pub cue: CueKey,
    pub played: Played,
    /// Its test, as the log tells it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub test: Line,
    #[serde(default, skip_serializing_if = "is_default")]
    pub learned: Vec<SecretId>,
}

/// A scene of the narrator's own, after which the story goes on where it was.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Aside {
    pub title: String,
    pub read: String,
    pub notes: String,
}

/// The words that the narrator is to read out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reading {
    /// For the narrator alone.
    pub title: String,
    pub paragraphs: Vec<String>,
    /// Someone was hidden when they came up, so they stay off the players' screen until the narrator shows them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub beat: BeatId,
    /// The way here, for going back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub trail: Vec<BeatId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub visited: BTreeSet<BeatId>,
    /// Those that are set.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flags: BTreeSet<FlagId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub counters: BTreeMap<CounterId, u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub learned: BTreeSet<SecretId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub played: BTreeMap<CueKey, Played>,
    /// The latest, oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub results: Vec<CueResult>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub taught: BTreeSet<LessonId>,
    /// The beats whose fights the heroes have fled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fled: BTreeSet<BeatId>,
    /// The beat whose fight is on the table.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fighting: Option<BeatId>,
    /// The winner of each beat's fight, kept because a rest puts the beaten back on their feet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub victors: BTreeMap<BeatId, Side>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub aside: Option<Aside>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reading: Option<Reading>,
    pub adventure: Arc<Adventure>,
}

impl Story {
    /// At the first beat, before anything has happened there. `None` for an adventure with no beats.
    pub fn new(adventure: Arc<Adventure>) -> Option<Self> {
        let beat = adventure.beats().next()?.id.clone();
        Some(Self {
            beat,
            trail: Vec::new(),
            visited: BTreeSet::new(),
            flags: BTreeSet::new(),
            counters: BTreeMap::new(),
            learned: BTreeSet::new(),
            played: BTreeMap::new(),
            results: Vec::new(),
            taught: BTreeSet::new(),
            fled: BTreeSet::new(),
            fighting: None,
            victors: BTreeMap::new(),
            aside: None,
            reading: None,
            adventure,
        })
    }

    pub fn beat(&self) -> Option<&Beat> {
        self.adventure.beat(&self.beat)
    }

    /// What the log files the present moment under, outside a fight.
    pub fn scene_name(&self) -> &str {
        self.aside.as_ref().map_or_else(|| self.scripted_scene_name(), |aside| &aside.title)
    }

    pub fn scripted_scene_name(&self) -> &str {
        self.adventure.scene_of(&self.beat).map_or(&self.adventure.name, |scene| &scene.name)
    }

    pub fn count(&self, id: &CounterId) -> u8 {
        self.counters.get(id).copied().or(self.adventure.counter(id).map(|counter| counter.start)).unwrap_or(0)
    }

    /// Whether the present beat's fight is the one on the table.
    pub fn is_at_fight(&self) -> bool {
        self.fighting.as_ref() == Some(&self.beat)
    }

    pub fn holds(&self, conditions: &[Condition], table: &Table) -> bool {
        conditions.iter().all(|condition| self.meets(condition, table))
    }

    fn meets(&self, condition: &Condition, table: &Table) -> bool {
        let victor = self.victors.get(&self.beat).copied();
        let present =
            |id: &CharacterId| table.combatants.iter().any(|who| who.sheet.answers_to(id.as_str()) && who.is_present());
        match condition {
            Condition::Is(flag) => self.flags.contains(flag),
            Condition::Not(flag) => !self.flags.contains(flag),
            Condition::AtLeast(counter, least) => self.count(counter) >= *least,
            Condition::Below(counter, limit) => self.count(counter) < *limit,
            Condition::Played(cue) => self.played.get(cue).is_some_and(|&played| played != Played::Skipped),
            Condition::Round(round) => table.scene.round >= Some(*round),
            Condition::Fighting => self.is_at_fight() && table.scene.round.is_some() && victor.is_none(),
            Condition::HeroesWon => victor == Some(Side::Heroes),
            Condition::HeroesLost => victor == Some(Side::Foes),
            Condition::HeroesFled => {
                let has_a_fight = self.beat().is_some_and(|beat| beat.fight.is_some());
                (if has_a_fight { Some(&self.beat) } else { self.trail.last() })
                    .is_some_and(|beat| self.fled.contains(beat))
            }
            Condition::TurnOf(side) => table.side_to_act() == Some(*side),
            Condition::Present(id) => present(id),
            Condition::Absent(id) => !present(id),
            Condition::Any(conditions) => conditions.iter().any(|condition| self.meets(condition, table)),
        }
    }

    /// The paragraphs of a beat that fit the story so far.
    pub fn passages<'a>(&'a self, beat: &'a Beat, table: &'a Table) -> impl Iterator<Item = &'a str> {
        let fitting = beat.read.iter().filter(|passage| !passage.text.is_empty() && self.holds(&passage.when, table));
        fitting.map(|passage| passage.text.as_str())
    }

    pub fn is_offered(&self, cue: &Cue, table: &Table) -> bool {
        let spent = self.played.get(&cue.id).is_some_and(|&played| played == Played::Skipped || !cue.repeats);
        !spent && self.holds(&cue.when, table)
    }

    /// The present beat's cues that are on offer. None is, during an aside.
    pub fn offered<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = &'a Cue> {
        let cues = self.beat().filter(|_| self.aside.is_none()).into_iter().flat_map(|beat| &beat.cues);
        cues.filter(|cue| self.is_offered(cue, table))
    }

    /// What has come of the present beat's cues, and of the one that led here. Oldest first.
    pub fn results_here(&self) -> Vec<CueResult> {
        let Some(beat) = self.beat() else { return Vec::new() };
        let led_here = |result: &CueResult| {
            let goes_here = |effect: &Effect| matches!(effect, Effect::Go(to) if *to == beat.id);
            result.played != Played::Skipped
                && self.adventure.cue(&result.cue).is_some_and(|cue| cue.effects().any(goes_here))
        };
        // Of older cues, only how they went is remembered.
        let older = beat.cues.iter().filter(|cue| self.results.iter().all(|result| result.cue != cue.id));
        let older = older.filter_map(|cue| {
            let played = *self.played.get(&cue.id)?;
            Some(CueResult { cue: cue.id.clone(), played, test: Line::default(), learned: Vec::new() })
        });
        let way_in = self.results.last().filter(|result| beat.cue(&result.cue).is_none() && led_here(result));
        let own = self.results.iter().filter(|result| beat.cue(&result.cue).is_some());
        older.chain(own.chain(way_in).cloned()).collect()
    }

    /// The cues that the story should not go on without, the pressing first.
    ///
    /// Outside a fight that is any cue not yet played. Those that repeat are a choice of which one will do, and a cue
    /// that merely offers a way out is never urged.
    pub fn waiting<'a>(&'a self, table: &'a Table) -> Vec<&'a Cue> {
        let victor = self.victors.get(&self.beat);
        if victor == Some(&Side::Foes) {
            return Vec::new();
        }
        let Some(beat) = self.beat() else { return Vec::new() };
        let is_fresh = |cue: &Cue| !self.played.contains_key(&cue.id);
        let is_stuck = !beat.is_ending() && !beat.next.iter().any(|branch| self.holds(&branch.when, table));
        let has_chosen = beat.cues.iter().any(|cue| cue.repeats && !is_fresh(cue));
        let waits = |cue: &&Cue| match cue.pressing {
            true => is_stuck || (is_fresh(cue) && !(cue.repeats && victor.is_some())),
            false => beat.fight.is_none() && is_fresh(cue) && !cue.leads_away() && !(cue.repeats && has_chosen),
        };
        let mut cues: Vec<_> = self.offered(table).filter(waits).collect();
        cues.sort_by_key(|cue| !cue.pressing);
        cues
    }

    /// The branches whose conditions hold. One that has none waits for the beat's fight to end, and then gives way to
    /// any that is for that very outcome.
    pub fn open_ways<'a>(&'a self, table: &Table) -> Vec<&'a Branch> {
        let branches = self.beat().into_iter().flat_map(|beat| &beat.next);
        let mut open: Vec<_> = branches.filter(|branch| self.holds(&branch.when, table)).collect();
        let is_decided = self.victors.contains_key(&self.beat);
        if self.meets(&Condition::Fighting, table) || (is_decided && open.iter().any(|it| it.follows_an_outcome())) {
            open.retain(|branch| !branch.when.is_empty());
        }
        open
    }

    pub fn suggested(&self, table: &Table) -> Option<&Branch> {
        self.open_ways(table).first().copied()
    }

    /// Whether a trigger of the fight on the table may yet be played.
    pub fn expects(&self, trigger: &Trigger, table: &Table) -> bool {
        self.rider(trigger).is_none_or(|rider| match &rider.called_off[..] {
            [] => self.holds(&rider.when, table),
            called_off => !self.holds(called_off, table),
        })
    }

    /// What the story adds to a trigger of the fight on the table.
    pub fn rider(&self, trigger: &Trigger) -> Option<&TriggerRider> {
        let fight = self.adventure.beat(self.fighting.as_ref()?)?.fight.as_ref()?;
        fight.triggers.iter().find(|rider| rider.id == trigger.id)
    }
}
