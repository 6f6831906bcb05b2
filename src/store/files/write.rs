//! Writing a file so that it is always either the old one or the new one, whole.

use std::fs::{self, File};
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::layout::laid_out;
use super::{Document, Root, long};

/// How a temporary file's name starts.
const DRAFT: &str = ".jeddak-";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} could not be written: {cause}", path.display())]
pub struct WriteError {
    pub path: PathBuf,
    pub cause: String,
}

impl WriteError {
    pub fn new(path: &Path, cause: &io::Error) -> Self {
        let cause = match cause.kind() {
            io::ErrorKind::NotFound => "its folder does not exist".into(),
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => "a file is in the way of its folder".into(),
            io::ErrorKind::IsADirectory => "that is the name of a folder".into(),
            _ if is_held_open(cause) => "another program, such as a PDF viewer or a virus scanner, has it open".into(),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => "it is write-protected".into(),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "the disk is full".into(),
            _ => cause.to_string(),
        };
        Self { path: path.into(), cause }
    }
}

/// Windows has a code for a file that is shared, one for a file that is locked, and one for a file that is mapped.
fn is_held_open(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::ResourceBusy
        || (cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33 | 1224)))
}

/// The same document always gives the same text.
pub fn to_text<D: Document>(document: &D) -> Result<String, ron::Error> {
    let long = long::parts(document).as_ref().and_then(long::text);
    super::read::if_readable(long.map_or_else(|| laid_out(document), Ok)?)
}

pub fn write<D: Document>(path: &Path, document: &D) -> Result<(), WriteError> {
    let text = to_text(document).map_err(|error| WriteError { path: path.into(), cause: error.to_string() })?;
    replace(path, text.as_bytes())
}

/// Replaces the file in one step. If that fails, the old file is as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    // Through a link, it is the file linked to that is replaced.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path));
    target.and_then(|target| swap_in(&target, bytes)).map_err(|error| WriteError::new(path, &error))
}

/// The same, making its folder if that is within `root`.
pub fn replace_within(root: &Root, path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    path.parent().map_or(Ok(()), |folder| root.make(folder)).map_err(|error| WriteError::new(path, &error))?;
    replace(path, bytes)
}

/// What a write to this path would replace.
pub(super) fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, WriteError> {
    path.is_file().then(|| fs::read(path)).transpose().map_err(|error| WriteError::new(path, &error))
}

/// Removes the temporary files that a killed process left in a folder.
pub fn clear_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_str().is_some_and(|name| name.starts_with(DRAFT)) && entry.path().is_file();
        if is_draft && File::open(entry.path()).is_ok_and(|draft| draft.try_lock().is_ok()) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn swap_in(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let permissions = match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        // A rename would take no notice of this.
        Ok(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        old => old.ok().map(|old| old.permissions()),
    };
    // Made by `create_new`, it has a new file's usual permissions and not a temporary file's private ones.
    let mut draft = tempfile::Builder::new().prefix(DRAFT).make_in(folder, |path| File::create_new(path))?;
    // Tells `clear_drafts` that it is in use. A kill lets go of it.
    draft.as_file().try_lock().ok();
    draft.write_all(bytes)?;
    if let Some(permissions) = permissions {
        // Memory sticks have no permissions to keep.
        draft.as_file().set_permissions(permissions).ok();
    }
    draft.as_file().sync_all()?;
    persist(draft, path)?;
    // Makes the rename outlast a power cut, on systems where a folder can be synced.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Windows denies a rename over a file that is open. A virus scanner soon lets go, so it is tried again.
fn persist(mut draft: NamedTempFile, path: &Path) -> io::Result<()> {
    for pause in [10, 30, 100, 300] {
        let Err(failure) = draft.persist(path) else { return Ok(()) };
        if !(is_held_open(&failure.error) || cfg!(windows) && failure.error.kind() == io::ErrorKind::PermissionDenied) {
            return Err(failure.error);
        }
        draft = failure.file;
        thread::sleep(Duration::from_millis(pause));
    }
    Err(io::ErrorKind::ResourceBusy.into())
}

#[cfg(all(test, windows))]
mod tests {
    use std::os::windows::fs::OpenOptionsExt as _;

    use super::*;

    #[test]
    fn a_file_that_another_program_holds_is_not_called_write_protected() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("sheet.pdf");
        replace(&path, b"old").unwrap();
        let viewer = File::options().read(true).share_mode(1).open(&path).unwrap();
        assert!(replace(&path, b"new").unwrap_err().cause.contains("has it open"));
        drop(viewer);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        replace(&path, b"new").unwrap();
    }
}
