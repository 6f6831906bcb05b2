//! The kinds of picture, by their names and by their first bytes.

use std::path::Path;

use image::ImageFormat;

use super::Fault;

/// As a sentence lists those that open.
pub const FORMATS: &str = "PNG, JPEG, WebP, GIF, BMP or SVG";

/// Those of pictures, and last the three of Universal VTT.
pub(super) const MAP_EXTENSIONS: &[&str] =
    &["png", "jpg", "jpeg", "jfif", "webp", "gif", "bmp", "svg", "avif", "heic", "heif", "dd2vtt", "df2vtt", "uvtt"];

/// AVIF and HEIC are among them so that whoever brings one is told what to do.
pub const EXTENSIONS: &[&str] = MAP_EXTENSIONS.split_at(MAP_EXTENSIONS.len() - 3).0;

/// Whether a file's name says that it is a picture.
pub fn has_its_extension(path: impl AsRef<Path>) -> bool {
    EXTENSIONS.iter().any(|known| path.as_ref().extension().unwrap_or_default().eq_ignore_ascii_case(known))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Pixels(ImageFormat),
    Svg,
}

impl Format {
    pub fn of(bytes: &[u8]) -> Result<Self, Fault> {
        use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
        match image::guess_format(bytes) {
            Ok(format @ (Png | Jpeg | WebP | Gif)) => Ok(Self::Pixels(format)),
            // Words may start with its two letters, but have no zeros in them.
            Ok(Bmp) if bytes.get(16..18) == Some(&[0, 0]) => Ok(Self::Pixels(Bmp)),
            _ if is_svg(bytes) => Ok(Self::Svg),
            _ => Err(unread(bytes).map_or(Fault::NotAPicture, Fault::Unread)),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Pixels(format) => format.extensions_str().first().unwrap_or(&"picture"),
            Self::Svg => "svg",
        }
    }

    pub fn mime_type(self) -> &'static str {
        if let Self::Pixels(format) = self { format.to_mime_type() } else { "image/svg+xml" }
    }
}

/// Markup whose first element is `svg`. A web page that holds one is not.
fn is_svg(bytes: &[u8]) -> bool {
    let start = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(1 << 16)]).0;
    let mut rest = start.trim_start();
    while rest.starts_with("<?") || rest.starts_with("<!") {
        let end = if rest.starts_with("<!--") { rest.find("-->").unwrap_or(rest.len()) } else { 1 };
        rest = rest[end..].find('<').map_or("", |next| &rest[end + next..]);
    }
    rest.starts_with("<svg")
}

/// Both are boxes that start with a list of brands.
fn unread(bytes: &[u8]) -> Option<&'static str> {
    let brands = bytes.get(4..bytes.len().min(40))?.strip_prefix(b"ftyp")?.as_chunks::<4>().0;
    let has = |wanted: &[&[u8; 4]]| brands.iter().any(|brand| wanted.contains(&brand));
    let heic = has(&[b"heic", b"heix", b"hevc", b"mif1", b"msf1"]).then_some("HEIC");
    has(&[b"avif", b"avis"]).then_some("AVIF").or(heic)
}
