//! The play screen.

pub mod card;
pub mod dialogs;
pub mod log;
pub mod map;
pub mod roster;
pub mod strip;
