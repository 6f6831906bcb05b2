//! Dusk over a dead sea bottom: two moons, a far city and a flier.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::dice::Dice;
use crate::ui::kit::theme::{self, Palette};

/// How far down the picture the sky ends.
const HORIZON: f32 = 0.84;

pub fn paint(ui: &Ui, rect: Rect) {
    let (palette, painter) = (theme::palette(ui), &ui.painter_at(rect));
    let dusk = |amount| palette.ground.lerp_to_gamma(palette.foe.lerp_to_gamma(palette.brass, 0.3), amount);
    let glow = if ui.visuals().dark_mode { 0.5 } else { 0.22 };
    sky(painter, rect, &[(0.0, palette.ground), (0.5, dusk(glow * 0.26)), (HORIZON, dusk(glow)), (1.0, dusk(glow))]);
    if ui.visuals().dark_mode {
        stars(painter, rect, palette);
    }
    let moonlight = if ui.visuals().dark_mode { palette.brass.lerp_to_gamma(palette.text, 0.5) } else { dusk(0.4) };
    let unit = rect.height() / 640.0;
    moon(painter, rect.lerp_inside([0.92, 0.14]), 34.0 * unit, moonlight, palette);
    moon(painter, rect.lerp_inside([0.965, 0.26]), 11.0 * unit, moonlight, palette);

    // The land is darker than the sky in both themes.
    let land = |nearness: f32| match ui.visuals().dark_mode {
        true => dusk(glow * 0.48 * (1.0 - nearness)),
        false => dusk(glow + 0.14 + 0.36 * nearness),
    };
    city(painter, rect.lerp_inside([0.2, HORIZON + 0.03]), unit, land(0.0));
    flier(painter, rect.lerp_inside([0.47, 0.75]), unit, land(0.5));
    for (height, phase, nearness) in [(HORIZON, 0.6, 0.0), (0.89, 2.9, 0.45), (0.95, 5.0, 0.85)] {
        ridge(painter, rect, height, phase, land(nearness));
    }
}

/// Joins pairs of points, each with its colour, into a ribbon.
fn ribbon(painter: &Painter, rungs: impl Iterator<Item = ([Pos2; 2], Color32)>) {
    let mut mesh = Mesh::default();
    for (ends, colour) in rungs {
        let next = mesh.vertices.len() as u32;
        ends.into_iter().for_each(|end| mesh.colored_vertex(end, colour));
        if next > 0 {
            mesh.add_triangle(next - 2, next - 1, next);
            mesh.add_triangle(next - 1, next, next + 1);
        }
    }
    painter.add(mesh);
}

fn sky(painter: &Painter, rect: Rect, stops: &[(f32, Color32)]) {
    ribbon(painter, stops.iter().map(|&(y, colour)| ([0.0, 1.0].map(|x| rect.lerp_inside([x, y])), colour)));
}

fn stars(painter: &Painter, rect: Rect, palette: &Palette) {
    let mut dice = Dice::seeded(4);
    let mut fraction = || f32::from(dice.roll(250)) / 250.0;
    for _ in 0..110 {
        let (x, y, brightness) = (fraction(), fraction(), fraction());
        let colour = palette.text.gamma_multiply(0.45 * brightness * (1.0 - y));
        painter.circle_filled(rect.lerp_inside([x, y * 0.7]), 0.6 + 0.7 * brightness, colour);
    }
}

fn moon(painter: &Painter, centre: Pos2, radius: f32, face: Color32, palette: &Palette) {
    painter.circle_filled(centre, radius, palette.ground.lerp_to_gamma(face, 0.1));
    // The lit side faces the sun, which has just set on the left.
    let (towards_sun, along) = (Vec2::angled(2.6), Vec2::angled(2.6).rot90());
    let rungs = (0..=32).map(|step| Vec2::angled(std::f32::consts::PI * step as f32 / 32.0) * radius);
    let edge = |rung: Vec2, bulge: f32| centre + along * rung.x + towards_sun * rung.y * bulge;
    ribbon(painter, rungs.clone().map(|rung| ([edge(rung, 1.0), edge(rung, 0.45)], face)));
    for bulge in [1.0, 0.45] {
        painter.add(Shape::line(rungs.clone().map(|rung| edge(rung, bulge)).collect(), Stroke::new(1.0, face)));
    }
}

fn ridge(painter: &Painter, rect: Rect, height: f32, phase: f32, colour: Color32) {
    let crest = (0..=120).map(|step| step as f32 / 120.0).map(|x| {
        rect.lerp_inside([x, height + 0.018 * (x * 7.0 + phase).sin() + 0.007 * (x * 17.0 + phase * 3.0).sin()])
    });
    ribbon(painter, crest.clone().map(|top| ([top, pos2(top.x, rect.bottom())], colour)));
    // A mesh's own edge is jagged.
    painter.add(Shape::line(crest.collect(), Stroke::new(1.5, colour)));
}

fn city(painter: &Painter, foot: Pos2, unit: f32, colour: Color32) {
    // Each tower's offset, width and height.
    const TOWERS: [(f32, f32, f32); 8] = [
        (-104.0, 30.0, 26.0),
        (-74.0, 12.0, 62.0),
        (-48.0, 38.0, 38.0),
        (-14.0, 15.0, 112.0),
        (14.0, 30.0, 50.0),
        (42.0, 12.0, 88.0),
        (70.0, 40.0, 32.0),
        (102.0, 10.0, 50.0),
    ];
    for (offset, width, height) in TOWERS {
        let (top, half) = (foot + vec2(offset, -height) * unit, width * unit / 2.0);
        painter.rect_filled(Rect::from_min_max(top - vec2(half, 0.0), pos2(top.x + half, foot.y)), 0.0, colour);
        painter.circle_filled(top, half.max(8.5 * unit), colour);
        painter.line_segment([top, top - vec2(0.0, half + 16.0 * unit)], Stroke::new(1.5 * unit, colour));
    }
}

fn flier(painter: &Painter, centre: Pos2, unit: f32, colour: Color32) {
    const PARTS: [&[[f32; 2]]; 5] = [
        &[[-46.0, -3.0], [56.0, -5.0], [34.0, 6.0], [0.0, 9.0], [-36.0, 6.0]],
        &[[-30.0, -2.0], [-28.0, -11.0], [-6.0, -11.0], [0.0, -2.0]],
        &[[-42.0, -2.0], [-54.0, -15.0], [-46.0, -15.0], [-34.0, -2.0]],
        &[[13.0, -3.0], [13.0, -30.0], [14.5, -30.0], [14.5, -3.0]],
        &[[13.0, -23.0], [-12.0, -26.0], [13.0, -30.0]],
    ];
    for part in PARTS {
        let points = part.iter().map(|&point| centre + Vec2::from(point) * unit).collect();
        painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
    }
}
