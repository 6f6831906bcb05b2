//! What happens round each write of a watched file: a look for changes made from outside, and backups.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::append::{Appender, ENTRIES_A_CHANGE};
use super::backups::{INTERVAL, has_comments, text_of};
use super::parts::Parts;
use super::root::gone;
use super::write::{clear_drafts, read_if_there};
use super::{Backups, Damage, Document, Reason, Root, Source, WriteError, long, replace_within, to_text};

/// From this many entries, which is about a megabyte, most routine backups hold only what has changed.
const TOO_LONG_TO_COPY: usize = 2000;

/// A file's contents at one moment. Take it before reading the file, so that a change in between is noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(Option<[u8; 32]>);

impl Stamp {
    pub const NO_FILE: Self = Self(None);

    pub fn of(path: &Path) -> Self {
        let mut contents = Sha256::new();
        let is_read =
            path.is_file() && File::open(path).and_then(|mut file| io::copy(&mut file, &mut contents)).is_ok();
        if is_read { contents.into() } else { Self::NO_FILE }
    }

    pub(super) fn of_bytes(bytes: &[u8]) -> Self {
        Sha256::new_with_prefix(bytes).into()
    }
}

impl From<Sha256> for Stamp {
    fn from(contents: Sha256) -> Self {
        Self(Some(contents.finalize().into()))
    }
}

/// A [`Document`] of any kind.
pub(super) trait AnyDocument: Send + Sync {
    fn text(&self, path: &Path) -> Result<String, WriteError>;
    /// `None` unless its log is long.
    fn parts(&self) -> Option<Parts>;
    fn member_keys(&self) -> Vec<String>;
    /// The members of another version, if that loads.
    fn members_in(&self, bytes: &[u8]) -> Option<Vec<String>>;
}

impl<D: Document + Send + Sync> AnyDocument for D {
    fn text(&self, path: &Path) -> Result<String, WriteError> {
        to_text(self).map_err(|error| WriteError { path: path.into(), cause: error.to_string() })
    }

    fn parts(&self) -> Option<Parts> {
        long::parts(self)
    }

    fn member_keys(&self) -> Vec<String> {
        self.members()
    }

    fn members_in(&self, bytes: &[u8]) -> Option<Vec<String>> {
        let text = text_of(bytes)?;
        let text = long::work_in(&text).ok()?.map_or(text, Into::into);
        Some(Source::from_bytes("", long::without_log(&text).as_bytes()).ok()?.parse::<D>().ok()?.members())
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
    /// While the file ends in a list of changes.
    appender: Option<Appender>,
    /// The stamp of the same version before they were worked in, which a reader may have taken.
    before_whole: Option<Stamp>,
    /// The routine backup that later ones lean on, and what it holds.
    whole_backup: Option<(PathBuf, Parts)>,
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
        let is_known = |file: &&mut Watched| {
            file.stamp == stamp || (file.before_whole == Some(stamp) && Stamp::of(path) == file.stamp)
        };
        match self.watched.get_mut(path).filter(is_known) {
            // What comes next follows from the file, so an unsaved version must stay among the backups.
            Some(file) => file.refuge = None,
            None => _ = self.watched.insert(path.into(), Watched::new(stamp)),
        }
    }

    pub fn run(&mut self, path: &Path, job: &Job) -> Result<(), Failure> {
        match (&self.backups, self.watched.get_mut(path)) {
            (Some(backups), Some(file)) => {
                file.save(backups, path, job)?;
                // The narrator has turned to this long game, so no other need be held in memory.
                if file.appender.is_some() {
                    let others = self.watched.iter_mut().filter(|(other, _)| *other != path);
                    others.for_each(|(other, file)| file.make_whole(backups, other));
                }
                Ok(())
            }
            (Some(backups), None) => Ok(job.write(&backups.home, path, job.document.text(path)?.as_bytes())?),
            (None, _) => Ok(job.write(&Root::default(), path, job.document.text(path)?.as_bytes())?),
        }
    }

    pub fn make_all_whole(&mut self) {
        let Some(backups) = &self.backups else { return };
        self.watched.iter_mut().for_each(|(path, file)| file.make_whole(backups, path));
    }

