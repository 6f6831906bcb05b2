//! Talents that have a price, sweeps, and shaking off what they leave behind.

use crate::forecast::Spending;
use crate::forecast::fight::{Fight, Witness};
use crate::rules::health::State;
use crate::rules::{Cost, Effect, Range, Rank, Talent};
use crate::table::{Card, Combatant, CombatantId, Need, Reckoning, Resolution, Seat, Side, Stance, TalentId};

/// Whether it is no use before a hit, so that nobody need pay for it on a miss.
fn waits_for_hit(talent: &Talent) -> bool {
    talent.effects.iter().all(|effect| matches!(effect, Effect::CombatDice(_) | Effect::Inflict(_)))
}

/// Whether it would do anything to `victim` that has not been done.
fn tells_on(talent: &Talent, victim: &Combatant) -> bool {
    talent.effects.iter().any(|effect| match effect {
        Effect::Inflict(plight) => !victim.bears(plight.name.trim()),
        Effect::Sweep(sweep) => sweep.dice > 0,
        _ => true,
    })
}

/// In Threat, and in Menace, for someone who is no hero.
fn price(who: &Combatant, cost: Cost) -> (u16, u16) {
    let (threat, menace) = (u16::from(cost.luck) + u16::from(cost.momentum), u16::from(cost.menace));
    if who.sheet.rank == Rank::Monster { (threat, menace) } else { (threat + menace, 0) }
}

impl<W: Witness> Fight<W> {
    /// Before the attack, and perhaps in its place.
    #[inline]
    pub(super) fn use_abilities(&mut self, id: CombatantId) {
        let Some(who) = self.table.get(id).filter(|who| who.state() == State::Standing) else { return };
        if let Some(card) = self.way_out(who) {
            self.play_test(card);
        }
        let talents = self.table.get(id).map_or(0, |who| who.sheet.talents.len());
        for talent in (0..=u8::MAX).take(talents).map(TalentId) {
            if let Some(card) = self.worthwhile_sweep(id, talent) {
                self.play_test(card);
            }
        }
    }

    /// The first card that [`Self::use_abilities`] would play.
    pub(super) fn next_ability(&self, id: CombatantId) -> Option<Card> {
        let who = self.table.get(id)?;
        self.way_out(who).or_else(|| who.talents().find_map(|(talent, _)| self.worthwhile_sweep(id, talent)))
    }

    /// A plight is worth an action if it is lasting and bad, or keeps them from the fight, and the odds are even.
    #[inline]
    fn way_out(&self, who: &Combatant) -> Option<Card> {
        who.plights().find_map(|(tag, plight)| {
            let is_near = |other: &Combatant| other.can_fight() && self.table.range(who.id, other.id) <= Range::Near;
            let is_bad = !plight.brief && plight.hinders.saturating_add(plight.damage) >= 2;
            let is_stranded = plight.holds && !self.table.side(who.side.other()).any(is_near);
            let card = Card::shake_off(who, tag).filter(|_| (is_bad || is_stranded) && !self.table.has_acted(who))?;
            let chance = self.table.chance(&card, &self.table.gather(&card), Seat::ACTOR)?;
            (chance.win >= 0.5).then_some(card)
        })
    }

    /// It takes two victims to be worth an action or a price, unless only one opponent is left.
    #[inline]
    fn worthwhile_sweep(&self, id: CombatantId, talent_id: TalentId) -> Option<Card> {
        let who = self.table.get(id)?;
        let talent = who.talent(talent_id)?;
        let sweep = talent.sweep()?;
        let has_time = sweep.free || !self.table.has_acted(who);
        if !(has_time && self.will_pay(who, talent, Cost::default(), 0) && self.table.may_sweep(who, talent)) {
            return None;
        }
        let card = Card::sweep(&self.table, id, talent_id)?;
        let victims = card.parts.iter().filter_map(|part| self.table.get(part.who));
        let is_last = sweep.free && self.table.side(who.side.other()).filter(|other| other.can_fight()).count() == 1;
        (victims.filter(|victim| tells_on(talent, victim)).count() >= if is_last { 1 } else { 2 }).then_some(card)
    }

    fn play_test(&mut self, mut card: Card) {
        let mut resolution = self.table.gather(&card);
        self.roll_tests(&mut card, &mut resolution);
        self.table.assess(&card, &mut resolution);
        card.seats().for_each(|seat| self.roll(Need::Damage(seat), &mut card, &resolution));
        self.table.weigh(&card, &mut resolution);
        self.settle(&card, &resolution);
    }

