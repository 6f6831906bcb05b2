//! What the table needs on paper, as pages.

pub mod booklet;
pub mod encounter;
mod foe_cards;
pub mod kit;
pub mod map;
pub mod ornament;
mod plan;
mod portrait;
mod reference;
pub mod sheet;
mod tokens;

pub use crate::page::{Paper, Printout};
