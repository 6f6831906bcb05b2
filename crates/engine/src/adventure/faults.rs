//! Broken links and unknown names, each with its place.

use super::mend::Held;
use super::{
    Adventure, Beat, BeatId, Condition, CounterId, Cue, Effect, FlagId, Handout, Mention, SecretId, Story, StoryScene,
    Testers,
};
use crate::fault::{self, At, Fault, Problem, at, distinct};
use crate::rules::{Character, CharacterId};
use crate::table::Encounter;

pub const MOST_BEATS: usize = 2000;
const MOST_CUES: usize = 5000;
const MOST_PARTY: usize = 12;
/// Of lessons, of handouts, of flags, of counters, of secrets and of encounters.
const MOST_NAMED: usize = 1000;
/// A game holds its adventure some brackets further in, and must still be shallow enough to save.
pub const DEEPEST_ANY: usize = 5;

impl Adventure {
    /// What makes the adventure unplayable.
    pub fn faults(&self) -> Vec<Fault> {
        fault::find(self, Self::check)
    }

    /// The same, for a change to one that had none. Typing a beat's words costs little, however long the adventure.
    pub fn faults_since(&self, sound: &Self) -> Vec<Fault> {
        let shape = |it: &Self| {
            let scenes = it.scenes.iter().map(|scene| StoryScene { name: scene.name.clone(), beats: Vec::new() });
            (Self { scenes: scenes.collect(), ..it.clone() }, it.beats().count())
        };
        let mut changed = self.beats().zip(sound.beats()).filter(|(new, old)| !std::ptr::eq(*new, *old));
        let fits = |beat: &Beat| fault::find(beat, check_words).is_empty();
        let is_reworded =
            shape(self) == shape(sound) && changed.all(|(new, old)| new.is_rewording_of(old) && fits(new));
        if is_reworded { Vec::new() } else { self.faults() }
    }

    fn check(adventure: &At<Self>) {
        if !adventure.passes(|| check_size(&adventure.of("the adventure"))) {
            return;
        }
        let cues = beats(adventure).flat_map(|beat| at!(beat.cues).each());
        distinct("beats", beats(adventure).map(|it| at!(it.id)), |id| id.as_str());
        distinct("cues", cues.map(|it| at!(it.id)), |id| id.as_str());
        let lessons = beats(adventure).flat_map(|beat| at!(beat.lessons).each());
        distinct("lessons", lessons.map(|it| at!(it.id)), |id| id.as_str());
        distinct("flags", at!(adventure.flags).each().map(|it| at!(it.id)), |id| id.as_str());
        distinct("counters", at!(adventure.counters).each().map(|it| at!(it.id)), |id| id.as_str());
        distinct("secrets", at!(adventure.secrets).each().map(|it| at!(it.id)), |id| id.as_str());
        distinct("encounters", at!(adventure.encounters).each().map(|it| at!(it.id)), |id| id.as_str());
        at!(adventure.heroes).each().for_each(|hero| Character::check(&hero.shared()));
        let references = References(Held::by(adventure.value()));
        each_beat(adventure, |beat| references.beat(beat));
        for encounter in at!(adventure.encounters).each() {
            Encounter::check(&encounter.shared().under(&super::heading(&encounter)));
        }
    }

    /// Beats that nothing leads to. The narrator can still jump to them.
    pub fn warnings(&self) -> Vec<Fault> {
        let reached = self.reached();
        let check = |beat: &At<Beat>| {
            if !reached.contains(&beat.id) {
                at!(beat.id).report(Problem::Unreached);
            }
        };
        fault::find(self, |adventure| {
            each_beat(adventure, check);
            for encounter in at!(adventure.encounters).each() {
                Encounter::advise_on_layers(&encounter.shared(), |id| self.flag(&id.into()).is_some());
            }
        })
    }

    /// The encounters that would not fit at a table.
    pub fn overcrowding(&self) -> Vec<Fault> {
        fault::find(self, |it| at!(it.encounters).each().for_each(|fight| Encounter::check_room(&fight.shared())))
    }
}

