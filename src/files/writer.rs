//! Saves documents on a thread of its own, so that a slow disk never holds up the table.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use super::{Document, WriteError, write};

const RETRY_AFTER: Duration = Duration::from_secs(2);

type Job = Arc<dyn Fn(&Path) -> Result<(), WriteError> + Send + Sync>;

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
    waiting: BTreeMap<PathBuf, Job>,
    writing: Option<PathBuf>,
    failed: BTreeMap<PathBuf, (Job, WriteError)>,
    closing: bool,
}

impl Queue {
    fn is_busy(&self) -> bool {
        self.writing.is_some() || !self.waiting.is_empty()
    }
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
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
        let shared = Arc::new(Shared::default());
        let theirs = Arc::clone(&shared);
        let thread = thread::Builder::new().name("writer".into()).spawn(move || work(&theirs, on_change))?;
        Ok(Self { shared, thread: Some(thread) })
    }

    /// Queues the document, in place of any older version that still waits. Its folder is made if need be.
    pub fn save<D: Document + Send + Sync + 'static>(&self, path: &Path, document: D) {
        self.queue(path, Arc::new(move |path| write_in_folder(path, &document)));
    }

    /// Queues the removal of a file, which happens only once its document is safe in `bin`.
    pub fn retire<D: Document + Send + Sync + 'static>(&self, path: &Path, bin: PathBuf, document: D) {
        let job = move |path: &Path| {
            let kept = write_in_folder(&bin, &document);
            kept.map_err(|error| WriteError { path: path.into(), cause: error.to_string() })?;
            match fs::remove_file(path) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => Err(WriteError::new(path, &error)),
                _ => Ok(()),
            }
        };
        self.queue(path, Arc::new(job));
    }

    fn queue(&self, path: &Path, job: Job) {
        self.shared.lock().waiting.insert(path.into(), job);
        self.shared.changed.notify_all();
    }

    pub fn state(&self, path: &Path) -> SaveState {
        let queue = self.shared.lock();
        match queue.failed.get(path) {
            Some((_, error)) => SaveState::Failed(error.clone()),
            None if queue.waiting.contains_key(path) || queue.writing.as_deref() == Some(path) => SaveState::Saving,
            None => SaveState::Saved,
        }
    }

    /// Every file that could not be written at the last attempt.
    pub fn failures(&self) -> Vec<WriteError> {
        self.shared.lock().failed.values().map(|(_, error)| error.clone()).collect()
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
        self.flush();
        self.shared.lock().closing = true;
        self.shared.changed.notify_all();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

fn write_in_folder<D: Document>(path: &Path, document: &D) -> Result<(), WriteError> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| WriteError::new(path, &error))?;
    write(path, document)
}

/// Queues the failed jobs again. Their errors stay on show meanwhile.
fn retry(queue: &mut Queue) {
    for (path, (job, _)) in &queue.failed {
        queue.waiting.entry(path.clone()).or_insert_with(|| Arc::clone(job));
    }
}

fn work(shared: &Shared, on_change: impl Fn()) {
    while let Some((path, job)) = next_job(shared) {
        let result = job(&path);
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
fn next_job(shared: &Shared) -> Option<(PathBuf, Job)> {
    let mut queue = shared.lock();
    while !queue.closing {
        if let Some((path, job)) = queue.waiting.pop_first() {
            queue.writing = Some(path.clone());
            return Some((path, job));
        }
        if queue.failed.is_empty() {
            queue = shared.changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
        } else {
            let wait;
            (queue, wait) = shared.changed.wait_timeout(queue, RETRY_AFTER).unwrap_or_else(PoisonError::into_inner);
            if wait.timed_out() {
                retry(&mut queue);
            }
        }
    }
    None
}
