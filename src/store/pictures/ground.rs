//! What goes behind art on a clear ground, so that its lines can be seen.

use image::{DynamicImage, Pixel as _, RgbaImage};

use crate::page::Picture;

const DARK: [u8; 3] = [0x2b, 0x23, 0x1f];
/// Black and white both show on it.
const MIDDLING: [u8; 3] = [0x94, 0x89, 0x7d];

/// The ground for art that would be lost on paper. Only the lines that touch the clear part count.
pub(super) fn for_pale_art(samples: &RgbaImage) -> Option<[u8; 3]> {
    let is_clear = |x, y| samples.get_pixel_checked(x, y).is_some_and(|pixel| pixel[3] < 32);
    let (mut clear, mut edge, mut pale) = (0, 0, 0);
    for (x, y, pixel) in samples.enumerate_pixels() {
        let around = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        if pixel[3] < 32 {
            clear += 1;
        } else if around.into_iter().any(|(x, y)| is_clear(x, y)) {
            edge += 1;
            pale += u32::from(pixel.to_luma()[0] > 205);
        }
    }
    // A pale page with torn corners is its own ground.
    let is_art = clear * 4 > samples.width() * samples.height();
    (is_art && pale * 4 > edge).then_some(if pale * 4 > edge * 3 { DARK } else { MIDDLING })
}

/// With nothing clear left in it.
pub fn on_ground(picture: Picture, ground: [u8; 3]) -> Picture {
    let mut pixels = DynamicImage::from(picture).into_rgba8();
    for pixel in pixels.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] != u8::MAX) {
        let cover = u32::from(std::mem::replace(&mut pixel[3], u8::MAX));
        for (ink, ground) in pixel.iter_mut().zip(ground) {
            *ink = ((u32::from(*ink) * cover + u32::from(ground) * (255 - cover) + 127) / 255) as u8;
        }
    }
    Picture::new(pixels.into(), u32::MAX)
}
