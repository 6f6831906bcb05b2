//! The bundled map art, handouts, faces and emblems, and the app's icon.

use std::sync::{Arc, LazyLock, OnceLock};

use super::assets::{self, Asset};
use crate::adventure::{Adventure, Exhibit};
use crate::fault::{At, at};
use crate::page::{Colour, Drawing};
use crate::table::Encounter;
use crate::table::map::Background;

/// The window's icon, 256 pixels square.
pub const ICON_PNG: &[u8] = include_bytes!("../../assets/icon.png");

/// What an emblem may lie on. Each is dark enough for pale shapes, and plainly not its neighbour.
const GROUNDS: [[u8; 3]; 11] = [
    [0x8c, 0x2f, 0x28],
    [0x1f, 0x5f, 0x5b],
    [0x9a, 0x5a, 0x1c],
    [0x33, 0x45, 0x85],
    [0x4f, 0x66, 0x24],
    [0x6b, 0x33, 0x78],
    [0x22, 0x5c, 0x82],
    [0x8f, 0x2f, 0x5a],
    [0x25, 0x62, 0x3c],
    [0x5c, 0x42, 0x2e],
    [0x41, 0x48, 0x52],
];

/// A drawing that is read when it is first wanted.
struct Art {
    name: &'static str,
    file: Asset,
    drawing: OnceLock<Option<Arc<Drawing>>>,
}

impl Art {
    fn all_in(folder: &str) -> Vec<Self> {
        assets::in_folder(folder).map(|file| Self { name: file.stem(), file, drawing: OnceLock::new() }).collect()
    }

    fn drawing(&self) -> Option<Arc<Drawing>> {
        self.drawing.get_or_init(|| ron::de::from_bytes(self.file.bytes).ok().map(Arc::new)).clone()
    }
}

static ART: LazyLock<Vec<Art>> = LazyLock::new(|| Art::all_in("art"));
static HANDOUTS: LazyLock<Vec<Art>> = LazyLock::new(|| Art::all_in("handouts"));
static FACES: LazyLock<Vec<Art>> = LazyLock::new(|| Art::all_in("faces"));
static EMBLEMS: LazyLock<Vec<Art>> = LazyLock::new(|| Art::all_in("emblems"));

/// The drawing in `assets/art/<name>.ron`.
pub fn drawing(name: &str) -> Option<Arc<Drawing>> {
    ART.iter().find(|art| art.name == name)?.drawing()
}

pub fn drawings() -> impl Iterator<Item = &'static str> {
    ART.iter().map(|art| art.name)
}

/// Reports the layers that an encounter's map names, and its art does not have.
pub(super) fn check_layers(encounter: &At<Encounter>) {
    let Some(map) = at!(encounter.map).some().map(|map| map.shared()) else { return };
    let Background::Art(name) = &map.background else { return };
    let art = drawing(name);
    for layer in at!(map.layers).of("the map's art").each() {
        at!(layer.name).refers_to("layer", layer.name.as_str(), art.as_ref().filter(|art| art.has_layer(&layer.name)));
    }
}

/// The drawing in `assets/handouts/<name>.ron`.
pub fn handout(name: &str) -> Option<Arc<Drawing>> {
    HANDOUTS.iter().find(|art| art.name == name)?.drawing()
}

pub fn handouts() -> impl Iterator<Item = &'static str> {
    HANDOUTS.iter().map(|art| art.name)
}

/// Reports the handouts that name a drawing which Jeddak does not have.
pub(super) fn check_handouts(adventure: &At<Adventure>) {
    for beat in at!(adventure.scenes).each().flat_map(|scene| at!(scene.beats).each()) {
        for held in at!(beat.handouts).each() {
            if let Exhibit::Art(name) = &held.shows {
                let owner = format!("the handout \"{}\"", held.title);
                at!(held.shows).part(0).of(&owner).refers_to("drawing", name.as_str(), handout(name));
            }
        }
    }
}

/// The drawing in `assets/faces/<name>.ron`.
pub fn face(name: &str) -> Option<Arc<Drawing>> {
    FACES.iter().find(|art| art.name == name)?.drawing()
}

/// The names of all the faces, then of all the emblems.
pub fn likenesses() -> impl Iterator<Item = &'static str> {
    FACES.iter().chain(EMBLEMS.iter()).map(|art| art.name)
}

