//! What is carried over to the next run, or to another laptop.

use std::path::Path;

use super::App;
use super::shelves::Tabbed;
use crate::files::WriteError;
use crate::game::Game;
use crate::library::WindowSize;
use crate::other_games::OtherGame;
use crate::rules::Character;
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

    /// A game that brings pictures goes on in a copy, since saving in place would strip the file of them.
    /// Returns whether this one does.
    pub(super) fn start_if_packed(&mut self, game: &Game, path: &Path) -> bool {
        let import = self.library.unpack(game.clone(), path);
        let packed = import.document != *game;
        if packed {
            self.start(import.document);
            let warnings: String = import.warnings.iter().flat_map(|warning| [" ", warning, "."]).collect();
            self.notice = Some(format!("This game is now among your own. The file is as it was.{warnings}"));
        }
        packed
    }
}
