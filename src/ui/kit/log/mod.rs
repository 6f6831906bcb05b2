//! The rows of any game's log, and the search through them.

mod entries;
mod filter;
mod list;

pub use entries::Entries;
pub use filter::{Filter, Found};
