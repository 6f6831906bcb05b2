//! Sums that show their working, and the results that stay in view.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Ability, Campaign, Character, Id, plain};
use crate::history::{Audience, Line, Tone};
use crate::other_games::{MoveContext, Sentence};

/// How many steps of one chain stay in view.
pub(super) const LONGEST_CHAIN: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Sum(Vec<(i32, String)>);

impl Sum {
    pub(super) fn of(number: impl Into<i32>, what: impl Into<String>) -> Self {
        Self(vec![(number.into(), what.into())])
    }

    pub(super) fn thrown(faces: &[u8], sides: u8) -> Self {
        let dice = match faces.len() {
            1 => format!("on d{sides}"),
            count => format!("on {count}d{sides} {faces:?}"),
        };
        Self::of(faces.iter().map(|&face| i32::from(face)).sum::<i32>(), dice)
    }

    /// A term of nothing is left out.
    pub(super) fn plus(mut self, number: impl Into<i32>, what: &str) -> Self {
        self.0.extend(Some((number.into(), what.into())).filter(|(number, _)| *number != 0));
        self
    }

    pub(super) fn ability(self, who: &Character, ability: Ability) -> Self {
        self.plus(who.modifier(ability), ability.name())
    }

    pub(super) fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn total(&self) -> i32 {
        self.0.iter().map(|(number, _)| number).sum()
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some(((first, what), rest)) = self.0.split_first() else { return out.write_str("no modifiers") };
        write!(out, "{} {what}", plain(*first))?;
        for (number, what) in rest {
            write!(out, " {} {} {what}", if *number < 0 { '−' } else { '+' }, number.abs())?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Fight,
    Reaction,
    Rest,
    Experience(Id),
}

/// For whoever threw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mood {
    Good,
    #[default]
    Plain,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub topic: Topic,
    /// Who did what.
    #[serde(default)]
    pub about: Line,
    pub verdict: String,
    #[serde(default)]
    pub mood: Mood,
    #[serde(default)]
    pub total: Option<i32>,
    #[serde(default)]
    pub working: String,
}

impl Outcome {
    pub(super) fn new(topic: Topic) -> Self {
        let (verdict, working) = Default::default();
        Self { topic, about: Line::default(), verdict, mood: Mood::Plain, total: None, working }
    }

    pub(super) fn who(mut self, who: &Character) -> Self {
        self.about.push(who.title(), who.tone(), Audience::Everyone);
        self
    }

    pub(super) fn text(mut self, words: impl AsRef<str>) -> Self {
        self.about.push(words, Tone::Plain, Audience::Everyone);
        self
    }

    pub(super) fn verdict(self, mood: Mood, verdict: impl Into<String>) -> Self {
        Self { mood, verdict: verdict.into(), ..self }
    }

    pub(super) fn sum(self, sum: &Sum) -> Self {
        let working = if sum.0.len() > 1 { format!("{sum} = {}", plain(sum.total())) } else { sum.to_string() };
        Self { total: Some(sum.total()), working, ..self }
    }

    /// Goes on from the sum.
    pub(super) fn working(self, more: impl AsRef<str>) -> Self {
        Self { working: self.working + more.as_ref(), ..self }
    }
}

impl Campaign {
    pub fn outcomes(&self, topic: Topic) -> impl Iterator<Item = &Outcome> {
        self.outcomes.iter().filter(move |outcome| outcome.topic == topic)
    }

    /// Logs a result, and shows it in place of the last of its topic.
    pub(super) fn report(&mut self, cx: &mut MoveContext, outcome: Outcome) {
        self.outcomes.retain(|old| old.topic != outcome.topic);
        self.follow_up(cx, outcome);
    }

    /// Logs a result, and shows it under what led to it.
    pub(super) fn follow_up(&mut self, cx: &mut MoveContext, outcome: Outcome) {
        let about =
            outcome.about.0.iter().fold(Sentence::default(), |so_far, span| so_far.toned(&span.text, span.tone));
        cx.say(about.text(": ").strong(&outcome.verdict).text("."));
        if !outcome.working.is_empty() {
            cx.detail(&outcome.working);
        }
        if self.outcomes(outcome.topic).count() >= LONGEST_CHAIN
            && let Some(oldest) = self.outcomes.iter().position(|old| old.topic == outcome.topic)
        {
            self.outcomes.remove(oldest);
        }
        self.outcomes.push(outcome);
    }
}
