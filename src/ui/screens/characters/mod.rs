//! The Characters screen: the library on the left, and the chosen sheet on the right.

pub mod editor;
mod list;

use std::sync::Arc;

use egui::{CentralPanel, Frame, Panel, Popup, Ui};

use self::editor::{Access, Editor};
use self::list::List;
use crate::game::Game;
use crate::rules::Character;
use crate::store::{Entry, Library};
use crate::table::CombatantId;
use crate::ui::kit::shelf_page;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::message::request::{CharacterChange, Request, ShelfChange, send_edit};
use crate::ui::message::{Command, Purpose};

const LIST_WIDTH: f32 = 296.0;
/// With less width, as with large text, the list and the sheet take turns.
const SIDE_BY_SIDE: f32 = 880.0;

#[derive(Default)]
pub(crate) struct Characters {
    pub list: List,
    editor: Editor,
    /// Whose turn it is, where they take turns.
    at_list: bool,
}

impl Characters {
    pub fn chosen<'a>(&self, library: &'a Library) -> Option<&'a Entry<Character>> {
        self.list.shelf.chosen(&library.characters)
    }

    pub fn ui(&mut self, ui: &mut Ui, library: &Library, game: Option<&Game>, requests: &mut Vec<Request>) {
        let entry = self.chosen(library);
        let side = Frame::new().fill(theme::palette(ui).panel).inner_margin(12);
        let folded = ui.available_width() < SIDE_BY_SIDE;
        if folded {
            self.turns(ui);
        }
        let list_alone = folded && (self.at_list || entry.is_none());
        let width = if folded { ui.available_width() } else { LIST_WIDTH };
        let panel = Panel::left("characters").frame(side).resizable(false).exact_size(width);
        if (list_alone || !folded) && panel.show(ui, |ui| self.list.ui(ui, library, requests)).inner {
            self.editor.name_next_sheet();
            self.at_list = false;
        }
        if list_alone {
            let picked = self.chosen(library).map(std::ptr::from_ref) != entry.map(std::ptr::from_ref);
            self.at_list &= !(picked && ui.input(|input| input.pointer.any_click()));
            return;
        }
        let Some(entry) = entry else { return };
        shelf_page::header(ui, entry, "Bundled sheets stay as they are.", |ui| buttons(ui, entry, game, requests));
        CentralPanel::default().frame(Frame::new()).show(ui, |ui| {
            if entry.is_deleted() {
                let comfort = "Games and encounters keep their own copies of the sheet.";
                if shelf_page::deleted(ui, &**entry.document(), comfort, "Bring them back") {
                    requests.push(ShelfChange::<Character>::Restore.into());
                }
            } else {
                ui.push_id(entry.document().id.as_str(), |ui| self.sheet(ui, entry, library, requests));
            }
        });
    }

    fn turns(&mut self, ui: &mut Ui) {
        Panel::top("list or sheet").resizable(false).show(ui, |ui| {
            ui.horizontal(|ui| {
                let pages = [(true, "All characters"), (false, "The sheet")];
                self.at_list = widgets::tabs(ui, theme::CONTROL, self.at_list, pages).unwrap_or(self.at_list);
            });
        });
    }

    fn sheet(&mut self, ui: &mut Ui, entry: &Entry<Character>, library: &Library, requests: &mut Vec<Request>) {
        let mut sheet = Character::clone(entry.document());
        let access = if entry.is_bundled() { Access::ReadOnly } else { Access::Edit };
        let output = self.editor.ui(ui, &mut sheet, library, access);
        if output.pick_portrait {
            requests.push(Request::File(Purpose::Portrait));
        }
        let removed = sheet.portrait.take_if(|_| output.remove_portrait).map(|_| "Portrait".into());
        sheet.crop.take_if(|_| removed.is_some());
        send_edit(removed.or(output.changed), sheet, requests);
    }
}

/// Those at the table who play from another version of this sheet.
pub(crate) fn out_of_date(game: &Game, sheet: &Arc<Character>) -> Vec<(CombatantId, Arc<Character>)> {
    let everyone = game.table.combatants.iter();
    everyone.filter_map(|who| Some((who.id, game.edited_sheet(who.id, sheet)?))).collect()
}

/// Asks about the narrator's notes only when there are any.
fn export(ui: &mut Ui, sheet: &Character) -> Option<Purpose> {
    let button = ui.add(Button::new("Export…").name("Export character"));
    let button = button.on_hover_text("One file, with the portrait inside it");
    if !sheet.has_notes() {
        return button.clicked().then_some(Purpose::ExportCharacter);
    }
    let menu = Popup::menu(&button).show(|ui| {
        ui.set_max_width(260.0);
        let without = ui.button("For a player, without your notes").clicked().then_some(Purpose::ExportCharacter);
        let with = ui.button("For yourself, with your notes").clicked().then_some(Purpose::ExportCharacterWithNotes);
        without.or(with)
    });
    menu?.inner
}

/// From the right.
fn buttons(ui: &mut Ui, entry: &Entry<Character>, game: Option<&Game>, requests: &mut Vec<Request>) {
    if !entry.is_bundled() {
        let delete = ui.add(Button::new("Delete").name("Delete character"));
        if delete.on_hover_text("You can undo this. Games keep their own copies.").clicked() {
            requests.push(ShelfChange::<Character>::Delete.into());
        }
    }
    requests.extend(export(ui, entry.document()).map(Request::File));
    let mut offer = |button: Button, tip: &str, request: Request| {
        if ui.add(button).on_hover_text(tip).clicked() {
            requests.push(request);
        }
    };
    let print = Button::new("Print…").name("Print character");
    offer(print, "Preview the sheet, then print it or save a PDF", Request::Command(Command::Print));
    let copy = if entry.is_bundled() { Button::new("Edit a copy").primary() } else { Button::new("Duplicate") };
    offer(copy, "Make another character from this one", ShelfChange::<Character>::Duplicate.into());
    if game.is_some_and(|game| !out_of_date(game, entry.document()).is_empty()) {
        let tip = "Bring this sheet into the open game. Stress, Afflictions and advances stay.";
        offer(Button::new("Update in game").primary(), tip, Request::Characters(CharacterChange::UpdateInGame));
    }
}
