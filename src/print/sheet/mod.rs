//! The character sheet. Collect several into one [`Printout`] for a party.

mod head;
mod lists;
mod reminders;
mod tracks;

pub(super) use lists::joined;

use super::portrait::Portrait;
use crate::page::flow::{self, Block, Width};
use crate::page::{Drawing, Item, Paper, Point, Printout};
use crate::rules::{Character, Rank};
use crate::store::pictures::Pictures;
use crate::table::Combatant;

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
    print(Subject { character: Some(character), state: None }, pictures, paper)
}

/// With the hurts, pools and weapons that they have now.
pub fn in_play(combatant: &Combatant, pictures: &Pictures, paper: Paper) -> Printout {
    print(Subject { character: Some(&combatant.sheet), state: Some(combatant) }, pictures, paper)
}

/// A hero's sheet to fill in by hand.
pub fn blank(paper: Paper) -> Printout {
    lay_out(Subject::default(), None, paper)
}

fn print(subject: Subject, pictures: &Pictures, paper: Paper) -> Printout {
    let portrait = subject.character.map(|character| Portrait::of(character, pictures));
    lay_out(subject, portrait.as_ref(), paper).warned(portrait.and_then(|portrait| portrait.warning))
}

fn lay_out(subject: Subject, portrait: Option<&Portrait>, paper: Paper) -> Printout {
    let body = paper.body();
    let figures = Block::Columns(vec![
        (Width::Share(1.0), Block::Stack(vec![Block::heading("Target numbers"), head::targets(subject, body.0)])),
        (Width::Fixed(tracks::WIDTH), tracks::hurts(subject)),
    ]);
    let mut blocks = vec![head::title(subject, portrait, body.0), Block::Gap(8.0), head::attributes(subject, body.0)];
    blocks.push(Block::Together(vec![figures, tracks::pools(subject)]));
    blocks.extend([lists::weapons(subject), lists::talents(subject), lists::story(subject)]);
    let reminders = reminders::for_rank(subject.rank());
    let height = |block: &Block| block.draw(body.0).size.1;
    let spare = body.1 - blocks.iter().map(height).sum::<f32>();
    // The reminders alone are not worth a second page.
    if (0.0..height(&reminders) + 1.0).contains(&spare) {
        blocks.push(lists::room_for_notes(spare));
    } else {
        blocks.extend([lists::room_for_notes(spare - height(&reminders)), reminders]);
    }
    let footer = lists::joined([subject.name().unwrap_or_default(), "Character sheet"], " · ");
    Printout::new(flow::pages(paper, &footer, &blocks))
}

fn drawing(width: f32, height: f32, items: Vec<Item>) -> Block {
    Block::Drawing(Drawing { size: Point(width, height), ground: None, items })
}
