//! Offering a backup, for a file that is wiped, will not open, or never got its last changes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files::{Backup, Cause, Damage, Plight, Reason, Stamp};
use super::jobs::Job;
use super::tasks::{Done, Sequel, Task};
use super::{News, Refusal, Store};

#[derive(Clone)]
pub struct Offer {
    pub path: PathBuf,
    pub trouble: Trouble,
    /// The newest that loads.
    pub backup: Option<Backup>,
    /// What that backup calls it.
    pub name: Option<String>,
}

#[derive(Clone, PartialEq)]
pub enum Trouble {
    SetAside(Damage),
    /// It lies where it was, and the offer lasts until it is `modified` again.
    Unreadable {
        fault: String,
        modified: Option<SystemTime>,
    },
    /// Its newest version could not be written to it.
    Behind,
}

#[derive(Default)]
pub(super) struct Troubles {
    offers: Vec<Offer>,
    /// Not made again in this run.
    declined: Vec<Offer>,
    /// Each disputed file's time when it was read, and what it held.
    theirs: HashMap<PathBuf, (Option<SystemTime>, String)>,
    /// Looks for edits to the files that are offered or disputed.
    watch: Option<Job<Sequel>>,
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

impl Store {
    /// The newest first.
    pub fn offers(&self) -> &[Offer] {
        &self.troubles.offers
    }

    pub fn decline(&mut self, path: PathBuf) {
        self.drop_offer(&path);
        self.housekeeping(move |task| {
            task.folder.backups().answer(&path);
            Ok(())
        });
    }

    fn drop_offer(&mut self, path: &Path) {
        let answered = self.troubles.offers.extract_if(.., |offer| offer.path == path);
        self.troubles.declined.extend(answered);
    }

    /// What a disputed file holds, to follow "and now", once it has been read.
    pub fn their_version(&self, path: &Path) -> Option<&str> {
        self.troubles.theirs.get(path).map(|(_, words)| words.as_str())
    }

    pub(super) fn tend_troubles(&mut self) {
        while let Some(sequel) = self.troubles.watch.as_mut().and_then(Job::take) {
            sequel(self);
        }
        self.troubles.watch.take_if(|watch| watch.is_over());
        let Troubles { offers, theirs, watch: None, .. } = &self.troubles else { return };
        let unreadable = Vec::from_iter(offers.iter().filter_map(|offer| match offer.trouble {
            Trouble::Unreadable { modified, .. } => Some((offer.clone(), modified)),
            Trouble::SetAside(_) | Trouble::Behind => None,
        }));
        let disputed = self.failures().into_iter().filter(|failure| failure.plight == Plight::Disputed);
        let disputed = disputed.map(|failure| (theirs.get(&failure.error.path).map(|read| read.0), failure.error.path));
        let disputed = Vec::from_iter(disputed);
        if unreadable.is_empty() && disputed.is_empty() {
            return;
        }
        let library = self.library.clone();
        self.troubles.watch = Some(self.jobs.start::<Sequel>(move |worker| {
            // A file that has been edited since may be mended.
            for (stale, _) in unreadable.into_iter().filter(|(offer, then)| modified(&offer.path) != *then) {
                worker.report(Box::new(move |store| store.troubles.offers.retain(|offer| !offer.repeats(&stale))));
            }
            for (_, path) in disputed.into_iter().filter(|(read_at, path)| *read_at != Some(modified(path))) {
                let time = modified(&path);
                let words = match library.summarise(&path) {
                    Ok(summary) => format!("holds: {}", summary.detail.lines().next().unwrap_or_default()),
                    Err(_) => "will not open".into(),
                };
                worker.report(Box::new(move |store| _ = store.troubles.theirs.insert(path, (time, words))));
            }
        }));
    }
}

impl Offer {
    fn repeats(&self, other: &Self) -> bool {
        self.path == other.path && self.trouble == other.trouble
    }
}

impl Task {
    pub(super) fn see_to_shelves(&mut self) -> Done {
        let problems = self.library.shelves().flat_map(|shelf| shelf.unread());
        for path in Vec::from_iter(problems.map(|problem| problem.path.clone())) {
            self.see_to_unreadable(&path)?;
        }
        Ok(())
    }

    /// Sees to a file that will not load. Returns whether it was set aside, as only a wiped one of Jeddak's own is.
    pub(super) fn see_to_unreadable(&mut self, path: &Path) -> Result<bool, Refusal> {
        let backups = self.folder.backups();
        if path != self.folder.settings_path() && backups.of(path).is_empty() {
            return Ok(false);
        }
        self.progress.commit()?;
        let Some(damage) = backups.set_aside(path) else {
            self.offer_in_place(path);
            return Ok(false);
        };
        if self.library.games.at(path).is_some() {
            let words = format!("The game's file was {damage}. It has been set aside, and the game saved afresh.");
            self.then(|store| store.news.push(News::Said(words)));
        } else {
            self.offer(path, Trouble::SetAside(damage), backups.of(path));
        }
        let path = path.to_owned();
        self.then(move |store| {
            store.writer.watch(&path, Stamp::NO_FILE);
            store.library.each_shelf(|shelf| shelf.forget_file(&path));
        });
        Ok(true)
    }

    fn offer_in_place(&mut self, path: &Path) {
        let Err(error) = self.library.summarise(path) else { return };
        // An older version is no cure for these.
        if !matches!(error.cause, Cause::TooNew { .. } | Cause::Missing | Cause::NotAFile | Cause::Io(_)) {
            let trouble = Trouble::Unreadable { fault: error.in_brief(), modified: modified(path) };
            self.offer(path, trouble, self.folder.backups().of(path));
        }
    }

    fn offer(&mut self, path: &Path, trouble: Trouble, copies: Vec<Backup>) {
        let (name, backup) =
            copies.into_iter().find_map(|copy| Some((self.library.summarise(&copy.path).ok()?.name, copy))).unzip();
        let offer = Offer { path: path.into(), trouble, backup, name };
        self.then(|store| {
            let Troubles { offers, declined, .. } = &mut store.troubles;
            if matches!(offer.trouble, Trouble::Unreadable { .. }) && declined.iter().any(|old| old.repeats(&offer)) {
                return;
            }
            offers.retain(|old| old.path != offer.path);
            if offer.backup.is_some() || matches!(offer.trouble, Trouble::SetAside(_)) {
                // The newest goes first: at a start, that puts games above characters and settings.
                offers.insert(0, offer);
            }
        });
    }

    /// What was left unanswered in the last run.
    pub(super) fn repeat_offers(&mut self) {
        let backups = self.folder.backups();
        for copy in backups.unanswered() {
            let path = copy.origin.clone();
            if copy.reason == Reason::Unsaved && path != self.folder.settings_path() {
                self.offer(&path, Trouble::Behind, vec![copy]);
            } else if let Some(damage) = copy.damage() {
                self.offer(&path, Trouble::SetAside(damage), backups.of(&path));
            }
        }
    }

    pub(super) fn close_offer(&mut self, path: &Path) {
        self.folder.backups().answer(path);
        let path = path.to_owned();
        self.then(move |store| store.drop_offer(&path));
    }
}
