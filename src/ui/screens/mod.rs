//! A folder a screen. Each shows state and sends messages.

pub mod characters;
pub mod encounters;
pub mod game;
pub mod home;
pub mod new_game;
pub mod other_games;
pub mod players;
pub mod printing;
pub mod reference;
pub mod restore;
