//! A beat's fight: the plan, the foes for each size of party, and what happens when.

use super::parts::{BODY, BOLD, boxed, entry, outcome, part};
use super::place::Place;
use super::words::Words;
use crate::adventure::Fight;
use crate::game::words::{Briefing, consequence as sentence};
use crate::page::flow::{Block, Paragraph, Table, Width};
use crate::page::{Align, Mark, Point, Style};
use crate::print::encounter::{AWAITED, clock, crossing, goals};
use crate::print::plan::Atlas;
use crate::rules::Rank;
use crate::table::map::{Zone, ZoneId};
use crate::table::{Consequence, Encounter, FoeGroup, Moment, Side, Trigger};

const LARGEST_PARTY: usize = 6;
const PLAN_HEIGHT: f32 = 230.0;

pub(super) fn fight(fight: &Fight, words: Words, atlas: &mut Atlas, width: f32) -> Vec<Block> {
    let Some(encounter) = words.adventure.encounter(&fight.encounter) else { return Vec::new() };
    let name = Block::KeepWithNext(vec![Block::text(&encounter.name, BOLD.sized(10.5))]);
    let mut opening = vec![name, Block::text(&encounter.summary, BODY)];
    if let Some(map) = &encounter.map {
        let plan = atlas.plan(map, Point(width, PLAN_HEIGHT), |zone| starters(encounter, zone));
        opening = vec![Block::KeepWithNext(opening), Block::Gap(4.0), plan];
    }
    let mut blocks = vec![part("Fight", opening)];
    if !encounter.foes.is_empty() {
        let cards = words.refer(Paragraph::default(), ("Their cards".into(), Place::Cards.into()), "");
        blocks.push(part("Foes", vec![muster(encounter, cards, &encounter.foes)]));
    }
    if !encounter.allies.is_empty() {
        blocks.push(part("Allies", vec![muster(encounter, Paragraph::default(), &encounter.allies)]));
    }
    if !encounter.goals.is_empty() {
        blocks.push(part("Goals", goals(encounter, width)));
    }
    blocks.push(part("Running it", rules(fight, encounter, words)));
    blocks.extend(encounter.triggers.iter().map(|each| trigger(each, fight, encounter, words, width)));
    blocks
}

fn starters(encounter: &Encounter, zone: &Zone) -> String {
    let heroes = encounter.hero_zones.contains(&zone.id).then_some("Heroes start here");
    let foes = encounter.foes.iter().any(|group| group.zones.contains(&zone.id)).then_some("Foes start here");
    heroes.into_iter().chain(foes).collect::<Vec<_>>().join("\n")
}

fn zones(encounter: &Encounter, ids: &[ZoneId]) -> String {
    let zones = ids.iter().filter_map(|&id| encounter.map.as_ref()?.zone(id));
    zones.map(|zone| zone.name.as_str()).collect::<Vec<_>>().join(", ")
}

/// How many of each foe face one hero, two heroes and so on.
fn muster<'a>(encounter: &Encounter, lead: Paragraph, groups: impl IntoIterator<Item = &'a FoeGroup>) -> Block {
    let figure = |number: String, style| Block::from(Paragraph::new(number, style).aligned(Align::Centre));
    let row = |group: &FoeGroup| {
        let sheet = encounter.sheet(&group.who)?;
        let packs = (sheet.rank == Rank::Minion && group.packs > 1).then(|| format!("in {} packs", group.packs));
        let place = Some(zones(encounter, &group.zones)).filter(|place| !place.is_empty());
        let about: Vec<_> = [packs, place, group.hidden.then(|| "hidden".into())].into_iter().flatten().collect();
        let name = Paragraph::new(&sheet.name, BOLD.marked(Mark::Link(Place::Cards.into())))
            .then(format!("  {}", about.join(" · ")), Style::QUIET);
        let counts = (1..=LARGEST_PARTY).map(|party| figure(group.count.against(party).to_string(), BOLD));
        Some([name.into()].into_iter().chain(counts).collect())
    };
    let caption = Paragraph::new("Heroes at the table", Style::QUIET).aligned(Align::Right);
    let parties = (1..=LARGEST_PARTY).map(|party| figure(party.to_string(), Style::QUIET));
    Block::Table(Table {
        widths: [Width::Share(1.0)].into_iter().chain([Width::Fixed(20.0); LARGEST_PARTY]).collect(),
        head: [Block::Columns(vec![(Width::Share(1.0), lead.into()), (Width::Fixed(92.0), caption.into())])]
            .into_iter()
            .chain(parties)
            .collect(),
        rows: groups.into_iter().filter_map(row).collect(),
    })
}

