//! Bytes as editors save them, to text.

use super::{Cause, Place};

/// Reads UTF-8, or what a byte-order mark names. Lines come out ending in `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<String, (Option<Place>, Cause)> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };
    let before_error = text.split(char::REPLACEMENT_CHARACTER).next().filter(|_| is_malformed);
    match before_error {
        _ if !bytes.is_empty() && bytes.iter().all(|&byte| byte == 0) => Err((None, Cause::Zeros)),
        // Zeros are valid UTF-8, but no file of ours starts with one.
        _ if text.chars().take(2).any(|c| c == '\0') => Err((None, Cause::Unmarked)),
        Some(before) if before.is_empty() || before.contains('\0') => Err((None, Cause::NotText)),
        Some(before) => Err((Some(Place::after(before)), Cause::Encoding)),
        None => Ok(text),
    }
}
