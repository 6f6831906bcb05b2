//! The heroes that an adventure is written for, when it travels to a library that knows them otherwise.

use super::{Adventure, Beat, Condition};
use crate::rules::{Character, CharacterId};

impl Adventure {
    /// Has all that names `hero` name the sheet `now`.
    pub fn recast(&mut self, hero: &Character, now: &CharacterId) {
        self.party.iter_mut().filter(|id| **id == hero.id).for_each(|id| id.clone_from(now));
        let beats = self.scenes.iter_mut().flat_map(|scene| &mut scene.beats).map(std::sync::Arc::make_mut);
        beats.flat_map(conditions).for_each(|conditions| recast(conditions, hero, now));
    }
}

fn conditions(beat: &mut Beat) -> Vec<&mut Vec<Condition>> {
    let mut all: Vec<_> = beat.read.iter_mut().map(|passage| &mut passage.when).collect();
    all.extend(beat.lessons.iter_mut().map(|lesson| &mut lesson.when));
    all.extend(beat.cues.iter_mut().map(|cue| &mut cue.when));
    all.extend(beat.next.iter_mut().map(|branch| &mut branch.when));
    if let Some(fight) = &mut beat.fight {
        all.push(&mut fight.surprised);
        all.extend(fight.triggers.iter_mut().flat_map(|rider| [&mut rider.when, &mut rider.called_off]));
    }
    all
}

fn recast(conditions: &mut [Condition], hero: &Character, now: &CharacterId) {
    for condition in conditions {
        match condition {
            Condition::Present(who) | Condition::Absent(who) if hero.answers_to(who.as_str()) => who.clone_from(now),
            Condition::Any(inner) => recast(inner, hero, now),
            _ => {}
        }
    }
}
