//! The cover's engraving: a flier crosses the greater moon, over twin towers and a dead sea. It is nearly all line.

use crate::page::Segment::{Close, Curve, Line, Move};
use crate::page::{Colour, Item, Outline, Paint, Placement, Point, ink};
use crate::print::ornament::line;

pub(super) const SIZE: Point = Point(450.0, 400.0);
const HORIZON: f32 = 312.0;
const MOON: (Point, f32) = (Point(262.0, 160.0), 128.0);

pub(super) fn barsoom() -> Vec<Item> {
    let scene = [sky(), moon(MOON.0, MOON.1), moon(Point(52.0, 52.0), 21.0), hills(), city(), sea(), fleet()].concat();
    let frame = Item::Stroke(Outline::Rect(0.0, 0.0, SIZE.0, SIZE.1, 0.0), 1.2, ink::TEXT);
    vec![Item::clipped(Point::default(), SIZE, scene), frame]
}

fn solid(outline: Outline, colour: Colour) -> Item {
    Item::Fill(outline, Paint::Flat(colour))
}

/// A shape that hides what is behind it.
fn cut_out(outline: Outline, colour: Colour) -> [Item; 2] {
    [solid(outline.clone(), colour), Item::Stroke(outline, 0.9, ink::TEXT)]
}

fn polygon(corners: &[(f32, f32)]) -> Outline {
    Outline::Polygon(corners.iter().map(|&(x, y)| Point(x, y)).collect())
}

/// From 0 to 1, evenly spread, and the same every time.
fn scatter(step: u16) -> f32 {
    (f32::from(step) * 0.618_034).fract()
}

/// Rays from behind the moon.
fn sky() -> Vec<Item> {
    let ray = |step: u16| {
        let along =
            |length| Placement { at: MOON.0, turn: f32::from(step) * 3.0, scale: 1.0 }.apply(Point(length, 0.0));
        let start = if step.is_multiple_of(2) { 8.0 } else { 34.0 + 40.0 * scatter(step) };
        line(along(MOON.1 + start), along(400.0), 0.35, ink::ACCENT)
    };
    let ring = Item::Stroke(Outline::Ellipse(MOON.0.0, MOON.0.1, MOON.1 + 4.0, MOON.1 + 4.0), 0.4, ink::ACCENT);
    (0..120).map(ray).chain([ring]).collect()
}

/// Shaded with level lines into a crescent, and pitted.
fn moon(centre: Point, radius: f32) -> Vec<Item> {
    let mut items = Vec::from(cut_out(Outline::Ellipse(centre.0, centre.1, radius, radius), ink::PAPER));
    for step in 1..(radius / 1.6) as u16 {
        let y = 3.2 * f32::from(step) - radius;
        let half = (radius * radius - y * y).max(0.0).sqrt();
        let shade = half * (0.62 - 0.22 * scatter(step));
        items.push(line(centre + Point(shade, y), centre + Point(half, y), 0.45, ink::ACCENT));
    }
    for (x, y, size) in
        [(-0.42, -0.58, 0.11), (-0.1, -0.74, 0.05), (0.06, 0.5, 0.13), (-0.26, 0.68, 0.05), (-0.72, 0.22, 0.06)]
    {
        let (Point(x, y), size) = (centre + Point(x, y) * radius, size * radius);
        items.push(solid(Outline::Ellipse(x, y, size, size), ink::ACCENT));
        items.push(solid(Outline::Ellipse(x + size * 0.1, y + size * 0.06, size * 0.96, size * 0.96), ink::PAPER));
    }
    items
}

