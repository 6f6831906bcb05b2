//! The bundled and the user's characters, encounters and games.

pub mod art;
pub mod assets;
