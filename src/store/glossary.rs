//! The game's terms, each in a sentence or two, and finding them in text.

use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;

use super::assets;

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Term {
    pub name: String,
    /// Other words that it explains. A plural in -s and a capital first letter need not be listed.
    #[serde(default)]
    also: Vec<String>,
    pub meaning: String,
}

static TERMS: LazyLock<Vec<Term>> = LazyLock::new(|| {
    let file = assets::in_folder("glossary").next();
    file.and_then(|file| ron::de::from_bytes(file.bytes).ok()).unwrap_or_default()
});

pub fn terms() -> &'static [Term] {
    &TERMS
}

/// Each term in the text as whole words, with the bytes that it covers.
pub fn within(text: &str) -> impl Iterator<Item = (Range<usize>, &'static Term)> {
    let is_break = |beside: Option<char>| !beside.is_some_and(char::is_alphanumeric);
    let starts = text.char_indices().filter(move |&(at, _)| is_break(text[..at].chars().next_back()));
    starts.filter_map(move |(start, first)| {
        let span = |spelling: &String| {
            let mut letters = spelling.chars();
            letters.next().filter(|letter| first == *letter || first == letter.to_ascii_uppercase())?;
            let rest = text[start + first.len_utf8()..].strip_prefix(letters.as_str())?;
            let rest = rest.strip_prefix('s').unwrap_or(rest);
            is_break(rest.chars().next()).then_some(start..text.len() - rest.len())
        };
        let spans = terms()
            .iter()
            .flat_map(|term| [&term.name].into_iter().chain(&term.also).filter_map(span).map(move |span| (span, term)));
        spans.max_by_key(|(span, _)| span.end)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terms_are_found_as_whole_words_in_any_form() {
        let text = "Éa spends Luck on two d20s. Combat dice bring 2 Wounds, and Luckless fear none.";
        let found: Vec<_> = within(text).map(|(span, term)| (&text[span], &*term.name)).collect();
        let expected = [("Luck", "Luck"), ("d20s", "d20"), ("Combat dice", "Combat die"), ("Wounds", "Affliction")];
        assert_eq!(found, expected);
    }
}
