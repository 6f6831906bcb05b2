//! Finding a character by what a person calls it.

use std::path::Path;
use std::sync::Arc;

use super::Library;
use crate::files::ReadError;
use crate::rules::Character;

#[derive(Debug, thiserror::Error)]
pub enum FindError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("`{who}` is neither a file nor anyone in the library, which holds {}", known.join(", "))]
    Unknown { who: String, known: Vec<String> },
    #[error("`{who}` could be {}; give the full name, or the id in brackets", candidates.join(" or "))]
    Ambiguous { who: String, candidates: Vec<String> },
}

impl Library {
    /// `who` is a file, or in any letter case a name, an id, a short name or a part of a name.
    pub fn find(&self, who: &str) -> Result<Arc<Character>, FindError> {
        let (path, wanted) = (Path::new(who), who.trim().to_lowercase());
        if path.is_file() || wanted.ends_with(".ron") {
            return Ok(Arc::new(self.read_character(path)?.document));
        }
        let closest_first: [&dyn Fn(&Character) -> bool; 4] = [
            &|sheet| sheet.id.as_str() == who,
            &|sheet| sheet.name.to_lowercase() == wanted,
            &|sheet| sheet.id.as_str().to_lowercase() == wanted || sheet.short_name.to_lowercase() == wanted,
            &|sheet| sheet.name.to_lowercase().contains(&wanted),
        ];
        for fits in closest_first.into_iter().filter(|_| !wanted.is_empty()) {
            match self.cast().filter(|sheet| fits(sheet)).collect::<Vec<_>>()[..] {
                [] => {}
                [sheet] => return Ok(Arc::clone(sheet)),
                ref several => {
                    let candidates = several.iter().map(|sheet| format!("{} ({})", sheet.name, sheet.id)).collect();
                    return Err(FindError::Ambiguous { who: who.into(), candidates });
                }
            }
        }
        Err(FindError::Unknown { who: who.into(), known: self.cast().map(|sheet| sheet.name.clone()).collect() })
    }
}
