//! The Momentum rules of *John Carter of Mars*, and the desktop app that runs them at a table.
//!
//! The library is [`dice`] and [`rules`]. The hidden modules serve the app's own binary, tests and benchmarks, and
//! may change in any release.

pub mod dice;
mod direction;
mod format;
mod limits;
mod names;
pub mod rules;

#[doc(hidden)]
pub mod adventure;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod forecast;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod history;
#[doc(hidden)]
pub mod library;
#[doc(hidden)]
pub mod other_games;
#[doc(hidden)]
pub mod page;
#[doc(hidden)]
pub mod print;
#[doc(hidden)]
pub mod table;
#[doc(hidden)]
pub mod ui;