fn hills() -> Vec<Item> {
    let ridge = [
        (-5.0, 290.0),
        (120.0, 296.0),
        (196.0, 292.0),
        (222.0, 276.0),
        (252.0, 274.0),
        (268.0, 290.0),
        (306.0, 284.0),
        (330.0, 256.0),
        (338.0, 250.0),
        (384.0, 250.0),
        (396.0, 272.0),
        (424.0, 280.0),
        (455.0, 266.0),
    ];
    let mut items = Vec::from(cut_out(polygon(&[&ridge[..], &[(455.0, 405.0), (-5.0, 405.0)]].concat()), ink::PAPER));
    for (from, to) in ridge.iter().zip(&ridge[1..]) {
        let (from, to) = (Point(from.0, from.1), Point(to.0, to.1));
        let strokes = ((to - from).length() / if to.1 > from.1 { 2.4 } else { 7.0 }) as u16;
        items.extend((0..strokes).map(|step| {
            let top = from.towards(to, f32::from(step) / f32::from(strokes));
            line(top, top + Point(-0.25, 1.0) * ((HORIZON - top.1) * (0.3 + 0.5 * scatter(step))), 0.35, ink::TEXT)
        }));
    }
    items
}

/// Three narrowing storeys, a dome and a mast, shaded on the right.
fn tower(x: f32, width: f32, height: f32, dome: Colour) -> Vec<Item> {
    let (mut items, mut foot, mut half) = (Vec::new(), HORIZON, width / 2.0);
    for share in [0.52, 0.3, 0.18] {
        let top = foot - height * share;
        items.extend(cut_out(Outline::Rect(x - half, top, 2.0 * half, foot - top, 0.0), ink::PAPER));
        let shade = [0.35, 0.6, 0.8].map(|part| x + half * part);
        items.extend(shade.map(|x| line(Point(x, top), Point(x, foot), 0.4, ink::TEXT)));
        let windows = (1..((foot - top) / 11.0) as u16).map(|row| top + 11.0 * f32::from(row) - 3.0);
        items.extend(windows.map(|y| solid(Outline::Rect(x - half * 0.45, y, 1.8, 5.0, 0.9), ink::TEXT)));
        items.extend(cut_out(Outline::Rect(x - half - 2.0, top - 1.0, 2.0 * half + 4.0, 2.6, 0.0), ink::PAPER));
        (foot, half) = (top - 1.0, half * 0.72);
    }
    let (bulge, tip) = (half * 2.6, foot - half * 4.0);
    let cap = vec![
        Move(x - half, foot),
        Curve(x - bulge, foot - half * 2.0, x, tip + half, x, tip),
        Curve(x, tip + half, x + bulge, foot - half * 2.0, x + half, foot),
        Close,
    ];
    items.extend(cut_out(Outline::Path(cap), dome));
    items.push(line(Point(x, tip), Point(x, tip - width * 0.5), 0.7, ink::TEXT));
    items
}

fn city() -> Vec<Item> {
    let bridge = cut_out(Outline::Rect(62.0, 208.0, 60.0, 4.0, 0.0), ink::PAPER).to_vec();
    let towers = [
        (20.0, 18.0, 78.0, ink::PAPER),
        (92.0, 20.0, 70.0, ink::PAPER),
        (158.0, 18.0, 62.0, ink::PAPER),
        (60.0, 32.0, 178.0, ink::ACCENT),
        (124.0, 28.0, 146.0, ink::ACCENT),
        (184.0, 15.0, 36.0, ink::PAPER),
    ];
    let mut items = bridge;
    items.extend(towers.into_iter().flat_map(|(x, width, height, dome)| tower(x, width, height, dome)));
    items.extend(cut_out(Outline::Rect(-5.0, HORIZON - 13.0, 208.0, 13.0, 0.0), ink::PAPER));
    let gate = solid(Outline::Rect(5.0, HORIZON - 8.5, 4.0, 8.5, 1.5), ink::TEXT);
    items.push(Item::Repeat(15, Point(13.4, 0.0), vec![gate]));
    items
}

