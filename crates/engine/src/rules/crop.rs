//! Which square of a picture is someone's portrait.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::fault::{At, at};

const WHOLE: u16 = 1000;

/// A square of a picture, whatever the picture's size. Whole numbers keep it exact in a file, and never NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Crop {
    /// Its middle, in thousandths of the picture's width from the left.
    pub x: u16,
    /// The same of its height, from the top.
    pub y: u16,
    /// In percent. At 100 it is the largest square that the picture holds.
    pub zoom: u16,
}

/// In the units of the picture's size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    /// From the left edge.
    pub left: f32,
    /// From the top edge.
    pub top: f32,
    /// Its width and its height.
    pub side: f32,
}

/// The top of a tall picture, and the middle of a wide one.
impl Default for Crop {
    fn default() -> Self {
        Self { x: WHOLE / 2, y: 0, zoom: *Self::ZOOMS.start() }
    }
}

impl Crop {
    /// From the farthest to the closest.
    pub const ZOOMS: RangeInclusive<u16> = 100..=800;

    /// Where it lies in a picture of this size. One that would cross an edge is moved inside.
    pub fn square(self, width: f32, height: f32) -> Square {
        let side = width.min(height) * 100.0 / f32::from(self.zoom.clamp(*Self::ZOOMS.start(), *Self::ZOOMS.end()));
        let start = |middle, length: f32| {
            (f32::from(middle) / f32::from(WHOLE) * length - side / 2.0).min(length - side).max(0.0)
        };
        Square { left: start(self.x, width), top: start(self.y, height), side }
    }

    /// The nearest to a square of a picture of this size.
    pub fn of(square: Square, width: f32, height: f32) -> Self {
        let middle = |start: f32, length: f32| {
            (((start + square.side / 2.0) / length * f32::from(WHOLE)).round() as u16).min(WHOLE)
        };
        let zoom = (width.min(height) / square.side * 100.0).round() as u16;
        let zoom = zoom.clamp(*Self::ZOOMS.start(), *Self::ZOOMS.end());
        Self { x: middle(square.left, width), y: middle(square.top, height), zoom }
    }

    pub(super) fn check(crop: &At<Self>) {
        at!(crop.x).within("a crop's x", 0..=WHOLE);
        at!(crop.y).within("a crop's y", 0..=WHOLE);
        at!(crop.zoom).within("a crop's zoom", Self::ZOOMS);
    }
}
