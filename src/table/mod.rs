//! Encounters and the fight: actions in, events out.

pub mod map;
