//! Dated copies of files: a folder for each file, and in it a copy named by its time and its reason.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::write::{read_if_there, replace_in_folder};
use super::{Damage, WriteError};

/// Holds the path of the file whose copies these are.
const ORIGIN: &str = "origin.txt";
/// Marks a file that has been set aside, until the narrator has answered the offer of a backup.
const UNANSWERED: &str = "unanswered";
const TIME: &str = "%Y-%m-%dT%H-%M-%S%.6f";
const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;
const MONTH: i64 = 30 * DAY;

/// Why a copy was kept. Only routine ones are ever thinned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Routine,
    /// The next version lacked one of its [members](super::Document::members).
    Removal,
    Deleted,
    /// The narrator put another version in its place.
    Replaced,
    /// It never reached its own file.
    Unsaved,
    Damaged,
}

impl Reason {
    const ALL: [Self; 6] = [Self::Routine, Self::Removal, Self::Deleted, Self::Replaced, Self::Unsaved, Self::Damaged];

    fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    /// The file that it is a copy of.
    pub origin: PathBuf,
    pub path: PathBuf,
    pub time: Timestamp,
    pub reason: Reason,
}

impl Backup {
    fn named(origin: &Path, path: PathBuf) -> Option<Self> {
        let (time, word) = path.file_name()?.to_str()?.strip_suffix(".ron")?.split_once("Z-")?;
        let reason = Reason::ALL.into_iter().find(|reason| reason.word() == word)?;
        let time = jiff::tz::Offset::UTC.to_timestamp(jiff::civil::DateTime::strptime(TIME, time).ok()?).ok()?;
        Some(Self { origin: origin.into(), path, time, reason })
    }
}

#[derive(Clone, Debug)]
pub struct Backups {
    home: PathBuf,
}

impl Backups {
    /// Kept in `home/backups`. Files within `home` keep their backups if it is moved.
    pub fn new(home: impl Into<PathBuf>) -> Self {
        Self { home: home.into() }
    }

    pub(super) fn folder(&self) -> PathBuf {
        self.home.join("backups")
    }

    fn name(&self, file: &Path) -> String {
        file.strip_prefix(&self.home).unwrap_or(file).to_string_lossy().into_owned()
    }

    fn folder_of(&self, file: &Path) -> PathBuf {
        let stem: String = file.file_stem().unwrap_or_default().to_string_lossy().chars().take(50).collect();
        self.folder().join(format!("{stem}-{:.12x}", Sha256::digest(self.name(file).replace('\\', "/"))))
    }

    /// A file's copies, newest first.
    pub fn of(&self, file: &Path) -> Vec<Backup> {
        let mut copies: Vec<_> = list(&self.folder_of(file)).filter_map(|path| Backup::named(file, path)).collect();
        copies.sort_by_key(|copy| Reverse(copy.time));
        copies
    }

    /// Every file that has had a copy made, whether or not it still exists.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        list(&self.folder()).filter_map(|folder| self.origin(&folder))
    }

    fn origin(&self, folder: &Path) -> Option<PathBuf> {
        Some(self.home.join(fs::read_to_string(folder.join(ORIGIN)).ok()?))
    }

    /// Keeps `bytes` as a version of `file`, unless the newest copy says as much. Returns where they are.
    pub fn keep(&self, file: &Path, bytes: &[u8], reason: Reason, now: Timestamp) -> Result<PathBuf, WriteError> {
        let (folder, copies) = (self.folder_of(file), self.of(file));
        if let Some(newest) = copies.first()
            && [Reason::Routine, newest.reason].contains(&reason)
            && fs::read(&newest.path).is_ok_and(|kept| kept == bytes)
        {
            return Ok(newest.path.clone());
        }
        if !fs::read_to_string(folder.join(ORIGIN)).is_ok_and(|name| name == self.name(file)) {
            replace_in_folder(&folder.join(ORIGIN), self.name(file).as_bytes())?;
        }
        // Copies stay in order though the clock is put back.
        let after = copies.first().and_then(|last| last.time.checked_add(jiff::SignedDuration::from_micros(1)).ok());
        let time = after.map_or(now, |after| after.max(now));
        let path = folder.join(format!("{}Z-{}.ron", time.strftime(TIME), reason.word()));
        replace_in_folder(&path, bytes)?;
        thin(&copies, now);
        Ok(path)
    }

    /// Keeps the file as it now is, if there is one.
    pub fn keep_file(&self, file: &Path, reason: Reason) -> Result<(), WriteError> {
        read_if_there(file)?.map_or(Ok(()), |bytes| self.keep(file, &bytes, reason, Timestamp::now()).map(drop))
    }

    /// Puts a copy back, but only once what it replaces is safe.
    pub fn restore(&self, backup: &Backup) -> Result<(), WriteError> {
        let bytes = fs::read(&backup.path).map_err(|error| WriteError {
            path: backup.origin.clone(),
            cause: format!("its backup cannot be read: {error}"),
        })?;
        self.keep_file(&backup.origin, Reason::Replaced)?;
        replace_in_folder(&backup.origin, &bytes)?;
        self.answer(&backup.origin);
        Ok(())
    }

    /// Moves a file that will not load in among its backups, if it is damaged and is one that Jeddak looks after.
    pub fn set_aside(&self, file: &Path) -> Option<Damage> {
        let folders = [file.parent(), file.parent().and_then(Path::parent)];
        let is_ours = folders.contains(&Some(self.home.as_path())) || !self.of(file).is_empty();
        let bytes = is_ours.then(|| read_if_there(file).ok())???;
        let damage = Damage::of(&bytes)?;
        self.keep(file, &bytes, Reason::Damaged, Timestamp::now()).ok()?;
        fs::write(self.folder_of(file).join(UNANSWERED), "").ok();
        fs::remove_file(file).ok().map(|()| damage)
    }

    /// The files that were set aside and are still missing, unless the narrator has [answered](Self::answer).
    pub fn unanswered(&self) -> impl Iterator<Item = (PathBuf, Damage)> {
        list(&self.folder()).filter(|folder| folder.join(UNANSWERED).exists()).filter_map(|folder| {
            let file = self.origin(&folder).filter(|file| !file.exists())?;
            let newest = self.of(&file).into_iter().next().filter(|copy| copy.reason == Reason::Damaged)?;
            Some((file, Damage::of(&fs::read(newest.path).ok()?)?))
        })
    }

    /// Notes that the narrator knows of a file that was set aside.
    pub fn answer(&self, file: &Path) {
        fs::remove_file(self.folder_of(file).join(UNANSWERED)).ok();
    }
}

fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Leaves the last hour's routine copies, then the newest of each hour for a day, of each day for a month, and of each month.
fn thin(newest_first: &[Backup], now: Timestamp) {
    let mut filled = BTreeSet::new();
    for copy in newest_first.iter().filter(|copy| copy.reason == Reason::Routine) {
        let span = match now.as_second() - copy.time.as_second() {
            ..HOUR => continue,
            HOUR..DAY => HOUR,
            DAY..MONTH => DAY,
            MONTH.. => MONTH,
        };
        if !filled.insert((span, copy.time.as_second() / span)) {
            fs::remove_file(&copy.path).ok();
        }
    }
}
