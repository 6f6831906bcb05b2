//! From a picture's file to its pixels. A huge picture is in memory once, in the colours that its file has.

use std::io::{self, Cursor};

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::math::Rect;
use image::metadata::Orientation;
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageEncoder as _, ImageError, ImageFormat, ImageReader, Rgba,
    RgbaImage,
};

use super::formats::Format;
use super::profile::{Profile, Space};
use super::{Fault, framing, ground, inks, pixels, svg};
use crate::page::Picture;
use crate::rules::Crop;

pub const LONGEST_SIDE: u32 = 16_384;
pub const MOST_MEGAPIXELS: u64 = 100;
/// So many decode with no pause that anyone would notice.
const QUICK_PIXELS: u64 = 2_000_000;
/// How many points each way tell what a picture is like.
const SAMPLES: u32 = 160;
const PNG_END: &[u8] = b"IEND\xae\x42\x60\x82";

/// Upright, in sRGB and no longer than `side`. It goes by what the bytes are, whatever the file was called.
pub fn decode(bytes: &[u8], side: u32) -> Result<Picture, Fault> {
    Ok(Decoded::new(bytes)?.shrunk(side))
}

/// Whether the whole picture decodes.
pub fn check(bytes: &[u8]) -> Result<(), Fault> {
    Decoded::new(bytes).map(drop)
}

/// The pixels as the file has them. As a view it is upright, without a turned copy.
pub(super) struct Decoded {
    image: DynamicImage,
    /// The other plate of a CMYK picture that has a profile.
    black: Option<DynamicImage>,
    orientation: Orientation,
    profile: Option<Profile>,
}

impl Decoded {
    pub fn new(bytes: &[u8]) -> Result<Self, Fault> {
        if Format::of(bytes)? == Format::Svg {
            return Ok(Self::plain(svg::draw(bytes)?.into()));
        }
        let mut decoder = decoder(bytes)?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut profile = profile_of(&mut decoder, bytes);
        if profile.as_ref().is_some_and(|profile| profile.space == Space::Cmyk) {
            match inks::plates(bytes) {
                Some((image, black)) => return Ok(Self { image, black: Some(black), orientation, profile }),
                None => profile = None,
            }
        }
        Ok(Self { image: DynamicImage::from_decoder(decoder)?, black: None, orientation, profile })
    }

    fn plain(image: DynamicImage) -> Self {
        Self { image, black: None, orientation: Orientation::NoTransforms, profile: None }
    }

    /// Upright, in sRGB and no longer than `side`. It is shrunk first, so that the rest is quick.
    pub fn shrunk(self, side: u32) -> Picture {
        let mut small = DynamicImage::from(pixels::shrunk(self.image, side)).into_rgba8();
        self.black.into_iter().for_each(|black| inks::join(&mut small, Picture::new(black, side).pixels()));
        self.profile.iter().for_each(|profile| profile.convert(&mut small));
        let mut small = DynamicImage::from(small);
        small.apply_orientation(self.orientation);
        Picture::new(small, side)
    }

    /// The same, and with a ground if it would be lost on paper. A crop is cut before it is shrunk, to stay sharp.
    pub fn shown(mut self, crop: Option<Crop>, side: u32) -> Picture {
        let ground = self.image.has_alpha().then(|| ground::for_pale_art(&self.samples())).flatten();
        if let Some(part) = crop.map(|crop| self.stored_part(crop)) {
            self.image = pixels::cut(self.image, part);
            self.black = self.black.map(|black| pixels::cut(black, part));
        }
        ground.into_iter().fold(self.shrunk(side), ground::on_ground)
    }

    pub fn usual_crop(&self) -> Crop {
        framing::usual_crop(&self.samples(), self.dimensions())
    }

    fn samples(&self) -> RgbaImage {
        let (width, height) = self.dimensions();
        let (across, down) = (width.min(SAMPLES), height.min(SAMPLES));
        let spread = |step: u32, steps: u32, length: u32| (2 * step + 1) * length / (2 * steps);
        RgbaImage::from_fn(across, down, |x, y| self.get_pixel(spread(x, across, width), spread(y, down, height)))
    }

    /// Where a crop of the upright picture lies among the pixels as they are stored.
    fn stored_part(&self, crop: Crop) -> Rect {
        let (width, height) = self.dimensions();
        let square = crop.square(width as f32, height as f32);
        let side = (square.side.round() as u32).clamp(1, width.min(height));
        let left = (square.left.round() as u32).min(width - side);
        let top = (square.top.round() as u32).min(height - side);
        let (one, other) = (self.stored(left, top), self.stored(left + side - 1, top + side - 1));
        Rect { x: one.0.min(other.0), y: one.1.min(other.1), width: side, height: side }
    }

    fn stored(&self, x: u32, y: u32) -> (u32, u32) {
        let (width, height) = self.dimensions();
        let (from_right, from_foot) = (width - 1 - x, height - 1 - y);
        match self.orientation {
            Orientation::NoTransforms => (x, y),
            Orientation::FlipHorizontal => (from_right, y),
            Orientation::FlipVertical => (x, from_foot),
            Orientation::Rotate180 => (from_right, from_foot),
            Orientation::Rotate90 => (y, from_right),
            Orientation::Rotate270 => (from_foot, x),
            Orientation::Rotate90FlipH => (y, x),
            Orientation::Rotate270FlipH => (from_foot, from_right),
        }
    }

    fn is_opaque(&self) -> bool {
        !self.image.has_alpha() || self.image.pixels().all(|(.., pixel)| pixel[3] == u8::MAX)
    }

