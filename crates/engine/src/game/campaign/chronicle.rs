//! What the narrator is reminded of: the nights, their fights, and the adventures played.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::adventure::AdventureId;
use crate::game::Game;
use crate::history::Mark;
use crate::rules::health::State;
use crate::rules::is_default;
use crate::table::{Action, Event, Side, Table};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Night {
    /// Its entries' positions.
    pub log: Range<usize>,
    /// Where the story stood as it ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chapter: Option<Chapter>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tally: Tally,
}

/// A night's fighting, as far as the players saw it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    pub fights: Vec<Fight>,
    /// Minions are not counted.
    pub fallen: Vec<Fallen>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    pub name: String,
    /// The last that was begun.
    pub round: u16,
    pub victor: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fallen {
    pub name: String,
    pub side: Side,
}

/// One playing of an adventure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub adventure: AdventureId,
    pub name: String,
    /// The title of the beat that it came to.
    pub beat: String,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    UnderWay,
    Ended,
    /// Another was begun before it had ended.
    Left,
}

impl Game {
    /// The present adventure.
    pub fn chapter(&self) -> Option<Chapter> {
        let story = self.story.as_ref()?;
        let (adventure, beat) = (&story.adventure, story.beat()?);
        let progress = if beat.is_ending() { Progress::Ended } else { Progress::UnderWay };
        Some(Chapter {
            adventure: adventure.id.clone(),
            name: adventure.name.clone(),
            beat: beat.title.clone(),
            progress,
        })
    }

    /// Every adventure played, the present one last.
    pub fn chapters(&self) -> Vec<Chapter> {
        self.campaign.chapters.iter().cloned().chain(self.chapter()).collect()
    }

    /// Whether the story has been at its ending since an earlier night.
    pub fn is_between_adventures(&self) -> bool {
        let then = self.campaign.nights.last().and_then(|night| night.chapter.as_ref());
        then.is_some_and(|then| then.progress == Progress::Ended && Some(then) == self.chapter().as_ref())
    }

    pub(in crate::game) fn close_chapter(&mut self) {
        if let Some(mut chapter) = self.chapter() {
            chapter.progress = if chapter.progress == Progress::Ended { Progress::Ended } else { Progress::Left };
            self.campaign_mut().chapters.push(chapter);
        }
    }

    /// The night so far, or the one that has just ended.
    pub fn tonight(&self) -> Night {
        let last = self.campaign.nights.last();
        if let Some(night) = last.filter(|_| self.is_between_nights()) {
            return night.clone();
        }
        // A game of format 1 has only the marks in its log.
        let marked = || self.log.iter().rposition(|entry| entry.mark == Mark::Night).unwrap_or(0);
        let start = last.map_or_else(marked, |night| night.log.end);
        Night { log: start..self.log.len(), chapter: self.chapter(), tally: self.campaign.tonight.clone() }
    }

    pub(super) fn close_night(&mut self) {
        let night = self.tonight();
        let campaign = self.campaign_mut();
        campaign.nights.push(night);
        (campaign.tonight, campaign.luck_is_owed) = (Tally::default(), false);
    }

    /// What the campaign makes of an action that the table has just taken, and that is not yet in the log.
    pub(in crate::game) fn chronicle(&mut self, before: &Table, action: &Action, events: &[Event]) {
        if matches!(action, Action::NewNight) {
            return self.skip_to_next_night();
        }
        self.keep_absent_sheets(before, action, events);
        self.note_the_fight(before, action);
        for event in events {
            let Event::Became { who, state: State::Incapacitated | State::BlackedOut | State::Out } = *event else {
                continue;
            };
            let who = self.table.get(who).filter(|who| !who.hidden && !who.routed && who.minions().is_none());
            let fallen = who.map(|who| Fallen { name: who.name.to_string(), side: who.side });
            if let Some(fallen) = fallen.filter(|fallen| !self.campaign.tonight.fallen.contains(fallen)) {
                self.campaign_mut().tonight.fallen.push(fallen);
            }
        }
    }

    fn note_the_fight(&mut self, before: &Table, action: &Action) {
        let scene = &self.table.scene;
        let Some(round) = scene.round.filter(|_| !self.table.is_ambush()) else { return };
        let fight = Fight { name: scene.name.to_string(), round, victor: self.victor() };
        let is_new = matches!(action, Action::NextFight { .. }) || before.scene.round.is_none();
        match self.campaign.tonight.fights.last().filter(|last| !is_new && last.name == fight.name) {
            Some(last) if *last == fight => return,
            Some(_) => _ = self.campaign_mut().tonight.fights.pop(),
            // It was decided on an earlier night.
            None if !is_new && before.victor(&before.scene.pending).is_some() => return,
            None => {}
        }
        self.campaign_mut().tonight.fights.push(fight);
    }
}
