//! What a query keeps of the reference.

use std::ops::Range;

use crate::names::Query;
use crate::store::reference::{Basis, Topic};

/// Words that must all be found, each at the start of a word and in any case.
pub(super) struct Search(Vec<String>);

impl Search {
    pub fn new(query: &str) -> Self {
        Self(Query::new(query).words().to_vec())
    }

    /// Keeps the statements that match, and of a table that matches only by its rows, those rows.
    pub fn narrow(&self, topic: &mut Topic) {
        if self.0.is_empty() {
            return;
        }
        topic.statements.retain_mut(|statement| {
            let basis = if statement.basis == Basis::Printed { "" } else { statement.basis.name() };
            let about = [&topic.title, &statement.term, &statement.text, basis].join(" ");
            if self.is_in(&about) {
                return true;
            }
            let about = format!("{about} {}", statement.columns.join(" "));
            statement.rows.retain(|row| self.is_in(&format!("{about} {}", row.join(" "))));
            !statement.rows.is_empty()
        });
    }

    fn is_in(&self, text: &str) -> bool {
        let text = text.to_ascii_lowercase();
        self.0.iter().all(|word| places(&text, word).next().is_some())
    }

    /// The text in stretches, each with whether it is a match.
    pub fn stretches<'a>(&self, text: &'a str) -> Vec<(&'a str, bool)> {
        let lower = text.to_ascii_lowercase();
        let mut found: Vec<_> = self.0.iter().flat_map(|word| places(&lower, word)).collect();
        found.sort_by_key(|place| place.start);
        let (mut stretches, mut done) = (Vec::new(), 0);
        for place in found {
            let (start, end) = (place.start.max(done), place.end.max(done));
            stretches.extend([(&text[done..start], false), (&text[start..end], true)]);
            done = end;
        }
        stretches.push((&text[done..], false));
        stretches.retain(|(stretch, _)| !stretch.is_empty());
        stretches
    }
}

fn places<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    let starts = text.match_indices(word).map(|(start, _)| start);
    starts.filter(|&start| !text[..start].ends_with(char::is_alphabetic)).map(|start| start..start + word.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_words_are_marked_once_and_only_where_a_word_starts() {
        let stretches = Search::new("FA fall all").stretches("−1 Falls");
        assert_eq!(stretches, [("−1 ", false), ("Fa", true), ("ll", true), ("s", false)]);
    }
}
