//! The kinds of document. A new one takes a line in `shelves!` and an impl of [`Shelved`].

use std::path::Path;
use std::sync::Arc;

use super::Shelf;
use super::files::Document;
use super::pictures::Pictures;
use super::shelf::AnyShelf;
use crate::adventure::{Adventure, Handout};
use crate::fault::Fault;
use crate::game::Game;
use crate::limits::clipped;
use crate::other_games::OtherGame;
use crate::rules::{Attribute, Character, Rank};
use crate::table::Encounter;
use crate::table::map::{Background, Map};

macro_rules! shelves {
    ($($shelf:ident: $kind:ident),+) => {
        /// The bundled documents and the user's own, a shelf for each kind.
        #[derive(Clone, Debug)]
        pub struct Library {
            $(pub $shelf: Shelf<$kind>,)+
            pub(super) pictures: Pictures,
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind {
            $($kind),+
        }

        impl Kind {
            pub(super) const ALL: &[Self] = &[$(Self::$kind),+];
        }

        impl Library {
            pub(super) fn empty(data_folder: &Path, pictures: Pictures) -> Self {
                Self { $($shelf: Shelf::within(data_folder),)+ pictures }
            }

            pub(super) fn shelf(&self, kind: Kind) -> &dyn AnyShelf {
                match kind {
                    $(Kind::$kind => &self.$shelf),+
                }
            }

            pub(super) fn shelf_mut(&mut self, kind: Kind) -> &mut dyn AnyShelf {
                match kind {
                    $(Kind::$kind => &mut self.$shelf),+
                }
            }
        }

        $(impl HasShelf for $kind {
            const SHELF: Kind = Kind::$kind;

            fn shelf(library: &Library) -> &Shelf<Self> {
                &library.$shelf
            }

            fn shelf_mut(library: &mut Library) -> &mut Shelf<Self> {
                &mut library.$shelf
            }
        })+
    };
}

// They are read in this order, so each may name the kinds before it.
shelves!(characters: Character, encounters: Encounter, adventures: Adventure, other_games: OtherGame, games: Game);

/// What `shelves!` gives each kind.
pub trait HasShelf: Sized {
    const SHELF: Kind;

    fn shelf(library: &Library) -> &Shelf<Self>;
    fn shelf_mut(library: &mut Library) -> &mut Shelf<Self>;
}

/// Where a kind's files live.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// In its folder, which is read whole. A file from elsewhere is imported.
    Library,
    /// Wherever the narrator likes. Only the one that is open is on the shelf.
    Anywhere,
}

/// A document that can be kept on a [`Shelf`].
pub trait Shelved: HasShelf + Document + Clone + PartialEq + Send + Sync + 'static {
    /// Within the data folder.
    const FOLDER: &'static str;
    /// Within `assets/`.
    const BUNDLE: &'static str = Self::FOLDER;
    const HOME: Home = Home::Library;

    /// Empty if it has none.
    fn id(&self) -> &str;
    fn set_id(&mut self, id: &str);
    fn name(&self) -> &str;
    fn set_name(&mut self, name: String);
    /// What tells one backup of it from another.
    fn detail(&self) -> String;

    /// What is wrong with it, given that nothing was wrong with the version that it was edited from.
    fn faults_since(&self, _sound: &Self) -> Vec<Fault> {
        self.faults()
    }

    /// Makes a copy into a document of its own, which is yet to be given an id.
    fn part_from_original(&mut self) {
        self.set_id("");
    }

    /// What else it answers to. Empty if nothing.
    fn short_name(&self) -> &str {
        ""
    }

    /// The first word of its file.
    fn first_word(&self) -> &'static str {
        Self::KIND
    }

    /// Its kind, as a list shows it.
    fn caption(&self) -> &'static str {
        Self::KIND
    }

    /// The names of its pictures, always in the same order.
    fn pictures(&mut self) -> Vec<&mut String> {
        Vec::new()
    }

    /// Copies in what its file names but does not hold. Returns a fault for each name that it cannot place.
    fn complete(&mut self, _library: &Library) -> Vec<Fault> {
        Vec::new()
    }

    /// A warning for each thing that it names and can do without, and that the library lacks.
    fn strangers(&self, _library: &Library) -> Vec<Fault> {
        Vec::new()
    }

    /// For an export, copies in what it leaves to the library.
    fn gather(&mut self, _library: &Library) {}

    /// On import, hands that over to this library. Returns what the narrator should know of it.
    fn lodge(&mut self, _library: &mut Library) -> Vec<String> {
        Vec::new()
    }

    /// If it is bundled, the heading under which it is listed apart from the rest.
    fn collection(&self) -> Option<&'static str> {
        None
    }
}

/// The accessors of a kind that has `id` and `name` fields.
macro_rules! id_and_name {
    () => {
        fn id(&self) -> &str {
            self.id.as_str()
        }

        fn set_id(&mut self, id: &str) {
            self.id = id.into();
        }

        fn name(&self) -> &str {
            &self.name
        }
    };
}

impl Shelved for Character {
    const FOLDER: &'static str = "characters";
    const BUNDLE: &'static str = "cast";

    id_and_name!();

    fn set_name(&mut self, name: String) {
        // The short name stood for the old one.
        (self.name, self.short_name) = (clipped(&name).into(), String::new());
    }

