//! A beat's fight, with its verdict, and what the story does to it.

use std::sync::Arc;

use egui::{Label, Popup, Ui};

use super::desk::{self, Desk, say};
use super::effects::{self, Occasion};
use super::{View, conditions, cue, layers, or_untitled};
use crate::adventure::{Fight, TriggerRider};
use crate::forecast::{Forecast, Tally};
use crate::game::words;
use crate::store::jobs::Job;
use crate::table::{Encounter, Modifier};
use crate::ui::kit::widgets::{self, Button, Field, Scrolling, Stepper};
use crate::ui::kit::{form, jobs, pool, theme, verdict};

const RUNS: u64 = 2000;
const STEP: u64 = 250;

/// How the fight in view is likely to go.
#[derive(Default)]
pub struct Verdict {
    asked: Option<(Forecast, Job<Tally>)>,
    tally: Option<Tally>,
}

impl Verdict {
    fn ui(&mut self, ui: &mut Ui, forecast: Forecast) {
        if self.asked.as_ref().is_none_or(|(asked, _)| *asked != forecast) {
            *self = Self { asked: Some((forecast.clone(), play(ui.ctx(), forecast.clone()))), tally: None };
        }
        self.tally = self.asked.as_mut().and_then(|(_, job)| job.latest()).or(self.tally.take());
        match &self.tally {
            Some(tally) => verdict::show(ui, tally, &forecast.party),
            None => drop(ui.label(theme::large("Playing it out…", 22.0).weak())),
        }
        let names: Vec<_> = forecast.party.iter().map(|hero| hero.called()).collect();
        ui.add(Label::new(theme::quiet(format!("For {}", words::list(&names)))).truncate());
    }
}

fn play(ctx: &egui::Context, forecast: Forecast) -> Job<Tally> {
    jobs::for_window(ctx).start(move |worker| {
        let mut tally = Tally::default();
        for first in (0..RUNS).step_by(STEP as usize) {
            let Some(more) = pool::step(&worker.progress, || forecast.run(first..first + STEP)) else { return };
            tally = tally.merged(more);
            worker.report(tally.clone());
        }
    })
}

/// The menu that gives a beat a fight.
pub fn add(ui: &mut Ui, fight: &mut Option<Fight>, desk: &mut Desk) {
    Popup::menu(&ui.add(Button::new("+ Fight").menu().name("Add a fight"))).show_scrolling(|ui| {
        let mut picked = ui.button("Build a new one").clicked().then(|| {
            desk.at.view = View::Fight;
            // The players see an encounter's name, as they do a scene's. A beat's title may give the plot away.
            Arc::new(Encounter::empty(desk.adventure.scene_of(&desk.beat.id).map_or("A fight", |scene| &scene.name)))
        });
        let held = desk.adventure.encounters.clone();
        let shelved = desk.setting.library.encounters().filter(|it| !held.contains(it)).cloned().collect();
        for (heading, encounters) in [("In this adventure", held.clone()), ("A copy from the library", shelved)] {
            if !encounters.is_empty() {
                ui.separator();
                widgets::heading(ui, heading);
            }
            for encounter in encounters {
                picked = picked.or(ui.button(or_untitled(&encounter.name)).clicked().then_some(encounter));
            }
        }
        *fight = picked.map(|encounter| Fight::of(desk.adventure.hold(&encounter)));
    });
}

