//! The app as its users meet it: the window, driven by accessible labels, and the command line.

// Clippy exempts test functions, but not their helpers.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod abilities;
mod access;
mod adventure;
mod asking;
mod campaign;
mod card;
mod carry;
mod cli;
mod desktops;
mod editor;
mod encounters;
mod file_questions;
mod first_round;
mod forecast;
mod goals;
mod harness;
mod importing;
mod inputs;
mod keeping;
mod library;
mod log;
mod map;
mod map_editor;
mod monkey;
mod night_before;
mod notebook;
mod other_games;
mod pictures;
mod players;
mod printing;
mod reference;
mod rehearsal;
mod released;
#[path = "../engine/released_folder.rs"]
mod released_folder;
mod roster;
mod safety;
mod sharing;
mod shell;
mod snapshots;
mod typing;
mod writing;
