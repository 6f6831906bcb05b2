//! The map without its tokens, for the editor.

use std::sync::Arc;

use egui::emath::TSTransform;
use egui::{Rect, Ui};

use super::board::Board;
use super::camera::Camera;
use super::controls;
use super::plan::{Plan, Seatings};
use crate::store::pictures::Pictures;
use crate::table::map::{Map, Point, ZoneId};
use crate::ui::kit::paint;
use crate::ui::map::{Backcloth, ground};

/// Room round a fitted map, for the handles on its edge.
const MARGIN: f32 = 8.0;

#[derive(Default)]
pub struct BareMap {
    pub camera: Camera,
    canvas: Backcloth,
    seatings: Seatings,
    /// Of the map that the camera was last on.
    size: Point,
}

impl BareMap {
    /// Follows the wheel. The whole map is fitted, so that the view holds still while its zones change.
    pub fn aim(&mut self, ui: &Ui, view: Rect, size: Point) -> TSTransform {
        if std::mem::replace(&mut self.size, size) != size {
            self.camera.fit();
        }
        self.camera.frame(view.shrink(MARGIN), paint::pos(size).to_vec2(), Rect::NOTHING);
        controls::wheel(ui, view, &mut self.camera);
        self.camera.to_screen()
    }

    /// Lights the `chosen` zone and shows the ranges from it. `lines` paints under the labels.
    /// Returns where each zone's label is.
    pub fn paint(
        &mut self,
        ui: &Ui,
        map: Arc<Map>,
        chosen: Option<ZoneId>,
        pictures: &Pictures,
        lines: impl FnOnce(),
    ) -> Vec<(ZoneId, Rect)> {
        let board = Board {
            map: Some(map),
            scenery: Default::default(),
            tokens: Vec::new(),
            contacts: Vec::new(),
            viewpoint: chosen,
        };
        let painter = ui.painter();
        let plan = Plan::new(painter, &board, ui.max_rect(), self.camera.to_screen(), &mut self.seatings);
        let brush = ground(ui, painter, pictures, &mut self.canvas, &board, &plan);
        brush.outlines(&plan, chosen);
        lines();
        brush.labels(&board, &plan);
        plan.areas.iter().filter_map(|area| Some((area.zone?.id, area.label?))).collect()
    }
}
