//! What differs from one desktop to another. Without a real window, as in tests, each question has a plain answer.

use std::sync::Arc;

use egui::{Context, Pos2, Rect, ViewportCommand, pos2, vec2};
use winit::raw_window_handle::{HasWindowHandle as _, RawWindowHandle};
use winit::window::Window;

use crate::ui::kit::dropping;

/// In the system's points.
const BARS: f64 = 70.0;

#[derive(Default)]
pub(super) struct Desktop(Option<Arc<Window>>);

impl Desktop {
    /// Call it once a frame.
    pub fn follow(&mut self, ctx: &Context, frame: &eframe::Frame) {
        if let Some(window) = frame.winit_window().filter(|_| self.0.is_none()) {
            // winit is told of no dropped file under Wayland.
            if window.window_handle().is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Wayland(_))) {
                dropping::rule_out(ctx);
            }
            // With its title bar and a task bar, its foot would be off a small screen.
            let needed = window.inner_size().height + (BARS * window.scale_factor()) as u32;
            if window.current_monitor().is_some_and(|monitor| monitor.size().height < needed) {
                ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
            }
            self.0 = Some(Arc::clone(window));
        }
    }

    /// For a dialog to stay in front of.
    pub fn window(&self) -> Option<&Window> {
        self.0.as_deref()
    }

    /// The number of the narrator's own monitor.
    pub fn own_monitor(&self) -> Option<usize> {
        let (window, own) = (self.window()?, self.window()?.current_monitor()?);
        window.available_monitors().position(|monitor| monitor == own)
    }

    /// The number of the monitor that shows this point, in pixels, if that monitor is plugged in.
    pub fn monitor_at(&self, point: Pos2) -> Option<usize> {
        self.window()?.available_monitors().position(|monitor| {
            let (corner, size) = (monitor.position().cast::<f32>(), monitor.size().cast::<f32>());
            Rect::from_min_size(pos2(corner.x, corner.y), vec2(size.width, size.height)).contains(point)
        })
    }
}
