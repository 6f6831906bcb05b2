//! Documents on their way into and out of the library, with their pictures.

use std::collections::HashMap;
use std::path::Path;

use super::files::{self, Document, ReadError, Source, WriteError};
use super::pictures::{self, PictureError, Pictures};
use super::{Library, Shelf, Shelved};
use crate::rules::Character;

/// How a picture starts that is held in the document itself.
const EMBEDDED: &str = "data:";

/// A document that may show pictures.
pub trait Pictured: Document + Clone {
    /// Their names, always in the same order.
    fn pictures(&mut self) -> Vec<&mut String>;
}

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

    /// Stores the pictures that a document read from `path` has brought with it.
    pub fn unpack<D: Pictured>(&self, document: D, path: &Path) -> Import<D> {
        take_pictures(document, path, &self.pictures)
    }

    /// Writes one file that holds its pictures too, each once and without its tags. One that is lost stays a name.
    pub fn export<D: Pictured>(&self, document: &D, path: &Path) -> Result<(), WriteError> {
        let mut whole = document.clone();
        // A later use goes by the name that any store gives to the picture's content.
        let mut embedded = HashMap::<String, String>::new();
        for name in whole.pictures() {
            if let Some(stored) = embedded.get(name.as_str()) {
                name.clone_from(stored);
            } else if let Ok(Ok(bytes)) = self.pictures.bytes(name).map(|bytes| pictures::without_tags(&bytes)) {
                embedded.extend(Pictures::name_for(&bytes).map(|stored| (name.clone(), stored)));
                *name = pictures::embedded(&bytes);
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
pub(super) fn take_pictures<D: Pictured>(mut document: D, path: &Path, store: &Pictures) -> Import<D> {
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
        pictures::from_base64(name)
            .and_then(|bytes| store.add_in_passing(&bytes))
            .map_err(|fault| fault.of("embedded picture"))
    } else {
        store.add_from(&Pictures::beside(path), name)
    }
}
