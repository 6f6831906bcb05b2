//! The rules, the table, the game and the forecast, played through the reducer.

// Clippy exempts test functions, but not their helpers.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod abilities;
mod adventuring;
mod bundle;
mod campaign;
mod cards;
mod chance;
mod defaults;
mod edges;
mod examples;
mod flow;
mod forecast;
mod goals;
mod jeddaras_shadow;
mod momentum;
mod movement;
mod moves;
mod night;
mod notebook;
mod odds;
mod player_view;
mod playtest;
mod recovery;
mod roster;
mod rounds;
mod secrets;
mod sequel;
mod sights;
mod story;
mod suggestions;
mod talents;
mod whole_game;
mod wording;
mod writing;
