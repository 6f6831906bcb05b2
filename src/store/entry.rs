//! One document on a shelf, with its file and its history.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ron::value::RawValue;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::files::{AnyLog, Document, ReadError, Source};
use super::{Export, Home, Journal, Shelved, undo_file};
use crate::fault::Fault;
use crate::history::{History, Keystroke};

/// A document at one moment of its history.
#[derive(Clone, Debug, PartialEq)]
pub struct Version<D> {
    document: Arc<D>,
    deleted: bool,
}

/// How a [`Version`] is stored. A kind that lives anywhere is never deleted, and is stored as its document alone.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Version")]
struct Stored<T> {
    document: T,
    deleted: bool,
}

impl<D> Version<D> {
    fn of(document: D) -> Self {
        Self { document: Arc::new(document), deleted: false }
    }
}

impl<D: Shelved> Serialize for Version<D> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match D::HOME {
            Home::Library => Stored { document: &*self.document, deleted: self.deleted }.serialize(serializer),
            Home::Anywhere => self.document.serialize(serializer),
        }
    }
}

impl<'de, D: Shelved> Deserialize<'de> for Version<D> {
    fn deserialize<R: Deserializer<'de>>(reader: R) -> Result<Self, R::Error> {
        match D::HOME {
            Home::Library => Stored::deserialize(reader).map(|Stored { document, deleted }| Self { document, deleted }),
            Home::Anywhere => D::deserialize(reader).map(Self::of),
        }
    }
}

impl<D: Shelved> Document for Version<D> {
    const KIND: &'static str = if matches!(D::HOME, Home::Library) { "Version" } else { D::KIND };
    const FORMAT: u32 = D::FORMAT;

    fn migrate(format: u64, source: &mut Source) -> Result<Self, ReadError> {
        if D::HOME == Home::Anywhere {
            return D::migrate(format, source).map(Self::of);
        }
        let Stored::<Box<RawValue>> { document, deleted } = source.deserialize()?;
        Ok(Self { document: Arc::new(undo_file::migrate(format, document.get_ron())?), deleted })
    }

    fn log_mut(&mut self) -> Option<&mut dyn AnyLog> {
        Arc::make_mut(&mut self.document).log_mut()
    }

    fn faults(&self) -> Vec<Fault> {
        self.document.faults()
    }
}

#[derive(Clone, Debug)]
pub struct Entry<D> {
    history: History<Version<D>>,
    /// A bundled document has none, and nor has one that is to be thrown away.
    path: Option<PathBuf>,
    is_throwaway: bool,
    /// The revision that the file or the writer has.
    saved: Option<u64>,
    /// The revision that the journal has.
    journalled: Option<u64>,
}

impl<D: Shelved> Entry<D> {
    /// For a document that is as its file has it.
    pub(super) fn new(document: D, path: Option<PathBuf>) -> Self {
        Self {
            history: History::new(Version::of(document)),
            path,
            is_throwaway: false,
            saved: Some(0),
            journalled: None,
        }
    }

    /// For a document that can be changed, and is never saved.
    pub(super) fn throwaway(document: D) -> Self {
        Self { is_throwaway: true, ..Self::new(document, None) }
    }

    pub(super) fn is_throwaway(&self) -> bool {
        self.is_throwaway
    }

    /// For a document that has no file yet, and so no earlier steps.
    pub(super) fn unwritten(document: D, path: PathBuf) -> Self {
        let mut entry = Self { saved: None, ..Self::new(document, Some(path)) };
        entry.history.recall(|_| None);
        entry
    }

    /// Whether it is as it was read, with its earlier steps yet to be recalled.
    pub(super) fn is_newcomer(&self) -> bool {
        !self.is_bundled() && self.journalled.is_none() && self.saved == Some(0) && self.history.revision() == 0
    }

    pub fn document(&self) -> &Arc<D> {
        &self.history.present().document
    }

