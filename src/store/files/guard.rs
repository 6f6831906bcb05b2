//! What happens round each write of a watched file: a look for changes made from outside, and backups.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

use jiff::Timestamp;

use super::backups::{INTERVAL, has_comments};
use super::root::gone;
use super::write::{clear_drafts, read_if_there};
use super::{Backups, Damage, Document, Reason, Root, Source, WriteError, replace_within, to_text};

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
    fn write(&self, root: &Root, path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
        let Some(bin) = &self.bin else { return replace_within(root, path, bytes) };
        replace_within(root, bin, bytes).map_err(|error| WriteError { path: path.into(), cause: error.to_string() })?;
        match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(WriteError::new(path, &error)),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub error: WriteError,
    pub plight: Plight,
}

/// What has become of a version that could not be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Plight {
    /// Something else has changed the file. Our version is among its backups, and the narrator must choose.
    Disputed,
    /// It is among the file's backups.
    BackedUp,
    InMemoryOnly,
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        Self { error, plight: Plight::InMemoryOnly }
    }
}

struct Watched {
    stamp: Stamp,
    /// Of the version last written. `None` until there is one.
    members: Option<Vec<String>>,
    backed_up: Option<Instant>,
    /// Where our version is while it cannot be written.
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
        match self.watched.get_mut(path).filter(|file| file.stamp == stamp) {
            // What comes next follows from the file, so an unsaved version must stay among the backups.
            Some(file) => file.refuge = None,
            None => {
                _ = self.watched.insert(path.into(), Watched { stamp, members: None, backed_up: None, refuge: None })
            }
        }
    }

    pub fn run(&mut self, path: &Path, job: &Job) -> Result<(), Failure> {
        let text = job.document.text(path)?;
        match (&self.backups, self.watched.get_mut(path)) {
            (Some(backups), Some(file)) => file.save(backups, path, job, text.as_bytes()),
            (Some(backups), None) => Ok(job.write(&backups.home, path, text.as_bytes())?),
            (None, _) => Ok(job.write(&Root::default(), path, text.as_bytes())?),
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
    /// A version that cannot reach its file waits among the backups, where it outlasts a kill.
    fn save(&mut self, backups: &Backups, path: &Path, job: &Job, new: &[u8]) -> Result<(), Failure> {
        let _turn = take_turn(backups);
        match self.write(backups, path, job, new) {
            Err(Failure { error, plight: Plight::InMemoryOnly }) if job.bin.is_none() => {
                let Ok(refuge) = backups.keep(path, new, Reason::Unsaved, Timestamp::now()) else {
                    return Err(error.into());
                };
                self.move_refuge(Some(refuge));
                backups.ask_about(path);
                Err(Failure { error, plight: Plight::BackedUp })
            }
            result => result,
        }
    }

    fn write(&mut self, backups: &Backups, path: &Path, job: &Job, new: &[u8]) -> Result<(), Failure> {
        let keep = |bytes: &[u8], reason| {
            let kept = backups.keep(path, bytes, reason, Timestamp::now());
            kept.map_err(|error| WriteError {
                path: path.into(),
                cause: format!("its backup failed, as {}", error.cause),
            })
        };
        let members = job.document.member_keys();
        let on_disk = read_if_there(path)?;
        // Its folder may outlast its disk, and a file made there would be hidden when the disk came back.
        if self.stamp != Stamp::NO_FILE && !backups.home.holds(path) && !path.exists() {
            return Err(WriteError::new(path, &gone()).into());
        }
        match on_disk.filter(|old| old != new) {
            None => {}
            Some(old) if Stamp::of_bytes(&old) == self.stamp => {
                let before = self.members.clone().or_else(|| job.document.members_in(&old)).unwrap_or_default();
                if before.iter().any(|member| !members.contains(member)) {
                    keep(&old, Reason::Removal)?;
                } else if self.members.is_none() && has_comments(&old) {
                    keep(&old, Reason::Commented)?;
                } else if self.members.is_none() {
                    // The want of a routine copy is no reason to stop saving.
                    keep(&old, Reason::Routine).ok();
                }
            }
            Some(old) if Damage::of(&old).is_some() => {
                keep(&old, Reason::Damaged)?;
            }
            Some(_) => {
                self.move_refuge(Some(keep(new, Reason::Unsaved)?));
                backups.answer(path);
                let cause = "another program, or another copy of Jeddak, has changed it".into();
                return Err(Failure { error: WriteError { path: path.into(), cause }, plight: Plight::Disputed });
            }
        }
        if job.bin.is_some() {
            keep(new, Reason::Deleted)?;
        }
        if let (None, Some(folder)) = (&self.members, path.parent()) {
            clear_drafts(folder);
        }
        job.write(&backups.home, path, new)?;
        (self.stamp, self.members) = (Stamp::of_bytes(new), Some(members));
        if self.refuge.is_some() {
            self.move_refuge(None);
            backups.answer(path);
        }
        if self.backed_up.is_none_or(|time| time.elapsed() >= INTERVAL.unsigned_abs())
            && keep(new, Reason::Routine).is_ok()
        {
            self.backed_up = Some(Instant::now());
        }
        Ok(())
    }

    /// Play may go on meanwhile, so only our newest version is kept.
    fn move_refuge(&mut self, to: Option<PathBuf>) {
        if let Some(older) = std::mem::replace(&mut self.refuge, to).filter(|it| Some(it) != self.refuge.as_ref()) {
            fs::remove_file(older).ok();
        }
    }
}

/// Stops a second copy of the app from writing between our look and our write. One that has hung is not waited for.
fn take_turn(backups: &Backups) -> Option<File> {
    backups.home.make(&backups.folder()).ok()?;
    let lock = File::create(backups.folder().join(".lock")).ok()?;
    for _ in 0..100 {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(5)),
            _ => break,
        }
    }
    Some(lock)
}
