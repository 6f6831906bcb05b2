//! The window: views show state and send commands.

pub mod command;
pub mod paint;
pub mod play;
pub mod theme;
pub mod widgets;
