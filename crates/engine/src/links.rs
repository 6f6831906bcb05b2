//! Links in prose: `[[The caves]]`, or `[[The caves|go down]]` to show other words.

use std::borrow::Cow;
use std::ops::Range;

use crate::names::fold;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link<'a> {
    /// In bytes, brackets and all.
    pub span: Range<usize>,
    pub target: &'a str,
    pub label: Option<&'a str>,
}

impl<'a> Link<'a> {
    /// What a reader sees.
    pub fn words(&self) -> &'a str {
        self.label.unwrap_or(self.target)
    }

    pub fn leads_to(&self, title: &str) -> bool {
        fold(self.target) == fold(title)
    }
}

/// A link lies within one line, and names something.
pub fn find(text: &str) -> impl Iterator<Item = Link<'_>> {
    let mut from = 0;
    // A search for one character is much the quicker.
    text.match_indices(']').filter_map(move |(close, _)| {
        if close < from || !text[close..].starts_with("]]") {
            return None;
        }
        let since = std::mem::replace(&mut from, close + 2);
        let open = since + text[since..close].rfind("[[")?;
        let inside = &text[open + 2..close];
        let (target, label) = inside.split_once('|').unwrap_or((inside, ""));
        let label = Some(label.trim()).filter(|label| !label.is_empty());
        let link = Link { span: open..close + 2, target: target.trim(), label };
        (!link.target.is_empty() && !inside.contains('\n')).then_some(link)
    })
}

/// The text as it is read, with each link's words in its place.
pub fn plain(text: &str) -> Cow<'_, str> {
    rewritten(text, |link| Some(link.words().into()))
}

/// The text with every link to `old` leading to `new`.
pub fn renamed<'a>(text: &'a str, old: &str, new: &str) -> Cow<'a, str> {
    rewritten(text, |link| link.leads_to(old).then(|| written(new, link.label)))
}

/// Whether a link can spell this title.
pub fn can_name(title: &str) -> bool {
    find(&written(title, None)).next().is_some_and(|link| link.target == title.trim())
}

pub fn written(target: &str, label: Option<&str>) -> String {
    let target = target.trim();
    label.map_or_else(|| format!("[[{target}]]"), |label| format!("[[{target}|{label}]]"))
}

/// The text with each link replaced by what `replace` gives for it, if anything.
pub fn rewritten<'a>(text: &'a str, mut replace: impl FnMut(&Link) -> Option<String>) -> Cow<'a, str> {
    let (mut whole, mut done) = (String::new(), 0);
    for link in find(text) {
        if let Some(words) = replace(&link) {
            whole.extend([&text[done..link.span.start], &words]);
            done = link.span.end;
        }
    }
    if done == 0 { text.into() } else { (whole + &text[done..]).into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_as_its_label_or_else_its_target() {
        assert_eq!(plain("Go to [[ The caves ]], or [[Home|turn back]]."), "Go to The caves, or turn back.");
        assert_eq!(plain("[[[Gate]]] [[a [[b]]"), "[Gate] [[a b");
    }

    #[test]
    fn what_is_unfinished_or_empty_is_no_link() {
        for text in ["[[The caves", "[[ ]]", "[[|label]]", "[[The\ncaves]]", "a]] [["] {
            assert_eq!(find(text).count(), 0, "{text}");
        }
    }

    #[test]
    fn renaming_mends_links_in_any_letter_case_and_keeps_their_labels() {
        let text = "[[the CAVES]] [[The caves|down]] [[The cave]]";
        assert_eq!(renamed(text, "The caves", "The pits"), "[[The pits]] [[The pits|down]] [[The cave]]");
        assert!(can_name("The pits") && !can_name("A|B") && !can_name("A]") && !can_name(" "));
    }
}
