//! The Momentum rules of *John Carter of Mars*, and the desktop app that runs them at a table.
//!
//! The library is [`dice`] and [`rules`]. The hidden modules serve the app's own binary, tests and benchmarks, and
//! may change in any release.

#[doc(hidden)]
pub use jeddak_engine::{adventure, fault, forecast, game, history, links, table};
#[doc(inline)]
pub use jeddak_engine::{dice, rules};
use jeddak_engine::{direction, format, jottings, legible, limits, names};

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod other_games;
#[doc(hidden)]
pub mod page;
#[doc(hidden)]
pub mod print;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod ui;
