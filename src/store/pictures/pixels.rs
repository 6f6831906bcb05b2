//! Cutting and shrinking a picture that may be too large to copy.

use image::math::Rect;
use image::{DynamicImage, ImageBuffer, Pixel};

use crate::page::Picture;

/// The part of a picture that is within `part`, in the memory that it had.
pub(super) fn cut(image: DynamicImage, part: Rect) -> DynamicImage {
    match image {
        DynamicImage::ImageLuma8(image) => cut_in_place(image, part).into(),
        DynamicImage::ImageLumaA8(image) => cut_in_place(image, part).into(),
        DynamicImage::ImageRgb8(image) => cut_in_place(image, part).into(),
        DynamicImage::ImageRgba8(image) => cut_in_place(image, part).into(),
        DynamicImage::ImageRgb16(image) => cut_in_place(image, part).into(),
        DynamicImage::ImageRgba16(image) => cut_in_place(image, part).into(),
        other => other.crop_imm(part.x, part.y, part.width, part.height),
    }
}

type Buffer<P> = ImageBuffer<P, Vec<<P as Pixel>::Subpixel>>;

fn cut_in_place<P: Pixel>(image: Buffer<P>, part: Rect) -> Buffer<P> {
    let values = |pixels: u32| pixels as usize * usize::from(P::CHANNEL_COUNT);
    let (stride, kept, mut raw) = (values(image.width()), values(part.width), image.into_raw());
    for row in 0..part.height as usize {
        let start = (part.y as usize + row) * stride + values(part.x);
        raw.copy_within(start..start + kept, row * kept);
    }
    raw.truncate(kept * part.height as usize);
    raw.shrink_to_fit();
    ImageBuffer::from_raw(part.width, part.height, raw).unwrap_or_else(|| ImageBuffer::new(1, 1))
}

/// As [`Picture::new`], but the unseen colour of what is clear does not run into the lines beside it.
pub(super) fn shrunk(mut image: DynamicImage, side: u32) -> Picture {
    if image.width().max(image.height()) <= side {
        return Picture::new(image, side);
    }
    match &mut image {
        DynamicImage::ImageLumaA8(image) => premultiply::<2>(image),
        DynamicImage::ImageRgba8(image) => premultiply::<4>(image),
        _ => return Picture::new(image, side),
    }
    let mut small = DynamicImage::from(Picture::new(image, side)).into_rgba8();
    for pixel in small.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| !matches!(pixel[3], 0 | u8::MAX)) {
        let cover = u16::from(pixel[3]);
        pixel[..3].iter_mut().for_each(|ink| *ink = (u16::from(*ink) * 255 / cover).min(255) as u8);
    }
    Picture::new(small.into(), side)
}

fn premultiply<const CHANNELS: usize>(values: &mut [u8]) {
    for pixel in values.as_chunks_mut::<CHANNELS>().0.iter_mut().filter(|pixel| pixel[CHANNELS - 1] != u8::MAX) {
        let cover = u16::from(pixel[CHANNELS - 1]);
        pixel[..CHANNELS - 1].iter_mut().for_each(|ink| *ink = (u16::from(*ink) * cover / 255) as u8);
    }
}
