//! A decoded picture.

use std::fmt;
use std::io::{self, Cursor};
use std::sync::Arc;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::Fault;

pub const LONGEST_SIDE: u32 = 16_384;
pub const MOST_MEGAPIXELS: u64 = 100;
/// So many decode with no pause that anyone would notice.
const QUICK_PIXELS: u64 = 2_000_000;
const PNG_END: &[u8] = b"IEND\xae\x42\x60\x82";

/// Upright sRGB pixels, at least one each way. Clones share them.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture(Arc<RgbaImage>);

impl Picture {
    /// Goes by what the bytes are, whatever the file was called.
    pub fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        let mut decoder = decoder(bytes)?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        Ok(Self(Arc::new(image.into_rgba8())))
    }

    pub fn width(&self) -> u32 {
        self.0.width()
    }

    pub fn height(&self) -> u32 {
        self.0.height()
    }

    /// Not premultiplied.
    pub fn pixels(&self) -> &RgbaImage {
        &self.0
    }

    /// Tells this picture and its clones from every other that is in memory now.
    pub fn address(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    /// Shrunk, if need be, until neither side is longer than `side`.
    #[must_use]
    pub fn fitted(&self, side: u32) -> Self {
        let longest = self.width().max(self.height());
        if longest <= side {
            return self.clone();
        }
        let shrink = |length: u32| (length * side / longest).max(1);
        // `DynamicImage` is not generic, so this runs as the `image` crate was optimised.
        let whole = DynamicImage::ImageRgba8(RgbaImage::clone(&self.0));
        Self(Arc::new(whole.thumbnail_exact(shrink(self.width()), shrink(self.height())).into_rgba8()))
    }

    pub(super) fn is_opaque(&self) -> bool {
        self.0.pixels().all(|pixel| pixel[3] == u8::MAX)
    }

    pub(super) fn to_png(&self) -> Result<Vec<u8>, Fault> {
        let mut bytes = Cursor::new(Vec::new());
        self.0.write_to(&mut bytes, ImageFormat::Png)?;
        Ok(bytes.into_inner())
    }

    pub(super) fn to_jpeg(&self) -> Result<Vec<u8>, Fault> {
        let mut bytes = Vec::new();
        image::codecs::jpeg::JpegEncoder::new_with_quality(&mut bytes, 90).encode_image(&*self.0)?;
        Ok(bytes)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({} by {})", self.width(), self.height())
    }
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
    let format = format(bytes)?;
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > LONGEST_SIDE || u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(Fault::TooManyPixels(width, height));
    }
    if width.min(height) == 0 {
        return Err(Fault::Damaged("it has no pixels".into()));
    }
    if !is_whole(bytes, format) {
        return Err(Fault::CutShort);
    }
    Ok(decoder)
}

/// As [`Picture::decode`] would, but for damage to the pixels of a picture that is too large to decode at once.
pub(super) fn glance_at(bytes: &[u8]) -> Result<(), Fault> {
    let (width, height) = decoder(bytes)?.dimensions();
    let may_be_cut = format(bytes)? == ImageFormat::Png && !bytes.ends_with(PNG_END);
    if may_be_cut || u64::from(width) * u64::from(height) <= QUICK_PIXELS {
        Picture::decode(bytes).map(drop)
    } else {
        Ok(())
    }
}

/// Whether a tag says that the pixels are stored on their side, upside down or mirrored.
pub(super) fn is_turned(bytes: &[u8]) -> Result<bool, Fault> {
    Ok(decoder(bytes)?.orientation().is_ok_and(|orientation| orientation != Orientation::NoTransforms))
}

pub(super) fn format(bytes: &[u8]) -> Result<ImageFormat, Fault> {
    let known = |format: &ImageFormat| matches!(format, ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP);
    image::guess_format(bytes).ok().filter(known).ok_or(Fault::NotAPicture)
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
    super::tags::jpeg_parts(bytes).last() == Some(&[0xff, 0xd9])
}
