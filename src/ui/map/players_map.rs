//! The map as the players see it: enlarged, and deaf to input.

use egui::emath::TSTransform;
use egui::epaint::ClippedShape;
use egui::layers::ShapeIdx;
use egui::{Painter, Rect, Shape, Ui};

use super::board::Board;
use super::draw::Brush;
use super::plan::{Plan, Seatings};
use super::{Backcloth, Motion, fitted, ground, shared_places};
use crate::game::PlayerView;
use crate::store::pictures::Pictures;

#[derive(Default)]
pub struct PlayersMap {
    canvas: Backcloth,
    seatings: Seatings,
    pub motion: Motion,
}

impl PlayersMap {
    /// Tokens and labels are `zoom` times their usual size.
    pub fn paint(&mut self, ui: &Ui, rect: Rect, zoom: f32, view: &PlayerView, pictures: &Pictures) {
        if !rect.is_positive() {
            return;
        }
        let (mut board, small) = (Board::seen(view), rect / zoom);
        shared_places::adopt(ui.ctx(), &mut board);
        let to_screen = board.map.as_ref().map_or(TSTransform::IDENTITY, |map| fitted(small, map));
        let painter = Painter::new(ui.ctx().clone(), ui.layer_id(), small);
        let mut plan = Plan::new(&painter, &board, small, to_screen, &mut self.seatings);
        let first = painter.add(Shape::Noop);
        let brush = Brush { zoom, ..ground(ui, &painter, pictures, &mut self.canvas, &board, &plan) };
        brush.areas(&board, &plan, None);
        self.motion.paint(&brush, &board, &mut plan);
        for index in first.0..painter.add(Shape::Noop).0 {
            let mut shape = Shape::Noop;
            let swap = |shape: &mut Shape| {
                ui.ctx().graphics_mut(|layers| {
                    layers.entry(ui.layer_id()).mutate_shape(ShapeIdx(index), |held: &mut ClippedShape| {
                        std::mem::swap(&mut held.shape, shape);
                        held.clip_rect = rect;
                    });
                });
            };
            // Laying text out needs the context, which is locked while a shape is in hand.
            swap(&mut shape);
            enlarge(&painter, &mut shape, zoom);
            swap(&mut shape);
        }
    }
}

/// Text is set again at its new size, since stretching would blur it.
fn enlarge(painter: &Painter, shape: &mut Shape, zoom: f32) {
    if let Shape::Text(text) = shape {
        let mut job = (*text.galley.job).clone();
        job.sections.iter_mut().for_each(|section| section.format.font_id.size *= zoom);
        (text.pos, text.galley) = (text.pos * zoom, painter.layout_job(job));
    } else {
        shape.transform(TSTransform::from_scaling(zoom));
    }
}
