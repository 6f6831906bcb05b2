//! Starting, opening, saving and exporting games.

use std::path::{Path, PathBuf};

use super::characters::Notes;
use super::file_dialog::FileDialog;
use super::notices::Alert;
use super::{App, Overlay, Screen};
use crate::adventure::Adventure;
use crate::game::{Game, Readers};
use crate::other_games::OtherGame;
use crate::rules::Character;
use crate::store::files::{self, Backups, Cause, Output, ReadError, Reason, SaveState, Source, Stamp, WriteError};
use crate::store::{Import, file_stem};
use crate::table::Encounter;
use crate::ui::kit::dialog::Answer;
use crate::ui::message::Purpose;
use crate::ui::screens::game::{Session, View};
use crate::ui::screens::printing::Preview;

impl App {
    /// Begins a new game, in a file of its own.
    pub fn start(&mut self, game: Game) {
        // A name is free only if no write to it is on its way, or being retried.
        self.writer.flush();
        let taken: Vec<_> = self.writer.failures().into_iter().map(|failure| failure.error.path).collect();
        let path = self.launch.folder.new_game_path(&game.name, &taken);
        self.start_in(game, path);
    }

    pub(super) fn start_in(&mut self, game: Game, path: PathBuf) {
        self.writer.watch(&path, Stamp::NO_FILE);
        self.writer.save(&path, game.clone());
        self.play(game, path);
    }

    fn play(&mut self, game: Game, path: PathBuf) {
        self.change_settings(|settings| settings.remember(&path));
        self.session = Some(Session::new(game, path));
        self.screen = Screen::Play;
        self.ctx.request_repaint();
    }

    /// Plays a game, offers an adventure, or imports a character, an encounter or one of the other games.
    pub(super) fn open(&mut self, path: &Path) -> Result<(), ReadError> {
        self.writer.flush();
        // Taken first, so that a change made while the file is read is noticed.
        let stamp = Stamp::of(path);
        if Backups::is_backup(path) {
            Backups::note_opened(path);
        }
        let source = match Source::open(path) {
            Ok(source) if source.is::<Character>() => return self.import::<Character>(path),
            Ok(source) if source.is::<Encounter>() => return self.import::<Encounter>(path),
            Ok(source) if source.is::<OtherGame>() => return self.import::<OtherGame>(path),
            Ok(source) if source.is::<Adventure>() => return self.offer_adventure(source, path),
            game => game,
        };
        let whole_path = canonical(path);
        let open_game = self.session.as_ref().filter(|session| session.path == whole_path).map(Session::game).cloned();
        if let SaveState::Failed(failure) = self.writer.state(&whole_path) {
            // What is on the disk is stale, and playing on from it would drop the actions that wait to be written.
            if open_game.is_none() {
                return Err(ReadError { path: path.into(), place: None, cause: Cause::Unsaved(failure.cause) });
            }
        } else {
            let game: Game = match source.and_then(Source::parse) {
                Err(_) if self.see_to_unreadable(&whole_path) => return Ok(()),
                read => read?,
            };
            self.writer.watch(&whole_path, stamp);
            // The open game keeps its undo steps.
            if open_game.as_ref() != Some(&game) && !self.play_as_copy(&game, &whole_path)? {
                let warnings = game.warnings();
                self.notice = (!warnings.is_empty()).then(|| format!("Opened with warnings: {}", warnings.join("; ")));
                self.play(game, whole_path);
            }
        }
        self.screen = Screen::Play;
        Ok(())
    }

    fn offer_adventure(&mut self, source: Source, path: &Path) -> Result<(), ReadError> {
        let Import { document, mut warnings } = self.library.unpack(self.library.parse_adventure(source)?, path);
        warnings.extend(self.library.strangers_in(&document));
        self.notice = (!warnings.is_empty()).then(|| format!("Opened with warnings: {}", warnings.join("; ")));
        self.set_the_table(Some(document.into()));
        Ok(())
    }

    pub(super) fn open_or_alert(&mut self, path: &Path) {
        if let Err(error) = self.open(path) {
            self.overlay = Some(Overlay::Alert(Alert::Unreadable(error)));
        }
        self.ctx.request_repaint();
    }

    pub(super) fn set_fights_background(&mut self, path: &Path) {
        if let Some(session) = &mut self.session {
            session.turn_to(View::Table);
            session.load_background(path, &self.ctx, &self.library);
        }
    }

    fn save_as(&mut self, path: &Path) -> Result<(), WriteError> {
        let Some(session) = &mut self.session else { return Ok(()) };
        self.writer.flush();
        files::write(path, session.game())?;
        let path = canonical(path);
        self.writer.watch(&path, Stamp::of(&path));
        let old = std::mem::replace(&mut session.path, path.clone());
        for path in [&old, &path] {
            self.writer.give_up(path);
            self.close_offer(path);
        }
        self.carry_drafts(&old);
        self.notice = Some(format!("The game is now saved in {}", path.display()));
        self.change_settings(|settings| settings.remember(&path));
        Ok(())
    }

    fn export(&mut self, what: &str, markdown: impl Fn(&Game) -> String, path: &Path) -> Result<(), WriteError> {
        let Some(session) = &self.session else { return Ok(()) };
        files::replace(path, markdown(session.game()).as_bytes())?;
        self.notice = Some(format!("The {what} was exported to {}", path.display()));
        Ok(())
    }

