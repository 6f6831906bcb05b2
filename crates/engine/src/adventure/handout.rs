//! Something to hold up for the players.

use serde::{Deserialize, Serialize};

use crate::fault::{At, at};
use crate::links;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handout {
    /// It heads a page of words. A picture's is for the narrator alone.
    pub title: String,
    pub shows: Exhibit,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Exhibit {
    /// One of the library's pictures, by its name there.
    Picture(String),
    /// A drawing that comes with Jeddak, by name.
    Art(String),
    /// A letter, or a page of the Notebook.
    Words(String),
}

impl Handout {
    /// All that the players get of it.
    #[must_use]
    pub fn for_players(&self) -> Self {
        match &self.shows {
            Exhibit::Words(text) => {
                Self { title: self.title.clone(), shows: Exhibit::Words(links::plain(text).into()) }
            }
            Exhibit::Picture(_) | Exhibit::Art(_) => Self { title: String::new(), shows: self.shows.clone() },
        }
    }

    /// Whether the players could not tell the two apart.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.shows == other.shows && (self.title == other.title || !matches!(self.shows, Exhibit::Words(_)))
    }

    /// Its name among the library's pictures, if it is one.
    pub fn picture_mut(&mut self) -> Option<&mut String> {
        if let Exhibit::Picture(name) = &mut self.shows { Some(name) } else { None }
    }

    pub(crate) fn check(handout: &At<Self>) {
        at!(handout.title).fits_name();
        let inside = at!(handout.shows).part(0);
        match &handout.value().shows {
            // In an export, this is the whole picture.
            Exhibit::Picture(_) => {}
            Exhibit::Art(name) => inside.holding(name).fits_name(),
            Exhibit::Words(text) => inside.holding(text).fits_text(),
        }
    }
}
