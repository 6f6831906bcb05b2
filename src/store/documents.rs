//! The kinds of file. The engine's own types know nothing of files.

use super::art;
use super::files::Document;
use crate::adventure::Adventure;
use crate::fault::{self, Fault, at};
use crate::game::Game;
use crate::other_games::{Kind, OtherGame};
use crate::rules::Character;
use crate::table::Encounter;

impl Document for Character {
    const KIND: &'static str = "Character";

    fn faults(&self) -> Vec<Fault> {
        fault::find(self, Self::check)
    }

    fn warnings(&self) -> Vec<Fault> {
        fault::find(self, Self::advise)
    }
}

impl Document for Encounter {
    const KIND: &'static str = "Encounter";

    fn faults(&self) -> Vec<Fault> {
        Self::faults(self)
    }

    fn warnings(&self) -> Vec<Fault> {
        [Self::warnings(self), fault::find(self, art::check_layers)].concat()
    }
}

impl Document for Adventure {
    const KIND: &'static str = "Adventure";

    fn faults(&self) -> Vec<Fault> {
        Self::faults(self)
    }

    fn warnings(&self) -> Vec<Fault> {
        let layers = fault::find(self, |it| at!(it.encounters).each().for_each(|it| art::check_layers(&it.shared())));
        [Self::warnings(self), layers, fault::find(self, art::check_handouts)].concat()
    }
}

impl Document for Game {
    const KIND: &'static str = "Game";

    fn faults(&self) -> Vec<Fault> {
        Self::faults(self)
    }

    fn warnings(&self) -> Vec<Fault> {
        Self::warnings(self)
    }

    fn migrate(_format: u64, source: &mut super::files::Source) -> Result<Self, super::files::ReadError> {
        let mut game: Self = source.deserialize()?;
        game.upgrade_from_format_1();
        Ok(game)
    }

    fn log_mut(&mut self) -> Option<&mut dyn super::files::AnyLog> {
        Some(&mut self.log)
    }

    fn members(&self) -> Vec<String> {
        self.table.party().map(|hero| format!("{:?}", hero.id)).collect()
    }
}

impl Document for OtherGame {
    const KIND: &'static str = "Game";
    const VARIANTS: &'static [&'static str] = &Kind::WORDS;

    fn log_mut(&mut self) -> Option<&mut dyn super::files::AnyLog> {
        Some(&mut self.log)
    }

    fn faults(&self) -> Vec<Fault> {
        OtherGame::faults(self)
    }
}
