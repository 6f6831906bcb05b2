//! The bookkeeping under a sentence, and the part of it that belongs in the story.

use super::Pen;
use crate::history::{Audience, Line, Tone};
use crate::rules::DamageType;
use crate::rules::health::State;
use crate::table::{CombatantId, Counter, Event, Side, Table};

/// Each counter's first and last value, grouped by owner with Threat at the end.
fn net_changes(events: &[Event]) -> Vec<(Counter, u8, u8)> {
    let mut changes: Vec<(Counter, u8, u8)> = Vec::new();
    for event in events {
        let Event::Changed { counter, from, to } = *event else { continue };
        match changes.iter_mut().find(|(other, ..)| *other == counter) {
            Some(change) => change.2 = to,
            None => changes.push((counter, from, to)),
        }
    }
    changes.retain(|(_, from, to)| from != to);
    changes.sort_by_key(|(counter, ..)| (*counter == Counter::Threat, counter.owner()));
    changes
}

/// How much of each counter was lost, and how much was short, in all.
fn shortfalls(events: &[Event]) -> Vec<(Counter, &'static str, u8)> {
    let mut sums: Vec<(Counter, &str, u8)> = Vec::new();
    for event in events {
        let (counter, fate, amount) = match *event {
            Event::Lost { counter, amount } => (counter, "lost", amount),
            Event::Short { counter, by } => (counter, "short", by),
            _ => continue,
        };
        match sums.iter_mut().find(|sum| (sum.0, sum.1) == (counter, fate)) {
            Some(sum) => sum.2 = sum.2.saturating_add(amount),
            None => sums.push((counter, fate, amount)),
        }
    }
    sums
}

/// Every number that the events change, and what they lose.
pub fn ledger(before: &Table, events: &[Event], after: &Table) -> Line {
    let mut pen = Pen::new(before, after);
    pen.ledger(events, None);
    pen.line
}

impl Pen<'_> {
    fn audience_of(&self, counter: Counter) -> Audience {
        let owner = counter.owner().and_then(|id| self.get(id));
        match self.audience {
            Audience::Everyone if owner.is_none_or(|who| who.side == Side::Foes) => Audience::Numbers,
            audience => audience,
        }
    }

    /// A quiet sentence of its own, for whoever may see this counter.
    fn aside(&mut self, counter: Counter, text: &str) {
        let (space, audience) = (if self.line.is_empty() { "" } else { " " }, self.audience_of(counter));
        self.line.push(format!("{space}{text}."), Tone::Quiet, audience);
    }

    /// "Kantos: Confusion 7 → 2, +1 Madness. Threat 11 → 9." The name of `subject` is left out if it stands alone.
    pub(super) fn ledger(&mut self, events: &[Event], subject: Option<CombatantId>) {
        let changes = net_changes(events);
        let alone = changes.iter().filter_map(|(counter, ..)| counter.owner()).all(|owner| Some(owner) == subject);
        for changes in changes.chunk_by(|a, b| a.0.owner() == b.0.owner()) {
            let phrases = changes.iter().map(|&(counter, from, to)| match counter {
                Counter::Afflictions(_, track) if to > from => format!("+{}", track.afflictions(to - from)),
                Counter::Afflictions(_, track) => format!("−{}", track.afflictions(from - to)),
                Counter::Minions(_) => format!("{from} → {to} standing"),
                _ => format!("{} {from} → {to}", counter.name()),
            });
            let (counter, phrases) = (changes[0].0, phrases.collect::<Vec<_>>().join(", "));
            match counter.owner().filter(|_| !alone).and_then(|owner| self.involve(owner)) {
                Some(owner) => self.aside(counter, &format!("{}: {phrases}", owner.short_name)),
                None => self.aside(counter, &phrases),
            }
        }
        for (counter, fate, amount) in shortfalls(events) {
            self.aside(counter, &format!("{amount} {} {fate}", counter.name()));
        }
    }

    /// Ends a sentence about `who`, with the Momentum that they are left the richer by.
    pub(super) fn banks(&mut self, who: CombatantId, joint: &str) -> &mut Self {
        let [was, is] = [self.before, self.after].map(|table| table.get(who).map_or(0, |who| who.momentum));
        if is > was && self.get(who).is_some_and(|who| who.side == Side::Heroes) {
            self.say(joint).verb(who, &format!("bank {}", is - was));
        }
        self.say(".")
    }

    /// "Kantos suffers a Wound."
    pub(super) fn afflictions(&mut self, events: &[Event]) {
        let audience = self.audience;
        for (counter, from, to) in net_changes(events) {
            let Counter::Afflictions(who, track) = counter else { continue };
            let harm = match to.saturating_sub(from) {
                0 => continue,
                1 if track == DamageType::Confusion => track.affliction().into(),
                1 => format!("a {}", track.affliction()),
                several => track.afflictions(several),
            };
            let readers = self.audience_of(counter);
            self.to(readers).say(" ").does(who, &format!("suffer {harm}.")).to(audience);
        }
    }

    /// Who falls, and who gets up.
    pub(super) fn fates(&mut self, events: &[Event]) {
        for event in events {
            let Event::Became { who, state } = *event else { continue };
            let phrase = match state {
                State::Standing => "are able to fight again.",
                State::Incapacitated if self.get(who).is_some_and(|who| who.is_down()) => "wake, still incapacitated.",
                State::Incapacitated => "are incapacitated.",
                State::BlackedOut => "black out.",
                State::Out if self.is_plural(who) => continue,
                State::Out => "are out.",
            };
            self.say(" ").does(who, phrase);
        }
    }
}
