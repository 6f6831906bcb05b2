//! The rules, the table and the game, played through the reducer with no window.

// Clippy exempts test functions, but not their helpers.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod cards;
mod edges;
mod examples;
mod layers;
mod night;
mod talents;
mod whole_game;
