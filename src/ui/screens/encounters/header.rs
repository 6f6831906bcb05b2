//! What can be done with the encounter in view.

use egui::{Popup, Ui, vec2};

use crate::game::Game;
use crate::store::Entry;
use crate::table::Encounter;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::message::request::{EncounterChange, Request, ShelfChange};
use crate::ui::message::{Command, Purpose};

/// From the right.
pub fn buttons(ui: &mut Ui, entry: &Entry<Encounter>, game: Option<&Game>, requests: &mut Vec<Request>) {
    requests.extend(run(ui, game).map(Request::Encounters));
    ui.add_space(10.0);
    let mut offer = |text: &str, tip: &str, request: Request| {
        let name = format!("{} encounter", text.trim_end_matches('…'));
        if ui.add(Button::new(text).name(name)).on_hover_text(tip).clicked() {
            requests.push(request);
        }
    };
    if !entry.is_bundled() {
        offer("Delete", "You can undo this. Games keep their own copies.", ShelfChange::<Encounter>::Delete.into());
    }
    offer("Export…", "One file, with the map and the foes inside it", Request::File(Purpose::ExportEncounter));
    offer("Print…", "The map, the notes and boxes to tick, for this party", Request::Command(Command::Print));
    offer("Duplicate", "Make another encounter from this one", ShelfChange::<Encounter>::Duplicate.into());
}

fn run(ui: &mut Ui, game: Option<&Game>) -> Option<EncounterChange> {
    let button = Button::new("Run").primary().name("Run encounter").min_size(vec2(90.0, theme::CONTROL));
    let Some(game) = game else {
        return ui
            .add(button)
            .on_hover_text("Start a new game with this party")
            .clicked()
            .then_some(EncounterChange::RunAfresh);
    };
    let menu = Popup::menu(&ui.add(button.menu())).show(|ui| {
        ui.set_max_width(300.0);
        let afresh = ui.button("In a new game").clicked().then_some(EncounterChange::RunAfresh);
        ui.separator();
        widgets::heading(ui, &game.name);
        let rested = ui.button("As the next fight, after a rest").clicked().then_some(true);
        let at_once = ui.button("As the next fight, with no rest").clicked().then_some(false);
        // A menu's own layout would stretch the words from side to side.
        ui.vertical(|ui| ui.label(theme::quiet("That game's heroes meet it, in place of the map and the foes there.")));
        afresh.or(rested.or(at_once).map(|rest| EncounterChange::RunInGame { rest }))
    });
    menu?.inner
}
