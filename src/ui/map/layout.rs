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
/// The space between tokens in contact, where there is room to show their line.
const ARMS_LENGTH: f32 = 16.0;
/// A room needs this much, both ways, for large tokens.
const SPACIOUS: f32 = 290.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub radius: f32,
    pub named: bool,
}

impl Size {
    pub const FULL: Self = Self { radius: 19.0, named: true };
    pub const SMALLEST: Self = Self { radius: 13.0, named: false };
    /// A crowded zone goes down this list until everyone fits.
    const ALL: [Self; 5] = [
        Self { radius: 24.0, named: true },
        Self::FULL,
        Self { radius: 16.0, named: true },
        Self { radius: 16.0, named: false },
        Self::SMALLEST,
    ];

    /// The room that a token takes, then its name.
    pub fn footprint(self, centre: Pos2, name_width: f32) -> [Rect; 2] {
        let body = Rect::from_center_size(centre, Vec2::splat(2.0 * self.radius + GAP));
        let name =
            Rect::from_center_size(centre + vec2(0.0, self.radius + NAME_HEIGHT / 2.0), vec2(name_width, NAME_HEIGHT));
        [body, if self.named { name.expand(GAP / 2.0) } else { body }]
    }

    fn pitch(self) -> Vec2 {
        let [body, name] = self.footprint(Pos2::ZERO, USUAL_NAME);
        body.union(name).size() + Vec2::splat((self.radius - 16.0).max(0.0) * 2.0)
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
        let spacious = bounds(&self.outline).size().min_elem() >= SPACIOUS;
        Size::ALL
            .into_iter()
            .filter(|size| spacious || size.radius <= Size::FULL.radius)
            .find_map(|size| seating(size, self.seats(size), Packing::Free))
            .or_else(|| seating(small, self.seats(small), Packing::InRows))
            .or_else(|| seating(small, self.overflow(), Packing::InRows))
            .unwrap_or(Seating { size: small, centres: vec![bounds(&self.outline).center(); self.occupants.len()] })
    }

    /// The nearest place to `wish` that is in the room and clear of `taken`.
    pub fn free_near(&self, wish: Pos2, size: Size, name_width: f32, taken: &[Rect]) -> Option<Pos2> {
        rings(wish, 0.0)
            .find(|&centre| self.is_clear(size.footprint(centre, name_width), taken) && self.depth(centre) >= 0.0)
    }

