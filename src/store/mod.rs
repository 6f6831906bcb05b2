//! The bundle and the data folder: a shelf for each kind of document, and all that is done with their files.

pub mod art;
pub mod assets;
mod backup_list;
mod documents;
mod drafts;
mod entry;
mod export;
pub mod files;
mod find;
mod folder;
mod games;
pub mod glossary;
pub mod jobs;
mod journal;
mod kinds;
pub mod layouts;
mod library;
pub mod map_import;
pub mod markdown;
mod moved;
mod offers;
mod party;
mod pdf;
pub mod pictures;
pub mod prompts;
mod recent;
pub mod reference;
mod rescue;
mod settings;
mod shelf;
mod tasks;
mod transfer;
mod undo_file;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use backup_list::{BackedUp, BackupList};
pub use drafts::Drafts;
pub use entry::{AnyEntry, Entry};
pub use export::Export;
pub use find::FindError;
pub use folder::{DataFolder, SavedGame, file_name, file_stem};
pub use journal::Journal;
pub use kinds::{HasShelf, Home, Kind, Library, Shelved};
pub use library::{Handle, Summary};
pub use offers::{Offer, Trouble};
pub use pdf::save_pdf;
pub use recent::{RecentGame, Standing};
pub use settings::{Settings, ThemeChoice, WindowPlace, WindowSize};
pub use shelf::Shelf;
pub use tasks::{Busy, Refusal, Ticket};
pub use transfer::{Admission, DroppedFile, Import, Twin};

use self::files::{Cause, ReadError, SaveState, Stamp, Writer};
use self::jobs::{Jobs, Progress};
use self::tasks::{Done, Task, Tasks};

/// Everything that is kept. Only opening and closing it wait for the disk: other work is a task, which ends in [`News`].
pub struct Store {
    pub library: Library,
    folder: DataFolder,
    writer: Arc<Writer>,
    journal: Journal,
    settings: Settings,
    /// The settings or the drafts, if they would not load. They are left for their owner to mend.
    left_alone: Vec<PathBuf>,
    recent: recent::Recent,
    troubles: offers::Troubles,
    jobs: Jobs,
    tasks: Tasks,
    news: Vec<News>,
}

/// What the window has to hear of.
pub enum News {
    /// A line for the narrator.
    Said(String),
    /// Another game is open.
    Opened,
    /// A document should come into view.
    Show(Handle),
    /// The adventure that is shown next was made from notes, and has more to be written.
    Writing,
    Twin(Twin),
    /// The shelves have been read again.
    Refreshed,
    /// The open game has a new file, and this was its old one.
    Moved(PathBuf),
    /// A backup has been put back.
    Restored,
    Settings,
    /// As the last run left them.
    Drafts(Drafts),
    Ended(Ticket, Result<(), Refusal>),
}

impl Store {
    /// `wake` is called, on any thread, when the store has something new to show.
    pub fn open(
        folder: DataFolder,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let (folder, jobs) = (folder.established(), Jobs::new(wake));
        folder.clear_drafts();
        folder.backups().put_back_mendable();
        let waker = jobs.clone();
        let mut store = Self {
            library: Library::open(&folder)?,
            writer: Arc::new(Writer::with_backups(folder.backups(), move || waker.wake())?),
            journal: Journal::new(&folder)?,
            folder,
            settings: Settings::default(),
            left_alone: Vec::new(),
            recent: recent::Recent::default(),
            troubles: offers::Troubles::default(),
            jobs,
            tasks: Tasks::default(),
            news: Vec::new(),
        };
        store.save();
        let mut task = store.new_task(Progress::default());
        task.repeat_offers();
        task.read_settings()?;
        task.read_drafts();
        task.see_to_shelves()?;
        task.sequels.into_iter().for_each(|sequel| sequel(&mut store));
        store.recent.name(store.folder.saved_games(&store.settings));
        Ok(store)
    }

