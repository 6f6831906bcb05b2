//! The bundled and the user's characters, encounters and games.

pub mod art;
pub mod assets;
mod documents;
mod folder;
mod settings;
mod starting_point;

use std::sync::Arc;

pub use folder::{DataFolder, SavedGame};
pub use settings::{Settings, ThemeChoice};
pub use starting_point::starting_point;

use crate::files::{ReadError, Source};
use crate::rules::{Character, Rank};
use crate::table::Encounter;

/// What games are made from.
#[derive(Clone, Debug)]
pub struct Library {
    cast: Vec<Arc<Character>>,
    /// Each under its file's stem.
    encounters: Vec<(String, Arc<Encounter>)>,
}

impl Library {
    pub fn bundled() -> Result<Self, ReadError> {
        let source = |asset: &assets::Asset| Source::from_bytes(asset.path, asset.bytes);
        let cast = assets::in_folder("cast").map(|asset| source(asset)?.parse().map(Arc::new));
        let mut library = Self { cast: cast.collect::<Result<_, _>>()?, encounters: Vec::new() };
        for asset in assets::in_folder("encounters") {
            let encounter = library.parse_encounter(source(asset)?)?;
            library.encounters.push((asset.stem().into(), Arc::new(encounter)));
        }
        Ok(library)
    }

    /// Reads an encounter, and copies in the sheets that it names but does not hold.
    pub fn parse_encounter(&self, source: Source) -> Result<Encounter, ReadError> {
        source.parse_with(|encounter: &mut Encounter| encounter.embed(|id| self.character(id.as_str()).cloned()))
    }

    /// Everyone, of every rank.
    pub fn cast(&self) -> impl Iterator<Item = &Arc<Character>> + Clone {
        self.cast.iter()
    }

    pub fn heroes(&self) -> impl Iterator<Item = &Arc<Character>> + Clone {
        self.cast().filter(|sheet| sheet.rank == Rank::Hero)
    }

    /// Each holds its foes' sheets, and is ready to start.
    pub fn encounters(&self) -> impl Iterator<Item = &Arc<Encounter>> + Clone {
        self.encounters.iter().map(|(_, encounter)| encounter)
    }

    pub fn character(&self, id: &str) -> Option<&Arc<Character>> {
        self.cast().find(|sheet| sheet.id.as_str().eq_ignore_ascii_case(id))
    }

    pub fn encounter(&self, id: &str) -> Option<&Arc<Encounter>> {
        self.encounters.iter().find(|(stem, _)| stem.eq_ignore_ascii_case(id)).map(|(_, encounter)| encounter)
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
