//! The line of a branch, with its corners rounded and a head at its end.

use egui::{Pos2, Rect, Shape, Stroke, Ui};

const ROUNDING: f32 = 7.0;

pub fn paint(ui: &Ui, mut corners: Vec<Pos2>, stroke: Stroke) {
    corners.dedup_by(|one, next| one.distance(*next) < 0.5);
    let [first, .., tip] = corners[..] else { return };
    if !ui.is_rect_visible(Rect::from_points(&corners).expand(ROUNDING)) {
        return;
    }
    let mut line = vec![first];
    for three in corners.windows(3) {
        let near =
            |other: Pos2| three[1] + (other - three[1]).normalized() * ROUNDING.min(other.distance(three[1]) / 2.1);
        let (before, after) = (near(three[0]), near(three[2]));
        line.extend([0.0, 0.33, 0.67, 1.0].map(|t| before.lerp(three[1], t).lerp(three[1].lerp(after, t), t)));
    }
    line.push(tip);
    let tail = (corners[corners.len() - 2] - tip).normalized() * 7.0;
    ui.painter().add(Shape::line(line, stroke));
    let head = vec![tip, tip + tail + tail.rot90() * 0.55, tip + tail - tail.rot90() * 0.55];
    ui.painter().add(Shape::convex_polygon(head, stroke.color, Stroke::NONE));
}
