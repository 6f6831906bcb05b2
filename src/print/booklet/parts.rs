//! The booklet's furniture: headings, boxes and the margin that names each part.

use super::place::Place;
use super::words::Words;
use crate::adventure::Effect;
use crate::links::plain;
use crate::page::flow::{Block, GUTTER, Paragraph, Width};
use crate::page::{Align, Drawing, Item, Mark, Outline, Point, Style, ink};
use crate::print::ornament::divider;

pub(super) const BODY: Style = Style::BODY;
pub(super) const BOLD: Style = Style::BOLD;
const MARGIN: f32 = 58.0;
/// What the margin takes from the page's width.
pub(super) const INDENT: f32 = MARGIN + GUTTER;

/// A scene's heading, or another great part's: centred, over a divider.
pub(super) fn chapter(above: &str, name: &str, place: Place, width: f32) -> Block {
    let centred = |text: &str, style| Block::from(Paragraph::new(text.to_uppercase(), style).aligned(Align::Centre));
    let anchor = Mark::Anchor(place.into());
    let size = if name.chars().count() > 70 { 13.0 } else { 21.0 };
    Block::KeepWithNext(vec![
        Block::Gap(20.0),
        centred(above, Style::HEADING.sized(8.0).spaced(2.5).marked(anchor)),
        Block::Gap(2.0),
        centred(&one_line(name), Style::TITLE.sized(size).spaced(1.6).marked(anchor)),
        Block::Gap(2.0),
        divider(width, ink::ACCENT),
        Block::Gap(2.0),
    ])
}

/// A name without its line breaks.
pub(super) fn one_line(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A beat's number in the margin, and its title over a hairline.
pub(super) fn numbered(number: usize, title: &str) -> Block {
    let style = Style::TITLE.sized(16.0).spaced(0.3);
    let figure = style.coloured(ink::ACCENT).marked(Mark::Anchor(Place::Beat(number).into()));
    let figure = Paragraph::new(number.to_string(), figure).aligned(Align::Right);
    let columns = vec![(Width::Fixed(MARGIN), figure.into()), (Width::Share(1.0), Block::text(one_line(title), style))];
    let rule = Block::Rule(0.5, ink::RULE);
    Block::KeepWithNext(vec![Block::Gap(12.0), Block::Columns(columns), Block::Gap(1.0), rule, Block::Gap(6.0)])
}

/// Named in the margin, and on one page if it is short.
pub(super) fn part(name: &str, contents: Vec<Block>) -> Block {
    let style = Style { leading: 1.7, ..Style::HEADING.sized(7.5).spaced(0.6) };
    let name = Paragraph::new(name.to_uppercase(), style).aligned(Align::Right);
    let columns = vec![(Width::Fixed(MARGIN), name.into()), (Width::Share(1.0), Block::Stack(contents))];
    Block::Stack(vec![Block::Compact(vec![Block::Columns(columns)]), Block::Gap(6.0)])
}

/// A line led by bold words, or nothing if there is nothing to say.
pub(super) fn entry(term: &str, text: &str) -> Block {
    if text.is_empty() {
        return Block::Gap(0.0);
    }
    Block::Stack(vec![Paragraph::new(format!("{term} "), BOLD).then(text, BODY).into(), Block::Gap(1.5)])
}

/// What comes of something, led by bold words, or nothing if nothing does.
pub(super) fn outcome(term: &str, effects: &[Effect], words: Words) -> Block {
    if effects.is_empty() {
        return Block::Gap(0.0);
    }
    Block::Stack(vec![words.effects(Paragraph::new(format!("{term} "), BOLD), effects).into(), Block::Gap(1.5)])
}

/// Paragraphs to read aloud, each under its condition if it has one.
pub(super) fn boxed<'a>(passages: impl IntoIterator<Item = (String, &'a str)>) -> Block {
    let mut blocks = Vec::new();
    for (condition, text) in passages.into_iter().filter(|(_, text)| !text.trim().is_empty()) {
        blocks.extend((!blocks.is_empty()).then_some(Block::Gap(5.0)));
        let condition = Block::KeepWithNext(vec![Block::text(condition, BOLD.sized(8.0).coloured(ink::ACCENT))]);
        blocks.push(Block::Compact(vec![condition, Block::text(plain(text.trim()), Style::ITALIC.sized(10.0))]));
    }
    let gap = Block::Gap(if blocks.is_empty() { 0.0 } else { 3.0 });
    Block::Stack(vec![Block::Panel(blocks), gap])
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
    Block::Compact(vec![columns, Block::Gap(2.0)])
}
