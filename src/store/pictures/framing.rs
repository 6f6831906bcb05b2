//! Finding the head in a portrait that nobody has cropped.

use image::{Rgba, RgbaImage};

use crate::rules::{Crop, Square};

/// Of a standing figure's height, the part that is head and shoulders.
const BUST: f32 = 0.32;
/// Closer than this, a guess does more harm than good.
const CLOSEST: f32 = 4.0;

/// `samples` are spread evenly over an upright picture of this size.
pub(super) fn usual_crop(samples: &RgbaImage, (width, height): (u32, u32)) -> Crop {
    let (width, height) = (width as f32, height as f32);
    let cell = (width / samples.width() as f32, height / samples.height() as f32);
    let marks = figure(samples).into_iter().map(|(x, y)| ((x as f32 + 0.5) * cell.0, (y as f32 + 0.5) * cell.1));
    let marks: Vec<_> = marks.collect();
    let (Some(&(_, top)), Some(&(_, foot))) = (marks.first(), marks.last()) else { return Crop::default() };
    let (left, right) = marks.iter().fold((width, 0.0_f32), |(left, right), &(x, _)| (left.min(x), right.max(x)));
    let (broad, tall, most) = (right - left, foot - top, width.min(height));
    let stands = tall > broad * 1.4;
    let side = if stands { (broad * 1.1).max(tall * BUST) } else { broad.max(tall) * 1.3 };
    let side = side.clamp(most / CLOSEST, most);
    let square = if tall > side {
        let head: Vec<_> = marks.iter().take_while(|(_, y)| *y <= top + side / 2.0).map(|(x, _)| x).collect();
        let middle = head.iter().copied().sum::<f32>() / head.len() as f32;
        Square { left: middle - side / 2.0, top: top - side * 0.1, side }
    } else {
        Square { left: (left + right - side) / 2.0, top: (top + foot - side) / 2.0, side }
    };
    Crop::of(square, width, height)
}

/// What stands out from a clear or plain ground, from the top down. Nothing, if there is no such ground.
fn figure(samples: &RgbaImage) -> Vec<(u32, u32)> {
    let (ground, (width, height)) = (samples[(0, 0)], samples.dimensions());
    let is_clear = |pixel: Rgba<u8>| pixel[3] < 32;
    let is_ground = |pixel: Rgba<u8>| match is_clear(ground) {
        true => is_clear(pixel),
        false => pixel.0.iter().zip(ground.0).all(|(one, other)| one.abs_diff(other) <= 16),
    };
    // A hat may touch the top, and shoulders the sides.
    let above = (0..width).filter(|&x| is_ground(samples[(x, 0)])).count() as f32 / width as f32;
    let beside = |x| (0..height).filter(|&y| is_ground(samples[(x, y)])).count() as f32 / height as f32;
    if above.min(beside(0)).min(beside(width - 1)) < 0.7 {
        return Vec::new();
    }
    samples.enumerate_pixels().filter(|(.., pixel)| !is_ground(**pixel)).map(|(x, y, _)| (x, y)).collect()
}