fn rules(fight: &Fight, encounter: &Encounter, words: Words) -> Vec<Block> {
    let first = match words.conditions(&fight.surprised) {
        _ if encounter.first != Side::Heroes => "The foes.".into(),
        clause if clause.is_empty() => "The heroes.".into(),
        clause => format!("The foes if {clause}; otherwise the heroes."),
    };
    let mut blocks = vec![entry("First to act.", &first)];
    blocks.extend(encounter.disarmed.then(|| entry("Unarmed.", "The heroes start without their weapons.")));
    for modifier in &fight.modifiers {
        let unless =
            if modifier.unless_engaged { ", unless another of their side is in contact with a foe" } else { "" };
        let text = format!("+{}d20 to attack anyone who is “{}”{unless}.", modifier.dice, modifier.against);
        blocks.push(entry(&format!("{}.", modifier.name), &text));
    }
    if let Some(outsider) = &encounter.outsider {
        let (price, number, weaker) = (outsider.price, outsider.target.number, outsider.target.weaker);
        let text = format!("For {price} Momentum, adds a d20 to a hero's attack, rolled against {number}/{weaker}.");
        blocks.push(entry(&format!("{}.", outsider.name), &text));
    }
    blocks.push(entry("Notes.", &encounter.notes));
    blocks
}

fn trigger(trigger: &Trigger, fight: &Fight, encounter: &Encounter, words: Words, width: f32) -> Block {
    let spoken = format!("{}.", Briefing(encounter).moment(&trigger.when));
    let (margin, moment) = match trigger.when {
        Moment::Round(round) => (format!("Round {round}"), "As the round begins."),
        Moment::AfterHeroes(round) => (format!("Round {round}"), "After the heroes' turns."),
        Moment::FoesDown => ("Foes down".into(), "When the last foe falls."),
        Moment::HalfDown | Moment::LeaderDown(_) => ("Morale".into(), &*spoken),
        Moment::Met(_) => ("Goal met".into(), &*spoken),
        Moment::Clock { .. } => ("Clock".into(), &*spoken),
    };
    let rider = fight.triggers.iter().find(|rider| rider.id == trigger.id);
    let proviso = rider.map(|rider| words.proviso("Only if", &rider.when)).unwrap_or_default();
    let title = Paragraph::new(&trigger.title, BOLD.sized(10.5)).then(format!("   {moment} {proviso}"), Style::QUIET);
    let mut blocks = vec![Block::KeepWithNext(vec![title.into()]), Block::Gap(2.0)];
    blocks.extend(clock(trigger, width));
    blocks.push(boxed([(String::new(), trigger.text.as_str())]));
    for consequence in &trigger.then {
        blocks.push(match consequence {
            Consequence::Terrain { zones: ids, terrain } => {
                entry("Terrain.", &format!("{}: {}.", zones(encounter, ids), crossing(*terrain)))
            }
            Consequence::Wave(_) => continue,
            Consequence::Rearm => entry("Weapons.", "The heroes get theirs back."),
            other => Block::text(sentence(other).unwrap_or_default(), BOLD),
        });
    }
    if trigger.waves().next().is_some() {
        let lead = Paragraph::new("These join the fight, for no Threat.", BODY);
        blocks.extend([muster(encounter, lead, trigger.waves()), Block::Gap(3.0)]);
    }
    blocks.extend((trigger.awaited || encounter.must_wait_for(trigger)).then(|| entry("Awaited.", AWAITED)));
    let unless = Briefing(encounter).proviso(trigger).filter(|_| !fight.overrules(trigger));
    blocks.extend(unless.map(|proviso| entry("Unless.", &proviso)));
    blocks.extend(rider.map(|rider| entry("Called off", &words.proviso("once", &rider.called_off))));
    blocks.extend(rider.map(|rider| outcome("Then.", &rider.then, words)));
    part(&margin, blocks)
}
