//! Where the tokens of one zone stand, so that none hides another.
//!
//! All of it is in points at the present zoom: tokens keep a readable size while zones grow and shrink around them.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::page::{Point, polygon};
use crate::ui::kit::paint::{point, pos};

/// The height of a name under a token.
pub const NAME_HEIGHT: f32 = 19.0;
/// The least space between tokens.
const GAP: f32 = 3.0;
/// Seats are spaced for a name this wide whoever is in the room, so that nobody shifts when a longer name walks in.
const USUAL_NAME: f32 = 58.0;
/// The widest that a name may be in a crowd.
pub const BRIEF_NAME: f32 = 54.0;
/// The space between tokens in contact, where there is room to show their line.
const ARMS_LENGTH: f32 = 16.0;
/// A room needs this much, both ways, for the largest tokens.
const SPACIOUS: f32 = 290.0;

/// What stands under a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    /// Its whole name.
    Full,
    /// As much of its name as fits.
    Brief,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub radius: f32,
    pub caption: Caption,
}

impl Size {
    pub const FULL: Self = Self { radius: 26.0, caption: Caption::Full };
    pub const SMALLEST: Self = Self { radius: 13.0, caption: Caption::None };
    /// A crowded zone goes down this list until everyone fits.
    const ALL: [Self; 8] = [
        Self { radius: 32.0, caption: Caption::Full },
        Self::FULL,
        Self { radius: 23.0, caption: Caption::Full },
        Self { radius: 20.0, caption: Caption::Full },
        Self { radius: 18.0, caption: Caption::Brief },
        Self { radius: 14.0, caption: Caption::Brief },
        Self { radius: 16.0, caption: Caption::None },
        Self::SMALLEST,
    ];

    pub fn is_named(self) -> bool {
        self.caption != Caption::None
    }

    /// The room that a token takes, then its name.
    pub fn footprint(self, centre: Pos2, name_width: f32) -> [Rect; 2] {
        let body = Rect::from_center_size(centre, Vec2::splat(2.0 * self.radius + GAP));
        let width = if self.caption == Caption::Brief { name_width.min(BRIEF_NAME) } else { name_width };
        let name =
            Rect::from_center_size(centre + vec2(0.0, self.radius + NAME_HEIGHT / 2.0), vec2(width, NAME_HEIGHT));
        [body, if self.is_named() { name.expand2(vec2(GAP / 2.0, 0.0)) } else { body }]
    }

