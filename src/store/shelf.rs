//! The documents of one kind: the bundled ones, which never change, and the user's, each with a file and a history.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::{ReadError, Source, Stamp, Writer};
use super::folder::ron_files;
use super::tasks::{Done, Task};
use super::{AnyEntry, Entry, Home, Journal, Library, Shelved, Summary, assets};
use crate::names::{fold_with_accents, sort_key};

/// Where a deleted document's last version is kept, within the shelf's folder.
const BIN: &str = "deleted";
const LONGEST_ID: usize = 64;

#[derive(Clone, Debug)]
pub struct Shelf<D> {
    folder: PathBuf,
    /// The bundled ones come first, and the rest by name.
    entries: Vec<Entry<D>>,
    problems: Vec<Arc<ReadError>>,
    /// Each file as it was when read, until the writer is told.
    stamps: Vec<(PathBuf, Stamp)>,
}

/// A file as it was read.
#[derive(Clone)]
struct Found<D> {
    path: PathBuf,
    stamp: Stamp,
    /// Its entry's, at the time.
    revision: Option<u64>,
    document: D,
}

impl<D: Shelved> Shelf<D> {
    pub(super) fn within(data_folder: &Path) -> Self {
        Self { folder: data_folder.join(D::FOLDER), entries: Vec::new(), problems: Vec::new(), stamps: Vec::new() }
    }

