//! Playing an adventure that is still being written.

use std::sync::Arc;

use crate::adventure::{Adventure, BeatId, Story};
use crate::dice::Dice;
use crate::game::{Game, words};
use crate::rules::Character;

impl Story {
    /// Whether this is another version of its adventure: the same one, or a copy that has most of its beats.
    pub fn could_take(&self, other: &Arc<Adventure>) -> bool {
        let own = &self.adventure;
        let is_copy = || {
            let theirs: std::collections::HashSet<_> = other.beats().map(|beat| (&beat.id, &beat.title)).collect();
            own.beats().filter(|beat| theirs.contains(&(&beat.id, &beat.title))).count() * 2 > own.beats().count()
        };
        !Arc::ptr_eq(own, other) && own != other && (own.id == other.id || is_copy())
    }

    /// Forgets only what the other version lacks. If that is the present beat, the story goes back along its trail.
    fn carried_into(&self, adventure: Arc<Adventure>) -> Option<Self> {
        let mut story = Self { adventure: Arc::clone(&adventure), ..self.clone() };
        let has = |id: &BeatId| adventure.beat(id).is_some();
        story.trail.retain(has);
        if !has(&story.beat) {
            story.beat = story.trail.pop().or_else(|| Some(adventure.beats().next()?.id.clone()))?;
        }
        story.fighting.take_if(|id| !has(id));
        story.visited.retain(has);
        story.fled.retain(has);
        story.victors.retain(|id, _| has(id));
        story.flags.retain(|id| adventure.flag(id).is_some());
        story.counters.retain(|id, _| adventure.counter(id).is_some());
        story.learned.retain(|id| adventure.secret(id).is_some());
        story.results.retain(|result| adventure.cue(&result.cue).is_some());
        Some(story).filter(|story| story.faults().is_empty())
    }
}

impl Game {
    /// Opens on any beat, as though the story began there.
    pub fn from_beat(party: &[Arc<Character>], adventure: Arc<Adventure>, beat: &BeatId, dice: Dice) -> Self {
        let name = adventure.name.clone();
        let beat = adventure.beat(beat).map(|beat| beat.id.clone());
        let story = Story::new(adventure).map(|story| Story { beat: beat.unwrap_or(story.beat.clone()), ..story });
        Self::telling(name, party, story, dice)
    }

    /// A fight that is on the table stays as it is.
    pub(super) fn take_edits(&mut self, adventure: Arc<Adventure>) -> Option<String> {
        let old = self.story.as_ref().filter(|story| story.adventure != adventure)?;
        let new = old.carried_into(adventure)?;
        let shows_passage = old.reading.as_ref().map(|it| &it.title) == old.beat().map(|beat| &beat.title);
        let (has_moved, is_on_script) = (new.beat != old.beat, new.aside.is_none());
        let has_same_cues = old.beat().map(|beat| &beat.cues) == new.beat().map(|beat| &beat.cues);
        if !has_same_cues {
            self.drop_scripted_cards();
        }
        self.story = Some(new);
        self.record(words::backstage("The game takes up the adventure's latest edits."));
        if is_on_script && (shows_passage || has_moved) {
            self.show_passage();
        }
        Some("the adventure's edits".into())
    }
}
