//! A folder of pictures.

use std::fs;
use std::path::{Component, Path, PathBuf};

use base64::Engine as _;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};
use sha2::{Digest, Sha256};

use super::decode::Decoded;
use super::formats::Format;
use super::{Backdrop, ESCAPED, Fault, PictureError, decode, without_tags};
use crate::page::Picture;
use crate::rules::Crop;
use crate::store::files::{Root, replace_within};

const MOST_MEGABYTES: u64 = 256;

/// Pictures by name, and never one from outside the folder. What is added is named for its content, so is kept once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pictures {
    folder: PathBuf,
    /// Whether a name that looks like a digest is one of ours, and so vouches for its file.
    is_store: bool,
    root: Root,
}

impl Pictures {
    /// The folder is made when the first picture is added.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), is_store: true, root: Root::default() }
    }

    /// The same, but never made again once `root` has gone.
    pub fn within(root: Root, folder: impl Into<PathBuf>) -> Self {
        Self { root, ..Self::new(folder) }
    }

    /// Where the names in a hand-typed file lead.
    pub fn beside(file: &Path) -> Self {
        let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        Self { is_store: false, ..Self::new(folder) }
    }

    pub fn contains(&self, name: &str) -> bool {
        self.path(name).is_ok()
    }

    /// No longer than `side`. What is left clear in it needs a pale ground, such as paper.
    pub fn load(&self, name: &str, side: u32) -> Result<Picture, PictureError> {
        Ok(self.decoded(name)?.shown(None, side))
    }

    /// The same of a portrait's square: the crop, or without one the head and shoulders.
    pub fn portrait(&self, name: &str, crop: Option<Crop>, side: u32) -> Result<Picture, PictureError> {
        let decoded = self.decoded(name)?;
        let crop = crop.unwrap_or_else(|| decoded.usual_crop());
        Ok(decoded.shown(Some(crop), side))
    }

    /// The whole picture, and the crop that it has until someone chooses another.
    pub fn uncropped(&self, name: &str, side: u32) -> Result<(Picture, Crop), PictureError> {
        let decoded = self.decoded(name)?;
        let crop = decoded.usual_crop();
        Ok((decoded.shown(None, side), crop))
    }

    fn decoded(&self, name: &str) -> Result<Decoded, PictureError> {
        Decoded::new(&self.bytes(name)?).map_err(|fault| fault.of(name))
    }

    /// The file as it is kept.
    pub fn bytes(&self, name: &str) -> Result<Vec<u8>, PictureError> {
        let bytes = self.path(name).and_then(|path| read_bytes(&path)).map_err(|fault| fault.of(name))?;
        let stem = name.split('.').next().unwrap_or_default();
        let is_digest = self.is_store && stem.len() == 32 && stem.bytes().all(|byte| byte.is_ascii_hexdigit());
        if is_digest && stem != format!("{:.32x}", Sha256::digest(&bytes)) {
            return Err(Fault::Damaged("it has changed since it was stored; add it again".into()).of(name));
        }
        Ok(bytes)
    }

    /// Keeps a picture that decodes, and gives its name here.
    pub fn add(&self, bytes: &[u8]) -> Result<String, Fault> {
        self.keep(bytes, || decode::check(bytes))
    }

    /// The same for one that a document brings, without the wait: a large picture is first decoded when it is shown.
    pub fn add_in_passing(&self, bytes: &[u8]) -> Result<String, Fault> {
        self.keep(bytes, || decode::glance_at(bytes))
    }

    /// The same, without decoding it again.
    pub fn add_backdrop(&self, backdrop: &Backdrop) -> Result<String, Fault> {
        self.keep(&backdrop.bytes, || Ok(()))
    }

    /// The name that any store gives to this file.
    pub fn name_for(bytes: &[u8]) -> Result<String, Fault> {
        let extension = Format::of(bytes)?.extension();
        Ok(format!("{:.32x}.{extension}", Sha256::digest(bytes)))
    }

    fn keep(&self, bytes: &[u8], check: impl FnOnce() -> Result<(), Fault>) -> Result<String, Fault> {
        // An SVG is drawn once, and its pixels are kept.
        let drawn = (Format::of(bytes)? == Format::Svg).then(|| without_tags(bytes)).transpose()?;
        let bytes = drawn.as_deref().unwrap_or(bytes);
        let name = Self::name_for(bytes)?;
        if !self.bytes(&name).is_ok_and(|kept| kept == bytes) {
            if drawn.is_none() {
                check()?;
            }
            replace_within(&self.root, &self.folder.join(&name), bytes)?;
        }
        Ok(name)
    }

    /// Keeps a copy of a file that the user chose.
    pub fn add_file(&self, path: &Path) -> Result<String, PictureError> {
        self.add(&read(path)?).map_err(|fault| fault.of(path.display()))
    }

    fn path(&self, name: &str) -> Result<PathBuf, Fault> {
        if name.contains(ESCAPED) {
            return Err(Fault::Backslash);
        }
        // A file typed on Windows opens anywhere.
        let name = PathBuf::from(name.replace('\\', "/"));
        if !name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            return Err(Fault::Outside);
        }
        // A link may lead out, too.
        let path = self.folder.join(name).canonicalize()?;
        if path.starts_with(self.folder.canonicalize()?) { Ok(path) } else { Err(Fault::Outside) }
    }
}

/// The bytes of a file that should be a picture.
pub fn read(path: &Path) -> Result<Vec<u8>, PictureError> {
    read_bytes(path).map_err(|fault| fault.of(path.display()))
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    match fs::metadata(path)? {
        file if !file.is_file() => Err(Fault::NotAFile),
        file if file.len() > MOST_MEGABYTES << 20 => Err(Fault::TooLarge(MOST_MEGABYTES)),
        _ => Ok(fs::read(path)?),
    }
}

/// A picture's file as a document holds it in place of a name.
pub fn embedded(bytes: &[u8]) -> String {
    let kind = Format::of(bytes).map_or("image", Format::mime_type);
    format!("data:{kind};base64,{}", to_base64(bytes))
}

/// A picture's file as text.
pub fn to_base64(bytes: &[u8]) -> String {
    STANDARD.encode(bytes)
}

/// Forgives line breaks, missing padding and a `data:` prefix.
pub fn from_base64(text: &str) -> Result<Vec<u8>, Fault> {
    let bare = text.split_once(";base64,").map_or(text, |(_, bare)| bare);
    let digits: Vec<u8> = bare.bytes().filter(|byte| !byte.is_ascii_whitespace() && *byte != b'=').collect();
    STANDARD_NO_PAD.decode(digits).map_err(|_| Fault::Damaged("its text is not base64".into()))
}
