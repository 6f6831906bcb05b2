//! Turning the names in a typed encounter into ids.

use std::sync::Arc;

use super::{Aim, Consequence, Encounter, Moment};
use crate::fault::{self, At, Fault, Problem};
use crate::names::{Directory, MOST_EXPLAINED};
use crate::rules::{Character, CharacterId};

impl Encounter {
    /// Gives each group its foe's id, and copies in from `library` the sheets that the file names but does not hold.
    /// Returns a fault for each name that fits nobody, or several. Do this before [`Self::faults`].
    pub fn resolve_names(&mut self, library: &[&Arc<Character>]) -> Vec<Fault> {
        fault::find(&(), |at| self.resolve_names_at(at, library))
    }

    /// Every sheet that a group, a goal or a trigger names.
    fn named(&self) -> impl Iterator<Item = &CharacterId> {
        let goals = self.goals.iter().filter_map(|goal| match &goal.aim {
            Aim::Protect(who) | Aim::Defeat(who) => Some(who),
            _ => None,
        });
        let leaders = self.triggers.iter().filter_map(|trigger| match &trigger.when {
            Moment::LeaderDown(who) => Some(who),
            _ => None,
        });
        self.groups().chain(&self.allies).map(|group| &group.who).chain(goals).chain(leaders)
    }

    pub(crate) fn resolve_names_at(&mut self, at: &At, library: &[&Arc<Character>]) {
        let lacks_id = |sheet: &Arc<Character>| sheet.id.as_str().is_empty();
        if !self.cast.iter().any(lacks_id) && self.named().all(|who| self.sheet(who).is_some()) {
            return;
        }
        let foes: Directory = self.cast.iter().map(|sheet| sheet.named()).collect();
        let foes = foes.or_else(library.iter().map(|sheet| sheet.named()));
        for sheet in self.cast.iter_mut().filter(|sheet| lacks_id(sheet)).map(Arc::make_mut) {
            sheet.id = sheet.name.as_str().into();
        }
        let resolve = |at: At, kind: &'static str, who: &mut CharacterId| match foes.find(who.as_str()) {
            Ok((_, foe)) => *who = foe.id_or_name().into(),
            Err(_) if at.reported() >= MOST_EXPLAINED => {}
            Err(miss) => at.report(Problem::Unmatched(foes.explain(kind, who.as_str(), miss))),
        };
        for (field, kind, groups) in [("foes", "foe", &mut self.foes), ("allies", "ally", &mut self.allies)] {
            at.field(field).along(groups).for_each(|(at, group)| resolve(at.field("who"), kind, &mut group.who));
        }
        for (at, goal) in at.field("goals").along(&mut self.goals) {
            match &mut goal.aim {
                Aim::Protect(ward) => resolve(at.field("aim").part(0), "ally", ward),
                Aim::Defeat(leader) => resolve(at.field("aim").part(0), "foe", leader),
                _ => {}
            }
        }
        for (at, trigger) in at.field("triggers").along(&mut self.triggers) {
            if let Moment::LeaderDown(leader) = &mut trigger.when {
                resolve(at.field("when").part(0), "foe", leader);
            }
            for (at, consequence) in at.field("then").along(&mut trigger.then) {
                if let Consequence::Wave(group) = consequence {
                    resolve(at.part(0).field("who"), "foe", &mut group.who);
                }
            }
        }
        self.embed(|id| library.iter().find(|sheet| sheet.id == *id).map(|&sheet| Arc::clone(sheet)));
    }
}
