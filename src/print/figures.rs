//! What is folded to stand on the table: a figure for everyone, and a name tent for each hero.

use super::cutting;
use super::likeness::{Likeness, fitted};
use super::needs::Role;
use super::ornament::{self, placed};
use super::sheet::{calling, medallion, turn};
use crate::page::flow::{Block, Paragraph};
use crate::page::{Align, Drawing, Face, Item, Paper, Point, Style, ink};
use crate::rules::Rank;

/// An inch wide, to suit a battle mat.
const FIGURE: Point = Point(72.0, 92.0);
const BASE: f32 = 25.0;
const TENT: Point = Point(516.0, 152.0);
const FLAP: f32 = 25.0;

pub(super) fn figures(cast: &[Likeness], paper: Paper) -> Vec<Drawing> {
    let figure = |who: &Likeness, mark: &str| {
        let (name, style) = fitted(who.sheet.called(), Style::new(Face::Heading, 11.0), FIGURE.0 - 8.0, 6.0);
        let mut side = vec![placed(Point(5.0, 6.0), who.marked_face(FIGURE.0 - 10.0, mark))];
        side.push(style.text(name, Point(FIGURE.0 / 2.0, 80.0), Align::Centre));
        if who.role == Role::Ally {
            side.push(Style::QUIET.sized(6.5).text("Ally", Point(FIGURE.0 / 2.0, 89.0), Align::Centre));
        }
        cutting::tent(side.clone(), side, FIGURE, BASE)
    };
    let pieces: Vec<_> = cast.iter().flat_map(|who| who.marks.iter().map(move |mark| figure(who, mark))).collect();
    let how = "Jeddak · stand-up figures     Cut at the marks, fold on the dashes, and tape the flaps to a coin";
    cutting::pages(&pieces, Point(FIGURE.0, 2.0 * (FIGURE.1 + BASE)), paper, how)
}

/// The table sees who the hero is, and their player sees how to take a turn.
pub(super) fn name_tents(cast: &[Likeness], paper: Paper) -> Vec<Drawing> {
    let heroes = cast.iter().filter(|who| who.role == Role::Hero);
    let pieces: Vec<_> = heroes.map(|who| cutting::tent(front(who), back(), TENT, FLAP)).collect();
    let how = "Jeddak · name tents     Cut at the marks, fold on the dashes, and tape the flaps together";
    cutting::pages(&pieces, Point(TENT.0, 2.0 * (TENT.1 + FLAP)), paper, how)
}

fn front(who: &Likeness) -> Vec<Item> {
    const FACE: f32 = 116.0;
    let (left, edge) = (FACE + 36.0, Point(9.0, 9.0));
    let room = TENT.0 - left - 28.0;
    let centred = |text: &str, style, least, y| {
        let (text, style) = fitted(text.trim(), style, room, least);
        style.text(text, Point(left + room / 2.0, y), Align::Centre)
    };
    let mut items = vec![placed(Point(24.0, (TENT.1 - FACE) / 2.0), medallion(Some(&who.portrait), Rank::Hero, FACE))];
    items.extend(ornament::border(edge, TENT - edge * 2.0, 9.0, ink::ACCENT));
    items.push(centred(&who.sheet.name, Style::TITLE.sized(50.0), 16.0, 70.0));
    items.push(placed(Point(left, 82.0), ornament::divider(room, ink::ACCENT).draw(room).items));
    items.push(centred(&calling(who.sheet), Style::ITALIC.sized(14.0), 8.0, 108.0));
    if !who.sheet.player.trim().is_empty() {
        items.push(centred(&format!("Played by {}", who.sheet.player), Style::QUIET.sized(11.0), 7.0, 127.0));
    }
    items
}

fn back() -> Vec<Item> {
    let range = "Ranges, from nearest to furthest: Immediate, Near, Away, Far, Too Far.";
    let range = Paragraph::new(range, Style::QUIET.sized(8.0)).aligned(Align::Centre);
    let steps = Block::Stack(vec![turn::steps(Rank::Hero), Block::Gap(5.0), range.into()]).draw(TENT.0 - 24.0);
    vec![placed(Point(12.0, (TENT.1 - steps.size.1) / 2.0 - 3.0), steps.items)]
}
