//! A folder a screen. Each shows state and sends messages.

pub(super) mod adventures;
pub mod characters;
pub mod encounters;
pub(super) mod game;
pub(super) mod home;
pub(super) mod new_game;
pub(super) mod notebook;
pub(super) mod other_games;
pub(super) mod players;
pub(super) mod printing;
pub(super) mod reference;
pub(super) mod restore;
