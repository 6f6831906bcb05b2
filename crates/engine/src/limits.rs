//! Limits that every kind of document shares. docs/limits.md lists them all.

/// In characters. It is more than any system allows a file's name, which may become a document's.
pub const LONGEST_NAME: usize = 300;
pub const LONGEST_TEXT: usize = 100_000;

/// As much of a name as a file may hold.
pub fn clipped(name: &str) -> &str {
    name.char_indices().nth(LONGEST_NAME).map_or(name, |(end, _)| &name[..end])
}
