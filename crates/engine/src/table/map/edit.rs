//! Changing a map without putting anything out of reach by accident.

use super::{Background, Distance, Link, Map, Point, Route, Terrain, Zone, ZoneId};
use crate::geometry::polygon;
use crate::rules::Range;

/// Zones with no more than this between them are neighbours.
const TOUCHING: f32 = 12.0;
/// In square units. Every picture covers the same, so that zones keep their size from one to the next.
const PICTURE_AREA: f32 = 400_000.0;
const WHOLE_MAP: &str = "Whole map";

impl Distance {
    pub const ALL: [Self; 3] = [Self::Near, Self::Away, Self::Far];

    pub fn range(self) -> Range {
        Range::from_steps(self as u8)
    }
}

impl Link {
    fn joins(&self, a: ZoneId, b: ZoneId) -> bool {
        self.between == (a, b) || self.between == (b, a)
    }
}

impl Zone {
    /// The top left and bottom right corners of the box round it.
    pub fn bounds(&self) -> (Point, Point) {
        let extreme = |pick: fn(f32, f32) -> f32| {
            self.outline.iter().copied().reduce(|a, b| Point(pick(a.0, b.0), pick(a.1, b.1))).unwrap_or_default()
        };
        (extreme(f32::min), extreme(f32::max))
    }

    /// The ground between two zones; 0 where one has a corner in the other.
    pub fn gap(&self, other: &Self) -> f32 {
        let reach = |from: &Self, to: &Self| {
            from.outline.iter().map(|&corner| -polygon::depth(&to.outline, corner)).fold(f32::INFINITY, f32::min)
        };
        reach(self, other).min(reach(other, self)).max(0.0)
    }
}

impl Map {
    /// Somewhere to draw. It has a fault until it has a zone.
    pub fn blank() -> Self {
        let (zones, links, layers) = Default::default();
        Self { size: Point(1000.0, 400.0), background: Background::Plain, zones, links, layers }
    }

    pub fn zone_mut(&mut self, id: ZoneId) -> Option<&mut Zone> {
        self.zones.iter_mut().find(|zone| zone.id == id)
    }

    pub fn link(&self, a: ZoneId, b: ZoneId) -> Option<&Link> {
        self.links.iter().find(|link| link.joins(a, b))
    }

    pub fn unlink(&mut self, a: ZoneId, b: ZoneId) {
        self.links.retain(|link| !link.joins(a, b));
    }

    /// Replaces any link between the same two zones.
    pub fn set_link(&mut self, link: Link) {
        self.unlink(link.between.0, link.between.1);
        self.links.push(link);
    }

    /// The new zone is Away from those it touches, or else from the nearest, and at most Far from all that they reach.
    ///
    /// The first to be drawn on a picture takes over from the one that stood in for it, with whoever is there.
    pub fn add_zone(&mut self, outline: Vec<Point>) -> ZoneId {
        if self.has_only_a_stand_in()
            && let [zone] = &mut self.zones[..]
        {
            (zone.name, zone.outline) = (format!("Zone {}", zone.id.0), outline);
            return zone.id;
        }
        let highest = self.zones.iter().map(|zone| zone.id.0).max().unwrap_or(0);
        let unused = (highest..=u16::MAX).skip(1).chain(1..highest).map(ZoneId).find(|&id| self.zone(id).is_none());
        let id = unused.unwrap_or(ZoneId(0));
        let zone = Zone { id, name: format!("Zone {}", id.0), outline, terrain: Terrain::default() };
        let gaps: Vec<_> = self.zones.iter().map(|other| (other.id, zone.gap(other))).collect();
        let least = gaps.iter().map(|&(_, gap)| gap).fold(f32::INFINITY, f32::min);
        let neighbours: Vec<_> = gaps.iter().filter(|(_, gap)| *gap <= least + TOUCHING).map(|&(id, _)| id).collect();
        let in_reach: Vec<_> = (gaps.iter())
            .flat_map(|&(other, _)| neighbours.iter().map(move |&neighbour| (neighbour, other)))
            .map(|(neighbour, other)| (other, self.route(neighbour, other)))
            .filter(|(_, route)| route.range != Range::TooFar)
            .collect();
        self.zones.push(zone);
        for neighbour in neighbours {
            self.set_link(Link { between: (neighbour, id), distance: Distance::Away, obstacle: false });
        }
        for (other, Route { obstacle, .. }) in in_reach {
            if self.route(id, other).range == Range::TooFar {
                self.set_link(Link { between: (other, id), distance: Distance::Far, obstacle });
            }
        }
        id
    }

