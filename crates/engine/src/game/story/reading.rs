//! The words that are read aloud, and whether the players see them too.

use crate::game::{Game, words};
use crate::history::Audience;
use crate::links;

impl Game {
    /// The paragraphs on the players' screen.
    pub fn words_on_screen(&self) -> &[String] {
        let reading = self.story.as_ref().and_then(|story| story.reading.as_ref());
        reading.filter(|reading| !self.words_hidden && !reading.held).map_or(&[], |reading| &reading.paragraphs)
    }

    /// What to read out before the test on the open card. The players see it once the card is applied.
    pub fn words_on_card(&self) -> Option<&str> {
        let cue = self.story.as_ref()?.adventure.cue(&self.card.as_ref()?.terms.as_ref()?.cue)?;
        Some(cue.read.as_str()).filter(|read| !read.is_empty())
    }

    pub(in crate::game) fn show_words(&mut self, shown: bool) -> Option<String> {
        let before = (self.words_hidden, self.story.as_ref()?.reading.clone());
        self.words_hidden = !shown;
        if shown && before.1.is_none() {
            self.show_passage();
        }
        let reading = &mut self.story.as_mut()?.reading;
        reading.iter_mut().for_each(|reading| reading.held &= !shown);
        (before != (self.words_hidden, reading.clone())).then(|| "what the players see".into())
    }

    pub(super) fn show_passage(&mut self) {
        let Some(story) = &self.story else { return };
        let (title, paragraphs) = match (&story.aside, story.beat()) {
            (Some(aside), _) => (aside.title.clone(), aside.read.lines().map(Into::into).collect()),
            (None, Some(beat)) => (beat.title.clone(), story.passages(beat, &self.table).map(Into::into).collect()),
            (None, None) => Default::default(),
        };
        self.set_reading(title, paragraphs);
    }

    /// Puts words in the log, and before the narrator to be read out.
    pub(super) fn narrate(&mut self, title: &str, text: &str) {
        if !text.is_empty() {
            self.record(words::read_aloud(self.listeners(), title, text));
            self.read_out(title, text);
        }
    }

    pub(super) fn read_out(&mut self, title: &str, text: &str) {
        if !text.is_empty() {
            self.set_reading(title.into(), vec![text.into()]);
        }
    }

    /// Who may have an author's words just now. A beat whose fight hides foes keeps them before it starts, too.
    pub(super) fn listeners(&self) -> Audience {
        let lies_in_wait = self.story.as_ref().is_some_and(|story| {
            let fight = story.beat().and_then(|beat| beat.fight.as_ref()).filter(|_| !story.is_at_fight());
            let encounter = fight.and_then(|fight| story.adventure.encounter(&fight.encounter));
            encounter.is_some_and(|encounter| encounter.foes.iter().any(|group| group.hidden))
        });
        if lies_in_wait { Audience::Narrator } else { words::listeners(&self.table) }
    }

    fn set_reading(&mut self, title: String, paragraphs: Vec<String>) {
        let (held, follows) = (self.listeners() == Audience::Narrator, self.underway.has_read);
        let Some(story) = &mut self.story else { return };
        let mut reading = story.reading.take().filter(|_| follows).unwrap_or_default();
        reading.paragraphs.extend(paragraphs.iter().map(|text| links::plain(text).into_owned()));
        (reading.title, reading.held) = (title, reading.held || held);
        self.underway.has_read = !reading.paragraphs.is_empty();
        story.reading = self.underway.has_read.then_some(reading);
    }

    /// Words that are up may speak of someone who has just been hidden.
    pub(super) fn hold_words(&mut self) {
        let reading = self.story.as_mut().and_then(|story| story.reading.as_mut());
        reading.into_iter().for_each(|reading| reading.held = true);
    }
}
