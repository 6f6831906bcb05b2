//! Jeddak's rules and games as plain values, with no window, pictures, disk or clock.
//!
//! Programs use it through the `jeddak` crate, whose [`dice`] and [`rules`] are these. The rest may change in any release.

pub mod adventure;
pub mod dice;
pub mod direction;
pub mod fault;
pub mod forecast;
pub mod format;
pub mod game;
pub mod geometry;
pub mod history;
pub mod jottings;
pub mod legible;
pub mod limits;
pub mod links;
pub mod names;
pub mod rules;
pub mod table;
