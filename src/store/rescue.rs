//! Restoring backups, and files that cannot be written or that something else has changed.

use std::path::{Path, PathBuf};

use super::files::{Backup, Failure, Reason, Stamp, WriteError};
use super::tasks::{Done, Task};
use super::{News, Store, file_name};

impl Store {
    /// Every file that could not be written at the last attempt.
    pub fn failures(&self) -> Vec<Failure> {
        self.writer.failures()
    }

    /// The failures that quitting would make a loss.
    pub fn at_risk(&self) -> Vec<Failure> {
        let mut failures = self.writer.at_risk();
        failures.retain(|failure| failure.error.path != self.folder.settings_path());
        failures
    }

    /// For quitting: waits for the disk, and returns a file that is still not saved.
    pub fn last_attempt(&mut self) -> Option<WriteError> {
        self.finish_tasks();
        self.writer.flush();
        self.at_risk().into_iter().next().map(|failure| failure.error)
    }

    /// For quitting without them.
    pub fn give_up_unsaved(&self) {
        self.at_risk().iter().for_each(|failure| self.writer.give_up(&failure.error.path));
    }

    /// Stops retrying a file whose document has found another home.
    pub(super) fn abandon(&mut self, path: PathBuf) {
        self.housekeeping(move |task| {
            task.writer.give_up(&path);
            task.close_offer(&path);
            Ok(())
        });
    }

    pub fn restore(&mut self, backup: Backup) {
        self.task(format!("Restoring {}", file_name(&backup.origin)), move |task| task.restore(&backup));
    }

    /// Ends a dispute in favour of this window.
    pub fn keep_ours(&mut self, path: PathBuf) {
        self.task(format!("Saving {}", file_name(&path)), move |task| {
            task.writer.flush();
            task.progress.commit()?;
            let stamp = Stamp::of(&path);
            match task.folder.backups().keep_file(&path, Reason::Replaced) {
                Ok(()) => {
                    task.writer.watch(&path, stamp);
                    task.writer.flush();
                    task.say("The other version is among the backups.");
                }
                Err(error) => {
                    task.say(format!("The other version could not be kept, so it was not replaced: {error}."))
                }
            }
            Ok(())
        });
    }

    /// Ends a dispute in favour of the file, if that loads.
    pub fn take_theirs(&mut self, path: PathBuf) {
        self.task(format!("Opening {}", file_name(&path)), move |task| {
            task.library.summarise(&path)?;
            task.progress.commit()?;
            if let Err(error) = task.writer.stand_down(&path, || Ok(())) {
                task.say(format!("This window's version could not be kept, so it is still in use: {error}."));
            } else {
                task.reload(&path)?;
                task.say("This window's version is among the backups.");
            }
            Ok(())
        });
    }
}

impl Task {
    fn restore(&mut self, backup: &Backup) -> Done {
        let (path, backups) = (&backup.origin, self.folder.backups());
        self.progress.commit()?;
        if !backups.can_reach(path) {
            self.close_offer(path);
            return self.open(&backup.path);
        }
        if let Err(error) = self.writer.stand_down(path, || backups.restore(backup)) {
            self.say(format!("Nothing was restored: {error}."));
            return Ok(());
        }
        self.close_offer(path);
        self.reload(path)?;
        let name = self.library.summarise(path).map_or_else(|_| path.display().to_string(), |summary| summary.name);
        self.say(format!("Restored: {name}."));
        self.then(|store| store.news.push(News::Restored));
        Ok(())
    }

    /// Takes up what is now in the file.
    fn reload(&mut self, path: &Path) -> Done {
        if path == self.folder.settings_path() {
            self.read_settings()
        } else if self.library.games.at(path).is_some() {
            self.open(path)
        } else {
            self.refresh()
        }
    }
}
