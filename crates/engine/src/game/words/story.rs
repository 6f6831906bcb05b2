//! The story's own lines in the log.

use super::Pen;
use crate::adventure::SecretId;
use crate::game::Telling;
use crate::history::{Audience, Line, Mark, Tone};
use crate::links;
use crate::table::{Event, Table};

/// Something that the whole table is told.
pub fn headline(title: &str, text: &str) -> Telling {
    titled(title, Audience::Everyone, text, Audience::Everyone)
}

/// An author's words, under a title that is the narrator's alone. Either may be empty.
pub fn read_aloud(listeners: Audience, title: &str, text: &str) -> Telling {
    titled(title, Audience::Narrator, &links::plain(text), listeners)
}

/// Nobody can tell whom an author's words give away, so they are secret while anyone is hidden.
pub fn listeners(table: &Table) -> Audience {
    if table.is_anyone_hidden() { Audience::Narrator } else { Audience::Listeners }
}

fn titled(title: &str, title_for: Audience, text: &str, text_for: Audience) -> Telling {
    let mut telling = Telling { mark: Mark::Landmark, ..Telling::default() };
    if !title.is_empty() {
        let stop = if title.ends_with(['.', '!', '?']) { "" } else { "." };
        telling.sentence.push(format!("{title}{stop}"), Tone::Strong, title_for);
    }
    let space = if title.is_empty() || text.is_empty() { "" } else { " " };
    telling.sentence.push(format!("{space}{text}"), Tone::Plain, text_for);
    telling
}

pub fn retraction(id: &SecretId, text: &str) -> Telling {
    Telling { mark: Mark::Retracts(id.as_str().into()), ..backstage(&format!("Not learned after all: {text}")) }
}

pub fn secret(id: &SecretId, text: &str) -> Telling {
    Telling { mark: Mark::Reveals(id.as_str().into()), ..headline("A secret comes out", text) }
}

/// The story's machinery, for the narrator alone.
pub fn backstage(text: &str) -> Telling {
    let mut telling = Telling::default();
    telling.sentence.push(text, Tone::Quiet, Audience::Narrator);
    telling
}

pub fn flag(name: &str, set: bool) -> Line {
    backstage(&format!("{}: {}.", if set { "Noted" } else { "Struck out" }, name.trim_end_matches('.'))).sentence
}

pub fn counter(name: &str, from: u8, to: u8) -> Line {
    backstage(&format!("{name} goes from {from} to {to}.")).sentence
}

/// Only the numbers that changed, if any did.
pub fn bookkeeping(before: &Table, events: &[Event], after: &Table) -> Option<Line> {
    let mut pen = Pen::new(before, after);
    pen.to(Audience::Narrator).ledger(events, None);
    (!pen.line.is_empty()).then_some(pen.line)
}
