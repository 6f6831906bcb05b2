//! Finding a character or an encounter by what a person calls it.

use std::path::Path;
use std::sync::Arc;

use super::files::ReadError;
use super::{Library, Shelved};
use crate::names::{fold, fold_with_accents};
use crate::rules::Character;
use crate::table::Encounter;

#[derive(Debug, thiserror::Error)]
pub enum FindError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("`{who}` is neither a file nor {kind} in the library, which holds {}", known.join(", "))]
    Unknown { who: String, kind: &'static str, known: Vec<String> },
    #[error("`{who}` could be {}; give the full name, or the id in brackets", candidates.join(" or "))]
    Ambiguous { who: String, candidates: Vec<String> },
}

impl Library {
    /// `who` is a file, or in any letter case a name, an id, a short name or a part of a name.
    pub fn find(&self, who: &str) -> Result<Arc<Character>, FindError> {
        self.find_among(self.nameable(), who, "anyone")
    }

    /// Likewise. The pictures of one that is read from a file go into the store.
    pub fn find_encounter(&self, which: &str) -> Result<Arc<Encounter>, FindError> {
        self.find_among(self.encounters.documents(), which, "an encounter")
    }

    /// As [`Self::find_encounter`], or else one that only an adventure holds.
    pub fn find_fight(&self, which: &str) -> Result<Arc<Encounter>, FindError> {
        let held: Vec<_> = self.adventures().flat_map(|adventure| &adventure.encounters).collect();
        self.find_encounter(which)
            .or_else(|error| self.find_among(held.into_iter(), which, "an encounter").or(Err(error)))
    }

    fn find_among<'a, D: Shelved>(
        &self,
        documents: impl Iterator<Item = &'a Arc<D>> + Clone,
        who: &str,
        kind: &'static str,
    ) -> Result<Arc<D>, FindError> {
        let (path, wanted) = (Path::new(who), fold(who));
        if path.is_file() || wanted.ends_with(".ron") {
            return Ok(Arc::new(self.read(path)?.document));
        }
        let closest_first: [&dyn Fn(&D) -> bool; 5] = [
            &|it| it.id() == who,
            &|it| fold_with_accents(it.name()) == fold_with_accents(who),
            &|it| fold(it.name()) == wanted,
            &|it| fold(it.id()) == wanted || fold(it.short_name()) == wanted,
            &|it| fold(it.name()).contains(&wanted),
        ];
        for fits in closest_first.into_iter().filter(|_| !wanted.is_empty()) {
            match documents.clone().filter(|it| fits(it)).collect::<Vec<_>>()[..] {
                [] => {}
                [it] => return Ok(Arc::clone(it)),
                ref several => {
                    let candidates = several.iter().map(|it| format!("{} ({})", it.name(), it.id())).collect();
                    return Err(FindError::Ambiguous { who: who.into(), candidates });
                }
            }
        }
        Err(FindError::Unknown { who: who.into(), kind, known: documents.map(|it| it.name().into()).collect() })
    }
}
