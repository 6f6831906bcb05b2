//! The changes that an author makes. Each leaves the adventure playable, with its links and branches in step.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Adventure, Beat, BeatId, Branch, Cue, CueTest, Fight, Lesson, Mention, StoryScene, Testers, TriggerRider};
use crate::limits::clipped;
use crate::links::{self, Link};
use crate::names::fold;
use crate::rules::{Attribute, Pair};
use crate::table::{CueKey, Encounter, EncounterId, Peril};

/// Never used before, so that a game under way cannot take something new for something that was deleted.
pub(super) fn fresh<Id: for<'a> From<&'a str>>(stem: &str) -> Id {
    Id::from(&format!("{stem}-{:010x}", rand::random::<u64>() >> 24))
}

/// A place in the outline: so many beats into a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub scene: usize,
    pub beat: usize,
}

impl Beat {
    pub fn titled(title: &str) -> Self {
        Self { id: fresh("beat"), title: clipped(title).into(), ..Self::default() }
    }

    /// Whether it has nothing but a title.
    pub fn is_blank(&self) -> bool {
        *self == Self { id: self.id.clone(), title: self.title.clone(), ..Self::default() }
    }

    pub fn links(&self) -> impl Iterator<Item = Link<'_>> {
        let cues = self.cues.iter().flat_map(|cue| [&cue.read, &cue.advice]);
        let prose = self.read.iter().map(|passage| &passage.text).chain(&self.advice).chain(cues);
        prose.flat_map(|text| links::find(text))
    }

    fn prose_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let cues = self.cues.iter_mut().flat_map(|cue| [&mut cue.read, &mut cue.advice]);
        self.read.iter_mut().map(|passage| &mut passage.text).chain(&mut self.advice).chain(cues)
    }

    /// Whether the two differ in nothing but their prose and titles.
    pub(super) fn is_rewording_of(&self, other: &Self) -> bool {
        let bare = |beat: &Self| {
            let mut bare = Self { title: String::new(), recap: String::new(), advice: Vec::new(), ..beat.clone() };
            bare.read.retain(|passage| !passage.when.is_empty());
            bare.prose_mut().for_each(String::clear);
            bare.cues.iter_mut().for_each(|cue| cue.title.clear());
            bare
        };
        bare(self) == bare(other)
    }

    pub fn branch_to(&mut self, to: BeatId, label: &str) {
        self.next.push(Branch { to, label: label.into(), when: Vec::new() });
    }
}

impl Cue {
    pub fn event() -> Self {
        Self { id: fresh("cue"), ..Self::default() }
    }

    pub fn with_test() -> Self {
        Self { test: Some(CueTest::default()), ..Self::event() }
    }
}

impl Default for CueTest {
    fn default() -> Self {
        Self {
            who: Testers::One,
            pair: Pair(Attribute::Daring, Attribute::Might),
            difficulty: 1,
            announced: false,
            zone: None,
            free: false,
            movement: false,
            most_helpers: None,
            peril: Peril::default(),
            at_cost: None,
            prizes: Vec::new(),
            secrets: Vec::new(),
            pass: Vec::new(),
            fail: Vec::new(),
        }
    }
}

impl Lesson {
    pub fn blank() -> Self {
        let (title, idea, task, when, until) = Default::default();
        Self { id: fresh("lesson"), title, idea, task, when, until }
    }
}

impl Fight {
    pub fn of(encounter: EncounterId) -> Self {
        Self { encounter, surprised: Vec::new(), modifiers: Vec::new(), triggers: Vec::new() }
    }
}

impl Adventure {
    /// One scene of one beat.
    pub fn blank(name: &str) -> Self {
        let scene = StoryScene { name: "The first scene".into(), beats: vec![Arc::new(Beat::titled("The opening"))] };
        let (id, summary, background, party, heroes, flags, counters, secrets, encounters) = Default::default();
        let (format, name, scenes) = (crate::format::FORMAT, name.into(), vec![scene]);
        Self { format, id, name, summary, background, party, heroes, flags, counters, secrets, scenes, encounters }
    }

    pub fn slot_of(&self, id: &BeatId) -> Option<Slot> {
        self.scenes.iter().enumerate().find_map(|(scene, each)| {
            each.beats.iter().position(|beat| beat.id == *id).map(|beat| Slot { scene, beat })
        })
    }

    /// The one that a link with this target leads to.
    pub fn beat_titled(&self, title: &str) -> Option<&Beat> {
        let title = fold(title);
        self.beats().find(|beat| fold(&beat.title) == title)
    }

