//! Turning the names in a typed adventure into ids.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::Arc;

use super::{Adventure, Beat, Condition, Cue, Effect, Fight, StoryScene, Testers};
use crate::fault::{self, At, Fault, Problem};
use crate::names::{Directory, MOST_EXPLAINED, Named, Unmatched, fold};
use crate::rules::{Character, CharacterId};
use crate::table::Encounter;
use crate::table::map::Zone;

const HERO: &str = "character";
const SEQUEL: &str = "adventure";

/// What an adventure may name without holding it.
pub struct Catalogue<'a> {
    pub characters: Vec<&'a Arc<Character>>,
    pub encounters: Vec<&'a Arc<Encounter>>,
    pub adventures: Vec<&'a Arc<Adventure>>,
}

/// The names that fit nothing or several things, each with its candidates.
#[derive(Debug)]
pub struct Unresolved {
    pub faults: Vec<Fault>,
    /// About heroes and sequels, who may yet turn up from elsewhere.
    pub warnings: Vec<Fault>,
}

/// The things of one kind, and what messages call one.
struct Kind(&'static str, Directory);

struct Kinds {
    beats: Kind,
    cues: Kind,
    flags: Kind,
    counters: Kind,
    secrets: Kind,
    foes: Kind,
    characters: Kind,
    sequels: Kind,
}

struct Resolver<'a> {
    kinds: &'a Kinds,
    /// The first spelling of each tag.
    tags: HashMap<String, String>,
}

impl Adventure {
    /// Puts an id in place of each name, and copies in the encounters and sheets that the file names but does not
    /// hold. Do this before [`Self::faults`].
    pub fn resolve_names(&mut self, catalogue: &Catalogue) -> Unresolved {
        let misses = fault::find(&(), |at| {
            self.resolve_encounters(at, catalogue);
            let kinds = Kinds::of(self, catalogue);
            for (at, hero) in at.field("party").along(&mut self.party) {
                kinds.characters.resolve(&at, hero);
            }
            let mut resolver = Resolver { kinds: &kinds, tags: HashMap::new() };
            each_beat(at, &mut self.scenes, |at, beat| resolver.beat(at, beat));
        });
        let may_turn_up =
            |fault: &Fault| matches!(fault.problem, Problem::Unmatched(Unmatched { kind: HERO | SEQUEL, .. }));
        let (warnings, faults) = misses.into_iter().partition(may_turn_up);
        Unresolved { faults, warnings }
    }

    /// Where a cue's test is made, if it says. The error names the zones that it could have meant.
    pub fn zone_of(&self, cue: &Cue) -> Option<Result<&Zone, Unmatched>> {
        let name = cue.test.as_ref()?.zone.as_ref()?;
        let fight = self.beats().find(|beat| beat.cue(&cue.id).is_some()).and_then(|beat| beat.fight.as_ref());
        let zones = fight.and_then(|fight| self.encounter(&fight.encounter)).map_or(&[][..], |fight| fight.zones());
        let known: Directory = zones.iter().map(|zone| Named::new(&zone.id.0, &zone.name)).collect();
        Some(known.find(name).map(|(position, _)| &zones[position]).map_err(|miss| known.explain("zone", name, miss)))
    }

    fn resolve_encounters(&mut self, at: &At, catalogue: &Catalogue) {
        let named = |encounter: &Arc<Encounter>| Named::new(&encounter.id, &encounter.name);
        let own: Directory = self.encounters.iter().map(named).collect();
        let known = Kind("encounter", own.or_else(catalogue.encounters.iter().copied().map(named)));
        for (at, encounter) in at.field("encounters").along(self.encounters.iter_mut().map(Arc::make_mut)) {
            if encounter.id.as_str().is_empty() {
                encounter.id = encounter.name.as_str().into();
            }
            let heading = super::heading(encounter);
            encounter.resolve_names_at(&at.under(&heading), &catalogue.characters);
        }
        let (held, mut copied) = (self.encounters.len(), HashMap::new());
        each_beat(at, &mut self.scenes, |at, beat| {
            let (at, Some(fight)) = (at.field("fight"), &mut beat.fight) else { return };
            let Some(mut position) = known.resolve(&at.field("encounter"), &mut fight.encounter) else { return };
            if let Some(in_library) = position.checked_sub(held) {
                position = *copied.entry(in_library).or_insert_with(|| {
                    self.encounters.push(Arc::clone(catalogue.encounters[in_library]));
                    self.encounters.len() - 1
                });
            }
            resolve_triggers(&at, fight, &mut self.encounters[position]);
        });
    }
}

