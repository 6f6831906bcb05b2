//! The marks that steer the direction of text.

use icu_properties::CodePointMapData;
use icu_properties::props::BidiMirroringGlyph;

/// Whether this is one of those that make a line read in another order than it was written.
pub fn reorders(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// As it looks in text that runs from the right: a bracket faces the other way.
pub fn mirrored(c: char) -> char {
    CodePointMapData::<BidiMirroringGlyph>::new().get(c).mirroring_glyph.unwrap_or(c)
}
