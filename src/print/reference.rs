//! The rules on one page.

use crate::page::flow::{self, Block, GUTTER, Paragraph};
use crate::page::{Align, Drawing, Item, Outline, Paint, Paper, Point, Printout, Style, ink};
use crate::rules::Switches;
use crate::store::reference::{Basis, Reference, Statement, Topic};

const COLUMNS: usize = 3;
/// The text is set in the first of these sizes that fits the page.
const SIZES: [f32; 7] = [9.0, 8.75, 8.5, 8.25, 8.0, 7.5, 7.0];

/// `switches` are the running game's, if there is one.
pub fn reference(rules: &Reference, switches: Option<&Switches>, paper: Paper) -> Printout {
    let Point(width, height) = paper.body();
    let title =
        Paragraph::new("THE RULES AT A GLANCE", Style::TITLE.sized(20.0)).then("   John Carter of Mars", Style::QUIET);
    let title = Block::Stack(vec![title.into(), Block::Gap(3.0)]);
    let room = height - title.draw(width).size.1;
    let width = (width + GUTTER) / COLUMNS as f32 - GUTTER;
    let set = |size: f32| {
        let topics = rules.topics.iter().filter_map(|topic| self::topic(topic, size, width));
        topics.chain([house_rules(switches, size)]).map(|block| block.draw(width)).collect::<Vec<_>>()
    };
    // Should no size fit, the columns run on to a second page rather than lose a rule.
    let body = SIZES
        .into_iter()
        .find_map(|size| balanced(&set(size), room))
        .unwrap_or_else(|| balanced(&set(SIZES[0]), f32::MAX).unwrap_or(Block::Gap(0.0)));
    let key = "Jeddak · rules reference     * our ruling or house value     † from the Narrator's Screen";
    Printout::new(super::ornament::framed(flow::pages(paper, key, &[title, body])))
}

/// The parts in order, in the shortest columns that hold them, if those are no taller than `room`.
fn balanced(parts: &[Drawing], room: f32) -> Option<Block> {
    let even = parts.iter().map(|part| part.size.1).sum::<f32>() / COLUMNS as f32;
    let heights = (0..u16::MAX).map(|extra| even + f32::from(extra)).take_while(|&height| height < room);
    let columns = heights.map(|height| fill(parts, height)).find(|columns| columns.len() <= COLUMNS)?;
    let column = |parts: &[Drawing]| Block::Stack(parts.iter().cloned().map(Block::Drawing).collect());
    Some(Block::columns(columns.into_iter().map(column)))
}

fn fill(parts: &[Drawing], height: f32) -> Vec<&[Drawing]> {
    let mut used = parts.first().map_or(0.0, |part| part.size.1);
    let same_column = |_: &Drawing, next: &Drawing| {
        let fits = used + next.size.1 <= height;
        used = next.size.1 + if fits { used } else { 0.0 };
        fits
    };
    parts.chunk_by(same_column).collect()
}

fn heading(title: &str, size: f32) -> Block {
    let words = Block::text(title.to_uppercase(), Style::HEADING.sized(size + 1.5));
    Block::Stack(vec![Block::Gap(4.0), words, Block::Rule(0.7, ink::ACCENT), Block::Gap(2.5)])
}

/// `None` if nothing in it is marked for the page.
fn topic(topic: &Topic, size: f32, width: f32) -> Option<Block> {
    let marked = topic.statements.iter().filter(|statement| statement.page);
    let blocks = marked.flat_map(|statement| {
        let text = (!statement.text.is_empty()).then(|| paragraph(statement, size));
        let table = (!statement.rows.is_empty()).then(|| Block::Drawing(table(statement, size, width)));
        [text, table, Some(Block::Gap(2.5))]
    });
    let blocks: Vec<_> = blocks.flatten().collect();
    (!blocks.is_empty()).then(|| Block::Stack(vec![heading(&topic.title, size), Block::Stack(blocks)]))
}

fn mark(basis: Basis) -> &'static str {
    match basis {
        Basis::Printed | Basis::Switch(_) => "",
        Basis::Ruling | Basis::HouseValue => "*",
        Basis::Screen => " †",
    }
}

fn tight(style: Style, size: f32) -> Style {
    Style { leading: 1.25, ..style.sized(size) }
}

fn paragraph(Statement { term, text, basis, .. }: &Statement, size: f32) -> Block {
    Paragraph::new(format!("{term} "), tight(Style::BOLD, size))
        .then(format!("{text}{}", mark(*basis)), tight(Style::BODY, size))
        .into()
}

/// A line to a row, with the spare width shared between the columns.
fn table(statement: &Statement, size: f32, width: f32) -> Drawing {
    const PADDING: f32 = 2.0;
    let mut head = statement.columns.clone();
    head.iter_mut().take(1).for_each(|first| first.push_str(mark(statement.basis)));
    let head = (!head.is_empty()).then_some((&head, Style::BOLD.sized(size)));
    let rows: Vec<_> =
        head.into_iter().chain(statement.rows.iter().map(|row| (row, Style::BODY.sized(size)))).collect();
    let widest =
        |column: usize| rows.iter().filter_map(|(row, style)| Some(style.width(row.get(column)?))).fold(0.0, f32::max);
    let widths: Vec<f32> = (0..statement.rows.first().map_or(0, Vec::len)).map(widest).collect();
    let (gaps, filled) = (widths.len().max(2) as f32 - 1.0, widths.iter().sum::<f32>() + 2.0 * PADDING);
    let gap = ((width - filled) / gaps).max(4.0);
    let (width, pitch) = (filled + gap * gaps, size * 1.32);
    let (mut items, mut top) = (Vec::new(), 0.0);
    for (number, (row, style)) in rows.iter().enumerate() {
        if number % 2 == 0 {
            items.push(Item::Fill(Outline::Rect(0.0, top, width, pitch, 0.0), Paint::Flat(ink::TINT)));
        }
        let (mut left, baseline) = (PADDING, top + pitch / 2.0 + size * 0.36);
        for (cell, room) in row.iter().zip(&widths) {
            let is_figure = widths.len() == 2 && left > PADDING;
            let (x, align) = if is_figure { (left + room, Align::Right) } else { (left, Align::Left) };
            items.push(style.text(cell, Point(x, baseline), align));
            left += room + gap;
        }
        top += pitch;
    }
    Drawing { size: Point(width, top), ground: None, items }
}

fn house_rules(switches: Option<&Switches>, size: f32) -> Block {
    let title = if switches.is_some() { "This game's switches" } else { "Default switches" };
    let lines = switches.copied().unwrap_or_default().settings().map(|(name, setting)| {
        Paragraph::new(format!("{name}: "), tight(Style::BODY, size))
            .then(setting.replace(' ', "\u{a0}"), tight(Style::BOLD, size))
            .into()
    });
    Block::Stack([heading(title, size)].into_iter().chain(lines).collect())
}
