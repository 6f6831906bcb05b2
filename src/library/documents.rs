//! The kinds of file. The engine's own types know nothing of files.

use super::Shelved;
use crate::adventure::Adventure;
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

documents!(Character: 1, Encounter: 1, Adventure: 1, Game: 1);

impl Shelved for Character {
    fn id(&self) -> &str {
        self.id.as_str()
    }

    fn set_id(&mut self, id: &str) {
        self.id = id.into();
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn set_name(&mut self, name: String) {
        // The short name stood for the old one.
        (self.name, self.short_name) = (name, String::new());
    }

    fn pictures(&mut self) -> Vec<&mut String> {
        self.portrait.iter_mut().collect()
    }
}
