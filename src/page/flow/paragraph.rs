//! Styled text, wrapped into lines.

use std::ops::Range;

use super::laid::Laid;
use crate::page::{Align, Item, Point, Style, typeset};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paragraph {
    text: String,
    spans: Vec<(Range<usize>, Style)>,
    align: Align,
}

/// A part of a line that has one style and runs one way.
struct Stretch {
    text: Range<usize>,
    left: f32,
    style: Style,
    is_rtl: bool,
}

impl Paragraph {
    /// A line break in the text is kept.
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self::default().then(text, style)
    }

    /// Runs on, in another style.
    #[must_use]
    pub fn then(mut self, text: impl Into<String>, style: Style) -> Self {
        let start = self.text.len();
        let text = text.into().replace('\r', "");
        // After a Latin heading, Hebrew or Arabic still runs as it would alone.
        let runs_left = start > 0 && unicode_bidi::get_base_direction(&*text) == unicode_bidi::Direction::Rtl;
        let [open, close] = if runs_left { ["\u{2067}", "\u{2069}"] } else { ["", ""] };
        self.text.extend([open, &typeset::printable(&text, &['\n']), close]);
        self.spans.push((start..self.text.len(), style));
        self
    }

    #[must_use]
    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(super) fn lay(&self, width: f32) -> Laid {
        let mut laid = Laid::default();
        if self.text.is_empty() {
            return laid;
        }
        let lines = typeset::set(&self.text, &self.spans, Some(width));
        // Lines that run from the right start there too. One alone stays beside its heading.
        let align =
            if self.align == Align::Left && lines.is_rtl() && lines.len() > 1 { Align::Right } else { self.align };
        // A line break at the very end starts no line.
        let lines: Vec<_> = lines.lines().filter(|line| typeset::clusters(line).next().is_some()).collect();
        for (number, line) in lines.iter().enumerate() {
            let (height, items) = self.line(line, width, align);
            // Neither the first line nor the last is left alone on a page.
            let is_held = number + 1 < lines.len() && (number == 0 || number + 2 == lines.len());
            laid.append(Laid::piece(height, items).held_if(is_held));
        }
        laid
    }

    /// Its height, and its text without the white space at its end.
    fn line(&self, line: &parley::Line<'_, usize>, width: f32, align: Align) -> (f32, Vec<Item>) {
        let whole = line.text_range();
        let end = whole.start + self.text[whole].trim_end().len();
        let (mut stretches, mut length, mut height, mut size) = (Vec::<Stretch>::new(), 0.0, 0.0_f32, 0.0_f32);
        for cluster in typeset::clusters(line) {
            let (text, style, is_rtl) = (cluster.text_range(), self.spans[cluster.style().brush].1, cluster.is_rtl());
            (height, size) = (height.max(style.size * style.leading), size.max(style.size));
            if text.start >= end || self.text[text.clone()].chars().all(crate::direction::reorders) {
                continue;
            }
            match stretches.last_mut().filter(|last| last.style == style && last.is_rtl == is_rtl) {
                Some(last) if last.text.end == text.start => last.text.end = text.end,
                Some(last) if last.text.start == text.end => last.text.start = text.start,
                _ => stretches.push(Stretch { text, left: length, style, is_rtl }),
            }
            length += cluster.advance();
        }
        let indent = match align {
            Align::Left => 0.0,
            Align::Centre => (width - length) / 2.0,
            Align::Right => width - length,
        };
        // Capitals stand in the middle of the line.
        let baseline = height / 2.0 + size * 0.36;
        let item = |Stretch { text, left, style, is_rtl }| {
            let text: &str = &self.text[text];
            // Punctuation alone would forget which way it runs.
            let mark = if is_rtl && !text.contains(char::is_alphabetic) { "\u{200f}" } else { "" };
            style.text([mark, text].concat(), Point(indent + left, baseline), Align::Left)
        };
        (height, stretches.into_iter().map(item).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::Placement;

    /// From the top, and from the left.
    fn stretches(text: &str, width: f32) -> Vec<String> {
        laid(&Paragraph::new(text, Style::BODY), width)
    }

    fn laid(paragraph: &Paragraph, width: f32) -> Vec<String> {
        let mut found = Vec::new();
        paragraph.lay(width).into_drawing(width).visit(Placement::default(), &mut |item, _| {
            if let Item::Text(text) = item {
                found.push(text.text.clone());
            }
        });
        found
    }

    #[test]
    fn a_line_breaks_between_words_and_not_within_a_compound() {
        assert_eq!(
            stretches("Old Three-Arms wakes", Style::BODY.width("Old Three-Arm")),
            ["Old", "Three-Arms", "wakes"]
        );
    }

    #[test]
    fn a_blank_line_takes_room_and_a_last_line_break_takes_none() {
        let height = |text| Paragraph::new(text, Style::BODY).lay(100.0).height / (9.5 * Style::BODY.leading);
        assert_eq!(["", "a", "a\n", "a\r\n\r\nb"].map(|text| height(text).round()), [0.0, 1.0, 1.0, 3.0]);
    }

    #[test]
    fn hebrew_after_a_latin_heading_still_starts_from_the_right() {
        let paragraph = Paragraph::new("Guard ", Style::BOLD).then("אחת 123 end", Style::BODY);
        assert_eq!(laid(&paragraph, 500.0).concat().replace('\u{200f}', ""), "Guard end 123אחת ");
    }

    #[test]
    fn hebrew_runs_from_the_right_round_a_number() {
        assert_eq!(stretches("שלום 12 עולם", 500.0), [" עולם", "12", "שלום "]);
    }
}
