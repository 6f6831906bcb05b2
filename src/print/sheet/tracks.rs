//! What is marked in pencil: Stress, Afflictions, Luck and Momentum.

use super::{Subject, drawing};
use crate::page::flow::{Block, Paragraph, Width};
use crate::page::{Item, Outline, Paint, Point, Segment, Style, ink};
use crate::rules::health::{BLACKED_OUT_AT, Health, LARGEST_PACK, State, Toughness};
use crate::rules::{Character, DamageType, Pair, Rank};

pub(super) const WIDTH: f32 = 186.0;
const STEP: f32 = 15.5;
const SIDE: f32 = 12.0;
const PER_ROW: u8 = 12;
/// The usual highest rating, and so the longest track on a blank sheet.
const BLANK_TRACK: u8 = 12;
const BLANK_POOL: u8 = 8;
const SMALL: Style = Style::QUIET.sized(8.5);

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
    let words = Paragraph::new(amount(name, left, length), Style::BOLD).then(format!("  {hint}"), SMALL);
    let length = length.unwrap_or(BLANK_TRACK);
    Block::Stack(vec![words.into(), marks(Mark::Lost, length, length.saturating_sub(left.unwrap_or(length)))])
}

fn afflictions(kind: DamageType, count: u8, health: Option<Health>) -> Block {
    let suffered = health.map_or(0, |health| health.afflictions[kind]);
    labelled(Block::text(kind.affliction(), SMALL), 50.0, marks(Mark::Held, count, suffered))
}

pub(super) fn hurts(subject: Subject) -> Block {
    let health = subject.state.map(|state| state.health);
    Block::Stack(match subject.character {
        Some(character) if character.rank == Rank::Monster => monster(character, health),
        Some(character) if character.rank == Rank::Minion => pack(health),
        character => three_tracks(character, health),
    })
}

fn three_tracks(character: Option<&Character>, health: Option<Health>) -> Vec<Block> {
    let mut blocks = vec![Block::heading("Stress and Afflictions")];
    for kind in DamageType::ALL {
        let left = match health.map(|health| health.toughness) {
            Some(Toughness::Tracks(left)) => Some(left[kind]),
            _ => None,
        };
        let (Pair(first, second), length) = (kind.attributes(), character.map(|character| character.stress()[kind]));
        blocks.push(track(kind.name(), &format!("{}, {}", first.name(), second.name()), left, length));
        blocks.extend([afflictions(kind, BLACKED_OUT_AT, health), Block::Gap(2.0)]);
    }
    blocks
}

fn monster(character: &Character, health: Option<Health>) -> Vec<Block> {
    let left = match health.map(|health| health.toughness) {
        Some(Toughness::Single(left)) => Some(left),
        _ => None,
    };
    let menace = Paragraph::new(format!("Menace {}", character.menace), Style::BOLD);
    let mut blocks = vec![
        Block::heading("Stress and Afflictions"),
        track("Stress", "out at 0", left, Some(character.monster_stress())),
        Block::Gap(6.0),
        menace.then("  out at more Afflictions", SMALL).into(),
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
    vec![Block::heading("Minions"), Block::text("Any damage drops one.", SMALL), Block::Gap(4.0), boxes]
}

fn spare_pack(name: &str) -> Block {
    Block::Stack(vec![Block::text(name, Style::BOLD), marks(Mark::Lost, LARGEST_PACK, 0), Block::Gap(6.0)])
}

/// A hero's Luck and Momentum, and whatever else a game has done to anyone.
pub(super) fn pools(subject: Subject) -> Block {
    let mut blocks = Vec::new();
    if subject.rank() == Rank::Hero {
        let pool = |name, now: Option<u8>, most: Option<u8>| {
            let label = amount(name, now, most);
            let circles = marks(Mark::Held, most.unwrap_or(BLANK_POOL), now.unwrap_or(0));
            labelled(Block::text(&label, Style::BOLD), Style::BOLD.width(&label) + 1.0, circles)
        };
        let Subject { character, state } = subject;
        let luck = pool("Luck", state.map(|state| state.luck), character.map(Character::luck));
        let momentum = pool("Momentum", state.map(|state| state.momentum), character.map(Character::momentum_cap));
        blocks
            .extend([Block::Gap(5.0), Block::Columns(vec![(Width::Share(2.0), luck), (Width::Share(3.0), momentum)])]);
    }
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
            blocks.push(Paragraph::new("Now  ", Style::BOLD).then(now.join(" · "), Style::BODY).into());
        }
    }
    Block::Stack(blocks)
}
