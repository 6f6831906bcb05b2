//! The placing of one drawing within another.

use kurbo::Affine;
use serde::{Deserialize, Serialize};

use super::Point;
use super::outline::{narrow, wide};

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
    pub(super) fn affine(self) -> Affine {
        Affine::rotate(f64::from(self.turn).to_radians())
            .then_scale(self.scale.into())
            .then_translate(wide(self.at).to_vec2())
    }

    pub fn apply(self, point: Point) -> Point {
        narrow(self.affine() * wide(point))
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
