//! The parts of the sheet that grow: weapons, talents and background.

use super::Subject;
use crate::page::flow::{Block, Paragraph, Table, Width};
use crate::page::{Style, ink};
use crate::rules::{Character, Quality, Rank, Talent, Weapon};
use crate::table::Carry;

const NAMES: Width = Width::Fixed(120.0);
/// A line that can be written on by hand.
const RULED: f32 = 18.0;

pub(in crate::print) fn joined<'a>(parts: impl IntoIterator<Item = &'a str>, between: &str) -> String {
    parts.into_iter().filter(|part| !part.trim().is_empty()).collect::<Vec<_>>().join(between)
}

fn ruled(lines: usize) -> Block {
    Block::Stack(vec![Block::Stack(vec![Block::Gap(RULED - 0.4), Block::Rule(0.4, ink::RULE)]); lines])
}

/// A label, and a line to write on.
pub(super) fn field(label: &str) -> Block {
    let words = Block::Stack(vec![Block::Gap(RULED - 11.0), Block::text(label, Style::QUIET)]);
    Block::Columns(vec![(Width::Fixed(Style::QUIET.width(label) + 1.0), words), (Width::Share(1.0), ruled(1))])
}

fn section(heading: &str, widths: Vec<Width>, rows: Vec<Vec<Block>>) -> Block {
    if rows.is_empty() {
        return Block::Gap(0.0);
    }
    Block::Stack(vec![Block::heading(heading), Block::Table(Table { widths, head: Vec::new(), rows })])
}

fn entry(name: &str, text: &str) -> Option<Vec<Block>> {
    (!text.trim().is_empty()).then(|| vec![Block::text(name, Style::BOLD), Block::text(text.trim(), Style::BODY)])
}

pub(super) fn weapons(subject: Subject) -> Block {
    let (heading, widths) =
        ("Weapons and gear", vec![NAMES, Width::Fixed(52.0), Width::Fixed(120.0), Width::Share(1.0)]);
    let Some(character) = subject.character else {
        let head = ["Weapon", "Range", "Test", "Qualities"].map(|word| Block::text(word, Style::QUIET.sized(8.0)));
        return Block::Stack(vec![
            Block::heading(heading),
            Block::Columns(widths.into_iter().zip(head).collect()),
            ruled(4),
        ]);
    };
    let mut rows: Vec<_> = match subject.state {
        Some(state) => state.weapons.iter().map(|held| weapon(character, &held.weapon, held.carry)).collect(),
        None => character.weapons.iter().map(|each| weapon(character, each, Carry::Ready)).collect(),
    };
    rows.extend(character.reach.then(|| entry("Reach", "Near counts as Immediate for melee attacks.")).flatten());
    rows.extend(character.beast.then(|| entry("Beast", "Talents that need a person do not work on it.")).flatten());
    rows.extend(entry("Gear", &character.gear));
    section(heading, widths, rows)
}

fn weapon(character: &Character, weapon: &Weapon, carry: Carry) -> Vec<Block> {
    let (pair, mut name) = (weapon.kind.pair(), Paragraph::new(&weapon.name, Style::BOLD));
    if carry != Carry::Ready {
        name = name.then(format!(" ({})", carry.name()), Style::ITALIC);
    }
    let target = character.attributes.target(pair);
    let test = Paragraph::new(format!("{pair} "), Style::BODY).then(target.number.to_string(), Style::BOLD);
    vec![
        name.into(),
        Block::text(weapon.reach().name(), Style::BODY),
        test.then(format!("/{}", target.weaker), Style::QUIET).into(),
        Block::text(weapon.qualities.iter().map(Quality::in_full).collect::<Vec<_>>().join("; "), Style::BODY),
    ]
}

pub(super) fn talents(subject: Subject) -> Block {
    let Some(character) = subject.character else { return Block::Stack(vec![Block::heading("Talents"), ruled(7)]) };
    let rows = character.talents.iter().map(|each| talent(each, character.rank)).collect();
    section("Talents", vec![NAMES, Width::Share(1.0)], rows)
}

fn talent(talent: &Talent, rank: Rank) -> Vec<Block> {
    let grade = talent.grade.map(|grade| format!("Grade {grade}"));
    let terms: Vec<_> = grade.into_iter().chain(talent.cost.in_words(rank)).collect();
    let name = [Block::text(&talent.name, Style::BOLD), Block::text(terms.join(" · "), Style::QUIET.sized(8.0))];
    vec![Block::Stack(name.into()), Block::text(talent.text.trim(), Style::BODY)]
}

/// The full game's fields, and the background. A sheet goes to a player, so the narrator's notes are not on it.
pub(super) fn story(subject: Subject) -> Block {
    let Some(character) = subject.character else {
        return Block::Stack(vec![
            Block::Gap(4.0),
            Block::columns(["Flaw", "Allies", "Renown", "Experience"].map(field)),
        ]);
    };
    let number = |name, value: Option<u16>| entry(name, &value?.to_string());
    let rows = [
        entry("Flaw", &character.flaw),
        entry("Allies", &character.allies),
        number("Renown", character.renown),
        number("Experience", character.experience),
        Some(character.background.trim())
            .filter(|text| !text.is_empty())
            .map(|text| vec![Block::text(text, Style::BODY)]),
    ];
    section("Background", vec![NAMES, Width::Share(1.0)], rows.into_iter().flatten().collect())
}

/// Fills what a one-page sheet has to spare with lines to write on.
pub(super) fn room_for_notes(spare: f32) -> Block {
    let heading = Block::heading("Notes");
    match ((spare - heading.draw(100.0).size.1 - 1.0) / RULED) as usize {
        0 | 1 => Block::Gap(0.0),
        lines => Block::Stack(vec![heading, ruled(lines)]),
    }
}