impl Story {
    pub fn faults(&self) -> Vec<Fault> {
        fault::find(self, Self::check)
    }

    pub(crate) fn check(story: &At<Self>) {
        Adventure::check(&at!(story.adventure).shared());
        for id in at!(story.trail).each().chain([at!(story.beat)]).chain(at!(story.fighting).some()) {
            id.of("the story").refers_to("beat", id.as_str(), story.adventure.beat(&id));
        }
    }
}

fn beats<'a>(adventure: &At<'a, Adventure>) -> impl Iterator<Item = At<'a, Beat>> + use<'a> {
    at!(adventure.scenes).each().flat_map(|scene| at!(scene.beats).each()).map(|beat| beat.shared())
}

/// Each beat owns what is reported in it.
fn each_beat(adventure: &At<Adventure>, check: impl Fn(&At<Beat>)) {
    for scene in at!(adventure.scenes).each() {
        at!(scene.beats).each().for_each(|beat| check(&beat.shared().of(&beat.called(&scene.name))));
    }
}

fn check_size(adventure: &At<Adventure>) {
    let scenes = at!(adventure.scenes);
    if adventure.beats().next().is_none() {
        scenes.report(Problem::Lacks("beats"));
    }
    scenes.counts("beats", adventure.beats().count(), MOST_BEATS);
    scenes.counts("cues", adventure.beats().map(|beat| beat.cues.len()).sum(), MOST_CUES);
    scenes.counts("lessons", adventure.lessons().count(), MOST_NAMED);
    scenes.counts("handouts", adventure.beats().map(|beat| beat.handouts.len()).sum(), MOST_NAMED);
    at!(adventure.party).at_most("heroes", MOST_PARTY);
    at!(adventure.heroes).at_most("heroes", MOST_PARTY);
    at!(adventure.flags).at_most("flags", MOST_NAMED);
    at!(adventure.counters).at_most("counters", MOST_NAMED);
    at!(adventure.secrets).at_most("secrets", MOST_NAMED);
    at!(adventure.encounters).at_most("encounters", MOST_NAMED);
    at!(adventure.name).fits_name();
    at!(adventure.summary).fits_text();
    at!(adventure.background).fits_text();
    at!(adventure.secrets).each().for_each(|secret| at!(secret.text).fits_text());
    scenes.each().for_each(|scene| at!(scene.name).fits_name());
    beats(adventure).for_each(|beat| check_words(&beat));
}

fn check_words(beat: &At<Beat>) {
    at!(beat.title).fits_name();
    at!(beat.recap).fits_text();
    let passages = at!(beat.read).each().map(|passage| at!(passage.text));
    passages.chain(at!(beat.advice).each()).chain(at!(beat.tips).each()).for_each(|text| text.fits_text());
    at!(beat.handouts).each().for_each(|handout| Handout::check(&handout));
    for lesson in at!(beat.lessons).each() {
        at!(lesson.title).fits_name();
        at!(lesson.idea).fits_text();
        at!(lesson.task).fits_text();
    }
    for cue in at!(beat.cues).each() {
        at!(cue.title).fits_name();
        at!(cue.read).fits_text();
        at!(cue.advice).fits_text();
    }
}

fn depth(conditions: &[Condition]) -> usize {
    let of = |condition: &Condition| if let Condition::Any(inner) = condition { 1 + depth(inner) } else { 0 };
    conditions.iter().map(of).max().unwrap_or(0)
}

/// Checks that all that a beat names is in the adventure.
struct References<'a>(Held<'a>);

