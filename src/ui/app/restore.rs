//! Restoring backups, and files that cannot be written or that something else has changed.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::notices::Alert;
use super::offers::{Offer, modified};
use super::{App, Overlay, Screen};
use crate::store::files::{Backup, Reason, Stamp, WriteError};
use crate::ui::message::request::Request;
use crate::ui::message::{Command, Purpose};
use crate::ui::screens::restore::Restore;

#[derive(Default)]
pub(super) struct Rescues {
    pub offers: Vec<Offer>,
    /// Not made again in this run.
    pub declined: Vec<Offer>,
    /// The unsaved file that the file dialog is finding a place for.
    pub copying: PathBuf,
    /// What each disputed file holds, and its time when that was read.
    theirs: HashMap<PathBuf, (Option<SystemTime>, String)>,
}

impl App {
    pub(super) fn show_backups(&mut self) {
        self.library.save(&self.writer);
        self.writer.flush();
        self.screen = Screen::Restore(Restore::new(&self.launch.folder.backups()));
    }

    /// What a disputed file now holds, to follow "and now".
    pub(super) fn their_version(&mut self, path: &Path) -> String {
        let time = modified(path);
        if let Some((_, words)) = self.rescues.theirs.get(path).filter(|(read_at, _)| *read_at == time) {
            return words.clone();
        }
        let words = match self.library.summarise(path) {
            Ok(summary) => format!("holds: {}", summary.detail.lines().next().unwrap_or_default()),
            Err(_) => "will not open".into(),
        };
        self.rescues.theirs.insert(path.into(), (time, words.clone()));
        words
    }

    /// Runs before each frame, and also while the window is minimised.
    pub(super) fn tend_library(&mut self) {
        for path in self.library.take_suspects() {
            if self.see_to_unreadable(&path) {
                self.library.forget_problem(&path);
            }
        }
        self.library.save(&self.writer);
    }

    pub(super) fn load_settings(&mut self) {
        let path = self.launch.folder.settings_path();
        self.writer.watch(&path, Stamp::of(&path));
        self.may_save_settings = true;
        match self.launch.folder.settings() {
            Ok(settings) => self.settings = settings,
            Err(_) if self.see_to_unreadable(&path) => {}
            Err(error) => {
                self.may_save_settings = false;
                self.notice = Some(format!("Settings are not kept until this is mended: {error}"));
            }
        }
        self.show_settings();
    }

    pub(super) fn restore(&mut self, backup: &Backup) {
        let path = &backup.origin;
        if !self.launch.folder.backups().can_reach(path) {
            self.close_offer(path);
            return self.open_or_alert(&backup.path);
        }
        self.library.save(&self.writer);
        let restored = self.writer.stand_down(path, || self.launch.folder.backups().restore(backup));
        if let Err(error) = restored {
            self.notice = Some(format!("Nothing was restored: {error}."));
            return;
        }
        self.close_offer(path);
        self.reload(path);
        let name = self.library.summarise(path).map_or_else(|_| path.display().to_string(), |summary| summary.name);
        self.notice = Some(format!("Restored: {name}."));
        match self.screen {
            Screen::Restore(_) => self.show_backups(),
            Screen::Home(_) => self.go_home(),
            _ => {}
        }
    }

    /// Takes up what is now in the file.
    fn reload(&mut self, path: &Path) {
        if path == self.launch.folder.settings_path() {
            self.load_settings();
        } else if self.game_path() == Some(path) {
            self.open_or_alert(path);
        } else {
            self.library.refresh(&self.writer);
        }
        self.ctx.request_repaint();
    }

    /// Ends a dispute in favour of this window.
    pub(super) fn keep_ours(&mut self, path: &Path) {
        self.writer.flush();
        let stamp = Stamp::of(path);
        self.notice = Some(match self.launch.folder.backups().keep_file(path, Reason::Replaced) {
            Ok(()) => {
                self.writer.watch(path, stamp);
                self.writer.flush();
                "The other version is among the backups.".into()
            }
            Err(error) => format!("The other version could not be kept, so it was not replaced: {error}."),
        });
    }

    /// Ends a dispute in favour of the file, if that loads.
    pub(super) fn take_theirs(&mut self, path: &Path) {
        if let Err(error) = self.library.summarise(path) {
            self.overlay = Some(Overlay::Alert(Alert::Unreadable(error)));
        } else if let Err(error) = self.writer.stand_down(path, || Ok(())) {
            self.notice = Some(format!("This window's version could not be kept, so it is still in use: {error}."));
        } else {
            self.reload(path);
            self.notice = Some("This window's version is among the backups.".into());
        }
    }

    /// Asks where to save a document whose own file cannot be written.
    pub(super) fn save_elsewhere(&mut self, path: &Path) {
        if self.game_path() == Some(path) {
            self.requests.push(Request::Command(Command::SaveAs));
        } else {
            self.rescues.copying = path.into();
            self.ask_in(
                Purpose::SaveCopy,
                self.usual_folder(),
                path.file_stem().unwrap_or_default().display().to_string(),
            );
        }
    }

    pub(super) fn save_copy(&mut self, to: &Path) -> Result<(), WriteError> {
        let from = &self.rescues.copying;
        self.library.export_file(from, to).unwrap_or_else(|| self.writer.copy(from, to))?;
        self.writer.excuse(from);
        self.notice = Some(format!("A copy is safe in {}. Open it to carry on from there.", to.display()));
        Ok(())
    }
}
