//! Paper, and the few inks that every printout shares.

use serde::{Deserialize, Serialize};

use super::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];
    /// Half an inch, which home printers reach. The footer sits on the bottom one.
    pub const MARGIN: f32 = 36.0;

    pub fn name(self) -> &'static str {
        ["A4", "Letter"][self as usize]
    }

    /// In points, 72 to the inch.
    pub fn size(self) -> Point {
        match self {
            Self::A4 => Point(595.28, 841.89),
            Self::Letter => Point(612.0, 792.0),
        }
    }

    /// The room within the margins and above the footer.
    pub fn body(self) -> Point {
        self.size() - Point(2.0 * Self::MARGIN, 2.0 * Self::MARGIN + 8.0)
    }
}

/// Mostly line and little fill, and all of it clear in black and white.
pub mod ink {
    use crate::page::Colour;

    pub const TEXT: Colour = Colour([0x17, 0x12, 0x10, 0xff]);
    pub const QUIET: Colour = Colour([0x66, 0x5c, 0x52, 0xff]);
    pub const ACCENT: Colour = Colour([0x8f, 0x3a, 0x1e, 0xff]);
    pub const RULE: Colour = Colour([0xc9, 0xc1, 0xb8, 0xff]);
    pub const TINT: Colour = Colour([0xf5, 0xf0, 0xe9, 0xff]);
    pub const PAPER: Colour = Colour([0xff; 4]);
}
