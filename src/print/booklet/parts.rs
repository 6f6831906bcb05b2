//! The booklet's furniture: headings, boxes and the margin that names each part.

use crate::links::plain;
use crate::page::flow::{Block, GUTTER, Paragraph, Width};
use crate::page::{Align, Drawing, Item, Outline, Paint, Placement, Point, Style, ink};

pub(super) const BODY: Style = Style::BODY;
pub(super) const BOLD: Style = Style::BOLD;
const MARGIN: f32 = 58.0;
/// What the margin takes from the page's width.
pub(super) const INDENT: f32 = MARGIN + GUTTER;
/// A drawing is never split, so a passage taller than this goes without its box.
const TALLEST_BOX: f32 = 500.0;

pub(super) fn chapter(name: &str) -> Block {
    let title = Block::text(name.to_uppercase(), Style::TITLE.sized(20.0).coloured(ink::ACCENT));
    Block::KeepWithNext(vec![Block::Gap(18.0), title, Block::Rule(1.4, ink::ACCENT)])
}

/// Named in the margin, and on one page if it can be.
pub(super) fn part(name: &str, contents: Vec<Block>) -> Block {
    let style = Style { leading: 1.7, ..Style::HEADING.sized(7.5).spaced(0.6) };
    let name = Paragraph::new(name.to_uppercase(), style).aligned(Align::Right);
    let columns = vec![(Width::Fixed(MARGIN), name.into()), (Width::Share(1.0), Block::Stack(contents))];
    Block::Together(vec![Block::Columns(columns), Block::Gap(6.0)])
}

/// A line led by bold words, or nothing if there is nothing to say.
pub(super) fn entry(term: &str, text: &str) -> Block {
    if text.is_empty() {
        return Block::Gap(0.0);
    }
    Block::Stack(vec![Paragraph::new(format!("{term} "), BOLD).then(text, BODY).into(), Block::Gap(1.5)])
}

/// Paragraphs to read aloud, each under its condition if it has one.
pub(super) fn boxed<'a>(passages: impl IntoIterator<Item = (String, &'a str)>, width: f32) -> Block {
    const PADDING: Point = Point(11.0, 6.0);
    let mut blocks = Vec::new();
    for (condition, text) in passages.into_iter().filter(|(_, text)| !text.is_empty()) {
        blocks.extend((!blocks.is_empty()).then_some(Block::Gap(5.0)));
        blocks.push(Block::text(condition, BOLD.sized(8.0).coloured(ink::ACCENT)));
        blocks.push(Block::text(plain(text), Style::ITALIC.sized(10.0)));
    }
    let contents = Block::Stack(blocks);
    let inside = contents.draw(width - 2.0 * PADDING.0);
    if inside.items.is_empty() || inside.size.1 > TALLEST_BOX {
        return contents;
    }
    let height = inside.size.1 + 2.0 * PADDING.1;
    let items = vec![
        Item::Stroke(Outline::Rect(0.0, 0.0, width, height, 0.0), 0.5, ink::ACCENT),
        Item::Fill(Outline::Rect(0.0, 0.0, 2.5, height, 0.0), Paint::Flat(ink::ACCENT)),
        Item::Place(vec![Placement { at: PADDING, ..Placement::default() }], inside.items),
    ];
    Block::Drawing(Drawing { size: Point(width, height + 3.0), ground: None, items })
}

/// Boxes to tick, fifteen to a row.
pub(super) fn ticks(count: u8) -> Block {
    const ACROSS: u8 = 15;
    const PITCH: f32 = 12.0;
    let square = |place: u8| {
        let (x, y) = (PITCH * f32::from(place % ACROSS), 2.0 + PITCH * f32::from(place / ACROSS));
        Item::Stroke(Outline::Rect(x, y, 8.5, 8.5, 1.0), 0.7, ink::TEXT)
    };
    let size = Point(PITCH * f32::from(count.min(ACROSS)) - 3.0, PITCH * f32::from(count.div_ceil(ACROSS)));
    Block::Drawing(Drawing { size, ground: None, items: (0..count).map(square).collect() })
}

pub(super) fn tick(beside: Block) -> Block {
    let columns = Block::Columns(vec![(Width::Fixed(9.0), ticks(1)), (Width::Share(1.0), beside)]);
    Block::Together(vec![columns, Block::Gap(2.0)])
}
