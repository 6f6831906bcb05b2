//! Telling two of a kind apart: "Raiders B", "White Ape 2".
//!
//! Those in sight are numbered as if the hidden were not there, and the hidden come after them.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Combatant, CombatantId, Table};
use crate::limits::clipped;
use crate::rules::{Character, Rank};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entrance {
    Alone,
    /// With others of the kind, so even the first has a number.
    Together,
    Hidden,
}

/// A, B... Z, then A2 and so on.
fn pack_letter(number: usize) -> String {
    let letter = char::from(b'A' + (number % 26) as u8);
    if number < 26 { letter.into() } else { format!("{letter}{}", number / 26 + 1) }
}

pub(crate) fn plural(name: &str) -> String {
    if name.ends_with(['s', 'x']) || !name.ends_with(|c: char| c.is_ascii_lowercase()) {
        name.into()
    } else {
        format!("{name}s")
    }
}

/// The full and the short name of the one who comes after `number` others.
fn spell(sheet: &Character, number: usize, entrance: Entrance) -> (Arc<str>, Arc<str>) {
    let spell = |name: &str| {
        let name = match sheet.rank {
            Rank::Minion => format!("{} {}", plural(name), pack_letter(number)),
            _ if number == 0 && entrance != Entrance::Together => name.into(),
            _ => format!("{name} {}", number + 1),
        };
        clipped(&name).into()
    };
    (spell(&sheet.name), spell(sheet.called()))
}

impl Combatant {
    fn is_kin(&self, sheet: &Character) -> bool {
        self.sheet.id == sheet.id && self.sheet.name == sheet.name
    }

    /// The narrator has given them no name of their own.
    pub(crate) fn is_numbered(&self) -> bool {
        let (stem, is_pack) = (&self.sheet.name, self.sheet.rank == Rank::Minion);
        let rest = self.name.strip_prefix(&if is_pack { plural(stem) } else { stem.clone() });
        let mark = rest.map(|rest| rest.trim_start().chars().skip(is_pack.into()));
        mark.is_some_and(|mut mark| mark.all(|sign| sign.is_ascii_digit()))
    }
}

impl Table {
    /// Names that nobody in sight has.
    pub(super) fn fresh_names(&self, sheet: &Character, entrance: Entrance) -> (Arc<str>, Arc<str>) {
        let in_sight = || self.combatants.iter().filter(|who| !who.hidden);
        let mut names =
            (in_sight().filter(|who| who.is_kin(sheet)).count()..).map(|number| spell(sheet, number, entrance));
        // A name that was cut short has lost its number, so there may be no free one.
        let free =
            names.by_ref().take(self.combatants.len() + 1).find(|(name, _)| in_sight().all(|who| who.name != *name));
        free.unwrap_or_else(|| spell(sheet, 0, entrance))
    }

    pub(super) fn number_the_hidden(&mut self, sheet: &Character) {
        if self.is_anyone_hidden() {
            self.renumber(sheet, |who| who.hidden, |_| true);
        }
    }

    pub(super) fn set_hidden(&mut self, id: CombatantId, hidden: bool) {
        let Some(who) = self.get(id).filter(|who| who.hidden != hidden) else { return };
        let sheet = Arc::clone(&who.sheet);
        let names = (!hidden && who.is_numbered()).then(|| self.fresh_names(&sheet, Entrance::Alone));
        self.edit(id, |who| {
            who.hidden = hidden;
            names.into_iter().for_each(|names| (who.name, who.short_name) = names);
        });
        // Once the fight is under way the players know these by their numbers, and a change would only confuse.
        if hidden && self.scene.round <= Some(1) && self.is_round_untouched() {
            self.renumber(&sheet, |who| !who.hidden, |who| !who.hidden);
        }
        self.number_the_hidden(&sheet);
    }

    /// Numbers the `chosen` of a kind afresh, after the others of the `company` that they are counted in.
    fn renumber(&mut self, sheet: &Character, chosen: fn(&Combatant) -> bool, company: fn(&Combatant) -> bool) {
        let is_chosen = |who: &Combatant| chosen(who) && who.is_kin(sheet) && who.is_numbered();
        let kin = || self.combatants.iter().filter(|who| company(who) && who.is_kin(sheet));
        let entrance = if kin().count() > 1 { Entrance::Together } else { Entrance::Alone };
        let first = kin().filter(|who| !is_chosen(who)).count();
        let others = self.combatants.iter().filter(|who| company(who) && !is_chosen(who));
        let taken: HashSet<_> = others.map(|who| Arc::clone(&who.name)).collect();
        let names = (first..=first + self.combatants.len()).map(|number| spell(sheet, number, entrance));
        let free = names.filter(|(name, _)| !taken.contains(name));
        for (who, names) in self.combatants.iter_mut().filter(|who| is_chosen(who)).zip(free) {
            (who.name, who.short_name) = names;
        }
    }
}
