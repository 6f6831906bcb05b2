//! The window: views show state and send commands.

mod app;
pub mod kit;
mod map;
pub mod message;
pub mod screens;

pub use app::{App, Launch, Startup};
#[doc(hidden)]
pub use map::fitted;

const SMALLEST_WINDOW: egui::Vec2 = egui::vec2(800.0, 500.0);

const OPEN_GL_REMEDY: &str = if cfg!(windows) {
    "Install the graphics driver from the laptop's maker or Windows Update. If there is none, as in some virtual \
     machines, install the free \"OpenCL, OpenGL and Vulkan Compatibility Pack\" from the Microsoft Store."
} else {
    "Install or update the graphics driver (on Debian or Ubuntu: libgl1, libegl1 and libgl1-mesa-dri)."
};

/// Why there is no window, and what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "the window could not be opened: it needs a display, and none was found.\n\
         Start Jeddak from a desktop, or set DISPLAY or WAYLAND_DISPLAY. The commands in --help need no display."
    )]
    NoDisplay(#[source] eframe::Error),
    #[error("the window could not be opened: there is a display, but no OpenGL 2 or later.\n{OPEN_GL_REMEDY}")]
    NoOpenGl(#[source] eframe::Error),
    #[error("Jeddak could not start: {0}")]
    Start(Box<dyn std::error::Error + Send + Sync>),
}

impl From<eframe::Error> for WindowError {
    fn from(error: eframe::Error) -> Self {
        match error {
            eframe::Error::AppCreation(cause) => Self::Start(cause),
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => Self::NoDisplay(error),
            _ => Self::NoOpenGl(error),
        }
    }
}

/// Opens the window, and returns when it closes.
pub fn run(launch: Launch) -> Result<(), WindowError> {
    let window = launch.folder.settings().unwrap_or_default().window;
    let startup = Startup::from(launch);
    let viewport = egui::ViewportBuilder::default()
        .with_title("Jeddak")
        .with_app_id("jeddak")
        .with_inner_size(egui::vec2(window.width.into(), window.height.into()).max(SMALLEST_WINDOW))
        .with_maximized(window.maximised)
        .with_min_inner_size(SMALLEST_WINDOW)
        .with_drag_and_drop(true)
        .with_icon(eframe::icon_data::from_png_bytes(crate::store::art::ICON_PNG).unwrap_or_default());
    let options = eframe::NativeOptions {
        viewport,
        // The usual menu's Quit ends the program at once. Without it, Cmd+Q is ours, and asks about unsaved work.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };
    eframe::run_native("Jeddak", options, Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, startup)?))))
        .map_err(Into::into)
}

/// Says why there is no window, where nobody would see standard error.
pub fn alert(words: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Jeddak could not start");
    dialog.set_description(words).show();
}
