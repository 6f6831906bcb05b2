//! Reading and writing the files that users keep.

mod append;
mod backups;
mod damage;
mod error;
mod guard;
mod layout;
mod long;
mod output;
mod parts;
mod plain;
mod read;
mod root;
mod shorthand;
mod text;
mod thinning;
mod tokens;
mod values;
mod write;
mod writer;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use backups::{Backup, Backups, Reason};
pub use damage::Damage;
pub use error::{Cause, Place, Placed, ReadError};
pub use guard::{Failure, Plight, Stamp};
pub use output::{Output, has_contents};
pub use parts::AnyLog;
pub(super) use parts::{Change, Parts, take_log};
pub use plain::{is_device_name, printable};
pub use read::{Source, read, read_text};
pub use root::{Root, is_present};
pub use write::{WriteError, clear_drafts, replace, replace_within, to_text, write};
pub use writer::{SaveState, Writer};

use crate::fault::Fault;

/// A value that is kept as a RON file of its own.
pub trait Document: Clone + Serialize + DeserializeOwned {
    /// The file's first word, which is the struct's name.
    const KIND: &'static str;
    /// For an enum, its variants. A file then starts with one of these, and `KIND` is only what people call it.
    const VARIANTS: &'static [&'static str] = &[];
    /// The newest format that this version reads.
    const FORMAT: u32 = crate::format::FORMAT;

    /// Reads a file or an undo step of an older `format`. See "Adding a migration" in `CONTRIBUTING.md`.
    fn migrate(_format: u64, source: &mut Source) -> Result<Self, ReadError> {
        source.deserialize()
    }

    /// What makes it unusable. Any one refuses the load.
    fn faults(&self) -> Vec<Fault> {
        Vec::new()
    }

    /// A key for each part that would be a real loss. The last version to hold one is backed up for good.
    fn members(&self) -> Vec<String> {
        Vec::new()
    }

    /// Its log, which must be its last field. Only what changes in a long one is written.
    fn log_mut(&mut self) -> Option<&mut dyn AnyLog> {
        None
    }

    /// What is unusual, but kept.
    fn warnings(&self) -> Vec<Fault> {
        Vec::new()
    }
}

/// The dialect of every file: an optional value needs no `Some`.
fn options() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

#[cfg(test)]
mod long_tests;
#[cfg(test)]
mod migration_tests;
#[cfg(test)]
mod tests;
