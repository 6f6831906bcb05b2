//! The four inks of a CMYK JPEG, which its profile needs.
//!
//! The decoder gives only each colour multiplied by black. A channel whose quantisation table is all zeros decodes as
//! a flat half, so decoding once with the black flat and once with the colours flat gives each at half strength.

use std::ops::Range;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};

use super::parts::jpeg_parts;

const COLOURS: Range<usize> = 0..3;
const BLACK: Range<usize> = 3..4;

pub(super) fn has_four(jpeg: &[u8]) -> bool {
    jpeg_parts(jpeg).any(is_frame_of_four)
}

fn is_frame_of_four(part: &[u8]) -> bool {
    matches!(part, [0xff, 0xc0..=0xc2, _, _, _, _, _, _, _, 4, channels @ ..] if channels.len() == 12)
}

/// The colours and the black, each from 0 for full ink to 128 for none.
pub(super) fn plates(jpeg: &[u8]) -> Option<(DynamicImage, DynamicImage)> {
    let black = with_flat(jpeg, COLOURS)?.into_luma8();
    Some((with_flat(jpeg, BLACK)?, black.into()))
}

fn with_flat(jpeg: &[u8], flat: Range<usize>) -> Option<DynamicImage> {
    let table_of = |channel: usize| 12 + channel * 3;
    let frame = jpeg_parts(jpeg).find(|part| is_frame_of_four(part))?;
    let spare = (0..4).rfind(|&table| (0..4).all(|it| flat.contains(&it) || frame[table_of(it)] != table))?;
    let mut file = Vec::with_capacity(jpeg.len());
    for part in jpeg_parts(jpeg) {
        if part.starts_with(&[0xff, 0xda]) {
            file.extend([0xff, 0xdb, 0, 67, spare].into_iter().chain([0; 64]));
        }
        let start = file.len();
        file.extend_from_slice(part);
        if is_frame_of_four(part) {
            flat.clone().for_each(|channel| file[start + table_of(channel)] = spare);
        }
    }
    image::load_from_memory_with_format(&file, ImageFormat::Jpeg).ok()
}

/// Puts the two plates together as amounts of cyan, magenta, yellow and black.
pub(super) fn join(colours: &mut RgbaImage, black: &RgbaImage) {
    for (pixel, black) in colours.pixels_mut().zip(black.pixels()) {
        pixel.0 = [pixel[0], pixel[1], pixel[2], black[0]].map(|half| u8::MAX - whole(half));
    }
}

/// What the two plates look like with no profile.
pub(super) fn roughly(colours: Rgba<u8>, black: Rgba<u8>) -> Rgba<u8> {
    let light = |half| (u16::from(whole(half)) * u16::from(whole(black[0])) / 255) as u8;
    Rgba([light(colours[0]), light(colours[1]), light(colours[2]), u8::MAX])
}

fn whole(half: u8) -> u8 {
    if half >= 127 { u8::MAX } else { half * 2 }
}
