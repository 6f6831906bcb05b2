//! The parts of the sheet that grow: talents, background and lines to write on.

use super::{BODY, BOLD, HINT, Subject, heading};
use crate::page::flow::{Block, Paragraph, Width};
use crate::page::{Face, Style, ink};
use crate::rules::{Rank, Talent};

/// A line that can be written on by hand.
const RULED: f32 = 17.0;

pub(super) fn ruled(lines: usize) -> Block {
    Block::Stack(vec![Block::Stack(vec![Block::Gap(RULED - 0.4), Block::Rule(0.4, ink::RULE)]); lines])
}

fn line_after(label: &str, height: f32) -> Block {
    let words = Block::Stack(vec![Block::Gap(height - 10.0), Block::text(label, HINT)]);
    let line = Block::Stack(vec![Block::Gap(height - 0.4), Block::Rule(0.4, ink::RULE)]);
    Block::Columns(vec![(Width::Fixed(HINT.width(label) + 1.0), words), (Width::Share(1.0), line)])
}

/// A label, and a line to write on.
pub(super) fn field(label: &str) -> Block {
    line_after(label, RULED)
}

/// The same, no taller than a line of print.
pub(super) fn short_field(label: &str) -> Block {
    line_after(label, 13.0)
}

pub(super) fn entry(name: &str, text: &str) -> Option<Block> {
    let words = Paragraph::new(format!("{name}  "), BOLD).then(text.trim(), BODY);
    (!text.trim().is_empty()).then(|| Block::Stack(vec![words.into(), Block::Gap(1.0)]))
}

/// The heading is one block with the first entry, so that the list can be parted anywhere.
fn section(title: &str, mut blocks: Vec<Block>) -> Vec<Block> {
    if let Some(first) = blocks.first_mut() {
        *first = Block::Stack(vec![heading(title), first.clone()]);
    }
    blocks
}

/// As it was written, or else as the talent builder puts it.
pub(in crate::print) fn talent_text(talent: &Talent, rank: Rank) -> String {
    let written = Some(talent.text.trim().to_owned()).filter(|text| !text.is_empty());
    written.or_else(|| talent.sentence_for(rank)).unwrap_or_default()
}

pub(super) fn talents(subject: Subject) -> Vec<Block> {
    let Some(character) = subject.character else { return section("Talents", vec![ruled(6)]) };
    let mut blocks: Vec<_> = character.talents.iter().map(|each| talent(each, character.rank)).collect();
    blocks.extend(character.beast.then(|| entry("Beast", "Talents that need a person do not work on it.")).flatten());
    section("Talents", blocks)
}

fn talent(talent: &Talent, rank: Rank) -> Block {
    let grade = talent.grade.map(|grade| format!("grade {grade}"));
    let terms: Vec<_> = grade.into_iter().chain(talent.cost.in_words(rank)).collect();
    let mut words = Paragraph::new(format!("{}  ", talent.name), BOLD);
    if !terms.is_empty() {
        words = words.then(format!("({})  ", terms.join(", ")), HINT);
    }
    Block::Together(vec![words.then(talent_text(talent, rank), BODY).into(), Block::Gap(2.5)])
}

/// The full game's fields, and the background. A sheet goes to a player, so the narrator's notes are not on it.
pub(super) fn story(subject: Subject) -> Vec<Block> {
    let Some(character) = subject.character else { return section("Background", ["Flaw", "Allies"].map(field).into()) };
    // A hero has plaques for these.
    let number = |name, value: Option<u16>| entry(name, &value.filter(|_| character.rank != Rank::Hero)?.to_string());
    let told = Some(character.background.trim().to_owned()).filter(|text| !text.is_empty());
    let blocks = [
        entry("Flaw", &character.flaw),
        entry("Allies", &character.allies),
        number("Renown", character.renown),
        number("Experience", character.experience),
        told.map(|text| Block::text(text, Style { face: Face::Italic, ..BODY })),
    ];
    section("Background", blocks.into_iter().flatten().collect())
}

/// Takes up what a one-page sheet has to spare, with lines to write on if there is room for any.
pub(super) fn room_for_notes(spare: f32) -> Block {
    let title = heading("Notes");
    let room = spare - title.draw(200.0).size.1;
    match (room / RULED) as usize {
        0 => Block::Gap(spare),
        lines => Block::Stack(vec![title, ruled(lines), Block::Gap(room % RULED)]),
    }
}
