//! Dated copies of files: a folder for each file, and in it a copy named by its time and its reason.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use sha2::{Digest, Sha256};

use super::tokens::tokens;
use super::write::read_if_there;
use super::{Damage, Root, Stamp, WriteError, is_present, long, replace_within, text, thinning};

/// Holds the path of the file whose copies these are.
const ORIGIN: &str = "origin.txt";
/// Marks a file that has been set aside or left behind, until the narrator has answered the offer of a backup.
const UNANSWERED: &str = "unanswered";
const TIME: &str = "%Y-%m-%dT%H-%M-%S%.6f";
/// The extension of the mark that keeps a copy from being thinned.
const OPENED: &str = "opened";
/// Between the routine copies of a file that keeps changing.
pub(super) const INTERVAL: SignedDuration = SignedDuration::from_mins(2);

/// Why a copy was kept. Only routine ones are ever thinned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Routine,
    /// The next version lacked one of its [members](super::Document::members).
    Removal,
    Deleted,
    /// It has comments, which the next version lacks.
    Commented,
    /// The narrator put another version in its place.
    Replaced,
    /// It never reached its own file.
    Unsaved,
    Damaged,
}

impl Reason {
    const ALL: [Self; 7] =
        [Self::Routine, Self::Removal, Self::Deleted, Self::Commented, Self::Replaced, Self::Unsaved, Self::Damaged];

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

    pub fn damage(&self) -> Option<Damage> {
        Damage::of(&fs::read(&self.path).ok()?)
    }
}

#[derive(Clone, Debug)]
pub struct Backups {
    pub(super) home: Root,
}

impl Backups {
    /// Kept in `home/backups`. Files within `home` keep their backups if it is moved.
    pub fn new(home: impl Into<Root>) -> Self {
        Self { home: home.into() }
    }

    pub fn folder(&self) -> PathBuf {
        self.home.path().join("backups")
    }

    fn name(&self, file: &Path) -> String {
        self.home.name(file).to_string_lossy().into_owned()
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
        Some(self.home.path().join(fs::read_to_string(folder.join(ORIGIN)).ok()?))
    }

    /// Keeps `bytes` as a version of `file`, unless the newest copy says as much. Returns where they are.
    pub fn keep(&self, file: &Path, bytes: &[u8], reason: Reason, now: Timestamp) -> Result<PathBuf, WriteError> {
        let (folder, copies) = (self.folder_of(file), self.of(file));
        if let Some(newest) = copies.first()
            && [Reason::Routine, newest.reason].contains(&reason)
            && Stamp::of(&newest.path) == Stamp::of_bytes(bytes)
        {
            return Ok(newest.path.clone());
        }
        if !fs::read_to_string(folder.join(ORIGIN)).is_ok_and(|name| name == self.name(file)) {
            replace_within(&self.home, &folder.join(ORIGIN), self.name(file).as_bytes())?;
        }
        let time = copies.first().map_or(now, |last| time_after(last.time, now));
        let path = folder.join(format!("{}Z-{}.ron", time.strftime(TIME), reason.word()));
        replace_within(&self.home, &path, bytes)?;
        let all = copies.iter().map(|copy| &copy.path).chain([&path]);
        let leant_on: Vec<_> = all.filter_map(|copy| long::prequel(copy)).collect();
        let is_needed = |copy: &PathBuf| leant_on.contains(copy) || self.is_precious(copy);
        for copy in thinning::spare(&copies).into_iter().filter(|copy| !is_needed(&copy.path)) {
            fs::remove_file(&copy.path).ok();
        }
        Ok(path)
    }

    /// Whether a routine copy has been opened, played in, or typed by hand.
    fn is_precious(&self, copy: &Path) -> bool {
        let is_typed = || fs::read(copy).is_ok_and(|bytes| has_comments(&bytes));
        copy.with_extension(OPENED).exists() || !self.of(copy).is_empty() || is_typed()
    }

    /// Whether the file is a backup, in this data folder or another.
    pub fn is_backup(file: &Path) -> bool {
        Backup::named(file, file.into()).is_some() && file.with_file_name(ORIGIN).is_file()
    }

