//! Users' text, where it must stay text.

use crate::direction::reorders;

/// For a terminal: control codes, and the marks that reorder a line, are spelt out. Line breaks stay.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if (c.is_control() && c != '\n') || reorders(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Whether Windows takes a file of this name for a device, whatever its extension.
pub fn is_device_name(stem: &str) -> bool {
    let stem = stem.to_ascii_lowercase();
    let port = stem.strip_suffix(|c: char| c.is_ascii_digit() || "¹²³".contains(c));
    matches!(&*stem, "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"))
}
