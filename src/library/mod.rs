//! The bundled and the user's characters, encounters and games.
