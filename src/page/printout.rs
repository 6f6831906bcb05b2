//! Pages ready for the preview or the printer.

use std::collections::BTreeSet;

use super::{Bookmark, Drawing, Item, Mark, Placement, flow, marks, pdf, typeset};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Printout {
    /// Measured in points.
    pub pages: Vec<Drawing>,
    /// What did not come out as it was asked for.
    pub warnings: Vec<String>,
    pub bookmarks: Vec<Bookmark>,
}

impl Printout {
    /// Warns of any characters on the pages that no font has.
    pub fn new(pages: Vec<Drawing>) -> Self {
        let mut missing = BTreeSet::new();
        for page in &pages {
            page.visit(Placement::default(), &mut |item, _| {
                if let Item::Text(text) = item
                    && !text.text.is_ascii()
                {
                    let (text, line) = text.set();
                    missing.extend(typeset::missing(&line, &text));
                }
            });
        }
        let named: Vec<_> = missing.into_iter().map(|letter| format!("{letter} (U+{:04X})", letter as u32)).collect();
        let warning = format!("No font on this computer can print {}", named.join(", "));
        Self { pages, warnings: if named.is_empty() { Vec::new() } else { vec![warning] }, bookmarks: Vec::new() }
    }

    /// Adds warnings, each once.
    #[must_use]
    pub fn warned(mut self, warnings: impl IntoIterator<Item = String>) -> Self {
        for warning in warnings {
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
        self
    }

    /// Numbers the pages as one whole, whatever parts they came from, and fills in the cross-references. The first
    /// `covers` are counted, but bear no number.
    #[must_use]
    pub fn numbered(mut self, covers: usize) -> Self {
        let (count, spots) = (self.pages.len(), marks::spots(&self.pages));
        for (page, number) in self.pages.iter_mut().zip(1..) {
            page.items.retain(|item| !matches!(item, Item::Text(text) if text.mark == Some(Mark::Folio)));
            page.items.extend(flow::folio(page.size, number, count).filter(|_| number > covers));
            marks::fill_in(&mut page.items, &spots);
        }
        self
    }

    pub fn to_pdf(&self, title: &str) -> Result<Vec<u8>, String> {
        pdf::write(&self.pages, &self.bookmarks, title)
    }
}

/// One after another.
impl FromIterator<Self> for Printout {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), |mut whole, part| {
            whole.pages.extend(part.pages);
            whole.bookmarks.extend(part.bookmarks);
            whole.warned(part.warnings)
        })
    }
}
