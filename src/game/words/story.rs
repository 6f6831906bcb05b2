//! The story's own lines in the log.

use super::Pen;
use crate::adventure::SecretId;
use crate::game::Telling;
use crate::history::{Audience, Mark, Tone};
use crate::table::{Event, Table};

/// Something that the whole table hears. Either half may be empty.
pub fn headline(title: &str, text: &str) -> Telling {
    let mut telling = Telling { mark: Mark::Landmark, ..Telling::default() };
    if !title.is_empty() {
        let stop = if title.ends_with(['.', '!', '?']) { "" } else { "." };
        telling.sentence.push(format!("{title}{stop}"), Tone::Strong, Audience::Everyone);
    }
    let space = if title.is_empty() || text.is_empty() { "" } else { " " };
    telling.sentence.push(format!("{space}{text}"), Tone::Plain, Audience::Everyone);
    telling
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

/// Only the numbers that changed, if any did.
pub fn bookkeeping(before: &Table, events: &[Event], after: &Table) -> Option<Telling> {
    let mut pen = Pen::new(before, after);
    pen.ledger(events, None);
    (!pen.line.is_empty()).then(|| pen.finish())
}
