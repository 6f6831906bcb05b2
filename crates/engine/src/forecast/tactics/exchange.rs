//! One card: the dice to buy for it, and what to do with its Momentum.

use super::approach::best_arm;
use crate::forecast::Spending;
use crate::forecast::fight::{Fight, Witness};
use crate::rules::Rank;
use crate::rules::health::State;
use crate::rules::spend::{Spend, TIE_THREAT};
use crate::table::{Arm, Bought, Card, Combatant, CombatantId, Need, Resolution, Seat, Side, Task, Tie, Timing};

/// With this much Threat in hand, a steady narrator stops counting it.
const PLENTY: u8 = 8;

impl<W: Witness> Fight<W> {
    /// With all that either side buys before the roll.
    #[inline]
    pub(super) fn attack_card(
        &self,
        attacker: CombatantId,
        target: CombatantId,
        arm: Arm,
        timing: Timing,
    ) -> Option<(Card, Resolution)> {
        let (who, other) = self.table.get(attacker).zip(self.table.get(target))?;
        let mut card = Card::attack(attacker, Some(target));
        card.timing = timing;
        if let Task::Attack(attack) = &mut card.task {
            attack.arm = Some(arm);
        }
        card.parts[0].push_on = who.state() == State::Incapacitated;
        let luck =
            who.luck.saturating_sub(u8::from(card.parts[0].push_on) + u8::from(matches!(timing, Timing::Second(_))));
        card.parts[0].bought = self.attack_dice(who, other, luck);
        card.parts[0].outsiders = self.outside_help(who, card.parts[0].bought.momentum);
        card.parts[1].bought = self.defence_dice(other, self.threat_left(&card));

        let mut resolution = self.table.gather(&card);
        self.talents_before_roll(&mut card, &mut resolution);
        Some((card, resolution))
    }

    pub(super) fn exchange(&mut self, attacker: CombatantId, target: CombatantId, arm: Arm, timing: Timing) {
        let Some((mut card, mut resolution)) = self.attack_card(attacker, target, arm, timing) else { return };
        self.roll_tests(&mut card, &mut resolution);
        self.talents_after_roll(&mut card, &mut resolution);
        if resolution.tie == Some(Tie::ToHero)
            && self.spending(Side::Foes) > Spending::Cautious
            && self.threat_left(&card) >= TIE_THREAT
        {
            card.tie_bought = true;
            self.table.decide(&card, &mut resolution);
        }
        let counter = self.spend(&mut card, &resolution);
        self.finish(&mut card, &mut resolution);
        if let Some(arm) = counter {
            self.exchange(target, attacker, arm, Timing::Counterstrike(attacker));
        }
    }

    /// A test that nobody opposes, such as crossing a Danger.
    pub(super) fn cross(&mut self, mut card: Card) {
        let mut resolution = self.table.gather(&card);
        self.roll_tests(&mut card, &mut resolution);
        self.finish(&mut card, &mut resolution);
    }

    pub(in crate::forecast) fn roll_tests(&mut self, card: &mut Card, resolution: &mut Resolution) {
        card.seats().for_each(|seat| self.roll(Need::Score(seat), card, resolution));
        self.read_tests(card, resolution);
    }

    pub(super) fn read_tests(&self, card: &mut Card, resolution: &mut Resolution) {
        self.table.decide(card, resolution);
        // A hero's Complication becomes Threat, which is the only harm that a forecast can give it.
        for (part, reckoning) in card.parts.iter_mut().zip(&resolution.parts) {
            let complications = reckoning.score.map_or(0, |score| score.complications);
            if complications > 0 && self.table.get(part.who).is_some_and(|who| who.side == Side::Heroes) {
                part.traded = complications;
            }
        }
    }

    pub(in crate::forecast) fn finish(&mut self, card: &mut Card, resolution: &mut Resolution) {
        self.table.assess(card, resolution);
        if let Some(seat) = resolution.parts.iter().position(|part| part.hurt.is_some()) {
            self.roll(Need::Damage(Seat(seat)), card, resolution);
            self.table.weigh(card, resolution);
        }
        self.settle(card, resolution);
    }

