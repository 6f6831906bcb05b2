//! Where the tokens of one zone stand, so that none hides another.
//!
//! All of it is in points at the present zoom: tokens keep a readable size while zones grow and shrink around them.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::page::{Point, polygon};
use crate::ui::paint::{point, pos};

/// The height of a name under a token.
pub const NAME_HEIGHT: f32 = 19.0;
/// The least space between tokens.
const GAP: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub radius: f32,
    pub named: bool,
}

impl Size {
    pub const FULL: Self = Self { radius: 19.0, named: true };
    pub const SMALLEST: Self = Self { radius: 13.0, named: false };
    /// A crowded zone goes down this list until everyone fits.
    const ALL: [Self; 4] =
        [Self::FULL, Self { radius: 16.0, named: true }, Self { radius: 16.0, named: false }, Self::SMALLEST];

    /// The room that a token and its name take.
    pub fn footprint(self, centre: Pos2, name_width: f32) -> Rect {
        let body = Rect::from_center_size(centre, Vec2::splat(2.0 * self.radius + GAP));
        let name =
            Rect::from_center_size(centre + vec2(0.0, self.radius + NAME_HEIGHT / 2.0), vec2(name_width, NAME_HEIGHT));
        if self.named { body.union(name.expand(GAP / 2.0)) } else { body }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wish {
    /// Where the narrator put it.
    At(Pos2),
    /// The nth seat from its side's place. A token that keeps its number stays put while others come and go.
    Seat(usize, Pos2),
    /// Next to the guest with this index, who is in contact.
    Beside(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guest {
    pub wish: Wish,
    pub name_width: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub outline: Vec<Point>,
    /// Labels, which tokens keep off.
    pub reserved: Vec<Rect>,
    pub guests: Vec<Guest>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    pub size: Size,
    /// In the order of the guests.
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
        let label = label.expand2(vec2(0.0, 2.0));
        let corners = [label.left_top(), label.right_top(), label.left_bottom(), label.right_bottom()];
        corners.iter().all(|&corner| polygon::contains(outline, point(corner)))
    };
    let rows = (0..24_u8).map(|row| bounds.top() + 5.0 + f32::from(row) * bounds.height() / 48.0);
    let columns = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74].map(|share| bounds.left() + share * bounds.width());
    let mut places = rows.flat_map(|top| columns.map(|x| at(x, top)));
    places.find(fits).unwrap_or(at(bounds.center().x, bounds.top() + 3.0))
}

impl Room {
    pub fn seat(&self) -> Seating {
        let seating =
            |size, seats: Vec<Pos2>, freely| Some(Seating { size, centres: self.fill(size, &seats, freely)? });
        let small = Size::SMALLEST;
        Size::ALL
            .into_iter()
            .find_map(|size| seating(size, self.seats(size), true))
            .or_else(|| seating(small, self.seats(small), false))
            .or_else(|| seating(small, self.overflow(), false))
            .unwrap_or(Seating { size: small, centres: vec![bounds(&self.outline).center(); self.guests.len()] })
    }

    /// The nearest place to `wish` that is in the room and clear of `taken`.
    pub fn free_near(&self, wish: Pos2, size: Size, name_width: f32, taken: &[Rect]) -> Option<Pos2> {
        let rings = (1..=16_u8).flat_map(|ring| {
            (0..16_u8)
                .map(move |spoke| wish + Vec2::angled((f32::from(spoke) * 22.5).to_radians()) * f32::from(ring) * 5.0)
        });
        std::iter::once(wish).chain(rings).find(|&centre| {
            self.is_clear(size.footprint(centre, name_width), taken) && polygon::contains(&self.outline, point(centre))
        })
    }

    /// Seats everyone, or fails. Unless `freely`, even tokens that were put somewhere line up, which packs tighter.
    fn fill(&self, size: Size, seats: &[Pos2], freely: bool) -> Option<Vec<Pos2>> {
        let mut centres = vec![None; self.guests.len()];
        let mut taken = Vec::new();
        let mut order: Vec<_> = self.guests.iter().enumerate().collect();
        order.sort_by_key(|(_, guest)| !matches!(guest.wish, Wish::At(_)));
        // Those who can have just what they wish go first, so that one displaced token does not displace the rest.
        for exactly in [true, false] {
            for &(index, &Guest { wish, name_width }) in &order {
                let is_clear = |centre: &Pos2| self.is_clear(size.footprint(*centre, name_width), &taken);
                let place = match wish {
                    _ if centres[index].is_some() => continue,
                    Wish::At(place) => place,
                    Wish::Seat(number, side) => nth_nearest(seats, side, number)?,
                    Wish::Beside(_) if exactly => continue,
                    Wish::Beside(other) => {
                        centres.get(other).copied().flatten().unwrap_or(bounds(&self.outline).center())
                    }
                };
                let loose = freely && matches!(wish, Wish::At(_));
                centres[index] = if exactly {
                    Some(place).filter(|place| (loose || seats.contains(place)) && is_clear(place))
                } else {
                    let nudged = loose.then(|| self.free_near(place, size, name_width, &taken)).flatten();
                    let by_distance = |a: &Pos2, b: &Pos2| a.distance_sq(place).total_cmp(&b.distance_sq(place));
                    Some(nudged.or_else(|| seats.iter().copied().filter(is_clear).min_by(by_distance))?)
                };
                taken.extend(centres[index].map(|centre| size.footprint(centre, name_width)));
            }
        }
        centres.into_iter().collect()
    }

    fn is_clear(&self, footprint: Rect, taken: &[Rect]) -> bool {
        !self.reserved.iter().chain(taken).any(|other| other.intersects(footprint.shrink(0.1)))
    }

    /// Rows of places in the room: of the few ways to lay the grid, the one that seats most.
    fn seats(&self, size: Size) -> Vec<Pos2> {
        let widest = self.guests.iter().map(|guest| guest.name_width).fold(0.0, f32::max);
        let cell = size.footprint(Pos2::ZERO, widest);
        let pitch = cell.size() + if size == Size::FULL { vec2(6.0, 3.0) } else { Vec2::ZERO };
        let inside = |centre: Pos2, by: f32| polygon::depth(&self.outline, point(centre)) >= by;
        let fits = |&centre: &Pos2| {
            let footprint = size.footprint(centre, widest);
            self.is_clear(footprint, &[])
                && inside(centre, size.radius - 1.0)
                && (!size.named
                    || [footprint.left_bottom(), footprint.right_bottom()].iter().all(|&end| inside(end, -8.0)))
        };
        let bounds = bounds(&self.outline);
        // Zoomed far in, a zone has room for thousands; those near the middle are enough.
        let reach = (bounds.size() / pitch / 2.0).ceil().min(Vec2::splat(8.0));
        let shifts = [0.0, 0.25, -0.25, 0.5].into_iter().flat_map(|y| [vec2(0.0, y), vec2(0.5, y)]);
        let grids =
            shifts.map(|shift| grid(bounds.center() + shift * pitch, pitch, reach).filter(fits).collect::<Vec<_>>());
        grids.rev().max_by_key(Vec::len).unwrap_or_default()
    }

    /// More places than guests, for a room too small to hold them: they huddle over its edges.
    fn overflow(&self) -> Vec<Pos2> {
        let pitch = Size::SMALLEST.footprint(Pos2::ZERO, 0.0).size();
        let reach = Vec2::splat((self.guests.len() as f32).sqrt().ceil() + 2.0);
        let middle = bounds(&self.outline).center();
        let mut seats: Vec<Pos2> = grid(middle, pitch, reach).collect();
        seats.retain(|&seat| self.is_clear(Size::SMALLEST.footprint(seat, 0.0), &[]));
        seats.sort_by(|a, b| {
            polygon::depth(&self.outline, point(*b)).total_cmp(&polygon::depth(&self.outline, point(*a)))
        });
        seats.truncate(self.guests.len());
        seats
    }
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

    fn room(width: f32, height: f32, wishes: impl IntoIterator<Item = Wish>) -> Room {
        let outline = vec![Point(0.0, 0.0), Point(width, 0.0), Point(width, height), Point(0.0, height)];
        let reserved = vec![label_place(&outline, vec2(110.0, 20.0))];
        Room { outline, reserved, guests: wishes.into_iter().map(|wish| Guest { wish, name_width: 56.0 }).collect() }
    }

    fn seats(numbers: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Wish> {
        numbers.into_iter().map(|number| Wish::Seat(number, pos2(90.0, 90.0)))
    }

    #[test]
    fn a_crowd_gives_up_size_and_then_names() {
        let size = |count| room(190.0, 145.0, seats(0..count)).seat().size;
        assert_eq!(size(3), Size::FULL);
        assert_eq!(size(6), Size { radius: 16.0, named: true });
        assert_eq!(size(12), Size { radius: 16.0, named: false });
    }

    #[test]
    fn the_others_stay_put_when_one_leaves() {
        let before = room(300.0, 200.0, seats(0..4)).seat().centres;
        assert_eq!(room(300.0, 200.0, seats(1..4)).seat().centres, before[1..]);
    }

    #[test]
    fn a_token_stays_where_it_was_put_and_a_seated_one_gives_way() {
        let before = room(300.0, 200.0, seats(0..3)).seat().centres;
        let after = room(300.0, 200.0, seats(0..3).chain([Wish::At(before[0])])).seat().centres;
        assert_eq!(after[1..], [before[1], before[2], before[0]]);
    }

    #[test]
    fn a_token_in_contact_stands_next_to_its_foe() {
        let centres = room(600.0, 300.0, [Wish::Beside(1), Wish::At(pos2(520.0, 220.0))]).seat().centres;
        assert!(centres[0].distance(centres[1]) < 100.0, "{centres:?}");
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

        #[test]
        fn no_token_ever_hides_another(
            (width, height) in (20.0..400_f32, 20.0..300_f32),
            places in prop::collection::vec(prop::option::of((0.0..1_f32, 0.0..1_f32)), 0..24),
        ) {
            let wish = |(number, place): (usize, &Option<(f32, f32)>)| {
                place.map_or(Wish::Seat(number, Pos2::ZERO), |(x, y)| Wish::At(pos2(x * width, y * height)))
            };
            let room = room(width, height, places.iter().enumerate().map(wish));
            let Seating { size, centres } = room.seat();
            prop_assert_eq!(centres.len(), places.len());
            let mut taken = Vec::new();
            for footprint in centres.iter().map(|&centre| size.footprint(centre, 56.0)) {
                prop_assert!(room.is_clear(footprint, &taken));
                taken.push(footprint);
            }
        }
    }
}
