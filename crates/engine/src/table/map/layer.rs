//! Parts of a map's art that come and go with the fight and the story.

use serde::{Deserialize, Serialize};

use super::{Map, ZoneId};
use crate::rules::is_default;
use crate::table::{CueKey, Scene};

/// Something that has happened, or has not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Milestone {
    /// This trigger has been played.
    Trigger(CueKey),
    /// This goal is met.
    Goal(CueKey),
    /// The adventure has set this flag.
    Flag(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    /// What the art calls it.
    pub name: String,
    /// Left out, it is there from the start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: Option<Milestone>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub until: Option<Milestone>,
    /// A zone that comes and goes with it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub zone: Option<ZoneId>,
}

impl Map {
    fn heeds(&self, milestone: &Milestone) -> bool {
        self.layers.iter().flat_map(|layer| layer.from.iter().chain(&layer.until)).any(|own| own == milestone)
    }
}

impl Scene {
    /// Keeps what the map's layers will ask about, which outlasts the fight's triggers and goals.
    pub(in crate::table) fn note(&mut self, milestone: fn(CueKey) -> Milestone, id: &CueKey, passed: bool) {
        if let Some(map) = self.map.as_ref().filter(|map| !map.layers.is_empty()) {
            let milestone = milestone(id.clone());
            self.milestones.retain(|other| *other != milestone);
            self.milestones.extend((passed && map.heeds(&milestone)).then_some(milestone));
        }
    }
}
