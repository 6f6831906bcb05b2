//! The last roll, over the last lines of the log.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Align2, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::painter::ScaledPainter;
use crate::game::{Figure, PlayerView, Throw, words};
use crate::history::{Line, Tone};
use crate::rules::Target;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::DieLook;

const DIE: f32 = 27.0;

pub fn show(painter: &ScaledPainter, rect: Rect, view: &PlayerView) {
    painter.panel(rect, painter.palette.panel);
    let mut room = rect.shrink(16.0);
    // A group's dice are smaller, so that every hero has a row.
    let radius = if view.roll.len() > 2 { DIE * 0.55 } else { DIE };
    for throw in &view.roll {
        if let Some(who) = view.figure(throw.who).filter(|_| room.height() > 28.0 + 2.0 * radius) {
            room.min.y = self::throw(painter, room, who, throw, radius) + radius / 3.0;
        }
    }
    if !view.roll.is_empty() {
        painter.shape(Shape::hline(room.x_range(), room.top(), Stroke::new(1.5, painter.palette.line)));
        room.min.y += 10.0;
    }
    for (age, line) in view.log.iter().rev().enumerate() {
        let size = if age == 0 { 21.0 } else { 18.0 };
        let mut job = job(painter, line, size, age);
        job.wrap.max_rows = (room.height() / (size * 1.3)) as usize;
        let words = painter.wrapped(job, room.width(), Align::Min);
        if words.elided && age > 0 || room.height() < size * 1.3 {
            break;
        }
        room.min.y = painter.put(room.min, Align2::LEFT_TOP, words).bottom() + 10.0;
    }
}

fn job(painter: &ScaledPainter, line: &Line, size: f32, age: usize) -> LayoutJob {
    let mut job = LayoutJob::default();
    for span in &line.0 {
        let plain = matches!(span.tone, Tone::Plain | Tone::Quiet);
        let font = if plain { theme::regular(size) } else { theme::bold(size) };
        let ink = if plain && age > 0 { painter.palette.quiet } else { painter.palette.tone(span.tone) };
        job.append(&span.text, 0.0, TextFormat::simple(font, ink));
    }
    job
}

/// Returns its foot.
fn throw(painter: &ScaledPainter, room: Rect, who: &Figure, throw: &Throw, radius: f32) -> f32 {
    let palette = painter.palette;
    let (sign, ink) = if throw.won { ("✓", palette.brass) } else { ("✗", palette.quiet) };
    let score = format!("{sign} {} at D{}", words::count(throw.successes, "success"), throw.difficulty);
    let score = painter.text(room.right_top(), Align2::RIGHT_TOP, &score, theme::bold(18.0), ink, room.width());
    let width = score.left() - room.left() - 6.0;
    painter.text(room.min, Align2::LEFT_TOP, &who.short_name, theme::bold(18.0), painter.side(who.side), width);
    let mut foot = score.bottom() + 4.0;
    if !throw.dice.is_empty() {
        let radius = radius.min(room.width() / throw.dice.len() as f32 / 2.0);
        for (place, &(face, target)) in throw.dice.iter().enumerate() {
            die(painter, pos2(room.left() + radius * (0.9 + 2.0 * place as f32), foot + radius), radius, face, target);
        }
        foot += 2.0 * radius;
    }
    if throw.complications > 0 {
        let (at, text) = (pos2(room.left(), foot), words::count(throw.complications, "Complication"));
        foot = painter.text(at, Align2::LEFT_TOP, &text, theme::bold(18.0), palette.warning, room.width()).bottom();
    }
    foot
}

/// A d20, six-sided as it is seen from above.
fn die(painter: &ScaledPainter, centre: Pos2, radius: f32, face: u8, target: Target) {
    let palette = painter.palette;
    let (fill, edge, ink) = DieLook::of_d20(face, target, palette.brass, palette).colours(palette);
    let corners =
        (0..6_u8).map(|corner| centre + radius * Vec2::angled((f32::from(corner) * 60.0 + 30.0).to_radians()));
    painter.shape(Shape::convex_polygon(corners.collect(), fill, edge));
    let font = theme::bold(radius.round().max(1.0));
    painter.text(centre + vec2(0.0, 0.5), Align2::CENTER_CENTER, &face.to_string(), font, ink, 2.0 * radius);
}
