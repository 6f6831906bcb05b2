//! Documents on their way into and out of the library, with their pictures.

use std::path::Path;

use super::{Library, Shelf, Shelved};
use crate::files::pictures::{self, PictureError, Pictures};
use crate::files::{self, ReadError, Source, WriteError};
use crate::rules::Character;

/// How a picture starts that is held in the document itself.
const EMBEDDED: &str = "data:";

/// A document from outside, whose pictures are now in the store. It is on no shelf yet.
#[derive(Clone, Debug)]
pub struct Import<D> {
    pub document: D,
    pub warnings: Vec<String>,
}

impl Library {
    pub fn read<D: Shelved>(&self, path: &Path) -> Result<Import<D>, ReadError> {
        read(path, &self.characters, &self.pictures)
    }

    /// Writes one file that holds its pictures too. A picture that has been lost stays a name.
    pub fn export<D: Shelved>(&self, document: &D, path: &Path) -> Result<(), WriteError> {
        let mut whole = document.clone();
        for name in whole.pictures() {
            if let Ok(bytes) = self.pictures.bytes(name) {
                let kind = name.rsplit('.').next().unwrap_or_default().replace("jpg", "jpeg");
                *name = format!("{EMBEDDED}image/{kind};base64,{}", pictures::to_base64(&bytes));
            }
        }
        files::write(path, &whole)
    }
}

pub(super) fn read<D: Shelved>(path: &Path, cast: &Shelf<Character>, store: &Pictures) -> Result<Import<D>, ReadError> {
    let document = Source::open(path)?.parse_with(|document: &mut D| document.complete(cast))?;
    Ok(take_pictures(document, path, store))
}

/// Stores the pictures that a document read from `path` embeds or has beside it, and gives them their stored names.
pub(super) fn take_pictures<D: Shelved>(mut document: D, path: &Path, store: &Pictures) -> Import<D> {
    let mut warnings = document.warnings();
    for name in document.pictures().into_iter().filter(|name| !store.contains(name)) {
        match take_picture(name, path, store) {
            Ok(stored) => *name = stored,
            Err(error) => {
                warnings.push(format!("A picture is left out ({error})"));
                *name = error.name;
            }
        }
    }
    Import { document, warnings }
}

fn take_picture(name: &str, path: &Path, store: &Pictures) -> Result<String, PictureError> {
    if name.starts_with(EMBEDDED) {
        pictures::from_base64(name).and_then(|bytes| store.add(&bytes)).map_err(|fault| fault.of("embedded picture"))
    } else {
        store.add_from(&Pictures::beside(path), name)
    }
}
