//! Named zones joined by links, and the ranges that follow from them.

mod edit;
mod faults;
mod layer;
mod links;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::layer::{Layer, Milestone};
pub use self::links::{Distance, Link, Links, Route};
pub use crate::geometry::Point;
use crate::geometry::polygon;
use crate::rules::is_default;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ZoneId(pub u16);

/// What it takes to cross a zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terrain {
    pub difficulty: u8,
    /// The combat dice that a failed crossing costs.
    pub danger: u8,
    /// A trap, which the players' map does not show.
    #[serde(skip_serializing_if = "is_default")]
    pub secret: bool,
}

impl Terrain {
    pub fn new(difficulty: u8, danger: u8) -> Self {
        Self { difficulty, danger, secret: false }
    }

    pub fn is_clear(&self) -> bool {
        self.difficulty == 0 && self.danger == 0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub id: ZoneId,
    pub name: String,
    pub outline: Vec<Point>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub terrain: Terrain,
}

/// What is drawn under the zones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Background {
    #[default]
    Plain,
    /// Bundled art, by its file name.
    Art(String),
    /// One of the library's pictures, by its name there.
    Picture(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Map {
    pub size: Point,
    #[serde(default)]
    pub background: Background,
    pub zones: Vec<Zone>,
    #[serde(default)]
    pub links: Links,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub layers: Vec<Layer>,
}

impl Map {
    /// As the players know it: with no traps, no word of what is to come, and no name for a zone that is `absent`.
    pub fn without_secrets(self: &Arc<Self>, absent: &[ZoneId]) -> Arc<Self> {
        let mut map = Arc::clone(self);
        if !map.layers.is_empty() {
            let map = Arc::make_mut(&mut map);
            map.layers.clear();
            map.zones.iter_mut().filter(|zone| absent.contains(&zone.id)).for_each(|zone| zone.name.clear());
        }
        if map.zones.iter().any(|zone| zone.terrain.secret) {
            let traps = Arc::make_mut(&mut map).zones.iter_mut().filter(|zone| zone.terrain.secret);
            traps.for_each(|zone| zone.terrain = Terrain::default());
        }
        map
    }

    /// Ids count up from the first zone's, so an id also gives the position until a zone is removed.
    pub fn zone(&self, id: ZoneId) -> Option<&Zone> {
        let guess = self.zones.get(usize::from(id.0.wrapping_sub(self.zones.first()?.id.0)));
        guess.filter(|zone| zone.id == id).or_else(|| self.zones.iter().find(|zone| zone.id == id))
    }

    /// The zone under a point. Where zones overlap the smaller wins, so a tower can stand within a plain.
    pub fn zone_at(&self, point: Point) -> Option<&Zone> {
        let area = |zone: &Zone| polygon::signed_area(&zone.outline).abs();
        self.zones
            .iter()
            .filter(|zone| polygon::contains(&zone.outline, point))
            .min_by(|a, b| area(a).total_cmp(&area(b)))
    }

    #[inline]
    pub fn route(&self, from: ZoneId, to: ZoneId) -> Route {
        self.links.route(from, to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    pub(super) fn square(id: u16, left: f32, top: f32, side: f32) -> Zone {
        let (right, bottom) = (left + side, top + side);
        let outline = vec![Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)];
        Zone { id: ZoneId(id), name: format!("Room {id}"), outline, terrain: Terrain::default() }
    }

    pub(super) fn link(a: u16, b: u16, distance: Distance) -> Link {
        Link { between: (ZoneId(a), ZoneId(b)), distance, obstacle: false }
    }

    pub(super) fn rooms(count: u16, links: Vec<Link>) -> Map {
        let zones = (0..count).map(|id| square(id, f32::from(id) * 100.0, 0.0, 90.0)).collect();
        Map {
            size: Point(1000.0, 100.0),
            background: Background::Plain,
            zones,
            links: Links::from_iter(links),
            layers: Vec::new(),
        }
    }

    #[test]
    fn the_smaller_of_two_zones_is_under_a_point() {
        let mut map = rooms(1, vec![]);
        map.zones.insert(0, square(7, 10.0, 10.0, 20.0));
        let at = |x, y| map.zone_at(Point(x, y)).map(|zone| zone.id.0);
        assert_eq!([at(15.0, 15.0), at(50.0, 50.0), at(95.0, 50.0), at(f32::NAN, 5.0)], [Some(7), Some(0), None, None]);
    }
}
