//! What happens round each write of a watched file: a look for changes made from outside, and backups.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

use jiff::Timestamp;

use super::write::{clear_drafts, read_if_there, replace_in_folder};
use super::{Backups, Damage, Document, Reason, Source, WriteError, to_text};

const BACK_UP_EVERY: Duration = Duration::from_secs(120);

/// A file's contents at one moment. Take it before reading the file, so that a change in between is noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(Option<u64>);

impl Stamp {
    pub const NO_FILE: Self = Self(None);

    pub fn of(path: &Path) -> Self {
        read_if_there(path).ok().flatten().map_or(Self::NO_FILE, |bytes| Self::of_bytes(&bytes))
    }

    fn of_bytes(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        Self(Some(hasher.finish()))
    }
}

/// A [`Document`] of any kind.
pub(super) trait AnyDocument: Send + Sync {
    fn text(&self, path: &Path) -> Result<String, WriteError>;
    fn member_keys(&self) -> Vec<String>;
    /// The members of another version, if that loads.
    fn members_in(&self, bytes: &[u8]) -> Option<Vec<String>>;
}

impl<D: Document + Send + Sync> AnyDocument for D {
    fn text(&self, path: &Path) -> Result<String, WriteError> {
        to_text(self).map_err(|error| WriteError { path: path.into(), cause: error.to_string() })
    }

    fn member_keys(&self) -> Vec<String> {
        self.members()
    }

    fn members_in(&self, bytes: &[u8]) -> Option<Vec<String>> {
        Some(Source::from_bytes("", bytes).ok()?.parse::<D>().ok()?.members())
    }
}

pub(super) struct Job {
    pub document: Box<dyn AnyDocument>,
    /// If given, the document goes here and its own file is removed.
    pub bin: Option<PathBuf>,
}

impl Job {
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
        let Some(bin) = &self.bin else { return replace_in_folder(path, bytes) };
        replace_in_folder(bin, bytes).map_err(|error| WriteError { path: path.into(), cause: error.to_string() })?;
        match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(WriteError::new(path, &error)),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub error: WriteError,
    /// Something else has changed the file. Our version is among its backups, and the narrator must choose.
    pub disputed: bool,
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        Self { error, disputed: false }
    }
}

struct Watched {
    stamp: Stamp,
    /// Of the version last written. `None` until there is one.
    members: Option<Vec<String>>,
    backed_up: Option<Instant>,
    /// Where our version is while the file is disputed.
    refuge: Option<PathBuf>,
}

#[derive(Default)]
pub(super) struct Guard {
    backups: Option<Backups>,
    watched: BTreeMap<PathBuf, Watched>,
}

impl Guard {
    pub fn new(backups: Backups) -> Self {
        Self { backups: Some(backups), watched: BTreeMap::new() }
    }

    pub fn watch(&mut self, path: &Path, stamp: Stamp) {
        if self.watched.get(path).is_none_or(|file| file.stamp != stamp) {
            self.watched.insert(path.into(), Watched { stamp, members: None, backed_up: None, refuge: None });
        }
    }

    pub fn run(&mut self, path: &Path, job: &Job) -> Result<(), Failure> {
        let text = job.document.text(path)?;
        match (&self.backups, self.watched.get_mut(path)) {
            (Some(backups), Some(file)) => file.write(backups, path, job, text.as_bytes()),
            _ => Ok(job.write(path, text.as_bytes())?),
        }
    }

    /// Keeps a version that will not reach its own file.
    pub fn keep_unsaved(&self, path: &Path, job: &Job) -> Result<(), WriteError> {
        let Some(backups) = &self.backups else { return Ok(()) };
        backups.keep(path, job.document.text(path)?.as_bytes(), Reason::Unsaved, Timestamp::now()).map(drop)
    }

    /// Backs up the last version written of each file.
    pub fn back_up_all(&self) {
        let Some(backups) = &self.backups else { return };
        for (path, file) in &self.watched {
            if file.members.is_some() && Stamp::of(path) == file.stamp {
                backups.keep_file(path, Reason::Routine).ok();
            }
        }
    }
}

impl Watched {
    fn write(&mut self, backups: &Backups, path: &Path, job: &Job, new: &[u8]) -> Result<(), Failure> {
        let _turn = take_turn(backups);
        let keep = |bytes: &[u8], reason| {
            let kept = backups.keep(path, bytes, reason, Timestamp::now());
            kept.map_err(|error| WriteError {
                path: path.into(),
                cause: format!("its backup failed, as {}", error.cause),
            })
        };
        let members = job.document.member_keys();
        match read_if_there(path)?.filter(|old| old != new) {
            None => {}
            Some(old) if Stamp::of_bytes(&old) == self.stamp => {
                let before = self.members.clone().or_else(|| job.document.members_in(&old)).unwrap_or_default();
                if before.iter().any(|member| !members.contains(member)) {
                    keep(&old, Reason::Removal)?;
                } else if self.members.is_none() {
                    // The want of a routine copy is no reason to stop saving.
                    keep(&old, Reason::Routine).ok();
                }
            }
            Some(old) if Damage::of(&old).is_some() && job.document.members_in(&old).is_none() => {
                keep(&old, Reason::Damaged)?;
            }
            Some(_) => return Err(self.dispute(path, keep(new, Reason::Unsaved)?)),
        }
        if job.bin.is_some() {
            keep(new, Reason::Deleted)?;
        }
        if let (None, Some(folder)) = (&self.members, path.parent()) {
            clear_drafts(folder);
        }
        job.write(path, new)?;
        (self.stamp, self.members, self.refuge) = (Stamp::of_bytes(new), Some(members), None);
        if self.backed_up.is_none_or(|time| time.elapsed() >= BACK_UP_EVERY) && keep(new, Reason::Routine).is_ok() {
            self.backed_up = Some(Instant::now());
        }
        Ok(())
    }

    /// Play may go on during a dispute, so only our newest version is kept.
    fn dispute(&mut self, path: &Path, refuge: PathBuf) -> Failure {
        if let Some(older) = self.refuge.replace(refuge.clone()).filter(|older| *older != refuge) {
            fs::remove_file(older).ok();
        }
        let cause = "another program, or another copy of Jeddak, has changed it".into();
        Failure { error: WriteError { path: path.into(), cause }, disputed: true }
    }
}

/// Stops a second copy of the app from writing between our look and our write. One that has hung is not waited for.
fn take_turn(backups: &Backups) -> Option<File> {
    fs::create_dir_all(backups.folder()).ok()?;
    let lock = File::create(backups.folder().join(".lock")).ok()?;
    for _ in 0..100 {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(5)),
            _ => break,
        }
    }
    Some(lock)
}
