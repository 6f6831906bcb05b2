//! The difference between two versions of a document's text.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

/// Texts are compared a record at a time.
const RECORD: char = '(';

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum Piece {
    /// The base's bytes from one position up to another.
    Same(usize, usize),
    New(String),
}

/// How to make one text out of another, its base.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Patch(Vec<Piece>);

impl Patch {
    pub fn between(base: &str, wanted: &str) -> Self {
        let mut starts: HashMap<&str, Vec<usize>> = HashMap::new();
        let mut at = 0;
        for record in base.split_inclusive(RECORD) {
            starts.entry(record).or_default().push(at);
            at += record.len();
        }
        let (mut pieces, mut reached) = (Vec::new(), 0);
        for record in wanted.split_inclusive(RECORD) {
            // Of several places, the next one is likeliest to go on matching.
            let found =
                starts.get(record).and_then(|all| all.get(all.partition_point(|&at| at < reached)).or(all.first()));
            match (found, pieces.last_mut()) {
                (Some(&at), Some(Piece::Same(_, end))) if at == *end => *end += record.len(),
                (Some(&at), _) => pieces.push(Piece::Same(at, at + record.len())),
                (None, Some(Piece::New(text))) => text.push_str(record),
                (None, _) => pieces.push(Piece::New(record.into())),
            }
            reached = found.map_or(reached, |at| at + record.len());
        }
        Self(pieces)
    }

    /// `None` if it reaches outside `base`.
    pub fn apply(&self, base: &str) -> Option<String> {
        let texts = self.0.iter().map(|piece| match piece {
            Piece::Same(start, end) => base.get(*start..*end),
            Piece::New(text) => Some(text.as_str()),
        });
        texts.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_text_can_be_made_from_every_other() {
        let texts = ["", "(", "a(b(a(b(", "b(é(a(a(c", "c(é"];
        for (base, wanted) in texts.iter().flat_map(|base| texts.map(|wanted| (base, wanted))) {
            assert_eq!(Patch::between(base, wanted).apply(base).as_deref(), Some(wanted));
        }
    }

    #[test]
    fn a_long_log_that_repeats_itself_is_not_copied() {
        let text =
            |threat, entries| format!("(threat:{threat},table:(),log:[{}])", "(said:(\"Kaor\")),".repeat(entries));
        assert!(Patch::between(&text(2, 1001), &text(1, 1000)).0.len() < 6);
    }
}
