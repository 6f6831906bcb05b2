//! One beat: what to read, what to know, what can be played, and where it leads.

use super::fight::fight;
use super::parts::{BODY, BOLD, INDENT, boxed, entry, numbered, outcome, part};
use super::place::Place;
use super::words::Words;
use crate::adventure::{Beat, Cue, CueTest, Testers};
use crate::jottings::{self, Jotting};
use crate::links::plain;
use crate::page::flow::{Block, Paragraph, Table, Width};
use crate::page::{Style, ink};
use crate::print::plan::Atlas;
use crate::store::Library;

/// With more columns than this, a table's cells would be too narrow for their words.
const MOST_COLUMNS: usize = 8;

pub(super) fn beat(
    beat: &Beat,
    number: usize,
    words: Words,
    atlas: &mut Atlas,
    library: &Library,
    page_width: f32,
) -> Vec<Block> {
    let mut blocks = vec![numbered(number, &beat.title)];
    if !beat.on_arrival.is_empty() {
        let first = words.effects(Paragraph::default(), &beat.on_arrival);
        blocks.push(Block::KeepWithNext(vec![part("First", vec![first.into()])]));
    }
    if beat.read.iter().any(|passage| !passage.text.trim().is_empty()) {
        // What follows a conditional passage would otherwise seem to share its condition.
        let conditional_before = [false].into_iter().chain(beat.read.iter().map(|passage| !passage.when.is_empty()));
        let passages = beat.read.iter().zip(conditional_before).map(|(passage, follows)| {
            let rejoins = follows && passage.when.is_empty();
            let lead = if rejoins { "In every case.".into() } else { words.proviso("Only if", &passage.when) };
            (lead, passage.text.as_str())
        });
        blocks.push(part("Read aloud", vec![boxed(passages)]));
    }
    if beat.advice.iter().any(|point| !point.trim().is_empty()) {
        blocks.push(part("Advice", beat.advice.iter().map(|point| Block::Compact(advice(point))).collect()));
    }
    if !beat.handouts.is_empty() {
        let all = super::handouts::all(words.adventure);
        let listed = beat.handouts.iter().map(|handout| {
            let number = all.iter().take_while(|other| !other.looks_like(handout)).count() + 1;
            let named = (format!("Handout {number}"), Place::Handout(number).into());
            Block::from(words.refer(Paragraph::default(), named, ":").then(format!(" {}", handout.title), BODY))
        });
        blocks.push(part("Show", listed.collect()));
    }
    blocks.extend(beat.fight.iter().flat_map(|each| fight(each, words, atlas, page_width - INDENT)));
    blocks.extend(beat.cues.iter().map(|each| cue(each, words)));
    blocks.push(onward(beat, words, library));
    blocks
}

fn advice(point: &str) -> Vec<Block> {
    let text = plain(point);
    let block = |(place, jotting)| match jotting {
        Jotting::Line(line) if place == 0 => bullet(line),
        Jotting::Line(line) => hung("", 0, line),
        Jotting::Item { depth, mark, words } => hung(mark, depth, words),
        Jotting::Table(rows) if rows.iter().any(|row| row.len() > MOST_COLUMNS) => {
            Block::Stack(rows.iter().map(|row| bullet(&row.join(" · "))).collect())
        }
        Jotting::Table(rows) => {
            let cells = |row: &Vec<&str>, style| row.iter().map(|&cell| Block::text(cell, style)).collect::<Vec<_>>();
            let widths = jottings::shares(&rows).into_iter().map(|share| Width::Share(share.max(12.0))).collect();
            let rows = rows.iter().enumerate().map(|(place, row)| cells(row, if place == 0 { BOLD } else { BODY }));
            Block::Stack(vec![Block::Table(Table { widths, head: Vec::new(), rows: rows.collect() }), Block::Gap(4.0)])
        }
    };
    jottings::read(&text).into_iter().enumerate().map(block).collect()
}

fn bullet(text: &str) -> Block {
    hung("•", 0, text)
}

fn hung(mark: &str, depth: u8, text: &str) -> Block {
    let indent = (0..depth).map(|_| (Width::Fixed(-3.0), Block::Gap(0.0)));
    let width = if mark.ends_with('.') { 6.0 * mark.len() as f32 } else { -3.0 };
    let mark = (Width::Fixed(width), Block::text(mark, BOLD.coloured(ink::ACCENT)));
    let columns = indent.chain([mark, (Width::Share(1.0), Block::text(text, BODY))]);
    Block::Stack(vec![Block::Columns(columns.collect()), Block::Gap(2.0)])
}

