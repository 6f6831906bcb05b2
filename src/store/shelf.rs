//! The documents of one kind: the bundled ones, which never change, and the user's, each with a file and a history.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::files::{Document, ReadError, Source, Stamp, Writer};
use super::{Library, Pictured, journal};
use crate::history::{History, Keystroke};
use crate::rules::Character;

/// Where a deleted document's last version is kept, within the shelf's folder.
const BIN: &str = "deleted";
const LONGEST_ID: usize = 64;

/// A document that can be kept on a [`Shelf`].
pub trait Shelved: Pictured + PartialEq + Send + Sync + 'static {
    /// Empty if it has none yet.
    fn id(&self) -> &str;
    fn set_id(&mut self, id: &str);
    fn name(&self) -> &str;
    fn set_name(&mut self, name: String);
    /// What else it answers to. Empty if nothing.
    fn short_name(&self) -> &str {
        ""
    }
    /// Copies in the sheets that its file names but does not hold. Returns a fault for each name that it cannot place.
    fn complete(&mut self, _characters: &Shelf<Character>) -> Vec<String> {
        Vec::new()
    }
    fn shelf(library: &Library) -> &Shelf<Self>;
    fn shelf_mut(library: &mut Library) -> &mut Shelf<Self>;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version<D> {
    document: Arc<D>,
    deleted: bool,
}

/// A [`Version`] whose document is still text.
#[derive(Deserialize)]
#[serde(rename = "Version")]
struct Unread {
    document: Box<RawValue>,
    deleted: bool,
}

impl<D: Document> Document for Version<D> {
    const KIND: &'static str = "Version";
    const FORMAT: u32 = D::FORMAT;

    fn migrate(format: u64, source: &mut Source) -> Result<Self, ReadError> {
        let Unread { document, deleted } = source.deserialize()?;
        Ok(Self { document: Arc::new(journal::migrate(format, document.get_ron())?), deleted })
    }

    fn faults(&self) -> Vec<String> {
        self.document.faults()
    }
}

#[derive(Clone, Debug)]
pub struct Entry<D> {
    history: History<Version<D>>,
    /// A bundled document has none.
    path: Option<PathBuf>,
    /// Changed since the writer was last given it.
    unsaved: bool,
}

impl<D: Shelved> Entry<D> {
    fn new(document: D, path: Option<PathBuf>) -> Self {
        Self { history: History::new(Version { document: Arc::new(document), deleted: false }), path, unsaved: false }
    }

    pub fn document(&self) -> &Arc<D> {
        &self.history.present().document
    }

    pub fn history(&self) -> &History<Version<D>> {
        &self.history
    }

