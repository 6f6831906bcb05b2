//! What is done with every shelf at once, and what games are made from.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use super::files::{ReadError, Source, Writer};
use super::pictures::Pictures;
use super::shelf::{AnyShelf, Findings};
use super::{AnyEntry, DataFolder, Entry, Home, Kind, Library, Settings, Shelved};
use crate::adventure::{Adventure, Catalogue};
use crate::names::fold;
use crate::rules::{Character, Rank};
use crate::table::{Encounter, EncounterId};

/// Names a document of any kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handle {
    pub kind: Kind,
    pub id: String,
}

impl Handle {
    pub fn of<D: Shelved>(document: &D) -> Self {
        Self { kind: D::SHELF, id: document.id().into() }
    }
}

/// What a file of any kind holds, in a few words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub kind: &'static str,
    pub name: String,
    /// What tells one version from another.
    pub detail: String,
}

impl Library {
    /// The bundled content and the user's own. A file that will not load is among its shelf's problems.
    pub fn open(folder: &DataFolder) -> Result<Self, ReadError> {
        let pictures = Pictures::within(folder.root().clone(), folder.pictures());
        let mut library = Self::empty(folder.root().path(), pictures).with_bundle()?;
        library.read_folders(&|_| false);
        Ok(library)
    }

    /// The bundled content alone, to read. It has no folder to save in.
    pub fn bundled() -> Result<Self, ReadError> {
        Self::empty(Path::new(""), Pictures::new("")).with_bundle()
    }

    fn with_bundle(mut self) -> Result<Self, ReadError> {
        for &kind in Kind::ALL {
            let take_in = self.shelf(kind).read_bundle(&self)?;
            take_in(&mut self);
        }
        Ok(self)
    }

    /// Takes in files that have been added or changed from outside, and returns them for another copy of the library.
    pub(super) fn read_folders(&mut self, is_stale: &dyn Fn(&Path) -> bool) -> Vec<Findings> {
        let mut all = Vec::new();
        for &kind in Kind::ALL {
            if self.shelf(kind).home() == Home::Library {
                let take_in = self.shelf(kind).read_folder(self, is_stale);
                take_in(self);
                all.push(take_in);
            }
        }
        all
    }

    pub(super) fn shelves(&self) -> impl Iterator<Item = &dyn AnyShelf> {
        Kind::ALL.iter().map(|&kind| self.shelf(kind))
    }

    pub(super) fn each_shelf(&mut self, mut visit: impl FnMut(&mut dyn AnyShelf)) {
        Kind::ALL.iter().for_each(|&kind| visit(self.shelf_mut(kind)));
    }

    pub fn entry(&self, handle: &Handle) -> Option<&dyn AnyEntry> {
        self.shelf(handle.kind).entry(&handle.id)
    }

    /// Unless it is bundled.
    pub fn own(&mut self, handle: &Handle) -> Option<&mut dyn AnyEntry> {
        self.shelf_mut(handle.kind).own_entry(&handle.id)
    }

    /// The document that is saved at `path`.
    pub fn entry_at(&self, path: &Path) -> Option<&dyn AnyEntry> {
        self.shelves().find_map(|shelf| shelf.entry_at(path))
    }

    /// Hands the writer whatever has changed.
    pub fn save(&mut self, writer: &Writer) {
        self.each_shelf(|shelf| shelf.save(writer));
    }

    /// Where the pictures that documents name are kept.
    pub fn pictures(&self) -> &Pictures {
        &self.pictures
    }

    /// Reads a document, and copies in what it names but does not hold.
    pub fn parse<D: Shelved>(&self, source: Source) -> Result<D, ReadError> {
        source.parse_with(|document: &mut D| document.complete(self))
    }

    /// Fails if the file would not load.
    pub fn summarise(&self, path: &Path) -> Result<Summary, ReadError> {
        let source = Source::open(path)?;
        if !source.is::<Settings>() {
            let shelf = self.shelves().find(|shelf| shelf.takes(&source));
            return shelf.unwrap_or(&self.games).summarise(self, source);
        }
        let Settings { theme, text_size, recent, .. } = source.parse()?;
        let detail = format!("{theme:?} theme · Text at {text_size}% · Recent games: {}", recent.len());
        Ok(Summary { kind: "Settings", name: "Your settings".into(), detail })
    }

