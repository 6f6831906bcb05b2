//! What a view can ask for, and the keys that ask for it, as plain values.

pub mod command;
pub mod keys;
pub mod request;

pub use command::Command;
