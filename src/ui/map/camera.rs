//! Which part of the map is in view.

use egui::emath::TSTransform;
use egui::{Pos2, Rangef, Rect, Vec2, pos2};

/// How far the narrator may zoom, as multiples of the fitted scale.
const ZOOM: (f32, f32) = (0.5, 8.0);
/// How much taller than a low view the map may stay, if only scenery is cut off.
const OVERSCAN: f32 = 1.2;
/// How much wider than a tall view it may be, likewise.
const WIDER: f32 = 1.15;
/// The points of the zones' edges that may go with the scenery.
const TRIM: f32 = 8.0;

/// Keeps the map fitted to the view, however that changes, until the narrator pans or zooms.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    view: Rect,
    map: Vec2,
    /// All the zones.
    stage: Rect,
    held: Option<Framing>,
}

#[derive(Clone, Copy, Debug)]
struct Framing {
    /// The place on the map in the middle of the view.
    centre: Pos2,
    scale: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            view: Rect::ZERO,
            map: Vec2::splat(1.0),
            stage: Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0)),
            held: None,
        }
    }
}

impl Camera {
    pub fn frame(&mut self, view: Rect, map: Vec2, zones: Rect) {
        let stage = if zones.is_positive() { zones } else { Rect::from_min_size(Pos2::ZERO, map) };
        (self.view, self.map, self.stage) = (view, map, stage);
    }

    pub fn fit(&mut self) {
        self.held = None;
    }

    pub fn is_fitted(&self) -> bool {
        self.held.is_none()
    }

    pub fn to_screen(self) -> TSTransform {
        let Framing { centre, scale } = self.framing();
        TSTransform::new(self.view.center().to_vec2() - centre.to_vec2() * scale, scale)
    }

    pub fn pan(&mut self, by: Vec2) {
        if by != Vec2::ZERO {
            let Framing { centre, scale } = self.framing();
            self.hold(centre - by / scale, scale);
        }
    }

    /// Keeps whatever lies under `about`, or else the middle of the view, where it is.
    pub fn zoom(&mut self, factor: f32, about: Option<Pos2>) {
        if factor != 1.0 {
            let about = about.unwrap_or(self.view.center());
            let fitted = self.fitted().scale;
            let scale = (self.framing().scale * factor).clamp(fitted * ZOOM.0, fitted * ZOOM.1);
            self.hold(self.to_screen().inverse() * about - (about - self.view.center()) / scale, scale);
        }
    }

    /// The middle of the view stays on the map, so that it cannot be lost.
    fn hold(&mut self, centre: Pos2, scale: f32) {
        self.held = Some(Framing { centre: centre.clamp(Pos2::ZERO, self.map.to_pos2()), scale });
    }

    fn framing(&self) -> Framing {
        self.held.unwrap_or_else(|| self.fitted())
    }

    /// A low view gives up scenery before scale, so that opening the card moves no token from its seat.
    fn fitted(&self) -> Framing {
        let view = self.view.size().max(Vec2::splat(1.0));
        let whole = view / self.map;
        let trim = TRIM.min(self.map.y - self.stage.height());
        let down = ((view.y + trim) / self.stage.height()).min(whole.y * OVERSCAN).max(whole.y);
        let across = (view.x / (self.stage.width() + 2.0 * TRIM)).min(whole.x * WIDER).max(whole.x);
        let scale = down.min(across);
        let middle = |view: f32, map: f32, stage: Rangef| {
            let spare = ((view / scale - stage.span()) / 2.0 - TRIM).max(0.0);
            (map / 2.0).max(stage.center() - spare).min(stage.center() + spare)
        };
        let x = middle(view.x, self.map.x, self.stage.x_range());
        Framing { centre: pos2(x, middle(view.y, self.map.y, self.stage.y_range())), scale }
    }
}

#[cfg(test)]
mod tests {
    use egui::{pos2, vec2};

    use super::*;

    fn frame(camera: &mut Camera, height: f32) {
        camera.frame(Rect::from_min_size(pos2(100.0, 0.0), vec2(800.0, height)), vec2(1000.0, 400.0), Rect::NOTHING);
    }

    #[test]
    fn it_refits_until_the_narrator_moves_it() {
        let mut camera = Camera::default();
        frame(&mut camera, 500.0);
        assert_eq!(camera.to_screen() * Pos2::ZERO, pos2(100.0, 90.0));
        frame(&mut camera, 200.0);
        assert_eq!(camera.to_screen().scaling, 0.5);
        camera.pan(vec2(5.0, 0.0));
        frame(&mut camera, 500.0);
        assert_eq!(camera.to_screen().scaling, 0.5);
        camera.fit();
        assert_eq!(camera.to_screen().scaling, 0.8);
    }

    #[test]
    fn zooming_holds_the_place_under_the_pointer_even_at_the_limit() {
        let (mut camera, pointer) = (Camera::default(), pos2(300.0, 200.0));
        frame(&mut camera, 500.0);
        let place = camera.to_screen().inverse() * pointer;
        camera.zoom(1000.0, Some(pointer));
        assert_eq!(camera.to_screen().scaling, 6.4);
        assert!((camera.to_screen() * place).distance(pointer) < 0.01);
    }

    #[test]
    fn the_map_cannot_be_panned_away() {
        let mut camera = Camera::default();
        frame(&mut camera, 500.0);
        camera.pan(vec2(1e6, 1e6));
        assert_eq!(camera.to_screen() * Pos2::ZERO, pos2(500.0, 250.0));
    }
}
