//! How text looks, and how much room it takes.

use std::borrow::Cow;

use super::typeset::{self, Lines};
use super::{Align, Colour, Face, Item, Mark, Point, Text, ink};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub face: Face,
    pub size: f32,
    pub colour: Colour,
    /// Extra room after each letter.
    pub spacing: f32,
    /// The height of a line, as a multiple of the size.
    pub leading: f32,
    pub mark: Option<Mark>,
}

impl Style {
    pub const BODY: Self = Self::new(Face::Body, 9.5);
    pub const BOLD: Self = Self::new(Face::Bold, 9.5);
    pub const ITALIC: Self = Self::new(Face::Italic, 9.5);
    pub const QUIET: Self = Self::BODY.coloured(ink::QUIET);
    pub const HEADING: Self = Self::new(Face::Heading, 10.5).coloured(ink::ACCENT).spaced(1.0);
    pub const TITLE: Self = Self { leading: 1.1, ..Self::new(Face::Heading, 30.0).spaced(1.0) };

    pub const fn new(face: Face, size: f32) -> Self {
        Self { face, size, colour: ink::TEXT, spacing: 0.0, leading: 1.35, mark: None }
    }

    #[must_use]
    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    #[must_use]
    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    #[must_use]
    pub const fn spaced(self, spacing: f32) -> Self {
        Self { spacing, ..self }
    }

    #[must_use]
    pub const fn marked(self, mark: Mark) -> Self {
        Self { mark: Some(mark), ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        self.set(&typeset::printable(text, &[]), None).full_width()
    }

    /// Made smaller, but not below `least`, until the text fits on a line of this width.
    #[must_use]
    pub fn shrunk_to(self, text: &str, width: f32, least: f32) -> Self {
        let scale = (0.99 * width / self.width(text)).max(least / self.size).min(1.0);
        self.sized(self.size * scale).spaced(self.spacing * scale)
    }

    /// One line, with `at` on its baseline.
    pub fn text(self, text: impl Into<String>, at: Point, align: Align) -> Item {
        let Self { face, size, colour, spacing, mark, .. } = self;
        Item::Text(Text { text: text.into(), at, size, colour, face, align, spacing, mark })
    }

    /// As much as fits in `width`, and an ellipsis if that is not all.
    pub fn cut_short(self, text: &str, width: f32) -> String {
        let text = typeset::printable(text, &[]);
        let end = self.set(&text, Some(width)).get(1).map(|second| second.text_range().start);
        end.map_or_else(|| text.to_string(), |end| format!("{}…", text[..end].trim_end()))
    }

    fn set(self, text: &str, width: Option<f32>) -> Lines {
        typeset::set(text, &[(0..text.len(), self)], width)
    }
}

impl Text {
    /// What is printed, and its glyphs.
    pub(super) fn set(&self) -> (Cow<'_, str>, Lines) {
        let text = typeset::printable(&self.text, &[]);
        let line = self.style().set(&text, None);
        (text, line)
    }

    fn style(&self) -> Style {
        Style::new(self.face, self.size).spaced(self.spacing)
    }

    /// As it is printed.
    pub fn width(&self) -> f32 {
        self.style().width(&self.text)
    }

    /// The left end of its baseline.
    pub fn start(&self) -> Point {
        match self.align {
            Align::Left => self.at,
            Align::Centre => self.at - Point(self.width() / 2.0, 0.0),
            Align::Right => self.at - Point(self.width(), 0.0),
        }
    }
}
