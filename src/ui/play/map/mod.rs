//! The battle map.

pub mod camera;
pub mod layout;
