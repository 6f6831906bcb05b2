//! The way that each branch takes, through the gaps between beats and scenes, so that none runs behind a beat.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

pub const GAP: Vec2 = vec2(14.0, 30.0);
pub const BETWEEN_SCENES: f32 = 28.0;
const LANES: usize = 5;
const LANE: f32 = 4.0;

/// A beat, and the scene that it stands in.
#[derive(Clone, Copy)]
pub struct Seat {
    pub rect: Rect,
    pub scene: usize,
    /// Whether nothing stands beside it, on the left and on the right.
    pub is_open: [bool; 2],
}

/// The corners of the line. Lines to one beat share a `lane`, so they merge only where they mean the same.
pub fn corners(from: Seat, to: Seat, scenes: &[Rect], lane: usize) -> Vec<Pos2> {
    let (start, end, shift) = (from.rect, to.rect, (lane % LANES) as f32 - (LANES / 2) as f32);
    let (below, above) = (start.bottom() + GAP.y * 0.25 + shift, end.top() - GAP.y * 0.5 + shift * 1.5);
    if from.scene == to.scene && (0.0..=GAP.y + 1.0).contains(&(end.top() - start.bottom())) {
        return vec![
            start.center_bottom(),
            pos2(start.center().x, above),
            pos2(end.center().x, above),
            end.center_top(),
        ];
    }
    let channel = |scene: usize, rightward: bool| {
        let side = if rightward { scenes[scene].right() } else { scenes[scene].left() - BETWEEN_SCENES };
        side + BETWEEN_SCENES / 2.0 + shift * LANE
    };
    // Within a scene, a line goes round by the left.
    let (leaves_right, comes_from_right) = (from.scene < to.scene, from.scene > to.scene);
    let (out, back) = (channel(from.scene, leaves_right), channel(to.scene, comes_from_right));
    let side =
        |rect: Rect, right: bool, low: f32| pos2(if right { rect.right() } else { rect.left() }, rect.center().y + low);
    let mut line = match from.is_open[usize::from(leaves_right)] {
        true => vec![side(start, leaves_right, 8.0), pos2(out, start.center().y + 8.0)],
        false => {
            vec![pos2(start.center().x + 24.0, start.bottom()), pos2(start.center().x + 24.0, below), pos2(out, below)]
        }
    };
    let between = scenes.get(from.scene.min(to.scene) + 1..from.scene.max(to.scene)).unwrap_or_default();
    if let Some(foot) = between.iter().map(Rect::bottom).reduce(f32::max) {
        let y = foot + BETWEEN_SCENES / 2.0 + shift * LANE;
        line.extend([pos2(out, y), pos2(back, y)]);
    }
    line.extend(match to.is_open[usize::from(comes_from_right)] {
        true => vec![pos2(back, end.center().y - 8.0), side(end, comes_from_right, -8.0)],
        false => vec![pos2(back, above), pos2(end.center().x, above), end.center_top()],
    });
    line
}
