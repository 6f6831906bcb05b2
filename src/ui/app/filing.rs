//! Starting, opening, saving and exporting games.

use std::path::{Path, PathBuf};

use super::notices::Alert;
use super::{App, Overlay, Screen};
use crate::files::{self, Cause, ReadError, SaveState, WriteError};
use crate::game::{self, Game};
use crate::ui::dialog::Answer;
use crate::ui::file_dialog::{FileDialog, Purpose};
use crate::ui::session::Session;

impl App {
    /// Begins a new game, in a file of its own.
    pub fn start(&mut self, game: Game) {
        // A name is free only if no write to it is on its way, or being retried.
        self.writer.flush();
        let taken: Vec<_> = self.writer.failures().into_iter().map(|failure| failure.path).collect();
        let path = self.launch.folder.new_game_path(&game.name, &taken);
        self.writer.save(&path, game.clone());
        self.play(game, path);
    }

    fn play(&mut self, game: Game, path: PathBuf) {
        self.change_settings(|settings| settings.remember(&path));
        self.session = Some(Session::new(game, path));
        self.screen = Screen::Play;
        self.ctx.request_repaint();
    }

    fn open(&mut self, path: &Path) -> Result<(), ReadError> {
        self.writer.flush();
        let whole_path = canonical(path);
        let open_game = self.session.as_ref().filter(|session| session.path == whole_path).map(Session::game);
        if let SaveState::Failed(failure) = self.writer.state(&whole_path) {
            // What is on the disk is stale, and playing on from it would drop the actions that wait to be written.
            if open_game.is_none() {
                return Err(ReadError { path: path.into(), place: None, cause: Cause::Unsaved(failure.cause) });
            }
        } else {
            let game: Game = files::read(path)?;
            // The open game keeps its undo steps.
            if open_game != Some(&game) {
                let warnings = game.warnings();
                self.notice = (!warnings.is_empty()).then(|| format!("Opened with warnings: {}", warnings.join("; ")));
                self.play(game, whole_path);
            }
        }
        self.screen = Screen::Play;
        Ok(())
    }

    pub(super) fn open_or_alert(&mut self, path: &Path) {
        if let Err(error) = self.open(path) {
            self.overlay = Some(Overlay::Alert(Alert::Unreadable(error)));
        }
        self.ctx.request_repaint();
    }

    pub(super) fn take_dropped_file(&mut self) {
        if let Some(file) = self.ctx.input(|input| input.raw.dropped_files.first().cloned()) {
            self.overlay = None;
            self.open_or_alert(file.path());
        }
    }

    fn save_as(&mut self, path: &Path) -> Result<(), WriteError> {
        let Some(session) = &mut self.session else { return Ok(()) };
        self.writer.flush();
        files::write(path, session.game())?;
        let path = canonical(path);
        let old = std::mem::replace(&mut session.path, path.clone());
        [&old, &path].into_iter().for_each(|path| self.writer.give_up(path));
        self.notice = Some(format!("The game is now saved in {}", path.display()));
        self.change_settings(|settings| settings.remember(&path));
        Ok(())
    }

    fn export_log(&mut self, path: &Path) -> Result<(), WriteError> {
        let Some(session) = &self.session else { return Ok(()) };
        if canonical(path) == session.path {
            return Err(WriteError { path: path.into(), cause: "it holds the game itself".into() });
        }
        files::replace(path, game::markdown(session.game()).as_bytes())?;
        self.notice = Some(format!("The log was exported to {}", path.display()));
        Ok(())
    }

    pub(super) fn ask_for_file(&mut self, purpose: Purpose) {
        let games = self.launch.folder.games();
        let folder = self.game_path().and_then(Path::parent).unwrap_or(&games);
        let name = |extension| {
            self.game_path().and_then(Path::file_stem).map(|stem| format!("{}.{extension}", stem.display()))
        };
        let name = match purpose {
            Purpose::Open => None,
            Purpose::SaveAs => name("ron"),
            Purpose::ExportLog => name("md"),
        };
        let mut dialog = FileDialog::new(purpose, folder.into(), name.unwrap_or_default());
        if self.launch.system_dialogs {
            dialog.browse(&self.ctx);
        }
        self.overlay = Some(Overlay::File(dialog));
    }

    /// Shows the dialog and acts on its answer. Returns whether it stays open.
    pub(super) fn file_dialog(&mut self, dialog: &mut FileDialog) -> bool {
        let path = match dialog.ui(&self.ctx) {
            Answer::Waiting => return true,
            Answer::Dismissed => return false,
            Answer::Chose(path) => path,
        };
        let result = match dialog.purpose {
            Purpose::Open => self.open(&path).map_err(|error| error.to_string()),
            Purpose::SaveAs => self.save_as(&path).map_err(|error| error.to_string()),
            Purpose::ExportLog => self.export_log(&path).map_err(|error| error.to_string()),
        };
        self.ctx.request_repaint();
        result.map_err(|problem| dialog.refuse(problem)).is_err()
    }

    /// Makes a last attempt at saving, and asks the narrator if a game is still not on the disk.
    pub(super) fn may_quit(&mut self) -> bool {
        self.writer.flush();
        let unsaved = self.unsaved_games().next();
        unsaved.map(|failure| self.overlay = Some(Overlay::Alert(Alert::Unsaved(failure)))).is_none()
    }

    pub(super) fn unsaved_games(&self) -> impl Iterator<Item = WriteError> + use<> {
        let settings = self.launch.folder.settings_path();
        self.writer.failures().into_iter().filter(move |failure| failure.path != settings)
    }
}

/// One spelling for each file, so that it is known again however it is reached.
fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}