    /// The ranges between the other zones stay as they were.
    pub fn remove_zone(&mut self, id: ZoneId) {
        let before = self.clone();
        self.zones.retain(|zone| zone.id != id);
        self.links.retain(|link| link.between.0 != id && link.between.1 != id);
        let ids: Vec<_> = self.zones.iter().map(|zone| zone.id).collect();
        let pairs = ids.iter().enumerate().flat_map(|(index, &b)| ids[..index].iter().map(move |&a| (a, b)));
        let routes: Vec<_> = pairs.map(|(a, b)| ((a, b), before.route(a, b))).collect();
        // The shortest first, since the longer may follow from them.
        for distance in Distance::ALL {
            for &(between, route) in routes.iter().filter(|(_, route)| route.range == distance.range()) {
                if self.route(between.0, between.1) != route {
                    self.set_link(Link { between, distance, obstacle: route.obstacle });
                }
            }
        }
    }

    /// Takes the shape of a picture of so many pixels. The zones stretch with it; with none, one covers it all.
    pub fn set_picture(&mut self, name: String, width: u32, height: u32) {
        let pixels = Point(width as f32, height as f32);
        let size = pixels * (PICTURE_AREA / (pixels.0 * pixels.1)).sqrt();
        for corner in self.zones.iter_mut().flat_map(|zone| &mut zone.outline) {
            *corner = Point(corner.0 / self.size.0 * size.0, corner.1 / self.size.1 * size.1);
        }
        (self.size, self.background) = (size, Background::Picture(name));
        if self.zones.is_empty() {
            let outline = vec![Point(0.0, 0.0), Point(size.0, 0.0), size, Point(0.0, size.1)];
            self.zones.push(Zone { id: ZoneId(1), name: WHOLE_MAP.into(), outline, terrain: Terrain::default() });
        }
    }

    /// Whether its one zone is as [`Self::set_picture`] made it. Kept, that would be Away from every zone drawn in it.
    pub fn has_only_a_stand_in(&self) -> bool {
        let [zone] = &self.zones[..] else { return false };
        zone.name == WHOLE_MAP && zone.terrain.is_clear() && zone.bounds() == (Point::default(), self.size)
    }

    /// A point well inside the zone, near its centre, and not in a smaller zone that stands within it.
    pub fn middle(&self, zone: &Zone) -> Point {
        const STEPS: u16 = 16;
        let (least, most) = zone.bounds();
        let (span, centre) = ((most - least) * f32::from(STEPS).recip(), least.towards(most, 0.5));
        let grid =
            (1..STEPS).flat_map(|x| (1..STEPS).map(move |y| Point(span.0 * f32::from(x), span.1 * f32::from(y))));
        let score = |point: Point| polygon::depth(&zone.outline, point) - 0.3 * (point - centre).length();
        let inside = grid.map(|step| least + step).filter(|&at| self.zone_at(at).is_some_and(|it| it.id == zone.id));
        inside.max_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap_or(centre)
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::{link, rooms, square};
    use super::*;

    fn ranges_from(map: &Map, from: ZoneId) -> Vec<Range> {
        map.zones.iter().map(|zone| map.route(from, zone.id).range).collect()
    }

    #[test]
    fn a_row_of_new_zones_is_never_too_far() {
        let mut map = Map::blank();
        for step in 0..5_u8 {
            map.add_zone(square(0, f32::from(step) * 150.0, 0.0, 100.0).outline);
        }
        assert_eq!(ranges_from(&map, ZoneId(1)), [Range::Near, Range::Away, Range::Far, Range::Far, Range::Far]);
        assert!(map.faults().is_empty());
    }

    #[test]
    fn a_pictures_stand_in_gives_way_to_the_first_zone_unless_it_was_named() {
        let mut map = Map::blank();
        map.set_picture("one.png".into(), 900, 600);
        map.set_picture("other.png".into(), 10_205, 3319);
        let (mut named, outline) = (map.clone(), square(0, 10.0, 10.0, 100.0).outline);
        assert_eq!(map.add_zone(outline.clone()), named.zones[0].id);
        assert_eq!(map.zones.iter().map(|zone| &zone.outline).collect::<Vec<_>>(), [&outline]);
        named.zones[0].name = "Desert".into();
        named.add_zone(outline);
        assert_eq!(named.zones.len(), 2);
    }

    #[test]
    fn a_zone_that_was_left_out_of_reach_stays_so() {
        let mut map = rooms(2, vec![]);
        let new = map.add_zone(square(0, -100.0, 0.0, 90.0).outline);
        assert_eq!(ranges_from(&map, new), [Range::Away, Range::TooFar, Range::Near]);
    }

    #[test]
    fn deleting_a_zone_keeps_the_ranges_across_it() {
        let cliff = Link { obstacle: true, ..link(1, 2, Distance::Away) };
        let mut map = rooms(3, vec![link(0, 1, Distance::Away), cliff]);
        map.remove_zone(ZoneId(1));
        assert_eq!(*map.links, [Link { obstacle: true, ..link(0, 2, Distance::Far) }]);
    }
}