    /// Keeps its undo steps from one run to the next.
    pub fn keep_history(&mut self, journal: &mut super::Journal) {
        if let Some(path) = &self.path {
            journal.follow(path, &mut self.history);
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn is_bundled(&self) -> bool {
        self.path.is_none()
    }

    /// It stays on the shelf, out of use, so that deleting can be undone.
    pub fn is_deleted(&self) -> bool {
        self.history.present().deleted
    }

    fn change(&mut self, step: Option<&str>, change: impl FnOnce(&mut Version<D>)) {
        self.history.change(|version| {
            change(version);
            step.map(Into::into)
        });
        self.unsaved = true;
    }

    /// Makes an edit that can be undone.
    ///
    /// An edit is refused, with its faults, if the file would not load again.
    pub fn edit(&mut self, step: &str, mut document: D) -> Result<(), Vec<String>> {
        document.set_id(self.document().id());
        let faults = document.faults();
        if !faults.is_empty() {
            return Err(faults);
        }
        if document != **self.document() {
            self.change(Some(step), |version| version.document = Arc::new(document));
        }
        Ok(())
    }

    /// See [`History::keystroke`].
    pub fn keystroke(&mut self, stage: Keystroke) -> bool {
        let retyped = self.history.keystroke(stage);
        self.unsaved |= retyped;
        retyped
    }

    pub fn delete(&mut self) {
        self.change(Some("delete"), |version| version.deleted = true);
    }

    pub fn restore(&mut self) {
        self.change(Some("restore"), |version| version.deleted = false);
    }

    pub fn undo(&mut self) {
        self.unsaved |= self.history.undo();
    }

    pub fn redo(&mut self) {
        self.unsaved |= self.history.redo();
    }
}

#[derive(Debug)]
pub struct Shelf<D> {
    folder: PathBuf,
    /// The bundled ones come first.
    entries: Vec<Entry<D>>,
    problems: Vec<ReadError>,
    /// Each file as it was when read, until the writer is told.
    stamps: Vec<(PathBuf, Stamp)>,
}

impl<D: Shelved> Shelf<D> {
    /// The user's own are not read until [`Self::read_folder`].
    pub(super) fn new(bundled: Vec<D>, folder: PathBuf) -> Self {
        let entries = bundled.into_iter().map(|document| Entry::new(document, None)).collect();
        Self { folder, entries, problems: Vec::new(), stamps: Vec::new() }
    }

    /// Takes in new files, and changes made to known ones from outside, unless `is_stale` says that ours is newer.
    pub(super) fn read_folder(
        &mut self,
        read: impl Fn(&Path) -> Result<D, ReadError>,
        is_stale: impl Fn(&Path) -> bool,
    ) {
        let is_ron = |path: &PathBuf| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|file| file.path());
        let mut paths: Vec<_> = paths.filter(|path| is_ron(path) && !stem(path).starts_with('.')).collect();
        paths.sort();
        self.problems.clear();
        let mut found = Vec::new();
        for path in paths.into_iter().filter(|path| !is_stale(path)) {
            let stamp = Stamp::of(&path);
            match read(&path) {
                Ok(document) => {
                    self.stamps.push((path.clone(), stamp));
                    found.push((path, document));
                }
                Err(problem) => self.problems.push(problem),
            }
        }
        // Of two files with one id, the one that is named by it keeps it.
        found.sort_by_key(|(path, document)| stem(path) != document.id());
        found.into_iter().for_each(|(path, document)| self.take_in(path, document));
    }

    fn take_in(&mut self, path: PathBuf, mut document: D) {
        if let Some(known) = self.entries.iter_mut().find(|entry| entry.path() == Some(&path)) {
            document.set_id(known.document().id());
            if known.is_deleted() || document != **known.document() {
                let read = Version { document: Arc::new(document), deleted: false };
                known.change(Some("changes to the file"), |version| *version = read);
                known.unsaved = false;
            }
            return;
        }
        // The file's name gives an id that is the same at every start, so the file need not be rewritten.
        let mut id = if document.id().is_empty() { stem(&path) } else { document.id().into() };
        for copy in 1.. {
            if self.get(&id).is_none() {
                break;
            }
            id = if copy == 1 { stem(&path) } else { format!("{}-{copy}", stem(&path)) };
        }
        document.set_id(&id);
        self.entries.push(Entry::new(document, Some(path)));
    }

    /// The files in the folder that would not load.
    pub fn problems(&self) -> &[ReadError] {
        &self.problems
    }

    /// The file has been set aside. If its document is still here, it is written again.
    pub(super) fn forget_problem(&mut self, path: &Path) {
        self.problems.retain(|problem| problem.path != path);
        self.entries.iter_mut().filter(|entry| entry.path() == Some(path)).for_each(|entry| entry.unsaved = true);
    }

    pub(super) fn document_in(&self, path: &Path) -> Option<&D> {
        self.entries().find(|entry| entry.path() == Some(path)).map(|entry| &**entry.document())
    }

    /// Deleted ones too.
    pub fn entries(&self) -> impl Iterator<Item = &Entry<D>> + Clone {
        self.entries.iter()
    }

    pub fn documents(&self) -> impl Iterator<Item = &Arc<D>> + Clone {
        self.entries().filter(|entry| !entry.is_deleted()).map(Entry::document)
    }

    pub fn get(&self, id: &str) -> Option<&Entry<D>> {
        self.entries().find(|entry| entry.document().id().eq_ignore_ascii_case(id))
    }

    /// Unless it is deleted.
    pub fn document(&self, id: &str) -> Option<&Arc<D>> {
        self.get(id).filter(|entry| !entry.is_deleted()).map(Entry::document)
    }

    /// The only way to change a document, and never a bundled one.
    pub fn own(&mut self, id: &str) -> Option<&mut Entry<D>> {
        self.entries.iter_mut().find(|entry| !entry.is_bundled() && entry.document().id().eq_ignore_ascii_case(id))
    }

    /// What is already here that a newcomer may be another version of: by its id, or else by its name.
    pub fn twin(&self, newcomer: &D) -> Option<&Entry<D>> {
        let present = self.entries().filter(|entry| !entry.is_deleted());
        let name = newcomer.name().to_lowercase();
        let same_id = self.get(newcomer.id()).filter(|entry| !entry.is_deleted());
        same_id.or_else(|| present.filter(|entry| entry.document().name().to_lowercase() == name).last())
    }

    /// Returns its id, which is a new one unless its own is free and can name a file.
    pub fn add(&mut self, mut document: D) -> String {
        let path = |id: &str| self.folder.join(format!("{id}.ron"));
        let mut id = document.id().to_owned();
        while !is_plain(&id) || super::files::is_device_name(&id) || self.get(&id).is_some() || path(&id).exists() {
            id = format!("{:012x}", rand::random::<u64>() >> 16);
        }
        document.set_id(&id);
        self.stamps.push((path(&id), Stamp::NO_FILE));
        self.entries.push(Entry { unsaved: true, ..Entry::new(document, Some(path(&id))) });
        id
    }

    /// Adds it as another document, with a number after its name if that is taken.
    pub fn add_copy(&mut self, mut document: D) -> String {
        let is_taken = |name: &str| self.documents().any(|other| other.name() == name);
        let name = document.name().to_owned();
        if is_taken(&name) {
            let numbered =
                name.rsplit_once(' ').filter(|(base, number)| number.parse::<u16>().is_ok() && is_taken(base));
            let base = numbered.map_or(name.as_str(), |(base, _)| base);
            let free = (2_usize..).map(|number| format!("{base} {number}")).find(|name| !is_taken(name));
            document.set_name(free.unwrap_or_default());
        }
        document.set_id("");
        self.add(document)
    }

    /// Hands the writer whatever has changed.
    pub(super) fn save(&mut self, writer: &Writer) {
        self.stamps.drain(..).for_each(|(path, stamp)| writer.watch(&path, stamp));
        for entry in &mut self.entries {
            let (true, Some(path)) = (std::mem::take(&mut entry.unsaved), &entry.path) else { continue };
            let document = D::clone(entry.document());
            if entry.is_deleted() {
                writer.retire(path, self.folder.join(BIN).join(path.file_name().unwrap_or_default()), document);
            } else {
                writer.save(path, document);
            }
        }
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_plain(id: &str) -> bool {
    (1..=LONGEST_ID).contains(&id.len()) && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_')
}