    /// Saves what has changed, and takes in the work that has ended. Call it between changes, once a frame or more.
    pub fn tend(&mut self) {
        self.tend_tasks();
        self.tend_recent();
        self.tend_troubles();
        self.save();
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    fn save(&mut self) {
        self.library.save(&self.writer);
        self.library.each_shelf(|shelf| shelf.keep_histories(&mut self.journal));
    }

    pub fn jobs(&self) -> &Jobs {
        &self.jobs
    }

    pub fn folder(&self) -> &DataFolder {
        &self.folder
    }

    pub fn save_state(&self, path: &Path) -> SaveState {
        self.writer.state(path)
    }

    /// The edit is for the document that has its id. One that is refused is told as news.
    pub fn edit<D: Shelved>(&mut self, step: &str, document: D) {
        let Some(entry) = D::shelf_mut(&mut self.library).own(document.id()) else { return };
        if let Err(faults) = entry.edit(step, document) {
            self.news
                .push(News::Said(format!("That change was not made: {}", crate::fault::sentences(&faults).join("; "))));
        }
    }

    /// Takes in files that have been added or changed from outside.
    pub fn refresh(&mut self) {
        self.housekeeping(Task::refresh);
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.save_unshelved(self.folder.settings_path(), self.folder.portable(self.settings.clone()));
            self.news.push(News::Settings);
        }
    }

    pub fn save_drafts(&self, drafts: Drafts) {
        self.save_unshelved(self.folder.drafts_path(), drafts);
    }

    fn save_unshelved(&self, path: PathBuf, document: impl files::Document + Send + Sync + 'static) {
        if !self.left_alone.contains(&path) {
            self.writer.save(&path, document);
        }
    }

    /// Waits for the disk. It is for quitting, and for tests.
    pub fn flush(&self) {
        self.journal.flush();
        self.writer.flush();
    }

    /// Finishes all work, and backs up the last version of everything.
    pub fn close(&mut self) {
        self.finish_tasks();
        self.writer.finish();
        self.journal.flush();
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

impl Task {
    fn refresh(&mut self) -> Done {
        self.writer.flush();
        let findings = self.library.read_folders(&|path| self.writer.state(path) != SaveState::Saved);
        self.recall(|library, journal| library.each_shelf(|shelf| shelf.recall_newcomers(journal)));
        let read = self.library.clone();
        self.then(move |store| {
            findings.iter().for_each(|take_in| take_in(&mut store.library));
            store.library.each_shelf(|shelf| shelf.adopt_histories(&read));
            store.news.push(News::Refreshed);
        });
        self.see_to_shelves()
    }

    /// Lends a journal, so that earlier undo steps are read here and not on the window's thread.
    fn recall(&mut self, recall: impl FnOnce(&mut Library, &mut Journal)) {
        if let Ok(mut journal) = Journal::new(&self.folder) {
            recall(&mut self.library, &mut journal);
        }
    }

    fn read_settings(&mut self) -> Done {
        let path = self.folder.settings_path();
        self.writer.watch(&path, Stamp::of(&path));
        let settings = match self.folder.settings() {
            Ok(settings) => Some(settings),
            Err(_) if self.see_to_unreadable(&path)? => None,
            Err(error) => {
                self.say(format!("Settings are not kept until this is mended: {error}"));
                self.then(|store| store.left_alone.push(path));
                return Ok(());
            }
        };
        self.then(move |store| {
            store.left_alone.retain(|file| *file != path);
            settings.into_iter().for_each(|settings| store.settings = settings);
            store.news.push(News::Settings);
        });
        Ok(())
    }

    fn read_drafts(&mut self) {
        let path = self.folder.drafts_path();
        match files::read(&path) {
            Ok(drafts) => self.then(|store| store.news.push(News::Drafts(drafts))),
            Err(ReadError { cause: Cause::Missing, .. }) => {}
            Err(error) => {
                self.say(format!("Unfinished notes are not kept until this is mended or deleted: {error}"));
                self.then(|store| store.left_alone.push(path));
            }
        }
    }
}
