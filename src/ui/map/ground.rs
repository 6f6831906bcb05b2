//! What lies under the zones, and the camera's first look at it.

use std::sync::Arc;

use egui::emath::TSTransform;
use egui::{Painter, Rect, Ui};

use super::board::Board;
use super::camera::Camera;
use super::draw::Brush;
use super::layout;
use super::plan::Plan;
use crate::page::Drawing;
use crate::store::art;
use crate::store::pictures::Pictures;
use crate::table::map::{Background, Map};
use crate::ui::kit::paint::{self, Canvas};
use crate::ui::kit::theme;

/// A map's art, kept with its layers as they last stood.
#[derive(Default)]
pub struct Backcloth {
    canvas: Canvas,
    art: Arc<Drawing>,
    layers: Vec<(String, bool)>,
    dressed: Arc<Drawing>,
}

impl Backcloth {
    fn paint(&mut self, painter: &Painter, art: Arc<Drawing>, layers: &[(String, bool)], to_screen: TSTransform) {
        if !Arc::ptr_eq(&self.art, &art) || self.layers != layers {
            self.dressed = Arc::new(Drawing::clone(&art).with_layers(layers));
            (self.art, self.layers) = (art, layers.to_vec());
        }
        self.canvas.paint(painter, &self.dressed, to_screen);
    }
}

/// Paints what lies under the zones, and returns a brush that suits it.
pub fn ground<'a>(
    ui: &Ui,
    painter: &'a Painter,
    pictures: &'a Pictures,
    backcloth: &mut Backcloth,
    board: &Board,
    plan: &Plan,
) -> Brush<'a> {
    let palette = theme::palette(ui);
    let plain = Brush { painter, pictures, palette, lines: palette, zoom: 1.0 };
    let Some(map) = &board.map else {
        plain.horizon(painter.clip_rect());
        return plain;
    };
    let painted = match &map.background {
        Background::Art(name) if let Some(art) = art::drawing(name) => {
            backcloth.paint(painter, art, &board.scenery.layers, plan.to_screen);
            true
        }
        Background::Art(_) | Background::Plain => {
            plain.floor(plan);
            false
        }
        Background::Picture(name) => plain.picture(name, map.size, plan),
    };
    if painted { Brush { lines: &theme::DARK, ..plain } } else { plain }
}

pub fn frame(camera: &mut Camera, view: Rect, map: &Map) {
    let zones = map.zones.iter().map(|zone| layout::bounds(&zone.outline)).fold(Rect::NOTHING, Rect::union);
    camera.frame(view, paint::pos(map.size).to_vec2(), zones);
}

/// From the map's units to the screen, until the narrator pans or zooms.
pub fn fitted(view: Rect, map: &Map) -> TSTransform {
    let mut camera = Camera::default();
    frame(&mut camera, view, map);
    camera.to_screen()
}
