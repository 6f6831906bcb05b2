//! The marks that steer the direction of text.

/// Whether this is one of those that make a line read in another order than it was written.
pub fn reorders(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
