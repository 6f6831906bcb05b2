//! The placing of one drawing within another.

use serde::{Deserialize, Serialize};

use super::Point;

/// Scales, then turns, then moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Placement {
    pub at: Point,
    /// Degrees clockwise.
    pub turn: f32,
    pub scale: f32,
}

impl Default for Placement {
    fn default() -> Self {
        Self { at: Point::default(), turn: 0.0, scale: 1.0 }
    }
}

impl Placement {
    pub fn apply(self, point: Point) -> Point {
        let (sin, cos) = self.turn.to_radians().sin_cos();
        self.at + Point(point.0 * cos - point.1 * sin, point.0 * sin + point.1 * cos) * self.scale
    }

    /// This placement followed by `outer`.
    pub fn within(self, outer: Self) -> Self {
        Self { at: outer.apply(self.at), turn: self.turn + outer.turn, scale: self.scale * outer.scale }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placements_nest() {
        let inner = Placement { at: Point(10.0, 0.0), turn: 90.0, scale: 2.0 };
        let outer = Placement { at: Point(0.0, 100.0), turn: 90.0, scale: 3.0 };
        assert!((inner.within(outer).apply(Point(1.0, 0.0)) - Point(-6.0, 130.0)).length() < 1e-3);
    }
}
