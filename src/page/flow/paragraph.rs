//! Styled text, wrapped into lines.

use super::laid::Laid;
use crate::page::{Align, Point, Style};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paragraph {
    spans: Vec<(String, Style)>,
    align: Align,
}

#[derive(Default)]
struct Line {
    /// Each with where it starts.
    pieces: Vec<(f32, String, Style)>,
    width: f32,
}

impl Line {
    fn push(&mut self, text: &str, style: Style) {
        match self.pieces.last_mut() {
            Some((_, last, same)) if *same == style => last.push_str(text),
            _ => self.pieces.push((self.width, text.into(), style)),
        }
        self.width += style.width(text);
    }
}

impl Paragraph {
    /// A line break in the text is kept.
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self::default().then(text, style)
    }

    /// Runs on, in another style.
    #[must_use]
    pub fn then(mut self, text: impl Into<String>, style: Style) -> Self {
        self.spans.push((text.into().replace('\r', ""), style));
        self
    }

    #[must_use]
    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    fn wrap(&self, width: f32) -> Vec<Line> {
        let (mut lines, mut line) = (Vec::new(), Line::default());
        for &(ref text, style) in &self.spans {
            for word in text.split_inclusive([' ', '\t', '\n']) {
                let mut rest = word.trim_end_matches('\n');
                let length = style.width(rest.trim_end());
                if line.width > 0.0 && length > 0.0 && line.width + length > width {
                    lines.push(std::mem::take(&mut line));
                }
                while length > width
                    && let (head, tail) = style.split(rest, width)
                    && !tail.trim().is_empty()
                {
                    line.push(head, style);
                    lines.push(std::mem::take(&mut line));
                    rest = tail;
                }
                line.push(rest, style);
                if word.ends_with('\n') {
                    lines.push(std::mem::take(&mut line));
                }
            }
        }
        lines.extend((!line.pieces.is_empty()).then_some(line));
        lines
    }

    pub(super) fn lay(&self, width: f32) -> Laid {
        let (mut laid, lines) = (Laid::default(), self.wrap(width));
        let count = lines.len();
        for (number, Line { mut pieces, .. }) in lines.into_iter().enumerate() {
            let Some((start, last, style)) = pieces.last_mut() else { continue };
            last.truncate(last.trim_end().len());
            let indent = match self.align {
                Align::Left => 0.0,
                Align::Centre => (width - *start - style.width(last)) / 2.0,
                Align::Right => width - *start - style.width(last),
            };
            let most = |measure: fn(&Style) -> f32| pieces.iter().map(|piece| measure(&piece.2)).fold(0.0, f32::max);
            let height = most(|style| style.size * style.leading);
            // Capitals stand in the middle of the line.
            let baseline = height / 2.0 + most(|style| style.size) * 0.36;
            let pieces = pieces.into_iter().filter(|(_, text, _)| !text.is_empty());
            let items = pieces.map(|(x, text, style)| style.text(text, Point(indent + x, baseline), Align::Left));
            // Neither the first line nor the last is left alone on a page.
            let is_held = number + 1 < count && (number == 0 || number + 2 == count);
            laid.append(Laid::piece(height, items.collect()).held_if(is_held));
        }
        laid
    }
}
