//! Scenes, beats, flags and branches, read from data. Nothing here knows any one adventure.

mod cue;
mod faults;
mod handout;
mod lesson;
mod memory;
mod mend;
mod naming;
mod party;
mod story;
mod survey;
mod writing;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use cue::{Condition, Cue, CueTest, Effect, Prize, Testers, TriggerRider};
pub use faults::DEEPEST_ANY;
pub use faults::MOST_BEATS;
pub use handout::{Exhibit, Handout};
pub use lesson::{Deed, Lesson};
pub use memory::{Flag, Remembered, Secret, StoryCounter};
pub use mend::Mention;
pub use naming::{Catalogue, Unresolved};
pub use story::{Aside, CueResult, Played, Reading, Story};
pub use survey::{Snag, Survey};
pub use writing::Slot;

use crate::rules::{Character, CharacterId, is_default};
use crate::table::{CueKey, Encounter, EncounterId, Modifier, Trigger, key};

key!(AdventureId);
key!(BeatId);
key!(FlagId);
key!(CounterId);
key!(SecretId);
key!(LessonId);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Adventure {
    #[serde(default = "crate::format::newest", with = "crate::format")]
    pub format: u32,
    /// What other adventures call this one, to lead into it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: AdventureId,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub summary: String,
    /// What is really going on, for the narrator alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub background: String,
    /// The heroes that it is written for, if it needs any in particular.
    #[serde(default, skip_serializing_if = "is_default")]
    pub party: Vec<CharacterId>,
    /// Their sheets, in an exported file. They leave it for the library that imports it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub heroes: Vec<Arc<Character>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flags: Vec<Flag>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub counters: Vec<StoryCounter>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub secrets: Vec<Secret>,
    /// The story opens on the first beat of the first.
    pub scenes: Vec<StoryScene>,
    /// Copies, so that nothing done to the library can break the adventure.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub encounters: Vec<Arc<Encounter>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryScene {
    pub name: String,
    /// Shared, so that an undo step costs only the beat that it changed.
    pub beats: Vec<Arc<Beat>>,
}

/// One step of the story.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beat {
    pub id: BeatId,
    pub title: String,
    /// A sentence for the log and the recap, which the players see from the moment that the beat opens.
    #[serde(default, skip_serializing_if = "is_default")]
    pub recap: String,
    /// To read aloud, a paragraph each.
    #[serde(default, skip_serializing_if = "is_default")]
    pub read: Vec<Passage>,
    /// For the narrator alone, a point each.
    #[serde(default, skip_serializing_if = "is_default")]
    pub advice: Vec<String>,
    /// To hold up for the players.
    #[serde(default, skip_serializing_if = "is_default")]
    pub handouts: Vec<Handout>,
    /// Advice on the app's keys and buttons, which the booklet leaves out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tips: Vec<String>,
    /// Shown to the narrator one at a time, wherever they are in the game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lessons: Vec<Lesson>,
    /// Happens the first time that the story comes here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub on_arrival: Vec<Effect>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fight: Option<Fight>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cues: Vec<Cue>,
    /// The first whose conditions hold is suggested. A beat with none is an ending.
    #[serde(default, skip_serializing_if = "is_default")]
    pub next: Vec<Branch>,
    /// An adventure that an ending leads into.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sequel: Option<AdventureId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passage {
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Vec<Condition>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    pub encounter: EncounterId,
    /// If any are given and all hold, the foes act first. Otherwise the encounter says who does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub surprised: Vec<Condition>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub modifiers: Vec<Modifier>,
    /// What the story adds to the encounter's own triggers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub triggers: Vec<TriggerRider>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    pub to: BeatId,
    /// What leads there, in a few words. Left out, it is the beat's title.
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Vec<Condition>,
}

impl Branch {
    /// Whether it is for a fight won, lost or fled, and asks nothing else.
    pub fn follows_an_outcome(&self) -> bool {
        matches!(self.when[..], [Condition::HeroesWon | Condition::HeroesLost | Condition::HeroesFled])
    }
}

impl Fight {
    /// Whether the story's conditions say when this trigger may happen, in place of the encounter's goals.
    pub fn overrules(&self, trigger: &Trigger) -> bool {
        let mut riders = self.triggers.iter().filter(|rider| rider.id == trigger.id);
        riders.any(|rider| !rider.when.is_empty() || !rider.called_off.is_empty())
    }
}

impl Beat {
    pub fn is_ending(&self) -> bool {
        self.next.is_empty()
    }

    pub fn cue(&self, id: &CueKey) -> Option<&Cue> {
        self.cues.iter().find(|cue| cue.id == *id)
    }

    /// The beats that it leads to, by a branch or by an effect.
    pub fn ways(&self) -> impl Iterator<Item = &BeatId> {
        let jumps = self.effects().filter_map(|effect| if let Effect::Go(id) = effect { Some(id) } else { None });
        self.next.iter().map(|branch| &branch.to).chain(jumps)
    }

    /// How a message about it opens.
    fn called(&self, scene: &str) -> String {
        format!("beat \"{}\" in the scene \"{scene}\"", self.id)
    }

    /// Every effect that this beat can have.
    fn effects(&self) -> impl Iterator<Item = &Effect> {
        let triggers = self.fight.iter().flat_map(|fight| &fight.triggers).flat_map(|trigger| &trigger.then);
        self.on_arrival.iter().chain(triggers).chain(self.cues.iter().flat_map(Cue::effects))
    }
}

/// How a message about one of its encounters opens.
fn heading(encounter: &Encounter) -> String {
    format!("encounter \"{}\"", encounter.id)
}

impl Adventure {
    pub fn beats(&self) -> impl Iterator<Item = &Beat> {
        self.scenes.iter().flat_map(|scene| &scene.beats).map(Arc::as_ref)
    }

    pub fn beat(&self, id: &BeatId) -> Option<&Beat> {
        self.beats().find(|beat| beat.id == *id)
    }

    pub fn scene_of(&self, id: &BeatId) -> Option<&StoryScene> {
        self.scenes.iter().find(|scene| scene.beats.iter().any(|beat| beat.id == *id))
    }

    pub fn cue(&self, id: &CueKey) -> Option<&Cue> {
        self.beats().find_map(|beat| beat.cue(id))
    }

    pub fn encounter(&self, id: &EncounterId) -> Option<&Arc<Encounter>> {
        self.encounters.iter().find(|encounter| encounter.id == *id)
    }

    pub fn flag(&self, id: &FlagId) -> Option<&Flag> {
        self.flags.iter().find(|flag| flag.id == *id)
    }

    pub fn counter(&self, id: &CounterId) -> Option<&StoryCounter> {
        self.counters.iter().find(|counter| counter.id == *id)
    }

    pub fn secret(&self, id: &SecretId) -> Option<&Secret> {
        self.secrets.iter().find(|secret| secret.id == *id)
    }
}
