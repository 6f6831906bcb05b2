//! The cover: the title over an engraving of Barsoom, in a border.

use super::parts::one_line;
use super::plate;
use crate::adventure::Adventure;
use crate::game::words::count;
use crate::links::plain;
use crate::page::flow::{Block, Paragraph};
use crate::page::{Align, Drawing, Item, Paper, Placement, Point, Style, ink};
use crate::print::ornament::{border, crest, divider};

const TITLE_ROOM: f32 = 104.0;
const SUMMARY_ROOM: f32 = 84.0;
/// No summary that fits has more bytes.
const LONGEST_SUMMARY: usize = 2000;

/// The page, and the summary if it had no room there.
pub(super) fn cover(adventure: &Adventure, paper: Paper) -> (Drawing, &str) {
    let (size, width) = (paper.size(), paper.size().0 - 4.0 * Paper::MARGIN);
    let centred = |text: &str, style| Block::from(Paragraph::new(text, style).aligned(Align::Centre));
    let name = one_line(&adventure.name).to_uppercase();
    let title = |size: f32| {
        let style = Style::TITLE.sized(size).spaced(size / 16.0);
        let is_whole = name.split(' ').all(|word| style.width(word) <= width);
        Some(centred(&name, style)).filter(|title| is_whole && title.draw(width).size.1 <= TITLE_ROOM)
    };
    let title = [46.0, 38.0, 30.0, 22.0, 16.0].into_iter().find_map(title);
    let head = Block::Stack(vec![
        centred("AN ADVENTURE FOR JOHN CARTER OF MARS", Style::HEADING.sized(10.0).spaced(3.0)),
        Block::Gap(16.0),
        title.unwrap_or_else(|| centred(&name, Style::TITLE.sized(11.0))),
    ]);

    let summary = Some(&adventure.summary).filter(|summary| summary.len() <= LONGEST_SUMMARY);
    let summary = summary.map(|summary| centred(&plain(summary.trim()), Style::ITALIC.sized(12.0)));
    let summary = summary.filter(|summary| summary.draw(width).size.1 <= SUMMARY_ROOM);
    let left_over = if summary.is_some() { "" } else { &adventure.summary };
    let fights = adventure.beats().filter(|beat| beat.fight.is_some()).count();
    let facts = [(adventure.scenes.len(), "scene"), (adventure.beats().count(), "beat"), (fights, "fight")];
    let facts: Vec<_> = facts.into_iter().filter(|(many, _)| *many > 0).map(|(many, noun)| count(many, noun)).collect();
    let foot = Block::Stack(vec![
        summary.unwrap_or(Block::Gap(0.0)),
        Block::Gap(10.0),
        divider(width, ink::ACCENT),
        Block::Gap(8.0),
        centred("THE NARRATOR'S BOOKLET", Style::HEADING.sized(11.0).spaced(3.0).coloured(ink::TEXT)),
        centred(&format!("{} · not for the players' eyes", facts.join(" · ")), Style::QUIET.sized(8.5)),
    ]);

    let (head, foot) = (head.draw(width), foot.draw(width));
    let room = size.1 - 4.0 * Paper::MARGIN - head.size.1 - foot.size.1;
    let scale = (width / plate::SIZE.0).min((room - 36.0) / plate::SIZE.1);
    let gap = (room - plate::SIZE.1 * scale) / 4.0;
    let top = 2.0 * Paper::MARGIN + gap * 0.8;
    let place = |x, y, scale, items| Item::Place(vec![Placement { at: Point(x, y), scale, turn: 0.0 }], items);
    let margin = Point(Paper::MARGIN, Paper::MARGIN);
    let items = vec![
        place(0.0, 0.0, 1.0, border(margin, size - margin * 2.0, 16.0, ink::ACCENT)),
        crest(Point(size.0 / 2.0, Paper::MARGIN + 2.0), 1.5, ink::ACCENT),
        place((size.0 - plate::SIZE.0 * scale) / 2.0, top + head.size.1 + gap * 1.5, scale, plate::barsoom()),
        place(2.0 * Paper::MARGIN, top, 1.0, head.items),
        place(2.0 * Paper::MARGIN, size.1 - 2.0 * Paper::MARGIN - foot.size.1, 1.0, foot.items),
    ];
    (Drawing { size, ground: None, items }, left_over)
}
