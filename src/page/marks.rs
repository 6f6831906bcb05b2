//! Cross-references: the places that pages name, and the words that lead to them.

use std::collections::HashMap;

use super::{Drawing, Item, Placement, Point};

/// A place in a printout: its kind, and which one of that kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot(pub &'static str, pub usize);

/// What a line of text does, besides being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The spot is where the first such line is.
    Anchor(Spot),
    Link(Spot),
    /// A link whose noughts keep room for the number of the spot's page, so that filling it in moves no line.
    PageOf(Spot),
    /// The page's own number.
    Folio,
}

/// A line of the outline that a PDF viewer shows beside the pages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub title: String,
    pub spot: Spot,
    pub within: Vec<Bookmark>,
}

/// Each spot's page, counted from 0, and the top left of its line.
pub type Spots = HashMap<Spot, (usize, Point)>;

pub fn spots(pages: &[Drawing]) -> Spots {
    let mut spots = Spots::new();
    for (index, page) in pages.iter().enumerate() {
        page.visit(Placement::default(), &mut |item, placement| {
            if let Item::Text(text) = item
                && let Some(Mark::Anchor(spot)) = text.mark
            {
                spots.entry(spot).or_insert((index, placement.apply(text.at - Point(0.0, text.size))));
            }
        });
    }
    spots
}

pub(super) fn fill_in(items: &mut [Item], spots: &Spots) {
    for item in items {
        match item {
            Item::Place(_, items) => fill_in(items, spots),
            Item::Text(text) => {
                if let (Some(Mark::PageOf(spot)), Some(first), Some(last)) =
                    (text.mark, text.text.find('0'), text.text.rfind('0'))
                {
                    let number = spots.get(&spot).map_or("–".into(), |(index, _)| (index + 1).to_string());
                    text.text.replace_range(first..=last, &number);
                    text.mark = Some(Mark::Link(spot));
                }
            }
            _ => {}
        }
    }
}
