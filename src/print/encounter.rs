//! An encounter as a sheet to run it from: the map, the notes, and boxes to tick for every foe that a party meets.

use std::sync::Arc;

use super::foe_cards::{foe_cards, ticks};
use super::likeness::Likeness;
use super::needs::{Needs, Role};
use super::plan::Atlas;
use crate::game::words::{self, Briefing};
use crate::page::flow::{self, Block, GUTTER, Paragraph, Width};
use crate::page::{Paper, Point, Printout, Style, ink};
use crate::rules::health::{BLACKED_OUT_AT, Toughness};
use crate::rules::{Character, DamageType};
use crate::store::pictures::Pictures;
use crate::table::map::{Terrain, ZoneId};
use crate::table::{Aim, Combatant, Consequence, Encounter, Goal, Moment, Side, Trigger};

const MAP_HEIGHT: f32 = 280.0;
pub(super) const AWAITED: &str = "The heroes have not won while this is still to come.";

/// The sheet, and then a card for each kind of foe and ally.
pub fn encounter(encounter: &Encounter, party: &[Arc<Character>], pictures: &Pictures, paper: Paper) -> Printout {
    let (width, mut atlas) = (paper.body().0, Atlas::new(pictures));
    let mut blocks = head(encounter, party);
    if let Some(map) = &encounter.map {
        let starters = encounter.starters(party);
        let plan = atlas.plan(map, Point(width, MAP_HEIGHT), |zone| {
            let here = starters.iter().filter(|(id, _)| *id == zone.id);
            here.map(|(_, line)| line.as_str()).collect::<Vec<_>>().join("\n")
        });
        blocks.extend([Block::Gap(8.0), plan]);
    }
    if !encounter.notes.trim().is_empty() {
        blocks.extend([Block::heading("Notes"), Block::text(&encounter.notes, Style::BODY)]);
    }
    if !encounter.goals.is_empty() {
        blocks.push(Block::heading("Goals"));
        blocks.extend(goals(encounter, width));
    }
    let mut groups = encounter.line_up(party);
    let allies = groups.split_off(encounter.groups().count()).concat();
    if !allies.is_empty() {
        blocks.push(Block::heading("Allies"));
        blocks.extend(roll(encounter, &allies, width));
    }
    let mut groups = groups.into_iter();
    let opening: Vec<_> = groups.by_ref().take(encounter.foes.len()).flatten().collect();
    if !opening.is_empty() {
        blocks.push(Block::heading("Foes"));
        blocks.extend(roll(encounter, &opening, width));
    }
    for each in &encounter.triggers {
        let wave: Vec<_> = groups.by_ref().take(each.waves().count()).flatten().collect();
        blocks.extend(trigger(encounter, each, width));
        blocks.extend(roll(encounter, &wave, width));
    }
    let mut printouts = vec![Printout::new(flow::pages(paper, &encounter.name, &blocks)).warned(atlas.warnings)];
    let cast = Needs::of_encounter(encounter, party).cast;
    let foes = cast.iter().filter(|member| member.role != Role::Hero);
    let foes: Vec<_> = foes.map(|member| Likeness::of(member, pictures)).collect();
    printouts.extend((!foes.is_empty()).then(|| foe_cards(&foes, paper)));
    Printout::from_iter(printouts).numbered(0)
}

fn entry(term: &str, text: impl Into<String>) -> Block {
    Paragraph::new(format!("{term}. "), Style::BOLD).then(text.into(), Style::BODY).into()
}

fn head(encounter: &Encounter, party: &[Arc<Character>]) -> Vec<Block> {
    let mut blocks = vec![Block::text(encounter.name.to_uppercase(), Style::TITLE.sized(26.0).spaced(1.0))];
    blocks.extend((!encounter.summary.is_empty()).then(|| Block::text(&encounter.summary, Style::ITALIC)));
    blocks.extend([Block::Gap(3.0), Block::Rule(1.4, ink::ACCENT), Block::Gap(5.0)]);
    blocks.push(entry("Party", party.iter().map(|hero| hero.name.as_str()).collect::<Vec<_>>().join(", ")));
    blocks.push(entry("First to act", if encounter.first == Side::Heroes { "The heroes." } else { "The foes." }));
    blocks.extend(encounter.disarmed.then(|| entry("Unarmed", "The heroes start without their weapons.")));
    blocks.extend(encounter.outsider.iter().map(|outsider| {
        let (price, number, weaker) = (outsider.price, outsider.target.number, outsider.target.weaker);
        entry(&outsider.name, format!("A d20 against {number}/{weaker} for a hero's attack, at {price} Momentum."))
    }));
    blocks
}

