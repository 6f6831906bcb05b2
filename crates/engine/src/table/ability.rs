//! Sweeps, re-rolls and plights in play.

use serde::{Deserialize, Serialize};

use super::{
    Card, Combatant, CombatantId, Counter, Die, Event, Peril, Resolution, Seat, Stance, Table, Tag, TalentId, Task,
    Timing, Warning,
};
use crate::rules::health::{Blow, State};
use crate::rules::spend::Pay;
use crate::rules::{AttackKind, ByDamage, Cost, DamageRoll, Doing, Effect, Plight, Rank, Situation, Talent};

/// What a test on the card is made against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Cause {
    /// Someone else's attack on everyone in range, which they pay for on this card.
    Sweep { by: CombatantId, talent: TalentId },
    /// A tag to shake off. A friend may make the test.
    Plight { bearer: CombatantId, tag: String },
}

impl Cause {
    pub fn who(&self) -> CombatantId {
        let (Self::Sweep { by: who, .. } | Self::Plight { bearer: who, .. }) = self;
        *who
    }
}

/// A plight that someone is in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Borne {
    pub plight: Plight,
    pub by: CombatantId,
    /// The round in which it began.
    pub since: u16,
}

/// A plight that a card is about to cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Infliction {
    pub victim: CombatantId,
    pub borne: Borne,
}

impl Combatant {
    /// Each with the text of its tag.
    #[inline]
    pub fn plights(&self) -> impl Iterator<Item = (&str, &Plight)> {
        self.tags.iter().filter_map(|tag| Some((tag.text.as_str(), &tag.borne.as_ref()?.plight)))
    }

    #[inline]
    pub fn is_held(&self) -> bool {
        self.plights().any(|(_, plight)| plight.holds)
            || self.sheet.talents.iter().any(|talent| talent.effects.iter().any(|it| matches!(it, Effect::Rooted)))
    }

    /// The Difficulty that their plights add. None hinders the test to shake it off.
    #[inline]
    pub(super) fn hindrance(&self, card: &Card) -> u8 {
        let is_fought = |text| matches!(card.cause.as_deref(), Some(Cause::Plight { tag, .. }) if tag == text);
        self.plights().filter(|&(text, _)| !is_fought(text)).fold(0, |sum, (_, it)| sum.saturating_add(it.hinders))
    }

    /// The Menace that they can still spend in this scene, if any talent of theirs takes it.
    pub fn menace_left(&self) -> Option<u8> {
        let spends = self.sheet.rank == Rank::Monster && self.sheet.talents.iter().any(|talent| talent.cost.menace > 0);
        spends.then(|| self.sheet.menace.saturating_sub(self.menace_spent))
    }
}

impl Card {
    /// A group test for everyone whom the talent's sweep reaches. `None` if it reaches nobody.
    pub fn sweep(table: &Table, by: CombatantId, talent: TalentId) -> Option<Self> {
        let who = table.get(by)?;
        let (name, sweep) = who.talent(talent).and_then(|talent| Some((&talent.name, talent.sweep()?)))?;
        let opponents = table.side(who.side.other()).filter(|other| other.state() == State::Standing && !other.hidden);
        let victims = opponents.map(|other| other.id).filter(|&other| table.range(by, other) <= sweep.range);
        Some(Self {
            title: name.clone(),
            task: Task::Test { pair: sweep.pair, peril: Peril { dice: sweep.dice, tracks: vec![sweep.track] } },
            cause: Some(Box::new(Cause::Sweep { by, talent })),
            ..Self::group(victims, sweep.pair, sweep.difficulty)?
        })
    }

    /// The test by which `bearer` is rid of a plight.
    pub fn shake_off(bearer: &Combatant, tag: &str) -> Option<Self> {
        let (_, plight) = bearer.plights().find(|(text, _)| *text == tag)?;
        Some(Self {
            title: format!("Shake off “{tag}”"),
            cause: Some(Box::new(Cause::Plight { bearer: bearer.id, tag: tag.into() })),
            ..Self::test(bearer.id, plight.pair, plight.difficulty)
        })
    }
}

impl Table {
    /// Who sweeps on this card, and with what.
    #[inline]
    pub fn sweeper(&self, card: &Card) -> Option<(&Combatant, &Talent)> {
        let Cause::Sweep { by, talent } = *card.cause.as_deref()? else { return None };
        let who = self.get(by)?;
        Some((who, who.talent(talent)?))
    }

