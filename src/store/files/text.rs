//! Bytes as editors save them, to text.

use super::{Cause, Place};

/// Reads UTF-8 or UTF-16, with or without a byte-order mark. Lines come out ending in `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<String, (Option<Place>, Cause)> {
    if !bytes.is_empty() && bytes.iter().all(|&byte| byte == 0) {
        return Err((None, Cause::Zeros));
    }
    let text = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // Every file starts with an ASCII character, so a zero beside it gives unmarked UTF-16 away.
        [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    };
    match text {
        Ok(text) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        Err(before) if before.contains('\0') || before.is_empty() => Err((None, Cause::NotText)),
        Err(before) => Err((Some(Place::after(&before)), Cause::Encoding)),
    }
}

/// The error is the text before the first bad byte.
fn utf8(bytes: &[u8]) -> Result<String, String> {
    match bytes.utf8_chunks().next() {
        Some(chunk) if !chunk.invalid().is_empty() => Err(chunk.valid().into()),
        chunk => Ok(chunk.map_or("", |chunk| chunk.valid()).into()),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::new();
    for c in char::decode_utf16(pairs.iter().copied().map(unit)) {
        match c {
            Ok(c) => text.push(c),
            Err(_) => return Err(text),
        }
    }
    if odd.is_empty() { Ok(text) } else { Err(text) }
}
