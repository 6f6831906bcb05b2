//! What is marked in pencil: Stress, Afflictions, Luck, Momentum, Renown and experience.

use super::{BOLD, HINT, SMALL, Subject, heading, spends};
use crate::page::flow::{Block, Paragraph, Width};
use crate::page::{Align, Item, Outline, Paint, Point, Segment, Style, ink};
use crate::print::ornament::{self, drawing};
use crate::rules::health::{BLACKED_OUT_AT, Health, LARGEST_PACK, State, Toughness};
use crate::rules::{Character, DamageType, Pair, Rank};

pub(super) const WIDTH: f32 = 158.0;
const STEP: f32 = 13.1;
const SIDE: f32 = 10.6;
const PER_ROW: u8 = 12;
/// The usual highest rating, and so the longest track on a blank sheet.
const BLANK_TRACK: u8 = 12;
const BLANK_POOL: u8 = 8;
const HURT: &str = "A blow of 5 or more gives you an Affliction, as does the last box of a track. Each adds 1 Difficulty to that \
    track's attributes. Four of a kind stop you.";
const LUCK: &str = "Spend 1 for a d20 that shows 1, a second action, a full Stress track, an action free of Afflictions, or \
    a detail in the story.";

#[derive(Clone, Copy)]
enum Mark {
    /// Boxes, crossed off as they are lost.
    Lost,
    /// Circles, filled in as they are gained.
    Held,
}

fn marks(mark: Mark, count: u8, marked: u8) -> Block {
    let (mut items, count) = (Vec::new(), count.max(marked));
    for place in 0..count {
        let Point(x, y) = Point(f32::from(place % PER_ROW), f32::from(place / PER_ROW)) * STEP + Point(0.5, 0.5);
        let inset = |by: f32, radius| Outline::Rect(x + by, y + by, SIDE - 2.0 * by, SIDE - 2.0 * by, radius);
        let (near, far) = (Point(x + 2.5, y + 2.5), Point(x + SIDE - 2.5, y + SIDE - 2.5));
        let cross = [(near.1, far.1), (far.1, near.1)]
            .map(|(from, to)| [Segment::Move(near.0, from), Segment::Line(far.0, to)]);
        let (outline, sign) = match mark {
            Mark::Lost => (inset(0.0, 1.5), Item::Stroke(Outline::Path(cross.concat()), 1.4, ink::TEXT)),
            Mark::Held => (inset(0.0, SIDE), Item::Fill(inset(2.5, SIDE), Paint::Flat(ink::TEXT))),
        };
        items.push(Item::Stroke(outline, 0.7, ink::TEXT));
        items.extend((place < marked).then_some(sign));
    }
    drawing(f32::from(count.clamp(1, PER_ROW)) * STEP, f32::from(count.div_ceil(PER_ROW)) * STEP, items)
}

fn labelled(label: Block, width: f32, marks: Block) -> Block {
    Block::Columns(vec![(Width::Fixed(width), label), (Width::Share(1.0), marks)])
}

/// "Fear 7", or in a game "Fear 4 of 7".
fn amount(name: &str, now: Option<u8>, most: Option<u8>) -> String {
    match (now, most) {
        (Some(now), Some(most)) => format!("{name} {now} of {most}"),
        (None, Some(most)) => format!("{name} {most}"),
        (_, None) => name.into(),
    }
}

fn track(name: &str, hint: &str, left: Option<u8>, length: Option<u8>) -> Block {
    let words = Paragraph::new(amount(name, left, length), BOLD).then(format!("  {hint}"), HINT);
    let length = length.unwrap_or(BLANK_TRACK);
    Block::Stack(vec![
        words.into(),
        Block::Gap(1.0),
        marks(Mark::Lost, length, length.saturating_sub(left.unwrap_or(length))),
    ])
}

fn afflictions(kind: DamageType, count: u8, health: Option<Health>) -> Block {
    let suffered = health.map_or(0, |health| health.afflictions[kind]);
    labelled(Block::text(kind.affliction(), HINT), 40.5, marks(Mark::Held, count, suffered))
}

/// The whole of the sheet's right-hand side.
pub(super) fn column(subject: Subject) -> Block {
    let mut blocks = vec![hurts(subject), now(subject)];
    if subject.rank() == Rank::Hero {
        blocks.extend([pools(subject), standing(subject)]);
    } else {
        blocks.extend([heading("Threat buys"), Block::Stack(spends::prices(subject.rank()))]);
    }
    Block::Stack(blocks)
}

fn hurts(subject: Subject) -> Block {
    let health = subject.state.map(|state| state.health);
    Block::Stack(match subject.character {
        Some(character) if character.rank == Rank::Monster => monster(character, health),
        Some(character) if character.rank == Rank::Minion => pack(health),
        character => three_tracks(character, health),
    })
}

