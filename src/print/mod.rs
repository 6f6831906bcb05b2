//! What the table needs on paper, as pages.

mod foe_cards;
pub mod kit;
mod reference;
pub mod sheet;
mod tokens;

pub use crate::page::{Paper, Printout};
