//! Finds where in a file a fault lies, from the names that its message quotes.
//!
//! `beat "gate": there is no flag "key"` is a trail. The word `beat` and the name after it pick out one entry of a list
//! called `beats`, and `"key"` is then sought only inside that entry.

use std::collections::HashMap;
use std::ops::Range;

use super::Place;
use super::tokens::{Token, tokens};
use crate::limits::LONGEST_NAME;
use crate::names::fold;

/// Each place costs a pass over the text, and nobody reads further than this.
const MOST_PLACED: usize = 200;

/// A quoted text in the file.
struct Mention<'a> {
    at: usize,
    /// If it is the `id` or `name` of a list's entry: the list's name, and where the entry opens.
    defines: Option<(&'a str, usize)>,
}

struct Index<'a> {
    mentions: HashMap<&'a str, Vec<Mention<'a>>>,
    /// Where each bracket closes, by where it opens.
    ends: HashMap<usize, usize>,
}

/// The place of each message, where one can be found.
pub(super) fn places(text: &str, messages: &[String]) -> Vec<Option<Place>> {
    let index = Index::new(text);
    let place = |(number, message): (usize, &String)| {
        let earlier = messages[..number].iter().filter(|other| *other == message).count();
        Some(Place::after(&text[..index.follow(message, earlier)?]))
    };
    let placed = messages.iter().enumerate().take(MOST_PLACED).map(place);
    placed.chain(std::iter::repeat(None)).take(messages.len()).collect()
}

/// The names that a message quotes.
pub(super) fn trail(message: &str) -> Vec<&str> {
    message.split('"').skip(1).step_by(2).collect()
}

/// The field whose value starts after these tokens.
fn field<'a>(before: &[Token<'a>]) -> &'a str {
    match before {
        [.., name, colon] if colon.text == ":" => name.text,
        _ => "",
    }
}

impl<'a> Index<'a> {
    fn new(text: &'a str) -> Self {
        let mut index = Self { mentions: HashMap::new(), ends: HashMap::new() };
        let (all, mut open) = (tokens(text), Vec::new());
        for (position, token) in all.iter().enumerate() {
            let field = field(&all[..position]);
            if token.opens() {
                open.push((field, token.at));
            } else if token.closes() {
                index.ends.extend(open.pop().map(|(_, start)| (start, token.at)));
            } else if let Some(name) = token.text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
                let defines = match (field, open.as_slice()) {
                    ("id" | "name", &[.., (list, _), (_, entry)]) => Some((list, entry)),
                    _ => None,
                };
                index.mentions.entry(name).or_default().push(Mention { at: token.at, defines });
            }
        }
        index
    }

    /// A message may quote an id where the file has the name that it was made from.
    fn mentions_of(&self, name: &str) -> impl Iterator<Item = &Mention<'a>> {
        let loosely = || {
            let name = fold(name);
            let alike = self.mentions.iter().filter(|(typed, _)| typed.len() <= LONGEST_NAME && fold(typed) == name);
            alike.min_by_key(|(typed, _)| **typed).map(|(_, mentions)| mentions)
        };
        self.mentions.get(name).or_else(loosely).into_iter().flatten()
    }

    /// The same message, told again, is about the next mention: `earlier` counts the tellings before this one.
    fn follow(&self, message: &str, earlier: usize) -> Option<usize> {
        let (mut scope, mut found): (Range<usize>, _) = (0..usize::MAX, None);
        let pieces: Vec<_> = message.split('"').collect();
        for [lead, name] in pieces.as_chunks::<2>().0 {
            let noun = lead.split_whitespace().next_back().unwrap_or_default();
            let within: Vec<_> = self.mentions_of(name).filter(|mention| scope.contains(&mention.at)).collect();
            // Of two entries with one id, the later is the one to mend.
            let entry = within.iter().rev().find_map(|mention| {
                let (list, start) = mention.defines?;
                (list.strip_suffix('s') == Some(noun)).then_some((mention.at, start))
            });
            if let Some((at, start)) = entry {
                (scope, found) = (start..*self.ends.get(&start)?, Some(at));
            } else if let Some(mention) = within.iter().filter(|mention| mention.defines.is_none()).nth(earlier) {
                found = Some(mention.at);
            }
        }
        found
    }
}
