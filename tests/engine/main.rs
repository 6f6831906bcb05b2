//! The rules, the table and the game, played through the reducer with no window.

// Clippy exempts test functions, but not their helpers.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod adventure_faults;
mod booklet;
mod cards;
mod chance;
mod defaults;
mod edges;
mod examples;
mod forecast;
mod formats;
mod kit;
mod layers;
mod map_import;
mod momentum;
mod movement;
mod mutation;
mod names;
mod night;
mod odds;
mod other_games;
mod pdf;
mod picture_tags;
mod pictures;
mod player_view;
mod random_play;
mod recovery;
mod released;
mod released_folder;
mod remap;
mod roster;
mod rounds;
mod safety;
mod saves;
mod secrets;
mod sequel;
mod shorthand;
mod story;
mod talents;
mod typed_files;
mod whole_game;
mod wording;
