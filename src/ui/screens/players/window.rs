//! The second window. It paints on its own, from the last view that it was handed.

use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{CentralPanel, Context, Event, Frame, Key, Ui, ViewportBuilder, ViewportCommand, ViewportId};

use super::PlayerScreen;
use crate::game::{PlayerView, Sight};
use crate::store::pictures::Pictures;

#[derive(Default)]
pub struct PlayerWindow {
    shared: Arc<Mutex<Shared>>,
    opens_full: bool,
}

#[derive(Default)]
struct Shared {
    view: PlayerView,
    screen: PlayerScreen,
    full: bool,
    closed: bool,
}

fn id() -> ViewportId {
    ViewportId::from_hash_of("players")
}

impl PlayerWindow {
    pub fn full_screen() -> Self {
        Self { shared: Arc::new(Mutex::new(Shared { full: true, ..Shared::default() })), opens_full: true }
    }

    pub fn is_closed(&self) -> bool {
        self.shared.lock().closed
    }

    pub fn toggle_full_screen(&self, ctx: &Context) {
        let full = !self.shared.lock().full;
        ctx.send_viewport_cmd_to(id(), ViewportCommand::Fullscreen(full));
    }

    /// Keeps the window open, and wakes it only if the view has changed.
    pub fn show(&self, ctx: &Context, view: PlayerView, pictures: &Pictures) {
        if self.shared.lock().view != view {
            self.shared.lock().view = view;
            ctx.request_repaint_of(id());
        }
        let builder = ViewportBuilder::default()
            .with_title("Jeddak: the players' screen")
            .with_app_id("jeddak")
            .with_inner_size([1280.0, 720.0])
            .with_min_inner_size([480.0, 270.0])
            .with_fullscreen(self.opens_full);
        let (shared, pictures) = (Arc::clone(&self.shared), pictures.clone());
        ctx.show_viewport_deferred(id(), builder, move |ui, _| shared.lock().ui(ui, &pictures));
    }

    /// The view comes with them, so that they are never played over the table as it was.
    pub fn show_sights(&self, ctx: &Context, view: PlayerView, sights: Vec<Sight>) {
        let mut shared = self.shared.lock();
        shared.view = view;
        shared.screen.map.motion.start(sights);
        drop(shared);
        Self::repaint(ctx);
    }

    /// For a change that is not in the view, such as the theme.
    pub fn repaint(ctx: &Context) {
        ctx.request_repaint_of(id());
    }
}

impl Shared {
    fn ui(&mut self, ui: &mut Ui, pictures: &Pictures) {
        // Where there is only one window, its keys and its closing are the narrator's.
        if ui.ctx().viewport_id() == id() {
            self.take_input(ui.ctx());
        }
        CentralPanel::default().frame(Frame::new()).show(ui, |ui| self.screen.ui(ui, &self.view, pictures));
    }

    fn take_input(&mut self, ctx: &Context) {
        self.full = ctx.input(|input| input.viewport().fullscreen).unwrap_or(self.full);
        if ctx.input(|input| input.viewport().close_requested()) {
            self.closed = true;
            ctx.request_repaint_of(ViewportId::ROOT);
        }
        if is_struck(ctx, Key::F11) || (self.full && is_struck(ctx, Key::Escape)) {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!self.full));
        }
    }
}

/// Whether this key has just gone down. Holding it does not count again.
pub fn is_struck(ctx: &Context, wanted: Key) -> bool {
    let strikes =
        |event: &Event| matches!(*event, Event::Key { key, pressed: true, repeat: false, .. } if key == wanted);
    ctx.input(|input| input.events.iter().any(strikes))
}