    /// Keeps a backup for good, because the narrator has had a use for it.
    pub fn note_opened(copy: &Path) {
        fs::write(copy.with_extension(OPENED), "").ok();
    }

    /// Whether a file's place is there to be written to, and is not on a disk that has been taken out.
    pub fn can_reach(&self, file: &Path) -> bool {
        self.home.holds(file) || file.parent().is_some_and(is_present)
    }

    /// Keeps the file as it now is, if there is one.
    pub fn keep_file(&self, file: &Path, reason: Reason) -> Result<(), WriteError> {
        read_if_there(file)?.map_or(Ok(()), |bytes| self.keep(file, &bytes, reason, Timestamp::now()).map(drop))
    }

    /// Puts a copy back, but only once what it replaces is safe.
    pub fn restore(&self, backup: &Backup) -> Result<(), WriteError> {
        let bytes = long::read(&backup.path).map_err(|error| WriteError {
            path: backup.origin.clone(),
            cause: format!("its backup cannot be read: {error}"),
        })?;
        self.keep_file(&backup.origin, Reason::Replaced)?;
        replace_within(&self.home, &backup.origin, &bytes)?;
        self.answer(&backup.origin);
        Ok(())
    }

    /// Moves a file in among its backups, if it has been wiped.
    pub fn set_aside(&self, file: &Path) -> Option<Damage> {
        let bytes = read_if_there(file).ok()??;
        let damage = Damage::of(&bytes)?;
        self.keep(file, &bytes, Reason::Damaged, Timestamp::now()).ok()?;
        self.ask_about(file);
        fs::remove_file(file).ok().map(|()| damage)
    }

    pub(super) fn ask_about(&self, file: &Path) {
        fs::write(self.folder_of(file).join(UNANSWERED), "").ok();
    }

    /// Until the narrator has [answered](Self::answer): what was set aside of each file that is still missing, and the
    /// changes that never reached theirs.
    pub fn unanswered(&self) -> impl Iterator<Item = Backup> {
        list(&self.folder()).filter(|folder| folder.join(UNANSWERED).exists()).filter_map(|folder| {
            let file = self.origin(&folder)?;
            let newest =
                self.of(&file).into_iter().find(|it| [Reason::Damaged, Reason::Unsaved].contains(&it.reason))?;
            (newest.reason == Reason::Unsaved || !file.exists()).then_some(newest)
        })
    }

    /// Notes that the narrator knows of what befell a file.
    pub fn answer(&self, file: &Path) {
        fs::remove_file(self.folder_of(file).join(UNANSWERED)).ok();
    }

    /// Format 1 also set aside files that were sound, or could be mended. They go back where they were.
    pub fn put_back_mendable(&self) {
        for copy in self.unanswered().filter(|copy| copy.reason == Reason::Damaged && copy.damage().is_none()) {
            self.restore(&copy).ok();
        }
    }
}

fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Copies stay in order though the clock is put back. While it is far behind they are spaced as in play, since
/// copies that all seemed to be of one hour would be thinned to one.
fn time_after(last: Timestamp, now: Timestamp) -> Timestamp {
    let is_far_behind = last.as_second() - now.as_second() > thinning::HOUR;
    let step = if is_far_behind { INTERVAL } else { SignedDuration::from_micros(1) };
    last.checked_add(step).map_or(now, |next| next.max(now))
}

/// Makes no copy of what Jeddak wrote, which may be long.
pub(super) fn text_of(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let plain = str::from_utf8(bytes).ok().filter(|text| !text.contains('\r'));
    plain.map(Cow::from).or_else(|| Some(text::decode(bytes).ok()?.into()))
}

/// A slash that is in no token belongs to a comment.
pub(super) fn has_comments(bytes: &[u8]) -> bool {
    let Some(text) = text_of(bytes) else { return false };
    let marks = |text: &str| text.matches('/').count();
    let has_one =
        |text: &str| marks(text) > 0 && marks(text) > tokens(text).iter().map(|token| marks(token.text)).sum();
    let text = long::without_changes(&text);
    has_one(&long::without_log(text)) || long::cut(text).is_some_and(|(_, entries)| entries.lines().any(has_one))
}
