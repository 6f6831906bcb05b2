//! The top of the sheet: name, portrait, attributes and target numbers.

use super::{Subject, drawing, lists, tracks};
use crate::page::flow::{Block, GUTTER, Paragraph, Width};
use crate::page::{Align, Frame, Item, Outline, Paint, Point, Style, ink};
use crate::print::portrait::Portrait;
use crate::rules::{Attribute, Pair, Rank};

const PORTRAIT: f32 = 72.0;

pub(super) fn title(subject: Subject, portrait: Option<&Portrait>, width: f32) -> Block {
    let mut words = vec![Block::Gap(4.0)];
    words.push(match subject.name() {
        Some(name) => Block::text(name, Style::TITLE.sized(32.0).shrunk_to(name, width - PORTRAIT - GUTTER, 16.0)),
        None => Block::Stack(vec![Block::Gap(8.0), lists::field("Name")]),
    });
    if let Some(character) = subject.character {
        let rank = if character.rank == Rank::Hero { "" } else { character.rank.name() };
        let concept = lists::joined([&*character.descriptor, &*character.archetype], " ");
        let facts = [&*concept, &*character.race, &*character.title, rank];
        words.push(Block::text(lists::joined(facts, " · "), Style::BODY.sized(12.0)));
        if !character.player.is_empty() {
            words.push(Paragraph::new("Player ", Style::QUIET).then(&character.player, Style::BODY).into());
        } else if character.rank == Rank::Hero {
            words.push(Block::columns([lists::field("Player"), Block::Gap(0.0)]));
        }
    } else {
        words.extend(
            [
                ["Descriptor", "Archetype", "Race"].map(lists::field).to_vec(),
                ["Title", "Player"].map(lists::field).to_vec(),
            ]
            .map(Block::columns),
        );
    }
    Block::Columns(vec![(Width::Share(1.0), Block::Stack(words)), (Width::Fixed(PORTRAIT), face(subject, portrait))])
}

/// Heroes are round and foes square, as on the map.
fn face(subject: Subject, portrait: Option<&Portrait>) -> Block {
    let (half, centre) = (PORTRAIT / 2.0, Point(PORTRAIT, PORTRAIT) * 0.5);
    let frame = |radius| match subject.rank() {
        Rank::Hero => Frame::Circle(centre, radius),
        _ => Frame::Rect(centre - Point(radius, radius), Point(radius, radius) * 2.0),
    };
    let mut items = portrait.map(|portrait| portrait.within(frame(half - 3.5))).unwrap_or_default();
    items.push(Item::Stroke(frame(half - 0.7).outline(), 1.4, ink::TEXT));
    drawing(PORTRAIT, PORTRAIT, items)
}

pub(super) fn attributes(subject: Subject, width: f32) -> Block {
    let (gap, height) = (8.0, 46.0);
    let each = (width - 5.0 * gap) / 6.0;
    let mut items = Vec::new();
    for attribute in Attribute::ALL {
        let left = f32::from(attribute as u8) * (each + gap);
        let line = |style: Style, text: String, y| style.text(text, Point(left + each / 2.0, y), Align::Centre);
        items.push(Item::Stroke(Outline::Rect(left + 0.5, 0.5, each - 1.0, height - 1.0, 6.0), 0.9, ink::TEXT));
        let rating = subject.character.map(|character| character.attributes[attribute]);
        items.extend(rating.map(|rating| line(Style::BOLD.sized(22.0), rating.to_string(), 25.0)));
        items.push(line(Style::BODY, attribute.name().into(), 39.0));
    }
    drawing(width, height, items)
}

/// Every pair's target number, and its weaker half.
pub(super) fn targets(subject: Subject, page_width: f32) -> Block {
    let (width, label, top, tall) = (page_width - tracks::WIDTH - GUTTER, 42.0, 14.0, 18.0);
    let (wide, small) = ((width - label) / 6.0, Style::BOLD.sized(8.0));
    let mut items = Vec::new();
    for first in Attribute::ALL {
        let step = f32::from(first as u8);
        let y = top + step * tall;
        items.push(small.text(first.name(), Point(label + (step + 0.5) * wide, top - 4.5), Align::Centre));
        items.push(small.text(first.name(), Point(0.0, y + 12.0), Align::Left));
        for second in Attribute::ALL {
            let x = label + f32::from(second as u8) * wide;
            let (cell, middle) = (Outline::Rect(x, y, wide, tall, 0.0), Point(x + wide / 2.0 + 2.0, y + 12.8));
            if first == second {
                items.push(Item::Fill(cell.clone(), Paint::Flat(ink::TINT)));
            } else {
                let target = subject.character.map(|character| character.attributes.target(Pair(first, second)));
                let number = target.map(|target| target.number.to_string());
                let weaker = target.map(|target| target.weaker.to_string()).unwrap_or_default();
                items.extend(number.map(|number| Style::BOLD.sized(10.5).text(number, middle, Align::Right)));
                items.push(Style::QUIET.sized(9.0).text(format!("/{weaker}"), middle + Point(1.0, 0.0), Align::Left));
            }
            items.push(Item::Stroke(cell, 0.5, ink::RULE));
        }
    }
    let key = "A d20 at or under the first number is a success; at or under the second, two.";
    Block::Stack(vec![drawing(width, top + 6.0 * tall + 3.0, items), Block::text(key, Style::QUIET.sized(8.0))])
}
