//! Goals and clocks as the narrator and the players meet them.

use super::{Game, Move, words};
use crate::table::{Action, Aim, Card, Combatant, Gait, GoalState, Moment, Movement, Pending, Pursuit, Side, Warning};

/// A goal or a clock that the players know of.
#[derive(Clone, Debug, PartialEq)]
pub enum Stake {
    Goal { words: String, state: GoalState },
    Clock { title: String, filled: u8, segments: u8 },
}

impl Game {
    /// Whether one of the beat's cues is this goal's test, so that the story says when it can be tried.
    pub fn is_led_by_story(&self, pursuit: &Pursuit) -> bool {
        let beat = self.story.as_ref().filter(|story| story.is_at_fight()).and_then(|story| story.beat());
        let cue = beat.and_then(|beat| beat.cue(&pursuit.goal.id));
        matches!(pursuit.goal.aim, Aim::Task { .. }) && cue.is_some_and(|cue| cue.test.is_some())
    }

    /// The goals that have opened, less any whose test the story has withdrawn.
    pub fn goals(&self) -> impl Iterator<Item = &Pursuit> {
        let is_offered = |pursuit: &Pursuit| {
            self.story.iter().flat_map(|story| story.offered(&self.table)).any(|cue| cue.id == pursuit.goal.id)
        };
        self.table.scene.goals.iter().filter(move |pursuit| match pursuit.state {
            GoalState::Waiting => false,
            GoalState::Open => !self.is_led_by_story(pursuit) || is_offered(pursuit),
            GoalState::Met | GoalState::Failed => true,
        })
    }

    pub fn clocks(&self) -> impl Iterator<Item = &Pending> {
        self.to_come().filter(|pending| pending.clock().is_some())
    }

    pub(super) fn stakes_in_sight(&self) -> Vec<Stake> {
        let goals = self.goals().filter(|pursuit| !self.table.is_secret(&pursuit.goal));
        let goals = goals.map(|it| Stake::Goal { words: words::pursuit(&self.table, it), state: it.state });
        let clocks = self.clocks().filter_map(|pending| {
            let is_seen =
                matches!(pending.trigger.when, Moment::Clock { secret: false, .. }) && !self.table.is_ambush();
            let (filled, segments) = pending.clock().filter(|_| is_seen)?;
            Some(Stake::Clock { title: pending.trigger.title.clone(), filled, segments })
        });
        goals.chain(clocks).collect()
    }

    /// The move that would serve an open goal just now, with a few words for its button.
    pub fn way_to(&self, pursuit: &Pursuit) -> Option<(String, Move)> {
        let (table, goal) = (&self.table, &pursuit.goal);
        if !pursuit.is_open() || self.is_led_by_story(pursuit) || self.victor().is_some() {
            return None;
        }
        let selected = self.selected.and_then(|id| table.get(id)).filter(|who| who.side == Side::Heroes);
        match &goal.aim {
            &Aim::Task { pair, difficulty, zone, .. } => {
                let card = goal.card(self.likeliest(pair, zone)?.id)?;
                let title = words::goal_title(goal, table.scene.map.as_deref(), &table.scene.cast);
                Some((format!("Test, D{difficulty}"), Card { title, ..card }.into()))
            }
            &Aim::Reach { zone } => {
                let walk = |who: &Combatant| {
                    let walk = Movement { who: who.id, to: Some(zone.into()), contact: None, gait: Gait::Walk };
                    let is_lawful =
                        table.journey(&walk).warnings.iter().all(|it| matches!(it, Warning::LeavesContact(_)));
                    (who.zone() != Some(zone) && is_lawful)
                        .then(|| (format!("Send {}", who.short_name), Move::Table(Action::Move(walk))))
                };
                selected.into_iter().chain(table.travellers()).find_map(walk)
            }
            Aim::Defeat(leader) => {
                let leader = table.with_sheet(Side::Foes, leader).find(|who| who.can_fight() && !who.hidden)?;
                let hero = selected.or_else(|| table.side(Side::Heroes).find(|who| table.is_due(who)))?;
                Some((format!("{} attacks", hero.short_name), Card::attack(hero.id, Some(leader.id)).into()))
            }
            Aim::HoldOut { .. } | Aim::Protect(_) | Aim::DefeatAll => None,
        }
    }
}
