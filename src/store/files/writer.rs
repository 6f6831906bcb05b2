//! Saves documents on a thread of its own, so that a slow disk never holds up the table.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::guard::{Guard, Job};
use super::{Backups, Document, Failure, Stamp, WriteError, replace};

const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveState {
    Saved,
    Saving,
    /// Lasts until a later attempt succeeds.
    Failed(WriteError),
}

#[derive(Default)]
struct Queue {
    /// Only the newest version of each file waits.
    waiting: BTreeMap<PathBuf, Arc<Job>>,
    writing: Option<PathBuf>,
    failed: BTreeMap<PathBuf, (Arc<Job>, Failure)>,
    /// Failed files whose newest version has been saved elsewhere.
    excused: BTreeSet<PathBuf>,
    /// For the guard, which may be busy at the disk when they are given.
    stamps: BTreeMap<PathBuf, Stamp>,
    /// Another thread is at a file, and no write or retry may come between.
    paused: bool,
    closing: bool,
}

impl Queue {
    fn is_busy(&self) -> bool {
        self.paused || self.writing.is_some() || !self.waiting.is_empty()
    }
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
    guard: Mutex<Guard>,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn guard(&self) -> MutexGuard<'_, Guard> {
        self.guard.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn when_idle(&self) -> MutexGuard<'_, Queue> {
        self.changed.wait_while(self.lock(), |queue| queue.is_busy()).unwrap_or_else(PoisonError::into_inner)
    }
}

/// Writes what it is given as soon as it can, and keeps retrying what fails. Dropping it finishes the work.
pub struct Writer {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// `on_change` is called, on the writer's thread, when a file's [`SaveState`] may have changed.
    pub fn new(on_change: impl Fn() + Send + 'static) -> io::Result<Self> {
        Self::start(Guard::default(), on_change)
    }

    /// A writer that backs up the files that it is told to [`watch`](Self::watch).
    pub fn with_backups(backups: Backups, on_change: impl Fn() + Send + 'static) -> io::Result<Self> {
        Self::start(Guard::new(backups), on_change)
    }

    fn start(guard: Guard, on_change: impl Fn() + Send + 'static) -> io::Result<Self> {
        let shared = Arc::new(Shared { guard: Mutex::new(guard), ..Shared::default() });
        let theirs = Arc::clone(&shared);
        let thread = thread::Builder::new().name("writer".into()).spawn(move || work(&theirs, on_change))?;
        Ok(Self { shared, thread: Some(thread) })
    }

    /// From now on the file is backed up, and is replaced only while it is as stamped or as last written here.
    pub fn watch(&self, path: &Path, stamp: Stamp) {
        self.shared.lock().stamps.insert(path.into(), stamp);
    }

