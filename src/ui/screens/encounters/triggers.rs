//! Waves, and whatever else is set to happen in the course of the fight.

use egui::Ui;

use super::group::{self, GroupContext, flag, whom};
use crate::game::words::{self, Briefing};
use crate::rules::CharacterId;
use crate::table::map::Terrain;
use crate::table::{Consequence, CueKey, Encounter, Moment, Tick, Trigger};
use crate::ui::kit::controls;
use crate::ui::kit::form::{self, hint, section};
use crate::ui::kit::widgets::{Button, Field};

pub fn clock(secret: bool) -> Moment {
    Moment::Clock { segments: 4, tick: Tick::RoundEnds, secret }
}

/// The foe of the highest rank.
pub fn likeliest_leader(encounter: &Encounter) -> Option<CharacterId> {
    let sheets = encounter.groups().filter_map(|group| encounter.sheet(&group.who));
    sheets.min_by_key(|sheet| sheet.rank).map(|sheet| sheet.id.clone())
}

pub fn show(ui: &mut Ui, triggers: &mut Vec<Trigger>, context: &mut GroupContext) {
    let mut added = None;
    section(ui, "Waves and events", |ui| {
        let event = ui.add(Button::new("Add an event")).clicked().then(|| ("Something happens", Vec::new()));
        let wave = context.menu(ui, "Add a wave", "Add a wave");
        added = wave.map(|group| ("More foes arrive", vec![Consequence::Wave(group)])).or(event);
    });
    if triggers.is_empty() {
        hint(ui, "More foes on round 3, or a deck that catches fire. Each is offered in play when it falls due.");
    }
    let mut number = 0;
    triggers.retain_mut(|each| {
        let mut stays = true;
        number += 1;
        form::card(ui, ("event", number), |ui| stays = trigger(ui, each, &format!("Event {number}"), context));
        stays
    });
    if let Some((title, then)) = added {
        let last = triggers.iter().filter_map(|trigger| round(&trigger.when)).max().unwrap_or(1);
        triggers.push(Trigger::new(Moment::Round(last.saturating_add(1)), title, then));
        ui.scroll_to_cursor(Some(egui::Align::Center));
    }
}

fn round(moment: &Moment) -> Option<u16> {
    match *moment {
        Moment::Round(round) | Moment::AfterHeroes(round) => Some(round),
        _ => None,
    }
}

fn lead(moment: &Moment) -> &str {
    match moment {
        Moment::Round(_) => "At the start of round",
        Moment::AfterHeroes(_) => "After the heroes in round",
        Moment::FoesDown => "When the last foe falls",
        Moment::HalfDown => "When half the foes are down",
        Moment::LeaderDown(_) => "When the leader falls",
        Moment::Met(_) => "When a goal is met",
        Moment::Clock { .. } => "When its clock is full",
    }
}

fn moment(ui: &mut Ui, when: &mut Moment, name: &str, encounter: &Encounter) {
    let at = round(when).unwrap_or(2);
    // The event's title was written for the narrator alone, so its clock starts secret.
    let moments =
        [Moment::Round(at), Moment::AfterHeroes(at), clock(true), Moment::FoesDown, Moment::HalfDown].into_iter();
    let moments = moments
        .chain(likeliest_leader(encounter).map(Moment::LeaderDown))
        .chain(encounter.goals.first().map(|goal| Moment::Met(goal.id.clone())));
    let picked = form::pick(ui, &format!("{name} moment"), lead(when), moments, lead);
    if let Some(picked) = picked.filter(|picked| lead(picked) != lead(when)) {
        *when = picked;
    }
    if let Moment::Round(round) | Moment::AfterHeroes(round) = when {
        group::stepper(ui, &format!("{name} round"), round, 1);
    }
}

/// A menu of the goals, after `none` if it is given.
fn goal_menu(ui: &mut Ui, name: &str, goal: &mut Option<CueKey>, none: Option<&str>, encounter: &Encounter) {
    let goals = encounter.goals.iter().map(|goal| (Briefing(encounter).title(goal), Some(goal.id.clone())));
    let options: Vec<_> = none.map(|text| (text.to_owned(), None)).into_iter().chain(goals).collect();
    let current = options.iter().find(|(_, id)| id == goal).map_or("", |(text, _)| text);
    if let Some((_, id)) = form::pick(ui, name, current, &options, |(text, _)| text) {
        goal.clone_from(id);
    }
}

