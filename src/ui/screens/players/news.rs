//! Under the map: what is being read aloud, or else what has just happened.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Align2, Rect, vec2};

use super::painter::ScaledPainter;
use crate::history::{Line, Tone};
use crate::ui::kit::theme;

/// With less width than this, the roll has the band to itself.
const LEAST_WIDTH: f32 = 200.0;

pub fn show(painter: &ScaledPainter, rect: Rect, reading: &[String], log: &[Line]) {
    if rect.width() < LEAST_WIDTH {
        return;
    }
    painter.panel(rect, painter.palette.panel);
    let mut room = rect.shrink2(vec2(20.0, 10.0));
    if !reading.is_empty() {
        painter.edge(rect, super::painter::CORNER, painter.palette.brass.gamma_multiply(0.6));
        let text = reading.join(" ");
        let set = |size: u8| {
            let job = painter.job(&text, theme::italic(size.into()), painter.palette.text);
            painter.wrapped(job, room.width(), Align::Min)
        };
        let fitting = (9..=24).rev().map(set).find(|words| painter.size(words).y <= room.height());
        painter.put(room.left_center(), Align2::LEFT_CENTER, fitting.unwrap_or_else(|| set(8)));
        return;
    }
    for (age, line) in log.iter().rev().enumerate() {
        let size = if age == 0 { 21.0 } else { 17.0 };
        let mut job = job(painter, line, size, age);
        job.wrap.max_rows = (room.height() / (size * 1.3)) as usize;
        let words = painter.wrapped(job, room.width(), Align::Min);
        if words.elided && age > 0 || room.height() < size * 1.3 {
            break;
        }
        room.min.y = painter.put(room.min, Align2::LEFT_TOP, words).bottom() + 4.0;
    }
}

fn job(painter: &ScaledPainter, line: &Line, size: f32, age: usize) -> LayoutJob {
    let mut job = LayoutJob::default();
    for span in &line.0 {
        let plain = span.tone == Tone::Plain;
        let font = if plain { theme::regular(size) } else { theme::bold(size) };
        let ink = if plain && age > 0 { painter.palette.quiet } else { painter.palette.tone(span.tone) };
        job.append(&span.text, 0.0, TextFormat::simple(font, ink));
    }
    job
}
