//! The kinds of file. The engine's own types know nothing of files.

use crate::files::Document;
use crate::game::Game;
use crate::rules::Character;
use crate::table::Encounter;

macro_rules! documents {
    ($($kind:ident: $format:literal),+) => {$(
        impl Document for $kind {
            const KIND: &'static str = stringify!($kind);
            const FORMAT: u32 = $format;

            fn faults(&self) -> Vec<String> {
                $kind::faults(self)
            }

            fn warnings(&self) -> Vec<String> {
                $kind::warnings(self)
            }
        }
    )+};
}

documents!(Character: 1, Encounter: 1, Game: 1);