    /// `owed` is for their other talents on the card, and `promised` is the Threat that the card has taken besides.
    fn will_pay(&self, who: &Combatant, talent: &Talent, owed: Cost, promised: u8) -> bool {
        let ((threat, menace), owed) = (price(who, talent.cost), price(who, owed));
        let may_use_threat = who.side == Side::Foes && !who.is_hero() && self.spending(who.side) > Spending::Cautious;
        talent.judgement().is_none()
            && (threat == 0
                || (may_use_threat && threat + owed.0 + u16::from(promised) <= u16::from(self.table.threat)))
            && (menace == 0 || menace + owed.1 <= u16::from(who.menace_left().unwrap_or(0)))
    }

    fn will_pay_on(&self, card: &Card, resolution: &Resolution, seat: Seat, talent: &Talent) -> bool {
        let Some(part) = resolution.part(seat) else { return false };
        let is_foe = |id| self.table.get(id).is_some_and(|who| !who.is_hero());
        let dice = card.parts.iter().filter(|part| is_foe(part.who)).map(|part| part.bought.threat);
        let promised = dice.fold(u8::from(card.tie_bought), u8::saturating_add);
        let owed = part.pool.as_ref().map(|pool| pool.cost).unwrap_or_default();
        self.table.get(part.who).is_some_and(|who| self.will_pay(who, talent, owed, promised))
    }

    /// Switches on each talent of the seat's that is `wanted` and can be paid for. Says whether there was any.
    fn switch_on(
        &self,
        card: &mut Card,
        resolution: &mut Resolution,
        seat: Seat,
        wanted: impl Fn(&Talent) -> bool,
    ) -> bool {
        let is_priced = |talent: &Talent| talent.cost != Cost::default() && talent.rerolls() == 0;
        let who = card.part(seat).and_then(|part| self.table.get(part.who));
        if !who.is_some_and(|who| !who.is_hero() && who.sheet.talents.iter().any(|it| is_priced(it) && wanted(it))) {
            return false;
        }
        let mut any = false;
        while let Some(id) = self.table.roller_at(card, seat, None).and_then(|tester| {
            let mut off = tester.talents().filter(|&(_, it, stance)| stance == Stance::Off && is_priced(it));
            off.find(|&(_, it, _)| wanted(it) && self.will_pay_on(card, resolution, seat, it)).map(|(id, ..)| id)
        }) {
            card.parts[seat.0].talents.set(id, Stance::On);
            (*resolution, any) = (self.table.gather(card), true);
        }
        any
    }

    /// Pays for the talents that improve the d20s of an attack or a defence.
    #[inline]
    pub(super) fn talents_before_roll(&self, card: &mut Card, resolution: &mut Resolution) {
        for seat in card.seats() {
            self.switch_on(card, resolution, seat, |talent| !waits_for_hit(talent));
        }
    }

    /// Whoever has lost rolls again if they can, and an attacker who has hit pays to make it worse.
    #[inline]
    pub(super) fn talents_after_roll(&mut self, card: &mut Card, resolution: &mut Resolution) {
        for seat in card.seats() {
            let has_lost = |part: &Reckoning| !part.won();
            let is_worth_it = match seat {
                Seat::ACTOR => resolution.part(seat).is_some_and(has_lost),
                _ => !resolution.part(Seat::ACTOR).is_some_and(has_lost),
            };
            let offers = if is_worth_it { self.table.rerolls(card, resolution, seat) } else { Vec::new() };
            let chosen = offers.iter().find(|(_, talent)| self.will_pay_on(card, resolution, seat, talent));
            if let Some(id) = chosen.map(|(id, _)| *id) {
                self.table.reroll(card, resolution, seat, id);
                *resolution = self.table.gather(card);
                self.roll(Need::Score(seat), card, resolution);
                self.read_tests(card, resolution);
            }
        }
        let victim = card.part(Seat::OPPONENT).and_then(|part| self.table.get(part.who));
        if let Some(victim) = victim.filter(|_| resolution.part(Seat::ACTOR).is_some_and(|part| part.won()))
            && victim.minions().is_none()
            && self.switch_on(card, resolution, Seat::ACTOR, |talent| waits_for_hit(talent) && tells_on(talent, victim))
        {
            self.table.decide(card, resolution);
        }
    }

    /// The Threat that the card's talents will take.
    #[inline]
    pub(super) fn threat_for_talents(&self, card: &Card) -> u8 {
        let mut sum = 0_u16;
        for part in card.parts.iter().filter(|part| !part.talents.is_empty()) {
            let Some(who) = self.table.get(part.who).filter(|who| !who.is_hero()) else { continue };
            let used = who.talents().filter(|&(id, _)| part.talents.get(id) == Some(Stance::On));
            sum = used.fold(sum, |sum, (_, talent)| sum.saturating_add(price(who, talent.cost).0));
        }
        u8::try_from(sum).unwrap_or(u8::MAX)
    }
}
