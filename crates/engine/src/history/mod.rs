//! Undo, redo and the log, for any document.

mod log;
pub mod markdown;
mod undo;

pub use log::{Audience, Entry, Line, Log, Mark, Span, Tone};
pub use undo::{History, Keystroke, Recalled, Step};
