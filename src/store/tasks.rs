//! The store's work at the disk: one task at a time, in the order asked, each as a job on a copy of the library.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use super::files::{ReadError, WriteError, Writer};
use super::jobs::{Cancelled, Job, Progress, Worker};
use super::pictures::PictureError;
use super::{DataFolder, Library, News, Store};

/// Tells which task a piece of [`News`] is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

/// Why a task was not done.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error(transparent)]
    Unwritable(#[from] WriteError),
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error("{} already exists. Replace it?", .0.display())]
    WouldReplace(PathBuf),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("Jeddak could not finish working on that file")]
    Unfinished,
}

pub(super) type Done = Result<(), Refusal>;
/// What the store is to do, back on the window's thread.
pub(super) type Sequel = Box<dyn FnOnce(&mut Store) + Send>;
type Work = Box<dyn FnOnce(&mut Task) -> Done + Send>;

/// A task at work. Its methods may wait for the disk, and those of [`Store`] never do.
pub(super) struct Task {
    pub folder: DataFolder,
    pub writer: Arc<Writer>,
    /// As it was when the task began, with everything handed to the writer.
    pub library: Library,
    pub progress: Progress,
    pub sequels: Vec<Sequel>,
}

impl Task {
    /// Has the store do something when the task ends, even if it is refused.
    pub fn then(&mut self, sequel: impl FnOnce(&mut Store) + Send + 'static) {
        self.sequels.push(Box::new(sequel));
    }

    pub fn say(&mut self, words: impl Into<String>) {
        let words = words.into();
        self.then(|store| store.news.push(News::Said(words)));
    }
}

struct Asked {
    ticket: Ticket,
    /// As in "Opening night.ron". Housekeeping has no title.
    title: Option<String>,
    /// Until its turn comes.
    work: Option<Work>,
}

#[derive(Default)]
pub(super) struct Tasks {
    asked: VecDeque<Asked>,
    /// That of the first.
    job: Option<Job<(Vec<Sequel>, Done)>>,
    last: Ticket,
}

/// What the narrator is waiting for.
pub struct Busy {
    pub ticket: Ticket,
    pub words: String,
    pub can_cancel: bool,
}

impl Store {
    /// A task that the narrator has asked for, which is shown while it lasts.
    pub(super) fn task(&mut self, title: String, work: impl FnOnce(&mut Task) -> Done + Send + 'static) -> Ticket {
        self.queue(Some(title), Box::new(work))
    }

    pub(super) fn housekeeping(&mut self, work: impl FnOnce(&mut Task) -> Done + Send + 'static) {
        self.queue(None, Box::new(work));
    }

    fn queue(&mut self, title: Option<String>, work: Work) -> Ticket {
        self.tasks.last.0 += 1;
        self.tasks.asked.push_back(Asked { ticket: self.tasks.last, title, work: Some(work) });
        self.jobs.wake();
        self.tasks.last
    }

    pub(super) fn has_task(&self, title: &str) -> bool {
        self.tasks.asked.iter().any(|asked| asked.title.as_deref() == Some(title))
    }

    pub(super) fn new_task(&self, progress: Progress) -> Task {
        let (folder, writer) = (self.folder.clone(), Arc::clone(&self.writer));
        Task { folder, writer, library: self.library.clone(), progress, sequels: Vec::new() }
    }

    pub fn is_idle(&self) -> bool {
        self.tasks.asked.is_empty()
    }

    pub fn busy(&self) -> Option<Busy> {
        let (asked, title) = self.tasks.asked.iter().find_map(|asked| Some((asked, asked.title.as_ref()?)))?;
        let progress = self.tasks.job.as_ref().filter(|_| asked.work.is_none()).map(Job::progress);
        let stage = progress.map(Progress::stage).filter(|stage| !stage.is_empty());
        let words = format!("{title}{}…", stage.map(|stage| format!(": {stage}")).unwrap_or_default());
        Some(Busy { ticket: asked.ticket, words, can_cancel: !progress.is_some_and(Progress::is_committed) })
    }

    /// Drops a task, unless it has begun to change files.
    pub fn cancel(&mut self, ticket: Ticket) {
        let Tasks { asked, job, .. } = &mut self.tasks;
        let Some(at) = asked.iter().position(|asked| asked.ticket == ticket) else { return };
        if asked[at].work.is_some() || job.take_if(|job| job.progress().cancel()).is_some() {
            asked.remove(at);
            self.news.push(News::Ended(ticket, Err(Cancelled.into())));
        }
    }

