//! The heroes that `--party` names.

use std::sync::Arc;

use super::Error;
use crate::rules::{Character, Rank};
use crate::store::Library;

/// With no names, it is the bundled heroes.
pub(super) fn party(names: &[String], library: &Library) -> Result<Vec<Arc<Character>>, Error> {
    if names.is_empty() {
        return Ok(Library::bundled()?.heroes().cloned().collect());
    }
    let hero = |who: &String| match library.find(who).map_err(Error::plain)? {
        sheet if sheet.rank == Rank::Hero => Ok(sheet),
        sheet => Err(Error::plain(format!("--party: {} is a {}, not a Hero", sheet.name, sheet.rank.name()))),
    };
    names.iter().map(hero).collect()
}
