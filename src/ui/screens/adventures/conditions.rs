//! Conditions, each as a plain sentence with its choices in it.

use std::sync::Arc;

use egui::{Frame, Margin, Ui};

use super::desk::{self, Desk, say};
use super::or_untitled;
use crate::adventure::{Beat, Condition, Cue, DEEPEST_ANY, Flag, StoryCounter};
use crate::rules::Character;
use crate::table::Side;
use crate::ui::kit::widgets::Stepper;
use crate::ui::kit::{controls, form};

/// Those that have nothing to fill in.
const OUTCOMES: [(Condition, &str); 6] = [
    (Condition::HeroesWon, "the heroes have won the fight"),
    (Condition::HeroesLost, "the heroes have lost the fight"),
    (Condition::HeroesFled, "the heroes have fled"),
    (Condition::Fighting, "the fight is still on"),
    (Condition::TurnOf(Side::Heroes), "it is the heroes' turn"),
    (Condition::TurnOf(Side::Foes), "it is the foes' turn"),
];

/// The conditions, one to a line after `lead`.
pub fn list(ui: &mut Ui, name: &str, lead: &str, conditions: &mut Vec<Condition>, desk: &mut Desk) {
    joined(ui, &format!("{name} condition"), [lead, "and"], conditions, 0, desk);
}

/// The menu that adds one.
pub fn add(ui: &mut Ui, text: &str, name: &str, conditions: &mut Vec<Condition>, desk: &mut Desk) {
    super::menu(ui, text, &format!("{name}: add a condition"), |ui| offers(ui, conditions, 0, desk));
}

/// The same choices, within a menu of the caller's.
pub fn offers(ui: &mut Ui, conditions: &mut Vec<Condition>, depth: usize, desk: &mut Desk) {
    let offer = |ui: &mut Ui, words: &str| ui.button(format!("If {words}")).clicked();
    if offer(ui, "something has happened") {
        conditions.push(Condition::Is(desk.any_one::<Flag>(ui)));
    }
    if offer(ui, "something has not happened") {
        conditions.push(Condition::Not(desk.any_one::<Flag>(ui)));
    }
    if offer(ui, "a count is high or low") {
        conditions.push(Condition::AtLeast(desk.any_one::<StoryCounter>(ui), 1));
    }
    let cue = desk.beat.cues.first().or_else(|| desk.adventure.beats().find_map(|beat| beat.cues.first()));
    if let Some(cue) = cue.filter(|_| offer(ui, "a test or event has been played")) {
        conditions.push(Condition::Played(cue.id.clone()));
    }
    if let Some(who) = people(desk).first().filter(|_| offer(ui, "someone is there, or is not")) {
        conditions.push(Condition::Present(who.id.clone()));
    }
    ui.separator();
    conditions.extend(OUTCOMES.into_iter().filter(|(_, words)| offer(ui, words)).map(|(outcome, _)| outcome));
    conditions.extend(offer(ui, "a round has begun").then_some(Condition::Round(2)));
    if depth < DEEPEST_ANY {
        ui.separator();
        conditions.extend(offer(ui, "any one of several holds").then_some(Condition::Any(Vec::new())));
    }
}

fn people(desk: &Desk) -> Vec<Arc<Character>> {
    desk.setting.library.heroes().cloned().chain(desk.foes()).collect()
}

fn joined(ui: &mut Ui, name: &str, words: [&str; 2], all: &mut Vec<Condition>, depth: usize, desk: &mut Desk) {
    desk::rows(ui, name, words, all, |ui, name, condition| row(ui, name, condition, depth, desk));
}

/// A menu of two phrases. Returns whether the first now stands.
fn either(ui: &mut Ui, name: &str, mut is_first: bool, [first, second]: [&str; 2]) -> bool {
    controls::menu(ui, &format!("{name} holds if"), &mut is_first, &[(true, first), (false, second)]);
    is_first
}

fn row(ui: &mut Ui, name: &str, condition: &mut Condition, depth: usize, desk: &mut Desk) {
    let is_positive = matches!(condition, Condition::Is(_) | Condition::AtLeast(..) | Condition::Present(_));
    match condition {
        Condition::Is(flag) | Condition::Not(flag) => {
            desk.remembered::<Flag>(ui, name, flag, "What happened");
            let is = either(ui, name, is_positive, ["has happened", "has not happened"]);
            *condition = if is { Condition::Is } else { Condition::Not }(flag.clone());
        }
        Condition::AtLeast(counter, count) | Condition::Below(counter, count) => {
            ui.scope(|ui| {
                ui.set_max_width(470.0);
                desk.remembered::<StoryCounter>(ui, name, counter, "What is counted");
            });
            let is = either(ui, name, is_positive, ["is at least", "is under"]);
            ui.add(Stepper::new(format!("{name} count"), count));
            *condition = if is { Condition::AtLeast } else { Condition::Below }(counter.clone(), *count);
        }
        Condition::Present(who) | Condition::Absent(who) => {
            desk::sheet_menu(ui, &format!("{name} who"), who, &people(desk));
            let is = either(ui, name, is_positive, ["is there", "is not there"]);
            *condition = if is { Condition::Present } else { Condition::Absent }(who.clone());
        }
        Condition::Played(id) => {
            let named = |beat: &Beat, cue: &Cue| format!("{} ({})", or_untitled(&cue.title), or_untitled(&beat.title));
            let cues = || desk.adventure.beats().flat_map(|beat| beat.cues.iter().map(move |cue| (beat, cue)));
            let current = cues().find(|(_, cue)| cue.id == *id).map(|(beat, cue)| named(beat, cue)).unwrap_or_default();
            let options = cues().map(|(beat, cue)| (named(beat, cue), &cue.id));
            if let Some((_, cue)) = form::pick(ui, &format!("{name} cue"), &current, options, |(words, _)| words) {
                id.clone_from(cue);
            }
            say(ui, "has been played");
        }
        Condition::Round(round) => {
            say(ui, "round");
            ui.add(Stepper::new(format!("{name} round"), round).range(1..=999));
            say(ui, "has begun");
        }
        Condition::Any(inner) => {
            let frame = Frame::new().stroke(ui.visuals().window_stroke).inner_margin(Margin::same(4)).corner_radius(6);
            let width = ui.available_size_before_wrap().x - 50.0;
            frame.show(ui, |ui| {
                ui.vertical(|ui| {
                    ui.set_width(width);
                    joined(ui, &format!("{name} choice"), ["either", "or"], inner, depth + 1, desk);
                    let add = format!("{name}: add a choice");
                    super::menu(ui, "+ Or", &add, |ui| offers(ui, inner, depth + 1, desk));
                });
            });
        }
        Condition::Fighting
        | Condition::HeroesWon
        | Condition::HeroesLost
        | Condition::HeroesFled
        | Condition::TurnOf(_) => {
            let current = OUTCOMES.into_iter().find(|(it, _)| it == condition).map_or("", |(_, words)| words);
            if let Some((picked, _)) = form::pick(ui, &format!("{name} holds if"), current, OUTCOMES, |it| it.1) {
                *condition = picked;
            }
        }
    }
}
