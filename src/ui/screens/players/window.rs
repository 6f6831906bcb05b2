//! The second window. It paints on its own, from the last view that it was handed.

use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{CentralPanel, Context, Event, Frame, Key, Pos2, Ui, ViewportBuilder, ViewportCommand, ViewportId};

use super::PlayerScreen;
use crate::game::{PlayerView, Sight};
use crate::store::WindowPlace;
use crate::store::pictures::Pictures;
use crate::ui::kit::widgets;
use crate::ui::message::Command;

pub struct PlayerWindow {
    shared: Arc<Mutex<Shared>>,
    /// Never changed, since the window would follow.
    builder: ViewportBuilder,
}

#[derive(Default)]
struct Shared {
    view: PlayerView,
    screen: PlayerScreen,
    full: bool,
    closed: bool,
    /// Whether the keyboard that it took on opening has been handed back.
    has_yielded: bool,
    place: Option<WindowPlace>,
}

const TITLE: &str = "Jeddak: the players' screen";

fn id() -> ViewportId {
    ViewportId::from_hash_of("players")
}

impl PlayerWindow {
    /// `last` is the corner at which to open, in points, with the number of its monitor.
    pub fn open(last: Option<(Pos2, usize)>, full: bool) -> Self {
        let builder = ViewportBuilder::default()
            .with_title(TITLE)
            .with_app_id("jeddak")
            .with_inner_size([960.0, 540.0])
            .with_min_inner_size([480.0, 270.0])
            .with_active(false)
            .with_fullscreen(full);
        let builder = match last {
            Some((corner, monitor)) if full => builder.with_position(corner).with_monitor(monitor),
            Some((corner, _)) => builder.with_position(corner),
            None => builder,
        };
        Self { shared: Arc::new(Mutex::new(Shared { full, ..Shared::default() })), builder }
    }

    /// Unknown under Wayland.
    pub fn place(&self) -> Option<WindowPlace> {
        self.shared.lock().place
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
        let (shared, pictures) = (Arc::clone(&self.shared), pictures.clone());
        ctx.show_viewport_deferred(id(), self.builder.clone(), move |ui, _| shared.lock().ui(ui, &pictures));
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
            widgets::name_window(ui.ctx(), TITLE);
            self.take_input(ui.ctx());
        }
        CentralPanel::default().frame(Frame::new()).show(ui, |ui| self.screen.ui(ui, &self.view, pictures));
    }

    fn take_input(&mut self, ctx: &Context) {
        self.full = ctx.input(|input| input.viewport().fullscreen).unwrap_or(self.full);
        let is_dismissed =
            ctx.input_mut(|input| Command::PlayerWindow.shortcuts().iter().any(|it| input.consume_shortcut(it)));
        if is_dismissed || ctx.input(|input| input.viewport().close_requested()) {
            self.closed = true;
            // Only the main window's next frame can close it, and a hidden window has none.
            ctx.send_viewport_cmd(ViewportCommand::Visible(false));
            ctx.request_repaint_of(ViewportId::ROOT);
        }
        // X11 gives a new window the keyboard, whatever it asks for.
        self.has_yielded |= ctx.input(|input| input.pointer.any_down());
        if ctx.input(|input| input.viewport().focused) == Some(true) && !std::mem::replace(&mut self.has_yielded, true)
        {
            ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Focus);
        }
        let corner =
            ctx.input(|input| input.viewport().outer_rect.filter(|_| input.viewport().minimized != Some(true)));
        let corner = corner.map(|rect| (rect.min * ctx.pixels_per_point()).round());
        let place = corner.map(|corner| WindowPlace { left: corner.x as i32, top: corner.y as i32, full: self.full });
        if place.is_some() && std::mem::replace(&mut self.place, place) != place {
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
