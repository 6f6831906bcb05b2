//! What the table needs on paper, as pages.

pub mod sheet;

pub use crate::page::{Paper, Printout};
