//! What a view can ask for, and the keys that ask for it, as plain values.

pub(super) mod command;
pub(super) mod keys;
mod layouts;
mod purpose;
pub(super) mod request;
pub(super) mod route;

pub use command::Command;
pub(super) use purpose::Purpose;
