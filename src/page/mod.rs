//! A display list of shapes and text that any painter can draw. Art is such a list, written as RON.

mod colour;
mod drawing;
pub mod fonts;
mod outline;
mod point;
pub mod polygon;

pub use colour::{Colour, Paint};
pub use drawing::{Align, Drawing, Face, Frame, Item, Text};
pub use outline::{Contour, Outline, Segment};
pub use point::{Placement, Point};