pub fn show(ui: &mut Ui, slot: &mut Option<Fight>, desk: &mut Desk, verdict: &mut Verdict) {
    let (Some(fight), Some(encounter)) = (slot.as_mut(), desk.encounter()) else { return };
    let mut stays = true;
    form::section(ui, "Fight", |_| {});
    form::card(ui, ("fight", 0), |ui| {
        let buttons = |ui: &mut Ui| {
            stays = !form::remove_button(ui, "the fight");
            if ui.add(Button::new("Foes and map…").name("Edit the fight")).clicked() {
                desk.at.view = View::Fight;
            }
            super::menu(ui, "More", "More for the fight", |ui| more(ui, fight, &encounter, desk));
        };
        form::ends(ui, buttons, |ui| drop(ui.add(Label::new(theme::strong(or_untitled(&encounter.name))).truncate())));
        let foes = encounter.muster(desk.setting.party.len()).filter(|(_, count)| *count > 0);
        let foes: Vec<_> = foes.map(|(sheet, count)| format!("{count} × {}", sheet.name)).collect();
        if !foes.is_empty() {
            ui.label(foes.join(", "));
            verdict.ui(ui, (desk.setting.forecast)(&encounter));
        }
        conditions::list(ui, "Surprise", "The foes act first if", &mut fight.surprised, desk);
        desk::rows(ui, "Bonus", ["", ""], &mut fight.modifiers, modifier);
        let mut number = 0;
        fight.triggers.retain_mut(|each| {
            number += 1;
            ui.push_id(number, |ui| rider(ui, each, &format!("Fight event {number}"), &encounter, desk)).inner
        });
        layers::show(ui, &encounter, desk);
    });
    slot.take_if(|_| !stays);
}

fn more(ui: &mut Ui, fight: &mut Fight, encounter: &Encounter, desk: &mut Desk) {
    ui.menu_button("The foes act first", |ui| conditions::offers(ui, &mut fight.surprised, 0, desk));
    if ui.button("Extra dice against anyone with a tag").clicked() {
        fight.modifiers.push(Modifier { name: String::new(), against: String::new(), dice: 1, unless_engaged: false });
    }
    for (position, trigger) in encounter.triggers.iter().enumerate() {
        let is_tied = fight.triggers.iter().any(|rider| rider.id == trigger.id);
        if !is_tied && ui.button(format!("Tie “{}” to the story", or_untitled(&trigger.title))).clicked() {
            fight.triggers.extend(desk.adventure.rider_for(&encounter.id, position));
            desk.at.cue = fight.triggers.last().map(|rider| rider.id.clone());
        }
    }
}

fn modifier(ui: &mut Ui, name: &str, modifier: &mut Modifier) {
    ui.add(Field::new(format!("{name} name"), &mut modifier.name).hint("Its name").width(120.0));
    say(ui, "gives");
    ui.add(Stepper::new(format!("{name} dice"), &mut modifier.dice).range(1..=5));
    say(ui, "d20 against");
    ui.add(Field::new(format!("{name} tag"), &mut modifier.against).hint("A tag").width(110.0));
    let lapses = ui.checkbox(&mut modifier.unless_engaged, "Unless covered").accessible_name(format!("{name} lapses"));
    lapses.on_hover_text("It lapses while an untagged friend of the target is in contact with the attacker's side");
}

/// Returns whether it stays.
fn rider(ui: &mut Ui, rider: &mut TriggerRider, name: &str, encounter: &Encounter, desk: &mut Desk) -> bool {
    let (mut stays, off) = (true, format!("{name} called off"));
    let trigger = encounter.triggers.iter().find(|trigger| trigger.id == rider.id);
    let title = or_untitled(trigger.map_or("", |trigger| &trigger.title));
    if desk.at.cue.as_ref() != Some(&rider.id) {
        if cue::folded(ui, title, "Tied to the story") {
            desk.at.cue = Some(rider.id.clone());
        }
        return true;
    }
    ui.separator();
    let buttons = |ui: &mut Ui| {
        let is_done = ui.add(Button::new("Done").name("Fold the event")).clicked();
        desk.at.cue.take_if(|_| is_done);
        stays = !form::remove_button(ui, name);
        conditions::add(ui, "Called off if", &off, &mut rider.called_off, desk);
        conditions::add(ui, "Only if", name, &mut rider.when, desk);
    };
    form::ends(ui, buttons, |ui| drop(ui.add(Label::new(theme::strong(title)).truncate())));
    conditions::list(ui, name, "Only if", &mut rider.when, desk);
    conditions::list(ui, &off, "Called off if", &mut rider.called_off, desk);
    effects::list(ui, name, "When it is played", &mut rider.then, Occasion::Later, desk);
    stays
}
