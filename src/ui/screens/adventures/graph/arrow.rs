//! The line of a branch, from one beat to another.

use egui::epaint::CubicBezierShape;
use egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

/// A point that the line passes, and the way that it is heading there.
type Knot = (Pos2, Vec2);

pub fn paint(ui: &Ui, from: Rect, underpass: Option<[Pos2; 2]>, to: Rect, stroke: Stroke) {
    let bounds = underpass.iter().flatten().fold(from.union(to), |rect, &at| rect.union(Rect::from_pos(at)));
    if !ui.is_rect_visible(bounds.expand(40.0)) {
        return;
    }
    let [start, end] = ends(from, to);
    let between = underpass.into_iter().flatten().map(|at| (at, start.1));
    let knots: Vec<_> = [start].into_iter().chain(between).chain([end]).collect();
    for (&(one, leaving), &(next, arriving)) in knots.iter().zip(&knots[1..]) {
        let curve = [one, one + leaving, next - arriving, next];
        ui.painter().add(CubicBezierShape::from_points_stroke(curve, false, Color32::TRANSPARENT, stroke));
    }
    let (tip, tail) = (end.0, end.1.normalized() * -8.0);
    let head = vec![tip, tip + tail + tail.rot90() * 0.5, tip + tail - tail.rot90() * 0.5];
    ui.painter().add(Shape::convex_polygon(head, stroke.color, Stroke::NONE));
}

/// Straight down to the next layer, across to another column, or else round the left side.
fn ends(from: Rect, to: Rect) -> [Knot; 2] {
    let (drop, apart) = (to.top() - from.bottom(), (to.left() - from.right()).max(from.left() - to.right()));
    let (across, low) = (vec2(24.0, 0.0), vec2(0.0, 14.0));
    if (0.0..from.height()).contains(&drop) && apart < across.x {
        [(from.center_bottom(), vec2(0.0, drop * 0.5)), (to.center_top(), vec2(0.0, drop * 0.7))]
    } else if to.left() > from.right() {
        [(from.right_center(), across), (to.left_center(), across)]
    } else if to.right() < from.left() {
        [(from.left_center() + low, -across), (to.right_center() + low, -across)]
    } else {
        let turn = vec2(0.0, 8.0 * drop.signum());
        [(from.left_center() + low, turn - across), (to.left_center() - low, turn + across)]
    }
}
