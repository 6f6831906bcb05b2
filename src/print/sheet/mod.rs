//! The character sheet. Collect several into one [`Printout`] for a party.
//!
//! It reads from the top: who you are; on the left what you roll, and on the right what you mark in pencil; and at
//! the foot, how to take a turn.

pub(super) mod fighting;
mod head;
mod lists;
pub(super) mod spends;
mod tracks;
pub(super) mod turn;

pub(super) use head::{calling, medallion};
pub(super) use lists::talent_text;

use super::ornament;
use super::portrait::Portrait;
use crate::page::flow::{self, Block, GUTTER, Width};
use crate::page::{Face, Paper, Point, Printout, Style, ink};
use crate::rules::{Character, Rank};
use crate::store::pictures::Pictures;
use crate::table::Combatant;

const BODY: Style = Style { leading: 1.27, ..Style::new(Face::Body, 9.0) };
const BOLD: Style = Style { face: Face::Bold, ..BODY };
const SMALL: Style = BODY.sized(8.0);
const HINT: Style = SMALL.coloured(ink::QUIET);

/// Whose sheet it is. A blank sheet is nobody's.
#[derive(Clone, Copy, Default)]
struct Subject<'a> {
    character: Option<&'a Character>,
    state: Option<&'a Combatant>,
}

impl<'a> Subject<'a> {
    fn rank(self) -> Rank {
        self.character.map_or(Rank::Hero, |character| character.rank)
    }

    fn name(self) -> Option<&'a str> {
        let name = self.state.map(|state| &*state.name).or(self.character.map(|character| &*character.name));
        name.map(str::trim).filter(|name| !name.is_empty())
    }
}

/// With nothing marked.
pub fn fresh(character: &Character, pictures: &Pictures, paper: Paper) -> Printout {
    print(character, None, &Portrait::of(character, pictures), paper)
}

/// With the hurts, pools and weapons that they have now.
pub fn in_play(combatant: &Combatant, pictures: &Pictures, paper: Paper) -> Printout {
    print(&combatant.sheet, Some(combatant), &Portrait::of(&combatant.sheet, pictures), paper)
}

/// A hero's sheet to fill in by hand.
pub fn blank(paper: Paper) -> Printout {
    lay_out(Subject::default(), None, paper)
}

pub(super) fn print(character: &Character, state: Option<&Combatant>, portrait: &Portrait, paper: Paper) -> Printout {
    lay_out(Subject { character: Some(character), state }, Some(portrait), paper).warned(portrait.warning.clone())
}

fn lay_out(subject: Subject, portrait: Option<&Portrait>, paper: Paper) -> Printout {
    let Point(whole, room) = paper.body();
    let width = whole - tracks::WIDTH - 2.0 * GUTTER;
    let height = |block: &Block, width| block.draw(width).size.1;
    let (title, side, turn) =
        (head::title(subject, portrait, whole), tracks::column(subject), turn::steps(subject.rank()));
    let rolls = Block::Stack(vec![head::targets(subject, width), fighting::rolls(subject, width)]);
    let mut main = [vec![rolls], lists::talents(subject), lists::story(subject)].concat();

    let room = room - height(&title, whole) - 1.0;
    let heights: Vec<f32> = main.iter().map(|block| height(block, width)).collect();
    let left: f32 = heights.iter().sum();
    let (tallest, steps) = (left.max(height(&side, tracks::WIDTH)), height(&turn, whole));
    let beside_tracks = |main| {
        let apart = (Width::Fixed(0.0), Block::Gap(0.0));
        Block::Columns(vec![(Width::Fixed(width), Block::Stack(main)), apart, (Width::Fixed(tracks::WIDTH), side)])
    };
    let blocks = if tallest + steps <= room {
        main.push(lists::room_for_notes(room - steps - left));
        vec![title, beside_tracks(main), turn]
    } else if tallest <= room {
        // The steps alone are not worth a second page.
        main.push(lists::room_for_notes(room - left));
        vec![title, beside_tracks(main)]
    } else {
        // What the first page cannot take has the whole width of the next.
        let fitting = (1..heights.len()).take_while(|&last| heights[..=last].iter().sum::<f32>() <= room).count();
        let rest = main.split_off(1 + fitting);
        vec![title, beside_tracks(main), Block::Stack(rest), turn]
    };
    let footer = joined([subject.name().unwrap_or_default(), "Character sheet"], " · ");
    Printout::new(ornament::framed(flow::pages(paper, &footer, &blocks)))
}

fn heading(text: &str) -> Block {
    ornament::heading(text, Style::HEADING)
}

fn joined<'a>(parts: impl IntoIterator<Item = &'a str>, between: &str) -> String {
    parts.into_iter().filter(|part| !part.trim().is_empty()).collect::<Vec<_>>().join(between)
}
