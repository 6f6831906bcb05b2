//! A new or changed map under a fight in progress.

use std::sync::Arc;

use super::map::{Map, Point, Zone};
use super::{Consequence, Place, Table};
use crate::geometry::polygon;
use crate::rules::Range;

impl Table {
    pub(super) fn set_map(&mut self, map: Option<&Arc<Map>>) {
        if map.is_some_and(|map| !map.faults().is_empty()) {
            return;
        }
        let old = std::mem::replace(&mut self.scene.map, map.cloned());
        for who in &mut self.combatants {
            who.place = match (&old, map) {
                (Some(old), Some(new)) => who.place.and_then(|place| follow(place, old, new)),
                // With no map everyone was Near, and so they stay.
                (None, Some(new)) => new.zones.first().map(|zone| zone.id.into()),
                (_, None) => None,
            };
        }
        for (first, second) in self.contacts.clone() {
            let zone = |id| self.get(id).and_then(|who| who.zone());
            if self.route(zone(first), zone(second)).range != Range::Near {
                self.break_contact(first, second);
            }
        }
        let exists = |zone| map.is_some_and(|map| map.zone(zone).is_some());
        self.scene.goals.retain_mut(|pursuit| Arc::make_mut(&mut pursuit.goal).aim.keep_to(exists));
        for pending in &mut self.scene.pending {
            for consequence in &mut Arc::make_mut(&mut pending.trigger).then {
                let zones = match consequence {
                    Consequence::Terrain { zones, .. } => zones,
                    Consequence::Wave(group) => &mut group.zones,
                    _ => continue,
                };
                zones.retain(|&zone| exists(zone));
            }
        }
    }
}

/// Where a token stands on the new map: in its own zone, wherever that has gone, or else in the closest.
fn follow(place: Place, old: &Map, new: &Map) -> Option<Place> {
    let was = old.zone(place.zone)?;
    if let Some(now) = new.zone(place.zone) {
        return Some(Place { at: place.at.and_then(|at| carry(at, was, now)), ..place });
    }
    let by_way = |a: &Zone, b: &Zone| {
        let way = |zone: &Zone| Some(old.route(was.id, zone.id)).map(|route| (route.range, route.obstacle));
        way(a).cmp(&way(b))
    };
    let closest = new.zones.iter().min_by(|a, b| by_way(a, b).then(was.gap(a).total_cmp(&was.gap(b))));
    closest.map(|zone| zone.id.into())
}

/// The same spot in a zone that has moved or changed shape, unless that is now outside it.
fn carry(at: Point, was: &Zone, now: &Zone) -> Option<Point> {
    if was.outline == now.outline {
        return Some(at);
    }
    let ((from, from_end), (to, to_end)) = (was.bounds(), now.bounds());
    let (offset, old, new) = (at - from, from_end - from, to_end - to);
    let moved = to + Point(offset.0 * (new.0 / old.0), offset.1 * (new.1 / old.1));
    polygon::contains(&now.outline, moved).then_some(moved)
}
