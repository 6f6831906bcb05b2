//! A decoded picture.

use std::fmt;
use std::sync::Arc;

use image::{DynamicImage, RgbaImage};

/// Upright sRGB pixels, at least one each way. Clones share them.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture(Arc<RgbaImage>);

impl Picture {
    /// Shrunk, if need be, until neither side is longer than `side`. That comes first, so a huge image is never copied.
    pub fn new(image: DynamicImage, side: u32) -> Self {
        let longest = image.width().max(image.height());
        let shrink = |length: u32| (length * side / longest).max(1);
        let small = (longest > side).then(|| image.thumbnail_exact(shrink(image.width()), shrink(image.height())));
        Self(Arc::new(small.unwrap_or(image).into_rgba8()))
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
        let fits = self.width().max(self.height()) <= side;
        if fits { self.clone() } else { Self::new(self.clone().into(), side) }
    }
}

impl From<Picture> for DynamicImage {
    fn from(picture: Picture) -> Self {
        Arc::unwrap_or_clone(picture.0).into()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({} by {})", self.width(), self.height())
    }
}
