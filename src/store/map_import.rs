//! A picture or a Universal VTT file as an encounter.

use std::path::Path;
use std::sync::Arc;

use super::pictures::Backdrop;
use crate::table::Encounter;
use crate::table::map::Map;

/// An encounter that is named for the file at `path` and holds its picture, with one zone and no foes yet.
pub fn encounter(path: &Path, backdrop: &Backdrop) -> Encounter {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().replace(['_', '-'], " ");
    let mut letters = stem.trim().chars();
    let name =
        letters.next().map_or("Imported map".into(), |first| first.to_uppercase().chain(letters).collect::<String>());
    let mut map = Map::blank();
    map.set_picture(backdrop.embedded(), backdrop.width, backdrop.height);
    let hero_zones = map.zones.iter().map(|zone| zone.id).collect();
    Encounter { map: Some(Arc::new(map)), hero_zones, ..Encounter::empty(name) }
}
