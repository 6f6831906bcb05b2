//! Where the narrator has a picture: in a file, or on the clipboard.

use std::path::PathBuf;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder as _};

use super::{Fault, PictureError, decode, read};
use crate::page::Picture;

#[derive(Clone, Debug)]
pub enum Origin {
    File(PathBuf),
    /// Whatever is on it when it is read, which may be a copied file.
    Clipboard,
    /// What the window was handed on a press of the paste key.
    Pasted(Picture),
}

impl Origin {
    /// As in "Reading the clipboard".
    pub fn name(&self) -> String {
        let Self::File(path) = self else { return "the clipboard".into() };
        path.file_name().unwrap_or(path.as_os_str()).display().to_string()
    }

    /// For a handout.
    pub fn title(&self) -> String {
        let Self::File(path) = self else { return "Pasted picture".into() };
        path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn blame(&self, fault: Fault) -> PictureError {
        if let Self::File(path) = self { fault.of(path.display()) } else { fault.of("The clipboard") }
    }

    /// The picture as a file. This may wait for the disk, or for another program.
    pub fn read(&self) -> Result<Vec<u8>, PictureError> {
        let pixels = match self {
            Self::File(path) => return read(path),
            Self::Pasted(picture) => png(picture.pixels(), picture.width(), picture.height()),
            Self::Clipboard => {
                let mut clipboard =
                    arboard::Clipboard::new().map_err(|error| self.blame(Fault::Io(error.to_string())))?;
                // A file comes first, since the picture that goes with one is only its icon.
                if let Some(path) = clipboard.get().file_list().unwrap_or_default().first() {
                    return read(path);
                }
                let side = |length| u32::try_from(length).unwrap_or(u32::MAX);
                let image = clipboard.get_image().map_err(Fault::from);
                image.and_then(|image| png(&image.bytes, side(image.width), side(image.height)))
            }
        };
        pixels.map_err(|fault| self.blame(fault))
    }
}

fn png(rgba: &[u8], width: u32, height: u32) -> Result<Vec<u8>, Fault> {
    decode::check_size(width, height)?;
    if rgba.len() != width as usize * height as usize * 4 {
        return Err(Fault::CutShort);
    }
    let mut file = Vec::new();
    PngEncoder::new(&mut file).write_image(rgba, width, height, ExtendedColorType::Rgba8)?;
    Ok(file)
}

impl From<arboard::Error> for Fault {
    fn from(error: arboard::Error) -> Self {
        match error {
            arboard::Error::ClipboardOccupied | arboard::Error::ClipboardNotSupported => Self::Io(error.to_string()),
            // Programs have several ways to say that what they copied is no picture.
            _ => Self::NoneCopied,
        }
    }
}
