//! Whom the encounter is prepared for. Its counts, its forecast, Run and the printed sheet all go by this.

use std::sync::Arc;

use egui::{Checkbox, Label, Popup, PopupCloseBehavior, ScrollArea, Ui};

use crate::game::Game;
use crate::rules::{Character, CharacterId};
use crate::store::Library;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{form, shelf_list, theme};
use crate::ui::message::request::{EncounterChange, Request};

/// Until the narrator chooses, it is the open game's party, or else the one that a new game would start with.
#[derive(Clone, Copy)]
pub struct Party<'a>(pub &'a [CharacterId]);

fn seated(game: Option<&Game>) -> impl Iterator<Item = &Arc<Character>> {
    game.into_iter().flat_map(|game| game.table.party()).map(|who| &who.sheet)
}

/// The library's heroes, and any that only the open game has.
fn candidates(library: &Library, game: Option<&Game>) -> Vec<Arc<Character>> {
    let mut heroes: Vec<_> = library.heroes().cloned().collect();
    for sheet in seated(game) {
        if heroes.iter().all(|hero| hero.id != sheet.id) {
            heroes.push(Arc::clone(sheet));
        }
    }
    heroes
}

impl Party<'_> {
    pub fn sheets(self, library: &Library, game: Option<&Game>) -> Vec<Arc<Character>> {
        let heroes = candidates(library, game);
        let among = |ids: &[CharacterId]| heroes.iter().filter(|hero| ids.contains(&hero.id)).cloned().collect();
        let playing: Vec<_> = seated(game).map(|sheet| sheet.id.clone()).collect();
        let mut choices = [self.0, &playing].into_iter().map(among);
        choices.find(|party: &Vec<_>| !party.is_empty()).unwrap_or_else(|| library.usual_party())
    }

    pub(super) fn ui(self, ui: &mut Ui, library: &Library, game: Option<&Game>, requests: &mut Vec<Request>) {
        let party = self.sheets(library, game);
        let menu = |ui: &mut Ui| {
            let button = ui.add(Button::new(heroes(party.len())).menu().name("Choose the party"));
            Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
                let ticked = ScrollArea::vertical().max_height(400.0).show(ui, |ui| ticks(ui, &party, library, game));
                let back = if game.is_some() { "Back to the open game's party" } else { "Back to the usual party" };
                let forgotten = (!self.0.is_empty() && ui.button(back).clicked()).then(Vec::new);
                requests.extend(ticked.inner.or(forgotten).map(|ids| Request::Encounters(EncounterChange::Party(ids))));
            });
        };
        form::ends(ui, menu, |ui| drop(widgets::heading(ui, "The party")));
        let names: Vec<_> = party.iter().map(|hero| hero.called()).collect();
        ui.add(Label::new(theme::quiet(names.join(", "))).truncate());
        ui.separator();
    }
}

/// Returns the new party, if a tick has changed.
fn ticks(ui: &mut Ui, party: &[Arc<Character>], library: &Library, game: Option<&Game>) -> Option<Vec<CharacterId>> {
    let mut chosen = None;
    for hero in candidates(library, game) {
        let mut ticked = party.contains(&hero);
        let is_last = ticked && party.len() == 1;
        if ui.add_enabled(!is_last, Checkbox::new(&mut ticked, shelf_list::title(&*hero))).changed() {
            form::toggle(chosen.insert(party.iter().map(|hero| hero.id.clone()).collect()), hero.id.clone());
        }
    }
    chosen
}

pub(super) fn heroes(count: usize) -> String {
    if count == 1 { "1 hero".into() } else { format!("{count} heroes") }
}
