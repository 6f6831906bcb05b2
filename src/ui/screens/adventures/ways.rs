//! Where a beat leads.

use egui::Ui;

use super::desk::Desk;
use super::{Place, conditions, or_untitled};
use crate::adventure::{Beat, Branch, Condition};
use crate::ui::kit::form::{self, ListEdit};
use crate::ui::kit::widgets::{Button, Field};

pub fn show(ui: &mut Ui, beat: &mut Beat, desk: &mut Desk) {
    let mut added = None;
    form::section(ui, "Leads to", |ui| added = desk.pick_beat(ui, "Add a branch", "+ Branch"));
    let (count, mut edit) = (beat.next.len(), None);
    for (index, each) in beat.next.iter_mut().enumerate() {
        ui.push_id(("branch", index), |ui| edit = edit.or(branch(ui, each, index, count, desk)));
    }
    edit.into_iter().for_each(|edit| edit.apply(&mut beat.next));
    added.into_iter().for_each(|to| beat.branch_to(to, ""));
    if count > 1 {
        form::hint(ui, "In play you may take any of these. Jeddak suggests the first whose conditions hold.");
    }
    if beat.is_ending() || beat.sequel.is_some() {
        sequel(ui, beat, desk);
    }
}

fn branch(ui: &mut Ui, branch: &mut Branch, index: usize, count: usize, desk: &mut Desk) -> Option<ListEdit> {
    let (name, mut edit) = (format!("Branch {}", index + 1), None);
    let buttons = |ui: &mut Ui| edit = ListEdit::buttons(ui, "branch", index, count);
    form::ends(ui, buttons, |ui| {
        let title = or_untitled(desk.adventure.beat(&branch.to).map_or("", |beat| &beat.title));
        if ui.add(Button::new("Open →").name(format!("Open {title}"))).clicked() {
            desk.at.open(Place::Beat(branch.to.clone()));
        }
        desk.beat_menu(ui, &format!("{name} leads to"), &mut branch.to);
        let width = (ui.available_width() - 80.0).max(60.0);
        ui.add(Field::new(format!("{name} label"), &mut branch.label).hint("What takes them there").width(width));
        conditions::add(ui, "If", &name, &mut branch.when, desk);
    });
    if desk.beat.fight.is_some() && count > 1 && branch.when.is_empty() {
        ui.horizontal_wrapped(|ui| {
            form::caption(ui, "    When does the fight lead there?", 0.0);
            for (words, outcome) in [("If they win", Condition::HeroesWon), ("If they lose", Condition::HeroesLost)] {
                branch
                    .when
                    .extend(ui.add(Button::new(words).name(format!("{name}: {words}"))).clicked().then_some(outcome));
            }
        });
    }
    conditions::list(ui, &name, "    If", &mut branch.when, desk);
    edit
}

fn sequel(ui: &mut Ui, beat: &mut Beat, desk: &Desk) {
    const NONE: &str = "No adventure follows";
    let library = desk.setting.library;
    ui.horizontal_wrapped(|ui| {
        form::caption(ui, if beat.is_ending() { "With no branch, this is an ending." } else { "As an ending:" }, 0.0);
        let named = |id: &crate::adventure::AdventureId| library.adventure(id.as_str()).map(|it| it.name.clone());
        let current = beat.sequel.as_ref().map_or(NONE.into(), |id| named(id).unwrap_or_else(|| id.to_string()));
        let others = library.adventures().filter(|other| other.id != desk.adventure.id).map(Some);
        let options = [None].into_iter().chain(others);
        if let Some(picked) = form::pick(ui, "Sequel", &current, options, |it| it.map_or(NONE, |it| &it.name)) {
            beat.sequel = picked.map(|adventure| adventure.id.clone());
        }
    });
}
