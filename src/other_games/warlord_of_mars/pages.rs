//! The tables on one sheet, the rules on another, and what is remembered.

use super::{Board, CREDIT, Hero, Mentalist, Table, Topic};
use crate::other_games::{Rules, paperwork};
use crate::page::flow::{self, Block, Paragraph, Width};
use crate::page::{Paper, Printout, Style, ink};

/// The sheet to lay beside the board.
pub fn table_pages(name: &str, paper: Paper) -> Printout {
    paperwork::printout(paper, name, &tables())
}

pub(super) fn all_pages(board: &Board, name: &str, paper: Paper) -> Printout {
    let mut parts = vec![tables(), rules()];
    parts.extend((!board.heroes.is_empty()).then(|| record(board)));
    paperwork::printout(paper, name, &parts.join(&Block::PageBreak))
}

fn tables() -> Vec<Block> {
    let columns = Table::ALL.chunks(5).map(|half| Block::Stack(half.iter().copied().map(table).collect()));
    vec![paperwork::head("Warlord of Mars tables", CREDIT), Block::columns(columns)]
}

fn table(table: Table) -> Block {
    let [bold, body] = [Style::BOLD, Style::BODY].map(|style| Style { leading: 1.15, ..style.sized(9.0) });
    let rows = table.rows().into_iter().map(|row| vec![Block::text(row.label, bold), Block::text(row.result, body)]);
    let mut blocks = vec![
        Block::heading(&format!("{} · d{}", table.title(), table.sides())),
        Block::Table(flow::Table {
            widths: vec![Width::Fixed(26.0), Width::Share(1.0)],
            head: Vec::new(),
            rows: rows.collect(),
        }),
    ];
    if let Some(note) = table.footnote() {
        blocks.extend([Block::Gap(2.0), Block::text(note, Style::QUIET.sized(8.0))]);
    }
    Block::Together(blocks)
}

fn rules() -> Vec<Block> {
    let topic = |topic: &Topic| {
        let points = topic.points().iter().flat_map(|point| {
            [
                Paragraph::new("• ", Style::BOLD.sized(8.5).coloured(ink::ACCENT))
                    .then(*point, Style::BODY.sized(8.5))
                    .into(),
                Block::Gap(2.0),
            ]
        });
        Block::Together([Block::heading(topic.name())].into_iter().chain(points).collect())
    };
    let (left, right) = Topic::ALL.split_at(6);
    let columns = [left, right].map(|half| Block::Stack(half.iter().map(topic).collect()));
    vec![paperwork::head("The house rules", CREDIT), Block::columns(columns)]
}

fn record(board: &Board) -> Vec<Block> {
    let row = |hero: &Hero| {
        let reminders: Vec<_> = board.reminders(hero).into_iter().map(|(words, _)| words).collect();
        vec![hero.name().into(), hero.party.to_string(), reminders.join(" · "), hero.friends.join(", ")]
    };
    let columns = [("Hero", 3.0), ("Party", 1.0), ("To remember", 7.0), ("Captives befriended", 3.5)];
    let mut blocks = vec![
        paperwork::head("The heroes", &format!("As things stand in {}.", board.heading())),
        paperwork::table(&columns, board.heroes.iter().map(row)),
        Block::heading("The mentalists"),
    ];
    blocks.extend(Mentalist::ALL.map(|mentalist| {
        paperwork::entry(mentalist.name(), &board.whereabouts_words(board.standing(mentalist).whereabouts))
    }));
    blocks
}
