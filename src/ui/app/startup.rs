//! What is done before there is a window.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use egui::Context;

use crate::store::{DataFolder, Store};

pub(super) type Error = Box<dyn std::error::Error + Send + Sync>;

/// How the app is started.
#[derive(Clone, Debug)]
pub struct Launch {
    pub folder: DataFolder,
    /// A game to open at once.
    pub file: Option<PathBuf>,
    /// Fixes the dice of new games.
    pub seed: Option<u64>,
    /// Whether to show the system's file dialogs, beside the typed path.
    pub system_dialogs: bool,
}

/// A launch whose store is being opened. Opening a window keeps only one core busy, so begin it before that.
pub struct Startup {
    launch: Launch,
    store: JoinHandle<Result<Store, Error>>,
    /// The window for the store to wake, once there is one.
    window: Arc<OnceLock<Context>>,
}

impl From<Launch> for Startup {
    fn from(launch: Launch) -> Self {
        let window = Arc::<OnceLock<Context>>::default();
        let (folder, woken) = (launch.folder.clone(), Arc::clone(&window));
        let store = thread::spawn(move || {
            Store::open(folder, move || woken.get().into_iter().for_each(Context::request_repaint))
        });
        Self { launch, store, window }
    }
}

impl Startup {
    pub(super) fn finish(self, ctx: &Context) -> Result<(Launch, Store), Error> {
        self.window.get_or_init(|| ctx.clone());
        let store = self.store.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok((self.launch, store))
    }
}
