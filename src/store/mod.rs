//! The bundled and the user's characters, encounters and games.

pub mod art;
pub mod assets;
mod documents;
mod drafts;
pub mod files;
mod find;
mod folder;
mod journal;
pub mod layouts;
pub mod map_import;
mod moved;
mod pdf;
pub mod pictures;
pub mod reference;
mod settings;
mod shelf;
mod summary;
mod transfer;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use drafts::Drafts;
pub use find::FindError;
pub use folder::{DataFolder, SavedGame, file_stem};
pub use journal::Journal;
pub use pdf::save_pdf;
pub use settings::{Settings, ThemeChoice, WindowSize};
pub use shelf::{Entry, Shelf, Shelved};
pub use summary::Summary;
pub use transfer::{Import, Pictured};

use crate::adventure::{Adventure, Catalogue};
use crate::other_games::OtherGame;
use crate::rules::{Character, Rank};
use crate::store::files::{Document as _, ReadError, SaveState, Source, WriteError, Writer};
use crate::store::pictures::Pictures;
use crate::table::Encounter;

/// What games are made from.
#[derive(Debug)]
pub struct Library {
    pub characters: Shelf<Character>,
    pub encounters: Shelf<Encounter>,
    pub other_games: Shelf<OtherGame>,
    pictures: Pictures,
    adventures: Vec<Arc<Adventure>>,
    /// Files that would not load, and have not yet been looked at for damage.
    suspects: Vec<PathBuf>,
}

impl Library {
    /// The bundled content and the user's own. A file that will not load is among its shelf's problems.
    pub fn open(folder: &DataFolder) -> Result<Self, ReadError> {
        let pictures = Pictures::within(folder.root().clone(), folder.pictures());
        let mut library =
            Self::with_folders([folder.characters(), folder.encounters(), folder.other_games()], pictures)?;
        library.read_folders(|_| false);
        Ok(library)
    }

    /// The bundled content alone, to read. It has no folder to save in.
    pub fn bundled() -> Result<Self, ReadError> {
        Self::with_folders(Default::default(), Pictures::new(""))
    }

    fn with_folders(
        [characters, encounters, other_games]: [PathBuf; 3],
        pictures: Pictures,
    ) -> Result<Self, ReadError> {
        let source = |asset: &assets::Asset| Source::from_bytes(asset.path, asset.bytes);
        let cast = assets::in_folder("cast").map(|asset| source(asset)?.parse()).collect::<Result<_, _>>()?;
        let characters = Shelf::new(cast, characters);
        let fights = assets::in_folder("encounters")
            .map(|asset| source(asset)?.parse_with(|fight: &mut Encounter| fight.complete(&characters)))
            .collect::<Result<_, _>>()?;
        let mut library = Self {
            characters,
            pictures,
            encounters: Shelf::new(fights, encounters),
            other_games: Shelf::new(Vec::new(), other_games),
            adventures: Vec::new(),
            suspects: Vec::new(),
        };
        for asset in assets::in_folder("adventures") {
            let adventure = library.parse_adventure(source(asset)?)?;
            library.adventures.push(Arc::new(adventure));
        }
        Ok(library)
    }

    /// Takes in files that have been added or changed from outside.
    pub fn refresh(&mut self, writer: &Writer) {
        self.save(writer);
        writer.flush();
        self.read_folders(|path| writer.state(path) != SaveState::Saved);
    }

    fn read_folders(&mut self, is_stale: impl Fn(&Path) -> bool) {
        let read = |path: &Path| Ok(transfer::take_pictures(files::read(path)?, path, &self.pictures).document);
        self.characters.read_folder(read, &is_stale);
        let read = |path: &Path| Ok(transfer::read(path, &self.characters, &self.pictures)?.document);
        self.encounters.read_folder(read, &is_stale);
        self.other_games.read_folder(files::read, &is_stale);
        let problems = self.characters.problems().iter().chain(self.encounters.problems());
        let problems = problems.chain(self.other_games.problems());
        self.suspects = problems.map(|problem| problem.path.clone()).collect();
    }

    /// The files that would not load at the last reading, once.
    pub fn take_suspects(&mut self) -> Vec<PathBuf> {
        std::mem::take(&mut self.suspects)
    }

