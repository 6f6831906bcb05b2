//! The line work that makes Jeddak's pages one family: a frame, a crest, rules and plaques.

use std::f32::consts::TAU;

use crate::page::flow::{Block, Width};
use crate::page::{Colour, Drawing, Item, Outline, Paint, Placement, Point, Segment, Style, ink};

/// From the paper's edge to the frame: outside the margin, and within a home printer's reach.
const INSET: f32 = 20.0;
/// How far a Bézier curve's handles reach to draw a quarter of a circle.
pub(super) const QUARTER: f32 = 0.5523;

pub fn placed(at: Point, items: Vec<Item>) -> Item {
    Item::Place(vec![Placement { at, ..Placement::default() }], items)
}

pub fn line(from: Point, to: Point, width: f32, colour: Colour) -> Item {
    Item::Stroke(Outline::Path(vec![Segment::Move(from.0, from.1), Segment::Line(to.0, to.1)]), width, colour)
}

pub fn drawing(width: f32, height: f32, items: Vec<Item>) -> Block {
    Block::Drawing(Drawing { size: Point(width, height), ground: None, items })
}

pub fn circle(Point(x, y): Point, radius: f32) -> Outline {
    Outline::Ellipse(x, y, radius, radius)
}

pub fn diamond(centre: Point, radius: f32, colour: Colour) -> Item {
    let corners = [Point(0.0, -1.0), Point(1.0, 0.0), Point(0.0, 1.0), Point(-1.0, 0.0)];
    Item::Fill(Outline::Polygon(corners.map(|corner| centre + corner * radius).into()), Paint::Flat(colour))
}

/// A rectangle with its corners cut off.
pub fn plaque(corner: Point, Point(width, height): Point, cut: f32) -> Outline {
    let (right, foot) = (width - cut, height - cut);
    let upper = [(0.0, cut), (cut, 0.0), (right, 0.0), (width, cut)];
    let lower = [(width, foot), (right, height), (cut, height), (0.0, foot)];
    Outline::Polygon(upper.into_iter().chain(lower).map(|(x, y)| corner + Point(x, y)).collect())
}

/// A rectangle with a round bite out of each corner.
fn notched(Point(left, top): Point, Point(width, height): Point, bite: f32) -> Outline {
    use Segment::{Close, Curve, Line, Move};
    let (right, foot, pull) = (left + width, top + height, bite * QUARTER);
    Outline::Path(vec![
        Move(left + bite, top),
        Line(right - bite, top),
        Curve(right - bite, top + pull, right - pull, top + bite, right, top + bite),
        Line(right, foot - bite),
        Curve(right - pull, foot - bite, right - bite, foot - pull, right - bite, foot),
        Line(left + bite, foot),
        Curve(left + bite, foot - pull, left + pull, foot - bite, left, foot - bite),
        Line(left, top + bite),
        Curve(left + pull, top + bite, left + bite, top + pull, left + bite, top),
        Close,
    ])
}

/// A thick line and a thin one, with a jewel in each corner. `bite` is the corners' size.
pub fn border(corner: Point, size: Point, bite: f32, colour: Colour) -> Vec<Item> {
    let gap = Point(bite, bite) * 0.26;
    let mut items = vec![
        Item::Stroke(notched(corner, size, bite), bite * 0.11, colour),
        Item::Stroke(notched(corner + gap, size - gap * 2.0, bite), 0.35, colour),
    ];
    for x in [gap.0, size.0 - gap.0] {
        items.extend([gap.1, size.1 - gap.1].map(|y| diamond(corner + Point(x, y), bite * 0.32, colour)));
    }
    items
}

/// Barsoom on the wing, between its two moons. At a `scale` of 1 it is 124 points by 16, on a ground of paper.
pub fn crest(centre: Point, scale: f32, colour: Colour) -> Item {
    let middle = Point::default();
    let mut items = vec![
        Item::Fill(Outline::Rect(-62.0, -4.0, 124.0, 8.0, 0.0), Paint::Flat(ink::PAPER)),
        Item::Stroke(circle(middle, 7.5), 1.0, colour),
        Item::Fill(circle(middle, 4.8), Paint::Flat(colour)),
    ];
    for (side, moon) in [(-1.0, 2.6), (1.0, 1.8)] {
        for (y, reach) in [(-3.4, 50.0), (0.0, 40.0), (3.4, 29.0)] {
            let feather = [Point(side * 10.5, y - 1.1), Point(side * reach, y - 1.1), Point(side * 10.5, y + 1.1)];
            items.push(Item::Fill(Outline::Polygon(feather.into()), Paint::Flat(colour)));
        }
        items.push(Item::Stroke(circle(Point(side * 55.0, 0.0), moon), 0.8, colour));
    }
    Item::Place(vec![Placement { at: centre, scale, turn: 0.0 }], items)
}

/// The border of a whole page of this size, with the crest at its head. It stays out of the margins' way.
pub fn frame(page: Point) -> Vec<Item> {
    let corner = Point(INSET, INSET);
    let mut items = border(corner, page - corner * 2.0, 10.0, ink::ACCENT);
    items.push(crest(Point(page.0 / 2.0, INSET + 1.3), 1.0, ink::ACCENT));
    items
}

pub fn framed(mut pages: Vec<Drawing>) -> Vec<Drawing> {
    for page in &mut pages {
        page.items.extend(frame(page.size));
    }
    pages
}

/// A ring of rays, long and short by turns, between two radii.
pub fn rays(centre: Point, inner: f32, outer: f32, colour: Colour) -> Item {
    const RAYS: u8 = 72;
    let ray = |step: u8| {
        let (sine, cosine) = (TAU * f32::from(step) / f32::from(RAYS)).sin_cos();
        let reach = if step.is_multiple_of(2) { outer } else { inner.midpoint(outer) };
        let [from, to] = [inner, reach].map(|radius| centre + Point(sine, cosine) * radius);
        [Segment::Move(from.0, from.1), Segment::Line(to.0, to.1)]
    };
    Item::Stroke(Outline::Path((0..RAYS).flat_map(ray).collect()), 0.55, colour)
}

/// A rule that tapers both ways from a jewel.
pub fn divider(width: f32, colour: Colour) -> Block {
    let middle = Point(width / 2.0, 4.0);
    let blade = |side: f32| {
        let points = [Point(side * 7.0, -0.8), Point(side * middle.0, 0.0), Point(side * 7.0, 0.8)];
        Item::Fill(Outline::Polygon(points.map(|point| middle + point).into()), Paint::Flat(colour))
    };
    drawing(width, 8.0, vec![blade(-1.0), diamond(middle, 3.5, colour), blade(1.0)])
}

/// A few words in capitals, from which a double rule runs on.
pub fn heading(text: &str, style: Style) -> Block {
    let (text, middle) = (text.to_uppercase(), style.size * style.leading / 2.0);
    let rules = [Block::Rule(0.8, style.colour), Block::Gap(1.2), Block::Rule(0.3, style.colour)];
    let rules = Block::Stack([Block::Gap(middle - 1.0)].into_iter().chain(rules).collect());
    let words = (Width::Fixed(style.width(&text) + 1.0), Block::text(text, style));
    let row = Block::Columns(vec![words, (Width::Share(1.0), rules)]);
    Block::KeepWithNext(vec![Block::Gap(style.size * 0.6), row, Block::Gap(style.size * 0.2)])
}