    pub fn history(&self) -> &History<Version<D>> {
        &self.history
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn is_bundled(&self) -> bool {
        self.path.is_none() && !self.is_throwaway
    }

    /// It stays on the shelf, out of use, so that deleting can be undone.
    pub fn is_deleted(&self) -> bool {
        self.history.present().deleted
    }

    /// The one way to change a document. A change that names a step can be undone; any other rides along with the next.
    pub fn change(&mut self, change: impl FnOnce(&mut D) -> Option<String>) {
        self.history.change(|version| change(Arc::make_mut(&mut version.document)));
    }

    /// A change to another version of the document. It is refused, with its faults, if the file would not load again.
    pub fn edit(&mut self, step: &str, mut document: D) -> Result<(), Vec<Fault>> {
        document.set_id(self.document().id());
        let faults = document.faults_since(self.document());
        if !faults.is_empty() {
            return Err(faults);
        }
        if document != **self.document() {
            self.turn_to(step, Version { document: Arc::new(document), deleted: self.is_deleted() });
        }
        Ok(())
    }

    pub fn delete(&mut self) {
        self.turn_to("delete", Version { document: Arc::clone(self.document()), deleted: true });
    }

    pub fn restore(&mut self) {
        self.turn_to("restore", Version { document: Arc::clone(self.document()), deleted: false });
    }

    fn turn_to(&mut self, step: &str, next: Version<D>) {
        self.history.change(|version| {
            *version = next;
            Some(step.into())
        });
    }

    /// Takes up what its file now holds.
    pub(super) fn reread(&mut self, mut document: D) {
        document.set_id(self.document().id());
        if self.is_deleted() || document != **self.document() {
            self.turn_to("changes to the file", Version::of(document));
            self.saved = Some(self.history.revision());
        }
    }

    /// It now lives in a file that holds this `revision`.
    pub(super) fn move_to(&mut self, path: PathBuf, revision: u64) {
        (self.path, self.saved, self.journalled) = (Some(path), Some(revision), None);
    }

    /// Whether it has changed since the last call.
    pub(super) fn take_unsaved(&mut self) -> bool {
        self.saved.replace(self.history.revision()) != self.saved
    }

    pub(super) fn write_again(&mut self) {
        self.saved = None;
    }

    /// Reads its earlier steps through a journal that is only lent.
    pub(super) fn recall(&mut self, journal: &mut Journal) {
        self.keep_history(journal);
        self.journalled = None;
    }

    /// Keeps its undo steps from one run to the next.
    pub fn keep_history(&mut self, journal: &mut Journal) {
        if let Some(path) = &self.path
            && self.journalled.replace(self.history.revision()) != self.journalled
        {
            journal.follow(path, &mut self.history);
        }
    }
}

/// An [`Entry`] of whatever kind.
pub trait AnyEntry {
    fn name(&self) -> &str;
    fn file(&self) -> Option<&Path>;
    fn undo_name(&self) -> Option<&str>;
    fn redo_name(&self) -> Option<&str>;
    fn undo(&mut self);
    fn redo(&mut self);
    /// See [`History::keystroke`].
    fn keystroke(&mut self, stage: Keystroke) -> bool;
    /// Unless it is deleted.
    fn export(&self) -> Option<Export>;
}

impl<D: Shelved> AnyEntry for Entry<D> {
    fn name(&self) -> &str {
        self.document().name()
    }

    fn file(&self) -> Option<&Path> {
        self.path()
    }

    fn undo_name(&self) -> Option<&str> {
        self.history.undo_name()
    }

    fn redo_name(&self) -> Option<&str> {
        self.history.redo_name()
    }

    fn undo(&mut self) {
        self.history.undo();
    }

    fn redo(&mut self) {
        self.history.redo();
    }

    fn keystroke(&mut self, stage: Keystroke) -> bool {
        self.history.keystroke(stage)
    }

    fn export(&self) -> Option<Export> {
        (!self.is_deleted()).then(|| Export::document(Arc::clone(self.document())))
    }
}
