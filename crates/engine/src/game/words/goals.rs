//! Goals, clocks and broken nerve, in words.

use std::sync::Arc;

use super::{Pen, count, list};
use crate::history::{Audience, Tone};
use crate::rules::{Character, CharacterId};
use crate::table::map::{Map, ZoneId};
use crate::table::{
    Action, Aim, Consequence, CueKey, Encounter, Fate, Goal, GoalState, Moment, Pursuit, Table, Tick, Trigger,
};

fn name_in<'a>(cast: &'a [Arc<Character>], id: &'a CharacterId) -> &'a str {
    cast.iter().find(|sheet| sheet.id == *id).map_or(id.as_str(), |sheet| &sheet.name)
}

fn zone_in(map: Option<&Map>, id: ZoneId) -> &str {
    map.and_then(|map| map.zone(id)).map_or("the place", |zone| &zone.name)
}

/// Its author's title, or else what its aim says.
pub fn goal_title(goal: &Goal, map: Option<&Map>, cast: &[Arc<Character>]) -> String {
    match &goal.aim {
        _ if !goal.title.trim().is_empty() => goal.title.trim().trim_end_matches('.').into(),
        Aim::Reach { zone } => format!("Reach {}", zone_in(map, *zone)),
        Aim::HoldOut { .. } => "Hold out".into(),
        Aim::Task { pair, .. } => format!("Pass {pair}"),
        Aim::Protect(ward) => format!("Protect {}", name_in(cast, ward)),
        Aim::Defeat(leader) => format!("Defeat {}", name_in(cast, leader)),
        Aim::DefeatAll => "Defeat every foe".into(),
    }
}

/// "Fire the gun · 2 tries left".
pub fn pursuit(table: &Table, pursuit: &Pursuit) -> String {
    let title = goal_title(&pursuit.goal, table.scene.map.as_deref(), &table.scene.cast);
    let progress = table.progress(pursuit).and_then(|(done, needed)| match pursuit.goal.aim {
        Aim::HoldOut { .. } => Some(format!("{done} of {}", count(needed, "round"))),
        Aim::Reach { .. } => Some(format!("{done} of {needed} there")),
        _ => (needed > 1).then(|| format!("{done} of {needed}")),
    });
    let left = pursuit.tries_left().map(|left| format!("{} left", tries(left)));
    let more = match pursuit.state {
        GoalState::Met => [Some("done".into()), None],
        GoalState::Failed => [Some("failed".into()), None],
        GoalState::Waiting | GoalState::Open => [progress, left],
    };
    [title].into_iter().chain(more.into_iter().flatten()).collect::<Vec<_>>().join(" · ")
}

fn tries(number: u8) -> String {
    if number == 1 { "1 try".into() } else { format!("{number} tries") }
}

pub fn tick(tick: Tick) -> &'static str {
    match tick {
        Tick::RoundEnds => "as each round ends",
        Tick::AfterHeroes => "each round, after the heroes' turns",
        Tick::HeroFalls => "when a hero or an ally falls",
        Tick::FoeFalls => "when a foe falls",
        Tick::TaskFails => "when a task's test is failed",
        Tick::ByHand => "when you say so",
    }
}

/// The sentence for a consequence that has no details.
pub fn consequence(consequence: &Consequence) -> Option<&'static str> {
    Some(match consequence {
        Consequence::Terrain { .. } | Consequence::Wave(_) => return None,
        Consequence::Rearm => "The heroes get their weapons back.",
        Consequence::Flee => "The foes flee.",
        Consequence::Yield => "The foes yield.",
        Consequence::Win => "The heroes win.",
        Consequence::Lose => "The heroes lose.",
    })
}

/// A prepared fight in words, for paper and the builder.
#[derive(Clone, Copy)]
pub struct Briefing<'a>(pub &'a Encounter);

