//! What a move has to hand: the dice, typed in or rolled, and the log.

use crate::dice::{Dice, FacesError, parse_faces};
use crate::history::{Audience, Entry, Line, Log, Mark, Tone};

/// Why a move cannot be made, in words for the table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl From<String> for Refusal {
    fn from(why: String) -> Self {
        Self(why)
    }
}

impl From<&str> for Refusal {
    fn from(why: &str) -> Self {
        Self(why.into())
    }
}

impl From<FacesError> for Refusal {
    fn from(error: FacesError) -> Self {
        Self(error.to_string())
    }
}

/// A line for the log: `Sentence::default().friend(name).text(" hits for ").strong("5")`
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Sentence(Line);

impl Sentence {
    pub fn toned(mut self, words: impl AsRef<str>, tone: Tone) -> Self {
        self.0.push(words, tone, Audience::Everyone);
        self
    }

    pub fn text(self, words: impl AsRef<str>) -> Self {
        self.toned(words, Tone::Plain)
    }

    pub fn strong(self, words: impl AsRef<str>) -> Self {
        self.toned(words, Tone::Strong)
    }

    pub fn quiet(self, words: impl AsRef<str>) -> Self {
        self.toned(words, Tone::Quiet)
    }

    pub fn friend(self, name: impl AsRef<str>) -> Self {
        self.toned(name, Tone::Friend)
    }

    pub fn foe(self, name: impl AsRef<str>) -> Self {
        self.toned(name, Tone::Foe)
    }

    pub(super) fn note(self, words: &str) -> Self {
        self.toned(words, Tone::Note)
    }
}

impl<T: AsRef<str>> From<T> for Sentence {
    fn from(words: T) -> Self {
        Self::default().text(words)
    }
}

#[derive(Clone, Debug)]
pub struct MoveContext {
    dice: Dice,
    /// Each sentence, with its dice and sums.
    said: Vec<(Line, Vec<Line>)>,
}

impl MoveContext {
    pub fn new(dice: Dice) -> Self {
        Self { dice, said: Vec::new() }
    }

    /// The faces of `count` dice as they were typed, or rolled if nothing was.
    pub fn throw(&mut self, typed: &str, count: usize, sides: u8) -> Result<Vec<u8>, Refusal> {
        Ok(Self::typed(typed, count, sides)?.unwrap_or_else(|| (0..count).map(|_| self.dice.roll(sides)).collect()))
    }

    /// Likewise, for one die.
    pub fn die(&mut self, typed: &str, sides: u8) -> Result<u8, Refusal> {
        Ok(self.throw(typed, 1, sides)?[0])
    }

    /// However many faces were typed. A real d10 shows its ten as 0, and several smaller dice need no spaces.
    pub fn faces(typed: &str, count: usize, sides: u8) -> Result<Vec<u8>, FacesError> {
        let spelt_out = |word: &str| match word {
            "0" if sides == 10 => "10".into(),
            _ if count > 1 && sides < 10 && word.bytes().all(|byte| byte.is_ascii_digit()) => {
                word.chars().flat_map(|digit| [digit, ' ']).collect()
            }
            _ => String::from(word),
        };
        let words = typed.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
        parse_faces(&words.map(spelt_out).collect::<Vec<_>>().join(" "), sides)
    }

    /// The faces that were typed, if any were. They must be on the die, and as many as the dice.
    pub fn typed(typed: &str, count: usize, sides: u8) -> Result<Option<Vec<u8>>, Refusal> {
        let faces = Self::faces(typed, count, sides)?;
        let needed = if count == 1 { "1 face".into() } else { format!("{count} faces") };
        match faces.len() {
            0 => Ok(None),
            found if found == count => Ok(Some(faces)),
            found => Err(format!("{count}d{sides} shows {needed}, not {found}").into()),
        }
    }

    /// Starts an entry in the log.
    pub fn say(&mut self, sentence: impl Into<Sentence>) {
        self.said.push((sentence.into().0, Vec::new()));
    }

    /// Adds dice or a sum to the last entry, to be seen when it is opened.
    pub fn detail(&mut self, words: impl AsRef<str>) {
        match self.said.last_mut() {
            Some((_, details)) => details.push(Sentence::default().quiet(words).0),
            None => self.say(words.as_ref()),
        }
    }

    /// Returns the dice as they now are.
    pub(super) fn write_up(self, heading: &str, log: &mut Log<()>) -> Dice {
        for (sentence, details) in self.said {
            log.push(Entry {
                scene: heading.into(),
                round: None,
                secret_heading: false,
                who: Vec::new(),
                mark: Mark::None,
                sentence,
                details,
            });
        }
        self.dice
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_faces_are_checked_and_leave_the_dice_alone() {
        let mut cx = MoveContext::new(Dice::seeded(1));
        assert_eq!(cx.throw("5; 4", 2, 6), Ok(vec![5, 4]));
        assert_eq!(cx.throw("5 7", 2, 6), Err("a d6 has no 7".into()));
        assert_eq!(cx.throw("5", 2, 6), Err("2d6 shows 2 faces, not 1".into()));
        assert_eq!(cx.throw("0,10 3", 3, 10), Ok(vec![10, 10, 3]));
        assert_eq!(cx.throw("65 44", 4, 6), Ok(vec![6, 5, 4, 4]));
        assert_eq!(cx.throw(" ", 3, 20), Ok(vec![17, 15, 3]));
    }
}
