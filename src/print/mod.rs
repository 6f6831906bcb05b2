//! What the table needs on paper, as pages.

pub use crate::page::{Paper, Printout};