    pub fn add_beat(&mut self, at: Slot, title: &str) -> BeatId {
        let beat = Beat::titled(title);
        let id = beat.id.clone();
        self.put(at, Arc::new(beat));
        id
    }

    /// Adds a beat below this one, and below those that it already leads to.
    pub fn add_beat_after(&mut self, beat: &Beat, title: &str) -> Option<BeatId> {
        let mut at = self.slot_of(&beat.id)?;
        let below = self.scenes[at.scene].beats[at.beat + 1..].iter();
        at.beat += 1 + below.take_while(|other| beat.ways().any(|to| *to == other.id)).count();
        Some(self.add_beat(at, title))
    }

    fn put(&mut self, at: Slot, beat: Arc<Beat>) {
        if let Some(scene) = self.scenes.get_mut(at.scene) {
            scene.beats.insert(at.beat.min(scene.beats.len()), beat);
        }
    }

    /// Puts a beat before whatever is now in the slot.
    pub fn move_beat(&mut self, id: &BeatId, mut to: Slot) {
        let Some(from) = self.slot_of(id).filter(|_| to.scene < self.scenes.len()) else { return };
        to.beat -= usize::from(from.scene == to.scene && from.beat < to.beat);
        let beat = self.scenes[from.scene].beats.remove(from.beat);
        self.put(to, beat);
    }

    /// Branches to it go too. Links to it stay in the prose, and are marked as broken.
    pub fn remove_beat(&mut self, id: &BeatId) {
        self.scenes.iter_mut().for_each(|scene| scene.beats.retain(|beat| beat.id != *id));
        self.mend();
    }

    /// Takes another version of one of its beats.
    ///
    /// A new link makes a branch, and the beat too if there is none. A link that is gone takes its plain branch with
    /// it. A new title is written into every link to the old one, and is not taken if no link could spell it.
    pub fn rewrite(&mut self, mut beat: Beat) {
        let Some(old) = self.slot_of(&beat.id).map(|at| Arc::clone(&self.scenes[at.scene].beats[at.beat])) else {
            return;
        };
        let is_linked = || self.beats().flat_map(Beat::links).any(|link| link.leads_to(&old.title));
        if !links::can_name(&beat.title) && beat.title != old.title && is_linked() {
            beat.title.clone_from(&old.title);
        }
        let forsaken = self.follow_links(&old, &mut beat);
        let (title, is_reworded) = (beat.title.clone(), beat.is_rewording_of(&old));
        if let Some(at) = self.slot_of(&beat.id) {
            self.scenes[at.scene].beats[at.beat] = Arc::new(beat);
        }
        if title != old.title && links::can_name(&title) {
            self.retitle(&old, &title);
        }
        // A link that was mistyped should not leave its beat behind.
        for id in forsaken {
            let is_first = self.beats().next().is_some_and(|first| first.id == id);
            let is_wanted = is_first || self.beats().flat_map(Beat::ways).any(|to| *to == id);
            if !is_wanted && self.beat(&id).is_some_and(Beat::is_blank) {
                self.remove_beat(&id);
            }
        }
        if !is_reworded {
            self.mend();
        }
    }

    /// Returns the beats that it no longer links to.
    fn follow_links(&mut self, old: &Beat, beat: &mut Beat) -> Vec<BeatId> {
        let labels = |beat: &Beat| -> HashMap<String, String> {
            let links: Vec<_> = beat.links().collect();
            links.iter().rev().map(|link| (fold(link.target), link.label.unwrap_or_default().into())).collect()
        };
        let (before, mut after) = (labels(old), labels(beat));
        let gone = before.keys().filter(|title| !after.contains_key(*title));
        let forsaken: Vec<_> = gone.filter_map(|title| Some(self.beat_titled(title)?.id.clone())).collect();
        beat.next.retain(|branch| !branch.when.is_empty() || !forsaken.contains(&branch.to));
        for title in beat.links().map(|link| link.target.to_owned()).collect::<Vec<_>>() {
            let was = before.get(&fold(&title));
            let Some(label) = after.remove(&fold(&title)).filter(|label| Some(label) != was) else { continue };
            let known = self.beat_titled(&title).map(|known| known.id.clone());
            let to = if was.is_some() { known } else { known.or_else(|| self.add_beat_after(beat, &title)) };
            let Some(to) = to.filter(|to| *to != beat.id) else { continue };
            match beat.next.iter_mut().find(|branch| branch.to == to) {
                Some(branch) if branch.label == was.map_or("", String::as_str) => branch.label = label,
                None if was.is_none() => beat.branch_to(to, &label),
                _ => {}
            }
        }
        forsaken
    }

