//! One search over the pages, the log and the adventure, and what links where.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Page, PageId, linkable, opening};
use crate::adventure::{Adventure, Beat, BeatId};
use crate::game::Game;
use crate::history::{Audience, Entry, Line, Log, Tone};
use crate::links;
use crate::names::{Query, fold, sort_key};
use crate::table::CombatantId;

/// A snippet's length in words, and how many of them lead up to the first match.
const SNIPPET: usize = 24;
const LEAD_IN: usize = 3;

/// A part of the adventure.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Background,
    Secrets,
    Beat(BeatId),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Found {
    Page(PageId),
    Story(Spot),
    /// By its position in the log.
    Entry(usize),
}

impl Query {
    /// The words round the first match, with each match in [`Tone::Strong`].
    fn snippet(&self, text: &str) -> Line {
        let is_match = |word: &str| {
            let word = fold(word);
            self.words().iter().any(|wanted| word.contains(wanted))
        };
        let start = text.split_whitespace().position(is_match).unwrap_or(0).saturating_sub(LEAD_IN);
        let mut line = Line::default();
        let mut push = |words: &str, tone| line.push(words, tone, Audience::Narrator);
        push(if start > 0 { "… " } else { "" }, Tone::Quiet);
        let mut words = text.split_whitespace().skip(start);
        for word in words.by_ref().take(SNIPPET) {
            push(&format!("{} ", opening(word, 60)), if is_match(word) { Tone::Strong } else { Tone::Quiet });
        }
        push(if words.next().is_some() { "…" } else { "" }, Tone::Quiet);
        line
    }
}

/// A page, with its words folded.
struct Leaf {
    page: Arc<Page>,
    title: String,
    /// With the title.
    words: String,
    links: Vec<String>,
}

impl Leaf {
    fn of(page: &Arc<Page>) -> Self {
        let (title, links) = (fold(&page.title), links::find(&page.text).map(|link| fold(&linkable(link.target))));
        Self { page: Arc::clone(page), words: format!("{title} {}", fold(&page.text)), title, links: links.collect() }
    }
}

struct Passage {
    spot: Spot,
    title: String,
    text: String,
    words: String,
}

/// A game's words, folded once and kept from one keystroke to the next.
#[derive(Default)]
pub struct Index {
    pages: Arc<Vec<Arc<Page>>>,
    /// In the order of the contents.
    leaves: Vec<Leaf>,
    titles: HashMap<String, PageId>,
    log: Log<CombatantId>,
    entries: Vec<String>,
    adventure: Option<Arc<Adventure>>,
    passages: Vec<Passage>,
}

impl Index {
    /// Takes up what has changed, and says whether anything had.
    pub fn follow(&mut self, game: &Game) -> bool {
        self.follow_pages(&game.notebook.pages)
            | self.follow_log(&game.log)
            | self.follow_adventure(game.story.as_ref().map(|story| &story.adventure))
    }

    fn follow_pages(&mut self, pages: &Arc<Vec<Arc<Page>>>) -> bool {
        if Arc::ptr_eq(&self.pages, pages) {
            return false;
        }
        let mut known: HashMap<_, _> = self.leaves.drain(..).map(|leaf| (Arc::as_ptr(&leaf.page), leaf)).collect();
        self.leaves.extend(pages.iter().map(|page| known.remove(&Arc::as_ptr(page)).unwrap_or_else(|| Leaf::of(page))));
        self.titles = self.leaves.iter().rev().map(|leaf| (leaf.title.clone(), leaf.page.id)).collect();
        self.leaves.sort_by_cached_key(|leaf| (leaf.page.kind, leaf.page.tied_up, sort_key(&leaf.page.title)));
        self.pages = Arc::clone(pages);
        true
    }

    fn follow_log(&mut self, log: &Log<CombatantId>) -> bool {
        let shared = self.log.shared_len(log);
        let changed = shared != self.log.len() || shared != log.len();
        self.entries.truncate(shared);
        self.entries.extend((shared..log.len()).filter_map(|at| log.get(at)).map(|entry| fold(&entry_text(entry))));
        self.log = log.clone();
        changed
    }

    fn follow_adventure(&mut self, adventure: Option<&Arc<Adventure>>) -> bool {
        if self.adventure.as_ref().map(Arc::as_ptr) == adventure.map(Arc::as_ptr) {
            return false;
        }
        self.passages = adventure.map(|adventure| passages(adventure)).unwrap_or_default();
        self.adventure = adventure.cloned();
        true
    }

    /// By kind and then by title, with the threads that are tied up after the loose ones.
    pub fn contents(&self) -> impl Iterator<Item = &Page> {
        self.leaves.iter().map(|leaf| &*leaf.page)
    }

