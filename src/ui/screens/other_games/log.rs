//! A game's log, with its search and the table's own notes.

use egui::Ui;

use crate::history::Log;
use crate::ui::kit::log::{Entries, Filter, Found};
use crate::ui::kit::typing::Kept;
use crate::ui::kit::widgets::{self, Button, Field};
use crate::ui::kit::{form, theme};
use crate::ui::message::Purpose;
use crate::ui::message::request::Request;

#[derive(Default)]
pub(super) struct LogView {
    filter: Filter<()>,
    found: Option<Found<()>>,
    entries: Entries,
    pub wants_search: bool,
}

impl LogView {
    /// Returns a note that is to be added.
    pub fn ui(&mut self, ui: &mut Ui, log: &Log<()>, requests: &mut Vec<Request>) -> Option<String> {
        let tools = |ui: &mut Ui| {
            let export = ui.add(Button::new("Export").quiet().name("Export the log"));
            if export.on_hover_text("Save the log as Markdown").clicked() {
                requests.push(Request::File(Purpose::ExportOtherLog));
            }
            let search = ui.add(Field::new("Words to find", &mut self.filter.words).hint("Find…").width(120.0));
            if std::mem::take(&mut self.wants_search) {
                search.request_focus();
            }
        };
        form::ends(ui, tools, |ui| drop(widgets::heading(ui, "Log")));
        let mut typed = Kept::new(ui.ctx(), "note for the log");
        let field = ui.add(Field::new("Note for the log", &mut typed).hint("Write a note, then Enter"));
        let note = Field::entered(&field).then(|| typed.take().trim().to_owned());
        let found = self.filter.is_set().then(|| Found::positions(&mut self.found, &self.filter, log));
        match found {
            _ if log.is_empty() => _ = ui.label(theme::quiet("Whatever happens at the table is written here.")),
            Some([]) => _ = ui.label(theme::quiet("Nothing matches. Try fewer words.")),
            _ => self.entries.ui(ui, log, found),
        }
        note.filter(|note| !note.is_empty())
    }
}