    /// Queues the document, in place of any older version that still waits. Only a folder of ours is made for it.
    pub fn save<D: Document + Send + Sync + 'static>(&self, path: &Path, document: D) {
        self.queue(path, Job { document: Box::new(document), bin: None });
    }

    /// Queues the removal of a file, which happens only once its document is safe in `bin`.
    pub fn retire<D: Document + Send + Sync + 'static>(&self, path: &Path, bin: PathBuf, document: D) {
        self.queue(path, Job { document: Box::new(document), bin: Some(bin) });
    }

    fn queue(&self, path: &Path, job: Job) {
        let mut queue = self.shared.lock();
        queue.excused.remove(path);
        queue.waiting.insert(path.into(), Arc::new(job));
        self.shared.changed.notify_all();
    }

    pub fn state(&self, path: &Path) -> SaveState {
        let queue = self.shared.lock();
        match queue.failed.get(path) {
            Some((_, failure)) => SaveState::Failed(failure.error.clone()),
            None if queue.waiting.contains_key(path) || queue.writing.as_deref() == Some(path) => SaveState::Saving,
            None => SaveState::Saved,
        }
    }

    /// Every file that could not be written at the last attempt.
    pub fn failures(&self) -> Vec<Failure> {
        self.shared.lock().failed.values().map(|(_, failure)| failure.clone()).collect()
    }

    /// The failures that have not been [excused](Self::excuse).
    pub fn at_risk(&self) -> Vec<Failure> {
        let mut failures = self.failures();
        failures.retain(|failure| !self.shared.lock().excused.contains(&failure.error.path));
        failures
    }

    /// Notes that a failed file's document is safe elsewhere, until it next changes. It is still retried.
    pub fn excuse(&self, path: &Path) {
        self.shared.lock().excused.insert(path.into());
    }

    /// Writes the newest version of a file somewhere else.
    pub fn copy(&self, path: &Path, to: &Path) -> Result<(), WriteError> {
        let job = self.shared.when_idle().failed.get(path).map(|(job, _)| Arc::clone(job));
        let text = match job {
            Some(job) => job.document.text(to)?,
            None => std::fs::read_to_string(path).map_err(|error| WriteError::new(to, &error))?,
        };
        replace(to, text.as_bytes())
    }

    /// Makes way for another version of a file. Ours is backed up if unsaved, and dropped once `instead` succeeds.
    pub fn stand_down(&self, path: &Path, instead: impl FnOnce() -> Result<(), WriteError>) -> Result<(), WriteError> {
        let mut queue = self.shared.when_idle();
        queue.paused = true;
        let unsaved = queue.failed.get(path).map(|(job, _)| Arc::clone(job));
        // The window asks after the queue in every frame, so it is not held at the disk.
        drop(queue);
        let kept = unsaved.map_or(Ok(()), |job| self.shared.guard().keep_unsaved(path, &job));
        let done = kept.and_then(|()| instead());
        let mut queue = self.shared.lock();
        queue.paused = false;
        if done.is_ok() {
            queue.failed.remove(path);
        }
        self.shared.changed.notify_all();
        done
    }

    /// Flushes, leaves each file as plain RON, and then backs up the last version of everything, saved or not.
    pub fn finish(&self) {
        self.flush();
        let queue = self.shared.when_idle();
        let mut guard = self.shared.guard();
        guard.make_all_whole();
        guard.back_up_all();
        for (path, (job, _)) in &queue.failed {
            guard.keep_unsaved(path, job).ok();
        }
    }

    /// Waits until everything queued has been tried, and gives what failed one more try.
    pub fn flush(&self) {
        retry(&mut self.shared.when_idle());
        self.shared.changed.notify_all();
        drop(self.shared.when_idle());
    }

    /// Stops retrying a file, whose document has found another home.
    pub fn give_up(&self, path: &Path) {
        self.shared.when_idle().failed.remove(path);
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.finish();
        self.shared.lock().closing = true;
        self.shared.changed.notify_all();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

/// Queues the failed jobs again. Their errors stay on show meanwhile.
fn retry(queue: &mut Queue) {
    for (path, (job, _)) in &queue.failed {
        queue.waiting.entry(path.clone()).or_insert_with(|| Arc::clone(job));
    }
}

fn work(shared: &Shared, on_change: impl Fn()) {
    while let Some((path, job)) = next_job(shared) {
        let stamp = shared.lock().stamps.remove(&path);
        if let Some(stamp) = stamp {
            shared.guard().watch(&path, stamp);
        }
        let result = shared.guard().run(&path, &job);
        let mut queue = shared.lock();
        let same_failure = queue.failed.get(&path).is_some_and(|(_, old)| result.as_ref().err() == Some(old));
        match result {
            Ok(()) => queue.failed.remove(&path),
            Err(error) => queue.failed.insert(path, (job, error)),
        };
        queue.writing = None;
        drop(queue);
        shared.changed.notify_all();
        if !same_failure {
            on_change();
        }
    }
}

/// Sleeps until there is something to write. `None` ends the thread.
fn next_job(shared: &Shared) -> Option<(PathBuf, Arc<Job>)> {
    let mut queue = shared.lock();
    while !queue.closing {
        if !queue.paused
            && let Some((path, job)) = queue.waiting.pop_first()
        {
            queue.writing = Some(path.clone());
            return Some((path, job));
        }
        if queue.paused || queue.failed.is_empty() {
            queue = shared.changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
        } else {
            let wait;
            (queue, wait) = shared.changed.wait_timeout(queue, RETRY_AFTER).unwrap_or_else(PoisonError::into_inner);
            if wait.timed_out() && !queue.paused {
                retry(&mut queue);
            }
        }
    }
    None
}
