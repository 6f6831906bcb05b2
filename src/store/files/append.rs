//! Saves a game with a long log by adding each change to its file.

use std::fs::{self, File, Permissions};
use std::io::Write as _;
use std::path::Path;
use std::time::SystemTime;

use sha2::{Digest, Sha256};

use super::parts::Parts;
use super::read::MOST_MEGABYTES;
use super::{Stamp, long};

/// The file is written afresh once it has a change for every so many entries, which is then all that a change costs.
pub(super) const ENTRIES_A_CHANGE: usize = 10;

/// What can be told of a file without reading it. An edit that slips past this is kept, and the stamp shows it later.
#[derive(PartialEq)]
struct Outside {
    length: u64,
    modified: SystemTime,
    permissions: Permissions,
}

impl Outside {
    fn of(path: &Path) -> Option<Self> {
        let file = fs::metadata(path).ok()?;
        Some(Self { length: file.len(), modified: file.modified().ok()?, permissions: file.permissions() })
    }
}

pub(super) struct Appender {
    /// The version that the file holds.
    pub parts: Parts,
    contents: Sha256,
    outside: Outside,
    changes: usize,
}

impl Appender {
    /// For a file that has just been written with this text.
    pub fn new(path: &Path, parts: Parts, text: &str) -> Option<Self> {
        let outside = Outside::of(path).filter(|file| file.length == text.len() as u64)?;
        Some(Self { parts, contents: Sha256::new_with_prefix(text), outside, changes: 0 })
    }

    /// `None` if the file must be written whole instead, which also finds out what is wrong.
    pub fn append(&mut self, path: &Path, parts: &Parts) -> Option<Stamp> {
        if Outside::of(path)? != self.outside || self.changes * ENTRIES_A_CHANGE >= parts.log.count() {
            return None;
        }
        let line = long::line(&self.parts.change_to(parts)?)?;
        if self.outside.length + line.len() as u64 > MOST_MEGABYTES << 20 {
            return None;
        }
        let mut file = File::options().append(true).open(path).ok()?;
        if file.write_all(line.as_bytes()).and_then(|()| file.sync_data()).is_err() {
            // Half a line would pass for someone else's edit.
            File::options().write(true).open(path).and_then(|file| file.set_len(self.outside.length)).ok();
            return None;
        }
        drop(file);
        self.contents.update(line);
        (self.parts, self.outside, self.changes) = (parts.clone(), Outside::of(path)?, self.changes + 1);
        Some(self.contents.clone().into())
    }
}
