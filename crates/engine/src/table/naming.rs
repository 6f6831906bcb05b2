//! Turning the names in a typed encounter into ids.

use std::sync::Arc;

use super::{Consequence, Encounter, FoeGroup};
use crate::fault::{self, At, Fault, Problem};
use crate::names::{Directory, MOST_EXPLAINED};
use crate::rules::Character;

impl Encounter {
    /// Gives each group its foe's id, and copies in from `library` the sheets that the file names but does not hold.
    /// Returns a fault for each name that fits nobody, or several. Do this before [`Self::faults`].
    pub fn resolve_names(&mut self, library: &[&Arc<Character>]) -> Vec<Fault> {
        fault::find(&(), |at| self.resolve_names_at(at, library))
    }

    pub(crate) fn resolve_names_at(&mut self, at: &At, library: &[&Arc<Character>]) {
        let lacks_id = |sheet: &Arc<Character>| sheet.id.as_str().is_empty();
        if !self.cast.iter().any(lacks_id) && self.groups().all(|group| self.sheet(&group.who).is_some()) {
            return;
        }
        let foes: Directory = self.cast.iter().map(|sheet| sheet.named()).collect();
        let foes = foes.or_else(library.iter().map(|sheet| sheet.named()));
        for sheet in self.cast.iter_mut().filter(|sheet| lacks_id(sheet)).map(Arc::make_mut) {
            sheet.id = sheet.name.as_str().into();
        }
        let resolve = |at: At, group: &mut FoeGroup| match foes.find(group.who.as_str()) {
            Ok((_, foe)) => group.who = foe.id_or_name().into(),
            Err(_) if at.reported() >= MOST_EXPLAINED => {}
            Err(miss) => at.field("who").report(Problem::Unmatched(foes.explain("foe", group.who.as_str(), miss))),
        };
        at.field("foes").along(&mut self.foes).for_each(|(at, group)| resolve(at, group));
        for (at, trigger) in at.field("triggers").along(&mut self.triggers) {
            for (at, consequence) in at.field("then").along(&mut trigger.then) {
                if let Consequence::Wave(group) = consequence {
                    resolve(at.part(0), group);
                }
            }
        }
        self.embed(|id| library.iter().find(|sheet| sheet.id == *id).map(|&sheet| Arc::clone(sheet)));
    }
}