    /// Whether the conditions of a sweep hold. It counts as an attack of any kind.
    pub fn may_sweep(&self, who: &Combatant, talent: &Talent) -> bool {
        AttackKind::ALL.into_iter().any(|kind| {
            talent.fits(&Situation {
                doing: Doing::Attack(kind),
                counterstrike: false,
                conflict_action: talent.sweep().is_some_and(|sweep| !sweep.free),
                action_scene: self.scene.round.is_some(),
                weapons: u8::try_from(who.in_hand().count()).unwrap_or(u8::MAX),
                against_beast: false,
            })
        })
    }

    pub(super) fn warn_of_sweep(&self, card: &Card, warnings: &mut Vec<Warning>) {
        let Some((who, talent)) = self.sweeper(card) else { return };
        warnings.extend((who.state() != State::Standing).then(|| Warning::Unfit(who.id, who.state())));
        warnings.extend((!self.may_sweep(who, talent)).then_some(Warning::TalentDoesNotFit));
        if talent.sweep().is_some_and(|sweep| !sweep.free) {
            warnings.extend(self.turn_warning(who));
            warnings.extend(self.action_warning(who, Timing::ConflictAction));
        }
    }

    /// The talents with which this seat could roll missed dice again, now that it has rolled.
    pub fn rerolls<'a>(&'a self, card: &'a Card, resolution: &Resolution, seat: Seat) -> Vec<(TalentId, &'a Talent)> {
        let has_any = |who: &Combatant| who.sheet.talents.iter().any(|talent| talent.rerolls() > 0);
        let Some((part, reckoning)) = card.part(seat).zip(resolution.part(seat)) else { return Vec::new() };
        if reckoning.score.is_none() || !self.get(part.who).is_some_and(has_any) {
            return Vec::new();
        }
        let may_have_missed = part.successes.is_some() || !missed(card, resolution, seat).is_empty();
        let Some(tester) = self.roller_at(card, seat, None).filter(|_| may_have_missed) else { return Vec::new() };
        let unused = tester.talents().filter(|(_, talent, stance)| talent.rerolls() > 0 && *stance == Stance::Off);
        unused.map(|(id, talent, _)| (id, talent)).collect()
    }

    /// Uses the talent, and takes back the worst dice, or the count that was said aloud. `None` if it is not on offer.
    pub fn reroll(&self, card: &mut Card, resolution: &Resolution, seat: Seat, talent: TalentId) -> Option<()> {
        let count = self.rerolls(card, resolution, seat).into_iter().find(|(id, _)| *id == talent)?.1.rerolls();
        let worst = missed(card, resolution, seat);
        let part = card.part_mut(seat)?;
        if part.successes.take().is_some() {
            (part.faces, part.helper_faces, part.complications) = Default::default();
        } else {
            worst.into_iter().take(count.into()).for_each(|die| part.set_face(Die::Own(die), None));
        }
        part.talents.set(talent, Stance::On);
        Some(())
    }

    /// The plights that the card causes, as its dice stand.
    #[inline]
    pub fn inflictions(&self, card: &Card, resolution: &Resolution) -> Vec<Infliction> {
        let mut all = Vec::new();
        let since = self.scene.round.unwrap_or(0);
        let mut inflict = |victim, by, plight: &Plight| {
            all.push(Infliction { victim, borne: Borne { plight: plight.clone(), by, since } });
        };
        if let Some((who, talent)) = self.sweeper(card) {
            for failed in resolution.parts.iter().filter(|part| part.outcome.is_some_and(|outcome| !outcome.won)) {
                talent.plights().for_each(|plight| inflict(failed.who, who.id, plight));
            }
        } else if let (Some(strike), [attack, defence]) = (&resolution.strike, &resolution.parts[..])
            && let Some((who, hurt)) = self.get(attack.who).zip(defence.hurt)
        {
            if strike.inflicts && hurt.blow.is_some_and(|blow| blow.roll.effects > 0) {
                let qualities = who.wielding(strike.arm).into_iter().flat_map(|weapon| &weapon.qualities);
                qualities.filter_map(|it| it.inflicts()).for_each(|plight| inflict(defence.who, who.id, plight));
            }
            if who.sheet.talents.iter().any(|talent| talent.plights().next().is_some())
                && let Some(tester) = self.roller_at(card, Seat::ACTOR, None)
            {
                let used = tester.talents().filter(|(.., stance)| *stance != Stance::Off);
                used.flat_map(|(_, it, _)| it.plights()).for_each(|plight| inflict(defence.who, who.id, plight));
            }
        }
        all
    }

    /// A plight that is borne already begins afresh. Those who are down are past caring.
    pub(super) fn inflict(&mut self, Infliction { victim, borne }: Infliction) {
        if self.get(victim).is_some_and(|who| !who.is_down()) {
            let tag = Tag::new(&borne.plight.name);
            self.edit(victim, |who| who.tags.retain(|old| old.text != tag.text));
            self.tag(victim, Tag { borne: Some(Box::new(borne)), ..tag });
        }
    }

    /// Takes a sweep's price and action, or the tag that has been shaken off.
    pub(super) fn settle_cause(&mut self, card: &Card, resolution: &Resolution, events: &mut Vec<Event>) {
        if let Some((who, talent)) = self.sweeper(card) {
            let (id, cost, is_free) = (who.id, talent.cost, talent.sweep().is_none_or(|sweep| sweep.free));
            self.pay_cost(id, cost, events);
            if !is_free {
                self.begin_turn(id);
                self.use_conflict_action(id);
            }
        } else if let Some(Cause::Plight { bearer, tag }) = card.cause.as_deref()
            && resolution.parts.iter().any(|part| part.won())
        {
            self.edit(*bearer, |who| who.tags.retain(|borne| borne.text != *tag));
        }
    }

    pub(super) fn pay_cost(&mut self, who: CombatantId, cost: Cost, events: &mut Vec<Event>) {
        self.pay_luck(who, cost.luck, events);
        self.pay(who, cost.momentum, Pay::Momentum, events);
        self.pay_menace(who, cost.menace, events);
    }

    #[inline]
    pub(super) fn pay_menace(&mut self, who: CombatantId, price: u8, events: &mut Vec<Event>) {
        match price {
            0 => {}
            _ if self.read(Counter::Menace(who)).is_some() => self.charge(Counter::Menace(who), price, events),
            _ => self.pay(who, price, Pay::Momentum, events),
        }
    }

    /// Frees everyone whom `holder` holds.
    #[inline]
    pub(super) fn let_go(&mut self, holder: CombatantId) {
        self.end_plights(|borne| borne.plight.holds && borne.by == holder);
    }

    #[inline]
    pub(super) fn end_plights(&mut self, ends: impl Fn(&Borne) -> bool) {
        for who in self.combatants.iter_mut().filter(|who| !who.tags.is_empty()) {
            who.tags.retain(|tag| !tag.borne.as_deref().is_some_and(&ends));
        }
    }

    /// As a round ends, plights do their damage, and the brief ones of earlier rounds pass.
    pub(super) fn wear_on(&mut self, round: u16, events: &mut Vec<Event>) {
        for position in 0..self.combatants.len() {
            let who = &self.combatants[position];
            if who.tags.is_empty() || who.is_down() {
                continue;
            }
            let health = who.plights().filter(|(_, plight)| plight.damage > 0).fold(who.health, |health, (_, it)| {
                let blow = Blow { roll: DamageRoll { damage: it.damage, effects: 0 }, edges: ByDamage::default() };
                health.struck(blow, it.track, &self.switches)
            });
            self.set_health(who.id, health, events);
        }
        self.end_plights(|borne| borne.plight.brief && borne.since != round);
    }
}

/// The seat's own d20s that scored nothing, the highest first, so that a Complication is the first to go.
fn missed(card: &Card, resolution: &Resolution, seat: Seat) -> Vec<usize> {
    let pool = resolution.part(seat).and_then(|part| part.pool.as_ref());
    let Some((pool, part)) = pool.zip(card.part(seat)) else { return Vec::new() };
    let is_miss = |&die: &usize| part.faces.get(die).is_some_and(|face| pool.target.successes(face) == 0);
    let mut dice: Vec<_> = (0..usize::from(pool.rolled)).filter(is_miss).collect();
    dice.sort_by_key(|&die| std::cmp::Reverse(part.faces.get(die)));
    dice
}
