//! The words that are read aloud, and whether the players see them too.

use crate::adventure::Reading;
use crate::game::{Game, words};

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
            self.record(words::read_aloud(&self.table, title, text));
            self.read_out(title, text);
        }
    }

    pub(super) fn read_out(&mut self, title: &str, text: &str) {
        if !text.is_empty() {
            self.set_reading(title.into(), vec![text.into()]);
        }
    }

    fn set_reading(&mut self, title: String, paragraphs: Vec<String>) {
        let reading = Reading { title, paragraphs, held: self.table.is_anyone_hidden() };
        if let Some(story) = &mut self.story {
            story.reading = Some(reading).filter(|reading| !reading.paragraphs.is_empty());
        }
    }

    /// Words that are up may speak of someone who has just been hidden.
    pub(super) fn hold_words(&mut self) {
        let reading = self.story.as_mut().and_then(|story| story.reading.as_mut());
        reading.into_iter().for_each(|reading| reading.held = true);
    }
}