    /// As if two minutes had passed.
    #[cfg(test)]
    pub fn make_backups_due(&mut self) {
        self.watched.values_mut().for_each(|file| file.backed_up = None);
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
    fn new(stamp: Stamp) -> Self {
        Self {
            stamp,
            members: None,
            backed_up: None,
            refuge: None,
            appender: None,
            before_whole: None,
            whole_backup: None,
        }
    }

    /// A version that cannot reach its file waits among the backups, where it outlasts a kill.
    fn save(&mut self, backups: &Backups, path: &Path, job: &Job) -> Result<(), Failure> {
        let _turn = take_turn(backups);
        match self.write(backups, path, job) {
            Err(Failure { error, plight: Plight::InMemoryOnly }) if job.bin.is_none() => {
                let new = job.document.text(path)?;
                let Ok(refuge) = backups.keep(path, new.as_bytes(), Reason::Unsaved, Timestamp::now()) else {
                    return Err(error.into());
                };
                self.move_refuge(Some(refuge));
                backups.ask_about(path);
                Err(Failure { error, plight: Plight::BackedUp })
            }
            result => result,
        }
    }

    fn write(&mut self, backups: &Backups, path: &Path, job: &Job) -> Result<(), Failure> {
        let (members, parts) = (job.document.member_keys(), job.document.parts().filter(|_| job.bin.is_none()));
        let appender = self.appender.as_mut().filter(|_| !has_lost(self.members.as_deref(), &members));
        self.stamp = match appender.zip(parts.as_ref()).and_then(|(appender, parts)| appender.append(path, parts)) {
            Some(stamp) => stamp,
            None => self.replace(backups, path, job, parts.clone())?,
        };
        (self.members, self.before_whole) = (Some(members), None);
        if self.refuge.is_some() {
            self.move_refuge(None);
            backups.answer(path);
        }
        if self.backed_up.is_none_or(|time| time.elapsed() >= INTERVAL.unsigned_abs())
            && self.back_up(backups, path, job, parts).is_ok()
        {
            self.backed_up = Some(Instant::now());
        }
        Ok(())
    }

    /// Writes the whole file. With `parts`, it is left ready for changes to be added.
    fn replace(&mut self, backups: &Backups, path: &Path, job: &Job, parts: Option<Parts>) -> Result<Stamp, Failure> {
        let keep = |bytes: &[u8], reason| {
            let kept = backups.keep(path, bytes, reason, Timestamp::now());
            kept.map_err(|error| WriteError {
                path: path.into(),
                cause: format!("its backup failed, as {}", error.cause),
            })
        };
        let on_disk = read_if_there(path)?;
        // Its folder may outlast its disk, and a file made there would be hidden when the disk came back.
        if self.stamp != Stamp::NO_FILE && !backups.home.holds(path) && !path.exists() {
            return Err(WriteError::new(path, &gone()).into());
        }
        match on_disk {
            None => {}
            Some(old) if Stamp::of_bytes(&old) == self.stamp => {
                let before = self.members.clone().or_else(|| job.document.members_in(&old));
                if has_lost(before.as_deref(), &job.document.member_keys()) {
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
            Some(old) if old == job.document.text(path)?.as_bytes() => {}
            Some(_) => {
                self.move_refuge(Some(keep(job.document.text(path)?.as_bytes(), Reason::Unsaved)?));
                backups.answer(path);
                let cause = "another program, or another copy of Jeddak, has changed it".into();
                return Err(Failure { error: WriteError { path: path.into(), cause }, plight: Plight::Disputed });
            }
        }
        let mut new = job.document.text(path)?;
        if job.bin.is_some() {
            keep(new.as_bytes(), Reason::Deleted)?;
        }
        if let (None, Some(folder)) = (&self.members, path.parent()) {
            clear_drafts(folder);
        }
        new.extend(parts.is_some().then_some(long::CHANGES));
        job.write(&backups.home, path, new.as_bytes())?;
        self.appender = parts.and_then(|parts| Appender::new(path, parts, &new));
        Ok(Stamp::of_bytes(new.as_bytes()))
    }

    fn back_up(&mut self, backups: &Backups, path: &Path, job: &Job, parts: Option<Parts>) -> Result<(), WriteError> {
        let keep = |text: String| backups.keep(path, text.as_bytes(), Reason::Routine, Timestamp::now());
        let parts = parts.filter(|parts| parts.log.count() >= TOO_LONG_TO_COPY);
        let sequel = self.whole_backup.as_ref().zip(parts.as_ref()).and_then(|((whole, then), now)| {
            let change = then.change_to(now).filter(|it| it.added.len() * ENTRIES_A_CHANGE < now.log.count())?;
            long::sequel(whole, &change).filter(|_| whole.is_file())
        });
        match sequel {
            Some(sequel) => _ = keep(sequel)?,
            None => self.whole_backup = Some(keep(job.document.text(path)?)?).zip(parts),
        }
        Ok(())
    }

    /// Works the changes in. If that cannot be done, the file is as good as it was.
    fn make_whole(&mut self, backups: &Backups, path: &Path) {
        let Some(Appender { parts, .. }) = self.appender.take() else { return };
        self.whole_backup = None;
        let (text, _turn) = (long::text(&parts), take_turn(backups));
        if let Some(text) = text
            && Stamp::of(path) == self.stamp
            && replace_within(&backups.home, path, text.as_bytes()).is_ok()
        {
            self.before_whole = Some(std::mem::replace(&mut self.stamp, Stamp::of_bytes(text.as_bytes())));
        }
    }

    /// Play may go on meanwhile, so only our newest version is kept.
    fn move_refuge(&mut self, to: Option<PathBuf>) {
        if let Some(older) = std::mem::replace(&mut self.refuge, to).filter(|it| Some(it) != self.refuge.as_ref()) {
            fs::remove_file(older).ok();
        }
    }
}

fn has_lost(before: Option<&[String]>, members: &[String]) -> bool {
    before.into_iter().flatten().any(|member| !members.contains(member))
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
