//! Ending one night, and beginning the next.

use serde::{Deserialize, Serialize};

use super::Award;
use crate::game::{Game, words};
use crate::history::Mark;
use crate::limits::LONGEST_TEXT;
use crate::table::{Action, CombatantId, Table};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Phase {
    #[default]
    Playing,
    /// The draft is the narrator's until the next night begins.
    Between { previously: String },
    /// The Previously is being read aloud.
    Opening { paragraphs: Vec<String>, restored: Vec<String> },
}

/// What comes back as a night begins. Afflictions and banked Momentum always carry over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Restoring {
    /// And Threat becomes its sum.
    pub luck: bool,
    pub stress: bool,
}

impl Restoring {
    fn applied_to(self, table: &Table) -> Table {
        let mut table = table.clone();
        let actions = [self.luck.then_some(Action::NewNight), self.stress.then_some(Action::Rest)];
        actions.iter().flatten().for_each(|action| table.apply(action, &mut Vec::new()));
        table
    }
}

impl Game {
    pub fn is_between_nights(&self) -> bool {
        matches!(self.campaign.phase, Phase::Between { .. })
    }

    /// Counted from 1. Between two nights it is the one that has ended.
    pub fn night(&self) -> usize {
        (self.campaign.nights.len() + usize::from(!self.is_between_nights())).max(1)
    }

    /// Everything, unless a fight is waiting to go on.
    pub fn usual_restoring(&self) -> Restoring {
        let at_peace = !self.is_fight_on();
        Restoring { luck: at_peace, stress: at_peace }
    }

    /// What that would restore, in sentences.
    pub fn would_restore(&self, restoring: Restoring) -> Vec<String> {
        words::restored(&self.table, restoring, &restoring.applied_to(&self.table))
    }

    /// Whether the fight that tonight began in is over, and Luck is still as it was left.
    pub fn is_luck_due(&self) -> bool {
        self.campaign.luck_is_owed && !self.is_fight_on()
    }

    /// The paragraphs of the Previously, while they are on the players' screen.
    pub fn previously_on_screen(&self) -> Option<&[String]> {
        match &self.campaign.phase {
            Phase::Opening { paragraphs, .. } if !paragraphs.is_empty() && !self.words_hidden => Some(paragraphs),
            _ => None,
        }
    }

    pub(super) fn end_night(&mut self, heroes: &[CombatantId], award: &Award) -> Option<String> {
        if self.is_between_nights() {
            return None;
        }
        let night = self.night();
        self.record(words::nightfall(night));
        let reason = if award.reason.trim().is_empty() { "The night's play".into() } else { award.reason.clone() };
        self.reward(heroes, &Award { reason, ..award.clone() });
        let previously = self.draft_previously();
        self.close_night();
        self.campaign_mut().phase = Phase::Between { previously };
        Some(format!("end of night {night}"))
    }

    pub(super) fn write_previously(&mut self, text: String) -> Option<String> {
        let fits = text.chars().count() <= LONGEST_TEXT;
        let phase = Phase::Between { previously: text };
        (fits && self.is_between_nights() && phase != self.campaign.phase).then(|| {
            self.campaign_mut().phase = phase;
            "Previously".into()
        })
    }

    pub(super) fn begin_night(&mut self, restoring: Restoring) -> Option<String> {
        let Phase::Between { previously } = &self.campaign.phase else { return None };
        let paragraphs: Vec<String> =
            previously.lines().map(str::trim).filter(|line| !line.is_empty()).map(Into::into).collect();
        let (night, restored) = (self.night() + 1, self.would_restore(restoring));
        self.campaign_mut().luck_is_owed = !restoring.luck && self.is_fight_on();
        self.table = restoring.applied_to(&self.table);
        self.record(words::bookkept(&format!("Night {night} begins."), Mark::Night, &restored));
        if !paragraphs.is_empty() {
            self.record(words::previously(&paragraphs.join(" ")));
        }
        self.campaign_mut().phase = Phase::Opening { paragraphs, restored };
        Some(format!("start of night {night}"))
    }

    /// "New game night" goes straight on, with no award and no Previously.
    pub(super) fn skip_to_next_night(&mut self) {
        if !self.is_between_nights() {
            self.close_night();
        }
        self.campaign_mut().phase = Phase::Playing;
    }

    /// Returns whether it was up.
    pub(in crate::game) fn put_away_previously(&mut self) -> bool {
        let is_up = matches!(self.campaign.phase, Phase::Opening { .. });
        if is_up {
            self.campaign_mut().phase = Phase::Playing;
        }
        is_up
    }

    pub(super) fn settle_luck(&mut self, restoring: Restoring) -> Option<String> {
        if !self.campaign.luck_is_owed {
            return None;
        }
        self.campaign_mut().luck_is_owed = false;
        if !restoring.luck {
            return Some("leaving Luck as it is".into());
        }
        let restored = self.would_restore(restoring);
        self.table = restoring.applied_to(&self.table);
        self.record(words::bookkept("Everyone's Luck is restored.", Mark::None, &restored));
        Some("restoring Luck".into())
    }
}
