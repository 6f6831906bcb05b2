//! How to take a turn, in steps that a first-time player can follow.

use super::{BOLD, SMALL, heading};
use crate::page::flow::{Block, Width};
use crate::page::{Align, Face, Item, Outline, Paint, Point, Style, ink};
use crate::print::ornament::{self, drawing};
use crate::rules::Rank;

type Step = (&'static str, &'static str);

const MOVE: Step = ("Move", "Go anywhere Near, or as far as Away. To go Far, give up your action. Talking is free.");
const ACT: Step =
    ("Act", "Attack, help a friend or try something bold. The narrator names two attributes and a Difficulty.");
const ROLL: Step = (
    "Roll two d20s",
    "You need as many successes as the Difficulty. Each one to spare is 1 Momentum. A 20 brings a Complication.",
);
const HIT: Step = (
    "If you attack",
    "Your foe rolls too. If you pass and do at least as well, you hit. Roll two combat dice for the damage.",
);
const FOE_ACT: Step =
    ("Act", "Attack at Difficulty 1, and 1 more for each range beyond the weapon's. Or take any other action.");
const FOE_ROLL: Step =
    ("Roll two d20s", "Buy more with Threat, up to five dice. You need as many successes as the Difficulty.");
const PACK_ROLL: Step =
    ("Roll as a pack", "Attack once, with two d20s and a helper's die for each further minion. Defend with two d20s.");
const FOE_HIT: Step =
    ("If you attack", "The hero rolls too, and wins a tie unless you pay 1 Threat. If you hit, roll two combat dice.");

pub(in crate::print) fn steps(rank: Rank) -> Block {
    let steps = match rank {
        Rank::Hero => [MOVE, ACT, ROLL, HIT],
        Rank::Villain | Rank::Monster => [MOVE, FOE_ACT, FOE_ROLL, FOE_HIT],
        Rank::Minion => [MOVE, FOE_ACT, PACK_ROLL, FOE_HIT],
    };
    // The longer ones are wider, so that all end together.
    let column = |((title, text), number): (Step, u8)| {
        let style = Style::new(Face::Heading, 10.5);
        let title = vec![
            ornament::diamond(Point(7.5, 7.5), 7.5, ink::ACCENT),
            BOLD.sized(8.5).coloured(ink::PAPER).text(number.to_string(), Point(7.5, 10.5), Align::Centre),
            style.text(title, Point(19.0, 11.3), Align::Left),
        ];
        (Width::Share(text.len() as f32), Block::Stack(vec![drawing(1.0, 17.0, title), Block::text(text, SMALL)]))
    };
    let mut columns: Vec<_> = steps.into_iter().zip(1..).map(column).collect();
    columns.push((Width::Fixed(DICE.0), combat_dice()));
    Block::Together(vec![heading("On your turn"), Block::Columns(columns)])
}

const DICE: Point = Point(92.0, 66.0);

/// What each face of a six-sided die is worth.
fn combat_dice() -> Block {
    let rows: [(&[u8], &str); 4] =
        [(&[1], "1 damage"), (&[2], "2 damage"), (&[3, 4], "nothing"), (&[5, 6], "1 and an Effect")];
    let mut items = vec![Style::new(Face::Heading, 10.5).text("Combat dice", Point(0.0, 11.3), Align::Left)];
    for ((faces, worth), row) in rows.into_iter().zip(0u8..) {
        let top = 17.5 + 12.0 * f32::from(row);
        items.extend(faces.iter().zip([0.4, 12.4]).map(|(&face, left)| ornament::placed(Point(left, top), die(face))));
        items.push(SMALL.text(worth, Point(28.0, top + 8.0), Align::Left));
    }
    drawing(DICE.0, DICE.1, items)
}

fn die(face: u8) -> Vec<Item> {
    let middle = Point(5.0, 5.0);
    let pairs = [Point(2.5, -2.5), Point(2.5, 2.5), Point(2.5, 0.0)].into_iter().take(usize::from(face / 2));
    let pips = pairs.flat_map(|pip| [middle + pip, middle - pip]).chain((face % 2 == 1).then_some(middle));
    let pips = pips.map(|pip| Item::Fill(ornament::circle(pip, 0.9), Paint::Flat(ink::TEXT)));
    pips.chain([Item::Stroke(Outline::Rect(0.0, 0.0, 10.0, 10.0, 2.0), 0.6, ink::TEXT)]).collect()
}
