//! What the story asks for next. One button and one key take that step, on every tab.

use super::StoryMove;
use crate::adventure::BeatId;
use crate::game::{Game, Move};
use crate::table::{Action, CueKey, TriggerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Trigger(TriggerId),
    Cue(CueKey),
    StartFight,
    /// The fight is to be fought out.
    Fight,
    Go(BeatId),
    /// From a scene of the narrator's own.
    Return,
    End,
}

impl Step {
    /// `None` for those that change nothing in the game.
    pub fn to_move(&self) -> Option<Move> {
        match self {
            Self::Trigger(id) => Some(Action::PlayTrigger(*id).into()),
            Self::Cue(id) => Some(StoryMove::Play(id.clone()).into()),
            Self::StartFight => Some(StoryMove::StartFight.into()),
            Self::Go(id) => Some(StoryMove::Go(id.clone()).into()),
            Self::Return => Some(StoryMove::Return.into()),
            Self::Fight | Self::End => None,
        }
    }

    /// The move that passes it over, if it is a cue.
    pub fn skipped(&self) -> Option<Move> {
        match self {
            Self::Trigger(id) => Some(Action::SkipTrigger(*id).into()),
            Self::Cue(id) => Some(StoryMove::Skip(id.clone()).into()),
            _ => None,
        }
    }
}

impl Game {
    /// It never passes over something that waits. `None` while a card is open, or the table has a choice to make.
    pub fn next_step(&self) -> Option<Step> {
        let table = &self.table;
        if let Some(due) = self.triggers().find(|pending| table.is_trigger_due(pending)) {
            return Some(Step::Trigger(due.id));
        }
        let is_shedding = table.party().any(|hero| hero.sheddable().next().is_some());
        let story = self.story.as_ref().filter(|_| self.card.is_none() && !is_shedding)?;
        if story.aside.is_some() {
            return Some(Step::Return);
        }
        let beat = story.beat()?;
        match story.waiting(table)[..] {
            [first, second, ..] if first.leads_away() && second.leads_away() => return None,
            [first, ..] => return Some(Step::Cue(first.id.clone())),
            [] => {}
        }
        if beat.fight.is_some() && !story.is_at_fight() && !story.victors.contains_key(&beat.id) {
            return Some(Step::StartFight);
        }
        match story.suggested(table) {
            Some(branch) if !(branch.when.is_empty() && self.is_fight_on()) => Some(Step::Go(branch.to.clone())),
            _ if self.is_fight_on() => Some(Step::Fight),
            _ => beat.is_ending().then_some(Step::End),
        }
    }

    /// Whether rounds are being counted, and neither side has won.
    pub fn is_fight_on(&self) -> bool {
        self.table.scene.round.is_some() && self.victor().is_none()
    }
}