    fn take_in(&mut self, Found { path, stamp, revision, mut document }: Found<D>) {
        // It has been changed in the window while its file was being read.
        if self.revision_at(&path) != revision {
            return;
        }
        self.stamps.push((path.clone(), stamp));
        if let Some(known) = self.at_mut(&path) {
            return known.reread(document);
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
    pub fn problems(&self) -> &[Arc<ReadError>] {
        &self.problems
    }

    pub(super) fn at(&self, path: &Path) -> Option<&Entry<D>> {
        self.entries().find(|entry| entry.path() == Some(path))
    }

    pub(super) fn at_mut(&mut self, path: &Path) -> Option<&mut Entry<D>> {
        self.entries.iter_mut().find(|entry| entry.path() == Some(path))
    }

    pub(super) fn revision_at(&self, path: &Path) -> Option<u64> {
        self.at(path).map(|entry| entry.history().revision())
    }

    /// Closes every document but this one, for a kind that lives anywhere.
    pub(super) fn hold_only(&mut self, entry: Entry<D>) {
        self.entries = vec![entry];
    }

    /// Puts a document that is never saved before the rest, in place of any other such.
    pub(super) fn hold_in_front(&mut self, document: Option<D>) {
        self.entries.retain(|entry| !entry.is_throwaway());
        document.into_iter().for_each(|document| self.entries.insert(0, Entry::throwaway(document)));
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
        let name = fold_with_accents(newcomer.name());
        let same_id = self.get(newcomer.id()).filter(|entry| !entry.is_deleted());
        same_id.or_else(|| present.filter(|entry| fold_with_accents(entry.document().name()) == name).last())
    }

    /// Returns its id, which is a new one unless its own is free and can name a file.
    pub fn add(&mut self, mut document: D) -> String {
        let is_unread = |id: &str| self.problems.iter().any(|problem| stem(&problem.path).eq_ignore_ascii_case(id));
        let mut id = document.id().to_owned();
        while !is_plain(&id) || super::files::is_device_name(&id) || self.get(&id).is_some() || is_unread(&id) {
            id = format!("{:012x}", rand::random::<u64>() >> 16);
        }
        document.set_id(&id);
        self.add_at(self.path_for(&id), document);
        id
    }

    /// Adds a document whose file is yet to be written.
    pub(super) fn add_at(&mut self, path: PathBuf, document: D) {
        self.stamps.push((path.clone(), Stamp::NO_FILE));
        self.entries.push(Entry::unwritten(document, path));
        self.sort();
    }

    fn sort(&mut self) {
        self.entries.sort_by_cached_key(|entry| entry.path().map(|_| sort_key(entry.document().name())));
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
        document.part_from_original();
        self.add(document)
    }

    pub(super) fn path_for(&self, id: &str) -> PathBuf {
        self.folder.join(format!("{id}.ron"))
    }
}

/// What reading a shelf's folder has found, to be taken in by a library.
pub(super) type Findings = Box<dyn Fn(&mut Library) + Send>;

/// A [`Shelf`] of whatever kind.
pub(super) trait AnyShelf {
    /// Whether the file is of this shelf's kind.
    fn takes(&self, source: &Source) -> bool;
    fn home(&self) -> Home;
    fn folder(&self) -> &Path;
    fn entry(&self, id: &str) -> Option<&dyn AnyEntry>;
    fn own_entry(&mut self, id: &str) -> Option<&mut dyn AnyEntry>;
    fn entry_at(&self, path: &Path) -> Option<&dyn AnyEntry>;
    fn unread(&self) -> &[Arc<ReadError>];
    /// The file has been set aside. If its document is still here, it is written again.
    fn forget_file(&mut self, path: &Path);
    fn read_bundle(&self, library: &Library) -> Result<Findings, ReadError>;
    /// Finds new files, and changes made to known ones from outside, unless `is_stale` says that ours is newer.
    fn read_folder(&self, library: &Library, is_stale: &dyn Fn(&Path) -> bool) -> Findings;
    fn summarise(&self, library: &Library, source: Source) -> Result<Summary, ReadError>;
    fn importer(&self) -> fn(&mut Task, Source, &Path) -> Done;
    /// Hands the writer whatever has changed.
    fn save(&mut self, writer: &Writer);
    fn keep_histories(&mut self, journal: &mut Journal);
    /// Reads the earlier undo steps of the documents that have just been found.
    fn recall_newcomers(&mut self, journal: &mut Journal);
    /// Takes those steps over from another copy of the library.
    fn adopt_histories(&mut self, from: &Library);
}

impl<D: Shelved> AnyShelf for Shelf<D> {
    fn takes(&self, source: &Source) -> bool {
        source.is::<D>()
    }

    fn home(&self) -> Home {
        D::HOME
    }

    fn folder(&self) -> &Path {
        &self.folder
    }

    fn entry(&self, id: &str) -> Option<&dyn AnyEntry> {
        Some(self.get(id)?)
    }

    fn own_entry(&mut self, id: &str) -> Option<&mut dyn AnyEntry> {
        Some(self.own(id)?)
    }

    fn entry_at(&self, path: &Path) -> Option<&dyn AnyEntry> {
        Some(self.at(path)?)
    }

    fn unread(&self) -> &[Arc<ReadError>] {
        &self.problems
    }

    fn forget_file(&mut self, path: &Path) {
        self.problems.retain(|problem| problem.path != path);
        self.at_mut(path).into_iter().for_each(Entry::write_again);
    }

    fn read_bundle(&self, library: &Library) -> Result<Findings, ReadError> {
        let read = |asset: assets::Asset| library.parse(Source::from_bytes(asset.path, asset.bytes)?);
        let entries = assets::in_folder(D::BUNDLE).map(|asset| Ok(Entry::<D>::new(read(asset)?, None)));
        let entries = entries.collect::<Result<Vec<_>, ReadError>>()?;
        Ok(Box::new(move |library| D::shelf_mut(library).entries.clone_from(&entries)))
    }

    fn read_folder(&self, library: &Library, is_stale: &dyn Fn(&Path) -> bool) -> Findings {
        let (mut found, mut problems) = (Vec::new(), Vec::new());
        for path in ron_files(&self.folder).into_iter().filter(|path| !is_stale(path)) {
            let (stamp, revision) = (Stamp::of(&path), self.revision_at(&path));
            match library.read::<D>(&path) {
                Ok(import) => found.push(Found { path, stamp, revision, document: import.document }),
                Err(problem) => problems.push(Arc::new(problem)),
            }
        }
        // Of two files with one id, the one that is named by it keeps it.
        found.sort_by_key(|found| stem(&found.path) != found.document.id());
        Box::new(move |library| {
            let shelf = D::shelf_mut(library);
            shelf.problems.clone_from(&problems);
            found.iter().cloned().for_each(|found| shelf.take_in(found));
            shelf.sort();
        })
    }

    fn summarise(&self, library: &Library, source: Source) -> Result<Summary, ReadError> {
        let document: D = library.parse(source)?;
        Ok(Summary { kind: document.caption(), name: document.name().into(), detail: document.detail() })
    }

    fn importer(&self) -> fn(&mut Task, Source, &Path) -> Done {
        Task::import::<D>
    }

    fn save(&mut self, writer: &Writer) {
        self.stamps.drain(..).for_each(|(path, stamp)| writer.watch(&path, stamp));
        for entry in &mut self.entries {
            let (true, Some(path)) = (entry.take_unsaved(), entry.path()) else { continue };
            let document = D::clone(entry.document());
            if entry.is_deleted() {
                writer.retire(path, self.folder.join(BIN).join(path.file_name().unwrap_or_default()), document);
            } else {
                writer.save(path, document);
            }
        }
    }

    fn keep_histories(&mut self, journal: &mut Journal) {
        self.entries.iter_mut().for_each(|entry| entry.keep_history(journal));
    }

    fn recall_newcomers(&mut self, journal: &mut Journal) {
        self.entries.iter_mut().filter(|entry| entry.is_newcomer()).for_each(|entry| entry.recall(journal));
    }

    fn adopt_histories(&mut self, from: &Library) {
        for entry in self.entries.iter_mut().filter(|entry| entry.is_newcomer()) {
            let same = entry.path().and_then(|path| D::shelf(from).at(path));
            if let Some(same) = same.filter(|same| same.document() == entry.document()) {
                entry.clone_from(same);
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
