//! What the table needs on paper, as pages.

pub mod booklet;
mod cutting;
pub mod encounter;
mod figures;
mod foe_cards;
pub mod kit;
mod likeness;
pub mod map;
mod mat;
pub mod needs;
pub mod ornament;
mod plan;
mod portrait;
mod reference;
pub mod sheet;
mod tokens;

pub use crate::page::{Paper, Printout};
