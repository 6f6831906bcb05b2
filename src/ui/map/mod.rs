//! A map, for play, the editor and the players. A `Board` says what to show, a `Plan` where, and a `Brush` paints it.

pub mod board;
pub mod camera;
pub mod chart;
pub mod controls;
pub mod draw;
pub mod editor;
mod ground;
pub mod layout;
pub mod plan;
pub mod showpiece;

pub use chart::Chart;
pub use ground::{frame, ground};
pub use showpiece::Showpiece;
