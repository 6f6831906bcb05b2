//! Text as it is pasted from a PDF or a word processor, made fit to show and to search.

use std::borrow::Cow;

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint, JoinControl, VariationSelector};

/// Where Word's Symbol and Wingdings fonts have their bullets.
const BULLETS: [char; 2] = ['\u{f0b7}', '\u{f0a7}'];

/// What to show for a character that should not be shown as it is. Tabs and line feeds are left to the caller.
pub fn stand_in(c: char) -> Option<Cow<'static, str>> {
    match c {
        '\t' | '\n' | ' '..='~' => None,
        '\r' => Some("".into()),
        '\u{fb00}'..='\u{fb06}' => {
            Some(DecomposingNormalizerBorrowed::new_nfkd().normalize_iter([c].into_iter()).collect())
        }
        _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => Some(" ".into()),
        _ if BULLETS.contains(&c) => Some("•".into()),
        _ => (is_unseen(c) && !steers_its_neighbours(c)).then(Cow::default),
    }
}

pub(crate) fn is_unseen(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// Emoji, flags and joined scripts need these.
fn steers_its_neighbours(c: char) -> bool {
    CodePointSetData::new::<JoinControl>().contains(c)
        || CodePointSetData::new::<VariationSelector>().contains(c)
        || CodePointSetData::new::<BidiControl>().contains(c)
        || ('\u{e0020}'..='\u{e007f}').contains(&c)
}

/// With every stand-in, and each accent joined to its letter.
pub fn legible(text: &str) -> Cow<'_, str> {
    let composed = ComposingNormalizerBorrowed::new_nfc().normalize(text);
    if composed.chars().all(|c| stand_in(c).is_none()) {
        return composed;
    }
    let mut clean = String::with_capacity(composed.len());
    for c in composed.chars() {
        match stand_in(c) {
            Some(other) => clean += &other,
            None => clean.push(c),
        }
    }
    clean.into()
}

/// The same for text on its way in, which keeps the breaks between its lines and pages.
pub fn pasted(text: &str) -> String {
    legible(&text.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_pdf_leaves_in_text_is_taken_out() {
        let text = "A swords\u{ad}man may de\u{fb02}ect,\u{200b}\r\n\u{f0b7} the \u{fb01}rst\u{c}blow\u{7}";
        assert_eq!(legible(text), "A swordsman may deflect,\n• the first blow ");
        assert_eq!(pasted("one\u{2028}two\rthree\r\nE\u{301}"), "one\ntwo\nthree\nÉ");
    }

    #[test]
    fn emoji_joined_scripts_and_small_figures_are_left_alone() {
        for text in ["👩\u{200d}🚀 ❤\u{fe0f}", "می\u{200c}خواهم", "\u{200f}שלום", "x² ½ … a\u{a0}b\tc"]
        {
            assert_eq!(legible(text), text);
        }
    }
}
