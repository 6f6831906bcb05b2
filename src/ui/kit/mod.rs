//! The theme and the widgets that every screen is made of.

pub mod backdrop;
pub mod controls;
pub mod dialog;
pub mod form;
pub mod jobs;
pub mod layout;
pub mod log;
pub mod paint;
pub mod pictures;
pub mod shelf_list;
pub mod shelf_page;
pub mod theme;
pub mod tile;
pub mod typing;
pub mod when;
pub mod widgets;
