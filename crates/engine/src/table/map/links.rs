//! The links between zones, and the ways along them.

use std::collections::VecDeque;
use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::ZoneId;
use crate::rules::Range;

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

/// The shortest way between two zones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub range: Range,
    /// Every way this short crosses an obstacle.
    pub obstacle: bool,
}

impl Route {
    pub const NEAR: Self = Self { range: Range::Near, obstacle: false };
    const NONE: Self = Self { range: Range::TooFar, obstacle: false };

    /// Whether it can be walked in a turn.
    pub fn is_open(self) -> bool {
        self.range < Range::TooFar && !self.obstacle
    }
}

/// A list of links, which remembers the ways along them until it is changed.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Links {
    list: Vec<Link>,
    #[serde(skip)]
    ways: OnceLock<Arc<Ways>>,
}

impl Links {
    #[inline]
    pub fn route(&self, from: ZoneId, to: ZoneId) -> Route {
        if from == to { Route::NEAR } else { self.ways().between(from, to).map_or(Route::NONE, |way| way.route) }
    }

    /// The first zone on the walk with the fewest links.
    pub fn next_zone(&self, from: ZoneId, to: ZoneId) -> Option<ZoneId> {
        self.ways().between(from, to)?.next
    }

    #[inline]
    fn ways(&self) -> &Ways {
        self.ways.get_or_init(|| Arc::new(Ways::along(&self.list)))
    }
}

impl Deref for Links {
    type Target = Vec<Link>;

    fn deref(&self) -> &Vec<Link> {
        &self.list
    }
}

impl DerefMut for Links {
    fn deref_mut(&mut self) -> &mut Vec<Link> {
        self.ways.take();
        &mut self.list
    }
}

impl FromIterator<Link> for Links {
    fn from_iter<I: IntoIterator<Item = Link>>(links: I) -> Self {
        Self { list: links.into_iter().collect(), ways: OnceLock::new() }
    }
}

impl PartialEq for Links {
    fn eq(&self, other: &Self) -> bool {
        self.list == other.list
    }
}

impl fmt::Debug for Links {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.list.fmt(formatter)
    }
}

#[derive(Clone, Copy)]
struct Way {
    route: Route,
    next: Option<ZoneId>,
}

/// A zone that has links.
struct Junction {
    id: ZoneId,
    /// With the junction at each one's other end.
    links: Vec<(usize, Link)>,
    /// To here, from each junction. Most zones are never asked about.
    ways: OnceLock<Vec<Way>>,
}

#[derive(Default)]
struct Ways {
    junctions: Vec<Junction>,
    /// Each zone's junction, by its id.
    places: Vec<Option<u16>>,
}

impl Ways {
    fn along(links: &[Link]) -> Self {
        let mut ways = Self::default();
        for &link in links {
            let (first, second) = (ways.add(link.between.0), ways.add(link.between.1));
            ways.junctions[first].links.push((second, link));
            ways.junctions[second].links.push((first, link));
        }
        ways
    }

    fn add(&mut self, id: ZoneId) -> usize {
        self.place(id).unwrap_or_else(|| {
            let (slot, place) = (usize::from(id.0), self.junctions.len());
            self.places.resize(self.places.len().max(slot + 1), None);
            self.places[slot] = u16::try_from(place).ok();
            self.junctions.push(Junction { id, links: Vec::new(), ways: OnceLock::new() });
            place
        })
    }

    #[inline]
    fn place(&self, id: ZoneId) -> Option<usize> {
        (*self.places.get(usize::from(id.0))?).map(usize::from)
    }

    #[inline]
    fn between(&self, from: ZoneId, to: ZoneId) -> Option<Way> {
        let (from, to) = (self.place(from)?, self.place(to)?);
        Some(self.junctions[to].ways.get_or_init(|| self.search(to))[from])
    }

    fn search(&self, goal: usize) -> Vec<Way> {
        let way = |((steps, obstacle), next)| Way { route: Route { range: Range::from_steps(steps), obstacle }, next };
        self.costs(goal).into_iter().zip(self.first_steps(goal)).map(way).collect()
    }

    /// The fewest range bands from each junction, and whether they cross an obstacle.
    fn costs(&self, goal: usize) -> Vec<(u8, bool)> {
        const OUT_OF_REACH: (u8, bool) = (3, false);
        let (mut costs, mut improved) = (vec![OUT_OF_REACH; self.junctions.len()], VecDeque::from([goal]));
        costs[goal] = (0, false);
        while let Some(near) = improved.pop_front() {
            for &(far, link) in &self.junctions[near].links {
                let cost = (costs[near].0 + link.distance as u8, costs[near].1 || link.obstacle);
                if cost < costs[far] {
                    costs[far] = cost;
                    improved.push_back(far);
                }
            }
        }
        costs
    }

    fn first_steps(&self, goal: usize) -> Vec<Option<ZoneId>> {
        let (mut steps, mut reached) = (vec![None; self.junctions.len()], VecDeque::from([goal]));
        while let Some(near) = reached.pop_front() {
            for &(far, link) in &self.junctions[near].links {
                if !link.obstacle && far != goal && steps[far].is_none() {
                    steps[far] = Some(self.junctions[near].id);
                    reached.push_back(far);
                }
            }
        }
        steps
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::link;
    use super::Distance::{Away, Far, Near};
    use super::*;

    fn ranges(links: &Links) -> [Range; 6] {
        [0, 1, 2, 3, 4, 5].map(|to| links.route(ZoneId(0), ZoneId(to)).range)
    }

    #[test]
    fn range_is_the_fewest_steps_either_way_and_follows_a_change() {
        let mut links =
            Links::from_iter([link(0, 1, Near), link(1, 2, Away), link(0, 2, Far), link(3, 2, Away), link(3, 4, Away)]);
        assert_eq!(ranges(&links), [Range::Near, Range::Near, Range::Away, Range::Far, Range::TooFar, Range::TooFar]);
        links[1].distance = Near;
        assert_eq!(ranges(&links), [Range::Near, Range::Near, Range::Near, Range::Away, Range::Far, Range::TooFar]);
    }

    #[test]
    fn an_obstacle_counts_only_without_as_short_a_way_round() {
        let mut links = Links::from_iter([Link { obstacle: true, ..link(0, 1, Away) }]);
        let way = |links: &Links| (links.route(ZoneId(0), ZoneId(1)).obstacle, links.next_zone(ZoneId(0), ZoneId(1)));
        assert_eq!(way(&links), (true, None));
        links.extend([link(0, 2, Near), link(2, 1, Away)]);
        assert_eq!(way(&links), (false, Some(ZoneId(2))));
    }
}