    /// Takes in a task that has ended, and starts the next.
    pub(super) fn tend_tasks(&mut self) {
        if let Some(job) = &mut self.tasks.job {
            match job.take() {
                None if !job.is_over() => return,
                report => self.end_task(report),
            }
        }
        let Some(work) = self.tasks.asked.front_mut().and_then(|asked| asked.work.take()) else { return };
        self.save();
        let mut task = self.new_task(Progress::default());
        self.tasks.job = Some(self.jobs.start(move |worker: &Worker<_>| {
            task.progress = worker.progress.clone();
            let done = work(&mut task);
            let sequels = std::mem::take(&mut task.sequels);
            // It shares the writer, which must not outlast a store that closes on this report.
            drop(task);
            worker.report((sequels, done));
        }));
    }

    fn end_task(&mut self, report: Option<(Vec<Sequel>, Done)>) {
        let (sequels, done) = report.unwrap_or((Vec::new(), Err(Refusal::Unfinished)));
        self.tasks.job = None;
        let asked = self.tasks.asked.pop_front();
        sequels.into_iter().for_each(|sequel| sequel(self));
        self.news.extend(asked.map(|asked| News::Ended(asked.ticket, done)));
    }

    /// Waits for every task. It is for quitting, and for tests.
    pub fn finish_tasks(&mut self) {
        while !self.is_idle() {
            if let Some(job) = &mut self.tasks.job {
                let report = job.wait();
                self.end_task(report);
            }
            self.tend_tasks();
        }
        self.save();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::dice::Dice;
    use crate::game::Game;
    use crate::rules::Character;
    use crate::store::{Export, files};

    fn store(home: &tempfile::TempDir) -> Store {
        Store::open(DataFolder::new(Some(home.path())).unwrap(), || {}).unwrap()
    }

    /// Lets the first task do its work at the disk, makes a change before the store has heard of it, and finishes.
    fn meanwhile(store: &mut Store, change: impl FnOnce(&mut Store)) {
        store.tend();
        store.jobs.wait();
        change(store);
        store.save();
        store.finish_tasks();
        store.flush();
        assert_eq!(store.failures(), []);
    }

    #[test]
    fn an_edit_that_is_made_while_the_shelves_are_read_stands() {
        let home = tempfile::tempdir().unwrap();
        let mut store = store(&home);
        let id = store.library.characters.add(Character::new("Vor", [5; 6].into()));
        let mut renamed = Character::clone(store.library.character(&id).unwrap());
        renamed.name = "Vor Daj".into();
        store.refresh();
        meanwhile(&mut store, |store| store.edit("Name", renamed.clone()));
        assert_eq!(**store.library.character(&id).unwrap(), renamed);
        assert_eq!(files::read::<Character>(&store.library.characters.path_for(&id)).unwrap(), renamed);
    }

    #[test]
    fn a_move_that_is_made_while_its_game_is_moved_or_reopened_reaches_the_file() {
        let home = tempfile::tempdir().unwrap();
        let (mut store, path) = (store(&home), home.path().join("night.ron"));
        let (party, fight) = (store.library.usual_party(), store.library.encounter("boarding").unwrap().clone());
        store.start(Game::new("Night", &party, &fight, Dice::seeded(1)));
        store.finish_tasks();
        let check = |store: &mut Store, threat| {
            meanwhile(store, |store| {
                store.game_mut().unwrap().change(|game| {
                    game.table.threat = threat;
                    None
                });
            });
            let saved = files::read::<Game>(&path).unwrap();
            assert_eq!([store.game().unwrap().document().table.threat, saved.table.threat], [threat; 2]);
        };
        store.export(Export::new_home(), path.clone(), None);
        check(&mut store, 40);
        store.open_file(path.clone());
        check(&mut store, 41);
    }

    #[test]
    fn a_task_that_hangs_holds_up_nothing_once_it_is_cancelled() {
        let home = tempfile::tempdir().unwrap();
        let mut store = store(&home);
        let ((started, has_started), (release, hang)) = (mpsc::channel(), mpsc::channel::<()>());
        let hung = store.task("Opening night.ron".into(), move |task| {
            task.progress.reach("reading it")?;
            task.say("too late");
            started.send(()).unwrap();
            hang.recv().ok();
            Ok(())
        });
        store.housekeeping(|task| {
            task.say("next");
            Ok(())
        });
        store.tend();
        has_started.recv().unwrap();
        store.tend();
        assert_eq!(store.busy().unwrap().words, "Opening night.ron: reading it…");
        store.cancel(hung);
        store.finish_tasks();
        drop(release);
        store.jobs().wait();
        store.tend();
        let said =
            store.take_news().into_iter().filter_map(|news| if let News::Said(it) = news { Some(it) } else { None });
        assert_eq!(Vec::from_iter(said), ["next"]);
    }
}
