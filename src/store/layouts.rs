//! Ready maps, so that nobody has to draw first.

use std::sync::LazyLock;

use serde::Deserialize;

use super::assets;
use crate::table::map::Map;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    pub name: String,
    /// A line for lists.
    pub summary: String,
    pub map: Map,
}

/// Those in `assets/layouts/`.
pub fn all() -> &'static [Layout] {
    static ALL: LazyLock<Vec<Layout>> = LazyLock::new(|| {
        assets::in_folder("layouts").filter_map(|file| ron::de::from_bytes(file.bytes).ok()).collect()
    });
    &ALL
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Range;
    use crate::store::art;
    use crate::table::map::Background;

    #[test]
    fn every_layout_is_sound_and_has_art_and_nothing_out_of_reach() {
        assert_eq!(all().len(), assets::in_folder("layouts").count());
        for Layout { name, map, .. } in all() {
            assert_eq!(map.faults(), [], "{name}");
            assert!(matches!(&map.background, Background::Art(art) if art::drawing(art).is_some()), "{name}");
            for (a, b) in map.zones.iter().flat_map(|a| map.zones.iter().map(move |b| (a, b))) {
                assert_ne!(map.route(a.id, b.id).range, Range::TooFar, "{name}: {} to {}", a.name, b.name);
            }
        }
    }
}
