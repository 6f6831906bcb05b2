//! The forecast's own threads.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::store::jobs::Progress;

/// Apart from rayon's global pool, so that a picture never queues behind thousands of fights.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| ThreadPoolBuilder::new().build().ok());

/// Does a step of a job on them, unless the job is cancelled before its turn comes.
pub(crate) fn step<R: Send>(progress: &Progress, step: impl FnOnce() -> R + Send) -> Option<R> {
    let step = || (!progress.is_cancelled()).then(step);
    match &*POOL {
        Some(pool) => pool.install(step),
        None => step(),
    }
}
