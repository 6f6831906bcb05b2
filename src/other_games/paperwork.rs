//! The furniture that the games' pages share.

use crate::page::flow::{self, Block, Paragraph, Table, Width};
use crate::page::{Paper, Printout, Style, ink};

/// A page's title, with a line under it.
pub(super) fn head(title: &str, about: &str) -> Block {
    let title = Block::text(title.to_uppercase(), Style::TITLE.sized(26.0));
    let about = Block::text(about, Style::ITALIC);
    Block::KeepWithNext(vec![title, about, Block::Gap(3.0), Block::Rule(1.4, ink::ACCENT), Block::Gap(5.0)])
}

/// A line led by bold words.
pub(super) fn entry(term: &str, text: &str) -> Block {
    let line = Paragraph::new(format!("{term}. "), Style::BOLD).then(text, Style::BODY);
    Block::Stack(vec![line.into(), Block::Gap(2.5)])
}

/// Rules in small type, the first `left` of them in one column and the rest in the other.
pub(super) fn rules(rules: &[(&str, &str)], left: usize, size: f32, gap: f32) -> Block {
    let rule = |&(term, text): &(&str, &str)| [led(term, text, size).into(), Block::Gap(gap)];
    Block::columns([&rules[..left], &rules[left..]].map(|half| Block::Stack(half.iter().flat_map(rule).collect())))
}

pub(super) fn led(term: &str, text: &str, size: f32) -> Paragraph {
    Paragraph::new(format!("{term}. "), Style::BOLD.sized(size)).then(text, Style::BODY.sized(size))
}

/// Each column is a heading and its share of the width. The first is in bold.
pub(super) fn table(columns: &[(&str, f32)], rows: impl IntoIterator<Item = Vec<String>>) -> Block {
    let cell = |(column, text)| Block::text(text, if column == 0 { Style::BOLD } else { Style::BODY });
    Block::Table(Table {
        widths: columns.iter().map(|(_, share)| Width::Share(*share)).collect(),
        head: columns.iter().map(|(name, _)| Block::text(*name, Style::QUIET.sized(8.0))).collect(),
        rows: rows.into_iter().map(|row| row.into_iter().enumerate().map(cell).collect()).collect(),
    })
}

/// `subject` goes in each page's footer.
pub(super) fn printout(paper: Paper, subject: &str, blocks: &[Block]) -> Printout {
    Printout::new(flow::pages(paper, subject, blocks))
}
