//! Alan Saunders's house rules for the board game John Carter, Warlord of Mars.

mod board;
mod captive;
mod chain;
mod city;
mod duel;
mod entourage;
mod faults;
mod hero;
mod mentalist;
mod pages;
mod party;
mod reading;
mod reference;
mod table;
mod walk;

pub use self::board::{Board, HERO_NAMES, WOOLA_APPEARANCES, Woola};
pub use self::captive::{Confession, Nature};
pub use self::chain::{Chain, Link, Situation, Step};
pub use self::city::{City, Column, Encounter, Fate, Minor, Notable, Series};
pub use self::duel::{Behind, Blow, Parley};
pub use self::entourage::{Entourage, Guard, Posting};
pub use self::faults::{LARGEST_COUNT, LAST_TURN, MOST_HEROES};
pub use self::hero::{CityGame, Hero, HeroId};
pub use self::mentalist::{Mentalist, Standing, VillainIs, Whereabouts};
pub use self::pages::table_pages;
pub use self::party::{Area, Duel, Mount, Search, Transport};
pub use self::reading::{Mood, Reading};
pub use self::reference::{CREDIT, Topic};
pub use self::table::{Row, Table};
pub use self::walk::{Answer, Opening};
use super::{Rules, State};
use crate::fault::At;
use crate::page::{Paper, Printout};

impl Rules for Board {
    fn heading(&self) -> String {
        format!("Strategic turn {}", self.turn)
    }

    fn summary(&self) -> String {
        match self.heroes.as_slice() {
            [] => "No heroes yet".into(),
            [hero] => format!("{} · {}", self.heading(), hero.name()),
            heroes => format!("{} · {} heroes", self.heading(), heroes.len()),
        }
    }

    fn check(game: &At<Self>) {
        faults::check(game);
    }

    fn pages(&self, name: &str, paper: Paper) -> Printout {
        pages::all_pages(self, name, paper)
    }

    fn of(state: &State) -> Option<&Self> {
        if let State::WarlordOfMars(game) = state { Some(game) } else { None }
    }
}
