//! Named zones joined by links, and the ranges that follow from them.

mod edit;
mod faults;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use crate::geometry::Point;
use crate::geometry::polygon;
use crate::rules::{Range, is_default};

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

/// How far apart two linked zones are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Distance {
    Near,
    Away,
    Far,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub between: (ZoneId, ZoneId),
    pub distance: Distance,
    /// A cliff or open sky: it can be shot across, but not walked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub obstacle: bool,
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
    pub links: Vec<Link>,
}

/// The shortest way between two zones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub range: Range,
    /// Every way this short crosses an obstacle.
    pub obstacle: bool,
}

impl Route {
    /// Whether it can be walked in a turn.
    pub fn is_open(self) -> bool {
        self.range < Range::TooFar && !self.obstacle
    }
}

impl Map {
    /// As the players know it.
    pub fn without_traps(self: &Arc<Self>) -> Arc<Self> {
        let mut map = Arc::clone(self);
        if map.zones.iter().any(|zone| zone.terrain.secret) {
            let traps = Arc::make_mut(&mut map).zones.iter_mut().filter(|zone| zone.terrain.secret);
            traps.for_each(|zone| zone.terrain = Terrain::default());
        }
        map
    }

    pub fn zone(&self, id: ZoneId) -> Option<&Zone> {
        self.zones.iter().find(|zone| zone.id == id)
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
        let adjoins = |link: &Link| {
            (link.between == (from, to) || link.between == (to, from))
                && link.distance == Distance::Near
                && !link.obstacle
        };
        if self.links.iter().any(adjoins) {
            Route { range: Range::Near, obstacle: false }
        } else {
            self.search(from, to)
        }
    }

    fn search(&self, from: ZoneId, to: ZoneId) -> Route {
        const OUT_OF_REACH: (u8, bool) = (3, false);
        let mut best: smallvec::SmallVec<[(ZoneId, (u8, bool)); 16]> = smallvec::smallvec![(from, (0, false))];
        let cost = |best: &[(ZoneId, (u8, bool))], id| best.iter().find(|(zone, _)| *zone == id).map(|(_, cost)| *cost);
        let mut improved = from != to;
        while std::mem::take(&mut improved) {
            for link in &self.links {
                for (near, far) in [link.between, (link.between.1, link.between.0)] {
                    let Some((steps, blocked)) = cost(&best, near) else { continue };
                    let reached = (steps + link.distance as u8, blocked || link.obstacle);
                    if reached < cost(&best, far).unwrap_or(OUT_OF_REACH) {
                        best.retain(|(zone, _)| *zone != far);
                        best.push((far, reached));
                        improved = true;
                    }
                }
            }
        }
        let (steps, obstacle) = cost(&best, to).unwrap_or(OUT_OF_REACH);
        Route { range: Range::from_steps(steps), obstacle }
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
        Map { size: Point(1000.0, 100.0), background: Background::Plain, zones, links }
    }

    #[test]
    fn the_smaller_of_two_zones_is_under_a_point() {
        let mut map = rooms(1, vec![]);
        map.zones.insert(0, square(7, 10.0, 10.0, 20.0));
        let at = |x, y| map.zone_at(Point(x, y)).map(|zone| zone.id.0);
        assert_eq!([at(15.0, 15.0), at(50.0, 50.0), at(95.0, 50.0), at(f32::NAN, 5.0)], [Some(7), Some(0), None, None]);
    }

    #[test]
    fn range_is_the_fewest_steps_either_way() {
        use Distance::{Away, Far, Near};
        let map =
            rooms(6, vec![link(0, 1, Near), link(1, 2, Away), link(0, 2, Far), link(3, 2, Away), link(3, 4, Away)]);
        let ranges = [0, 1, 2, 3, 4, 5].map(|to| map.route(ZoneId(0), ZoneId(to)).range);
        assert_eq!(ranges, [Range::Near, Range::Near, Range::Away, Range::Far, Range::TooFar, Range::TooFar]);
    }

    #[test]
    fn an_obstacle_counts_only_without_as_short_a_way_round() {
        let cliff = Link { obstacle: true, ..link(0, 1, Distance::Away) };
        assert!(rooms(2, vec![cliff]).route(ZoneId(0), ZoneId(1)).obstacle);
        let with_stairs = rooms(3, vec![cliff, link(0, 2, Distance::Near), link(2, 1, Distance::Away)]);
        assert!(!with_stairs.route(ZoneId(0), ZoneId(1)).obstacle);
    }
}
