//! Knowing what a person means by a name or an id, however they have typed it.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorBorrowed, CollatorPreferences};
use icu_normalizer::DecomposingNormalizerBorrowed;
use icu_properties::props::{Diacritic, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};

use crate::legible;

/// Finding candidates is slow, and nobody reads further than this.
pub const MOST_EXPLAINED: usize = 200;
const MOST_CANDIDATES: usize = 12;
/// How alike two names must be, from 0 to 1, for one to be taken for a slip of the other.
const ALIKE: f64 = 0.6;

/// What is left of a name without its accents, its letter case, its hyphens and the ways that systems differ in
/// coding a letter.
pub fn fold(name: &str) -> String {
    let is_accent = |c: char| {
        CodePointMapData::<GeneralCategory>::new().get(c) == GeneralCategory::NonspacingMark
            && CodePointSetData::new::<Diacritic>().contains(c)
    };
    folded_without(name, is_accent)
}

/// The same with its accents, to tell Elodie from Élodie where there are both.
pub fn fold_with_accents(name: &str) -> String {
    folded_without(name, |_| false)
}

fn folded_without(name: &str, is_dropped: impl Fn(char) -> bool) -> String {
    let letters = if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        let parts = DecomposingNormalizerBorrowed::new_nfkd().normalize_iter(name.chars());
        let kept = parts.filter(|&c| c.is_ascii() || !(is_dropped(c) || legible::is_unseen(c)));
        kept.flat_map(char::to_lowercase).collect::<String>().replace('’', "'").replace('ς', "σ")
    };
    let words = letters.split(|c: char| c.is_whitespace() || c.is_control() || matches!(c, '-' | '‐' | '_'));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Sorts as people do: Guard 2 before Guard 10, and É beside E.
pub fn sort_key(name: &str) -> Vec<u8> {
    static COLLATOR: LazyLock<Option<CollatorBorrowed<'static>>> = LazyLock::new(|| {
        let mut preferences = CollatorPreferences::default();
        preferences.numeric_ordering = Some(CollationNumericOrdering::True);
        Collator::try_new(preferences, Default::default()).ok()
    });
    let mut key = Vec::new();
    COLLATOR.iter().for_each(|collator| _ = collator.write_sort_key_to(name.trim(), &mut key));
    key
}

/// Words that must all be there, in any order, however they are typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(Vec<String>);

impl Query {
    pub fn new(typed: &str) -> Self {
        Self(fold(typed).split_whitespace().map(String::from).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each is folded.
    pub fn words(&self) -> &[String] {
        &self.0
    }

    pub fn fits(&self, text: &str) -> bool {
        self.is_empty() || self.fits_folded(&fold(text))
    }

    /// For text that is searched often, and so is kept as [`fold`] gives it.
    pub fn fits_folded(&self, folded: &str) -> bool {
        self.0.iter().all(|word| folded.contains(word))
    }
}

/// Something that can be referred to. Any of the three may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Named {
    pub id: String,
    pub name: String,
    pub short_name: String,
}

impl Named {
    pub fn new(id: &(impl ToString + ?Sized), name: &str) -> Self {
        Self { id: id.to_string(), name: name.into(), short_name: String::new() }
    }

    /// What has no id of its own is given its name for one.
    pub fn id_or_name(&self) -> &str {
        if self.id.is_empty() { &self.name } else { &self.id }
    }

    fn label(&self) -> String {
        let name: String = self.name.chars().take(40).collect();
        let more = if name.len() < self.name.len() { "…" } else { "" };
        match (self.id.as_str(), name.as_str()) {
            ("", _) => format!("`{name}{more}`"),
            (id, "") => format!("`{id}`"),
            (id, _) => format!("`{id}` ({name}{more})"),
        }
    }
}

/// Why a name picks out no one thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    Nothing,
    /// Their positions.
    Several(Vec<usize>),
}

/// A name that picks out no one thing, and what may have been meant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Unmatched {
    pub kind: &'static str,
    pub name: String,
    pub fit: Fit,
    pub candidates: Vec<Named>,
    /// How many further candidates are left out.
    pub more: usize,
}

/// How the candidates fit the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Equally,
    Nearly,
    /// They are all that there is.
    NotAtAll,
}

impl fmt::Display for Unmatched {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, name, fit, candidates, more } = self;
        let labels: Vec<_> =
            candidates.iter().map(Named::label).chain((*more > 0).then(|| format!("{more} more"))).collect();
        let hint = match fit {
            Fit::Equally => return write!(f, "the {kind} \"{name}\" could be {}; give the id", labels.join(" or ")),
            Fit::Nearly => format!("did you mean {}?", labels.join(" or ")),
            Fit::NotAtAll if labels.is_empty() => "there are none to choose from".into(),
            Fit::NotAtAll => format!("the choices are {}", labels.join(", ")),
        };
        write!(f, "there is no {kind} \"{name}\"; {hint}")
    }
}

/// All the things of one kind.
#[derive(Debug, Default)]
pub struct Directory {
    entries: Vec<Named>,
    /// So many come first that are the file's own. They hide those of the same name that follow.
    own: usize,
    ids: HashMap<String, usize>,
    names: HashMap<String, Vec<usize>>,
    short_names: HashMap<String, Vec<usize>>,
}

impl FromIterator<Named> for Directory {
    fn from_iter<I: IntoIterator<Item = Named>>(entries: I) -> Self {
        let directory = Self::default().or_else(entries);
        Self { own: directory.entries.len(), ..directory }
    }
}

