//! The data folder's place on the disk, which may be moved between runs, or pulled out during one.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// The only place where Jeddak makes folders. The default one holds every path.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Root {
    path: PathBuf,
    /// Once it has been there, it is never made again.
    was_there: bool,
}

impl<P: Into<PathBuf>> From<P> for Root {
    fn from(path: P) -> Self {
        let path = path.into();
        Self { was_there: is_present(&path), path }
    }
}

impl Root {
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn holds(&self, file: &Path) -> bool {
        file.starts_with(&self.path)
    }

    /// What a file is called wherever the root is moved to. One outside it goes by its whole path.
    pub fn name(&self, file: &Path) -> PathBuf {
        match file.strip_prefix(&self.path) {
            Ok(within) => Vec::from_iter(within.iter().map(|part| part.to_string_lossy())).join("/").into(),
            Err(_) => file.into(),
        }
    }

    /// Makes a folder within the root. One outside it must be there already, as it may be on a disk that is gone.
    pub fn make(&self, folder: &Path) -> io::Result<()> {
        match self.holds(folder) {
            true if self.was_there && !is_present(&self.path) => Err(gone()),
            true => fs::create_dir_all(folder),
            false => Ok(()),
        }
    }
}

/// A disk that is taken out may leave an empty folder where it was mounted.
pub fn is_present(folder: &Path) -> bool {
    fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some())
}

pub(super) fn gone() -> io::Error {
    io::Error::other("it is no longer there, as if its disk had been taken out")
}
