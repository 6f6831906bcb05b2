//! What people type for short, spelt out: `count: 4`, one item where a list belongs, a zone by its name.
//!
//! Only the parser knows what belongs where. So each of its complaints teaches us one shorthand, which is then spelt
//! out wherever the file has that same field. A file that parses as it stands is never touched.

mod zones;

use std::ops::Range;

use super::values::{Value, Values};

/// A struct that a plain text can stand for, and the field which that text fills.
const PLAIN_TEXTS: [(&str, &str); 3] = [("Passage", "text"), ("Branch", "to"), ("FoeGroup", "who")];
/// A text in a cue, and a list of texts in a beat.
const PARAGRAPHS: [&str; 2] = ["read", "advice"];

/// A stretch of the text, and what takes its place.
type Edit = (Range<usize>, String);

/// What a complaint comes to.
pub(super) enum Lesson {
    /// The text has been changed, so parse it again.
    SpeltOut,
    /// It was no shorthand.
    Nothing,
    /// It was one, and it is wrong in this way.
    Mistake(String),
}

/// A file's text on its way to the long form.
pub(super) struct Longhand {
    pub text: String,
    /// Each round of changes, in the order of the text: the stretch that was replaced, and its new length.
    rounds: Vec<Vec<(Range<usize>, usize)>>,
}

impl Longhand {
    pub fn new(text: String) -> Self {
        Self { text, rounds: Vec::new() }
    }

    /// `stop` is where in [`Self::text`] the parser made its `complaint`.
    pub fn learn(&mut self, complaint: &ron::Error, stop: usize) -> Lesson {
        let values = Values::of(&self.text);
        let Some(culprit) = values.starting_at(stop) else { return Lesson::Nothing };
        let edits = if *complaint == ron::Error::ExpectedInteger && zones::is_name(&values, culprit) {
            match zones::spell_out(&values, culprit) {
                Ok(edits) => edits,
                Err(mistake) => return Lesson::Mistake(mistake),
            }
        } else if spell_out(&values, culprit, complaint).is_some() {
            let alike = values.all().filter(|value| value.slot == culprit.slot);
            alike.filter_map(|value| spell_out(&values, value, complaint)).flatten().collect()
        } else {
            return Lesson::Nothing;
        };
        self.apply(edits);
        Lesson::SpeltOut
    }

    fn apply(&mut self, edits: Vec<Edit>) {
        let (mut text, mut copied, mut round) = (String::with_capacity(self.text.len()), 0, Vec::new());
        for (range, new) in edits {
            // Brackets that do not pair up can make two values overlap.
            let Some(unchanged) = self.text.get(copied..range.start) else { continue };
            text.extend([unchanged, &new]);
            copied = range.end;
            round.push((range, new.len()));
        }
        self.text = text + &self.text[copied..];
        self.rounds.push(round);
    }

    /// Where a spot in [`Self::text`] is in the file as it was typed.
    pub fn as_typed(&self, spot: usize) -> usize {
        self.rounds.iter().rev().fold(spot, |mut spot, round| {
            for (old, length) in round {
                if spot < old.start + length {
                    return spot.min(old.start);
                }
                spot = spot - length + old.len();
            }
            spot
        })
    }
}

fn spell_out(values: &Values, value: &Value, complaint: &ron::Error) -> Option<Vec<Edit>> {
    use ron::Error as E;
    let (first, Range { start, end }) = (values.first(value), values.span(value));
    let wrapped = |open: &str, close: &str| Some(vec![(start..start, open.into()), (end..end, close.into())]);
    match complaint {
        E::ExpectedArray if first.text != "[" && values.is_whole_field(value) => wrapped("[", "]"),
        E::ExpectedNamedStructLike(name) if first.is_text() => {
            let (_, field) = PLAIN_TEXTS.iter().find(|(plain, _)| plain == name)?;
            wrapped(&format!("({field}:"), ")")
        }
        E::ExpectedIdentifier | E::SuggestRawIdentifier(_) if value.field == "count" && !first.is_word() => {
            let variant = if first.text == "[" { "ByParty(" } else { "Exactly(" };
            wrapped(variant, ")").filter(|_| values.is_whole_field(value))
        }
        E::ExpectedString if first.text == "[" && PARAGRAPHS.contains(&value.field) && values.is_whole_field(value) => {
            let paragraphs: Vec<String> = ron::from_str(values.typed(value)).ok()?;
            Some(vec![(start..end, ron::to_string(&paragraphs.join("\n\n")).ok()?)])
        }
        _ => None,
    }
}
