//! The top of the sheet: portrait, name, attributes and target numbers.

use super::{BODY, BOLD, HINT, Subject, heading, joined, lists};
use crate::page::flow::{Block, GUTTER, Paragraph, Width};
use crate::page::{Align, Frame, Item, Outline, Paint, Point, Style, ink};
use crate::print::ornament::{self, drawing};
use crate::print::portrait::Portrait;
use crate::rules::{Attribute, Character, Pair, Rank};

const MEDALLION: f32 = 108.0;

/// "Bold Explorer · Earthborn · Warlord of Mars"
pub(in crate::print) fn calling(character: &Character) -> String {
    let concept = joined([&*character.descriptor, &*character.archetype], " ");
    joined([&*concept, &*character.race, &*character.title], " · ")
}

pub(super) fn title(subject: Subject, portrait: Option<&Portrait>, whole: f32) -> Block {
    let width = whole - MEDALLION - GUTTER;
    let mut words = vec![match subject.name() {
        Some(name) => Block::text(name, Style::TITLE.sized(33.0).shrunk_to(name, width, 16.0)),
        None => lists::field("Name"),
    }];
    if let Some(character) = subject.character {
        let rank = if character.rank == Rank::Hero { "" } else { character.rank.name() };
        let facts = Block::text(joined([&*calling(character), rank], " · "), Style::ITALIC.sized(11.0));
        let player = match character.player.trim() {
            "" if character.rank == Rank::Hero => lists::short_field("Player"),
            "" => Block::Gap(0.0),
            player => Paragraph::new("Player ", Style::QUIET).then(player, Style::BODY).aligned(Align::Right).into(),
        };
        words.push(Block::Columns(vec![(Width::Share(1.0), facts), (Width::Fixed(118.0), player)]));
    } else {
        words.push(Block::columns(["Descriptor", "Archetype", "Race"].map(lists::field)));
        words.push(Block::columns(["Title", "Player"].map(lists::field)));
    }
    words.extend([Block::Gap(6.0), attributes(subject, width)]);
    let face = drawing(MEDALLION, MEDALLION, medallion(portrait, subject.rank(), MEDALLION));
    Block::Columns(vec![(Width::Fixed(MEDALLION), face), (Width::Share(1.0), Block::Stack(words))])
}

/// A portrait in a square of this side. A hero's is round and wears rays, and a foe's is square, as on the map.
pub(in crate::print) fn medallion(portrait: Option<&Portrait>, rank: Rank, side: f32) -> Vec<Item> {
    let (half, size) = (side / 2.0, Point(side, side));
    let (frame, surround) = if rank == Rank::Hero {
        let ring = Item::Stroke(ornament::circle(size * 0.5, half - 6.5), 0.5, ink::ACCENT);
        (Frame::Circle(size * 0.5, half - 9.0), vec![ring, ornament::rays(size * 0.5, half - 6.5, half, ink::ACCENT)])
    } else {
        let border = ornament::border(Point(1.0, 1.0), size - Point(2.0, 2.0), 7.0, ink::ACCENT);
        (Frame::Rect(Point(9.0, 9.0), size - Point(18.0, 18.0)), border)
    };
    let mut items = portrait.map(|portrait| portrait.within(frame)).unwrap_or_default();
    items.push(Item::Stroke(frame.outline(), 1.3, ink::TEXT));
    items.extend(surround);
    items
}

fn attributes(subject: Subject, width: f32) -> Block {
    let (gap, height, rim) = (6.0, 48.0, Point(2.2, 2.2));
    let size = Point((width - 1.0 - 5.0 * gap) / 6.0, height);
    let mut items = Vec::new();
    for attribute in Attribute::ALL {
        let corner = Point(0.5 + f32::from(attribute as u8) * (size.0 + gap), 0.5);
        let line = |style: Style, text: String, y| style.text(text, corner + Point(size.0 / 2.0, y), Align::Centre);
        items.push(Item::Stroke(ornament::plaque(corner, size, 7.0), 1.0, ink::TEXT));
        items.push(Item::Stroke(ornament::plaque(corner + rim, size - rim * 2.0, 6.0), 0.35, ink::ACCENT));
        let rating = subject.character.map(|character| character.attributes[attribute]);
        items.extend(rating.map(|rating| line(BOLD.sized(24.0), rating.to_string(), 27.0)));
        items.push(line(Style::HEADING.sized(8.5).spaced(0.4), attribute.name().to_uppercase(), 40.0));
    }
    drawing(width, height + 1.0, items)
}

/// Every pair's target number, and its weaker half.
pub(super) fn targets(subject: Subject, width: f32) -> Block {
    let (label, top, tall) = (42.0, 11.0, 14.5);
    let (wide, small) = ((width - label) / 6.0, BOLD.sized(8.0));
    let mut items = Vec::new();
    for first in Attribute::ALL {
        let step = f32::from(first as u8);
        let y = top + step * tall;
        items.push(small.text(first.name(), Point(label + (step + 0.5) * wide, top - 3.5), Align::Centre));
        items.push(small.text(first.name(), Point(0.0, y + 10.2), Align::Left));
        for second in Attribute::ALL {
            let x = label + f32::from(second as u8) * wide;
            let (cell, middle) = (Outline::Rect(x, y, wide, tall, 0.0), Point(x + wide / 2.0 + 2.0, y + 10.8));
            if first == second {
                items.push(Item::Fill(cell.clone(), Paint::Flat(ink::TINT)));
                items.push(ornament::diamond(Point(x + wide / 2.0, y + tall / 2.0), 2.2, ink::RULE));
            } else {
                let target = subject.character.map(|character| character.attributes.target(Pair(first, second)));
                let number = target.map(|target| target.number.to_string());
                let weaker = target.map(|target| target.weaker.to_string()).unwrap_or_default();
                items.extend(number.map(|number| BOLD.sized(10.0).text(number, middle, Align::Right)));
                items.push(BODY.sized(8.5).coloured(ink::QUIET).text(
                    format!("/{weaker}"),
                    middle + Point(1.0, 0.0),
                    Align::Left,
                ));
            }
            items.push(Item::Stroke(cell, 0.5, ink::RULE));
        }
    }
    let key = "A d20 at or under the first number is one success. At or under the second, it is two.";
    Block::Stack(vec![heading("Target numbers"), drawing(width, top + 6.0 * tall + 2.5, items), Block::text(key, HINT)])
}
