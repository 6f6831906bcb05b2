//! Portraits and map backgrounds: decoding them safely, and keeping each once.

mod backdrop;
mod decode;
mod formats;
mod framing;
mod ground;
mod inks;
mod origin;
mod parts;
mod pixels;
mod profile;
mod store;
mod svg;
mod tags;

use std::io;

pub use backdrop::Backdrop;
pub use decode::{LONGEST_SIDE, MOST_MEGAPIXELS, check, decode};
pub use formats::{EXTENSIONS, FORMATS, has_its_extension};
pub use ground::on_ground;
pub use origin::Origin;
pub use store::{Pictures, embedded, from_base64, read, to_base64};
pub use svg::undrawn;
pub use tags::without_tags;

use super::files::WriteError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", super::files::printable(&format!("{}: {fault}", as_typed(name))))]
pub struct PictureError {
    /// The file, or whatever else the user knows the picture by.
    pub name: String,
    pub fault: Fault,
}

/// A name in which a backslash has made a control code is shown in its quotes, as its file has it.
fn as_typed(name: &str) -> String {
    if name.contains(ESCAPED) { format!("{name:?}") } else { name.into() }
}

/// What RON makes of a backslash before `n`, `r`, `t` and `0`.
const ESCAPED: [char; 4] = ['\n', '\r', '\t', '\0'];

/// Why a picture cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("there is no such file")]
    Missing,
    #[error("this is a folder or a device, not a file")]
    NotAFile,
    #[error("it cannot be read: {0}")]
    Io(String),
    #[error("a picture must be in the folder of the file that names it")]
    Outside,
    #[error("a single backslash starts a code, such as \\n for a line break; put / between folders")]
    Backslash,
    #[error("the file is larger than the {0} MB that Jeddak reads")]
    TooLarge(u64),
    #[error("this is not a {FORMATS} picture")]
    NotAPicture,
    #[error(
        "Jeddak cannot open {0} pictures; open it in a photo viewer, and save it as a JPEG or a PNG, or copy it there \
         and paste it here"
    )]
    Unread(&'static str),
    #[error("this SVG is too intricate to draw; export it as a PNG")]
    TooIntricate,
    #[error("this SVG has no shapes, and Jeddak draws neither text nor inset pictures; export it as a PNG")]
    NoShapes,
    #[error("it holds no picture; copy one first")]
    NoneCopied,
    #[error("this is not a {FORMATS} picture, or a Universal VTT file")]
    NotAMap,
    #[error(
        "this JSON file holds no picture; export the map as a {FORMATS} picture, or as a Universal VTT file \
         (.dd2vtt, .df2vtt or .uvtt)"
    )]
    OtherJson,
    #[error("this is not a whole Universal VTT file ({0})")]
    BadVtt(String),
    #[error("it is {0} by {1} pixels, and the limits are {LONGEST_SIDE} a side and {MOST_MEGAPIXELS} megapixels")]
    TooManyPixels(u32, u32),
    #[error("the picture is cut short")]
    CutShort,
    #[error("the picture is damaged ({0})")]
    Damaged(String),
    #[error(transparent)]
    Write(#[from] WriteError),
}

impl Fault {
    /// Says which picture is at fault.
    pub fn of(self, name: impl ToString) -> PictureError {
        PictureError { name: name.to_string(), fault: self }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound { Self::Missing } else { Self::Io(error.to_string()) }
    }
}
