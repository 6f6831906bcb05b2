//! What is carried over to the next run, or to another laptop.

use std::path::Path;

use super::App;
use super::shelves::Tabbed;
use crate::game::Game;
use crate::other_games::OtherGame;
use crate::rules::Character;
use crate::store::files::{self, Backups, ReadError, SaveState, WriteError};
use crate::store::{Import, WindowSize};
use crate::table::Encounter;

impl App {
    /// Recalls and stores the undo steps of the documents that can be changed just now.
    pub(super) fn keep_histories(&mut self) {
        if let Some(session) = &mut self.session {
            self.journal.follow(&session.path, &mut session.history);
        }
        self.keep_history::<Character>();
        self.keep_history::<Encounter>();
        self.keep_history::<OtherGame>();
    }

    fn keep_history<D: Tabbed>(&mut self) {
        let id = self.entry::<D>().map(|entry| entry.document().id().to_owned());
        if let Some(entry) = id.and_then(|id| D::shelf_mut(&mut self.library).own(&id)) {
            entry.keep_history(&mut self.journal);
        }
    }

    pub(super) fn remember_window(&mut self) {
        let (maximised, passing) = self.ctx.input(|input| {
            let window = input.viewport();
            (window.maximized, window.minimized == Some(true) || window.fullscreen == Some(true))
        });
        let size = (self.ctx.viewport_rect().size() * self.ctx.zoom_factor()).round();
        let window = match maximised.filter(|_| !passing) {
            None => return,
            Some(true) => WindowSize { maximised: true, ..self.settings.window },
            Some(false) => WindowSize { width: size.x as u16, height: size.y as u16, maximised: false },
        };
        if window != self.settings.window {
            self.change_settings(|settings| settings.window = window);
        }
    }

    pub(super) fn export_game(&mut self, path: &Path) -> Result<(), WriteError> {
        let Some(session) = &self.session else { return Ok(()) };
        if path.canonicalize().is_ok_and(|path| path == session.path) {
            return Err(WriteError { path: path.into(), cause: "it holds the game itself".into() });
        }
        self.library.export(session.game(), path)?;
        self.notice = Some(format!("The game was exported, with its pictures, to {}", path.display()));
        Ok(())
    }

    /// A backup goes on in a copy, and so does a game that brings pictures, since saving in place would strip the file
    /// of them. Returns whether this one does.
    pub(super) fn play_as_copy(&mut self, game: &Game, path: &Path) -> Result<bool, ReadError> {
        let Import { document, warnings } = self.library.unpack(game.clone(), path);
        let is_backup = Backups::is_backup(path);
        if !is_backup && document == *game {
            return Ok(false);
        }
        let copy = self.launch.folder.copy_path(&game.name, path);
        let copy = copy.map_err(|error| ReadError { path: path.into(), place: None, cause: error.into() })?;
        let news = match is_backup {
            true => "This is a copy of the backup, among your own games. The backup is as it was.",
            false => "This game is now among your own. The file is as it was.",
        };
        let warnings: String = warnings.iter().flat_map(|warning| [" ", warning, "."]).collect();
        let mut news = format!("{news}{warnings}");
        if !copy.exists() && self.writer.state(&copy) == SaveState::Saved {
            self.start_in(document, copy);
        } else if !is_backup {
            self.open(&copy)?;
            news = "You have opened this file before, so this is your copy, as far as you have played it.".into();
        } else if files::read(&copy).is_ok_and(|earlier: Game| earlier == document) {
            self.open(&copy)?;
        } else {
            // A backup is opened to see it as it was, and not as it has been played since.
            self.start(document);
        }
        self.notice = Some(news);
        Ok(true)
    }
}