fn each_beat(at: &At, scenes: &mut [StoryScene], mut visit: impl FnMut(&At, &mut Beat)) {
    for (at, scene) in at.field("scenes").along(scenes) {
        for (at, beat) in at.field("beats").along(scene.beats.iter_mut().map(Arc::make_mut)) {
            let owner = beat.called(&scene.name);
            visit(&at.of(&owner), beat);
        }
    }
}

/// A trigger that was made in the app has no id, so the adventure's copy of it takes its title for one.
fn resolve_triggers(at: &At, fight: &mut Fight, encounter: &mut Arc<Encounter>) {
    let triggers = encounter.triggers.iter().map(|trigger| Named::new(&trigger.id, &trigger.title));
    let triggers = Kind("trigger", triggers.collect());
    for (at, rider) in at.field("triggers").along(&mut fight.triggers) {
        if let Some(position) = triggers.resolve(&at.field("id"), &mut rider.id)
            && encounter.triggers[position].id != rider.id
        {
            Arc::make_mut(encounter).triggers[position].id = rider.id.clone();
        }
    }
}

impl Kinds {
    fn of(adventure: &Adventure, catalogue: &Catalogue) -> Self {
        let cues = adventure.beats().flat_map(|beat| &beat.cues);
        let cast = || adventure.encounters.iter().flat_map(|encounter| &encounter.cast).map(|sheet| sheet.named());
        let heroes = adventure.heroes.iter().map(|sheet| sheet.named());
        let library = catalogue.characters.iter().map(|sheet| sheet.named());
        Self {
            beats: Kind("beat", adventure.beats().map(|it| Named::new(&it.id, &it.title)).collect()),
            cues: Kind("cue", cues.map(|it| Named::new(&it.id, &it.title)).collect()),
            flags: Kind("flag", adventure.flags.iter().map(|it| Named::new(&it.id, &it.name)).collect()),
            counters: Kind("counter", adventure.counters.iter().map(|it| Named::new(&it.id, &it.name)).collect()),
            secrets: Kind("secret", adventure.secrets.iter().map(|it| Named::new(&it.id, "")).collect()),
            foes: Kind("foe", cast().collect()),
            characters: Kind(HERO, heroes.chain(cast()).collect::<Directory>().or_else(library)),
            sequels: Kind(SEQUEL, catalogue.adventures.iter().map(|it| Named::new(&it.id, &it.name)).collect()),
        }
    }
}

impl Kind {
    /// Puts the id in place of the name and gives its position, or else reports the miss.
    fn resolve<Id: Display + for<'a> From<&'a str>>(&self, at: &At, id: &mut Id) -> Option<usize> {
        let (Self(noun, directory), typed) = (self, id.to_string());
        match directory.find(&typed) {
            Ok((position, found)) => {
                *id = found.id_or_name().into();
                return Some(position);
            }
            Err(_) if at.reported() >= MOST_EXPLAINED => {}
            Err(miss) => at.report(Problem::Unmatched(directory.explain(noun, &typed, miss))),
        }
        None
    }
}

