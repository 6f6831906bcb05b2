//! Turning the names in a typed adventure into ids.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::Arc;

use super::{Adventure, Beat, Condition, Cue, Effect, Fight, Testers};
use crate::names::{Directory, MOST_EXPLAINED, Named, fold};
use crate::rules::{Character, CharacterId};
use crate::table::Encounter;
use crate::table::map::Zone;

/// What an adventure may name without holding it.
pub struct Catalogue<'a> {
    pub characters: Vec<&'a Arc<Character>>,
    pub encounters: Vec<&'a Arc<Encounter>>,
    pub adventures: Vec<&'a Arc<Adventure>>,
}

/// The names that fit nothing or several things, each with its candidates.
#[derive(Debug, Default)]
pub struct Unresolved {
    pub faults: Vec<String>,
    /// About heroes and sequels, who may yet turn up from elsewhere.
    pub warnings: Vec<String>,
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

/// Messages about one beat after another.
#[derive(Default)]
struct Report {
    place: String,
    unresolved: Unresolved,
}

struct Resolver<'a> {
    kinds: &'a Kinds,
    report: Report,
    /// The first spelling of each tag.
    tags: HashMap<String, String>,
}

impl Adventure {
    /// Puts an id in place of each name, and copies in the encounters and sheets that the file names but does not
    /// hold. Do this before [`Self::faults`].
    pub fn resolve_names(&mut self, catalogue: &Catalogue) -> Unresolved {
        let mut report = Report::default();
        self.resolve_encounters(catalogue, &mut report);
        let kinds = Kinds::of(self, catalogue);
        let mut resolver = Resolver { kinds: &kinds, report, tags: HashMap::new() };
        for scene in &mut self.scenes {
            for beat in &mut scene.beats {
                resolver.report.place = beat.place(&scene.name);
                resolver.beat(beat);
            }
        }
        resolver.report.unresolved
    }

    /// Where a cue's test is made, if it says. The error names the zones that it could have meant.
    pub fn zone_of(&self, cue: &Cue) -> Option<Result<&Zone, String>> {
        let name = cue.test.as_ref()?.zone.as_ref()?;
        let fight = self.beats().find(|beat| beat.cue(&cue.id).is_some()).and_then(|beat| beat.fight.as_ref());
        let zones = fight.and_then(|fight| self.encounter(&fight.encounter)).map_or(&[][..], |fight| fight.zones());
        let known: Directory = zones.iter().map(|zone| Named::new(&zone.id.0, &zone.name)).collect();
        Some(known.find(name).map(|(position, _)| &zones[position]).map_err(|miss| known.explain("zone", name, &miss)))
    }

    fn resolve_encounters(&mut self, catalogue: &Catalogue, report: &mut Report) {
        let named = |encounter: &Arc<Encounter>| Named::new(&encounter.id, &encounter.name);
        let own: Directory = self.encounters.iter().map(named).collect();
        let known = Kind("encounter", own.or_else(catalogue.encounters.iter().copied().map(named)));
        for encounter in self.encounters.iter_mut().map(Arc::make_mut) {
            if encounter.id.as_str().is_empty() {
                encounter.id = encounter.name.as_str().into();
            }
            let faults = encounter.resolve_names(&catalogue.characters).into_iter();
            report.unresolved.faults.extend(faults.map(|fault| format!("encounter \"{}\": {fault}", encounter.id)));
        }
        let (held, mut copied) = (self.encounters.len(), HashMap::new());
        for scene in &mut self.scenes {
            for beat in &mut scene.beats {
                report.place = beat.place(&scene.name);
                let Some(fight) = &mut beat.fight else { continue };
                let Some(mut position) = report.require(&known, &mut fight.encounter) else { continue };
                if let Some(in_library) = position.checked_sub(held) {
                    position = *copied.entry(in_library).or_insert_with(|| {
                        self.encounters.push(Arc::clone(catalogue.encounters[in_library]));
                        self.encounters.len() - 1
                    });
                }
                resolve_triggers(fight, &mut self.encounters[position], report);
            }
        }
    }
}

/// A trigger that was made in the app has no id, so the adventure's copy of it takes its title for one.
fn resolve_triggers(fight: &mut Fight, encounter: &mut Arc<Encounter>, report: &mut Report) {
    let triggers = encounter.triggers.iter().map(|trigger| Named::new(&trigger.id, &trigger.title));
    let triggers = Kind("trigger", triggers.collect());
    for rider in &mut fight.triggers {
        if let Some(position) = report.require(&triggers, &mut rider.id)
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
        let library = catalogue.characters.iter().map(|sheet| sheet.named());
        Self {
            beats: Kind("beat", adventure.beats().map(|it| Named::new(&it.id, &it.title)).collect()),
            cues: Kind("cue", cues.map(|it| Named::new(&it.id, &it.title)).collect()),
            flags: Kind("flag", adventure.flags.iter().map(|it| Named::new(&it.id, &it.name)).collect()),
            counters: Kind("counter", adventure.counters.iter().map(|it| Named::new(&it.id, &it.name)).collect()),
            secrets: Kind("secret", adventure.secrets.iter().map(|it| Named::new(&it.id, "")).collect()),
            foes: Kind("foe", cast().collect()),
            characters: Kind("character", cast().collect::<Directory>().or_else(library)),
            sequels: Kind("adventure", catalogue.adventures.iter().map(|it| Named::new(&it.id, &it.name)).collect()),
        }
    }
}

