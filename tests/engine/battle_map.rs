//! Maps printed for miniatures.

use std::io::Cursor;
use std::sync::Arc;

use jeddak::dice::Dice;
use jeddak::game::Game;
use jeddak::page::{Item, Outline, Paper, Placement, Point, Printout, polygon};
use jeddak::print::map::{Battlefield, Finish, MOST_SHEETS, Spread};
use jeddak::store::pictures::Pictures;
use jeddak::table::map::{Background, Map, Milestone, Terrain, ZoneId};
use jeddak::table::{Count, Encounter, FoeGroup};

use crate::LIBRARY;
use crate::night::{encounter, sheet};
use crate::pdf::reader;

fn boarding(edit: impl FnOnce(&mut Map)) -> Encounter {
    let mut fight = Encounter::clone(&encounter("boarding"));
    edit(Arc::make_mut(fight.map.as_mut().unwrap()));
    fight
}

fn tiled(fight: &Encounter, paper: Paper) -> Printout {
    Battlefield::opening(fight).unwrap().print(Spread::Miniatures, Finish::Wash, LIBRARY.pictures(), paper)
}

fn items(printout: &Printout, page: usize) -> Vec<(Item, Placement)> {
    let mut all = Vec::new();
    printout.pages[page].visit(Placement::default(), &mut |item, placement| all.push((item.clone(), placement)));
    all
}

#[test]
fn the_sheets_join_into_a_map_whose_zones_hold_their_figures() {
    let fight = boarding(|_| {});
    let stern = &fight.zones()[0].outline;
    for paper in Paper::ALL {
        let printout = tiled(&fight, paper);
        // Each sheet's window on the map, by where it puts the outline of the stern.
        let window = |page| {
            let items = items(&printout, page);
            let size =
                items.iter().find_map(|(item, _)| if let Item::Clip(area) = item { *area } else { None }).unwrap().1;
            let drawn = items.iter().rev().find_map(|(item, place)| match item {
                Item::Stroke(Outline::Polygon(corners), ..) if corners.len() == stern.len() => {
                    Some((Point(Paper::MARGIN, Paper::MARGIN) - place.at, corners.clone()))
                }
                _ => None,
            });
            (drawn.unwrap(), size)
        };
        let windows: Vec<_> = (1..printout.pages.len()).map(window).collect();
        let ((_, drawn), _) = &windows[0];
        assert!(polygon::signed_area(drawn).abs() / (72.0 * 72.0) >= 15.0 * 1.5, "six heroes and nine raiders fit");
        let ((last, _), size) = windows.last().unwrap();
        let whole = fight.map.as_ref().unwrap().size * (drawn[0].0 / stern[0].0);
        assert!(windows.len() > 1 && (*last + *size - whole).length() < 1.0, "the last sheet reaches the far corner");
        for pair in windows.windows(2) {
            let [((left, _), size), ((right, _), _)] = pair else { unreachable!() };
            assert!((left.0 + size.0 - right.0 - 36.0).abs() < 0.1, "half an inch is repeated");
        }
        let text = reader::text(&reader::printed(&printout));
        for words in
            ["STERN", "AMIDSHIPS", "Lay it over A1 on its left.", "1 inch", &format!("Sheet 2 of {}", windows.len())]
        {
            assert!(text.contains(words), "{words}: {text}");
        }
    }
}

#[test]
fn traps_hidden_foes_and_what_is_to_come_leave_no_trace() {
    let mut secret = boarding(|map| map.zones[0].terrain = Terrain { difficulty: 3, danger: 2, secret: true });
    secret.foes.push(FoeGroup {
        count: Count::Exactly(20),
        zones: vec![ZoneId(3)],
        hidden: true,
        ..secret.foes[1].clone()
    });
    let bare = boarding(|map| {
        map.zones.pop();
        map.links.retain(|link| link.between.0 != ZoneId(4) && link.between.1 != ZoneId(4));
    });
    assert!(tiled(&secret, Paper::A4) == tiled(&bare, Paper::A4));

    let page = |field: Option<Battlefield>| {
        field.unwrap().print(Spread::OnePage, Finish::Lines, LIBRARY.pictures(), Paper::A4)
    };
    let mut game = Game::new("Night", &[sheet("sola")], &secret, Dice::seeded(1));
    let opening = page(Battlefield::opening(&bare));
    assert!(opening.pages.len() == 1 && page(Battlefield::present(&game)) == opening);
    game.table.scene.milestones.push(Milestone::Trigger("second-flier".into()));
    let later = page(Battlefield::present(&game));
    assert!(reader::text(&reader::printed(&later)).contains("SECOND FLIER"));
    assert!(items(&later, 0).len() > items(&opening, 0).len() + 30, "its art has come too");
}

#[test]
fn a_map_of_any_shape_keeps_to_the_limit_and_says_when_it_is_tight() {
    for size in [Point(1e6, 1e6), Point(1e6, 340.0), Point(1000.0, 1e6)] {
        let printout = tiled(&boarding(|map| (map.size, map.background) = (size, Background::Plain)), Paper::Letter);
        let sheets = reader::text(&reader::printed(&printout)).matches("1 inch: one figure").count();
        assert!((30..=MOST_SHEETS.into()).contains(&sheets), "{sheets}");
        assert!(printout.warnings[0].contains("at most 36 sheets"));
    }
}

#[test]
fn a_dark_picture_is_lightened_or_traced_and_a_lost_one_is_named() {
    let (folder, mut png) = (tempfile::tempdir().unwrap(), Cursor::new(Vec::new()));
    let squares = image::RgbImage::from_fn(200, 200, |x, y| {
        image::Rgb([[10, 0, 0], [120, 60, 20]][((x / 50 + y / 50) % 2) as usize])
    });
    squares.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let pictures = Pictures::new(folder.path().join("pictures"));
    let fight = boarding(|map| map.background = Background::Picture(pictures.add(png.get_ref()).unwrap()));
    for (finish, is_grey) in [(Finish::Wash, false), (Finish::Lines, true)] {
        let printout = Battlefield::opening(&fight).unwrap().print(Spread::Miniatures, finish, &pictures, Paper::A4);
        let shown = items(&printout, printout.pages.len() - 1).into_iter();
        let shown =
            shown.filter_map(|(item, _)| if let Item::Picture(picture, _) = item { Some(picture) } else { None });
        let [picture] = &shown.collect::<Vec<_>>()[..] else { panic!("the last sheet has its share of the picture") };
        let greens: Vec<usize> = picture.pixels().pixels().map(|pixel| pixel[1].into()).collect();
        assert!(greens.iter().sum::<usize>() / greens.len() > 170 && greens.iter().min() < greens.iter().max());
        assert_eq!(picture.pixels().pixels().all(|pixel| pixel[0] == pixel[2]), is_grey);
        assert_eq!((picture.width(), picture.height()), (200, 68), "it is stretched as on the screen");
    }
    assert!(tiled(&fight, Paper::A4).warnings[0].starts_with("The map lacks its picture"));
}
