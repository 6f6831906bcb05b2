//! A map's background, from a picture or a Universal VTT file.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read as _;
use std::path::Path;

use image::GenericImageView as _;
use serde_json::Value;

use super::decode::Decoded;
use super::formats::{Format, MAP_EXTENSIONS};
use super::{Fault, Origin, PictureError, decode, embedded, from_base64, undrawn, without_tags};

/// A larger file is shrunk, so that an encounter that embeds it can still be read.
const MOST_KEPT_BYTES: usize = 64 << 20;
const SHRUNK_SIDE: u32 = 6144;

/// A picture's file that is known to decode, and has no tags.
#[derive(Debug)]
pub struct Backdrop {
    pub(super) bytes: Vec<u8>,
    /// In pixels, upright.
    pub width: u32,
    pub height: u32,
    /// About what is left out of it.
    pub warning: Option<String>,
}

impl Backdrop {
    pub const EXTENSIONS: &[&str] = MAP_EXTENSIONS;

    /// Whether a file seems meant for a background, by its name or its first bytes.
    pub fn is_meant(path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        let mut start = Vec::new();
        let opened =
            path.is_file() && File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start)).is_ok();
        Self::EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
            || (opened && (Format::of(&start) != Err(Fault::NotAPicture) || json(&start).is_some()))
    }

    /// Goes by what the bytes are. `decoding` is called when the file is read and the slow part begins.
    pub fn read(origin: &Origin, decoding: impl FnOnce()) -> Result<Self, PictureError> {
        let bytes = origin.read()?;
        decoding();
        let warning = undrawn(&origin.name(), &bytes);
        Ok(Self { warning, ..Self::decode(bytes).map_err(|fault| origin.blame(fault))? })
    }

    fn decode(mut bytes: Vec<u8>) -> Result<Self, Fault> {
        if Format::of(&bytes) == Err(Fault::NotAPicture) {
            bytes = unpack(&json(&bytes).ok_or(Fault::NotAMap)?)?;
        }
        bytes = without_tags(&bytes)?;
        let (mut width, mut height) = Decoded::new(&bytes)?.dimensions();
        if bytes.len() > MOST_KEPT_BYTES {
            let small = decode(&bytes, SHRUNK_SIDE)?;
            (bytes, width, height) = (decode::to_jpeg(small.pixels(), None)?, small.width(), small.height());
        }
        Ok(Self { bytes, width, height, warning: None })
    }

    /// As a document holds it in place of a name.
    pub fn embedded(&self) -> String {
        embedded(&self.bytes)
    }
}

/// The text of what starts as a JSON object.
fn json(bytes: &[u8]) -> Option<Cow<'_, str>> {
    Some(encoding_rs::UTF_8.decode(bytes).0).filter(|text| text.trim_start().starts_with('{'))
}

/// The walls, lights and grid do not concern a game of zones.
fn unpack(text: &str) -> Result<Vec<u8>, Fault> {
    let file: Value = serde_json::from_str(text).map_err(|error| Fault::BadVtt(error.to_string()))?;
    // Other programs keep an address or a file's name there, and base64 has no full stop.
    match file["image"].as_str().filter(|image| !image.trim().is_empty() && !image.contains('.')) {
        Some(image) => from_base64(image),
        None if file["format"].is_number() || file["resolution"]["pixels_per_grid"].is_number() => {
            Err(Fault::BadVtt("it has no \"image\"; export it again with its picture".into()))
        }
        None => Err(Fault::OtherJson),
    }
}