impl References<'_> {
    fn beat(&self, beat: &At<Beat>) {
        at!(beat.read).each().for_each(|passage| self.conditions(&at!(passage.when)));
        at!(beat.lessons).each().for_each(|lesson| self.conditions(&at!(lesson.when)));
        self.effects(&at!(beat.on_arrival));
        for jump in at!(beat.on_arrival).each().filter(|effect| matches!(effect.value(), Effect::Go(_))) {
            jump.report(Problem::GoOnArrival);
        }
        for branch in at!(beat.next).each() {
            self.link(&at!(branch.to));
            self.conditions(&at!(branch.when));
        }
        if let Some(fight) = at!(beat.fight).some() {
            let encounter = self.0.adventure.encounter(&fight.encounter);
            at!(fight.encounter).refers_to("encounter", fight.encounter.as_str(), encounter);
            self.conditions(&at!(fight.surprised));
            for rider in at!(fight.triggers).each() {
                if let Some(encounter) = encounter {
                    let trigger = encounter.triggers.iter().find(|trigger| trigger.id == rider.id);
                    at!(rider.id).refers_to("trigger", rider.id.as_str(), trigger);
                }
                self.conditions(&at!(rider.when));
                self.conditions(&at!(rider.called_off));
                self.effects(&at!(rider.then));
            }
        }
        at!(beat.cues).each().for_each(|cue| self.cue(&cue));
    }

    fn cue(&self, cue: &At<Cue>) {
        self.conditions(&at!(cue.when));
        self.effects(&at!(cue.then));
        at!(cue.shows).some().inspect(|id| self.counter(id));
        let Some(test) = at!(cue.test).some() else { return };
        at!(test.secrets).each().for_each(|id| self.secret(&id));
        if let Some(Err(miss)) = self.0.adventure.zone_of(cue) {
            at!(test.zone).report(Problem::Unmatched(miss));
        }
        if let Testers::Against(foe, _) = &test.who {
            self.foe(&at!(test.who).part(0).holding(foe));
        }
        self.effects(&at!(test.pass));
        self.effects(&at!(test.fail));
        at!(test.prizes).each().for_each(|prize| self.effects(&at!(prize.then)));
    }

    fn conditions(&self, conditions: &At<Vec<Condition>>) {
        if depth(conditions) > DEEPEST_ANY {
            return conditions.report(Problem::TooDeep(DEEPEST_ANY));
        }
        for condition in conditions.each() {
            let first = condition.part(0);
            match condition.value() {
                Condition::Is(id) | Condition::Not(id) => self.flag(&first.holding(id)),
                Condition::AtLeast(id, _) | Condition::Below(id, _) => self.counter(&first.holding(id)),
                Condition::Played(id) => first.refers_to("cue", id.as_str(), self.found(Mention::Cue(id))),
                Condition::Any(inner) => self.conditions(&first.holding(inner)),
                // Any hero may turn up, so the sheets that these name need not be in the file.
                _ => {}
            }
        }
    }

    fn effects(&self, effects: &At<Vec<Effect>>) {
        for effect in effects.each() {
            let first = effect.part(0);
            match effect.value() {
                Effect::Set(id) | Effect::Clear(id) => self.flag(&first.holding(id)),
                Effect::Add(id, _) => self.counter(&first.holding(id)),
                Effect::Learn(id) => self.secret(&first.holding(id)),
                Effect::Reinforce(id, _) | Effect::ReinforceHidden(id, _) => self.foe(&first.holding(id)),
                Effect::Go(id) => self.link(&first.holding(id)),
                _ => {}
            }
        }
    }

    fn found(&self, mention: Mention) -> Option<()> {
        self.0.has(mention).then_some(())
    }

    fn link(&self, id: &At<BeatId>) {
        id.refers_to("beat", id.as_str(), self.found(Mention::Beat(id)));
    }

    fn flag(&self, id: &At<FlagId>) {
        id.refers_to("flag", id.as_str(), self.found(Mention::Flag(id)));
    }

    fn counter(&self, id: &At<CounterId>) {
        id.refers_to("counter", id.as_str(), self.found(Mention::Counter(id)));
    }

    fn secret(&self, id: &At<SecretId>) {
        id.refers_to("secret", id.as_str(), self.found(Mention::Secret(id)));
    }

    fn foe(&self, id: &At<CharacterId>) {
        id.refers_to("foe", id.as_str(), self.found(Mention::Foe(id)));
    }
}
