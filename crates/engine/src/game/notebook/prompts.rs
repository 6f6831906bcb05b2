//! Names and prompts for improvising. A link in a table's line stands for a line of the table that it names.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;

use super::{Notebook, NotebookMove, PageKind, title_of};
use crate::dice::Dice;
use crate::links;
use crate::names::fold;

/// A table with such a title makes a people: "Names of therns".
const NAMES_OF: &str = "Names of ";
/// For one idea, so that a table that names itself comes to an end.
const MOST_DRAWS: usize = 40;
/// In characters. No more of a line is used.
const LONGEST_LINE: usize = 1000;
/// A narrator's own line is this many times as likely to come next.
const OWN_WEIGHT: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PromptTable {
    pub title: String,
    /// It holds pieces of names, and is not offered for adding to.
    #[serde(default)]
    pub syllables: bool,
    pub lines: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Name,
    Person,
    Place,
    Rumour,
    Complication,
}

impl Prompt {
    pub const ALL: [Self; 5] = [Self::Name, Self::Person, Self::Place, Self::Rumour, Self::Complication];

    pub fn name(self) -> &'static str {
        ["Name", "Person", "Place", "Rumour", "Complication"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Idea {
    pub prompt: Prompt,
    /// A rumour and a Complication have none.
    pub name: Option<String>,
    pub text: String,
}

impl Idea {
    pub fn kind(&self) -> PageKind {
        match self.prompt {
            Prompt::Name | Prompt::Person => PageKind::Person,
            Prompt::Place => PageKind::Place,
            Prompt::Rumour | Prompt::Complication => PageKind::Thread,
        }
    }

    pub fn title(&self) -> String {
        self.name.clone().unwrap_or_else(|| title_of(&self.text))
    }

    pub fn keeping(&self) -> NotebookMove {
        NotebookMove::Add { kind: self.kind(), title: self.title(), text: self.text.clone() }
    }
}

/// Deals each table like a deck, so that no line comes again until all have come. Its dice are not the game's.
pub struct Improviser {
    tables: &'static [PromptTable],
    dice: Dice,
    /// By folded title.
    dealt: HashMap<String, HashSet<String>>,
    draws: usize,
}

impl Improviser {
    pub fn new(tables: &'static [PromptTable], dice: Dice) -> Self {
        Self { tables, dice, dealt: HashMap::new(), draws: 0 }
    }

    /// The bundled tables that a narrator may add to.
    pub fn titles(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.tables.iter().filter(|table| !table.syllables).map(|table| table.title.as_str())
    }

    pub fn has_table(&self, title: &str) -> bool {
        self.tables.iter().any(|table| fold(&table.title) == fold(title))
    }

    /// As in "one of the red men". Those of the narrator's own tables come last.
    pub fn peoples(&self, notebook: &Notebook) -> Vec<String> {
        let own = notebook.pages().filter(|page| page.kind == PageKind::Table && !page.text.trim().is_empty());
        let titles = self.tables.iter().map(|table| &table.title).chain(own.map(|page| &page.title));
        let mut seen = HashSet::new();
        let peoples = titles.filter_map(|title| {
            let (start, people) = title.split_at_checked(NAMES_OF.len())?;
            (start.eq_ignore_ascii_case(NAMES_OF) && seen.insert(fold(people))).then(|| people.to_owned())
        });
        peoples.collect()
    }

    /// With no `people`, a name is of any.
    pub fn think_of(&mut self, prompt: Prompt, people: Option<&str>, notebook: &Notebook) -> Idea {
        self.draws = 0;
        let peoples = self.peoples(notebook);
        let any = peoples.get(self.dice.below(peoples.len()));
        let people = peoples.iter().find(|other| Some(other.as_str()) == people).or(any).map_or("", String::as_str);
        let mut draw = |title: &str| self.draw(title, notebook).unwrap_or_default();
        let (names, one_of) = (format!("{NAMES_OF}{people}"), format!("One of the {people}."));
        let (name, text) = match prompt {
            Prompt::Name => (Some(draw(&names)), one_of),
            Prompt::Person => (Some(draw(&names)), format!("{one_of} {}", sentences(&draw("People")))),
            Prompt::Place => (Some(sentences(&draw("Place names"))), sentences(&draw("Places"))),
            Prompt::Rumour => (None, sentences(&draw("Rumours"))),
            Prompt::Complication => (None, sentences(&draw("Complications"))),
        };
        Idea { prompt, name, text }
    }

    /// `None` if there is no such table, so that a link to any other page stays a link.
    fn draw(&mut self, title: &str, notebook: &Notebook) -> Option<String> {
        let title = fold(title);
        let bundled = self.tables.iter().filter(|table| fold(&table.title) == title).flat_map(|table| &table.lines);
        let own = notebook.pages().filter(|page| page.kind == PageKind::Table && fold(&page.title) == title);
        let own = own.flat_map(|page| page.text.lines()).map(str::trim).filter(|line| !line.is_empty());
        let own = own.flat_map(|line| std::iter::repeat_n(line, OWN_WEIGHT));
        let mut lines: Vec<_> = bundled.map(String::as_str).chain(own).collect();
        if lines.is_empty() || self.draws >= MOST_DRAWS {
            return None;
        }
        self.draws += 1;
        let dealt = self.dealt.entry(title).or_default();
        if lines.iter().all(|&line| dealt.contains(line)) {
            dealt.clear();
        }
        lines.retain(|&line| !dealt.contains(line));
        let line = *lines.get(self.dice.below(lines.len()))?;
        dealt.insert(line.into());
        Some(links::rewritten(&super::opening(line, LONGEST_LINE), |link| self.draw(link.target, notebook)).into())
    }
}

/// With a capital at the start of each, since a line may be drawn into the start of one or the middle.
fn sentences(text: &str) -> String {
    let capitalised = text.split_inclusive(". ").flat_map(|sentence| {
        let mut letters = sentence.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters)
    });
    capitalised.collect()
}
