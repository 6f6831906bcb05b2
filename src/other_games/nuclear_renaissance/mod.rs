//! PLACEHOLDER

use serde::{Deserialize, Serialize};

use super::{Rules, State, paperwork};
use crate::page::{Paper, Printout};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Campaign {}

impl Rules for Campaign {
    fn heading(&self) -> String {
        "PLACEHOLDER".into()
    }

    fn summary(&self) -> String {
        "PLACEHOLDER".into()
    }

    fn faults(&self) -> Vec<String> {
        Vec::new()
    }

    fn pages(&self, name: &str, paper: Paper) -> Printout {
        paperwork::printout(
            paper,
            name,
            &[paperwork::head(name, ""), paperwork::entry("", ""), paperwork::table(&[], [])],
        )
    }

    fn of(state: &State) -> Option<&Self> {
        if let State::NuclearRenaissance(game) = state { Some(game) } else { None }
    }
}
