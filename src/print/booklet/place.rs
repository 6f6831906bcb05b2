//! The places in a booklet that its contents, bookmarks and links lead to.

use crate::page::{Align, Mark, Point, Printout, Spot, Style};

/// Numbers count from 1, as they are printed.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Contents,
    Briefing,
    Scene(usize),
    Beat(usize),
    Cards,
    Rules,
    Handout(usize),
}

impl From<Place> for Spot {
    fn from(place: Place) -> Self {
        match place {
            Place::Contents => Self("contents", 0),
            Place::Briefing => Self("briefing", 0),
            Place::Scene(number) => Self("scene", number),
            Place::Beat(number) => Self("beat", number),
            Place::Cards => Self("cards", 0),
            Place::Rules => Self("rules", 0),
            Place::Handout(number) => Self("handout", number),
        }
    }
}

impl Place {
    /// Puts this place at the top of the first page.
    pub fn opens(self, mut printout: Printout) -> Printout {
        if let Some(page) = printout.pages.first_mut() {
            page.items.push(Style::BODY.marked(Mark::Anchor(self.into())).text("", Point::default(), Align::Left));
        }
        printout
    }
}