/// The face or emblem of this name. Any other word gets an emblem and a ground that follow from it.
pub fn likeness(word: &str) -> Arc<Drawing> {
    face(word).unwrap_or_else(|| {
        // FNV-1a, since the standard hasher may change between releases, and everyone's emblem with it.
        let hash = word.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let (shape, ground) = (hash as usize / GROUNDS.len(), hash as usize % GROUNDS.len());
        let named = EMBLEMS.iter().find(|art| art.name == word);
        let emblem = named.or_else(|| EMBLEMS.get(shape.checked_rem(EMBLEMS.len())?)).and_then(Art::drawing);
        let [red, green, blue] = GROUNDS[ground];
        let ground = Some(Colour([red, green, blue, u8::MAX]));
        Arc::new(Drawing { ground, ..Arc::unwrap_or_clone(emblem.unwrap_or_default()) })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::Point;
    use crate::store::Library;
    use crate::store::files::Document;

    fn read(art: &Art) -> Drawing {
        ron::de::from_bytes(art.file.bytes).unwrap_or_else(|error| panic!("{}: {error}", art.file.path))
    }

    #[test]
    fn all_bundled_art_reads() {
        assert!(ART.len() >= 3);
        ART.iter().for_each(|art| assert_eq!(drawing(art.name), Some(Arc::new(read(art)))));
        HANDOUTS.iter().for_each(|art| assert_eq!(handout(art.name), Some(Arc::new(read(art)))));
        assert_eq!(drawing("no-such-art"), None);
    }

    #[test]
    fn a_layer_is_drawn_only_while_it_is_on() {
        let shapes = |layers: &[(&str, bool)]| {
            let (layers, mut count): (Vec<_>, _) = (layers.iter().map(|&(name, on)| (name.into(), on)).collect(), 0);
            let deck = Arc::unwrap_or_clone(drawing("flier-deck").unwrap()).with_layers(&layers);
            deck.visit(Default::default(), &mut |_, _| count += 1);
            count
        };
        assert!(shapes(&[("second-flier", false)]) < shapes(&[]) && shapes(&[]) < shapes(&[("fire", true)]));
    }

    #[test]
    fn a_layer_that_the_art_lacks_is_named() {
        let mut fight = Encounter::clone(Library::bundled().unwrap().encounter("boarding").unwrap());
        assert_eq!(Document::warnings(&fight), []);
        Arc::make_mut(fight.map.as_mut().unwrap()).layers[1].name = "flood".into();
        let [fault] = &Document::warnings(&fight)[..] else { panic!("one is missing") };
        assert_eq!(
            format!("{}: {fault}", fault.path),
            "map.layers[1].name: the map's art: there is no layer \"flood\""
        );
    }

    #[test]
    fn faces_and_emblems_are_square_and_only_faces_bring_a_ground() {
        for (folder, has_ground) in [(&FACES, true), (&EMBLEMS, false)] {
            assert!(folder.len() >= 8);
            for (art, drawing) in folder.iter().map(|art| (art, read(art))) {
                assert_eq!((drawing.size, drawing.ground.is_some()), (Point(100.0, 100.0), has_ground), "{}", art.name);
            }
        }
        assert!(EMBLEMS.iter().all(|emblem| face(emblem.name).is_none()), "a name is one or the other");
    }

    #[test]
    fn everyone_who_is_bundled_has_a_face() {
        let library = Library::bundled().unwrap();
        let in_adventures = library.adventures().flat_map(|adventure| &adventure.encounters).flat_map(|it| &it.cast);
        let everyone = library.characters.documents().chain(in_adventures);
        let faceless: Vec<_> = everyone.filter(|sheet| face(sheet.likeness()).is_none()).map(|it| &it.id).collect();
        assert!(faceless.is_empty(), "{faceless:?}");
    }

    #[test]
    fn like_names_get_unlike_emblems() {
        let [sola, solan, again] = ["Sola", "Solan", "Sola"].map(likeness);
        assert!(sola.items != solan.items && sola.ground != solan.ground && sola == again);
    }

    #[test]
    fn the_icon_is_a_square_picture() {
        assert_eq!(image::load_from_memory(ICON_PNG).unwrap().to_rgba8().dimensions(), (256, 256));
    }
}
