//! The last roll, as dice: a tile for each who threw.

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::GAP;
use super::painter::{CORNER, ScaledPainter};
use crate::game::{Figure, PlayerView, Throw, words};
use crate::rules::Target;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::DieLook;

const WIDEST: f32 = 340.0;
const NARROWEST: f32 = 120.0;
const DIE: f32 = 27.0;

/// Lays the tiles from the left of `band`, and returns where they end. They leave half of it if it is `shared`.
pub fn show(painter: &ScaledPainter, band: Rect, view: &PlayerView, shared: bool) -> f32 {
    let room = if shared { band.width() * 0.6 } else { band.width() + GAP };
    let throws = view.roll.iter().filter_map(|throw| Some((view.figure(throw.who)?, throw)));
    let pitch = (room / view.roll.len().max(1) as f32).clamp(NARROWEST, WIDEST);
    let mut left = band.left();
    for (who, throw) in throws.take(((room + 1.0) / pitch) as usize) {
        tile(painter, band.with_min_x(left).with_max_x(left + pitch - GAP), who, throw);
        left += pitch;
    }
    left
}

fn tile(painter: &ScaledPainter, rect: Rect, who: &Figure, throw: &Throw) {
    let palette = painter.palette;
    let (sign, ink, edge) =
        if throw.won { ("✓", palette.brass, palette.brass) } else { ("✗", palette.quiet, palette.line) };
    painter.panel(rect, palette.panel);
    painter.edge(rect, CORNER, edge);
    let mut room = rect.shrink2(vec2(12.0, 9.0));
    let side = if rect.width() > 300.0 { 76.0 } else { 40.0 };
    let face = Rect::from_center_size(room.left_center() + vec2(side / 2.0, 0.0), Vec2::splat(side));
    let face =
        if side < room.height() / 2.0 { face.translate(vec2(0.0, room.bottom() - face.bottom() - 6.0)) } else { face };
    painter.face(face, who, Color32::WHITE);
    let trouble = if throw.complications > 0 { " ⚠" } else { "" };
    let score = format!("{sign} {}{trouble}", words::count(throw.successes, "success"));
    let corner = pos2(if face.top() < room.top() + 20.0 { face.right() + 12.0 } else { room.left() }, room.top());
    let font = theme::bold((room.width() / 8.0).min(19.0).floor());
    let score = painter.text(corner, Align2::LEFT_TOP, &score, font, ink, room.right() - corner.x);
    if room.right() - score.right() > 70.0 {
        let needed = match (throw.opposed, throw.won) {
            (true, true) => "wins".into(),
            (true, false) if throw.successes >= throw.difficulty => "outdone".into(),
            _ => format!("needed {}", throw.difficulty),
        };
        painter.text(
            room.right_top() + vec2(0.0, 3.0),
            Align2::RIGHT_TOP,
            &needed,
            theme::regular(15.0),
            palette.quiet,
            70.0,
        );
    }
    room.min = pos2(face.right() + 10.0, room.top() + 28.0);
    // A count that was typed has no faces, so each success is a star.
    let count = if throw.dice.is_empty() { throw.successes.into() } else { throw.dice.len() };
    let radius = DIE.min(room.width() / count.max(1) as f32 / 1.9).max(1.0);
    for place in 0..count {
        let centre = room.left_center() + vec2(radius * (0.95 + 1.9 * place as f32), 0.0);
        match throw.dice.get(place) {
            Some(&(face, target)) => die(painter, centre, radius, face, target),
            None => figure(painter, centre, radius, "★", DieLook::Edged(palette.brass)),
        }
    }
}

fn die(painter: &ScaledPainter, centre: Pos2, radius: f32, face: u8, target: Target) {
    let look = DieLook::of_d20(face, target, painter.palette.brass, painter.palette);
    figure(painter, centre, radius, &face.to_string(), look);
}

/// A d20 from above: a six-sided outline, and the facets round its top face.
fn figure(painter: &ScaledPainter, centre: Pos2, radius: f32, face: &str, look: DieLook) {
    let (fill, edge, ink) = look.colours(painter.palette);
    let corner = |sixth: u8, reach: f32| centre + reach * Vec2::angled((f32::from(sixth) * 60.0 - 90.0).to_radians());
    painter.shape(Shape::convex_polygon((0..6).map(|sixth| corner(sixth, radius)).collect(), fill, edge));
    for top in [0, 2, 4] {
        let from = corner(top, radius * 0.78);
        for to in
            [corner(top + 2, radius * 0.78), corner(top, radius), corner(top + 1, radius), corner(top + 5, radius)]
        {
            painter.shape(Shape::line_segment([from, to], Stroke::new(1.0, ink.gamma_multiply(0.14))));
        }
    }
    let font = theme::bold((radius * 0.85).round().max(1.0));
    painter.text(centre + vec2(0.0, 1.0), Align2::CENTER_CENTER, face, font, ink, 2.0 * radius);
}
