//! The theme and the widgets that every screen is made of.

pub(super) mod backdrop;
pub(super) mod controls;
pub(super) mod dialog;
pub(super) mod dropping;
pub(super) mod exhibit;
pub(super) mod face;
pub(super) mod form;
pub(super) mod glossary;
pub(super) mod jobs;
pub(super) mod jottings;
pub(super) mod layout;
pub(super) mod log;
pub mod paint;
pub(super) mod pictures;
pub(super) mod pool;
pub(super) mod prose;
pub(super) mod reading_order;
pub(super) mod sheet_menu;
pub(super) mod shelf_list;
pub(super) mod shelf_page;
pub mod theme;
pub(super) mod tile;
pub(super) mod typing;
pub(super) mod verdict;
pub(super) mod when;
pub(super) mod widgets;
