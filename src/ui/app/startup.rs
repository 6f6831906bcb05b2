//! What is done before there is a window.

use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use crate::store::files::ReadError;
use crate::store::{DataFolder, Library, art};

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

/// A launch whose library is being read. Opening a window keeps only one core busy, so begin it before that.
pub struct Startup {
    launch: Launch,
    library: JoinHandle<Result<Library, ReadError>>,
}

impl From<Launch> for Startup {
    fn from(mut launch: Launch) -> Self {
        launch.folder = launch.folder.established();
        let folder = launch.folder.clone();
        let library = thread::spawn(move || {
            folder.clear_drafts();
            folder.backups().put_back_mendable();
            art::read_all();
            Library::open(&folder)
        });
        Self { launch, library }
    }
}

impl Startup {
    pub(super) fn finish(self) -> Result<(Launch, Library), ReadError> {
        let library = self.library.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok((self.launch, library))
    }
}
