//! Pages ready for the preview or the printer.

use std::collections::BTreeSet;

use super::{Drawing, Item, Placement, pdf, typeset};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Printout {
    /// Measured in points.
    pub pages: Vec<Drawing>,
    /// What did not come out as it was asked for.
    pub warnings: Vec<String>,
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
        Self { pages, warnings: if named.is_empty() { Vec::new() } else { vec![warning] } }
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

    pub fn to_pdf(&self, title: &str) -> Result<Vec<u8>, String> {
        pdf::write(&self.pages, title)
    }
}

/// One after another.
impl FromIterator<Self> for Printout {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), |mut whole, part| {
            whole.pages.extend(part.pages);
            whole.warned(part.warnings)
        })
    }
}
