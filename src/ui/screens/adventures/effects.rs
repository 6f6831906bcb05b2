//! Effects, each as a plain sentence with its choices in it.

use egui::Ui;

use super::desk::{self, Desk, say};
use crate::adventure::{Effect, Flag, Secret, StoryCounter};
use crate::ui::kit::widgets::{Chip, Field, Stepper};
use crate::ui::kit::{controls, form};

/// Those that have nothing to fill in.
const PLAIN: [(Effect, &str); 5] = [
    (Effect::EndScene { rest: true }, "The scene ends, and the heroes rest"),
    (Effect::EndScene { rest: false }, "The scene ends with no rest"),
    (Effect::ShedAffliction, "Each hero loses an Affliction"),
    (Effect::Rearm, "The heroes get their weapons back"),
    (Effect::ClearTable, "The map and the foes are cleared away"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    /// The story may not go elsewhere as it arrives.
    Arrival,
    Later,
}

/// A heading with the menu that adds an effect, over the effects.
pub fn list(ui: &mut Ui, name: &str, heading: &str, effects: &mut Vec<Effect>, occasion: Occasion, desk: &mut Desk) {
    ui.horizontal(|ui| {
        form::caption(ui, heading, 0.0);
        super::menu(ui, "+ Effect", &format!("{name}: add an effect"), |ui| offers(ui, effects, occasion, desk));
    });
    let line = |ui: &mut Ui, name: &str, effect: &mut Effect| {
        ui.add_space(16.0);
        row(ui, name, effect, desk);
    };
    desk::rows(ui, &format!("{name} effect"), ["", ""], effects, line);
}

/// The choices, within a menu of the caller's.
pub fn offers(ui: &mut Ui, effects: &mut Vec<Effect>, occasion: Occasion, desk: &mut Desk) {
    let offer = |ui: &mut Ui, words: &str| ui.button(words).clicked();
    if occasion == Occasion::Later && offer(ui, "Go to another beat") {
        let next = desk.adventure.beats().skip_while(|beat| beat.id != desk.beat.id).nth(1);
        effects.push(Effect::Go(next.unwrap_or(desk.beat).id.clone()));
    }
    if offer(ui, "They learn a secret") {
        effects.push(Effect::Learn(desk.new_one::<Secret>(ui)));
    }
    if offer(ui, "Remember that something happened") {
        effects.push(Effect::Set(desk.new_one::<Flag>(ui)));
    }
    if !desk.adventure.flags.is_empty() && offer(ui, "Forget that something happened") {
        effects.push(Effect::Clear(desk.any_one::<Flag>(ui)));
    }
    if offer(ui, "Count something up or down") {
        effects.push(Effect::Add(desk.any_one::<StoryCounter>(ui), 1));
    }
    effects.extend(offer(ui, "Tell the players something").then(|| Effect::Tell(String::new())));
    effects.extend(offer(ui, "Gain or spend Threat").then_some(Effect::Threat(1)));
    ui.separator();
    if let Some(foe) = desk.foes().first().filter(|_| offer(ui, "Bring on foes")) {
        effects.push(Effect::Reinforce(foe.id.clone(), 1));
    }
    effects.extend(offer(ui, "Tag whoever tested").then(|| Effect::Tag(String::new())));
    effects.extend(offer(ui, "Take a tag off everyone").then(|| Effect::Untag(String::new())));
    effects.extend(PLAIN.into_iter().filter(|(_, words)| offer(ui, words)).map(|(effect, _)| effect));
}

fn words(ui: &mut Ui, lead: &str, name: &str, text: &mut String, hint: &str) {
    say(ui, lead);
    let width = (ui.available_size_before_wrap().x - 56.0).max(120.0);
    ui.add(Field::new(format!("{name} words"), text).hint(hint).width(width));
}

/// A menu for the sign, and a number for the size.
fn signed(ui: &mut Ui, name: &str, by: &mut i8, [up, down]: [&str; 2]) {
    let (mut sign, mut size) = (if *by < 0 { -1 } else { 1 }, i16::from(*by).abs());
    controls::menu(ui, &format!("{name} way"), &mut sign, &[(1, up), (-1, down)]);
    ui.add(Stepper::new(format!("{name} amount"), &mut size).range(1..=127));
    *by = i8::try_from(sign * size).unwrap_or(*by);
}

fn row(ui: &mut Ui, name: &str, effect: &mut Effect, desk: &mut Desk) {
    let is_hidden = matches!(effect, Effect::ReinforceHidden(..));
    match effect {
        Effect::Set(flag) => {
            say(ui, "Remember:");
            desk.remembered::<Flag>(ui, name, flag, "What happened, such as Guards fooled");
        }
        Effect::Clear(flag) => {
            say(ui, "Forget:");
            desk.remembered::<Flag>(ui, name, flag, "What happened");
        }
        Effect::Add(counter, by) => {
            signed(ui, name, by, ["Add", "Take"]);
            say(ui, if *by < 0 { "from" } else { "to" });
            desk.remembered::<StoryCounter>(ui, name, counter, "What is counted");
        }
        Effect::Learn(secret) => {
            say(ui, "They learn:");
            desk.remembered::<Secret>(ui, name, secret, "The secret, as the players will see it");
        }
        Effect::Threat(by) => {
            signed(ui, name, by, ["Gain", "Spend"]);
            say(ui, "Threat");
        }
        Effect::Reinforce(who, count) | Effect::ReinforceHidden(who, count) => {
            say(ui, "Bring on");
            ui.add(Stepper::new(format!("{name} count"), count).range(1..=99));
            desk::sheet_menu(ui, &format!("{name} foe"), who, &desk.foes());
            let hides = is_hidden ^ ui.add(Chip::new("Hidden", is_hidden).name(format!("{name} hidden"))).clicked();
            *effect = if hides { Effect::ReinforceHidden } else { Effect::Reinforce }(who.clone(), *count);
        }
        Effect::Tag(tag) => words(ui, "Tag whoever tested or helped as", name, tag, "Such as Distracted"),
        Effect::Untag(tag) => words(ui, "Take this tag off everyone:", name, tag, "The tag"),
        Effect::Tell(line) => {
            say(ui, "Tell the players:");
            let size = egui::vec2((ui.available_size_before_wrap().x - 44.0).max(120.0), 0.0);
            ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Min), |ui| {
                form::paragraph(ui, &format!("{name} words"), line, "For their screen and the log");
            });
        }
        Effect::Go(beat) => {
            say(ui, "Go to");
            desk.beat_menu(ui, &format!("{name} beat"), beat);
        }
        Effect::ShedAffliction | Effect::Rearm | Effect::EndScene { .. } | Effect::ClearTable => {
            ui.label(PLAIN.into_iter().find(|(it, _)| it == effect).map_or("", |(_, words)| words));
        }
    }
}