impl Resolver<'_> {
    fn beat(&mut self, at: &At, beat: &mut Beat) {
        for (at, passage) in at.field("read").along(&mut beat.read) {
            self.conditions(&at.field("when"), &mut passage.when);
        }
        for (at, lesson) in at.field("lessons").along(&mut beat.lessons) {
            self.conditions(&at.field("when"), &mut lesson.when);
        }
        self.effects(&at.field("on_arrival"), &mut beat.on_arrival);
        if let (at, Some(fight)) = (at.field("fight"), &mut beat.fight) {
            self.conditions(&at.field("surprised"), &mut fight.surprised);
            fight.modifiers.iter_mut().for_each(|modifier| self.tag(&mut modifier.against));
            for (at, rider) in at.field("triggers").along(&mut fight.triggers) {
                self.conditions(&at.field("when"), &mut rider.when);
                self.conditions(&at.field("called_off"), &mut rider.called_off);
                self.effects(&at.field("then"), &mut rider.then);
            }
        }
        at.field("cues").along(&mut beat.cues).for_each(|(at, cue)| self.cue(&at, cue));
        for (at, branch) in at.field("next").along(&mut beat.next) {
            self.kinds.beats.resolve(&at.field("to"), &mut branch.to);
            self.conditions(&at.field("when"), &mut branch.when);
        }
        if let Some(sequel) = &mut beat.sequel {
            self.kinds.sequels.resolve(&at.field("sequel"), sequel);
        }
    }

    fn cue(&mut self, at: &At, cue: &mut Cue) {
        self.conditions(&at.field("when"), &mut cue.when);
        if let Some(counter) = &mut cue.shows {
            self.kinds.counters.resolve(&at.field("shows"), counter);
        }
        if let (at, Some(test)) = (at.field("test"), &mut cue.test) {
            if let Testers::Against(foe, _) = &mut test.who {
                self.kinds.foes.resolve(&at.field("who").part(0), foe);
            }
            for (at, secret) in at.field("secrets").along(&mut test.secrets) {
                self.kinds.secrets.resolve(&at, secret);
            }
            for (at, prize) in at.field("prizes").along(&mut test.prizes) {
                self.effects(&at.field("then"), &mut prize.then);
            }
            self.effects(&at.field("pass"), &mut test.pass);
            self.effects(&at.field("fail"), &mut test.fail);
        }
        self.effects(&at.field("then"), &mut cue.then);
    }

    fn conditions(&self, at: &At, conditions: &mut [Condition]) {
        for (at, condition) in at.along(conditions) {
            let (kinds, at) = (self.kinds, &at.part(0));
            match condition {
                Condition::Is(id) | Condition::Not(id) => _ = kinds.flags.resolve(at, id),
                Condition::AtLeast(id, _) | Condition::Below(id, _) => _ = kinds.counters.resolve(at, id),
                Condition::Played(id) => _ = kinds.cues.resolve(at, id),
                Condition::Present(who) | Condition::Absent(who) => self.anyone(at, who),
                Condition::Any(conditions) => self.conditions(at, conditions),
                Condition::Round(_)
                | Condition::Fighting
                | Condition::HeroesWon
                | Condition::HeroesLost
                | Condition::HeroesFled
                | Condition::TurnOf(_) => {}
            }
        }
    }

    fn effects(&mut self, at: &At, effects: &mut [Effect]) {
        for (at, effect) in at.along(effects) {
            let (kinds, at) = (self.kinds, &at.part(0));
            match effect {
                Effect::Set(id) | Effect::Clear(id) => _ = kinds.flags.resolve(at, id),
                Effect::Add(id, _) => _ = kinds.counters.resolve(at, id),
                Effect::Learn(id) => _ = kinds.secrets.resolve(at, id),
                Effect::Reinforce(id, _) | Effect::ReinforceHidden(id, _) => _ = kinds.foes.resolve(at, id),
                Effect::Go(id) => _ = kinds.beats.resolve(at, id),
                Effect::Tag(tag) | Effect::Untag(tag) => self.tag(tag),
                Effect::Threat(_)
                | Effect::ShedAffliction
                | Effect::Rearm
                | Effect::EndScene { .. }
                | Effect::ClearTable
                | Effect::Tell(_) => {}
            }
        }
    }

    /// A hero's name stays as typed, since the sheet that comes to the table may not be the library's.
    fn anyone(&self, at: &At, who: &mut CharacterId) {
        match self.kinds.foes.1.find(who.as_str()) {
            Ok((_, foe)) => *who = foe.id_or_name().into(),
            Err(_) => _ = self.kinds.characters.resolve(at, &mut who.clone()),
        }
    }

    fn tag(&mut self, tag: &mut String) {
        let first = self.tags.entry(fold(tag)).or_insert_with(|| tag.clone());
        tag.clone_from(first);
    }
}
