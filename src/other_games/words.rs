//! Numbers and names, as all four games word them.

/// "1 die", "2 dice", "3 turns"
pub fn counted<N: std::fmt::Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    match noun {
        _ if count == N::from(1) => format!("1 {noun}"),
        "success" => format!("{count} successes"),
        _ => match noun.strip_suffix("die") {
            Some(kind) => format!("{count} {kind}dice"),
            None => format!("{count} {noun}s"),
        },
    }
}

/// "+2" or "−1"
pub fn signed(number: impl Into<i32>) -> String {
    format!("{:+}", number.into()).replace('-', "−")
}

/// With a true minus sign.
pub fn plain(number: impl Into<i32>) -> String {
    number.into().to_string().replace('-', "−")
}

/// With a capital and a full stop.
pub fn as_sentence(words: impl ToString) -> String {
    let words = words.to_string();
    let mut letters = words.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// A name, or what stands in for it while its box is empty.
pub(super) fn name_or<'a>(name: &'a str, otherwise: &'a str) -> &'a str {
    if name.trim().is_empty() { otherwise } else { name.trim() }
}
