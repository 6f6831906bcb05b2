//! The narrator's pages of people, places and loose threads. Nothing that the players get is made from them.

mod entering;
mod prompts;
mod search;

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use prompts::{Idea, Improviser, Prompt, PromptTable};
pub use search::{Found, Index, Spot};

use super::Game;
use crate::fault::{self, At, at};
use crate::limits::{LONGEST_NAME, LONGEST_TEXT, clipped};
use crate::links;
pub use crate::names::Query;
use crate::names::fold;
use crate::rules::is_default;
use crate::table::CombatantId;

pub const MOST_PAGES: usize = 10_000;
/// In characters, for a title that is made from a sentence.
const SHORT_TITLE: usize = 48;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PageId(u32);

/// In the order of the Notebook's contents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum PageKind {
    Thread,
    Person,
    Place,
    Secret,
    #[default]
    Note,
    /// Its lines join the table of prompts that has its title.
    Table,
}

impl PageKind {
    pub const ALL: [Self; 6] = [Self::Thread, Self::Person, Self::Place, Self::Secret, Self::Note, Self::Table];

    pub fn name(self) -> &'static str {
        ["Loose thread", "Person", "Place", "Secret", "Note", "Table"][self as usize]
    }

    pub fn plural(self) -> &'static str {
        ["Loose threads", "People", "Places", "Secrets", "Notes", "Your tables"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    pub id: PageId,
    #[serde(default)]
    pub kind: PageKind,
    pub title: String,
    /// Only a thread can be.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tied_up: bool,
    /// The one at the table for whom it was entered.
    #[serde(default, skip_serializing_if = "is_default")]
    about: Option<CombatantId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
}

/// Copies share their pages, so an undo step holds only the page that it changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Notebook {
    /// Kept so that a deleted page's id is not given again.
    last_id: PageId,
    #[serde(skip_serializing_if = "is_default")]
    entered: Arc<entering::Entered>,
    /// Oldest first.
    pages: Arc<Vec<Arc<Page>>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NotebookMove {
    /// A title that is taken gets a number.
    Add {
        kind: PageKind,
        title: String,
        text: String,
    },
    /// Mends the links to it too.
    Rename(PageId, String),
    Write(PageId, String),
    Refile(PageId, PageKind),
    TieUp(PageId, bool),
    Delete(PageId),
    /// Adds a line to the present scene's page of notes.
    Jot(String),
}

/// Why a page cannot have a title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTitle {
    #[error("A page needs a title.")]
    Blank,
    #[error("Another page has this title.")]
    Taken,
    #[error("A link could not spell this title. Leave out [, ] and |.")]
    Unlinkable,
    #[error("A title can have {LONGEST_NAME} characters at most.")]
    TooLong,
}

/// The first words of a text, to at most so many characters and an ellipsis.
pub fn opening(text: &str, most: usize) -> Cow<'_, str> {
    let line = text.trim().lines().next().unwrap_or_default();
    let Some((end, _)) = line.char_indices().nth(most) else { return line.into() };
    let words = line[..end].rsplit_once(' ').map_or(&line[..end], |(words, _)| words);
    format!("{}…", words.trim_end_matches([',', ';', ':', '.', ' '])).into()
}

/// A title for a page that is one sentence.
fn title_of(sentence: &str) -> String {
    opening(&links::plain(sentence), SHORT_TITLE).trim_end_matches('.').into()
}

/// The nearest title that a link can spell.
fn linkable(title: &str) -> String {
    let title = title.replace('[', "(").replace(']', ")").replace('|', "/");
    let title = clipped(title.trim().lines().next().unwrap_or_default());
    if fold(title).is_empty() { "Untitled".into() } else { title.into() }
}

fn fits(text: &str) -> bool {
    text.len() <= LONGEST_TEXT || text.chars().count() <= LONGEST_TEXT
}

impl Notebook {
    pub fn pages(&self) -> impl DoubleEndedIterator<Item = &Page> + ExactSizeIterator {
        self.pages.iter().map(|page| &**page)
    }

    pub fn page(&self, id: PageId) -> Option<&Page> {
        self.pages().find(|page| page.id == id)
    }

    /// The page that a link with these words leads to.
    pub fn titled(&self, title: &str) -> Option<&Page> {
        let title = fold(&linkable(title));
        self.pages().find(|page| fold(&page.title) == title)
    }

    /// The id that the next page will have, if there is room for one.
    pub fn next_id(&self) -> Option<PageId> {
        let last = self.pages().map(|page| page.id).fold(self.last_id, PageId::max);
        last.0.checked_add(1).map(PageId).filter(|_| self.pages.len() < MOST_PAGES)
    }

