//! Named zones joined by links, and the ranges that follow from them.

use serde::{Deserialize, Serialize};

use crate::rules::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ZoneId(pub u16);

/// A place in map units, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point(pub f32, pub f32);

/// What it takes to cross a zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terrain {
    pub difficulty: u8,
    /// The combat dice that a failed crossing costs.
    pub danger: u8,
}

impl Terrain {
    pub fn is_clear(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub id: ZoneId,
    pub name: String,
    pub outline: Vec<Point>,
    #[serde(default, skip_serializing_if = "Terrain::is_clear")]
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

impl Map {
    pub fn zone(&self, id: ZoneId) -> Option<&Zone> {
        self.zones.iter().find(|zone| zone.id == id)
    }

    pub fn route(&self, from: ZoneId, to: ZoneId) -> Route {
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