fn three_tracks(character: Option<&Character>, health: Option<Health>) -> Vec<Block> {
    let mut blocks = vec![heading("Stress")];
    for kind in DamageType::ALL {
        let left = match health.map(|health| health.toughness) {
            Some(Toughness::Tracks(left)) => Some(left[kind]),
            _ => None,
        };
        let (Pair(first, second), length) = (kind.attributes(), character.map(|character| character.stress()[kind]));
        blocks.push(track(kind.name(), &format!("{}, {}", first.name(), second.name()), left, length));
        blocks.extend([afflictions(kind, BLACKED_OUT_AT, health), Block::Gap(6.0)]);
    }
    blocks.push(Block::text(HURT, HINT.sized(7.5)));
    blocks
}

fn monster(character: &Character, health: Option<Health>) -> Vec<Block> {
    let left = match health.map(|health| health.toughness) {
        Some(Toughness::Single(left)) => Some(left),
        _ => None,
    };
    let menace = Paragraph::new(format!("Menace {}", character.menace), BOLD);
    let mut blocks = vec![
        heading("Stress"),
        track("Stress", "out at 0", left, Some(character.monster_stress())),
        Block::Gap(6.0),
        menace.then("  out at more Afflictions", HINT).into(),
        Block::Gap(2.0),
    ];
    blocks.extend(DamageType::ALL.map(|kind| afflictions(kind, character.menace.saturating_add(1), health)));
    blocks
}

fn pack(health: Option<Health>) -> Vec<Block> {
    let boxes = match health.map(|health| health.toughness) {
        Some(Toughness::Pack { standing, size }) => track("Standing", "", Some(standing), Some(size)),
        _ => Block::Stack(["First pack", "Second pack", "Third pack"].map(spare_pack).into()),
    };
    vec![heading("Minions"), Block::text("Any damage drops one.", HINT), Block::Gap(4.0), boxes]
}

fn spare_pack(name: &str) -> Block {
    Block::Stack(vec![Block::text(name, BOLD), marks(Mark::Lost, LARGEST_PACK, 0), Block::Gap(6.0)])
}

fn pools(Subject { character, state }: Subject) -> Block {
    let pool = |name, now: Option<u8>, most: Option<u8>| {
        let circles = marks(Mark::Held, most.unwrap_or(BLANK_POOL), now.unwrap_or(0));
        Block::Stack(vec![Block::text(amount(name, now, most), BOLD), circles])
    };
    Block::Stack(vec![
        heading("Luck and Momentum"),
        pool("Luck", state.map(|state| state.luck), character.map(Character::luck)),
        Block::text(LUCK, SMALL),
        Block::Gap(5.0),
        pool("Momentum", state.map(|state| state.momentum), character.map(Character::momentum_cap)),
        Block::text("What it buys, and for how much:", SMALL),
        Block::Stack(spends::prices(Rank::Hero)),
        Block::text("Lose 1 as each round or scene ends.", HINT.sized(7.5)),
    ])
}

/// What a campaign awards, with room to pencil in more.
fn standing(subject: Subject) -> Block {
    let totals = subject.character.map_or([None; 2], |character| [character.renown, character.experience]);
    let (size, mut items) = (Point(WIDTH / 2.0 - 3.5, 32.0), Vec::new());
    for ((name, total), left) in ["RENOWN", "EXPERIENCE"].into_iter().zip(totals).zip([0.5, WIDTH / 2.0 + 3.0]) {
        let at = |y| Point(left + size.0 / 2.0, y);
        items.push(Item::Stroke(ornament::plaque(Point(left, 7.0), size, 5.0), 0.8, ink::TEXT));
        items.push(Style::HEADING.sized(7.5).spaced(0.4).text(name, at(35.0), Align::Centre));
        items.extend(total.map(|total| BOLD.sized(14.0).text(total.to_string(), at(24.0), Align::Centre)));
    }
    drawing(WIDTH, size.1 + 8.0, items)
}

/// Whatever else a game has done to them.
fn now(subject: Subject) -> Block {
    let mut blocks = Vec::new();
    if let Some(combatant) = subject.state {
        let state = match combatant.state() {
            State::Standing => None,
            State::Incapacitated => Some("Incapacitated"),
            State::BlackedOut => Some("Blacked out"),
            State::Out => Some("Out of the fight"),
        };
        let reserve = (combatant.reserve > 0).then(|| format!("{} Momentum in reserve", combatant.reserve));
        let tags = combatant.tags.iter().map(|tag| tag.text.as_str());
        let now: Vec<_> = state.into_iter().chain(reserve.as_deref()).chain(tags).collect();
        if !now.is_empty() {
            blocks.push(Paragraph::new("Now  ", BOLD).then(now.join(" · "), Style::ITALIC.sized(9.0)).into());
        }
    }
    Block::Stack(blocks)
}
