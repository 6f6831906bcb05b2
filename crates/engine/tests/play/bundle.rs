//! The bundled content, read with no store.

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use jeddak_engine::adventure::{Adventure, Catalogue};
use jeddak_engine::rules::{Character, Rank};
use jeddak_engine::table::Encounter;
use serde::de::DeserializeOwned;

pub static BUNDLE: LazyLock<Bundle> = LazyLock::new(|| {
    let mut bundle =
        Bundle { cast: read("cast").map(Arc::new).collect(), encounters: Vec::new(), adventures: Vec::new() };
    for mut encounter in read::<Encounter>("encounters") {
        assert!(encounter.resolve_names(&Vec::from_iter(&bundle.cast)).is_empty());
        bundle.encounters.push(Arc::new(encounter));
    }
    bundle.adventures = read("adventures").map(|adventure| bundle.complete(adventure)).collect();
    bundle
});

pub struct Bundle {
    cast: Vec<Arc<Character>>,
    encounters: Vec<Arc<Encounter>>,
    adventures: Vec<Arc<Adventure>>,
}

pub fn parse<D: DeserializeOwned>(text: &str) -> D {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME).from_str(text).unwrap()
}

fn read<D: DeserializeOwned>(folder: &str) -> impl Iterator<Item = D> {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().map(|above| above.join("assets").join(folder));
    let entries = folders.find_map(|folder| fs::read_dir(folder).ok()).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().map(|path| parse(&fs::read_to_string(path).unwrap()))
}

impl Bundle {
    pub fn character(&self, id: &str) -> Option<&Arc<Character>> {
        self.cast.iter().find(|sheet| sheet.id.as_str() == id)
    }

    pub fn foes(&self) -> impl Iterator<Item = &Arc<Character>> {
        self.cast.iter().filter(|sheet| sheet.rank != Rank::Hero)
    }

    pub fn heroes(&self) -> impl Iterator<Item = &Arc<Character>> + Clone {
        self.cast.iter().filter(|sheet| sheet.rank == Rank::Hero)
    }

    pub fn encounter(&self, id: &str) -> Option<&Arc<Encounter>> {
        self.encounters.iter().find(|encounter| encounter.id.as_str() == id)
    }

    pub fn adventures(&self) -> impl Iterator<Item = &Arc<Adventure>> {
        self.adventures.iter()
    }

    pub fn adventure(&self, id: &str) -> Option<&Arc<Adventure>> {
        self.adventures().find(|adventure| adventure.id.as_str() == id)
    }

    /// Copies in what the adventure names.
    pub fn complete(&self, mut adventure: Adventure) -> Arc<Adventure> {
        let (characters, encounters) = (self.cast.iter().collect(), self.encounters.iter().collect());
        assert!(
            adventure.resolve_names(&Catalogue { characters, encounters, adventures: Vec::new() }).faults.is_empty()
        );
        Arc::new(adventure)
    }
}
