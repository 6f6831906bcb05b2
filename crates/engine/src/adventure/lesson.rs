//! Coaching: an adventure can teach its narrator one thing at a time, by having them do it.

use serde::{Deserialize, Serialize};

use super::{Adventure, Condition, LessonId, Story};
use crate::rules::is_default;
use crate::table::Table;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub id: LessonId,
    pub title: String,
    /// The one idea.
    #[serde(default, skip_serializing_if = "is_default")]
    pub idea: String,
    /// What the narrator is to do.
    pub task: String,
    /// While these do not hold, the next lesson takes its place.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Vec<Condition>,
    /// Any of these finishes it. With none, it stays for as long as it applies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub until: Vec<Deed>,
}

/// Something that a narrator does, and a lesson can wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    /// A hero rolls for something other than an attack.
    Test,
    StartFight,
    /// A hero attacks, and hits or misses.
    Attack,
    /// A hero spends Momentum after winning a roll.
    SpendMomentum,
    /// A foe loses Stress to a card.
    Damage,
    /// The heroes' turn ends.
    PassTurn,
    /// A foe's card is applied.
    FoeActs,
    EndRound,
    SpendThreat,
    Undo,
}

impl Deed {
    pub const ALL: [Self; 10] = [
        Self::Test,
        Self::StartFight,
        Self::Attack,
        Self::SpendMomentum,
        Self::Damage,
        Self::PassTurn,
        Self::FoeActs,
        Self::EndRound,
        Self::SpendThreat,
        Self::Undo,
    ];

    /// To follow "once they".
    pub fn words(self) -> &'static str {
        match self {
            Self::Test => "apply a test",
            Self::StartFight => "start a fight",
            Self::Attack => "apply an attack",
            Self::SpendMomentum => "spend Momentum",
            Self::Damage => "hurt a foe",
            Self::PassTurn => "pass the turn",
            Self::FoeActs => "play a foe's turn",
            Self::EndRound => "end the round",
            Self::SpendThreat => "spend Threat",
            Self::Undo => "undo",
        }
    }
}

impl Adventure {
    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.beats().flat_map(|beat| &beat.lessons)
    }

    pub fn teaches(&self) -> bool {
        self.lessons().next().is_some()
    }
}

impl Story {
    /// The first of the beat's lessons that is not finished, and applies.
    pub fn lesson(&self, table: &Table) -> Option<&Lesson> {
        let lessons = &self.beat().filter(|_| self.aside.is_none())?.lessons;
        lessons.iter().find(|lesson| !self.taught.contains(&lesson.id) && self.holds(&lesson.when, table))
    }
}
