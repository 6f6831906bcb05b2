//! What only the other games need.

use std::path::Path;

use super::shelves::Tabbed;
use super::{App, Overlay, Screen};
use crate::history::markdown;
use crate::other_games::{Kind, OtherGame};
use crate::store::Import;
use crate::store::files::{self, WriteError};
use crate::ui::kit::shelf_list::ShelfList;
use crate::ui::message::request::Printable;
use crate::ui::screens::printing::Subject;

impl Tabbed for OtherGame {
    fn list(app: &App) -> Option<&ShelfList> {
        app.other_games.list().filter(|_| matches!(app.screen, Screen::OtherGames))
    }

    fn reveal(app: &mut App, id: String) {
        app.other_games.open(id);
        app.screen = Screen::OtherGames;
    }

    fn twins(import: Box<Import<Self>>) -> Overlay {
        Overlay::TwinOtherGames(import)
    }
}

impl App {
    /// The one in view.
    pub fn other_game(&self) -> Option<&OtherGame> {
        self.entry::<OtherGame>().map(|entry| &**entry.document())
    }

    pub(super) fn show_other_games(&mut self) {
        self.other_games.close();
        self.show_shelf(Screen::OtherGames);
    }

    pub(super) fn new_other_game(&mut self, kind: Kind) {
        self.add_copy(OtherGame::new(kind, self.fresh_dice()));
    }

    pub(super) fn print_other_game(&mut self) {
        if let Some(game) = self.shown::<OtherGame>() {
            self.print_subject(Subject::Pages(Printable {
                title: game.name.clone(),
                lay_out: Box::new(move |paper| game.pages(paper)),
            }));
        }
    }

    pub(super) fn export_other_log(&mut self, path: &Path) -> Result<(), WriteError> {
        let Some(game) = self.shown::<OtherGame>() else { return Ok(()) };
        files::replace(path, markdown::log(&game.name, &game.log).as_bytes())?;
        self.notice = Some(format!("The log was exported to {}", path.display()));
        Ok(())
    }
}
