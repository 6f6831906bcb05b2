//! Counters to cut out: the heroes' side round, the foes square, and the three pools.

use std::f32::consts::TAU;

use super::likeness::{BRASS, Likeness, TEAL, fitted};
use super::needs::Role;
use super::ornament::{self, placed};
use crate::page::flow::{self, Block};
use crate::page::{Align, Colour, Drawing, Item, Outline, Paint, Paper, Point, Style, ink};
use crate::rules::Character;

/// An inch, to suit a battle mat.
const FIGURE: f32 = 72.0;
pub(super) const COUNTER: f32 = 44.0;
const GAP: f32 = 6.0;
/// Enough Threat for a small party's night.
const LEAST_THREAT: usize = 20;

fn token(who: &Likeness, mark: &str) -> Vec<Item> {
    const RIM: f32 = 3.0;
    let (corner, room, top) = if who.is_round() { (FIGURE / 2.0, 34.0, 55.0) } else { (4.0, 56.0, 57.0) };
    let (name, style) = fitted(who.sheet.called(), Style::BOLD.sized(7.5), room, 5.5);
    let width = style.width(&name) + 6.0;
    let label = Outline::Rect((FIGURE - width) / 2.0, top, width, 10.0, 3.0);
    vec![
        placed(Point(RIM, RIM), who.marked_face(FIGURE - 2.0 * RIM, mark)),
        cut_line(FIGURE, corner),
        Item::Fill(label.clone(), Paint::Flat(ink::PAPER)),
        Item::Stroke(label, 0.5, who.colour()),
        style.text(name, Point(FIGURE / 2.0, top + 7.6), Align::Centre),
    ]
}

/// Every hero can fill their pools, and Threat can rise by half from where it starts.
pub(super) fn tokens(cast: &[Likeness], paper: Paper) -> Vec<Drawing> {
    let with = |role: Role| cast.iter().filter(move |who| who.role == role);
    let figures =
        |role| with(role).flat_map(|who| who.marks.iter().map(move |mark| token(who, mark))).collect::<Vec<_>>();
    let total = |each: fn(&Character) -> u8| with(Role::Hero).map(|who| usize::from(each(who.sheet))).sum::<usize>();
    let (luck, momentum) = (total(Character::luck), total(Character::momentum_cap));
    let sections = [
        ("Heroes", FIGURE, figures(Role::Hero)),
        ("Allies", FIGURE, figures(Role::Ally)),
        ("Foes", FIGURE, figures(Role::Foe)),
        ("Momentum", COUNTER, vec![counter("Momentum", TEAL, COUNTER / 2.0, chevrons()); momentum]),
        ("Luck", COUNTER, vec![counter("Luck", BRASS, COUNTER / 2.0, vec![star(5, 10.5, 4.4)]); luck]),
        (
            "Threat",
            COUNTER,
            vec![counter("Threat", ink::ACCENT, 4.0, vec![star(8, 10.5, 5.0)]); LEAST_THREAT.max(luck * 3 / 2)],
        ),
    ];
    let mut blocks = Vec::new();
    for (title, side, tokens) in sections.into_iter().filter(|(.., tokens)| !tokens.is_empty()) {
        blocks.push(ornament::heading(title, Style::HEADING));
        blocks.extend(rows(&tokens, side, paper.body().0));
    }
    flow::pages(paper, "Jeddak · tokens     Print at actual size on card, and cut along the grey lines", &blocks)
}

fn rows(tokens: &[Vec<Item>], side: f32, width: f32) -> impl Iterator<Item = Block> {
    let across = ((width + GAP / 2.0) / (side + GAP / 2.0)).floor();
    let pitch = (width - side) / (across - 1.0);
    tokens.chunks(across as usize).map(move |row| {
        let items =
            row.iter().zip(0u8..).map(|(token, place)| placed(Point(pitch * f32::from(place), 2.0), token.clone()));
        Block::Drawing(Drawing { size: Point(width, side + GAP / 2.0), ground: None, items: items.collect() })
    })
}

fn cut_line(side: f32, corner: f32) -> Item {
    Item::Stroke(Outline::Rect(0.0, 0.0, side, side, corner), 0.4, ink::RULE)
}

/// The sign is drawn about its own centre.
fn counter(name: &str, colour: Colour, corner: f32, sign: Vec<Outline>) -> Vec<Item> {
    let rim = Outline::Rect(2.0, 2.0, COUNTER - 4.0, COUNTER - 4.0, corner - 2.0);
    let sign = sign.into_iter().map(|outline| Item::Stroke(outline, 1.0, colour)).collect();
    vec![
        cut_line(COUNTER, corner),
        Item::Stroke(rim, 0.9, colour),
        placed(Point(COUNTER / 2.0, 16.5), sign),
        Style::BOLD.sized(6.5).shrunk_to(name, 30.0, 5.0).text(name, Point(COUNTER / 2.0, 32.0), Align::Centre),
    ]
}

fn chevrons() -> Vec<Outline> {
    let corners =
        [Point(0.0, -7.5), Point(4.0, -7.5), Point(10.0, 0.0), Point(4.0, 7.5), Point(0.0, 7.5), Point(6.0, 0.0)];
    [-8.5, 0.0].map(|left| Outline::Polygon(corners.map(|corner| corner + Point(left, 1.0)).into())).into()
}

fn star(points: u8, outer: f32, inner: f32) -> Outline {
    let corner = |step: u8| {
        let (sine, cosine) = (TAU * f32::from(step) / f32::from(2 * points)).sin_cos();
        Point(sine, -cosine) * if step.is_multiple_of(2) { outer } else { inner }
    };
    Outline::Polygon((0..2 * points).map(corner).collect())
}
