//! A mat for the middle of the table, with a place for every counter of Threat and Momentum.

use super::likeness::{Likeness, TEAL, fitted};
use super::needs::Role;
use super::ornament::{self, drawing, placed};
use super::sheet::spends;
use super::tokens::COUNTER;
use crate::page::flow::{self, Block, Paragraph};
use crate::page::{Align, Colour, Drawing, Face, Item, Outline, Paint, Paper, Point, Style, ink};
use crate::rules::Rank;

const PITCH: f32 = COUNTER + 3.0;
const THREAT_ROWS: [usize; 2] = [3, 5];
/// The room for a hero's face and name, before their places.
const NAME: f32 = 3.0 * PITCH;
const BLANK_ROWS: usize = 5;
const BLANK_POOL: usize = 6;

pub(super) fn mat(cast: &[Likeness], paper: Paper) -> Vec<Drawing> {
    let width = paper.body().0;
    let across = (width / PITCH) as usize;
    let heroes: Vec<_> = cast.iter().filter(|who| who.role == Role::Hero).collect();
    let opening: usize = heroes.iter().map(|who| usize::from(who.sheet.luck())).sum();
    let rows = (opening * 3 / 2).div_ceil(across).clamp(THREAT_ROWS[0], THREAT_ROWS[1]);
    let threat = places(rows * across, across, 4.0, ink::ACCENT, Some(opening));
    let opens = if heroes.is_empty() { String::new() } else { format!(", which is {opening}") };
    let margin = (width - PITCH * across as f32) / 2.0;
    let mut blocks = vec![
        title("Threat", ink::ACCENT, &format!("The narrator's. It opens at the heroes' total Luck{opens}."), width),
        drawing(width, PITCH * rows as f32 + 4.0, vec![placed(Point(margin, 0.0), threat)]),
        spends::in_columns(Rank::Villain),
        title("Momentum", TEAL, "Each hero banks their own, and loses 1 as each round or scene ends.", width),
    ];
    let row = |who: Option<&Likeness>| {
        let (count, across) = (who.map_or(BLANK_POOL, |who| who.sheet.momentum_cap().into()), across - 3);
        let mut items = match who {
            Some(who) => {
                let (name, style) =
                    fitted(who.sheet.called(), Style::new(Face::Heading, 16.0), NAME - PITCH - 12.0, 7.0);
                let name = style.text(name, Point(PITCH + 5.0, 29.0), Align::Left);
                vec![placed(Point(1.5, 1.5), who.face(COUNTER - 1.0)), name]
            }
            None => vec![ornament::line(Point(0.0, 34.0), Point(NAME - 12.0, 34.0), 0.5, ink::QUIET)],
        };
        items.push(placed(Point(NAME, 0.0), places(count, across, COUNTER / 2.0, TEAL, None)));
        drawing(width, PITCH * count.div_ceil(across).max(1) as f32 + 3.0, vec![placed(Point(margin, 0.0), items)])
    };
    if heroes.is_empty() {
        blocks.extend(vec![row(None); BLANK_ROWS]);
    }
    blocks.extend(heroes.into_iter().map(|who| row(Some(who))));
    blocks.extend([Block::Gap(3.0), spends::in_columns(Rank::Hero)]);
    ornament::framed(flow::pages(paper, "Jeddak · the mat for Threat and Momentum", &blocks))
}

fn title(name: &str, colour: Colour, about: &str, width: f32) -> Block {
    let centred = |text: &str, style| Block::from(Paragraph::new(text, style).aligned(Align::Centre));
    Block::KeepWithNext(vec![
        Block::Gap(10.0),
        centred(&name.to_uppercase(), Style::TITLE.sized(28.0).spaced(5.0).coloured(colour)),
        ornament::divider(width, colour),
        centred(about, Style::ITALIC),
        Block::Gap(6.0),
    ])
}

/// Numbered places the size of a counter. The `opening` one stands out.
fn places(count: usize, across: usize, corner: f32, colour: Colour, opening: Option<usize>) -> Vec<Item> {
    let mut items = Vec::new();
    for place in 0..count {
        let at = Point((place % across) as f32, (place / across) as f32) * PITCH + Point(1.5, 1.5);
        let (outline, opens) = (Outline::Rect(at.0, at.1, COUNTER, COUNTER, corner), opening == Some(place + 1));
        items.extend(opens.then(|| Item::Fill(outline.clone(), Paint::Flat(ink::TINT))));
        items.push(Item::Stroke(outline, if opens { 1.8 } else { 0.6 }, colour));
        let number = Style::new(Face::Heading, 15.0).coloured(if opens { colour } else { ink::QUIET });
        items.push(number.text((place + 1).to_string(), at + Point(COUNTER / 2.0, 27.5), Align::Centre));
    }
    items
}