    fn retitle(&mut self, old: &Beat, title: &str) {
        let was = fold(&old.title);
        let has_namesake = self.beats().any(|other| other.id != old.id && fold(&other.title) == was);
        let means_it = |link: &Link| fold(link.target) == was;
        let mended = |link: &Link| means_it(link).then(|| links::written(title, link.label));
        if !has_namesake {
            self.background = links::rewritten(&self.background, mended).into_owned();
        }
        for beat in self.scenes.iter_mut().flat_map(|scene| &mut scene.beats) {
            if beat.links().any(|link| means_it(&link)) && (!has_namesake || beat.ways().any(|to| *to == old.id)) {
                for text in Arc::make_mut(beat).prose_mut() {
                    *text = links::rewritten(text, mended).into_owned();
                }
            }
        }
    }

    /// Holds a copy of an encounter, unless it has that very one, and returns the copy's id.
    pub fn hold(&mut self, encounter: &Arc<Encounter>) -> EncounterId {
        if self.encounters.contains(encounter) {
            return encounter.id.clone();
        }
        let mut copy = Arc::clone(encounter);
        if copy.id.as_str().is_empty() || self.encounter(&copy.id).is_some() {
            Arc::make_mut(&mut copy).id = fresh("fight");
        }
        self.encounters.push(Arc::clone(&copy));
        copy.id.clone()
    }

    /// Takes another version of one of its encounters.
    pub fn rebuild(&mut self, mut encounter: Encounter) {
        let Some(position) = self.encounters.iter().position(|old| old.id == encounter.id) else { return };
        // The builder keeps only the sheets that its groups use, but the story may call on others.
        for sheet in &self.encounters[position].cast {
            let is_called = |beat: &Beat| beat.mentions().contains(&Mention::Foe(&sheet.id));
            if encounter.sheet(&sheet.id).is_none() && self.beats().any(is_called) {
                encounter.cast.push(Arc::clone(sheet));
            }
        }
        if encounter.zones() != self.encounters[position].zones() {
            self.pin_zones(&encounter.id);
        }
        self.encounters[position] = Arc::new(encounter);
        self.mend();
    }

    /// Puts ids for the zones' names in this fight's tests, so that renaming a zone does not lose them.
    fn pin_zones(&mut self, fight: &EncounterId) {
        let beats = self.beats().filter(|beat| beat.fight.as_ref().is_some_and(|it| it.encounter == *fight));
        let cues = beats.flat_map(|beat| &beat.cues);
        let zones: HashMap<_, _> =
            cues.filter_map(|cue| Some((cue.id.clone(), self.zone_of(cue)?.ok()?.id.0.to_string()))).collect();
        let beats = self.scenes.iter_mut().flat_map(|scene| &mut scene.beats);
        let beats = beats.filter(|beat| beat.cues.iter().any(|cue| zones.contains_key(&cue.id)));
        for cue in beats.flat_map(|beat| &mut Arc::make_mut(beat).cues) {
            cue.test.iter_mut().for_each(|test| test.zone = zones.get(&cue.id).cloned());
        }
    }

    fn encounter_mut(&mut self, id: &EncounterId) -> Option<&mut Encounter> {
        self.encounters.iter_mut().find(|encounter| encounter.id == *id).map(Arc::make_mut)
    }

    /// An empty rider for the trigger at this position, which is given an id if it has none.
    pub fn rider_for(&mut self, fight: &EncounterId, position: usize) -> Option<TriggerRider> {
        let encounter = self.encounter_mut(fight)?;
        encounter.name_triggers();
        let trigger = encounter.triggers.get(position)?;
        Some(TriggerRider { id: trigger.id.clone(), when: Vec::new(), called_off: Vec::new(), then: Vec::new() })
    }

    /// Makes a cue's passes count toward this goal of the fight, or toward none. The two are joined by sharing an id.
    pub fn count_toward(&mut self, fight: &EncounterId, cue: &CueKey, goal: Option<&CueKey>) {
        if let Some(encounter) = self.encounter_mut(fight).filter(|_| goal != Some(cue)) {
            encounter.rekey_goal(cue, &fresh("goal"));
            goal.into_iter().for_each(|goal| encounter.rekey_goal(goal, cue));
        }
    }
}
