//! A card for each foe, to cut out and mark up in the fight.

use super::sheet::joined;
use super::tokens::{self, Likeness};
use crate::page::flow::{self, Block, GUTTER, Paragraph, Width};
use crate::page::{Align, Drawing, Face, Item, Outline, Paper, Placement, Point, Printout, Style, ink};
use crate::rules::health::{BLACKED_OUT_AT, LARGEST_PACK};
use crate::rules::{AttackKind, Attribute, Character, DamageType, Pair, Rank, Weapon};

const PADDING: f32 = 10.0;
const BODY: Style = Style::BODY.sized(8.5);
const BOLD: Style = Style::BOLD.sized(8.5);
const QUIET: Style = Style::QUIET.sized(8.5);
const SMALL: Style = Style::QUIET.sized(7.0);
const SUBJECT: &str = "Jeddak · foe cards     13/6: a d20 at or under 13 is one success, at or under 6 two";

/// Two cards abreast. A foe too long for a card takes pages of their own.
pub(super) fn foe_cards(foes: &[Likeness], paper: Paper) -> Printout {
    let Point(whole, room) = paper.body();
    let width = (whole - GUTTER) / 2.0;
    let (mut cards, mut long) = (Vec::new(), Vec::new());
    for foe in foes {
        let inside = contents(foe, width - 2.0 * PADDING).draw(width - 2.0 * PADDING);
        if inside.size.1 + 2.0 * PADDING + GUTTER < room {
            cards.push(inside);
        } else {
            long.extend(flow::pages(paper, &foe.sheet.name, &[contents(foe, whole)]));
        }
    }
    let mut pages = flow::pages(paper, SUBJECT, &rows(&cards, width, whole));
    pages.append(&mut long);
    Printout::new(pages).warned(foes.iter().filter_map(|foe| foe.warning.clone()))
}

/// Neighbours are of one height, so that a straight cut frees both.
fn rows(cards: &[Drawing], width: f32, whole: f32) -> Vec<Block> {
    let row = |pair: &[Drawing]| {
        let height = pair.iter().map(|inside| inside.size.1).fold(0.0, f32::max) + 2.0 * PADDING;
        let framed = pair.iter().zip([0.0, width + GUTTER]).flat_map(|(inside, left)| {
            let edge = Item::Stroke(Outline::Rect(left, 0.0, width, height, 7.0), 0.7, ink::TEXT);
            let place = Placement { at: Point(left + PADDING, PADDING), ..Placement::default() };
            [edge, Item::Place(vec![place], inside.items.clone())]
        });
        Block::Drawing(Drawing { size: Point(whole, height + GUTTER), ground: None, items: framed.collect() })
    };
    cards.chunks(2).map(row).collect()
}

fn contents(foe: &Likeness, width: f32) -> Block {
    let sheet = foe.sheet;
    let mut blocks = vec![title(foe, width), Block::Gap(5.0), attributes(sheet, width), heading("Attacks")];
    blocks.extend(attacks(sheet));
    blocks.extend([heading("Defence: Daring with"), defences(sheet, width)]);
    blocks.extend(harm(sheet, width));
    if !sheet.talents.is_empty() {
        blocks.push(heading("Talents"));
    }
    for talent in &sheet.talents {
        let grade = talent.grade.map(|grade| format!(" (grade {grade})")).unwrap_or_default();
        let text = Some(talent.text.clone()).filter(|text| !text.trim().is_empty());
        let text = text.or_else(|| talent.sentence_for(sheet.rank)).unwrap_or_default();
        blocks.extend([entry(&format!("{}{grade}", talent.name), &text), Block::Gap(2.0)]);
    }
    if sheet.rank == Rank::Monster && sheet.talents.iter().any(|talent| talent.cost.menace > 0) {
        blocks.push(heading("Menace to spend"));
        blocks.extend(
            tokens::marks(sheet.rank).iter().map(|mark| ticks(&format!("No. {mark}"), sheet.menace, None, width)),
        );
    }
    let remarks =
        [("Gear", &sheet.gear), ("Flaw", &sheet.flaw), ("Background", &sheet.background), ("Notes", &sheet.notes)];
    for (term, text) in remarks.into_iter().filter(|(_, text)| !text.trim().is_empty()) {
        blocks.extend([Block::Gap(3.0), entry(term, text)]);
    }
    Block::Stack(blocks)
}

fn entry(term: &str, text: &str) -> Block {
    Paragraph::new(format!("{term}. "), BOLD).then(text, BODY).into()
}

fn heading(text: &str) -> Block {
    let words = Block::text(text.to_uppercase(), Style::HEADING.sized(8.5));
    Block::KeepWithNext(vec![Block::Gap(5.0), words, Block::Rule(0.6, ink::ACCENT), Block::Gap(3.0)])
}

fn title(foe: &Likeness, width: f32) -> Block {
    const FACE: f32 = 38.0;
    let (sheet, name) = (foe.sheet, foe.sheet.name.trim());
    let menace = if sheet.rank == Rank::Monster { format!(", Menace {}", sheet.menace) } else { String::new() };
    let about = joined([&*sheet.race, &*sheet.title], " · ");
    let style = Style::TITLE.sized(19.0).spaced(0.6).shrunk_to(name, width - FACE - GUTTER, 12.0);
    let rank = Paragraph::new(format!("{}{menace}  ", sheet.rank.name()), BOLD).then(about, QUIET);
    let face = Drawing { size: Point(FACE, FACE), ground: None, items: foe.face(FACE) };
    let words = Block::Stack(vec![Block::Gap(2.0), Block::text(name, style), rank.into()]);
    Block::Columns(vec![(Width::Share(1.0), words), (Width::Fixed(FACE), Block::Drawing(face))])
}