fn cue(cue: &Cue, words: Words) -> Block {
    let mut title = Paragraph::new(&cue.title, BOLD.sized(10.5));
    if let Some(test) = &cue.test {
        title = title.then(format!("   {}, D{}", test.pair, test.difficulty), BOLD.coloured(ink::ACCENT));
    }
    let often = if cue.repeats { "It can be played again." } else { "" };
    let terms = cue.test.iter().flat_map(|test| terms(cue, test, words));
    let about = [words.proviso("Only if", &cue.when)].into_iter().chain(terms).chain([often.into()]);
    let about: Vec<_> = about.filter(|sentence| !sentence.is_empty()).collect();
    let mut blocks = vec![Block::KeepWithNext(vec![title.into(), Block::text(about.join(" "), Style::QUIET)])];
    blocks.push(Block::Compact(vec![Block::text(plain(&cue.advice), BODY)]));
    blocks.extend([Block::Gap(2.0), boxed([(String::new(), cue.read.as_str())])]);
    blocks.extend(cue.test.iter().flat_map(|test| results(test, words)));
    blocks.push(outcome(if cue.test.is_some() { "Either way." } else { "Then." }, &cue.then, words));
    part(if cue.test.is_some() { "Test" } else { "Cue" }, blocks)
}

/// Who rolls, and what it takes.
fn terms(cue: &Cue, test: &CueTest, words: Words) -> Vec<String> {
    let who = match &test.who {
        Testers::One => "One hero rolls.".into(),
        Testers::Everyone => "Every hero rolls.".into(),
        Testers::Opposed => "One hero rolls, opposed by whomever you pick.".into(),
        Testers::Against(foe, pair) => format!("One hero rolls, opposed by the {} with {pair} at D1.", words.who(foe)),
    };
    let helpers = test.most_helpers.map(|most| match most {
        0 => "Nobody can help.".into(),
        _ => format!("No more than {most} can help."),
    });
    let free = test.free.then(|| "It takes no Conflict Action.".into());
    let movement = test.movement.then(|| "It takes the Movement Action too.".into());
    let zone = words.adventure.zone_of(cue).and_then(Result::ok).map(|zone| format!("They must be at {}.", zone.name));
    [Some(who), zone, helpers, free, movement].into_iter().flatten().collect()
}

fn results(test: &CueTest, words: Words) -> Vec<Block> {
    let (pass, fail) =
        if test.who == Testers::Everyone { ("If anyone passes.", "If all fail.") } else { ("Pass.", "Fail.") };
    let mut blocks = vec![outcome(pass, &test.pass, words)];
    for (prize, place) in test.prizes.iter().zip(0..) {
        let term = format!("{} {} Momentum: {}.", if place == 0 { "For" } else { "Or for" }, prize.price, prize.name);
        blocks.extend([words.effects(Paragraph::new(term + " ", BOLD), &prize.then).into(), Block::Gap(1.5)]);
    }
    if !test.secrets.is_empty() {
        blocks.push(entry("For 1 Momentum each,", "they learn the next of these that they do not know:"));
        blocks.extend(test.secrets.iter().map(|secret| bullet(&words.secret(secret))));
    }
    if let Some(threat) = test.at_cost {
        let cost = Paragraph::new(format!("{fail} "), BOLD)
            .then(format!("It succeeds at a cost: gain {threat} Threat. "), BODY);
        blocks.extend([words.effects(cost, &test.fail).into(), Block::Gap(1.5)]);
    } else {
        blocks.push(outcome(fail, &test.fail, words));
    }
    if test.peril.dice > 0 {
        let tracks: Vec<_> = test.peril.tracks.iter().map(|track| track.name()).collect();
        let tracks = if tracks.is_empty() { "a track of the pair rolled".into() } else { tracks.join(" or ") };
        let dice = if test.peril.dice == 1 { "die" } else { "dice" };
        blocks.push(entry("Each who fails", &format!("suffers {} combat {dice}, to {tracks}.", test.peril.dice)));
    }
    blocks
}

fn onward(beat: &Beat, words: Words, library: &Library) -> Block {
    if beat.is_ending() {
        let sequel = beat.sequel.as_ref().map(|id| {
            let name = library.adventure(id.as_str()).map_or(id.as_str(), |sequel| &sequel.name);
            format!(" It leads into the adventure “{name}”.")
        });
        return part("The end", vec![Block::text(format!("The story ends here.{}", sequel.unwrap_or_default()), BOLD)]);
    }
    let branches = beat.next.iter().enumerate().map(|(place, branch)| {
        let label = if branch.label.is_empty() { String::new() } else { format!("{}: ", branch.label) };
        let when = match words.conditions(&branch.when) {
            clause if clause.is_empty() && place > 0 && label.is_empty() => " otherwise".into(),
            clause if clause.is_empty() => clause,
            clause => format!(" once {clause}"),
        };
        let way = words.refer(Paragraph::new(label, BODY).then("→\u{a0}", BOLD), words.beat(&branch.to), "");
        way.then(when, Style::QUIET).into()
    });
    part("Next", branches.collect())
}
