//! The moves of an adventure. Each is one undo step, with all that it does to the table.

mod cues;
mod effects;
mod lessons;
mod next;
mod reading;
mod revision;

use std::sync::Arc;

pub use next::Step;

use super::{Game, words};
use crate::adventure::{Adventure, Aside, BeatId, CounterId, FlagId, LessonId, Played, SecretId, Story};
use crate::dice::Dice;
use crate::game::Telling;
use crate::history::Mark;
use crate::rules::Character;
use crate::table::{Action, CueKey, Encounter, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum StoryMove {
    /// Starts an adventure with the heroes as they stand, in place of any other.
    Begin(Arc<Adventure>),
    /// Takes another version of the adventure, and keeps the story's place.
    TakeEdits(Arc<Adventure>),
    /// To any beat at all.
    Go(BeatId),
    /// To the beat before. Flags and wounds stay as they are.
    Back,
    StartFight,
    /// Plays one of the beat's cues, on offer or not. One with a test opens its card.
    Play(CueKey),
    Skip(CueKey),
    SetFlag(FlagId, bool),
    SetCounter(CounterId, u8),
    SetSecret(SecretId, bool),
    /// Opens a scene of the narrator's own, or changes the open one.
    Improvise(Aside),
    Return,
    /// Puts away the words that have been read.
    DoneReading,
    SkipLesson,
    /// Finishes these lessons, and is no step of its own.
    Taught(Vec<LessonId>),
}

impl Game {
    /// Seats the party, sets Threat and opens on the adventure's first beat.
    pub fn with_adventure(
        name: impl Into<String>,
        party: &[Arc<Character>],
        adventure: Arc<Adventure>,
        dice: Dice,
    ) -> Self {
        Self::telling(name.into(), party, Story::new(adventure), dice)
    }

    fn telling(name: String, party: &[Arc<Character>], story: Option<Story>, dice: Dice) -> Self {
        let mut game = Self::seated(name, party, dice);
        game.story = story;
        game.record(words::muster(&game.table));
        game.open_story();
        game.file_sums(0);
        game.keep_notebook();
        game.underway = Default::default();
        game
    }

    pub(super) fn tell_story(&mut self, step: StoryMove) -> Option<String> {
        if let StoryMove::Begin(adventure) = step {
            let story = Story::new(adventure).filter(|story| story.faults().is_empty())?;
            self.drop_scripted_cards();
            self.close_chapter();
            self.story = Some(story);
            self.clear_the_stage();
            self.open_story();
            return Some("start of the adventure".into());
        }
        let story = self.story.as_mut()?;
        let adventure = Arc::clone(&story.adventure);
        match step {
            StoryMove::Begin(_) => None,
            StoryMove::TakeEdits(adventure) => self.take_edits(adventure),
            StoryMove::Go(beat) => self.go(&beat),
            StoryMove::Back => {
                story.beat = story.trail.pop()?;
                story.aside = None;
                self.arrive();
                Some("going back".into())
            }
            StoryMove::StartFight => self.start_fight(),
            StoryMove::Play(cue) => self.play_cue(adventure.cue(&cue)?),
            StoryMove::Skip(id) => {
                let cue = adventure
                    .cue(&id)
                    .filter(|_| story.played.insert(id.clone(), Played::Skipped) != Some(Played::Skipped))?;
                self.record(words::backstage(&format!("Skipped: {}.", cue.title)));
                self.keep_result(cue, Played::Skipped, Default::default(), |_| {});
                Some("skipped cue".into())
            }
            StoryMove::SetFlag(flag, set) => self.set_flag(&flag, set).map(|()| self.overruled("story flag")),
            StoryMove::SetCounter(counter, count) => {
                self.set_counter(&counter, count).map(|()| self.overruled("story counter"))
            }
            StoryMove::SetSecret(secret, learned) => self.set_secret(&secret, learned).map(|()| "secret".into()),
            StoryMove::Improvise(aside) => self.improvise(aside),
            StoryMove::Return => {
                story.aside.take()?;
                self.record(words::backstage("The adventure goes on."));
                self.show_passage();
                Some("return to the adventure".into())
            }
            StoryMove::SkipLesson => {
                let lesson = story.lesson(&self.table)?.id.clone();
                story.taught.insert(lesson);
                Some("skipped lesson".into())
            }
            StoryMove::Taught(ids) => {
                story
                    .taught
                    .extend(adventure.lessons().map(|lesson| &lesson.id).filter(|id| ids.contains(id)).cloned());
                None
            }
            StoryMove::DoneReading => {
                story.reading = None;
                None
            }
        }
    }

    /// The passage may now read differently, and the players' copy must follow. Returns the undo step's name.
    fn overruled(&mut self, step: &str) -> String {
        let titles = self.story.as_ref().and_then(|story| Some((&story.reading.as_ref()?.title, &story.beat()?.title)));
        if titles.is_some_and(|(shown, beat)| shown == beat) {
            self.show_passage();
        }
        step.into()
    }

    fn open_story(&mut self) {
        if let Some(name) = self.story.as_ref().map(|story| story.adventure.name.clone()) {
            self.record(Telling { mark: Mark::None, ..words::headline(&name, "The adventure begins.") });
            self.arrive();
        }
    }

    fn go(&mut self, id: &BeatId) -> Option<String> {
        let story = self.story.as_mut().filter(|story| story.beat != *id || story.aside.is_some())?;
        let title = story.adventure.beat(id)?.title.clone();
        let left = std::mem::replace(&mut story.beat, id.clone());
        story.trail.extend((left != *id).then_some(left));
        story.aside = None;
        self.arrive();
        Some(format!("going to “{title}”"))
    }

    fn arrive(&mut self) {
        self.lower_beats_handout();
        self.drop_scripted_cards();
        let Some(story) = &mut self.story else { return };
        let (adventure, first_time) = (Arc::clone(&story.adventure), story.visited.insert(story.beat.clone()));
        let Some(beat) = adventure.beat(&story.beat) else { return };
        if first_time {
            self.cause(&beat.on_arrival, &[]);
            let passage = self.story.as_ref().and_then(|story| story.passages(beat, &self.table).next());
            self.record(words::beat(self.listeners(), &beat.title, &beat.recap, passage.unwrap_or_default()));
        } else {
            self.record(words::backstage(&format!("Back to {}.", beat.title)));
        }
        self.show_passage();
    }

    fn improvise(&mut self, mut aside: Aside) -> Option<String> {
        if aside.title.trim().is_empty() {
            aside.title = "An improvised scene".into();
        }
        let listeners = self.listeners();
        let story = self.story.as_mut().filter(|story| story.aside.as_ref() != Some(&aside))?;
        let opening = words::beat(listeners, &aside.title, aside.read.lines().next().unwrap_or_default(), "");
        if story.aside.replace(aside).is_none() {
            self.record(opening);
        }
        self.show_passage();
        Some("improvised scene".into())
    }

    fn start_fight(&mut self) -> Option<String> {
        let story = self.story.as_ref()?;
        let fight = story.beat()?.fight.clone()?;
        let mut encounter = Encounter::clone(story.adventure.encounter(&fight.encounter)?);
        if !fight.surprised.is_empty() && story.holds(&fight.surprised, &self.table) {
            encounter.first = Side::Foes;
        }
        for trigger in encounter.triggers.iter_mut().filter(|trigger| fight.overrules(trigger)) {
            (trigger.unless, trigger.waits) = (None, false);
        }
        self.act(&Action::NextFight { encounter: Arc::new(encounter), rest: false })?;
        self.lower_beats_handout();
        self.table.apply(&Action::SetModifiers(fight.modifiers), &mut Vec::new());
        let story = self.story.as_mut()?;
        story.victors.remove(&story.beat);
        story.fled.remove(&story.beat);
        (story.fighting, story.reading, story.aside) = (Some(story.beat.clone()), None, None);
        Some("start of the fight".into())
    }
}