/// A row of boxes, each with a figure over an attribute's name.
fn figures(cells: Vec<(String, Attribute)>, width: f32, size: f32) -> Block {
    const GAP: f32 = 3.0;
    let pitch = (width + GAP) / cells.len() as f32;
    let (height, mut items) = (size + 15.0, Vec::new());
    for (column, (figure, attribute)) in cells.into_iter().enumerate() {
        let left = pitch * column as f32;
        let at = |y| Point(left + (pitch - GAP) / 2.0, y);
        items.push(Item::Stroke(Outline::Rect(left, 0.0, pitch - GAP, height, 4.0), 0.5, ink::QUIET));
        items.push(Style::new(Face::Bold, size).text(figure, at(size + 2.0), Align::Centre));
        items.push(SMALL.coloured(ink::TEXT).text(attribute.name(), at(size + 11.0), Align::Centre));
    }
    Block::Drawing(Drawing { size: Point(width, height), ground: None, items })
}

fn attributes(sheet: &Character, width: f32) -> Block {
    let cell = |attribute: Attribute| (sheet.attributes[attribute].to_string(), attribute);
    figures(Attribute::ALL.map(cell).into(), width, 13.0)
}

fn target(sheet: &Character, pair: Pair) -> String {
    let target = sheet.attributes.target(pair);
    format!("{}/{}", target.number, target.weaker)
}

/// Anyone can fight bare-handed.
fn attacks(sheet: &Character) -> Vec<Block> {
    let fists = [Weapon::new("Unarmed", AttackKind::Unarmed, [])];
    let weapons = if sheet.weapons.is_empty() { &fists[..] } else { &sheet.weapons };
    let row = |weapon: &Weapon| {
        let reach = if sheet.reach && weapon.kind.is_close() { " (reach: Near)" } else { "" };
        let mut about = format!("{} · {}{reach}", weapon.kind.pair(), weapon.reach().name());
        for quality in &weapon.qualities {
            about += &format!("\n{}", quality.in_full());
        }
        let columns = Block::Columns(vec![
            (Width::Share(1.0), Block::text(&weapon.name, BOLD)),
            (Width::Fixed(29.0), Block::text(target(sheet, weapon.kind.pair()), BOLD)),
            (Width::Share(2.6), Block::text(about, BODY.sized(8.0))),
        ]);
        Block::Together(vec![columns, Block::Gap(2.0)])
    };
    weapons.iter().map(row).collect()
}

fn defences(sheet: &Character, width: f32) -> Block {
    let partners = Attribute::ALL.into_iter().filter(|&partner| partner != Attribute::Daring);
    let cell = |partner: Attribute| (target(sheet, Pair(Attribute::Daring, partner)), partner);
    figures(partners.map(cell).collect(), width, 10.0)
}

/// The boxes to tick. Monsters and packs have a row for each of their tokens.
fn harm(sheet: &Character, width: f32) -> Vec<Block> {
    let rows = |lead: &str, boxes: u8, rings: Option<(&str, u8)>| {
        let row = |mark: &String| ticks(&format!("{lead}{mark}"), boxes, rings, width);
        tokens::marks(sheet.rank).iter().map(row).collect::<Vec<_>>()
    };
    let (title, rows, rule) = match sheet.rank {
        Rank::Minion => ("Packs".into(), rows("Pack ", LARGEST_PACK, None), "Any damage drops one minion."),
        Rank::Monster => (
            format!("Stress {} and Afflictions", sheet.monster_stress()),
            rows("No. ", sheet.monster_stress(), Some(("", sheet.menace.saturating_add(1)))),
            "Out when every box, or every ring, is ticked.",
        ),
        Rank::Hero | Rank::Villain => {
            let row = |track: DamageType| {
                let (stress, rings) = (sheet.stress()[track], Some((track.affliction(), BLACKED_OUT_AT)));
                ticks(track.name(), stress, rings, width)
            };
            (
                "Stress and Afflictions".into(),
                DamageType::ALL.map(row).into(),
                "Four of a type incapacitate; five black out.",
            )
        }
    };
    [heading(&title)].into_iter().chain(rows).chain([Block::text(rule, SMALL)]).collect()
}

/// A caption, then squares, then rings at the right. Both wrap.
pub(super) fn ticks(caption: &str, boxes: u8, rings: Option<(&str, u8)>, width: f32) -> Block {
    const SIDE: f32 = 8.0;
    const PITCH: f32 = 10.0;
    const LINE: f32 = 12.0;
    let mut items = vec![BOLD.sized(8.0).text(caption, Point(0.0, 7.0), Align::Left)];
    let (label, rings) = rings.unwrap_or(("", 0));
    let (start, label_width) = if label.is_empty() { (32.0, 4.0) } else { (45.0, 36.0) };
    let rings_left = width - PITCH * f32::from(rings.min(BLACKED_OUT_AT)) + (PITCH - SIDE);
    let across = (((rings_left - label_width - start) / PITCH) as u8).max(1);
    for (count, left, across, corner) in [(boxes, start, across, 0.0), (rings, rings_left, BLACKED_OUT_AT, SIDE / 2.0)]
    {
        items.extend((0..count).map(|place| {
            let (x, y) = (left + PITCH * f32::from(place % across), LINE * f32::from(place / across));
            Item::Stroke(Outline::Rect(x, y, SIDE, SIDE, corner), 0.6, ink::TEXT)
        }));
    }
    if !label.is_empty() {
        items.push(SMALL.text(label, Point(rings_left - 3.0, 6.5), Align::Right));
    }
    let lines = boxes.div_ceil(across).max(rings.div_ceil(BLACKED_OUT_AT));
    Block::Drawing(Drawing { size: Point(width, LINE * f32::from(lines) + 1.0), ground: None, items })
}
