//! A map, for play, the editor and the players. A `Board` says what to show, a `Plan` where, and a `Brush` paints it.

pub mod bare_map;
pub mod board;
pub mod camera;
pub mod controls;
pub mod draw;
pub mod editor;
mod ground;
pub mod layout;
mod motion;
pub mod plan;
pub mod players_map;
pub mod shared_places;
mod token;

pub use bare_map::BareMap;
pub use ground::{Backcloth, fitted, frame, ground};
pub use motion::Motion;
pub use players_map::PlayersMap;
