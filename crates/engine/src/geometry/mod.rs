//! Points and polygons, for maps and pages alike.

mod point;
pub mod polygon;

pub use point::Point;
