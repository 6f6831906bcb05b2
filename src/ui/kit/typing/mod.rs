//! How whatever is typed reaches the disk at once.
//!
//! Every box hands its view the text at each keystroke, and holds nothing back for later. Text that belongs in a
//! document goes there, and [`spell`] makes one undo step of it. Text that does not yet is a [`Kept`] draft.

pub mod kept;
pub mod spell;

pub use kept::Kept;
