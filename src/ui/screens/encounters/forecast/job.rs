//! Work on a background thread, which stops when nobody wants its answer.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, LazyLock};
use std::thread;

use egui::Context;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Apart from rayon's global pool, so that a picture never queues behind thousands of fights.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| ThreadPoolBuilder::new().build().ok());

/// Dropping it cancels the work.
pub(super) struct Job<T> {
    reports: Receiver<T>,
    cancelled: Arc<AtomicBool>,
    over: bool,
}

/// The working end of a [`Job`].
pub(super) struct Worker<T> {
    reports: Sender<T>,
    cancelled: Arc<AtomicBool>,
    ctx: Context,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(ctx: &Context, work: impl FnOnce(&Worker<T>) + Send + 'static) -> Self {
        let ((sender, reports), cancelled) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let (worker, ctx) =
            (Worker { reports: sender, cancelled: Arc::clone(&cancelled), ctx: ctx.clone() }, ctx.clone());
        let thread = thread::Builder::new().name("forecast".into()).spawn(move || {
            work(&worker);
            let wanted = !worker.is_cancelled();
            // The frame that this asks for must find the channel closed.
            drop(worker);
            if wanted {
                ctx.request_repaint();
            }
        });
        Self { reports, cancelled, over: thread.is_err() }
    }

    /// The newest report since the last call.
    pub fn latest(&mut self) -> Option<T> {
        let mut latest = None;
        loop {
            match self.reports.try_recv() {
                Ok(report) => latest = Some(report),
                Err(error) => {
                    self.over = error == TryRecvError::Disconnected;
                    return latest;
                }
            }
        }
    }

    /// As of the last call to [`Self::latest`].
    pub fn is_over(&self) -> bool {
        self.over
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl<T: Send> Worker<T> {
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Does a step on the forecast's own threads, unless the job is cancelled before its turn comes.
    pub fn step<R: Send>(&self, step: impl FnOnce() -> R + Send) -> Option<R> {
        let step = || (!self.is_cancelled()).then(step);
        match &*POOL {
            Some(pool) => pool.install(step),
            None => step(),
        }
    }

    pub fn report(&self, report: T) {
        if self.reports.send(report).is_ok() {
            self.ctx.request_repaint();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (stopped, has_stopped) = mpsc::channel();
        drop(Job::<()>::start(&Context::default(), move |worker| {
            while worker.step(thread::yield_now).is_some() {}
            stopped.send(()).unwrap();
        }));
        assert_eq!(has_stopped.recv(), Ok(()));
    }
}
