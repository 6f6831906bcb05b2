//! The rules that a card bends.

use super::{Reckoning, Resolution, Strike};
use crate::rules::health::State;
use crate::rules::spend::Spend;
use crate::rules::{MOST_DICE, Range};
use crate::table::{
    Arm, Attack, Card, Carry, Combatant, Effort, Gait, Part, Seat, Second, Table, Task, Timing, Warning,
};

impl Table {
    /// All but shortfalls, which settling the card on a copy shows.
    pub fn warnings(&self, card: &Card, resolution: &Resolution) -> Vec<Warning> {
        let mut warnings = Vec::new();
        let Some(actor) = card.actor().and_then(|id| self.get(id)) else { return warnings };
        for (seat, (part, reckoning)) in card.seats().zip(card.parts.iter().zip(&resolution.parts)) {
            let acts = !card.is_opposed() || seat == Seat::ACTOR;
            if acts && reckoning.pool.is_some() {
                self.warn_of_timing(card, part, &mut warnings);
            }
            warn_of_dice(card, part, reckoning, &mut warnings);
            let lucky_second = acts && card.timing == Timing::Second(Second::Luck);
            let uses_luck = part.bought.luck > 0 || part.ignore_afflictions || part.push_on || lucky_second;
            if uses_luck && self.get(part.who).is_some_and(|who| !who.is_hero()) {
                warnings.push(Warning::NoLuck(part.who));
            }
        }
        self.warn_of_sweep(card, &mut warnings);
        match (&card.task, &resolution.strike) {
            (Task::Attack(attack), Some(strike)) => self.warn_of_attack(card, actor, attack, strike, &mut warnings),
            (Task::Treat { patient, remedy }, _) if remedy.need(self, *patient) == 0 => {
                warnings.push(Warning::NothingToTreat(*patient));
            }
            (Task::Talent { talent, .. }, _) => {
                let tester = self.roller_at(card, Seat::ACTOR, None);
                let fits =
                    actor.talent(*talent).zip(tester).is_some_and(|(talent, tester)| talent.fits(&tester.situation));
                warnings.extend((!fits).then_some(Warning::TalentDoesNotFit));
            }
            _ => {}
        }
        if self.times(card, resolution, Seat::OPPONENT, Spend::Counterstrike) > 0 {
            let defender = card.part(Seat::OPPONENT).and_then(|part| self.get(part.who));
            warnings.extend(defender.and_then(|who| self.third_action(who)));
        }
        for walk in self.walks(card) {
            let journey = self.journey(&walk);
            let loads = card.terms.as_ref().is_some_and(|terms| terms.movement);
            let spare = if loads { Effort::Free } else { Effort::MovementAction };
            warnings.extend((journey.effort > spare).then_some(Warning::NoMovementLeft(walk.who)));
            warnings.extend(journey.warnings);
        }
        if let (Timing::Counterstrike(attacker), true) = (card.timing, card.is_opposed()) {
            warnings.extend(card.target().filter(|&target| target != attacker).map(|_| Warning::WrongCounterTarget));
        }
        let mut distinct = Vec::new();
        for warning in warnings {
            if !distinct.contains(&warning) {
                distinct.push(warning);
            }
        }
        distinct
    }

    fn third_action(&self, who: &Combatant) -> Option<Warning> {
        (!self.has_action_left(who)).then_some(Warning::ThirdAction(who.id))
    }

    fn warn_of_timing(&self, card: &Card, part: &Part, warnings: &mut Vec<Warning>) {
        let Some(who) = self.get(part.who) else { return };
        let unfit = |who: &Combatant| (who.state() != State::Standing).then(|| Warning::Unfit(who.id, who.state()));
        warnings.extend(unfit(who).filter(|_| !part.push_on || who.is_down()));
        let takes_turn = matches!(card.timing, Timing::ConflictAction | Timing::Second(_));
        if takes_turn {
            warnings.extend(self.turn_warning(who));
            warnings.extend(self.action_warning(who, card.timing));
        } else if card.timing != Timing::Free {
            warnings.extend(self.third_action(who));
        }
        if let Some(terms) = &card.terms {
            warnings.extend(
                terms.most_helpers.filter(|&most| part.helpers.len() > most.into()).map(Warning::TooManyHelpers),
            );
            warnings.extend((terms.movement && who.turn.moved).then_some(Warning::NoMovementLeft(who.id)));
        }
        for helper in part.helpers.iter().filter_map(|helper| self.get(helper.who)) {
            warnings.extend(unfit(helper));
            warnings.extend(self.action_warning(helper, Timing::ConflictAction).filter(|_| takes_turn));
        }
    }

    fn warn_of_attack(
        &self,
        card: &Card,
        actor: &Combatant,
        attack: &Attack,
        strike: &Strike,
        warnings: &mut Vec<Warning>,
    ) {
        let mut warn = |when: bool, warning| warnings.extend(when.then_some(warning));
        let unready = |id| actor.weapon(id).is_some_and(|held| held.carry != Carry::Ready);
        warn(matches!(strike.arm, Arm::Weapon(id) if unready(id)), Warning::WeaponNotReady);
        let Some(target) = card.target().and_then(|id| self.get(id)) else { return };
        warn(target.is_down(), Warning::TargetDown(target.id));
        warn(actor.tags.iter().any(|tag| tag.spares == Some(target.id)), Warning::Spares(actor.id, target.id));
        if let Some(protector) = attack.ward.and(card.part(Seat::OPPONENT)).and_then(|part| self.get(part.who)) {
            warn(!self.can_protect(protector, target.id), Warning::CannotProtect(protector.id));
        }
        let Some(mut approach) = strike.approach else {
            warn(strike.range == Range::TooFar, Warning::TooFar);
            return warn(strike.kind.is_close() && strike.penalty > 0, Warning::MeleeBeyondNear);
        };
        // The free step into contact still crosses whatever lies between.
        let free_step = approach.gait == Gait::Place;
        if free_step {
            approach.gait = Gait::Walk;
        }
        let journey = self.journey(&approach);
        warn(journey.terrain.is_some(), Warning::CrossesDanger);
        if !free_step {
            warn(journey.effort == Effort::ConflictAction, Warning::NoMovementLeft(actor.id));
            warnings.extend(journey.warnings.into_iter().filter(|warning| !matches!(warning, Warning::Short(..))));
        }
    }
}

fn warn_of_dice(card: &Card, part: &Part, reckoning: &Reckoning, warnings: &mut Vec<Warning>) {
    let mut warn = |when: bool, warning| warnings.extend(when.then_some(warning));
    if let Some(pool) = &reckoning.pool {
        warn(pool.rolled.saturating_add(pool.luck) > MOST_DICE, Warning::TooManyDice(part.who));
        let possible = pool.luck.saturating_mul(2)..=pool.most_successes();
        warn(part.successes.is_some_and(|count| !possible.contains(&count)), Warning::ImpossibleCount(part.who));
    }
    if let (Some(hurt), Some(total)) = (reckoning.hurt, part.harm.total) {
        // A die that shows an Effect does exactly 1 damage.
        let most = hurt.dice.saturating_mul(2).saturating_sub(part.harm.effects);
        let impossible = total > most || part.harm.effects > total;
        warn(impossible && !matches!(card.task, Task::Damage { .. }), Warning::ImpossibleDamage);
    }
}
