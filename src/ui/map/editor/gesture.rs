//! What a drag does to the map, in the map's own units.

use egui::{Pos2, Rect, Vec2};

use super::draft::NEW_ZONE;
use crate::page::polygon;
use crate::table::map::{Map, Point, Zone, ZoneId};
use crate::ui::kit::paint::{point, pos};

#[derive(Clone, Copy)]
pub enum Gesture {
    /// From this corner.
    Rectangle(Point),
    /// A zone, and where it was taken hold of.
    Move(ZoneId, Point),
    Reshape(ZoneId, Handle),
}

/// A place to take hold of an outline, by the index of a corner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handle {
    Corner(usize),
    /// The middle of the side after it, which becomes a new corner.
    Side(usize),
}

/// The pointer on the map, and how far from it things still count as under it.
#[derive(Clone, Copy)]
pub struct Aim {
    pub at: Point,
    pub reach: f32,
}

/// A side too short to hold a handle has none.
pub fn handles(zone: &Zone, reach: f32) -> impl Iterator<Item = (Handle, Point)> {
    let corners = zone.outline.iter().enumerate().map(|(index, &at)| (Handle::Corner(index), at));
    let sides = polygon::sides(&zone.outline).enumerate().filter(move |(_, (a, b))| (*b - *a).length() > 3.0 * reach);
    corners.chain(sides.map(|(index, (a, b))| (Handle::Side(index), a.towards(b, 0.5))))
}

pub fn rectangle(a: Point, b: Point) -> Vec<Point> {
    let rect = Rect::from_two_pos(pos(a), pos(b));
    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()].map(point).to_vec()
}

impl Aim {
    pub fn touches(self, other: Point) -> bool {
        (self.at - other).length() <= self.reach
    }

    pub fn handle(self, zone: &Zone) -> Option<Handle> {
        let touched = handles(zone, self.reach).filter(|&(_, at)| self.touches(at));
        touched.min_by(|a, b| (a.1 - self.at).length().total_cmp(&(b.1 - self.at).length())).map(|(handle, _)| handle)
    }

    /// On the map, and in line with a nearby corner of any zone but `own`.
    pub fn snapped(self, map: &Map, own: Option<ZoneId>) -> Point {
        let at = pos(self.at).round();
        point((at + self.pull(&[at], map, own)).clamp(Pos2::ZERO, pos(map.size)))
    }

    /// The least shift that lines one of `corners` up with another zone's, each way.
    fn pull(self, corners: &[Pos2], map: &Map, own: Option<ZoneId>) -> Vec2 {
        let others = map.zones.iter().filter(|zone| Some(zone.id) != own).flat_map(|zone| &zone.outline);
        let shifts = others.flat_map(|&other| corners.iter().map(move |&corner| pos(other) - corner));
        // Far-off corners would make every place a magnet.
        let shifts = shifts.filter(|shift| shift.length() <= 12.0 * self.reach);
        let least = |axis: usize| {
            let near = shifts.clone().map(|shift| shift[axis]).filter(|shift| shift.abs() <= 0.7 * self.reach);
            near.min_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
        };
        Vec2::new(least(0), least(1))
    }
}

impl Gesture {
    /// The name of its undo step.
    pub fn step(self) -> &'static str {
        match self {
            Self::Rectangle(_) => NEW_ZONE,
            Self::Move(..) => "Moved zone",
            Self::Reshape(..) => "Reshaped zone",
        }
    }

    /// What letting go here would do. Returns the zone that it draws or changes.
    pub fn apply(self, map: &mut Map, aim: Aim) -> Option<ZoneId> {
        match self {
            Self::Rectangle(from) => {
                let to = aim.snapped(map, None);
                let least = pos(to - from).to_vec2().abs().min_elem();
                (least >= aim.reach.min(map.size.0.min(map.size.1) / 2.0)).then(|| map.add_zone(rectangle(from, to)))
            }
            Self::Move(id, from) => {
                let zone = map.zone(id)?;
                let shift = (pos(aim.at) - pos(from)).round();
                let moved: Vec<Pos2> = zone.outline.iter().map(|&corner| pos(corner) + shift).collect();
                let (least, most) = zone.bounds();
                let shift = (shift + aim.pull(&moved, map, Some(id))).min(pos(map.size) - pos(most));
                let shift = shift.max(-pos(least).to_vec2());
                map.zone_mut(id)?.outline.iter_mut().for_each(|corner| *corner = point(pos(*corner) + shift));
                Some(id)
            }
            Self::Reshape(id, handle) => {
                let to = aim.snapped(map, Some(id));
                let outline = &mut map.zone_mut(id)?.outline;
                match handle {
                    Handle::Corner(index) => *outline.get_mut(index)? = to,
                    Handle::Side(index) => outline.insert((index + 1).min(outline.len()), to),
                }
                Some(id)
            }
        }
    }
}