impl Kind {
    /// Puts the id in place of the name and gives its position, or else adds to `misses`.
    fn resolve<Id>(&self, id: &mut Id, place: &str, misses: &mut Vec<String>) -> Option<usize>
    where
        Id: Display + for<'a> From<&'a str>,
    {
        let (Self(noun, directory), typed) = (self, id.to_string());
        match directory.find(&typed) {
            Ok((position, found)) => {
                *id = found.id_or_name().into();
                return Some(position);
            }
            Err(_) if misses.len() >= MOST_EXPLAINED => {}
            Err(miss) => misses.push(format!("{place}: {}", directory.explain(noun, &typed, &miss))),
        }
        None
    }
}

impl Report {
    fn require<Id: Display + for<'a> From<&'a str>>(&mut self, kind: &Kind, id: &mut Id) -> Option<usize> {
        kind.resolve(id, &self.place, &mut self.unresolved.faults)
    }

    fn hope_for<Id: Display + for<'a> From<&'a str>>(&mut self, kind: &Kind, id: &mut Id) {
        kind.resolve(id, &self.place, &mut self.unresolved.warnings);
    }
}

impl Resolver<'_> {
    fn beat(&mut self, beat: &mut Beat) {
        beat.read.iter_mut().for_each(|passage| self.conditions(&mut passage.when));
        self.effects(&mut beat.on_arrival);
        if let Some(fight) = &mut beat.fight {
            self.conditions(&mut fight.surprised);
            fight.modifiers.iter_mut().for_each(|modifier| self.tag(&mut modifier.against));
            for rider in &mut fight.triggers {
                self.conditions(&mut rider.when);
                self.conditions(&mut rider.called_off);
                self.effects(&mut rider.then);
            }
        }
        beat.cues.iter_mut().for_each(|cue| self.cue(cue));
        for branch in &mut beat.next {
            self.report.require(&self.kinds.beats, &mut branch.to);
            self.conditions(&mut branch.when);
        }
        if let Some(sequel) = &mut beat.sequel {
            self.report.hope_for(&self.kinds.sequels, sequel);
        }
    }

    fn cue(&mut self, cue: &mut Cue) {
        self.conditions(&mut cue.when);
        if let Some(counter) = &mut cue.shows {
            self.report.require(&self.kinds.counters, counter);
        }
        if let Some(test) = &mut cue.test {
            if let Testers::Against(foe, _) = &mut test.who {
                self.report.require(&self.kinds.foes, foe);
            }
            for secret in &mut test.secrets {
                self.report.require(&self.kinds.secrets, secret);
            }
            test.prizes.iter_mut().for_each(|prize| self.effects(&mut prize.then));
            self.effects(&mut test.pass);
            self.effects(&mut test.fail);
        }
        self.effects(&mut cue.then);
    }

    fn conditions(&mut self, conditions: &mut [Condition]) {
        let kinds = self.kinds;
        for condition in conditions {
            match condition {
                Condition::Is(id) | Condition::Not(id) => _ = self.report.require(&kinds.flags, id),
                Condition::AtLeast(id, _) | Condition::Below(id, _) => _ = self.report.require(&kinds.counters, id),
                Condition::Played(id) => _ = self.report.require(&kinds.cues, id),
                Condition::Present(who) | Condition::Absent(who) => self.anyone(who),
                Condition::Any(conditions) => self.conditions(conditions),
                Condition::Round(_) | Condition::Fighting | Condition::HeroesWon | Condition::HeroesLost => {}
            }
        }
    }

    fn effects(&mut self, effects: &mut [Effect]) {
        let kinds = self.kinds;
        for effect in effects {
            match effect {
                Effect::Set(id) | Effect::Clear(id) => _ = self.report.require(&kinds.flags, id),
                Effect::Add(id, _) => _ = self.report.require(&kinds.counters, id),
                Effect::Learn(id) => _ = self.report.require(&kinds.secrets, id),
                Effect::Reinforce(id, _) | Effect::ReinforceHidden(id, _) => _ = self.report.require(&kinds.foes, id),
                Effect::Go(id) => _ = self.report.require(&kinds.beats, id),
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
    fn anyone(&mut self, who: &mut CharacterId) {
        match self.kinds.foes.1.find(who.as_str()) {
            Ok((_, foe)) => *who = foe.id_or_name().into(),
            Err(_) => self.report.hope_for(&self.kinds.characters, &mut who.clone()),
        }
    }

    fn tag(&mut self, tag: &mut String) {
        let first = self.tags.entry(fold(tag)).or_insert_with(|| tag.clone());
        tag.clone_from(first);
    }
}
