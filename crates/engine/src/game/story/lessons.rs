//! Noticing that the narrator has done what a lesson asks.

use super::StoryMove;
use crate::adventure::{Deed, Lesson};
use crate::game::Game;
use crate::table::{Action, Card, Counter, Event, Side, Table, Task};

impl Game {
    pub fn lesson(&self) -> Option<&Lesson> {
        self.story.as_ref()?.lesson(&self.table)
    }

    /// If the lesson asks for Undo, the move to make after it, since undoing also takes back what was taught.
    pub fn after_undoing(&self) -> Option<StoryMove> {
        let lesson = self.lesson().filter(|lesson| lesson.until.contains(&Deed::Undo))?;
        Some(StoryMove::Taught(self.story.as_ref()?.taught.iter().chain([&lesson.id]).cloned().collect()))
    }

    /// Keeps what an action amounts to, until the move is over.
    pub(in crate::game) fn note_deeds(&mut self, before: &Table, action: &Action, events: &[Event]) {
        let deeds = &mut self.underway.deeds;
        match action {
            Action::Card(card) => deeds.extend(deeds_on(before, card, events)),
            Action::EndRound => deeds.push(Deed::EndRound),
            Action::NextFight { .. } | Action::StartRounds { .. } => deeds.push(Deed::StartFight),
            _ => {}
        }
        let turns = [before, &self.table].map(Table::side_to_act);
        let passed = turns[0] == Some(Side::Heroes) && (turns[1] != turns[0] || matches!(action, Action::EndRound));
        deeds.extend(passed.then_some(Deed::PassTurn));
        deeds.extend(lowers(events, |counter| counter == Counter::Threat).then_some(Deed::SpendThreat));
    }

    /// `lesson` is the one that was up as the move began.
    pub(in crate::game) fn mark(&mut self, lesson: Lesson) {
        if let Some(story) = &mut self.story
            && lesson.until.iter().any(|deed| self.underway.deeds.contains(deed))
        {
            story.taught.insert(lesson.id);
        }
    }
}

fn lowers(events: &[Event], which: impl Fn(Counter) -> bool) -> bool {
    events.iter().any(|event| matches!(*event, Event::Changed { counter, from, to } if to < from && which(counter)))
}

fn deeds_on(table: &Table, card: &Card, events: &[Event]) -> impl Iterator<Item = Deed> + use<> {
    let is_foe = |id| table.get(id).is_some_and(|who| who.side == Side::Foes);
    let (by_foe, attack) = (card.actor().is_some_and(is_foe), matches!(card.task, Task::Attack(_)));
    let resolution = table.resolve(card);
    let spent = card
        .seats()
        .zip(&card.parts)
        .any(|(seat, part)| !is_foe(part.who) && table.bought(card, &resolution, seat).next().is_some());
    let hurt =
        lowers(events, |counter| matches!(counter, Counter::Stress(id, _) | Counter::MonsterStress(id) if is_foe(id)));
    let rolled = resolution.parts.iter().any(|part| part.score.is_some());
    let deeds = [
        (Deed::Test, !by_foe && !attack && rolled),
        (Deed::Attack, !by_foe && attack),
        (Deed::SpendMomentum, spent),
        (Deed::Damage, hurt),
        (Deed::FoeActs, by_foe && rolled),
    ];
    deeds.into_iter().filter_map(|(deed, done)| done.then_some(deed))
}
