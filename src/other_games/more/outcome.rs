//! How a contest fell out, kept so that it stays in view.

use serde::{Deserialize, Serialize};

use super::{Seat, Side, counted, successes};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Outcome {
    /// Which contest it was, and when.
    pub about: String,
    pub headline: String,
    pub verdicts: Vec<Verdict>,
}

/// One test within a contest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Verdict {
    /// Who made it.
    pub seat: Seat,
    pub words: String,
    /// How any harm was worked out.
    #[serde(default)]
    pub sum: Option<String>,
    pub throws: Vec<Throw>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Throw {
    /// Whose dice they are. A hazard's are nobody's.
    #[serde(default)]
    pub side: Option<Side>,
    pub part: String,
    pub faces: Vec<u8>,
}

impl Throw {
    pub fn successes(&self) -> u8 {
        successes(&self.faces)
    }

    /// "Attack [1, 2, 3]: 2 successes"
    pub fn words(&self) -> String {
        format!("{} {:?}: {}", self.part, self.faces, counted(self.successes(), "success"))
    }
}