    pub fn check_title(&self, id: PageId, title: &str) -> Result<(), BadTitle> {
        let folded = fold(title);
        match title.trim() {
            _ if folded.is_empty() => Err(BadTitle::Blank),
            title if title.chars().count() > LONGEST_NAME => Err(BadTitle::TooLong),
            title if title.contains(['[', ']', '|', '\n']) => Err(BadTitle::Unlinkable),
            _ if self.pages().any(|page| page.id != id && fold(&page.title) == folded) => Err(BadTitle::Taken),
            _ => Ok(()),
        }
    }

    pub(super) fn check(notebook: &At<Self>) {
        let pages = at!(notebook.pages).shared().of("the Notebook");
        pages.at_most("pages", MOST_PAGES);
        fault::distinct("pages", pages.each(), |page| page.id.0);
        for page in pages.each().map(|page| page.shared()) {
            at!(page.title).fits_name();
            at!(page.text).fits_text();
        }
    }

    fn add(&mut self, kind: PageKind, title: &str, text: String) -> Option<PageId> {
        let (id, stem) = (self.next_id().filter(|_| fits(&text))?, linkable(title));
        let taken: HashSet<_> = self.pages().map(|page| fold(&page.title)).collect();
        let numbered = (2..MOST_PAGES + 2).map(|number| format!("{} {number}", opening(&stem, LONGEST_NAME - 10)));
        let title = [stem.clone()].into_iter().chain(numbered).find(|title| !taken.contains(&fold(title)))?;
        Arc::make_mut(&mut self.pages).push(Arc::new(Page { id, kind, title, tied_up: false, about: None, text }));
        self.last_id = id;
        Some(id)
    }

    /// `None` if nothing changes.
    fn edit(&mut self, id: PageId, change: impl FnOnce(&mut Page)) -> Option<()> {
        let at = self.pages().position(|page| page.id == id)?;
        let mut page = Page::clone(&self.pages[at]);
        change(&mut page);
        page.tied_up &= page.kind == PageKind::Thread;
        (page != *self.pages[at] && fits(&page.text)).then(|| Arc::make_mut(&mut self.pages)[at] = Arc::new(page))
    }

    fn rename(&mut self, id: PageId, title: &str) -> Option<()> {
        self.check_title(id, title).ok()?;
        let old = self.page(id).filter(|page| page.title != title.trim())?.title.clone();
        let mend = |page: &Arc<Page>| match links::renamed(&page.text, &old, title) {
            Cow::Borrowed(_) => Some(Arc::clone(page)),
            Cow::Owned(text) => fits(&text).then(|| Arc::new(Page { text, ..Page::clone(page) })),
        };
        self.pages = Arc::new(self.pages.iter().map(mend).collect::<Option<_>>()?);
        self.edit(id, |page| page.title = title.trim().into())
    }

    fn delete(&mut self, id: PageId) -> Option<()> {
        let at = self.pages().position(|page| page.id == id)?;
        Arc::make_mut(&mut self.pages).remove(at);
        Some(())
    }

    fn jot(&mut self, title: &str, note: &str) -> Option<()> {
        let append = |page: &mut Page| page.text = [page.text.trim_end(), note].join("\n").trim_start().into();
        let appended = self.titled(title).map(|page| page.id).and_then(|id| self.edit(id, append));
        appended.or_else(|| self.add(PageKind::Note, title, note.into()).map(drop))
    }
}

impl Game {
    /// The title of the page that [`NotebookMove::Jot`] writes on.
    pub fn jotting_page(&self) -> String {
        match self.scene_name().trim() {
            "" => "Notes".into(),
            scene => linkable(&format!("Notes: {scene}")),
        }
    }

    pub(super) fn write_in_notebook(&mut self, step: NotebookMove) -> Option<String> {
        let (jottings, notebook) = (self.jotting_page(), &mut self.notebook);
        let (done, name) = match step {
            NotebookMove::Add { kind, title, text } => (notebook.add(kind, &title, text).map(drop), "new page"),
            NotebookMove::Rename(id, title) => (notebook.rename(id, &title), "the page's title"),
            NotebookMove::Write(id, text) => (notebook.edit(id, |page| page.text = text), "writing"),
            NotebookMove::Refile(id, kind) => (notebook.edit(id, |page| page.kind = kind), "kind of page"),
            NotebookMove::TieUp(id, tied_up) => (notebook.edit(id, |page| page.tied_up = tied_up), "loose thread"),
            NotebookMove::Delete(id) => (notebook.delete(id), "deleting the page"),
            NotebookMove::Jot(note) if note.trim().is_empty() => return None,
            NotebookMove::Jot(note) => (notebook.jot(&jottings, note.trim()), "note"),
        };
        done.map(|()| name.into())
    }
}
