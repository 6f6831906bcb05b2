//! A display list of shapes, text and pictures that any painter can draw; its layout over pages; and its PDF writer.
//! Art is such a list, written as RON.

mod colour;
mod drawing;
pub mod flow;
pub mod fonts;
mod marks;
mod outline;
mod paper;
mod pdf;
mod picture;
mod placement;
mod printout;
mod style;
mod typeset;

pub use colour::{Colour, Paint};
pub use drawing::{Align, Drawing, Face, Frame, Item, Text};
pub use jeddak_engine::geometry::{Point, polygon};
pub use marks::{Bookmark, Mark, Spot, Spots, spots};
pub use outline::{Contour, Outline, Segment};
pub use paper::{Paper, ink};
pub use picture::Picture;
pub use placement::Placement;
pub use printout::Printout;
pub use style::Style;