impl Briefing<'_> {
    pub fn title(self, goal: &Goal) -> String {
        goal_title(goal, self.0.map.as_deref(), &self.0.cast)
    }

    /// The title of a goal or a trigger.
    pub fn called(self, id: &CueKey) -> String {
        let trigger = || self.0.triggers.iter().find(|trigger| trigger.id == *id).map(|it| it.title.clone());
        format!("“{}”", self.0.goal(id).map(|goal| self.title(goal)).or_else(trigger).unwrap_or_default())
    }

    pub fn victory(self) -> String {
        let needed = self.0.goals.iter().filter(|goal| goal.must_be_met()).map(|goal| self.called(&goal.id));
        let mut sentence = match &needed.collect::<Vec<_>>()[..] {
            [] => "The heroes win by defeating every foe".to_owned(),
            [one] => format!("The heroes win once {one} is done"),
            several => format!("The heroes win once {} are done", list(several)),
        };
        let awaited = self.0.triggers.iter().filter(|trigger| trigger.awaited);
        let awaited: Vec<_> = awaited.map(|trigger| format!("“{}”", trigger.title)).collect();
        if !awaited.is_empty() {
            sentence += &format!(", but the fight waits for {}", list(&awaited));
        }
        let wards = self.0.goals.iter().filter(|goal| !goal.optional).filter_map(|goal| match &goal.aim {
            Aim::Protect(ward) => Some(format!("if {} falls", name_in(&self.0.cast, ward))),
            _ => None,
        });
        let events = self.0.triggers.iter().filter(|trigger| trigger.then.contains(&Consequence::Lose));
        let losses: Vec<_> = wards.chain(events.map(|trigger| format!("at “{}”", trigger.title))).collect();
        if !losses.is_empty() {
            sentence += &format!(". They lose {}", losses.join(", or "));
        }
        sentence + "."
    }

    /// All that a goal asks, and what hangs on it.
    pub fn terms(self, goal: &Goal) -> String {
        let (map, cast) = (self.0.map.as_deref(), &self.0.cast);
        let mut terms = vec![match &goal.aim {
            Aim::Reach { zone } => {
                format!("Every hero who stands, and anyone they protect, must be in {}.", zone_in(map, *zone))
            }
            Aim::HoldOut { rounds } => format!("Last for {}, or until no foe is left.", count(*rounds, "round")),
            Aim::Task { pair, difficulty, passes, zone, .. } => {
                let times = if *passes > 1 { format!(" {passes} times") } else { String::new() };
                let place = zone.map(|zone| format!(", in {}", zone_in(map, zone))).unwrap_or_default();
                format!("Pass {pair} at D{difficulty}{times}{place}.")
            }
            Aim::Protect(ward) => format!("It fails if {} falls.", name_in(cast, ward)),
            Aim::Defeat(leader) => format!("{} must fall.", name_in(cast, leader)),
            Aim::DefeatAll => "Every foe must fall.".into(),
        }];
        if let Aim::Task { tries: most, movement, most_helpers, .. } = goal.aim {
            terms.extend(most.map(|most| format!("They have {}.", tries(most))));
            terms.extend(movement.then(|| "It takes the Movement Action too.".to_owned()));
            terms.extend(most_helpers.map(|most| format!("At most {}.", count(most, "helper"))));
        }
        terms.extend(goal.after.as_ref().map(|id| format!("It opens after {}.", self.called(id))));
        if goal.optional {
            terms.push("Optional.".into());
        } else if matches!(goal.aim, Aim::Protect(_) | Aim::Task { tries: Some(_), .. }) {
            terms.push("Failing it loses the fight.".into());
        }
        terms.extend(goal.secret.then(|| "Secret.".to_owned()));
        terms.join(" ")
    }

    pub fn moment(self, moment: &Moment) -> String {
        match moment {
            Moment::Round(round) => format!("Round {round}"),
            Moment::AfterHeroes(round) => format!("Round {round}, after the heroes"),
            Moment::FoesDown => "When the last foe falls".into(),
            Moment::HalfDown => "When half the foes are down".into(),
            Moment::LeaderDown(leader) => format!("When {} falls", name_in(&self.0.cast, leader)),
            Moment::Met(goal) => format!("When {} is done", self.called(goal)),
            Moment::Clock { secret: true, .. } => "When its secret clock is full".into(),
            Moment::Clock { .. } => "When its clock is full".into(),
        }
    }

    /// What calls a trigger off, if anything does.
    pub fn proviso(self, trigger: &Trigger) -> Option<String> {
        let waits = if trigger.waits { ", and it waits while that can still be tried" } else { "" };
        Some(format!("{} calls it off{waits}.", self.called(trigger.unless.as_ref()?)))
    }
}

impl Pen<'_> {
    fn news(&mut self, audience: Audience, text: &str, tone: Tone) {
        let space = if self.line.is_empty() { "" } else { " " };
        self.line.push(format!("{space}{text}."), tone, audience);
    }

    /// What an action has done to goals and clocks, and who has given up.
    pub(super) fn stakes(&mut self, action: &Action) {
        let (before, after) = (self.before, self.after);
        if matches!(action, Action::NextFight { .. }) {
            return;
        }
        for (fate, verb) in [(Fate::Fled, "flee."), (Fate::Captured, "yield.")] {
            let routed = after.combatants.iter().filter(|who| who.routed && !who.hidden && who.fate == Some(fate));
            let routed = routed.map(|who| who.id).filter(|&id| before.get(id).is_some_and(|who| !who.routed));
            match routed.collect::<Vec<_>>()[..] {
                [] => {}
                [one] => _ = self.say(" ").does(one, verb),
                ref several => _ = self.say(" ").names(several).say(" ").say(verb),
            }
        }
        for now in after.scene.goals.iter().filter(|now| before.pursuit(&now.goal.id).is_some_and(|was| was != *now)) {
            let audience = if after.is_secret(&now.goal) { Audience::Narrator } else { Audience::Everyone };
            let title = goal_title(&now.goal, after.scene.map.as_deref(), &after.scene.cast);
            let is_new = before.pursuit(&now.goal.id).is_some_and(|was| was.state != now.state);
            match now.state {
                GoalState::Met => self.news(audience, &format!("A goal is met: {title}"), Tone::Strong),
                GoalState::Failed => self.news(audience, &format!("A goal is lost: {title}"), Tone::Strong),
                GoalState::Open if is_new => self.news(audience, &format!("A new goal: {title}"), Tone::Strong),
                _ if self.line.is_empty() => self.news(audience, &pursuit(after, now), Tone::Quiet),
                _ => self.detail(|pen| pen.news(audience, &pursuit(after, now), Tone::Quiet)),
            }
        }
        for (was, now) in before.scene.pending.iter().zip(&after.scene.pending).filter(|(was, now)| was.id == now.id) {
            let (&Moment::Clock { tick, secret, .. }, Some((filled, segments))) = (&now.trigger.when, now.clock())
            else {
                continue;
            };
            // The passing of a round is no news.
            if was.clock() != now.clock() && (!tick.is_by_round() || matches!(action, Action::SetClock(..))) {
                let audience = if secret || after.is_ambush() { Audience::Narrator } else { Audience::Everyone };
                self.news(audience, &format!("{}: {filled} of {segments}", now.trigger.title), Tone::Quiet);
            }
        }
    }
}
