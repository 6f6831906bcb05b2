//! The pages before the story: the contents, the background, and a record to tick.

use std::collections::BTreeSet;

use super::parts::{BODY, BOLD, chapter, tick, ticks};
use super::place::Place;
use super::words::Words;
use crate::adventure::{Adventure, Beat};
use crate::links::plain;
use crate::page::flow::{Block, Paragraph, Width};
use crate::page::{Align, Bookmark, Drawing, Mark, Point, Spot, Style, ink};

const HOW_TO: &str = "Read the boxed text aloud; the rest is for you alone. Beats are numbered, and each ends by saying \
    where to go next. D2 means Difficulty 2: two successes are needed. The foes' cards, the rules and any handouts are \
    at the back.";

/// A row for each part, and under a scene one for each beat, with the beats that it leads to.
pub(super) fn contents(bookmarks: &[Bookmark], words: Words, width: f32) -> Vec<Block> {
    const NUMBER: f32 = 26.0;
    let page = |spot: Spot, style: Style| {
        let number =
            style.sized(9.0).marked(Mark::PageOf(spot)).text(words.noughts(), Point(NUMBER, 9.3), Align::Right);
        Block::Drawing(Drawing { size: Point(NUMBER, 12.0), ground: None, items: vec![number] })
    };
    let (mut blocks, mut beats) = (vec![chapter("", "Contents", Place::Contents, width)], words.adventure.beats());
    for part in bookmarks {
        let style = Style { leading: 1.3, ..Style::HEADING.sized(9.5) }.marked(Mark::Link(part.spot));
        let title = Block::text(part.title.to_uppercase(), style);
        let title = Block::Columns(vec![(Width::Share(1.0), title), (Width::Fixed(NUMBER), page(part.spot, BOLD))]);
        let head = vec![Block::Gap(6.0), title, Block::Rule(0.6, ink::ACCENT)];
        // The handouts come after the last beat, and so get no rows.
        let rows = part.within.iter().zip(&mut beats).map(|(line, beat)| {
            let fight = if beat.fight.is_some() { "  fight" } else { "" };
            let title = Paragraph::new(&line.title, BODY.sized(9.0).marked(Mark::Link(line.spot)));
            let title = title.then(fight, Style::ITALIC.sized(9.0).coloured(ink::ACCENT));
            let onward = Block::text(onward(beat, words), Style { leading: 1.5, ..Style::QUIET.sized(8.0) });
            let cells = vec![
                (Width::Share(1.0), title.into()),
                (Width::Share(1.0), onward),
                (Width::Fixed(NUMBER), page(line.spot, BODY)),
            ];
            Block::Together(vec![Block::Gap(0.6), Block::Columns(cells), Block::Gap(0.4), Block::Rule(0.3, ink::RULE)])
        });
        let rows: Vec<_> = rows.collect();
        blocks.push(if rows.is_empty() { Block::Together(head) } else { Block::KeepWithNext(head) });
        blocks.extend(rows);
    }
    blocks
}

fn onward(beat: &Beat, words: Words) -> String {
    let numbers: BTreeSet<_> =
        beat.ways().filter_map(|id| words.adventure.beats().position(|to| to.id == *id)).collect();
    match &Vec::from_iter(numbers.into_iter().map(|index| (index + 1).to_string()))[..] {
        [] => "an ending".into(),
        [only] => format!("then {only}"),
        [others @ .., last] => format!("then {} or {last}", others.join(", ")),
    }
}

/// `summary` is what the cover had no room for.
pub(super) fn briefing(adventure: &Adventure, summary: &str, width: f32) -> Vec<Block> {
    let mut blocks = vec![chapter("", "Before you begin", Place::Briefing, width)];
    for (title, text) in [("In short", summary), ("Background", &adventure.background), ("Using this booklet", HOW_TO)]
    {
        if !text.trim().is_empty() {
            blocks.extend([Block::heading(title), Block::Compact(vec![Block::text(plain(text), BODY)])]);
        }
    }
    blocks.extend(record(adventure));
    blocks
}

/// What the app would keep track of, to be kept with a pencil.
fn record(adventure: &Adventure) -> Vec<Block> {
    let mut flags: Vec<_> = adventure.flags.iter().map(|flag| tick(Block::text(&flag.name, BODY))).collect();
    for counter in &adventure.counters {
        let name = Block::text(format!("{} (starts at {})", counter.name, counter.start), BODY);
        let boxes = if counter.start == 0 { 10 } else { counter.start };
        flags.push(Block::Together(vec![Block::Gap(3.0), name, ticks(boxes)]));
    }
    let secrets = adventure.secrets.iter().zip(1..);
    let secrets = secrets
        .map(|(secret, number)| tick(Paragraph::new(format!("{number}. "), BOLD).then(&secret.text, BODY).into()));
    let lists = [("Keep track", 1.0, flags), ("Secrets", 1.5, secrets.collect())];
    let columns = lists.into_iter().filter(|(.., list)| !list.is_empty()).map(|(title, share, list)| {
        (Width::Share(share), Block::Stack(vec![Block::heading(title), Block::Stack(list)]))
    });
    vec![Block::Compact(vec![Block::Columns(columns.collect())])]
}