    fn detail(&self) -> String {
        let weapons = listed("Weapons", self.weapons.iter().map(|weapon| &*weapon.name));
        let talents = listed("Talents", self.talents.iter().map(|talent| &*talent.name));
        let scores = Attribute::ALL.map(|it| format!("{} {}", it.name(), self.attributes[it])).join(", ");
        format!("{} · {:?} · {scores}\n{weapons} · {talents}", self.name, self.rank)
    }

    fn part_from_original(&mut self) {
        if super::art::face(self.likeness()).is_some() {
            self.face = self.likeness().into();
        }
        self.set_id("");
    }

    fn short_name(&self) -> &str {
        &self.short_name
    }

    fn pictures(&mut self) -> Vec<&mut String> {
        self.portrait.iter_mut().collect()
    }

    fn collection(&self) -> Option<&'static str> {
        (self.rank != Rank::Hero).then_some("Bestiary")
    }
}

impl Shelved for Encounter {
    const FOLDER: &'static str = "encounters";

    id_and_name!();

    fn set_name(&mut self, name: String) {
        self.name = clipped(&name).into();
    }

    fn detail(&self) -> String {
        let foes = listed("Foes", self.cast.iter().map(|sheet| &*sheet.name));
        format!("{} · Zones: {}\n{foes}", self.name, self.zones().len())
    }

    fn pictures(&mut self) -> Vec<&mut String> {
        within(&mut self.cast).chain(background(&mut self.map)).collect()
    }

    fn complete(&mut self, library: &Library) -> Vec<Fault> {
        self.resolve_names(&library.nameable().collect::<Vec<_>>())
    }
}

impl Shelved for Adventure {
    const FOLDER: &'static str = "adventures";

    id_and_name!();

    fn set_name(&mut self, name: String) {
        self.name = clipped(&name).into();
    }

    fn detail(&self) -> String {
        let scenes = listed("Scenes", self.scenes.iter().map(|scene| &*scene.name));
        format!("{} · Beats: {}\n{scenes}", self.name, self.beats().count())
    }

    fn faults_since(&self, sound: &Self) -> Vec<Fault> {
        Self::faults_since(self, sound)
    }

    fn pictures(&mut self) -> Vec<&mut String> {
        let beats = self.scenes.iter_mut().flat_map(|scene| &mut scene.beats).filter(|beat| !beat.handouts.is_empty());
        let handouts = beats.flat_map(|beat| &mut Arc::make_mut(beat).handouts);
        within(&mut self.encounters)
            .chain(within(&mut self.heroes))
            .chain(handouts.filter_map(Handout::picture_mut))
            .collect()
    }

    fn complete(&mut self, library: &Library) -> Vec<Fault> {
        self.resolve_names(&library.catalogue()).faults
    }

    fn strangers(&self, library: &Library) -> Vec<Fault> {
        self.clone().resolve_names(&library.catalogue()).warnings
    }

    fn gather(&mut self, library: &Library) {
        super::party::gather(self, library);
    }

    fn lodge(&mut self, library: &mut Library) -> Vec<String> {
        super::party::lodge(self, library)
    }
}

impl Shelved for OtherGame {
    const FOLDER: &'static str = "other-games";

    id_and_name!();

    fn set_name(&mut self, name: String) {
        self.name = clipped(&name).into();
    }

    fn detail(&self) -> String {
        format!("{}\nLog entries: {}", self.summary(), self.log.len())
    }

    fn first_word(&self) -> &'static str {
        self.kind().word()
    }

    fn caption(&self) -> &'static str {
        self.kind().title()
    }
}

impl Shelved for Game {
    const FOLDER: &'static str = "games";
    const HOME: Home = Home::Anywhere;

    /// It is known by its file.
    fn id(&self) -> &str {
        ""
    }

    fn set_id(&mut self, _id: &str) {}

    fn name(&self) -> &str {
        &self.name
    }

    fn set_name(&mut self, name: String) {
        self.name = clipped(&name).into();
    }

    fn detail(&self) -> String {
        let round = self.table.scene.round.map(|round| format!(" · Round {round}")).unwrap_or_default();
        let party = listed("Heroes", self.table.party().map(|hero| &*hero.short_name));
        let (scene, threat, entries) = (self.scene_name(), self.table.threat, self.log.len());
        let last = self.log.last().map(|entry| format!("\nLast: {}", opening(&entry.sentence.text())));
        format!("{scene}{round} · Threat {threat} · Log entries: {entries}\n{party}{}", last.unwrap_or_default())
    }

    fn pictures(&mut self) -> Vec<&mut String> {
        let scene = &mut self.table.scene;
        let sheets = self.table.combatants.iter_mut().map(|who| &mut who.sheet).chain(&mut scene.cast);
        let adventure = self.story.as_mut().map(|story| &mut story.adventure);
        let handouts = Arc::make_mut(&mut self.handouts.shown).iter_mut().filter_map(Handout::picture_mut);
        within(sheets).chain(background(&mut scene.map)).chain(within(adventure)).chain(handouts).collect()
    }
}

fn listed<'a>(caption: &str, names: impl Iterator<Item = &'a str>) -> String {
    let names: Vec<_> = names.collect();
    format!("{caption}: {}", if names.is_empty() { "none".into() } else { names.join(", ") })
}

/// As much of a text as fits on a line.
fn opening(text: &str) -> String {
    let start: String = text.chars().take_while(|&c| c != '\n').take(100).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

fn within<'a, D: Shelved + 'a>(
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
