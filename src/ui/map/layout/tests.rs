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
    let size = |count| room(250.0, 215.0, seats(0..count)).seat().size;
    assert_eq!(size(5), Size::FULL);
    assert_eq!([size(9).caption, size(15).caption, size(24).caption], [Caption::Full, Caption::Brief, Caption::None]);
    assert!(size(9).radius < size(5).radius);
}

#[test]
fn nobody_moves_while_a_room_fills_and_empties() {
    let mut stood = Vec::new();
    for count in (1..=6).chain((1..6).rev()) {
        stood.resize(count, None);
        let Seating { size, centres } = room(260.0, 220.0, seats(0..count)).seat_around(&stood);
        assert!(size.is_named() && stood.iter().zip(&centres).all(|(was, is)| was.is_none_or(|was| was == *is)));
        stood = centres.into_iter().map(Some).collect();
    }
}

#[test]
fn tokens_keep_out_of_a_zone_that_stands_within_theirs() {
    for rim in [20.0, 45.0, 110.0] {
        let hole =
            vec![Point(rim, rim), Point(400.0 - rim, rim), Point(400.0 - rim, 300.0 - rim), Point(rim, 300.0 - rim)];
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