    /// Stops reporting a file that has been set aside.
    pub fn forget_problem(&mut self, path: &Path) {
        self.characters.forget_problem(path);
        self.encounters.forget_problem(path);
        self.other_games.forget_problem(path);
    }

    /// The name of the library's document that is saved at `path`.
    pub fn name_in(&self, path: &Path) -> Option<&str> {
        let character = self.characters.document_in(path).map(Shelved::name);
        let encounter = || self.encounters.document_in(path).map(Shelved::name);
        character.or_else(encounter).or_else(|| self.other_games.document_in(path).map(Shelved::name))
    }

    /// The first word of its file.
    pub fn kind_in(&self, path: &Path) -> Option<&'static str> {
        let character = self.characters.document_in(path).map(|_| Character::KIND);
        let encounter = || self.encounters.document_in(path).map(|_| Encounter::KIND);
        character.or_else(encounter).or_else(|| self.other_games.document_in(path).map(|game| game.kind().word()))
    }

    /// Exports the document that is saved at `path`, if it is one of the library's.
    pub fn export_file(&self, path: &Path, to: &Path) -> Option<Result<(), WriteError>> {
        let character = self.characters.document_in(path).map(|sheet| self.export(sheet, to));
        let encounter = || self.encounters.document_in(path).map(|encounter| self.export(encounter, to));
        character.or_else(encounter).or_else(|| self.other_games.document_in(path).map(|game| self.export(game, to)))
    }

    /// Hands the writer whatever has changed.
    pub fn save(&mut self, writer: &Writer) {
        self.characters.save(writer);
        self.encounters.save(writer);
        self.other_games.save(writer);
    }

    /// Where the pictures that documents name are kept.
    pub fn pictures(&self) -> &Pictures {
        &self.pictures
    }

    /// Reads an encounter, and copies in the sheets that it names but does not hold.
    pub fn parse_encounter(&self, source: Source) -> Result<Encounter, ReadError> {
        source.parse_with(|encounter: &mut Encounter| encounter.complete(&self.characters))
    }

    /// Reads an adventure, and copies in the encounters and sheets that it names but does not hold.
    pub fn parse_adventure(&self, source: Source) -> Result<Adventure, ReadError> {
        source.parse_with(|adventure: &mut Adventure| adventure.resolve_names(&self.catalogue()).faults)
    }

    /// The heroes and sequels that an adventure names, and that are not to be had here.
    pub fn strangers_in(&self, adventure: &Adventure) -> Vec<String> {
        adventure.clone().resolve_names(&self.catalogue()).warnings
    }

    fn catalogue(&self) -> Catalogue<'_> {
        Catalogue {
            characters: self.cast().collect(),
            encounters: self.encounters().collect(),
            adventures: self.adventures().collect(),
        }
    }

    /// The bundled ones.
    pub fn adventures(&self) -> impl Iterator<Item = &Arc<Adventure>> + Clone {
        self.adventures.iter()
    }

    pub fn adventure(&self, id: &str) -> Option<&Arc<Adventure>> {
        self.adventures().find(|adventure| adventure.id.as_str().eq_ignore_ascii_case(id))
    }

    /// Everyone, of every rank.
    pub fn cast(&self) -> impl Iterator<Item = &Arc<Character>> + Clone {
        self.characters.documents()
    }

    pub fn heroes(&self) -> impl Iterator<Item = &Arc<Character>> + Clone {
        self.cast().filter(|sheet| sheet.rank == Rank::Hero)
    }

    /// The user's own heroes, or the bundled ones until there are any.
    pub fn usual_party(&self) -> Vec<Arc<Character>> {
        let is_own = |id| self.characters.get(id).is_some_and(|entry| !entry.is_bundled());
        let (own, bundled): (Vec<_>, _) = self.heroes().partition(|sheet| is_own(sheet.id.as_str()));
        if own.is_empty() { bundled } else { own }.into_iter().cloned().collect()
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_bundled_loads_under_its_files_name() {
        let library = Library::bundled().unwrap();
        assert_eq!(library.heroes().count(), 5);
        for asset in assets::in_folder("cast") {
            assert!(library.character(asset.stem()).is_some(), "{} has another id", asset.path);
        }
    }
}
