//! Making, changing, importing and exporting the library's characters.

use std::path::Path;
use std::sync::Arc;

use egui::Ui;

use super::{App, Overlay, Screen};
use crate::files::{ReadError, WriteError};
use crate::library::{Entry, Import, starting_point};
use crate::rules::Character;
use crate::table::Action;
use crate::ui::characters::{self, Change};
use crate::ui::dialog::{self, Answer};
use crate::ui::request::Request;
use crate::ui::widgets::Button;
use crate::ui::{shelf_list, theme};

/// What to do with an imported character who is already in the library.
enum Twins {
    Replace,
    KeepBoth,
}

impl App {
    pub(super) fn show_characters(&mut self) {
        self.library.refresh(&self.writer);
        self.screen = Screen::Characters;
    }

    /// The character in view.
    pub(super) fn character(&self) -> Option<&Entry<Character>> {
        self.characters.chosen(&self.library).filter(|_| matches!(self.screen, Screen::Characters))
    }

    /// The sheet in view, unless it is deleted.
    pub(super) fn sheet(&self) -> Option<Arc<Character>> {
        self.character().filter(|entry| !entry.is_deleted()).map(|entry| Arc::clone(entry.document()))
    }

    /// Changes the character in view, if it is the user's own.
    pub(super) fn with_character(&mut self, change: impl FnOnce(&mut Entry<Character>)) {
        let id = self.character().map(|entry| entry.document().id.clone());
        if let Some(entry) = id.and_then(|id| self.library.characters.own(id.as_str())) {
            change(entry);
        }
    }

    pub(super) fn new_character(&mut self) {
        self.add_character(Character::new("New character", [5; 6].into()));
    }

    fn add_character(&mut self, sheet: Character) {
        let id = self.library.characters.add_copy(sheet);
        self.reveal_character(id);
    }

    fn reveal_character(&mut self, id: String) {
        self.characters.list.reveal(id);
        self.screen = Screen::Characters;
    }

    pub(super) fn change_characters(&mut self, change: Change) {
        self.notice = None;
        match change {
            Change::Random(rank) => {
                let sheet = starting_point(rank, &mut self.dice);
                let ours = "is a starting point by Jeddak's own method: the Quickstart has no creation rules.";
                self.notice = Some(format!("{} {ours}", sheet.name));
                self.add_character(sheet);
            }
            Change::Edit { step, merge, sheet } => self.edit_character(&step, merge, *sheet),
            Change::Duplicate => self.sheet().into_iter().for_each(|sheet| self.add_character((*sheet).clone())),
            Change::Delete => self.with_character(Entry::delete),
            Change::Restore => self.with_character(Entry::restore),
            Change::UpdateInGame => {
                let (Some(sheet), Some(game)) = (self.sheet(), self.game()) else { return };
                for who in characters::out_of_date(game, &sheet) {
                    self.requests.push(Request::of(Action::UpdateSheet(who, Arc::clone(&sheet))));
                }
                self.apply_requests();
                self.notice = Some(format!("The game now uses this sheet for {}, wounds and all.", sheet.name));
            }
        }
    }

    /// The edit is for the sheet that it came from, whichever is in view by now.
    fn edit_character(&mut self, step: &str, merge: bool, sheet: Character) {
        let Some(entry) = self.library.characters.own(sheet.id.as_str()) else { return };
        if let Err(faults) = entry.edit(step, merge, sheet) {
            self.notice = Some(format!("That change was not made: {}", faults.join("; ")));
        }
    }

    pub(super) fn import_character(&mut self, path: &Path) -> Result<(), ReadError> {
        let import = self.library.read_character(path)?;
        if self.library.characters.twin(&import.document).is_some() {
            self.overlay = Some(Overlay::Twins(Box::new(import)));
        } else {
            let id = self.library.characters.add(import.document);
            self.imported(id, &import.warnings);
        }
        Ok(())
    }

    fn imported(&mut self, id: String, warnings: &[String]) {
        self.reveal_character(id);
        let warnings: String = warnings.iter().flat_map(|warning| [" ", warning, "."]).collect();
        self.notice = self.sheet().map(|sheet| format!("{} is in the library.{warnings}", sheet.name));
    }

    /// Asks about a newcomer who is already in the library. Returns whether the dialog stays open.
    pub(super) fn twins_dialog(&mut self, import: &Import<Character>) -> bool {
        let newcomer = &import.document;
        let Some(twin) = self.library.characters.twin(newcomer) else { return false };
        let id = match dialog::show(&self.ctx, "Already in the library", |ui| twins(ui, twin, newcomer)) {
            Answer::Waiting => return true,
            Answer::Dismissed => return false,
            Answer::Chose(Twins::KeepBoth) => self.library.characters.add_copy(newcomer.clone()),
            Answer::Chose(Twins::Replace) => {
                let mut sheet = newcomer.clone();
                sheet.id = twin.document().id.clone();
                let id = sheet.id.to_string();
                self.edit_character("import", false, sheet);
                id
            }
        };
        self.imported(id, &import.warnings);
        false
    }

    pub(super) fn export_character(&mut self, path: &Path) -> Result<(), WriteError> {
        let Some(sheet) = self.sheet() else { return Ok(()) };
        self.library.export(&*sheet, path)?;
        self.notice = Some(format!("{} was exported to {}", sheet.name, path.display()));
        Ok(())
    }

    pub(super) fn set_portrait(&mut self, path: &Path) -> Result<(), String> {
        let own = self.sheet().filter(|_| self.character().is_some_and(|entry| !entry.is_bundled()));
        let mut sheet = Arc::unwrap_or_clone(own.ok_or("A portrait needs one of your own characters in view.")?);
        sheet.portrait = Some(self.library.pictures().add_file(path).map_err(|error| error.to_string())?);
        self.edit_character("Portrait", false, sheet);
        Ok(())
    }
}

fn twins(ui: &mut Ui, twin: &Entry<Character>, newcomer: &Character) -> Option<Twins> {
    let (old, new) = (shelf_list::title(&**twin.document()), shelf_list::title(newcomer));
    let alias = if old == new { String::new() } else { format!(", as {old}") };
    ui.label(format!("{new} is here already{alias}."));
    ui.label(theme::quiet(if twin.is_bundled() {
        "A bundled sheet cannot be replaced, but this one can stand beside it."
    } else {
        "Replacing can be undone. Keeping both makes this one a separate character."
    }));
    dialog::buttons(ui, |ui| {
        let keep = ui.add(Button::new("Keep both").primary()).clicked();
        let replace = !twin.is_bundled() && ui.add(Button::new("Replace")).clicked();
        dialog::cancel_button(ui, "Cancel");
        keep.then_some(Twins::KeepBoth).or(replace.then_some(Twins::Replace))
    })
}
