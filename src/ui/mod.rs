//! The window: views show state and send commands.

mod adventure;
mod app;
mod characters;
pub mod command;
mod dialog;
mod encounters;
mod file_dialog;
mod form;
mod home;
mod keys;
pub mod map_editor;
mod menus;
mod new_game;
pub mod paint;
mod palette;
pub mod pictures;
pub mod play;
mod players;
mod printing;
mod reference;
mod request;
mod session;
mod shelf_list;
mod shelf_page;
pub mod theme;
mod tile;
mod top_bar;
pub mod widgets;

pub use app::{App, Launch};
pub use characters::editor::Editor;
pub use command::Command;
pub use encounters::ForecastView;

/// Opens the window, and returns when it closes.
pub fn run(launch: Launch) -> eframe::Result {
    let viewport = egui::ViewportBuilder::default()
        .with_title("Jeddak")
        .with_app_id("jeddak")
        .with_inner_size([1366.0, 768.0])
        .with_min_inner_size([800.0, 500.0])
        .with_drag_and_drop(true)
        .with_icon(eframe::icon_data::from_png_bytes(crate::library::art::ICON_PNG).unwrap_or_default());
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native("Jeddak", options, Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, launch)?))))
}
