//! Positions, and the placing of one drawing within another.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A place in a drawing's or a map's own units, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point(pub f32, pub f32);

impl Point {
    pub fn dot(self, other: Self) -> f32 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn cross(self, other: Self) -> f32 {
        self.0 * other.1 - self.1 * other.0
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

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