impl Directory {
    /// Adds what to fall back on. A second entry with one id is a copy of the first, and is never found.
    pub fn or_else(mut self, others: impl IntoIterator<Item = Named>) -> Self {
        for entry in others {
            let position = self.entries.len();
            if *self.ids.entry(entry.id.clone()).or_insert(position) == position || entry.id.is_empty() {
                let (id, name) = (fold(&entry.id), fold(&entry.name));
                for key in [(id != name).then_some(id), Some(name)].into_iter().flatten() {
                    self.names.entry(key).or_default().push(position);
                }
                self.short_names.entry(fold(&entry.short_name)).or_default().push(position);
            }
            self.entries.push(entry);
        }
        self
    }

    /// An id as it is spelt comes first, then an id or a name however it is typed, then a short name.
    pub fn find(&self, wanted: &str) -> Result<(usize, &Named), Miss> {
        let found = |position: usize| Ok((position, &self.entries[position]));
        let key = fold(wanted);
        // One of the file's own that has no id goes by its name, and so hides an id further off.
        let hides = |&position: &usize| position < self.own && self.entries[position].id.is_empty();
        let is_hidden = || self.names.get(&key).is_some_and(|fits| fits.iter().any(hides));
        match self.ids.get(wanted) {
            Some(&position) if position < self.own || !is_hidden() => return found(position),
            _ if key.is_empty() => return Err(Miss::Nothing),
            _ => {}
        }
        for among in [0..self.own, self.own..self.entries.len()] {
            for index in [&self.names, &self.short_names] {
                let fits = index.get(&key).into_iter().flatten().copied().filter(|position| among.contains(position));
                match fits.collect::<Vec<_>>() {
                    fits if fits.is_empty() => {}
                    fits if fits.len() == 1 => return found(fits[0]),
                    fits => return self.closest(wanted, fits).and_then(found),
                }
            }
        }
        Err(Miss::Nothing)
    }

    /// The one of these that has the very accents wanted.
    fn closest(&self, wanted: &str, fits: Vec<usize>) -> Result<usize, Miss> {
        let wanted = fold_with_accents(wanted);
        let is_exact = |position: &&usize| {
            let Named { id, name, short_name } = &self.entries[**position];
            [id, name, short_name].into_iter().any(|own| fold_with_accents(own) == wanted)
        };
        let exact: Vec<_> = fits.iter().filter(is_exact).copied().collect();
        if let [only] = exact[..] { Ok(only) } else { Err(Miss::Several(fits)) }
    }

    /// Says what is wrong with a reference to a `kind` of thing, and what may have been meant.
    pub fn explain(&self, kind: &'static str, wanted: &str, miss: Miss) -> Unmatched {
        let (fit, positions) = match miss {
            Miss::Nothing => self.suggest(wanted),
            Miss::Several(fits) => (Fit::Equally, fits),
        };
        let candidates: Vec<_> = positions.iter().take(MOST_CANDIDATES).map(|&at| self.entries[at].clone()).collect();
        Unmatched { kind, name: wanted.into(), fit, more: positions.len() - candidates.len(), candidates }
    }

    /// The likely ones, or else all of them.
    fn suggest(&self, wanted: &str) -> (Fit, Vec<usize>) {
        let clip = |name: &str| name.chars().take(100).collect::<String>();
        let wanted = clip(&fold(wanted));
        let is_alike = |name: &str| {
            (wanted.len() > 2 && name.contains(&wanted))
                || strsim::normalized_damerau_levenshtein(&wanted, &clip(name)) >= ALIKE
        };
        let positions = |keep: &dyn Fn(&str) -> bool| {
            let keys = self.names.iter().chain(&self.short_names).filter(|(key, _)| !key.is_empty() && keep(key));
            let mut positions: Vec<_> = keys.flat_map(|(_, positions)| positions).copied().collect();
            positions.sort_unstable();
            positions.dedup();
            positions
        };
        match positions(&is_alike) {
            likely if likely.is_empty() => (Fit::NotAtAll, positions(&|_| true)),
            likely => (Fit::Nearly, likely),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_ignores_accents_their_spelling_and_what_a_pdf_leaves_behind() {
        for name in ["Élodie Zoë", "E\u{301}lodie Zoe\u{308}"] {
            assert!(["elodie", "ZOE élo", "e\u{301}lodie"].iter().all(|typed| Query::new(typed).fits(name)));
        }
        let pasted = "Ri\u{fb02}eman: a swords\u{ad}man may coun\u{ad}ter\u{200b}strike.\u{c}After";
        assert!(Query::new("rifleman swordsman counterstrike after").fits(pasted));
        assert!(!Query::new("elodie tars").fits("Élodie"));
        assert_ne!(fold("कल"), fold("कुल"), "a vowel sign is no accent");
    }

    #[test]
    fn lists_sort_as_people_do() {
        let mut names = ["Zad", "Guard 10", "Élodie", "guard 2", "Ezra", "E\u{301}bon", "Edgar"];
        names.sort_by_key(|name| sort_key(name));
        assert_eq!(names, ["E\u{301}bon", "Edgar", "Élodie", "Ezra", "guard 2", "Guard 10", "Zad"]);
    }

    #[test]
    fn accents_decide_only_between_namesakes() {
        let both: Directory =
            [Named::new("a", "Elodie"), Named::new("b", "Élodie"), Named::new("c", "Zoë")].into_iter().collect();
        assert_eq!(["elodie", "e\u{301}lodie", "zoe"].map(|name| both.find(name).unwrap().0), [0, 1, 2]);
        assert_eq!(both.find("èlodie"), Err(Miss::Several(vec![0, 1])));
    }
}
