//! The kinds of file. The engine's own types know nothing of files.

use super::files::Document;
use crate::adventure::Adventure;
use crate::game::Game;
use crate::other_games::{Kind, OtherGame};
use crate::rules::Character;
use crate::table::Encounter;

macro_rules! documents {
    ($($kind:ident $({ $($more:item)* })?),+) => {$(
        impl Document for $kind {
            const KIND: &'static str = stringify!($kind);

            fn faults(&self) -> Vec<String> {
                $kind::faults(self)
            }

            fn warnings(&self) -> Vec<String> {
                $kind::warnings(self)
            }

            $($($more)*)?
        }
    )+};
}

documents!(Character, Encounter, Adventure, Game {
    fn migrate(_format: u64, source: &mut super::files::Source) -> Result<Self, super::files::ReadError> {
        let mut game: Self = source.deserialize()?;
        game.upgrade_from_format_1();
        Ok(game)
    }

    fn members(&self) -> Vec<String> {
        self.table.party().map(|hero| format!("{:?}", hero.id)).collect()
    }
});

impl Document for OtherGame {
    const KIND: &'static str = "Game";
    const VARIANTS: &'static [&'static str] = &Kind::WORDS;

    fn faults(&self) -> Vec<String> {
        OtherGame::faults(self)
    }
}