    fn attack_dice(&self, who: &Combatant, target: &Combatant, luck: u8) -> Bought {
        let spending = self.spending(who.side);
        if !who.is_hero() {
            // Allies of the heroes have no call on the narrator's Threat.
            let wanted = match spending {
                _ if who.side == Side::Heroes => 0,
                Spending::Cautious => 0,
                Spending::Steady if who.minions().is_some() => 0,
                Spending::Steady if self.table.threat < PLENTY => 1,
                Spending::Steady | Spending::Free => 2,
            };
            return Bought { threat: wanted.min(self.table.threat), ..Bought::default() };
        }
        let worthy = target.minions().is_none_or(|standing| standing > 2);
        let (luck, momentum) = match spending {
            Spending::Cautious => (0, who.momentum.saturating_sub(1).min(1)),
            Spending::Steady => (u8::from(worthy && luck > who.sheet.luck().div_ceil(2)), who.momentum.min(2)),
            Spending::Free => (u8::from(worthy && luck > 0), who.momentum.min(2)),
        };
        Bought { luck, momentum, threat: 0 }
    }

    /// The Threat that is not yet promised on this card.
    pub(super) fn threat_left(&self, card: &Card) -> u8 {
        let promised =
            card.parts.iter().map(|part| part.bought.threat).sum::<u8>() + u8::from(card.tie_bought) * TIE_THREAT;
        self.table.threat.saturating_sub(promised).saturating_sub(self.threat_for_talents(card))
    }

    /// Whoever is one Affliction from falling buys a die to stay up: a hero with Luck, and a foe with Threat to spare.
    fn defence_dice(&self, who: &Combatant, threat: u8) -> Bought {
        let afflictions = who.health.afflictions;
        let hard_pressed = match who.sheet.rank {
            Rank::Hero | Rank::Villain => afflictions.most() >= 3,
            Rank::Monster => afflictions.sum() >= who.sheet.menace.max(1),
            Rank::Minion => false,
        };
        let spare = match self.spending(who.side) {
            _ if who.is_hero() || who.side == Side::Heroes => false,
            Spending::Cautious => false,
            Spending::Steady => threat >= PLENTY,
            Spending::Free => threat > 0,
        };
        let wanted = hard_pressed && who.state() == State::Standing;
        Bought { luck: u8::from(wanted && who.luck > 0), threat: u8::from(wanted && spare), momentum: 0 }
    }

    /// The Threat that a foe who has hit adds to the damage.
    pub(super) fn threat_for_damage(&self, who: &Combatant, card: &Card) -> u8 {
        let left = self.threat_left(card);
        match self.spending(who.side) {
            _ if who.is_hero() || who.side == Side::Heroes || who.minions().is_some() => 0,
            Spending::Cautious => 0,
            Spending::Steady => (left / 4).min(2),
            Spending::Free => left.min(3),
        }
    }

    /// Puts the winner's spends on the card, and returns the weapon of a counterstrike if one is bought.
    fn spend(&self, card: &mut Card, resolution: &Resolution) -> Option<Arm> {
        let [attack, defence] = &resolution.parts[..] else { return None };
        let (attacker, defender) = (self.table.get(attack.who)?, self.table.get(defence.who)?);
        if let Some(outcome) = attack.outcome.filter(|outcome| outcome.won) {
            let Some(standing) = defender.minions() else {
                let dice = outcome.momentum.saturating_add(self.threat_for_damage(attacker, card));
                card.parts[0].spend(Spend::ExtraDamage, dice);
                return None;
            };
            let kills = outcome.momentum.min(standing.saturating_sub(1));
            card.parts[0].spend(Spend::KillMinion, kills);
            let swift = outcome.momentum - kills >= Spend::SwiftAction.price()
                && self.spending(attacker.side) > Spending::Cautious;
            if swift && self.table.allows(card, resolution, Seat::ACTOR, Spend::SwiftAction) {
                card.parts[0].spend(Spend::SwiftAction, 1);
            }
            return None;
        }
        let fresh = defence.outcome.filter(|outcome| outcome.won)?.momentum;
        let banked = match self.spending(defender.side) {
            Spending::Cautious => 0,
            _ if defender.is_hero() => defender.momentum,
            Spending::Free if defender.side == Side::Foes && fresh > 0 => self.threat_left(card),
            _ => 0,
        };
        if fresh.saturating_add(banked) < Spend::Counterstrike.price()
            || !self.table.has_action_to_spare(defender)
            || !self.table.allows(card, resolution, Seat::OPPONENT, Spend::Counterstrike)
        {
            return None;
        }
        let (arm, _) = best_arm(&self.table, defender, attacker)?;
        card.parts[1].spend(Spend::Counterstrike, 1);
        Some(arm)
    }
}
