//! The kinds of file. The engine's own types know nothing of files.

use std::sync::Arc;

use super::files::Document;
use super::{Library, Pictured, Shelf, Shelved};
use crate::adventure::Adventure;
use crate::game::Game;
use crate::limits::clipped;
use crate::other_games::{Kind, OtherGame};
use crate::rules::Character;
use crate::table::Encounter;
use crate::table::map::{Background, Map};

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
        (self.name, self.short_name) = (clipped(&name).into(), String::new());
    }

    fn short_name(&self) -> &str {
        &self.short_name
    }

    fn shelf(library: &Library) -> &Shelf<Self> {
        &library.characters
    }

    fn shelf_mut(library: &mut Library) -> &mut Shelf<Self> {
        &mut library.characters
    }
}

impl Shelved for Encounter {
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
        self.name = clipped(&name).into();
    }

    fn complete(&mut self, characters: &Shelf<Character>) -> Vec<String> {
        self.resolve_names(&characters.documents().collect::<Vec<_>>())
    }

    fn shelf(library: &Library) -> &Shelf<Self> {
        &library.encounters
    }

    fn shelf_mut(library: &mut Library) -> &mut Shelf<Self> {
        &mut library.encounters
    }
}

impl Shelved for OtherGame {
    fn id(&self) -> &str {
        &self.id
    }

    fn set_id(&mut self, id: &str) {
        self.id = id.into();
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn set_name(&mut self, name: String) {
        self.name = clipped(&name).into();
    }

    fn shelf(library: &Library) -> &Shelf<Self> {
        &library.other_games
    }

    fn shelf_mut(library: &mut Library) -> &mut Shelf<Self> {
        &mut library.other_games
    }
}

impl Pictured for OtherGame {
    fn pictures(&mut self) -> Vec<&mut String> {
        Vec::new()
    }
}

impl Pictured for Character {
    fn pictures(&mut self) -> Vec<&mut String> {
        self.portrait.iter_mut().collect()
    }
}

impl Pictured for Encounter {
    fn pictures(&mut self) -> Vec<&mut String> {
        within(&mut self.cast).chain(background(&mut self.map)).collect()
    }
}

impl Pictured for Adventure {
    fn pictures(&mut self) -> Vec<&mut String> {
        within(&mut self.encounters).collect()
    }
}

impl Pictured for Game {
    fn pictures(&mut self) -> Vec<&mut String> {
        let scene = &mut self.table.scene;
        let sheets = self.table.combatants.iter_mut().map(|who| &mut who.sheet).chain(&mut scene.cast);
        let adventure = self.story.as_mut().map(|story| &mut story.adventure);
        within(sheets).chain(background(&mut scene.map)).chain(within(adventure)).collect()
    }
}

fn within<'a, D: Pictured + 'a>(
    parts: impl IntoIterator<Item = &'a mut Arc<D>>,
) -> impl Iterator<Item = &'a mut String> {
    parts.into_iter().flat_map(|part| Arc::make_mut(part).pictures())
}

fn background(map: &mut Option<Arc<Map>>) -> Option<&mut String> {
    match &mut Arc::make_mut(map.as_mut()?).background {
        Background::Picture(name) => Some(name),
        _ => None,
    }
}