/// What its moment leaves to be said, and the goal that calls it off.
fn terms(ui: &mut Ui, trigger: &mut Trigger, name: &str, encounter: &Encounter) {
    match &mut trigger.when {
        Moment::Clock { segments, tick, secret } => group::row(ui, "Segments", |ui| {
            group::stepper(ui, &format!("{name} segments"), segments, 1);
            form::caption(ui, "One fills", 0.0);
            controls::menu(ui, &format!("{name} fills"), tick, &Tick::ALL.map(|tick| (tick, words::tick(tick))));
            flag(ui, name, "Secret", secret, "Otherwise the players see the clock, with its title");
        }),
        Moment::LeaderDown(leader) => {
            group::row(ui, "Leader", |ui| whom(ui, name, leader, encounter.groups(), encounter))
        }
        Moment::Met(goal) => group::row(ui, "Goal", |ui| {
            let mut chosen = Some(goal.clone());
            goal_menu(ui, &format!("{name} goal"), &mut chosen, None, encounter);
            *goal = chosen.unwrap_or_default();
        }),
        _ => {}
    }
    if !encounter.goals.is_empty() && !matches!(trigger.when, Moment::Met(_)) {
        group::row(ui, "Unless", |ui| {
            let never = Some("No goal calls it off");
            goal_menu(ui, &format!("{name} is called off by"), &mut trigger.unless, never, encounter);
            if trigger.unless.is_some() {
                flag(ui, name, "Waits for their tries", &mut trigger.waits, "It is held back while that goal is open");
            }
        });
    }
}

/// Returns whether it stays.
fn trigger(ui: &mut Ui, trigger: &mut Trigger, name: &str, context: &mut GroupContext) -> bool {
    let mut stays = true;
    form::ends(
        ui,
        |ui| stays = !form::remove_button(ui, name),
        |ui| {
            moment(ui, &mut trigger.when, name, context.encounter);
            ui.add(Field::new(format!("{name} title"), &mut trigger.title).hint("Title"));
        },
    );
    terms(ui, trigger, name, context.encounter);
    form::paragraph(ui, &format!("{name} text"), &mut trigger.text, "What you tell the table");
    let mut number = 0;
    trigger.then.retain_mut(|each| {
        number += 1;
        ui.separator();
        ui.push_id(number, |ui| consequence(ui, each, &format!("{name} part {number}"), context)).inner
    });
    ui.horizontal_wrapped(|ui| {
        additions(ui, &mut trigger.then, name, context);
        if !trigger.when.is_certain() || !context.encounter.goals.is_empty() {
            let endings = [Consequence::Flee, Consequence::Yield, Consequence::Win, Consequence::Lose];
            let picked = form::pick(ui, &format!("{name}: ending"), "+ Ending", endings, sentence);
            trigger.then.extend(picked.filter(|ending| !trigger.then.contains(ending)));
        }
        if !context.encounter.must_wait_for(trigger) {
            let awaited = ui
                .checkbox(&mut trigger.awaited, "The fight waits for it")
                .accessible_name(format!("The fight waits for {name}"));
            awaited.on_hover_text("The heroes have not won while this is still to come");
        }
    });
    stays
}

fn sentence(consequence: &Consequence) -> &str {
    words::consequence(consequence).unwrap_or_default()
}

fn additions(ui: &mut Ui, then: &mut Vec<Consequence>, name: &str, context: &GroupContext) {
    then.extend(context.menu(ui, "+ Foes", &format!("{name}: add foes")).map(Consequence::Wave));
    let mut offer = |text: &str| ui.add(Button::new(format!("+ {text}")).name(format!("{name}: {text}"))).clicked();
    if !context.encounter.zones().is_empty() && offer("Change of terrain") {
        then.push(Consequence::Terrain { zones: Vec::new(), terrain: Terrain::new(1, 0) });
    }
    if context.encounter.disarmed && !then.contains(&Consequence::Rearm) && offer("Weapons back") {
        then.push(Consequence::Rearm);
    }
}

/// Returns whether it stays.
fn consequence(ui: &mut Ui, consequence: &mut Consequence, name: &str, context: &mut GroupContext) -> bool {
    let mut stays = true;
    let remove = |ui: &mut Ui| stays = !form::remove_button(ui, name);
    match consequence {
        Consequence::Wave(group) => return group::show(ui, group, name, context),
        Consequence::Terrain { zones, terrain } => {
            form::ends(ui, remove, |ui| {
                form::caption(ui, "Terrain becomes Difficulty", 0.0);
                group::stepper(ui, &format!("{name} Difficulty"), &mut terrain.difficulty, 0);
                form::caption(ui, "with Danger", 0.0);
                group::stepper(ui, &format!("{name} Danger"), &mut terrain.danger, 0);
                ui.checkbox(&mut terrain.secret, "Secret").accessible_name(format!("{name} is a secret trap"));
            });
            group::zones(ui, "Where", &format!("{name} in"), context.encounter.zones(), zones);
        }
        plain => form::ends(ui, remove, |ui| drop(ui.label(sentence(plain)))),
    }
    stays
}
