//! A log as Markdown.

use super::{Line, Log, Tone};
use crate::direction::reorders;

/// The log, with its dice and the narrator's notes.
pub fn log<Id>(title: &str, log: &Log<Id>) -> String {
    let mut text = format!("# {}\n", escape(title));
    let mut last = None;
    for entry in log.iter() {
        if !last.replace(entry).is_some_and(|last| entry.shares_heading(last)) {
            text += &format!("\n## {}\n\n", escape(&entry.heading()));
        }
        text += &format!("- {}\n", styled(&entry.sentence));
        for detail in &entry.details {
            text += &format!("  - {}\n", escape(&detail.text()));
        }
    }
    text
}

pub fn styled(line: &Line) -> String {
    let spans = line.0.iter().map(|span| {
        let (text, words) = (escape(&span.text), escape(span.text.trim()));
        match span.tone {
            _ if words.is_empty() => text,
            Tone::Friend | Tone::Foe => text.replacen(&words, &format!("**{words}**"), 1),
            Tone::Note => text.replacen(&words, &format!("*{words}*"), 1),
            _ => text,
        }
    });
    spans.collect()
}

/// Users' text stays text: no markup, no new block, no control code for a terminal, and no mark that
/// turns the rest of the line round.
pub fn escape(text: &str) -> String {
    let text = text.replace(reorders, "");
    let leading_digits = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let mut escaped = String::new();
    for (at, c) in text.char_indices() {
        let opens_list = (at == 0 && "-+=".contains(c)) || (at > 0 && at == leading_digits && ".)".contains(c));
        if opens_list || "\\`*_[]<>#|~&".contains(c) {
            escaped.push('\\');
        }
        escaped.push(if c.is_control() { ' ' } else { c });
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::escape;

    #[test]
    fn markup_and_control_codes_stay_text() {
        assert_eq!(escape("<b>*a*</b>\n# [x]"), r"\<b\>\*a\*\</b\> \# \[x\]");
        assert_eq!(escape("- 1. \u{1b}x"), r"\- 1.  x");
        assert_eq!(escape("12. Twelve"), r"12\. Twelve");
        assert_eq!(escape("\u{202e}- Sola\u{2067} סולה"), r"\- Sola סולה");
    }
}