    /// Seats everyone, or fails.
    fn fill(&self, size: Size, seats: &[Pos2], packing: Packing) -> Option<Vec<Pos2>> {
        let freely = packing == Packing::Free;
        let mut centres = vec![None; self.occupants.len()];
        let mut taken = Vec::new();
        let mut order: Vec<_> = self.occupants.iter().enumerate().collect();
        order.sort_by_key(|&(index, occupant)| {
            (leaders(&self.occupants, index).count(), !matches!(occupant.wish, WantedPlace::At(_)))
        });
        // In a crowd, those in contact are seated before the places beside their foes are gone.
        let (engaged, others): (Vec<_>, Vec<_>) = order.into_iter().partition(|&(index, occupant)| {
            let followed = self.occupants.iter().any(|other| other.wish == WantedPlace::Beside(index));
            !size.named && (followed || matches!(occupant.wish, WantedPlace::Beside(_)))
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
                    let nudged = rings(place, apart)
                        .take_while(|_| freely)
                        .find(|centre| is_clear(centre) && self.holds(size, *centre, name_width));
                    let by_distance = |a: &Pos2, b: &Pos2| a.distance_sq(place).total_cmp(&b.distance_sq(place));
                    Some(nudged.or_else(|| seats.iter().copied().filter(is_clear).min_by(by_distance))?)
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
            && (!size.named || (inside(name.left_center(), -2.0) && inside(name.right_center(), -2.0)))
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
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn room(width: f32, height: f32, wishes: impl IntoIterator<Item = WantedPlace>) -> Room {
        let outline = vec![Point(0.0, 0.0), Point(width, 0.0), Point(width, height), Point(0.0, height)];
        let reserved = vec![label_place(&outline, vec2(110.0, 20.0))];
        Room {
            outline,
            holes: Vec::new(),
            reserved,
            occupants: wishes.into_iter().map(|wish| Occupant { wish, name_width: 56.0 }).collect(),
        }
    }

    fn seats(numbers: impl IntoIterator<Item = usize>) -> impl Iterator<Item = WantedPlace> {
        numbers.into_iter().map(|number| WantedPlace::Seat(number, pos2(90.0, 90.0)))
    }

    #[test]
    fn a_crowd_gives_up_size_and_then_names() {
        let size = |count| room(190.0, 145.0, seats(0..count)).seat().size;
        assert_eq!(size(2), Size::FULL);
        assert_eq!(size(6), Size { radius: 16.0, named: true });
        assert_eq!(size(12), Size { radius: 16.0, named: false });
    }

    #[test]
    fn tokens_keep_out_of_a_zone_that_stands_within_theirs() {
        for rim in [20.0, 45.0, 110.0] {
            let hole = vec![
                Point(rim, rim),
                Point(400.0 - rim, rim),
                Point(400.0 - rim, 300.0 - rim),
                Point(rim, 300.0 - rim),
            ];
            let centres = Room { holes: vec![hole.clone()], ..room(400.0, 300.0, seats(0..5)) }.seat().centres;
            assert!(centres.iter().all(|&centre| !polygon::contains(&hole, point(centre))), "{rim}: {centres:?}");
        }
    }

    #[test]
    fn the_others_stay_put_when_one_leaves() {
        let before = room(300.0, 200.0, seats(0..4)).seat().centres;
        assert_eq!(room(300.0, 200.0, seats(1..4)).seat().centres, before[1..]);
    }

    #[test]
    fn nobody_shifts_for_a_newcomer_with_a_long_name() {
        let mut room = room(300.0, 200.0, seats(0..3));
        let before = room.seat().centres;
        room.occupants.push(Occupant { wish: WantedPlace::Beside(0), name_width: 90.0 });
        assert_eq!(room.seat().centres[..3], before);
    }

    #[test]
    fn a_token_stays_where_it_was_put_and_a_seated_one_gives_way() {
        let before = room(300.0, 200.0, seats(0..3)).seat().centres;
        let after = room(300.0, 200.0, seats(0..3).chain([WantedPlace::At(before[0])])).seat().centres;
        assert_eq!(after[1..], [before[1], before[2], before[0]]);
    }

    #[test]
    fn a_token_in_contact_stands_next_to_its_foe() {
        let centres = room(600.0, 300.0, [WantedPlace::Beside(1), WantedPlace::At(pos2(520.0, 220.0))]).seat().centres;
        assert!(centres[0].distance(centres[1]) < 100.0, "{centres:?}");
    }

    #[test]
    fn contact_is_side_by_side_even_in_a_full_room() {
        for foe in 0..11 {
            let centres = room(150.0, 120.0, seats(0..11).chain([WantedPlace::Beside(foe)])).seat().centres;
            assert!(centres[11].distance(centres[foe]) < 50.0, "{foe}: {centres:?}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

        #[test]
        fn no_token_ever_hides_another(
            (width, height) in (20.0..400_f32, 20.0..300_f32),
            places in prop::collection::vec(prop::option::of((0.0..1_f32, 0.0..1_f32)), 0..24),
        ) {
            let wish = |(number, place): (usize, &Option<(f32, f32)>)| {
                place.map_or(WantedPlace::Seat(number, Pos2::ZERO), |(x, y)| WantedPlace::At(pos2(x * width, y * height)))
            };
            let room = room(width, height, places.iter().enumerate().map(wish));
            let Seating { size, centres } = room.seat();
            prop_assert_eq!(centres.len(), places.len());
            let mut taken = Vec::new();
            for footprint in centres.iter().map(|&centre| size.footprint(centre, 56.0)) {
                prop_assert!(room.is_clear(footprint, &taken));
                taken.extend(footprint);
            }
        }
    }
}
