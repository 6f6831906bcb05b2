//! Offering a backup, for a file that is wiped, will not open, or never got its last changes.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::App;
use crate::store::files::{Backup, Cause, Damage, Reason, Stamp};

#[derive(Clone)]
pub(super) struct Offer {
    pub path: PathBuf,
    pub trouble: Trouble,
    /// The newest that loads.
    pub backup: Option<Backup>,
    /// What that backup calls it.
    pub name: Option<String>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Trouble {
    SetAside(Damage),
    /// It lies where it was, and the offer lasts until it is `modified` again.
    Unreadable {
        fault: String,
        modified: Option<SystemTime>,
    },
    /// Its newest version could not be written to it.
    Behind,
}

pub(super) fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

impl App {
    /// Sees to a file that will not load. Returns whether it was set aside, as only a wiped one of Jeddak's own is.
    pub(super) fn see_to_unreadable(&mut self, path: &Path) -> bool {
        let backups = self.launch.folder.backups();
        if path != self.launch.folder.settings_path() && backups.of(path).is_empty() {
            return false;
        }
        let Some(damage) = backups.set_aside(path) else {
            self.offer_in_place(path);
            return false;
        };
        self.writer.watch(path, Stamp::NO_FILE);
        if let Some(session) = self.session.as_ref().filter(|session| session.path == path) {
            self.writer.save(path, session.game().clone());
            self.notice =
                Some(format!("The game's file was {damage}. It has been set aside, and the game saved afresh."));
        } else {
            self.offer(path, Trouble::SetAside(damage), backups.of(path));
        }
        true
    }

    fn offer_in_place(&mut self, path: &Path) {
        let Err(error) = self.library.summarise(path) else { return };
        let trouble = Trouble::Unreadable { fault: error.in_brief(), modified: modified(path) };
        // An older version is no cure for these.
        let is_sound = matches!(error.cause, Cause::TooNew { .. } | Cause::Missing | Cause::NotAFile | Cause::Io(_));
        if !is_sound && !self.rescues.declined.iter().any(|offer| offer.path == path && offer.trouble == trouble) {
            self.offer(path, trouble, self.launch.folder.backups().of(path));
        }
    }

    fn offer(&mut self, path: &Path, trouble: Trouble, copies: Vec<Backup>) {
        let (name, backup) =
            copies.into_iter().find_map(|copy| Some((self.library.summarise(&copy.path).ok()?.name, copy))).unzip();
        self.rescues.offers.retain(|offer| offer.path != path);
        if backup.is_some() || matches!(trouble, Trouble::SetAside(_)) {
            // The newest goes first: at a start, that puts games above characters and settings.
            self.rescues.offers.insert(0, Offer { path: path.into(), trouble, backup, name });
        }
        self.ctx.request_repaint();
    }

    /// What was left unanswered in the last run.
    pub(super) fn repeat_offers(&mut self) {
        let backups = self.launch.folder.backups();
        for copy in backups.unanswered() {
            let path = copy.origin.clone();
            if copy.reason == Reason::Unsaved && path != self.launch.folder.settings_path() {
                self.offer(&path, Trouble::Behind, vec![copy]);
            } else if let Some(damage) = copy.damage() {
                self.offer(&path, Trouble::SetAside(damage), backups.of(&path));
            }
        }
    }

    /// Drops the offers for files that have been edited since, and may be mended.
    pub(super) fn drop_stale_offers(&mut self) {
        self.rescues.offers.retain(|offer| match offer.trouble {
            Trouble::Unreadable { modified: then, .. } => modified(&offer.path) == then,
            Trouble::SetAside(_) | Trouble::Behind => true,
        });
    }

    pub(super) fn close_offer(&mut self, path: &Path) {
        self.launch.folder.backups().answer(path);
        let answered = self.rescues.offers.extract_if(.., |offer| offer.path == path);
        self.rescues.declined.extend(answered);
    }
}
