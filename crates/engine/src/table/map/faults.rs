//! What can be wrong with a map that somebody typed.

use super::{Link, Map, Point, Zone};
use crate::geometry::polygon;
use crate::limits::{LONGEST_NAME, too_long, too_many};

/// Beyond this, `f32` is too coarse to place a token.
const FARTHEST: f32 = 1_000_000.0;
const MOST_ZONES: usize = 100;
const MOST_CORNERS: usize = 200;
/// Enough to join every zone to every other.
const MOST_LINKS: usize = 5000;

impl Map {
    /// Everything that makes this map unusable, a phrase each. Empty for a sound map.
    pub fn faults(&self) -> Vec<String> {
        let corners = self.zones.iter().map(|zone| zone.outline.len()).max().unwrap_or(0);
        let counts = [
            ("zones", self.zones.len(), MOST_ZONES),
            ("corners in one zone", corners, MOST_CORNERS),
            ("links", self.links.len(), MOST_LINKS),
        ];
        let mut faults = too_many("the map", counts);
        faults.extend(too_long(self.zones.iter().map(|zone| &zone.name), LONGEST_NAME));
        // What follows is slow on a map that is too large.
        if !faults.is_empty() {
            return faults;
        }
        let Point(width, height) = self.size;
        if ![width, height].iter().all(|side| (1.0..=FARTHEST).contains(side)) {
            faults.push(format!("the map's size is {width} by {height}, but each side must be from 1 to {FARTHEST}"));
        }
        if self.zones.is_empty() {
            faults.push("the map has no zones".to_owned());
        }
        for (index, zone) in self.zones.iter().enumerate() {
            if let Some(twin) = self.zones[..index].iter().find(|other| other.id == zone.id) {
                faults.push(format!("zones \"{}\" and \"{}\" both have the id {}", twin.name, zone.name, zone.id.0));
            }
            if zone.name.trim().is_empty() {
                faults.push(format!("zone {} has no name", zone.id.0));
            }
            faults.extend(outline_fault(zone).map(|fault| format!("the outline of zone \"{}\" {fault}", zone.name)));
        }
        faults.extend(self.links.iter().filter_map(|link| self.link_fault(link)));
        faults
    }

    fn link_fault(&self, link: &Link) -> Option<String> {
        let (a, b) = link.between;
        match [a, b].into_iter().find(|&end| self.zone(end).is_none()) {
            Some(end) => Some(format!("a link joins zones {} and {}, but there is no zone {}", a.0, b.0, end.0)),
            None => (a == b).then(|| format!("a link joins zone {} to itself", a.0)),
        }
    }
}

fn outline_fault(zone: &Zone) -> Option<&'static str> {
    if zone.outline.len() < 3 {
        Some("needs at least three corners")
    } else if !zone.outline.iter().all(|Point(x, y)| x.abs() <= FARTHEST && y.abs() <= FARTHEST) {
        Some("has a corner that is not a number, or is too far off")
    } else if polygon::crosses_itself(&zone.outline) {
        Some("crosses itself")
    } else if polygon::signed_area(&zone.outline).abs() < 1.0 {
        Some("encloses nothing")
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
        map.faults().join("; ")
    }

    #[test]
    fn a_sound_map_has_no_faults() {
        assert_eq!(fault(|_| {}), "");
    }

    #[test]
    fn bad_ids_are_named() {
        assert_eq!(fault(|map| map.zones[2].id = ZoneId(0)), "zones \"Room 0\" and \"Room 2\" both have the id 0");
        assert_eq!(
            fault(|map| map.links[0].between.1 = ZoneId(9)),
            "a link joins zones 0 and 9, but there is no zone 9"
        );
        assert_eq!(fault(|map| map.links[0].between.1 = ZoneId(0)), "a link joins zone 0 to itself");
        assert_eq!(fault(|map| map.zones[1].name.clear()), "zone 1 has no name");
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