/// The moss of the sea's bed, and a canal that runs to the city.
fn sea() -> Vec<Item> {
    let mut items = vec![line(Point(0.0, HORIZON), Point(SIZE.0, HORIZON), 0.9, ink::TEXT)];
    for row in 1..17_u16 {
        let y = HORIZON + 0.2 * f32::from(row * row) + 2.0 * f32::from(row);
        items.extend((0..5).map(|dash| {
            let left = 110.0 * (f32::from(dash) - scatter(row));
            line(Point(left, y), Point(left + 60.0 + 42.0 * scatter(row * 5 + dash), y), 0.45, ink::ACCENT)
        }));
    }
    items.extend(cut_out(polygon(&[(88.0, HORIZON), (98.0, HORIZON), (350.0, 405.0), (210.0, 405.0)]), ink::PAPER));
    let banks = [(90.0, 226.0), (96.0, 334.0)];
    items.extend(banks.map(|(far, near)| line(Point(far, HORIZON), Point(near, 405.0), 0.4, ink::TEXT)));
    items
}

/// A warship and two that follow it, bound for the city.
fn fleet() -> Vec<Item> {
    let hull = vec![
        Move(-104.0, -16.0),
        Curve(-84.0, -2.0, -60.0, 0.0, -30.0, 0.0),
        Line(48.0, 0.0),
        Line(54.0, -9.0),
        Line(84.0, -12.0),
        Curve(80.0, 10.0, 56.0, 21.0, 10.0, 21.0),
        Curve(-50.0, 21.0, -86.0, 12.0, -104.0, -16.0),
        Close,
    ];
    let pennant = |x: f32, y: f32, length: f32| {
        let (near, far) = (x + length * 0.35, x + length * 0.6);
        let cloth = vec![
            Move(x, y),
            Curve(near, y - 7.0, far, y + 9.0, x + length, y + 1.0),
            Curve(far, y + 14.0, near, y + 1.0, x, y + 9.0),
            Close,
        ];
        [solid(Outline::Path(cloth), ink::ACCENT), line(Point(x, y - 3.0), Point(x, 0.0), 1.2, ink::TEXT)]
    };
    let mut ship = [pennant(-22.0, -58.0, 62.0), pennant(30.0, -42.0, 44.0)].concat();
    let stays = [(-102.0, -15.0), (20.0, -10.0)].map(|(x, y)| line(Point(-22.0, -48.0), Point(x, y), 0.4, ink::TEXT));
    ship.extend(stays);
    ship.extend(cut_out(Outline::Rect(-8.0, -13.0, 46.0, 16.0, 4.0), ink::PAPER));
    ship.push(Item::Repeat(5, Point(8.0, 0.0), vec![solid(Outline::Rect(-3.0, -9.0, 3.6, 5.0, 1.5), ink::TEXT)]));
    ship.extend([
        solid(Outline::Ellipse(-50.0, -1.0, 8.0, 7.0), ink::TEXT),
        line(Point(-50.0, -4.0), Point(-72.0, -13.0), 2.0, ink::TEXT),
    ]);
    ship.extend([line(Point(70.0, 6.0), Point(93.0, 6.0), 2.0, ink::TEXT), solid(Outline::Path(hull), ink::TEXT)]);
    ship.push(solid(polygon(&[(30.0, 18.0), (70.0, 36.0), (62.0, 12.0)]), ink::TEXT));
    ship.extend(cut_out(Outline::Ellipse(93.0, 6.0, 2.6, 17.0), ink::PAPER));
    ship.push(line(Point(-66.0, 4.0), Point(70.0, 4.0), 0.7, ink::PAPER));
    ship.push(Item::Repeat(9, Point(12.5, 0.0), vec![solid(Outline::Ellipse(-46.0, 10.5, 1.9, 1.9), ink::PAPER)]));
    let places = [(262.0, 166.0, 0.95), (392.0, 66.0, 0.3), (414.0, 218.0, 0.2)];
    vec![Item::Place(places.map(|(x, y, scale)| Placement { at: Point(x, y), turn: 5.0, scale }).into(), ship)]
}