fn zone_names(encounter: &Encounter, ids: &[ZoneId]) -> String {
    let zones = encounter.zones().iter().filter(|zone| ids.contains(&zone.id));
    zones.map(|zone| zone.name.as_str()).collect::<Vec<_>>().join(", ")
}

fn trigger(encounter: &Encounter, trigger: &Trigger, width: f32) -> Vec<Block> {
    let briefing = Briefing(encounter);
    let mut blocks = vec![Block::heading(&format!("{}: {}", briefing.moment(&trigger.when), trigger.title))];
    blocks.extend(clock(trigger, width));
    blocks.extend((!trigger.text.is_empty()).then(|| Block::text(&trigger.text, Style::ITALIC)));
    blocks.extend(trigger.then.iter().filter_map(|consequence| match consequence {
        Consequence::Terrain { zones, terrain } => {
            let zones = zone_names(encounter, zones);
            Some(entry("Terrain", format!("{zones}: {}.", crossing(*terrain))))
        }
        Consequence::Rearm => Some(entry("Weapons", "The heroes get theirs back.")),
        other => words::consequence(other).map(|sentence| Block::text(sentence, Style::BOLD)),
    }));
    blocks.extend((trigger.awaited || encounter.must_wait_for(trigger)).then(|| entry("Awaited", AWAITED)));
    blocks.extend(briefing.proviso(trigger).map(|proviso| entry("Unless", proviso)));
    blocks.push(Block::Gap(3.0));
    blocks
}

/// How the fight is won, and each goal with boxes for whatever it counts.
pub(super) fn goals(encounter: &Encounter, width: f32) -> Vec<Block> {
    let briefing = Briefing(encounter);
    let goal = |goal: &Goal| {
        let boxes = match goal.aim {
            Aim::HoldOut { rounds } => vec![("Rounds", rounds)],
            Aim::Task { passes, tries, .. } => {
                [("Passes", passes)].into_iter().chain(tries.map(|tries| ("Tries", tries))).collect()
            }
            _ => Vec::new(),
        };
        let boxes = boxes.into_iter().map(|(caption, count)| ticks(caption, count, None, width));
        let words = [Block::Gap(3.0), entry(&briefing.title(goal), briefing.terms(goal)), Block::Gap(2.0)];
        Block::Together(words.into_iter().chain(boxes).collect())
    };
    [Block::text(briefing.victory(), Style::BODY)].into_iter().chain(encounter.goals.iter().map(goal)).collect()
}

pub(super) fn clock(trigger: &Trigger, width: f32) -> Option<Block> {
    let Moment::Clock { segments, tick, .. } = trigger.when else { return None };
    let rule = Block::text(format!("Tick a box {}.", words::tick(tick)), Style::BODY);
    Some(Block::Stack(vec![rule, Block::Gap(1.0), ticks("Clock", segments, None, width), Block::Gap(2.0)]))
}

pub(super) fn crossing(terrain: Terrain) -> String {
    let trap = if terrain.secret { ", a secret trap" } else { "" };
    format!("D{} to cross, Danger {}{trap}", terrain.difficulty, terrain.danger)
}

/// The foes, two to a row.
fn roll(encounter: &Encounter, foes: &[Combatant], whole: f32) -> Vec<Block> {
    let width = (whole - GUTTER) / 2.0;
    let row = |pair: &[Combatant]| {
        let columns = pair.iter().map(|who| (Width::Fixed(width), foe(encounter, who, width)));
        Block::Together(vec![Block::Columns(columns.collect()), Block::Gap(6.0)])
    };
    foes.chunks(2).map(row).collect()
}

fn foe(encounter: &Encounter, who: &Combatant, width: f32) -> Block {
    let place = who.zone().map(|zone| zone_names(encounter, &[zone]));
    let about = [Some(who.sheet.rank.name()), place.as_deref(), who.hidden.then_some("hidden")];
    let about = about.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let name = Paragraph::new(&*who.name, Style::BOLD).then(format!("  {about}"), Style::QUIET);
    let boxes = match who.health.toughness {
        Toughness::Pack { size, .. } => vec![ticks("Pack", size, None, width)],
        Toughness::Single(stress) => {
            vec![ticks("Stress", stress, Some(("Afflictions", who.sheet.menace.saturating_add(1))), width)]
        }
        Toughness::Tracks(stress) => DamageType::ALL
            .map(|track| ticks(track.name(), stress[track], Some((track.affliction(), BLACKED_OUT_AT)), width))
            .into(),
    };
    Block::Stack([name.into(), Block::Gap(2.0)].into_iter().chain(boxes).collect())
}
