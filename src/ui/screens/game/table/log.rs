//! The combat log, with its search and the narrator's notes.

use egui::{Align, Id, Layout, Popup, ScrollArea, Ui, vec2};

use crate::game::Move;
use crate::table::{CombatantId, Table};
use crate::ui::kit::log::{Entries, Filter, Found};
use crate::ui::kit::theme;
use crate::ui::kit::typing::Kept;
use crate::ui::kit::widgets::{self, Button, Field};
use crate::ui::message::Command;
use crate::ui::screens::game::play::Play;

/// The row of controls that is open under the heading.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Note,
    Search,
}

#[derive(Default)]
pub struct LogView {
    tool: Option<Tool>,
    wants_focus: bool,
    /// It has been drawn, so an unfinished note has been brought out.
    is_settled: bool,
    filter: Filter<CombatantId>,
    found: Option<Found<CombatantId>>,
    entries: Entries,
}

impl LogView {
    pub fn add_note(&mut self) {
        self.open(Some(Tool::Note));
    }

    pub fn start_search(&mut self) {
        self.open(Some(Tool::Search));
    }

    pub fn ui(&mut self, ui: &mut Ui, play: &mut Play) {
        let game = play.game;
        if !std::mem::replace(&mut self.is_settled, true) && !unfinished_note(ui).is_empty() {
            self.tool.get_or_insert(Tool::Note);
        }
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.horizontal(|ui| self.header(ui, play));
        match self.tool {
            Some(Tool::Note) => _ = ui.horizontal(|ui| self.note(ui, play)),
            Some(Tool::Search) => self.search(ui, &game.table),
            None => {}
        }
        let found = self.filter.is_set().then(|| Found::positions(&mut self.found, &self.filter, &game.log));
        match found {
            _ if game.log.is_empty() => _ = ui.label(theme::quiet("Whatever happens at the table is written here.")),
            Some([]) => _ = ui.label(theme::quiet("Nothing matches. Try fewer words, or everyone.")),
            _ => self.entries.ui(ui, &game.log, found),
        }
    }

    fn open(&mut self, tool: Option<Tool>) {
        (self.tool, self.wants_focus) = (tool, tool.is_some());
        // A filter that is out of sight would seem to have lost entries.
        if tool != Some(Tool::Search) {
            self.filter = Filter::default();
        }
    }

    fn header(&mut self, ui: &mut Ui, play: &mut Play) {
        widgets::heading(ui, "Log");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            Popup::menu(&ui.add(Button::new("More").quiet().menu().name("Note, search or export"))).show(|ui| {
                let commands = [
                    ("Add a note", Command::AddNote),
                    ("Search the log", Command::SearchLog),
                    ("Export the log", Command::ExportLog),
                ];
                for (text, command) in commands {
                    if ui.add(Button::new(text).quiet().key(command.key_text(ui.ctx()))).clicked() {
                        play.command(command);
                    }
                }
            });
            if self.tool.is_some() && ui.add(Button::new("× Close").quiet().name("Close the log's box")).clicked() {
                self.open(None);
            }
        });
    }

    fn note(&mut self, ui: &mut Ui, play: &mut Play) {
        let mut note = unfinished_note(ui);
        let field = Field::new("Note for the log", &mut note).hint("Write a note");
        let field = ui.add(field.width(ui.available_width() - 56.0));
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        if ui.add(Button::new("Add").name("Add the note")).clicked() || Field::entered(&field) {
            let note = note.take();
            if !note.trim().is_empty() {
                play.send(Move::Note(note.trim().into()));
            }
            self.open(None);
        } else if escaped(&field) {
            self.open(None);
        }
    }

    fn search(&mut self, ui: &mut Ui, table: &Table) {
        self.filter.who.take_if(|who| table.get(*who).is_none());
        let field = Field::new("Words to find", &mut self.filter.words).hint("Find…").id(Id::unique("log search"));
        let field = ui.add(field.width(ui.available_width() - 8.0));
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        let chosen = self.filter.who.and_then(|who| table.get(who)).map_or("Everyone", |who| &who.short_name);
        let menu = ui.add(Button::new(chosen).menu().min_size(vec2(120.0, theme::CONTROL)).name("Filter by character"));
        Popup::menu(&menu).show(|ui| {
            ScrollArea::vertical().max_height(360.0).show(ui, |ui| {
                ui.selectable_value(&mut self.filter.who, None, "Everyone");
                for who in &table.combatants {
                    let choice = ui.selectable_value(&mut self.filter.who, Some(who.id), &*who.name);
                    choice.accessible_name(format!("Only {}", who.name));
                }
            });
        });
        if escaped(&field) {
            self.open(None);
        }
    }
}

fn unfinished_note(ui: &Ui) -> Kept {
    Kept::new(ui.ctx(), "note for the log")
}

fn escaped(field: &egui::Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Escape))
}
