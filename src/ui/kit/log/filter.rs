use crate::history::{Entry, Log};
use crate::names::Query;

/// What the narrator is looking for.
#[derive(Clone, PartialEq)]
pub struct Filter<Id> {
    pub words: String,
    pub who: Option<Id>,
}

impl<Id> Default for Filter<Id> {
    fn default() -> Self {
        Self { words: String::new(), who: None }
    }
}

impl<Id: PartialEq> Filter<Id> {
    pub fn is_set(&self) -> bool {
        self.who.is_some() || !self.words.trim().is_empty()
    }

    /// The positions of the entries that hold every word, in any order and letter case.
    fn search(&self, log: &Log<Id>) -> Vec<usize> {
        let words = Query::new(&self.words);
        let holds_words = |entry: &Entry<Id>| {
            let lines = entry.details.iter().chain([&entry.sentence]);
            words.is_empty() || words.fits(&lines.map(|line| line.text()).collect::<Vec<_>>().join(" "))
        };
        let involved = |entry: &Entry<Id>| self.who.as_ref().is_none_or(|who| entry.who.contains(who));
        let found = log.iter().enumerate().filter(|(_, entry)| involved(entry) && holds_words(entry));
        found.map(|(position, _)| position).collect()
    }
}

/// The result of a search, kept until the filter or the log changes.
pub struct Found<Id> {
    filter: Filter<Id>,
    length: usize,
    last: Option<Entry<Id>>,
    positions: Vec<usize>,
}

impl<Id: Clone + PartialEq> Found<Id> {
    /// Searches only if `kept` is out of date.
    pub fn positions<'a>(kept: &'a mut Option<Self>, filter: &Filter<Id>, log: &Log<Id>) -> &'a [usize] {
        kept.take_if(|old| old.filter != *filter || old.length != log.len() || old.last.as_ref() != log.last());
        let search = || Self {
            filter: filter.clone(),
            length: log.len(),
            last: log.last().cloned(),
            positions: filter.search(log),
        };
        &kept.get_or_insert_with(search).positions
    }
}
