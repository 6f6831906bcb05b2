//! Limits that every kind of document shares, and the words for passing one. docs/limits.md lists them all.

/// In characters. It is more than any system allows a file's name, which may become a document's.
pub const LONGEST_NAME: usize = 300;
pub const LONGEST_TEXT: usize = 100_000;

/// The start of a text, to know it by.
fn glimpse(text: &str) -> String {
    text.chars().take(30).collect()
}

/// A fault for each of `(what, count, limit)` that is past its limit.
pub fn too_many<'a>(owner: &str, counts: impl IntoIterator<Item = (&'a str, usize, usize)>) -> Vec<String> {
    let over = counts.into_iter().filter(|(_, count, limit)| count > limit);
    over.map(|(what, count, limit)| format!("{owner} has {count} {what}, and the limit is {limit}")).collect()
}

/// A fault for each text of more than `limit` characters.
pub fn too_long(texts: impl IntoIterator<Item = impl AsRef<str>>, limit: usize) -> Vec<String> {
    let fault = |text: &str| {
        // No text has more characters than bytes, and bytes are counted already.
        let length = (text.len() > limit).then(|| text.chars().count()).filter(|&length| length > limit)?;
        Some(format!("the text that starts `{}` has {length} characters, and the limit is {limit}", glimpse(text)))
    };
    texts.into_iter().filter_map(|text| fault(text.as_ref())).collect()
}

/// As much of a name as a file may hold.
pub fn clipped(name: &str) -> &str {
    name.char_indices().nth(LONGEST_NAME).map_or(name, |(end, _)| &name[..end])
}
