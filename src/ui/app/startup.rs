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
        keep_frame_buffers();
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

/// glibc gives freed memory back beyond twice the largest block that it has seen freed. Without a large one, each
/// frame's meshes land on fresh pages, and the faults cost more than the tessellation. This block is never touched.
fn keep_frame_buffers() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}