    pub fn target(&self, title: &str) -> Option<PageId> {
        self.titles.get(&fold(&linkable(title))).copied()
    }

    /// The page that a half-typed link seems to mean: one whose title starts so, or else has a word that does.
    pub fn completion(&self, typed: &str) -> Option<&Page> {
        let start = Some(fold(typed)).filter(|start| !start.is_empty())?;
        let (within, leaves) = (format!(" {start}"), || self.leaves.iter());
        let best = leaves().filter(|leaf| leaf.title.starts_with(&start)).min_by_key(|leaf| leaf.title.len());
        best.or_else(|| leaves().find(|leaf| leaf.title.contains(&within))).map(|leaf| &*leaf.page)
    }

    /// The other pages that link to this one.
    pub fn mentions(&self, page: &Page) -> Vec<&Page> {
        let title = fold(&page.title);
        let linking = self.leaves.iter().filter(|leaf| leaf.page.id != page.id && leaf.links.contains(&title));
        linking.map(|leaf| &*leaf.page).collect()
    }

    /// Pages by their titles, then by their text, then the adventure, then the log from its end.
    pub fn search(&self, query: &Query) -> Vec<Found> {
        let mut pages: Vec<_> = self.leaves.iter().filter(|leaf| query.fits_folded(&leaf.words)).collect();
        pages.sort_by_cached_key(|leaf| !query.fits_folded(&leaf.title));
        let story = self.passages.iter().filter(|passage| query.fits_folded(&passage.words));
        let log = self.entries.iter().enumerate().rev().filter(|(_, words)| query.fits_folded(words));
        let pages = pages.into_iter().map(|leaf| Found::Page(leaf.page.id));
        let story = story.map(|passage| Found::Story(passage.spot.clone()));
        pages.chain(story).chain(log.map(|(position, _)| Found::Entry(position))).collect()
    }

    /// What a result is called, and its snippet.
    pub fn describe(&self, found: &Found, query: &Query) -> Option<(String, Line)> {
        Some(match found {
            Found::Page(id) => {
                let page = self.contents().find(|page| page.id == *id)?;
                (page.title.clone(), query.snippet(&links::plain(&page.text)))
            }
            Found::Story(spot) => {
                let passage = self.passages.iter().find(|passage| passage.spot == *spot)?;
                (passage.title.clone(), query.snippet(&links::plain(&passage.text)))
            }
            Found::Entry(position) => {
                let entry = self.log.get(*position)?;
                (entry.heading(), query.snippet(&entry_text(entry)))
            }
        })
    }
}

fn entry_text(entry: &Entry<CombatantId>) -> String {
    [&entry.sentence].into_iter().chain(&entry.details).map(Line::text).collect::<Vec<_>>().join("\n")
}

fn passages(adventure: &Adventure) -> Vec<Passage> {
    let passage = |spot, title: &str, parts: Vec<&str>| {
        let text = parts.join("\n");
        let words = fold(&format!("{title} {text}"));
        (!text.trim().is_empty() || matches!(spot, Spot::Beat(_))).then(|| Passage {
            spot,
            title: title.into(),
            text,
            words,
        })
    };
    let beats = adventure.beats().map(|beat| passage(Spot::Beat(beat.id.clone()), &beat.title, parts(beat, adventure)));
    let others = [
        passage(Spot::Background, "Background", vec![adventure.background.as_str()]),
        passage(Spot::Secrets, "Secrets", adventure.secrets.iter().map(|secret| secret.text.as_str()).collect()),
    ];
    others.into_iter().chain(beats).flatten().collect()
}

fn parts<'a>(beat: &'a Beat, adventure: &'a Adventure) -> Vec<&'a str> {
    let mut parts: Vec<&String> = beat.read.iter().map(|passage| &passage.text).chain(&beat.advice).collect();
    parts.extend(beat.cues.iter().flat_map(|cue| [&cue.title, &cue.read, &cue.advice]));
    parts.extend(beat.next.iter().map(|branch| &branch.label).chain([&beat.recap]));
    for handout in &beat.handouts {
        parts.push(&handout.title);
        parts.extend(if let crate::adventure::Exhibit::Words(text) = &handout.shows { Some(text) } else { None });
    }
    let mut parts: Vec<&str> = parts.into_iter().map(String::as_str).collect();
    if let Some(fight) = beat.fight.as_ref().and_then(|fight| adventure.encounter(&fight.encounter)) {
        parts.push(&fight.name);
        parts.extend(fight.cast.iter().map(|sheet| sheet.name.as_str()));
        parts.extend(fight.triggers.iter().flat_map(|trigger| [&*trigger.title, &*trigger.text]));
    }
    parts
}
