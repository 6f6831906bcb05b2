//! What can be wrong with a map that somebody typed.

use super::{Map, Point, Zone};
use crate::fault::{self, At, Fault, Outline, Problem, at, distinct};
use crate::geometry::polygon;

/// Beyond this, `f32` is too coarse to place a token.
const FARTHEST: f32 = 1_000_000.0;
const MOST_ZONES: usize = 100;
const MOST_LAYERS: usize = 100;
const MOST_CORNERS: usize = 200;
/// Enough to join every zone to every other.
const MOST_LINKS: usize = 5000;

impl Map {
    /// Everything that makes this map unusable.
    pub fn faults(&self) -> Vec<Fault> {
        fault::find(self, Self::check)
    }

    pub(crate) fn check(map: &At<Self>) {
        let (zones, links) = (at!(map.zones).of("the map"), map.field("links").holding(&*map.value().links));
        // What follows is slow on a map that is too large.
        if !map.passes(|| {
            zones.at_most("zones", MOST_ZONES);
            links.of("the map").at_most("links", MOST_LINKS);
            at!(map.layers).of("the map").at_most("layers", MOST_LAYERS);
            at!(map.layers).each().for_each(|layer| at!(layer.name).fits_name());
            for zone in zones.each() {
                at!(zone.outline).at_most("corners in one zone", MOST_CORNERS);
                at!(zone.name).fits_name();
            }
        }) {
            return;
        }
        let Point(width, height) = map.size;
        if ![width, height].iter().all(|side| (1.0..=FARTHEST).contains(side)) {
            at!(map.size).report(Problem::MapSize { width, height, limit: FARTHEST });
        }
        if zones.is_empty() {
            zones.report(Problem::Lacks("zones"));
        }
        distinct("zones", at!(map.zones).each().map(|zone| at!(zone.id)), |id| id.0);
        for zone in at!(map.zones).each() {
            if zone.name.trim().is_empty() {
                at!(zone.name).of(&format!("zone {}", zone.id.0)).report(Problem::Lacks("name"));
            }
            if let Some(flaw) = outline_fault(&zone) {
                at!(zone.outline).report(Problem::Outline { zone: zone.name.clone(), flaw });
            }
        }
        for ends in links.each().map(|link| at!(link.between)) {
            let (first, second) = *ends;
            for (part, end) in [first, second].into_iter().enumerate() {
                ends.part(part).of("a link").refers_to("zone", end.0, map.zone(end));
            }
            if first == second {
                ends.report(Problem::LinkToItself(first.0));
            }
        }
    }
}

fn outline_fault(zone: &Zone) -> Option<Outline> {
    if zone.outline.len() < 3 {
        Some(Outline::TooFewCorners)
    } else if !zone.outline.iter().all(|Point(x, y)| x.abs() <= FARTHEST && y.abs() <= FARTHEST) {
        Some(Outline::FarCorner)
    } else if polygon::crosses_itself(&zone.outline) {
        Some(Outline::Crossed)
    } else if polygon::signed_area(&zone.outline).abs() < 1.0 {
        Some(Outline::Flat)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::{link, rooms};
    use super::super::{Distance, ZoneId};
    use super::*;

    fn fault(spoil: impl FnOnce(&mut Map)) -> String {
        let mut map = rooms(3, vec![link(0, 1, Distance::Away)]);
        spoil(&mut map);
        map.faults().iter().map(|fault| format!("{}: {fault}", fault.path)).collect::<Vec<_>>().join("; ")
    }

    #[test]
    fn a_sound_map_has_no_faults() {
        assert_eq!(fault(|_| {}), "");
    }

    #[test]
    fn bad_ids_are_named() {
        assert_eq!(fault(|map| map.zones[2].id = ZoneId(0)), "zones[2].id: two zones have the id 0");
        assert_eq!(fault(|map| map.links[0].between.1 = ZoneId(9)), "links[0].between.1: a link: there is no zone 9");
        assert_eq!(fault(|map| map.links[0].between.1 = ZoneId(0)), "links[0].between: a link joins zone 0 to itself");
        assert_eq!(fault(|map| map.zones[1].name.clear()), "zones[1].name: zone 1 has no name");
    }

    #[test]
    fn bad_geometry_is_named() {
        assert!(fault(|map| map.size.0 = f32::NAN).contains("size is NaN by 100"));
        assert!(fault(|map| map.zones.clear()).contains("no zones"));
        assert!(fault(|map| map.zones[1].outline.truncate(2)).contains("\"Room 1\" needs at least three"));
        assert!(fault(|map| map.zones[1].outline[0].1 = f32::NAN).contains("not a number"));
        assert!(fault(|map| map.zones[1].outline.swap(0, 1)).contains("crosses itself"));
        assert!(fault(|map| map.zones[1].outline.fill(Point(3.0, 3.0))).contains("encloses nothing"));
    }
}
