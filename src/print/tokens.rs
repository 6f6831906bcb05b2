//! Counters to cut out: heroes round, foes square, and the three pools.

use std::f32::consts::TAU;

use super::portrait::Portrait;
use crate::page::flow::{self, Block};
use crate::page::{Align, Colour, Drawing, Frame, Item, Outline, Paint, Paper, Placement, Point, Printout, Style, ink};
use crate::rules::{Character, Rank};
use crate::store::pictures::Pictures;

/// An inch, to suit a battle mat.
const FIGURE: f32 = 72.0;
const COUNTER: f32 = 44.0;
const GAP: f32 = 6.0;
const HERO: Colour = Colour([0x1f, 0x6f, 0x66, 0xff]);
const BRASS: Colour = Colour([0x8a, 0x62, 0x10, 0xff]);
/// Enough Threat for a small party's night.
const LEAST_THREAT: usize = 20;

/// A character, with their portrait loaded once for all their tokens and their card.
pub(super) struct Likeness<'a> {
    pub sheet: &'a Character,
    portrait: Portrait,
    pub warning: Option<String>,
}

impl<'a> Likeness<'a> {
    pub fn new(sheet: &'a Character, pictures: &Pictures) -> Self {
        let portrait = Portrait::of(sheet, pictures);
        Self { sheet, warning: portrait.warning.clone(), portrait }
    }

    fn is_round(&self) -> bool {
        self.sheet.rank == Rank::Hero
    }

    fn colour(&self) -> Colour {
        if self.is_round() { HERO } else { ink::ACCENT }
    }

    /// Their portrait, framed, in a square of this side.
    pub fn face(&self, side: f32) -> Vec<Item> {
        let middle = Point(side, side) * 0.5;
        let frame = if self.is_round() {
            Frame::Circle(middle, side / 2.0)
        } else {
            Frame::Rect(Point::default(), middle * 2.0)
        };
        [self.portrait.within(frame), vec![Item::Stroke(frame.outline(), 1.2, self.colour())]].concat()
    }

    fn token(&self, mark: &str) -> Vec<Item> {
        const RIM: f32 = 3.0;
        let corner = if self.is_round() { FIGURE / 2.0 } else { 4.0 };
        let mut items = vec![placed(Point(RIM, RIM), self.face(FIGURE - 2.0 * RIM)), cut_line(FIGURE, corner)];
        let (room, top) = if self.is_round() { (40.0, 50.0) } else { (56.0, 54.0) };
        let (name, style) = fitted(self.sheet.called(), room);
        let width = style.width(&name) + 6.0;
        let label = Outline::Rect((FIGURE - width) / 2.0, top, width, 10.0, 3.0);
        items.push(Item::Fill(label, Paint::Flat(ink::PAPER)));
        items.push(style.text(name, Point(FIGURE / 2.0, top + 7.6), Align::Centre));
        if !mark.is_empty() {
            items.push(Item::Fill(Outline::Rect(RIM, RIM, 14.0, 14.0, 0.0), Paint::Flat(self.colour())));
            items.push(Style::BOLD.coloured(ink::PAPER).text(mark, Point(RIM + 7.0, RIM + 10.4), Align::Centre));
        }
        items
    }
}

/// A name made smaller, and then shorter, until it fits.
fn fitted(name: &str, room: f32) -> (String, Style) {
    let style = Style::BOLD.sized(7.5).shrunk_to(name, room, 5.5);
    let cut = |letters| name.chars().take(letters).chain(['…']).collect::<String>();
    let mut shorter = [name.to_owned()].into_iter().chain((1..24).rev().map(cut));
    (shorter.find(|name| style.width(name) <= room).unwrap_or_default(), style)
}

/// What tells one token of a character from the next, here and on their card.
pub(super) fn marks(rank: Rank) -> Vec<String> {
    match rank {
        Rank::Hero | Rank::Villain => vec![String::new()],
        Rank::Monster => ('1'..='4').map(String::from).collect(),
        Rank::Minion => ('A'..='D').map(String::from).collect(),
    }
}

/// Every hero can fill their pools, and Threat can rise by half from where it starts.
pub(super) fn tokens(cast: &[Likeness], paper: Paper) -> Printout {
    let figures = |round: bool| {
        let chosen = cast.iter().filter(|who| who.is_round() == round);
        chosen.flat_map(|who| marks(who.sheet.rank).into_iter().map(|mark| who.token(&mark))).collect::<Vec<_>>()
    };
    let total = |each: fn(&Character) -> u8| cast.iter().map(|who| usize::from(each(who.sheet))).sum::<usize>();
    let (luck, momentum) = (total(Character::luck), total(Character::momentum_cap));
    let sections = [
        ("Heroes", FIGURE, figures(true)),
        ("Foes", FIGURE, figures(false)),
        ("Momentum", COUNTER, vec![counter("Momentum", HERO, COUNTER / 2.0, chevrons()); momentum]),
        ("Luck", COUNTER, vec![counter("Luck", BRASS, COUNTER / 2.0, vec![star(5, 10.5, 4.4)]); luck]),
        (
            "Threat",
            COUNTER,
            vec![counter("Threat", ink::ACCENT, 4.0, vec![star(8, 10.5, 5.0)]); LEAST_THREAT.max(luck * 3 / 2)],
        ),
    ];
    let mut blocks = Vec::new();
    for (title, side, tokens) in sections.into_iter().filter(|(.., tokens)| !tokens.is_empty()) {
        blocks.push(Block::heading(title));
        blocks.extend(rows(&tokens, side, paper.body().0));
    }
    let pages =
        flow::pages(paper, "Jeddak · tokens     Print at actual size on card, and cut along the grey lines", &blocks);
    Printout::new(pages).warned(cast.iter().filter_map(|who| who.warning.clone()))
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

fn placed(at: Point, items: Vec<Item>) -> Item {
    Item::Place(vec![Placement { at, ..Placement::default() }], items)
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
