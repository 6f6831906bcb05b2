//! The Momentum system as pure values and functions.

mod range;

pub use range::Range;
