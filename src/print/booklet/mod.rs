//! An adventure as a booklet, complete enough to run the night from with no computer.

mod beat;
mod fight;
mod handouts;
mod parts;
mod words;

use self::parts::{BODY, BOLD, chapter, tick, ticks};
use self::words::Words;
use super::foe_cards::foe_cards;
use super::tokens::Likeness;
use crate::adventure::Adventure;
use crate::links::plain;
use crate::page::flow::{self, Block, Paragraph, Table, Width};
use crate::page::{Align, Paper, Printout, Style, ink};
use crate::rules::Character;
use crate::store::Library;

const HOW_TO: &str = "Read the boxed text aloud; the rest is for you alone. Beats are numbered, and each ends by saying \
    where to go next. D2 means Difficulty 2: two successes are needed. Each foe's card is at the back.";

/// The background and outline, a record to tick, every beat in order, a card for each foe, and the handouts.
pub fn booklet(adventure: &Adventure, library: &Library, paper: Paper) -> Printout {
    let words = Words(adventure);
    let mut blocks = opening(adventure);
    blocks.extend([Block::heading("Outline"), outline(words)]);
    blocks.extend(record(adventure));
    blocks.push(Block::PageBreak);
    for scene in &adventure.scenes {
        blocks.push(chapter(&scene.name));
        blocks.extend(scene.beats.iter().flat_map(|each| beat::beat(each, words, library, paper.body().0)));
    }
    let story = flow::pages(paper, &format!("{} · the narrator's booklet", adventure.name), &blocks);

    let mut foes: Vec<&Character> = Vec::new();
    for sheet in adventure.encounters.iter().flat_map(|encounter| &encounter.cast) {
        if !foes.contains(&&**sheet) {
            foes.push(sheet);
        }
    }
    let foes: Vec<_> = foes.into_iter().map(|sheet| Likeness::new(sheet, library.pictures())).collect();
    [Printout::new(story), foe_cards(&foes, paper), handouts::pages(adventure, library.pictures(), paper)]
        .into_iter()
        .collect()
}

fn opening(adventure: &Adventure) -> Vec<Block> {
    let centred = |text: &str, style| Block::from(Paragraph::new(text, style).aligned(Align::Centre));
    let mut blocks = vec![
        centred("JOHN CARTER OF MARS · THE NARRATOR'S BOOKLET", Style::HEADING.sized(9.0).spaced(2.0)),
        Block::Gap(8.0),
        centred(&adventure.name.to_uppercase(), Style::TITLE.sized(38.0).spaced(2.0)),
        centred(&plain(&adventure.summary), Style::ITALIC.sized(10.0)),
        Block::Gap(8.0),
        Block::Rule(1.6, ink::ACCENT),
        Block::Gap(1.5),
        Block::Rule(0.5, ink::ACCENT),
    ];
    for (title, text) in [("Background", adventure.background.as_str()), ("Using this booklet", HOW_TO)] {
        if !text.is_empty() {
            blocks.extend([Block::heading(title), Block::text(plain(text), BODY)]);
        }
    }
    blocks
}

fn outline(words: Words) -> Block {
    let rows = words.0.scenes.iter().flat_map(|scene| {
        scene.beats.iter().enumerate().map(move |(place, beat)| {
            let fight = if beat.fight.is_some() { "  fight" } else { "" };
            let onward: Vec<_> = beat.next.iter().map(|branch| words.beat(&branch.to)).collect();
            let onward = if onward.is_empty() { "The end".into() } else { format!("then {}", onward.join(" or ")) };
            vec![
                Block::text(if place == 0 { scene.name.as_str() } else { "" }, BOLD.sized(9.0)),
                Paragraph::new(words.beat(&beat.id), BODY.sized(9.0))
                    .then(fight, Style::ITALIC.sized(9.0).coloured(ink::ACCENT))
                    .into(),
                Block::text(onward, Style::QUIET.sized(9.0)),
            ]
        })
    });
    let widths = [1.0, 1.4, 1.9].map(Width::Share).into();
    Block::Table(Table { widths, head: Vec::new(), rows: rows.collect() })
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
    vec![Block::Together(vec![Block::Columns(columns.collect())])]
}
