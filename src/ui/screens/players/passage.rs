//! The words that are being read aloud, set like the page of a book against the dusk.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Align2, Color32, Pos2, Rect, Shape, Stroke, vec2};

use super::painter::ScaledPainter;
use crate::ui::kit::{backdrop, theme};

const LARGEST: u8 = 32;
/// A longer line is hard to follow.
const MEASURE: f32 = 900.0;
const MARGIN: f32 = 44.0;

pub fn show(painter: &ScaledPainter, stage: Rect, paragraphs: &[String]) {
    if !stage.is_positive() {
        return;
    }
    let palette = painter.palette;
    backdrop::paint(painter.ui, painter.on_screen(stage));
    painter.edge(stage, 2.0, palette.line);
    let width = (stage.width() - 3.0 * MARGIN).min(MEASURE);
    let set = |size: u8| {
        let size = f32::from(size);
        let block =
            |(place, text): (usize, &String)| painter.wrapped(job(painter, text, size, place), width, Align::Min);
        let blocks: Vec<_> = paragraphs.iter().enumerate().map(block).collect();
        let height = blocks.iter().map(|block| painter.size(block).y + size * 0.6).sum::<f32>() - size * 0.6;
        (blocks, size, height)
    };
    let fitting = (5..=LARGEST / 2).rev().map(|half| set(2 * half)).find(|set| set.2 <= stage.height() - 2.2 * MARGIN);
    let (blocks, size, height) = fitting.unwrap_or_else(|| set(8));
    let words = Rect::from_center_size(stage.center(), vec2(width, height));
    let page = words.expand2(vec2(MARGIN, MARGIN * 0.75)).intersect(stage);
    painter.panel(page, palette.ground.gamma_multiply(0.82));
    for centre in [page.center_top() + vec2(0.0, 13.0), page.center_bottom() - vec2(0.0, 13.0)] {
        ornament(painter, centre, width / 2.0, palette.brass);
    }
    let mut corner = words.min;
    for block in blocks {
        corner.y = painter.put(corner, Align2::LEFT_TOP, block).bottom() + size * 0.6;
    }
}

/// The passage opens with a few words in brass.
fn job(painter: &ScaledPainter, text: &str, size: f32, place: usize) -> LayoutJob {
    let opening = text.match_indices(' ').nth(2).filter(|_| place == 0).map_or(0, |(end, _)| end);
    let (mut job, (opening, rest)) = (LayoutJob::default(), text.split_at(opening));
    job.append(opening, 0.0, TextFormat::simple(theme::bold(size), painter.palette.brass));
    job.append(rest, 0.0, TextFormat::simple(theme::regular(size), painter.palette.text));
    job
}

/// A rule with a diamond in it.
pub fn ornament(painter: &ScaledPainter, centre: Pos2, reach: f32, brass: Color32) {
    for side in [-1.0, 1.0] {
        let ends = [22.0, reach].map(|along| centre + vec2(side * along, 0.0));
        painter.shape(Shape::line_segment(ends, Stroke::new(1.0, brass.gamma_multiply(0.5))));
        painter.shape(Shape::circle_filled(centre + vec2(side * 14.0, 0.0), 2.0, brass));
    }
    let diamond = [vec2(0.0, -5.0), vec2(7.0, 0.0), vec2(0.0, 5.0), vec2(-7.0, 0.0)].map(|corner| centre + corner);
    painter.shape(Shape::convex_polygon(diamond.to_vec(), brass, Stroke::NONE));
}
