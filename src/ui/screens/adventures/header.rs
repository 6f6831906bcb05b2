//! What can be done with the adventure in view.

use std::sync::Arc;

use egui::Ui;

use super::{Place, Setting, View, Whereabouts};
use crate::adventure::Adventure;
use crate::store::Entry;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{shelf_page, theme};
use crate::ui::message::request::{AdventureChange, Request, ShelfChange};
use crate::ui::message::{Command, Purpose};

pub fn show(
    ui: &mut Ui,
    entry: &Entry<Adventure>,
    setting: Setting,
    at: &mut Whereabouts,
    requests: &mut Vec<Request>,
) {
    let hint = if at.view == View::Library { "" } else { "Change anything to make a copy of your own." };
    shelf_page::header(ui, entry, hint, |ui| {
        let adventure = entry.document();
        match at.view {
            View::Fight => {
                if ui.add(Button::new("Back to the beat").primary()).clicked() {
                    at.view = View::Page;
                }
                return;
            }
            View::Library => shelved(ui, entry, at, requests),
            View::Page | View::Graph => open(ui, adventure, at, requests),
        }
        super::menu(ui, "More", "More for the adventure", |ui| more(ui, entry, requests));
        let game = setting.game.filter(|game| game.story.as_ref().is_some_and(|story| story.could_take(adventure)));
        if let Some(game) = game.filter(|_| !entry.is_bundled()) {
            let tip = format!("{} takes these edits, and keeps its place", game.name);
            let update = ui.add(Button::new("Update the game")).on_hover_text(tip);
            requests.extend(update.clicked().then_some(Request::Adventures(AdventureChange::UpdateGame)));
        }
        if at.view != View::Library {
            ui.add_space(10.0);
            let views = [(View::Graph, "Graph"), (View::Page, "Write")];
            at.view = widgets::tabs(ui, theme::CONTROL + 4.0, at.view, views).unwrap_or(at.view);
        }
    });
}

fn shelved(ui: &mut Ui, entry: &Entry<Adventure>, at: &mut Whereabouts, requests: &mut Vec<Request>) {
    let adventure = entry.document();
    if ui.add(Button::new("Play…").name("Play the adventure")).clicked() {
        requests.push(Request::SetTable(Arc::clone(adventure)));
    }
    if ui.add(Button::new(if entry.is_bundled() { "Edit a copy" } else { "Edit" }).primary()).clicked() {
        match adventure.beats().next().filter(|_| !entry.is_bundled()) {
            Some(first) if at.place == Place::Overview => at.open(Place::Beat(first.id.clone())),
            Some(_) => at.open(at.place.clone()),
            None => requests.push(ShelfChange::<Adventure>::Duplicate.into()),
        }
    }
}

fn open(ui: &mut Ui, adventure: &Adventure, at: &Whereabouts, requests: &mut Vec<Request>) {
    let from = match (&at.place, at.view) {
        (Place::Beat(id), View::Page) => Some(id),
        (Place::Scene(scene), View::Page) => adventure.scenes.get(*scene).and_then(|it| Some(&it.beats.first()?.id)),
        _ => adventure.beats().next().map(|beat| &beat.id),
    };
    let words = if at.view == View::Page { "Play from here" } else { "Try it" };
    let button = ui.add_enabled(from.is_some(), Button::new(words).primary());
    if let Some(beat) = from.filter(|_| button.on_hover_text("Try it in a game that is thrown away").clicked()) {
        requests.push(Request::Adventures(AdventureChange::TryFrom(beat.clone())));
    }
}

fn more(ui: &mut Ui, entry: &Entry<Adventure>, requests: &mut Vec<Request>) {
    let mut offer = |words: &str, request: Request| requests.extend(ui.button(words).clicked().then_some(request));
    offer("Start a game of it…", Request::SetTable(Arc::clone(entry.document())));
    offer("Export as one file…", Request::File(Purpose::ExportAdventure));
    offer("Print the booklet…", Request::Command(Command::PrintBooklet));
    offer("Duplicate", ShelfChange::<Adventure>::Duplicate.into());
    if !entry.is_bundled() {
        offer("Delete", ShelfChange::<Adventure>::Delete.into());
    }
}