    /// A new file of it, upright and with no tag but its colours. Only what is opaque can be a JPEG.
    pub fn into_file(mut self, wanted: ImageFormat) -> Result<Vec<u8>, Fault> {
        // The file will be RGB, so no other kind of profile can go with it.
        if self.profile.as_ref().is_some_and(|profile| profile.space != Space::Rgb) {
            self = Self::plain(self.shrunk(u32::MAX).into());
        }
        let (mut bytes, profile) = (Vec::new(), self.profile.take().map(|profile| profile.file));
        if wanted == ImageFormat::Jpeg && self.is_opaque() {
            return to_jpeg(&self, profile);
        }
        let mut encoder = PngEncoder::new(&mut bytes);
        profile.map(|file| encoder.set_icc_profile(file)).transpose().map_err(ImageError::Unsupported)?;
        self.image.apply_orientation(self.orientation);
        self.image.write_with_encoder(encoder)?;
        Ok(bytes)
    }
}

impl GenericImageView for Decoded {
    type Pixel = Rgba<u8>;

    fn dimensions(&self) -> (u32, u32) {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let (width, height) = self.image.dimensions();
        let is_on_its_side = matches!(self.orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
        if is_on_its_side { (height, width) } else { (width, height) }
    }

    fn get_pixel(&self, x: u32, y: u32) -> Rgba<u8> {
        let (x, y) = self.stored(x, y);
        let pixel = self.image.get_pixel(x, y);
        self.black.as_ref().map_or(pixel, |black| inks::roughly(pixel, black.get_pixel(x, y)))
    }
}

pub(super) fn to_jpeg(
    image: &impl GenericImageView<Pixel = Rgba<u8>>,
    profile: Option<Vec<u8>>,
) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 90);
    profile.map(|file| encoder.set_icc_profile(file)).transpose().map_err(ImageError::Unsupported)?;
    encoder.encode_image(image)?;
    Ok(bytes)
}

impl From<ImageError> for Fault {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => Self::CutShort,
            other => Self::Damaged(other.to_string().trim().into()),
        }
    }
}

/// Ready to decode a whole file that is within the limits.
fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, Fault> {
    let Format::Pixels(format) = Format::of(bytes)? else { return Err(Fault::NotAPicture) };
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    if !is_whole(bytes, format) {
        return Err(Fault::CutShort);
    }
    Ok(decoder)
}

pub(super) fn check_size(width: u32, height: u32) -> Result<(), Fault> {
    if width.max(height) > LONGEST_SIDE || u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(Fault::TooManyPixels(width, height));
    }
    if width.min(height) == 0 { Err(Fault::Damaged("it has no pixels".into())) } else { Ok(()) }
}

/// The file's profile, if it is sound and the colours would be wrong without it.
pub(super) fn profile(bytes: &[u8]) -> Result<Option<Profile>, Fault> {
    Ok(profile_of(&mut decoder(bytes)?, bytes))
}

fn profile_of(decoder: &mut impl ImageDecoder, bytes: &[u8]) -> Option<Profile> {
    let file = decoder.icc_profile().ok()??;
    let space = match decoder.color_type().has_color() {
        true if Format::of(bytes) == Ok(Format::Pixels(ImageFormat::Jpeg)) && inks::has_four(bytes) => Space::Cmyk,
        true => Space::Rgb,
        false => Space::Grey,
    };
    Profile::read(&file, space)
}

/// As [`check`] would, but for damage to the pixels of a picture that is too large to decode at once.
pub(super) fn glance_at(bytes: &[u8]) -> Result<(), Fault> {
    let (width, height) = decoder(bytes)?.dimensions();
    let may_be_cut = Format::of(bytes)? == Format::Pixels(ImageFormat::Png) && !bytes.ends_with(PNG_END);
    if may_be_cut || u64::from(width) * u64::from(height) <= QUICK_PIXELS { check(bytes) } else { Ok(()) }
}

/// Whether a tag says that the pixels are stored on their side, upside down or mirrored.
pub(super) fn is_turned(bytes: &[u8]) -> Result<bool, Fault> {
    Ok(decoder(bytes)?.orientation().is_ok_and(|orientation| orientation != Orientation::NoTransforms))
}

/// The JPEG and WebP decoders would paint what is missing grey, and say nothing.
fn is_whole(bytes: &[u8], format: ImageFormat) -> bool {
    match (format, bytes) {
        (ImageFormat::Jpeg, _) => reaches_jpeg_end(bytes),
        (ImageFormat::WebP, [_, _, _, _, a, b, c, d, rest @ ..]) => {
            rest.len() >= u32::from_le_bytes([*a, *b, *c, *d]) as usize
        }
        _ => true,
    }
}

/// Steps over whole segments, since a thumbnail inside one has an end marker of its own.
fn reaches_jpeg_end(bytes: &[u8]) -> bool {
    super::parts::jpeg_parts(bytes).last() == Some(&[0xff, 0xd9])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_is_upright_however_the_pixels_lie() {
        let image = DynamicImage::from(image::GrayImage::from_raw(3, 2, vec![1, 2, 3, 4, 5, 6]).unwrap());
        for orientation in (1..=8).filter_map(Orientation::from_exif) {
            let (view, mut turned) = (Decoded { orientation, ..Decoded::plain(image.clone()) }, image.clone());
            turned.apply_orientation(orientation);
            assert!(view.pixels().eq(turned.pixels()), "{orientation:?}");
        }
    }
}
