//! Work on a thread of its own, so that the window never waits for it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// Starts jobs, and wakes the window when one has something to report.
#[derive(Clone)]
pub struct Jobs(Arc<Shared>);

struct Shared {
    wake: Box<dyn Fn() + Send + Sync>,
    running: Mutex<usize>,
    ended: Condvar,
    has_reported: AtomicBool,
}

/// Dropping it cancels the work.
pub struct Job<T> {
    reports: Receiver<T>,
    progress: Progress,
    is_over: bool,
}

/// The working end of a [`Job`].
pub struct Worker<T> {
    reports: Sender<T>,
    pub progress: Progress,
    /// Last, so that the window is woken once the channel has closed.
    running: Running,
}

/// What both ends know of how the work stands.
#[derive(Clone, Default)]
pub struct Progress(Arc<Mutex<(Fate, &'static str)>>);

#[derive(Clone, Copy, Default, PartialEq)]
enum Fate {
    #[default]
    Open,
    Cancelled,
    Committed,
}

#[derive(Debug, thiserror::Error)]
#[error("it was cancelled")]
pub struct Cancelled;

struct Running {
    jobs: Jobs,
    has_reported: AtomicBool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Jobs {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (running, ended, has_reported) = Default::default();
        Self(Arc::new(Shared { wake: Box::new(wake), running, ended, has_reported }))
    }

    /// A job that reports as often as it likes. One that cannot start is over at once, with no report.
    pub fn start<T: Send + 'static>(&self, work: impl FnOnce(&Worker<T>) + Send + 'static) -> Job<T> {
        let ((sender, reports), progress) = (mpsc::channel(), Progress::default());
        *lock(&self.0.running) += 1;
        let running = Running { jobs: self.clone(), has_reported: false.into() };
        let worker = Worker { reports: sender, progress: progress.clone(), running };
        thread::Builder::new().name("job".into()).spawn(move || work(&worker)).ok();
        Job { reports, progress, is_over: false }
    }

    /// A job with one answer.
    pub fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        self.start(|worker| worker.report(work()))
    }

    pub fn wake(&self) {
        (self.0.wake)();
    }

    /// Waits for every job, and says whether any has reported since the last wait. The window never calls it.
    pub fn wait(&self) -> bool {
        drop(self.0.ended.wait_while(lock(&self.0.running), |running| *running > 0));
        self.0.has_reported.swap(false, Ordering::Relaxed)
    }
}

impl<T> Job<T> {
    /// The oldest report that has not been taken.
    pub fn take(&mut self) -> Option<T> {
        self.reports.try_recv().inspect_err(|error| self.is_over = *error == TryRecvError::Disconnected).ok()
    }

    /// The newest report since the last call.
    pub fn latest(&mut self) -> Option<T> {
        std::iter::from_fn(|| self.take()).last()
    }

    /// Waits for the next report, or for the end.
    pub(super) fn wait(&mut self) -> Option<T> {
        self.reports.recv().inspect_err(|_| self.is_over = true).ok()
    }

    /// As of the last look for a report.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl<T> Worker<T> {
    pub fn report(&self, report: T) {
        if self.reports.send(report).is_ok() {
            self.running.has_reported.store(true, Ordering::Relaxed);
            self.running.jobs.wake();
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let shared = &self.jobs.0;
        if *self.has_reported.get_mut() || thread::panicking() {
            shared.has_reported.store(true, Ordering::Relaxed);
            self.jobs.wake();
        }
        *lock(&shared.running) -= 1;
        shared.ended.notify_all();
    }
}

impl Progress {
    /// Names the next stage of the work, unless the work should stop.
    pub fn reach(&self, stage: &'static str) -> Result<(), Cancelled> {
        let mut state = lock(&self.0);
        state.1 = stage;
        if state.0 == Fate::Cancelled { Err(Cancelled) } else { Ok(()) }
    }

    pub fn stage(&self) -> &'static str {
        lock(&self.0).1
    }

    /// Call it before changing a file. From here on the work cannot be cancelled.
    pub fn commit(&self) -> Result<(), Cancelled> {
        self.settle(Fate::Committed).then_some(()).ok_or(Cancelled)
    }

    /// Returns whether it was in time.
    pub fn cancel(&self) -> bool {
        self.settle(Fate::Cancelled)
    }

    pub fn is_cancelled(&self) -> bool {
        lock(&self.0).0 == Fate::Cancelled
    }

    pub fn is_committed(&self) -> bool {
        lock(&self.0).0 == Fate::Committed
    }

    fn settle(&self, fate: Fate) -> bool {
        let mut state = lock(&self.0);
        if state.0 == Fate::Open {
            state.0 = fate;
        }
        state.0 == fate
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_job_stops_its_work() {
        let jobs = Jobs::new(|| {});
        drop(jobs.start::<()>(|worker| {
            while worker.progress.reach("spinning").is_ok() {
                thread::yield_now();
            }
        }));
        assert!(!jobs.wait());
    }

    #[test]
    fn work_is_either_cancelled_or_committed_and_never_both() {
        let [cancelled, committed] = [(); 2].map(|()| Progress::default());
        assert!(cancelled.cancel() && cancelled.commit().is_err());
        assert!(committed.commit().is_ok() && !committed.cancel());
    }
}
