//! Goals that could never be met, and clocks that could never fill.

use super::{Aim, Consequence, CueKey, Encounter, Goal, Moment, Tick, Trigger};
use crate::fault::{At, Problem, at, distinct};
use crate::rules::CharacterId;

pub(super) const MOST_GOALS: usize = 20;
/// Of a clock's segments, and of a goal's rounds, passes and tries.
const LONGEST: u8 = 99;

impl Goal {
    /// All but what it refers to.
    pub(super) fn check(goal: &At<Self>) {
        at!(goal.title).fits_name();
        if goal.id.as_str().trim().is_empty() {
            at!(goal.id).of("a goal").report(Problem::Lacks("id"));
        }
        let aim = at!(goal.aim);
        match aim.value() {
            Aim::HoldOut { rounds } => {
                aim.field("rounds").holding(rounds).within("the rounds to hold out", 1..=LONGEST)
            }
            Aim::Task { passes, tries, .. } => {
                aim.field("passes").holding(passes).within("a task's passes", 1..=LONGEST);
                let tries = aim.field("tries").holding(tries).some();
                tries.inspect(|tries| {
                    tries.within("its tries, to allow for its passes,", (*passes).clamp(1, LONGEST)..=LONGEST)
                });
            }
            _ => {}
        }
    }
}

impl Trigger {
    pub(super) fn check_clock(trigger: &At<Self>) {
        if let Moment::Clock { segments, .. } = &trigger.value().when {
            let owner = format!("the clock \"{}\"", trigger.title);
            at!(trigger.when).field("segments").holding(segments).of(&owner).within("its segments", 1..=LONGEST);
        }
    }
}

fn called(goal: &Goal) -> String {
    format!("the goal \"{}\"", if goal.title.is_empty() { goal.id.as_str() } else { &goal.title })
}

impl Encounter {
    pub(super) fn check_goals(encounter: &At<Self>) {
        let foe = |id: &At<CharacterId>| id.refers_to("foe", id.as_str(), encounter.has_foe(id).then_some(()));
        let known = |id: &At<CueKey>| id.refers_to("goal", id.as_str(), encounter.goal(id));
        distinct("goals", at!(encounter.goals).each().map(|it| at!(it.id)), |id| id.as_str());
        for (position, goal) in at!(encounter.goals).each().enumerate() {
            let owner = called(&goal);
            let goal = goal.of(&owner);
            Goal::check(&goal);
            let aim = at!(goal.aim);
            if let Some(zone) = aim.zone() {
                aim.field("zone").refers_to("zone", zone.0, encounter.zones().iter().find(|it| it.id == zone));
            }
            match aim.value() {
                Aim::Defeat(leader) => foe(&aim.part(0).holding(leader)),
                Aim::Protect(ward) => {
                    aim.part(0).refers_to("ally", ward.as_str(), encounter.has_ally(ward).then_some(()))
                }
                _ => {}
            }
            if let Some(after) = goal.after.as_ref().filter(|id| !encounter.can_open_after(position, id)) {
                at!(goal.after).breaks(format!(
                    "could never open: \"{after}\" must be the id of an earlier goal, or of a trigger that can come first"
                ));
            }
            if !goal.id.as_str().is_empty() && encounter.triggers.iter().any(|trigger| trigger.id == goal.id) {
                at!(goal.id).breaks("has the same id as a trigger");
            }
        }
        for trigger in at!(encounter.triggers).each() {
            let owner = format!("the trigger \"{}\"", trigger.title);
            let trigger = trigger.of(&owner);
            match &trigger.value().when {
                Moment::LeaderDown(leader) => foe(&at!(trigger.when).part(0).holding(leader)),
                Moment::Met(goal) => known(&at!(trigger.when).part(0).holding(goal)),
                _ => {}
            }
            if [Consequence::Win, Consequence::Lose].iter().all(|end| trigger.then.contains(end)) {
                at!(trigger.then).breaks("has the heroes both win and lose");
            }
            match at!(trigger.unless).some() {
                Some(goal) => known(&goal),
                None if trigger.waits => at!(trigger.waits).breaks("waits for a goal, but names none in `unless`"),
                None => {}
            }
        }
    }

    /// These are only warnings, since the narrator can tick a clock and rule on a goal by hand.
    pub(super) fn advise_on_goals(encounter: &At<Self>) {
        let has_task = encounter.goals.iter().any(|goal| matches!(goal.aim, Aim::Task { .. }));
        for trigger in at!(encounter.triggers).each() {
            if matches!(trigger.when, Moment::Clock { tick: Tick::TaskFails, .. }) && !has_task {
                let owner = format!("the clock \"{}\"", trigger.title);
                at!(trigger.when).of(&owner).breaks("fills when a task is failed, but no goal is a task");
            }
            if let Moment::Clock { segments, tick: Tick::RoundEnds | Tick::AfterHeroes, .. } = trigger.when
                && trigger.then.contains(&Consequence::Lose)
                && trigger.unless.is_none()
                && encounter.goals.iter().any(|goal| {
                    goal.must_be_met()
                        && matches!(goal.aim, Aim::HoldOut { rounds } if u32::from(rounds) > u32::from(segments))
                })
            {
                let owner = format!("the clock \"{}\"", trigger.title);
                at!(trigger.when).of(&owner).breaks("loses the fight before the heroes can have held out");
            }
        }
    }
}