    fn pitch(self) -> Vec2 {
        let [body, name] = self.footprint(Pos2::ZERO, USUAL_NAME);
        body.union(name).size() + Vec2::splat((self.radius - 23.0).max(0.0) * 2.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WantedPlace {
    /// Where the narrator put it.
    At(Pos2),
    /// The nth seat from its side's place. A token that keeps its number stays put while others come and go.
    Seat(usize, Pos2),
    /// Next to the occupant with this index, who is in contact. These never form a loop.
    Beside(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Occupant {
    pub wish: WantedPlace,
    pub name_width: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub outline: Vec<Point>,
    /// The outlines of smaller zones that stand within it.
    pub holes: Vec<Vec<Point>>,
    /// Labels, which tokens keep off.
    pub reserved: Vec<Rect>,
    pub occupants: Vec<Occupant>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    pub size: Size,
    /// In the order of the occupants.
    pub centres: Vec<Pos2>,
}

pub fn bounds(outline: &[Point]) -> Rect {
    outline.iter().fold(Rect::NOTHING, |bounds, &corner| bounds.union(Rect::from_pos(pos(corner))))
}

/// The highest place where a label lies within an outline, as near its middle as may be.
pub fn label_place(outline: &[Point], size: Vec2) -> Rect {
    let bounds = bounds(outline);
    let at = |x: f32, top: f32| Rect::from_min_size(pos2(x - size.x / 2.0, top), size);
    let fits = |label: &Rect| {
        // Its ends may overhang a slanting side, or it would sink to the middle of a tapering zone.
        let core = label.shrink2(vec2(size.x * 0.3, 0.0));
        let corners = [core.left_top(), core.right_top(), core.left_bottom(), core.right_bottom()];
        bounds.contains_rect(*label) && corners.iter().all(|&corner| polygon::contains(outline, point(corner)))
    };
    let rows = (0..24_u8).map(|row| bounds.top() + 5.0 + f32::from(row) * bounds.height() / 48.0);
    let columns = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74].map(|share| bounds.left() + share * bounds.width());
    let mut places = rows.flat_map(|top| columns.map(|x| at(x, top)));
    places.find(fits).unwrap_or(at(bounds.center().x, bounds.top() + 3.0))
}

/// In rows, even tokens that were put somewhere line up, which packs tighter.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Packing {
    Free,
    InRows,
}

impl Room {
    pub fn seat(&self) -> Seating {
        let seating =
            |size, seats: Vec<Pos2>, packing| Some(Seating { size, centres: self.fill(size, &seats, packing)? });
        let small = Size::SMALLEST;
        self.sizes()
            .find_map(|size| seating(size, self.seats(size), Packing::Free))
            .or_else(|| seating(small, self.seats(small), Packing::InRows))
            .or_else(|| seating(small, self.overflow(), Packing::InRows))
            .unwrap_or(Seating { size: small, centres: vec![bounds(&self.outline).center(); self.occupants.len()] })
    }

    /// Leaves each occupant who has a place in `stood` just there. They move only to give a newcomer room for a name.
    pub fn seat_around(&self, stood: &[Option<Pos2>]) -> Seating {
        let (fresh, mut room) = (self.seat(), self.clone());
        for (occupant, place) in room.occupants.iter_mut().zip(stood) {
            occupant.wish = place.map_or(occupant.wish, WantedPlace::At);
        }
        let keeping = |size: Size| {
            let centres = room.fill(size, &room.seats(size), Packing::Free)?;
            let stays = |((centre, stood), occupant): ((&Pos2, &Option<Pos2>), &Occupant)| match occupant.wish {
                WantedPlace::At(place) if stood.is_none() => *centre == place,
                _ => stood.is_none_or(|stood| stood == *centre),
            };
            centres.iter().zip(stood).zip(&self.occupants).all(stays).then_some(Seating { size, centres })
        };
        let worthy = |size: &Size| size.radius <= fresh.size.radius.max(20.0) && size.caption == fresh.size.caption;
        self.sizes().filter(worthy).find_map(keeping).unwrap_or(fresh)
    }

    fn sizes(&self) -> impl Iterator<Item = Size> {
        let spacious = bounds(&self.outline).size().min_elem() >= SPACIOUS;
        Size::ALL.into_iter().filter(move |size| spacious || size.radius <= Size::FULL.radius)
    }

    /// The nearest place to `wish` that is in the room and clear of `taken`.
    pub fn free_near(&self, wish: Pos2, size: Size, name_width: f32, taken: &[Rect]) -> Option<Pos2> {
        rings(wish, 0.0)
            .find(|&centre| self.is_clear(size.footprint(centre, name_width), taken) && self.depth(centre) >= 0.0)
    }

    /// Seats everyone, or fails.
    fn fill(&self, size: Size, seats: &[Pos2], packing: Packing) -> Option<Vec<Pos2>> {
        let freely = packing == Packing::Free;
        // Finding this out seat by seat is slow in a great crowd.
        if self.occupants.len() > 2 * seats.len() + 4 {
            return None;
        }
        let mut centres = vec![None; self.occupants.len()];
        let mut taken = Vec::new();
        let mut order: Vec<_> = self.occupants.iter().enumerate().collect();
        order.sort_by_key(|&(index, occupant)| {
            (leaders(&self.occupants, index).count(), !matches!(occupant.wish, WantedPlace::At(_)))
        });
        // In a crowd, those in contact are seated before the places beside their foes are gone.
        let (engaged, others): (Vec<_>, Vec<_>) = order.into_iter().partition(|&(index, occupant)| {
            let followed = self.occupants.iter().any(|other| other.wish == WantedPlace::Beside(index));
            !size.is_named() && (followed || matches!(occupant.wish, WantedPlace::Beside(_)))
        });
        // Those who can have just what they wish go first, so that one displaced token does not displace the rest.
        for (occupants, exactly) in [(&engaged, true), (&engaged, false), (&others, true), (&others, false)] {
            for &(index, &Occupant { wish, name_width }) in occupants {
                let (place, apart) = match wish {
                    _ if centres[index].is_some() => continue,
                    WantedPlace::At(place) => (place, 0.0),
                    WantedPlace::Seat(number, side) => (nth_nearest(seats, side, number)?, 0.0),
                    WantedPlace::Beside(_) if exactly => continue,
                    WantedPlace::Beside(other) => ((*centres.get(other)?)?, 2.0 * size.radius + ARMS_LENGTH),
                };
                let is_clear = |centre: &Pos2| self.is_clear(size.footprint(*centre, name_width), &taken);
                centres[index] = if exactly {
                    let allowed = match wish {
                        WantedPlace::At(_) => freely || seats.contains(&place),
                        _ => !freely || self.holds(size, place, name_width),
                    };
                    Some(place).filter(|place| allowed && is_clear(place))
                } else {
                    let fits = |centre: &Pos2| freely && is_clear(centre) && self.holds(size, *centre, name_width);
                    let by_distance = |a: &Pos2, b: &Pos2| a.distance_sq(place).total_cmp(&b.distance_sq(place));
                    // One who stands between two rows takes a seat from each.
                    let along = (0..20_u8).map(|step| f32::from(step / 2) * if step % 2 == 0 { 4.0 } else { -4.0 });
                    let in_rows = seats.iter().filter(|_| matches!(wish, WantedPlace::Seat(..)) && size.is_named());
                    let in_rows = in_rows.filter_map(|&seat| along.clone().map(|x| seat + vec2(x, 0.0)).find(fits));
                    let nudged = || rings(place, apart).take_while(|_| freely).find(fits);
                    let seated = || seats.iter().copied().filter(is_clear).min_by(by_distance);
                    Some(in_rows.min_by(by_distance).or_else(nudged).or_else(seated)?)
                };
                taken.extend(centres[index].into_iter().flat_map(|centre| size.footprint(centre, name_width)));
            }
        }
        centres.into_iter().collect()
    }

    /// How far a place is within the room's own ground; negative outside it.
    fn depth(&self, place: Pos2) -> f32 {
        let holes = self.holes.iter().map(|hole| -polygon::depth(hole, point(place)));
        holes.fold(polygon::depth(&self.outline, point(place)), f32::min)
    }

    fn is_clear(&self, footprint: [Rect; 2], taken: &[Rect]) -> bool {
        let [body, name] = footprint.map(|part| part.shrink(0.1));
        !self.reserved.iter().chain(taken).any(|other| other.intersects(body) || other.intersects(name))
    }

    /// Whether a token here is plainly in this room, with its name clear of the rooms to either side.
    fn holds(&self, size: Size, centre: Pos2, name_width: f32) -> bool {
        let inside = |place: Pos2, by: f32| self.depth(place) >= by;
        let [_, name] = size.footprint(centre, name_width);
        inside(centre, size.radius - 1.0)
            && (!size.is_named() || (inside(name.left_center(), -2.0) && inside(name.right_center(), -2.0)))
    }

    /// Rows of places in the room: of the few ways to lay the grid, the one that seats most.
    fn seats(&self, size: Size) -> Vec<Pos2> {
        let fits = |&centre: &Pos2| {
            self.is_clear(size.footprint(centre, USUAL_NAME), &[]) && self.holds(size, centre, USUAL_NAME)
        };
        let (bounds, pitch) = (bounds(&self.outline), size.pitch());
        // Zoomed far in, a zone has room for thousands; those near the middle are enough.
        let reach = (bounds.size() / pitch / 2.0).ceil().min(Vec2::splat(8.0));
        let shifts = [0.0, 0.25, -0.25, 0.5].into_iter().flat_map(|y| [vec2(0.0, y), vec2(0.5, y)]);
        let grids =
            shifts.map(|shift| grid(bounds.center() + shift * pitch, pitch, reach).filter(fits).collect::<Vec<_>>());
        grids.rev().max_by_key(Vec::len).unwrap_or_default()
    }

    /// A place for every occupant of a room too small to hold them: they huddle over its edges.
    fn overflow(&self) -> Vec<Pos2> {
        let mut reach = Vec2::splat((self.occupants.len() as f32).sqrt().ceil() + 2.0);
        if !self.holes.is_empty() {
            // Its own ground may be a rim, far from its middle.
            reach += (bounds(&self.outline).size() / Size::SMALLEST.pitch() / 2.0).ceil().min(Vec2::splat(12.0));
        }
        let depth = |seat: &Pos2| self.depth(*seat);
        let mut seats: Vec<Pos2> = grid(bounds(&self.outline).center(), Size::SMALLEST.pitch(), reach).collect();
        seats.retain(|&seat| self.is_clear(Size::SMALLEST.footprint(seat, 0.0), &[]));
        seats.sort_by(|a, b| depth(b).total_cmp(&depth(a)));
        seats.truncate(self.occupants.len());
        seats
    }
}

/// The occupant whom this one stands beside, the occupant whom that one stands beside, and so on.
pub fn leaders(occupants: &[Occupant], index: usize) -> impl Iterator<Item = usize> {
    let leader = |&index: &usize| match occupants.get(index)?.wish {
        WantedPlace::Beside(other) => Some(other),
        WantedPlace::At(_) | WantedPlace::Seat(..) => None,
    };
    std::iter::successors(leader(&index), leader)
}

/// Places round a point, nearest first, and to its sides before above and below.
fn rings(middle: Pos2, least: f32) -> impl Iterator<Item = Pos2> {
    let spokes = (0..=4_u8).map(|spoke| Vec2::angled((f32::from(spoke) * 22.5).to_radians()));
    let spokes = spokes.flat_map(|Vec2 { x, y }| [vec2(x, y), vec2(-x, y), vec2(x, -y), vec2(-x, -y)]);
    (0..=14_u8).flat_map(move |ring| spokes.clone().map(move |spoke| middle + spoke * (least + f32::from(ring) * 5.0)))
}

fn grid(middle: Pos2, pitch: Vec2, reach: Vec2) -> impl Iterator<Item = Pos2> {
    let steps = |reach: f32| (-reach as i16..=reach as i16).map(f32::from);
    steps(reach.y).flat_map(move |row| steps(reach.x).map(move |column| middle + vec2(column, row) * pitch))
}

fn nth_nearest(seats: &[Pos2], to: Pos2, number: usize) -> Option<Pos2> {
    let mut seats = seats.to_vec();
    seats.sort_by_key(|seat| seat.distance(to).round() as u32);
    seats.get(number.checked_rem(seats.len())?).copied()
}

#[cfg(test)]
mod tests;
