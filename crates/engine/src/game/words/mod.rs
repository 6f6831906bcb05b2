//! Puts moments, sums and warnings into words, once for the log and the views alike.

mod ability;
mod action;
mod campaign;
mod card;
mod dice;
mod goals;
mod ledger;
mod odds;
mod plan;
mod story;
mod sums;
mod tale;
mod warning;

pub(super) use action::{muster, note, tell};
pub(super) use campaign::{award, bookkept, nightfall, previously, purchase, purchase_reason, restored};
pub use campaign::{fight_result, progress, shortfall, totals};
pub use goals::{Briefing, consequence, goal_title, pursuit, tick};
pub(super) use ledger::ledger;
pub use odds::{estimate, interval, likely_afflictions, percent};
pub use plan::{plan, plan_price};
pub(super) use story::{backstage, bookkeeping, counter, flag, headline, listeners, read_aloud, retraction, secret};
pub use sums::{agree, count, difficulty_sum, effort, list, state};
pub(super) use tale::beat;
pub use warning::warning;

use super::Telling;
use crate::history::{Audience, Line, Tone};
use crate::table::{Combatant, CombatantId, Side, Table};

/// Builds one line, and notes whom it names.
struct Pen<'a> {
    before: &'a Table,
    after: &'a Table,
    line: Line,
    who: Vec<CombatantId>,
    details: Vec<Line>,
    audience: Audience,
}

impl<'a> Pen<'a> {
    fn new(before: &'a Table, after: &'a Table) -> Self {
        Self {
            before,
            after,
            line: Line::default(),
            who: Vec::new(),
            details: Vec::new(),
            audience: Audience::Everyone,
        }
    }

    /// As they were, or as they arrived.
    fn get(&self, id: CombatantId) -> Option<&'a Combatant> {
        self.before.get(id).or(self.after.get(id))
    }

    fn toned(&mut self, text: impl AsRef<str>, tone: Tone) -> &mut Self {
        self.line.push(text, tone, self.audience);
        self
    }

    fn say(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.toned(text, Tone::Plain)
    }

    /// What follows is for this audience.
    fn to(&mut self, audience: Audience) -> &mut Self {
        self.audience = audience;
        self
    }

    /// What follows is for this audience if it is about a foe, and else for everyone.
    fn if_foe(&mut self, id: CombatantId, audience: Audience) -> &mut Self {
        let foe = self.get(id).is_some_and(|who| who.side == Side::Foes);
        self.to(if foe { audience } else { Audience::Everyone })
    }

    /// Words that give away one of `id`'s numbers.
    fn figure(&mut self, id: CombatantId, text: impl AsRef<str>) -> &mut Self {
        let audience = self.audience;
        self.if_foe(id, Audience::Numbers).say(text).to(audience)
    }

    /// Notes that someone took part, and returns them.
    fn involve(&mut self, id: CombatantId) -> Option<&'a Combatant> {
        if !self.who.contains(&id) {
            self.who.push(id);
        }
        self.get(id)
    }

    fn name(&mut self, id: CombatantId) -> &mut Self {
        match self.involve(id) {
            Some(who) => self.toned(&who.short_name, if who.side == Side::Heroes { Tone::Friend } else { Tone::Foe }),
            None => self.say("someone"),
        }
    }

    /// "Carter, Dejah and Tars".
    fn names(&mut self, ids: &[CombatantId]) -> &mut Self {
        for (position, &id) in ids.iter().enumerate() {
            self.say(sums::separator(position, ids.len())).name(id);
        }
        self
    }

    fn is_plural(&self, id: CombatantId) -> bool {
        self.get(id).is_some_and(|who| who.minions().is_some())
    }

    /// A phrase that opens with a verb, given in the plural, made to agree with `id`.
    fn verb(&mut self, id: CombatantId, phrase: &str) -> &mut Self {
        let phrase = self.get(id).map_or_else(|| sums::singular(phrase), |who| sums::agree(phrase, who));
        self.say(" ").say(phrase)
    }

    fn does(&mut self, id: CombatantId, phrase: &str) -> &mut Self {
        self.name(id).verb(id, phrase)
    }

    fn short_name(&self, id: CombatantId) -> &'a str {
        self.get(id).map_or("someone", |who| &who.short_name)
    }

    /// Adds a line that shows when the entry is opened.
    fn detail(&mut self, write: impl FnOnce(&mut Self)) {
        let (sentence, audience) = (std::mem::take(&mut self.line), self.audience);
        write(self);
        let detail = std::mem::replace(&mut self.line, sentence);
        self.audience = audience;
        self.details.extend((!detail.is_empty()).then_some(detail));
    }

    /// A moment that involves someone hidden is the narrator's alone, since even its shape gives them away.
    fn finish(mut self) -> Telling {
        let hidden = |&id: &CombatantId| self.after.get(id).or(self.before.get(id)).is_some_and(|who| who.hidden);
        if self.who.iter().any(hidden) {
            self.details.iter_mut().chain([&mut self.line]).for_each(Line::keep_from_players);
        }
        Telling { scene: None, mark: Default::default(), who: self.who, sentence: self.line, details: self.details }
    }
}
