//! Colours and gradients.

use serde::{Deserialize, Serialize};

use super::Point;

/// Red, green, blue and opacity in sRGB, not premultiplied. Written `"#rrggbb"` or `"#rrggbbaa"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 4]);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(rgb))) => Ok(Self((rgb << 8 | 0xff).to_be_bytes())),
            Some((8, Ok(rgba))) => Ok(Self(rgba.to_be_bytes())),
            _ => Err(format!("\"{text}\" is not a colour: write \"#rrggbb\" or \"#rrggbbaa\"")),
        }
    }
}

impl From<Colour> for String {
    fn from(Colour(channels): Colour) -> Self {
        let rgba = u32::from_be_bytes(channels);
        if channels[3] == u8::MAX { format!("#{:06x}", rgba >> 8) } else { format!("#{rgba:08x}") }
    }
}

/// What a shape is filled with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Paint {
    Flat(Colour),
    /// From one point to another, with stops rising from 0 to 1. The end colours carry on beyond them.
    Linear(Point, Point, Vec<(f32, Colour)>),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_read_and_written_as_hex() {
        for (text, channels) in [("#00a845", [0, 0xa8, 0x45, 0xff]), ("#01020380", [1, 2, 3, 0x80])] {
            assert_eq!(Colour::try_from(text.to_owned()), Ok(Colour(channels)));
            assert_eq!(String::from(Colour(channels)), text);
        }
        for text in ["red", "#12345", "#+12345", "#ééé", ""] {
            assert!(Colour::try_from(text.to_owned()).is_err(), "{text}");
        }
    }
}
