//! What only the library's characters need.

use std::path::Path;
use std::sync::Arc;

use super::shelves::Tabbed;
use super::{App, Overlay, Screen};
use crate::rules::Character;
use crate::rules::starting_point;
use crate::store::Import;
use crate::store::files::WriteError;
use crate::table::Action;
use crate::ui::kit::shelf_list::ShelfList;
use crate::ui::message::request::{CharacterChange, Request};
use crate::ui::screens::characters;

impl Tabbed for Character {
    fn list(app: &App) -> Option<&ShelfList> {
        matches!(app.screen, Screen::Characters).then_some(&app.characters.list.shelf)
    }

    fn reveal(app: &mut App, id: String) {
        app.characters.list.reveal(id);
        app.screen = Screen::Characters;
    }

    fn twins(import: Box<Import<Self>>) -> Overlay {
        Overlay::TwinCharacters(import)
    }
}

/// What an export does with the narrator's notes on a character.
pub(super) enum Notes {
    LeftOut,
    Kept,
}

impl App {
    pub(super) fn new_character(&mut self) {
        self.add_copy(Character::new("New character", [5; 6].into()));
    }

    pub(super) fn change_characters(&mut self, change: CharacterChange) {
        self.notice = None;
        match change {
            CharacterChange::Random(rank) => {
                let sheet = starting_point(rank, &mut self.dice);
                let ours = "is a starting point by Jeddak's own method: the Quickstart has no creation rules.";
                self.notice = Some(format!("{} {ours}", sheet.name));
                self.add_copy(sheet);
            }
            CharacterChange::Shelf(change) => self.change_shelf(change),
            CharacterChange::UpdateInGame => {
                let (Some(sheet), Some(game)) = (self.shown::<Character>(), self.game()) else { return };
                for who in characters::out_of_date(game, &sheet) {
                    self.requests.push(Request::of(Action::UpdateSheet(who, Arc::clone(&sheet))));
                }
                self.apply_requests();
                self.notice = Some(format!("The game now uses this sheet for {}, wounds and all.", sheet.name));
            }
        }
    }

    pub(super) fn export_character(&mut self, path: &Path, notes: Notes) -> Result<(), WriteError> {
        let Some(mut sheet) = self.shown::<Character>().map(Arc::unwrap_or_clone) else { return Ok(()) };
        let holds = match notes {
            _ if !sheet.has_notes() => "It holds no notes of yours.",
            Notes::Kept => "It holds your notes, so keep it from the players.",
            Notes::LeftOut => "Your notes were left out.",
        };
        if matches!(notes, Notes::LeftOut) {
            sheet.notes.clear();
        }
        self.library.export(&sheet, path)?;
        self.notice = Some(format!("{} was exported to {}. {holds}", sheet.name, path.display()));
        Ok(())
    }

    pub(super) fn set_portrait(&mut self, path: &Path) -> Result<(), String> {
        let own =
            self.shown::<Character>().filter(|_| self.entry::<Character>().is_some_and(|entry| !entry.is_bundled()));
        let mut sheet = Arc::unwrap_or_clone(own.ok_or("A portrait needs one of your own characters in view.")?);
        sheet.portrait = Some(self.library.pictures().add_file(path).map_err(|error| error.to_string())?);
        self.edit("Portrait", sheet);
        Ok(())
    }
}
