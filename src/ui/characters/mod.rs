//! The Characters screen: the library on the left, and the chosen sheet on the right.

pub mod editor;
mod list;

use std::sync::Arc;

use egui::{Align, CentralPanel, Frame, Id, Label, Layout, Margin, Panel, Ui};

use self::editor::Editor;
use self::list::List;
use super::file_dialog::Purpose;
use super::request::Request;
use super::widgets::Button;
use super::{Command, shelf_list, theme};
use crate::game::Game;
use crate::library::{Entry, Library};
use crate::rules::{Character, Rank};
use crate::table::CombatantId;

const LIST_WIDTH: f32 = 296.0;

/// What the screen asks of the library. Those that name nobody are about the character in view.
pub(super) enum Change {
    Random(Rank),
    /// With `merge`, it goes on with the typing of the last edit.
    Edit {
        step: String,
        merge: bool,
        sheet: Box<Character>,
    },
    Duplicate,
    Delete,
    Restore,
    UpdateInGame,
}

#[derive(Default)]
pub(super) struct Characters {
    pub list: List,
    editor: Editor,
    /// The text box that made the last edit, for as long as it keeps the focus.
    typing_in: Option<Id>,
}

impl Characters {
    pub fn chosen<'a>(&self, library: &'a Library) -> Option<&'a Entry<Character>> {
        self.list.shelf.chosen(&library.characters)
    }

    pub fn ui(&mut self, ui: &mut Ui, library: &Library, game: Option<&Game>, requests: &mut Vec<Request>) {
        let entry = self.chosen(library);
        let side = Frame::new().fill(theme::palette(ui).panel).inner_margin(12);
        let panel = Panel::left("characters").frame(side).resizable(false).exact_size(LIST_WIDTH);
        if panel.show(ui, |ui| self.list.ui(ui, library, requests)).inner {
            self.editor.name_next_sheet();
        }
        let Some(entry) = entry else { return };
        let head = Frame::new().inner_margin(Margin::symmetric(16, 10));
        Panel::top("character").frame(head).resizable(false).show(ui, |ui| header(ui, entry, game, requests));
        CentralPanel::default().frame(Frame::new()).show(ui, |ui| {
            if entry.is_deleted() {
                deleted(ui, entry.document(), requests);
            } else {
                ui.push_id(entry.document().id.as_str(), |ui| self.sheet(ui, entry, library, requests));
            }
        });
    }

    fn sheet(&mut self, ui: &mut Ui, entry: &Entry<Character>, library: &Library, requests: &mut Vec<Request>) {
        let mut sheet = Character::clone(entry.document());
        let output = self.editor.ui(ui, &mut sheet, library, entry.is_bundled());
        if output.pick_portrait {
            requests.push(Request::File(Purpose::Portrait));
        }
        let removed = sheet.portrait.take_if(|_| output.remove_portrait).map(|_| "Portrait".into());
        let focus = ui.memory(|memory| memory.focused());
        self.typing_in.take_if(|id| Some(*id) != focus);
        if let Some(step) = removed.or(output.changed) {
            let merge = self.typing_in.is_some();
            self.typing_in = focus.filter(|_| ui.ctx().text_edit_focused());
            // Before any button that was pressed as the box lost the focus.
            requests.insert(0, Request::Characters(Change::Edit { step, merge, sheet: Box::new(sheet) }));
        }
    }
}

/// Those at the table who play from another version of this sheet.
pub(super) fn out_of_date(game: &Game, sheet: &Arc<Character>) -> Vec<CombatantId> {
    let everyone = game.table.combatants.iter();
    everyone.filter(|who| who.sheet.id == sheet.id && who.sheet != *sheet).map(|who| who.id).collect()
}

fn header(ui: &mut Ui, entry: &Entry<Character>, game: Option<&Game>, requests: &mut Vec<Request>) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !entry.is_deleted() {
                buttons(ui, entry, game, requests);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let name = theme::title(shelf_list::title(&**entry.document()), 24.0);
                ui.add(Label::new(name.color(theme::palette(ui).brass)).truncate());
                if entry.is_bundled() {
                    ui.add(Label::new(theme::quiet("Bundled sheets stay as they are.")).truncate());
                }
            });
        });
    });
}

/// From the right.
fn buttons(ui: &mut Ui, entry: &Entry<Character>, game: Option<&Game>, requests: &mut Vec<Request>) {
    let mut offer = |button: Button, tip: &str, request: Request| {
        if ui.add(button).on_hover_text(tip).clicked() {
            requests.push(request);
        }
    };
    if !entry.is_bundled() {
        let delete = Button::new("Delete").name("Delete character");
        offer(delete, "You can undo this. Games keep their own copies.", Request::Characters(Change::Delete));
    }
    let export = Button::new("Export…").name("Export character");
    offer(export, "One file, with the portrait inside it", Request::File(Purpose::ExportCharacter));
    let print = Button::new("Print…").name("Print character");
    offer(print, "Preview the sheet, then print it or save a PDF", Request::Command(Command::Print));
    let copy = if entry.is_bundled() { Button::new("Edit a copy").primary() } else { Button::new("Duplicate") };
    offer(copy, "Make another character from this one", Request::Characters(Change::Duplicate));
    if game.is_some_and(|game| !out_of_date(game, entry.document()).is_empty()) {
        let tip = "Bring this sheet into the open game. Stress and Afflictions stay.";
        offer(Button::new("Update in game").primary(), tip, Request::Characters(Change::UpdateInGame));
    }
}

fn deleted(ui: &mut Ui, sheet: &Character, requests: &mut Vec<Request>) {
    ui.vertical_centered(|ui| {
        ui.add_space(120.0);
        ui.label(theme::title(format!("{} is deleted", shelf_list::title(sheet)), 24.0));
        ui.label(theme::quiet("Games and encounters keep their own copies of the sheet."));
        ui.add_space(10.0);
        if ui.add(Button::new("Bring them back").primary()).clicked() {
            requests.push(Request::Characters(Change::Restore));
        }
    });
}
