//! The kinds of file. The engine's own types know nothing of files.

use super::files::Document;
use crate::adventure::Adventure;
use crate::fault::{self, Fault};
use crate::game::Game;
use crate::other_games::{Kind, OtherGame};
use crate::rules::Character;
use crate::table::Encounter;

macro_rules! documents {
    ($($kind:ident $({ $($more:item)* })?),+) => {$(
        impl Document for $kind {
            const KIND: &'static str = stringify!($kind);

            fn faults(&self) -> Vec<Fault> {
                $kind::faults(self)
            }

            fn warnings(&self) -> Vec<Fault> {
                $kind::warnings(self)
            }

            $($($more)*)?
        }
    )+};
}

impl Document for Character {
    const KIND: &'static str = "Character";

    fn faults(&self) -> Vec<Fault> {
        fault::find(self, Self::check)
    }

    fn warnings(&self) -> Vec<Fault> {
        fault::find(self, Self::advise)
    }
}

documents!(Encounter, Adventure, Game {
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
});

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
