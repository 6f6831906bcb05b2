//! Files, pictures, printing and the other games, with no window.

// Clippy exempts test functions, but not their helpers.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod adventure_faults;
mod battle_map;
mod booklet;
mod fault_places;
mod formats;
mod kit;
mod layers;
mod map_import;
mod mutation;
mod names;
mod other_games;
mod pdf;
mod picture_kinds;
mod picture_tags;
mod pictures;
mod random_play;
mod released;
mod released_folder;
mod remap;
mod safety;
mod saves;
mod shorthand;
mod typed_files;

/// The engine's own ways of setting up and playing a game.
#[path = "../../crates/engine/tests/play"]
#[allow(dead_code, unused_imports)]
mod play {
    pub mod adventuring;
    pub mod bundle;
    pub mod cards;
    pub mod chance;
    pub mod night;
    pub mod whole_game;
}

use play::{adventuring, bundle, cards, chance, night, whole_game};

static LIBRARY: std::sync::LazyLock<jeddak::store::Library> =
    std::sync::LazyLock::new(|| jeddak::store::Library::bundled().unwrap());
