//! Waves, and whatever else is set to happen in the course of the fight.

use egui::Ui;

use super::group::{self, GroupContext};
use crate::table::map::Terrain;
use crate::table::{Consequence, CueKey, Moment, Trigger};
use crate::ui::kit::form::{self, hint, section};
use crate::ui::kit::widgets::{Button, Field};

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
        let last = triggers.iter().filter_map(|trigger| round(trigger.when)).max().unwrap_or(1);
        let when = Moment::Round(last.saturating_add(1));
        triggers.push(Trigger {
            id: CueKey::default(),
            when,
            awaited: false,
            title: title.into(),
            text: String::new(),
            then,
        });
        ui.scroll_to_cursor(Some(egui::Align::Center));
    }
}

fn round(moment: Moment) -> Option<u16> {
    match moment {
        Moment::Round(round) | Moment::AfterHeroes(round) => Some(round),
        Moment::FoesDown => None,
    }
}

fn lead(moment: &Moment) -> &str {
    match moment {
        Moment::Round(_) => "At the start of round",
        Moment::AfterHeroes(_) => "After the heroes in round",
        Moment::FoesDown => "When the last foe falls",
    }
}

/// Returns whether it stays.
fn trigger(ui: &mut Ui, trigger: &mut Trigger, name: &str, context: &mut GroupContext) -> bool {
    let mut stays = true;
    form::ends(
        ui,
        |ui| stays = !form::remove_button(ui, name),
        |ui| {
            let at = round(trigger.when).unwrap_or(2);
            let moments = [Moment::Round(at), Moment::AfterHeroes(at), Moment::FoesDown];
            let picked = form::pick(ui, &format!("{name} moment"), lead(&trigger.when), moments, lead);
            trigger.when = picked.unwrap_or(trigger.when);
            if let Moment::Round(round) | Moment::AfterHeroes(round) = &mut trigger.when {
                group::stepper(ui, &format!("{name} round"), round, 1);
            }
            ui.add(Field::new(format!("{name} title"), &mut trigger.title).hint("Title"));
        },
    );
    form::paragraph(ui, &format!("{name} text"), &mut trigger.text, "What you tell the table");
    let mut number = 0;
    trigger.then.retain_mut(|each| {
        number += 1;
        ui.separator();
        ui.push_id(number, |ui| consequence(ui, each, &format!("{name} part {number}"), context)).inner
    });
    ui.horizontal_wrapped(|ui| {
        additions(ui, &mut trigger.then, name, context);
        if trigger.waves().next().is_none() {
            let awaited = ui
                .checkbox(&mut trigger.awaited, "The fight waits for it")
                .accessible_name(format!("The fight waits for {name}"));
            awaited.on_hover_text("The heroes have not won while this is still to come");
        }
    });
    stays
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
        Consequence::Rearm => form::ends(ui, remove, |ui| drop(ui.label("The heroes get their weapons back."))),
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
    }
    stays
}