    pub(super) fn ask_for_file(&mut self, purpose: Purpose) {
        let games = self.launch.folder.games();
        let (folder, stem) = match purpose {
            Purpose::Open | Purpose::SaveAs | Purpose::ExportLog(_) => {
                let stem = self.game_path().and_then(Path::file_stem).unwrap_or_default();
                let whose = if purpose == Purpose::ExportLog(Readers::Narrator) { "-narrator-only" } else { "" };
                let folder = self.game_path().and_then(Path::parent).unwrap_or(&games);
                (
                    if files::is_present(folder) { folder.into() } else { self.usual_folder() },
                    format!("{}{whose}", stem.display()),
                )
            }
            Purpose::ExportGame => {
                let folder = self.last_folder.clone().or_else(std::env::home_dir).unwrap_or(games);
                (folder, file_stem(self.game().map_or("", |game| &game.name)))
            }
            Purpose::ExportRecap => {
                let name = self.game().map_or("", |game| &game.name);
                (self.last_folder.clone().unwrap_or(games), format!("{}-recap", file_stem(name)))
            }
            _ => {
                let folder = self.usual_folder();
                let named = || file_stem(&self.shown_name());
                (folder, self.preview().map_or_else(named, Preview::stem))
            }
        };
        self.ask_in(purpose, folder, stem);
    }

    pub(super) fn usual_folder(&self) -> PathBuf {
        let last = self.last_folder.clone().filter(|folder| files::is_present(folder));
        last.or_else(std::env::home_dir).unwrap_or_else(|| self.launch.folder.games())
    }

    /// Shows the dialog and acts on its answer. Returns whether it stays open.
    pub(super) fn file_dialog(&mut self, dialog: &mut FileDialog) -> bool {
        let purpose = dialog.purpose;
        let path = match dialog.ui(&self.ctx, &|path| self.vet(purpose, path)) {
            Answer::Waiting => return true,
            Answer::Dismissed => return false,
            Answer::Chose(path) => path,
        };
        self.use_file(dialog.purpose, &path).map_err(|problem| dialog.refuse(problem)).is_err()
    }

    /// Does what the file was asked for. An error is shown in the dialog, which stays open.
    pub(super) fn use_file(&mut self, purpose: Purpose, path: &Path) -> Result<(), String> {
        self.ctx.request_repaint();
        if let Some(Output::Document(_)) = self.output(purpose) {
            // The narrator has agreed to replace it, and the backups may be on the disk that is full.
            self.writer.flush();
            self.launch.folder.backups().keep_file(&canonical(path), Reason::Replaced).ok();
        }
        match purpose {
            Purpose::Open => return self.open(path).map_err(|error| error.to_string()),
            Purpose::SaveAs => return self.save_as(path).map_err(|error| error.to_string()),
            Purpose::SaveCopy => self.save_copy(&canonical(path)).map_err(|error| error.to_string())?,
            Purpose::ExportLog(readers) => {
                return self.export("log", |game| game.markdown(readers), path).map_err(|error| error.to_string());
            }
            Purpose::ExportRecap => {
                self.export("recap", |game| game.recap().markdown(), path).map_err(|error| error.to_string())?;
            }
            Purpose::ExportGame => self.export_game(path).map_err(|error| error.to_string())?,
            Purpose::ImportCharacter => self.import::<Character>(path).map_err(|error| error.to_string())?,
            Purpose::ExportCharacter => {
                self.export_character(path, Notes::LeftOut).map_err(|error| error.to_string())?
            }
            Purpose::ExportCharacterWithNotes => {
                self.export_character(path, Notes::Kept).map_err(|error| error.to_string())?
            }
            Purpose::ImportEncounter => self.import::<Encounter>(path).map_err(|error| error.to_string())?,
            Purpose::ExportEncounter => self.export_shown::<Encounter>(path).map_err(|error| error.to_string())?,
            Purpose::ExportOtherGame => self.export_shown::<OtherGame>(path).map_err(|error| error.to_string())?,
            Purpose::ExportOtherLog => self.export_other_log(path).map_err(|error| error.to_string())?,
            Purpose::Background if self.playing().is_some() => self.set_fights_background(path),
            Purpose::Background => self.set_background(path),
            Purpose::SavePdf => self.save_pdf(path).map_err(|error| error.to_string())?,
            Purpose::Portrait => self.set_portrait(path)?,
        }
        self.last_folder = path.parent().map(Into::into);
        Ok(())
    }

    /// Makes a last attempt at saving, and asks the narrator if anything is still not on the disk.
    pub(super) fn may_quit(&mut self) -> bool {
        self.writer.flush();
        let unsaved = self.unsaved_files().next();
        unsaved.map(|failure| self.overlay = Some(Overlay::Alert(Alert::Unsaved(failure)))).is_none()
    }

    pub(super) fn unsaved_files(&self) -> impl Iterator<Item = WriteError> + use<> {
        let settings = self.launch.folder.settings_path();
        self.writer.at_risk().into_iter().map(|failure| failure.error).filter(move |failure| failure.path != settings)
    }
}

/// One spelling for each file, so that it is known again however it is reached.
fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}