    pub(super) fn catalogue(&self) -> Catalogue<'_> {
        Catalogue {
            characters: self.nameable().collect(),
            encounters: self.encounters().collect(),
            adventures: self.adventures().collect(),
        }
    }

    /// The bundled ones, then the user's own.
    pub fn adventures(&self) -> impl Iterator<Item = &Arc<Adventure>> + Clone {
        self.adventures.documents()
    }

    /// By its id, or else by its name, since an adventure may lead into one that is imported after it.
    pub fn adventure(&self, which: &str) -> Option<&Arc<Adventure>> {
        self.adventures.document(which).or_else(|| self.adventures().find(|it| fold(&it.name) == fold(which)))
    }

    /// Everyone, of every rank.
    pub fn cast(&self) -> impl Iterator<Item = &Arc<Character>> + Clone {
        self.characters.documents()
    }

    /// Those whom a typed name can mean. The user's own Banth hides the bestiary's, so that their files keep their
    /// meaning however the bestiary grows.
    pub(super) fn nameable(&self) -> impl Iterator<Item = &Arc<Character>> + Clone {
        let present = self.characters.entries().filter(|entry| !entry.is_deleted());
        let own = present.clone().filter(|entry| !entry.is_bundled()).map(Entry::document);
        let own: HashSet<_> = own.flat_map(|it| [it.id.as_str(), &it.name, &it.short_name].map(fold)).collect();
        let bundled_fights = self.encounters.entries().filter(|entry| entry.is_bundled());
        let shows = move |entry: &&Entry<Character>| {
            let sheet = entry.document();
            !entry.is_bundled()
                || sheet.rank == Rank::Hero
                || !own.contains(&fold(&sheet.name))
                || bundled_fights.clone().any(|fight| fight.document().sheet(&sheet.id).is_some())
        };
        present.filter(shows).map(Entry::document)
    }

    pub fn heroes(&self) -> impl Iterator<Item = &Arc<Character>> + Clone {
        self.cast().filter(|sheet| sheet.rank == Rank::Hero)
    }

    /// The heroes that an adventure is written for, if it names any and all are here.
    pub fn party_of(&self, adventure: &Adventure) -> Option<Vec<Arc<Character>>> {
        let party = adventure.party.iter().map(|id| self.character(id.as_str()).cloned());
        party.collect::<Option<Vec<_>>>().filter(|party| !party.is_empty())
    }

    /// The user's own heroes, or the bundled ones until there are any.
    pub fn usual_party(&self) -> Vec<Arc<Character>> {
        let is_own = |id| self.characters.get(id).is_some_and(|entry| !entry.is_bundled());
        let (own, bundled): (Vec<_>, _) = self.heroes().partition(|sheet| is_own(sheet.id.as_str()));
        if own.is_empty() { bundled } else { own }.into_iter().cloned().collect()
    }

    /// The foes to keep at hand: the user's own, then those whom an encounter uses. Each lot has the weakest rank first.
    pub fn usual_foes(&self) -> Vec<&Arc<Character>> {
        let is_used = |sheet: &Character| self.encounters().any(|fight| fight.sheet(&sheet.id).is_some());
        let foes = self.characters.entries().filter(|entry| !entry.is_deleted() && entry.document().rank != Rank::Hero);
        let mut foes: Vec<_> = foes.filter(|entry| !entry.is_bundled() || is_used(entry.document())).collect();
        foes.sort_by_key(|entry| (entry.is_bundled(), std::cmp::Reverse(entry.document().rank)));
        foes.into_iter().map(Entry::document).collect()
    }

    /// The user's own, then the bundled ones. Each holds its foes' sheets, and is ready to start.
    pub fn encounters(&self) -> impl Iterator<Item = &Arc<Encounter>> + Clone {
        let present = self.encounters.entries().filter(|entry| !entry.is_deleted());
        let own = present.clone().filter(|entry| !entry.is_bundled());
        own.chain(present.filter(|entry| entry.is_bundled())).map(Entry::document)
    }

    pub fn character(&self, id: &str) -> Option<&Arc<Character>> {
        self.characters.document(id)
    }

    pub fn encounter(&self, id: &str) -> Option<&Arc<Encounter>> {
        self.encounters.document(id)
    }

    /// `None` if any of them is gone.
    pub fn fights(&self, ids: &[EncounterId]) -> Option<Vec<Arc<Encounter>>> {
        ids.iter().map(|id| self.encounter(id.as_str()).cloned()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::assets;

    #[test]
    fn everything_bundled_loads_under_its_files_name() {
        let library = Library::bundled().unwrap();
        assert_eq!(library.heroes().count(), 5);
        for asset in assets::in_folder("cast") {
            assert!(library.character(asset.stem()).is_some(), "{} has another id", asset.path);
        }
    }
}
