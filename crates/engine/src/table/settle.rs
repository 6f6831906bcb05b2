//! Makes a resolved card happen.

use smallvec::SmallVec;

use super::{
    Card, Carry, CombatantId, Counter, Event, Part, Reckoning, Remedy, Resolution, Seat, Second, Side, Table, Tag,
    Task, Tie, Timing,
};
use crate::rules::Reward;
use crate::rules::health::State;
use crate::rules::spend::{COMPLICATION_THREAT, Pay, Spend, TIE_THREAT, obstacle_price};

impl Table {
    /// Does nothing unless `resolution`, which is this table's of this card, is complete.
    pub fn settle(&mut self, card: &Card, resolution: &Resolution, events: &mut Vec<Event>) {
        if resolution.is_complete() {
            self.settle_so_far(card, resolution, events);
        }
    }

    /// Also pays for a card whose dice are still to come, so that a copy of the table can show its cost.
    pub fn settle_so_far(&mut self, card: &Card, resolution: &Resolution, events: &mut Vec<Event>) {
        let seats = || card.seats().zip(card.parts.iter().zip(&resolution.parts));
        // Read before anything changes, since what a seat may buy depends on how the table stands.
        let mut purchases = SmallVec::<[(Seat, Spend, u8); 4]>::new();
        for (seat, _) in seats().filter(|(_, (part, _))| !part.spends.is_empty()) {
            self.bought(card, resolution, seat).for_each(|(spend, times)| purchases.push((seat, spend, times)));
        }
        let inflictions = self.inflictions(card, resolution);
        self.settle_cause(card, resolution, events);
        for (seat, (part, reckoning)) in seats() {
            self.pay_before_roll(card, seat, part, reckoning, events);
        }
        if let Some(approach) = resolution.strike.as_ref().and_then(|strike| strike.approach.as_ref()) {
            self.travel(approach, events);
        }
        if card.terms.is_some() {
            self.walks(card).iter().for_each(|walk| self.travel(walk, events));
        }
        self.scene.ended = false;
        self.use_actions(card, events);
        if resolution.tie == Some(Tie::Bought) {
            self.charge(Counter::Threat, TIE_THREAT, events);
        }
        for (_, (part, reckoning)) in seats() {
            self.settle_complications(part, reckoning, events);
            if let Some((hurt, victim)) = reckoning.hurt.filter(|hurt| hurt.blow.is_some()).zip(self.get(part.who)) {
                self.set_health(part.who, self.after(victim, &hurt, hurt.track), events);
            }
        }
        inflictions.into_iter().for_each(|infliction| self.inflict(infliction));
        for (seat, (part, reckoning)) in seats() {
            let Some(outcome) = reckoning.outcome.filter(|outcome| outcome.won) else { continue };
            if outcome.at_cost {
                self.raise(Counter::Threat, part.at_cost.unwrap_or(0), events);
            }
            if seat == Seat::ACTOR {
                self.achieve(card, part.who, events);
            }
            let mut price = 0_u8;
            for &(_, spend, times) in purchases.iter().filter(|(buyer, ..)| *buyer == seat) {
                price = price.saturating_add(spend.price().saturating_mul(times));
                self.grant(card, seat, spend, times, events);
            }
            self.pay(part.who, price.saturating_sub(outcome.momentum), Pay::Momentum, events);
            self.bank(card, seat, outcome.momentum.saturating_sub(price), events);
        }
        let has_stakes = !self.scene.goals.is_empty() || !self.scene.pending.is_empty();
        if has_stakes && resolution.is_complete() {
            self.count_try(card, resolution);
            self.take_stock();
        }
    }

    #[inline]
    fn pay_before_roll(
        &mut self,
        card: &Card,
        seat: Seat,
        part: &Part,
        reckoning: &Reckoning,
        events: &mut Vec<Event>,
    ) {
        let Some(pool) = &reckoning.pool else { return };
        let pushing = part.push_on && self.get(part.who).is_some_and(|who| who.state() == State::Incapacitated);
        let luck = [pool.cost.luck, part.ignore_afflictions.into(), pushing.into()];
        self.pay_luck(part.who, luck.into_iter().fold(part.bought.luck, u8::saturating_add), events);
        let outsiders =
            self.scene.outsider.as_ref().map_or(0, |outsider| outsider.price.saturating_mul(part.outsiders));
        let momentum = part.bought.momentum.saturating_add(pool.cost.momentum).saturating_add(outsiders);
        self.pay(part.who, momentum, Pay::Momentum, events);
        self.pay_menace(part.who, pool.cost.menace, events);
        self.pay(part.who, part.bought.threat, Pay::Threat, events);
        let price = obstacle_price(part.obstacle.steps, &self.switches);
        match part.obstacle.by {
            Some(payer) => self.pay(payer, price, part.obstacle.pay, events),
            None => self.charge(Counter::Threat, price, events),
        }
        for helper in &part.helpers {
            let cost = self.roller_at(card, seat, Some(helper)).map(|helper| helper.cost()).unwrap_or_default();
            self.pay_cost(helper.who, cost, events);
        }
    }

    fn use_actions(&mut self, card: &Card, events: &mut Vec<Event>) {
        if let (Timing::Counterstrike(_), Some(who), Some(_)) = (card.timing, card.actor(), self.scene.round) {
            self.edit(who, |who| who.turn.counterstrikes = who.turn.counterstrikes.saturating_add(1));
        }
        if matches!(card.timing, Timing::Free | Timing::Counterstrike(_)) {
            return;
        }
        for part in card.parts.iter().take(if card.is_opposed() { 1 } else { usize::MAX }) {
            if let (Timing::Second(second), true) =
                (card.timing, self.get(part.who).is_some_and(|who| self.needs_second(who) && !self.holds_second(who)))
            {
                self.buy_second(part.who, second, events);
            }
            self.begin_turn(part.who);
            self.use_conflict_action(part.who);
            if self.scene.round.is_some() && card.terms.as_ref().is_some_and(|terms| terms.movement) {
                self.edit(part.who, |who| who.turn.moved = true);
            }
            part.helpers.iter().for_each(|helper| self.use_conflict_action(helper.who));
        }
    }

    fn settle_complications(&mut self, part: &Part, reckoning: &Reckoning, events: &mut Vec<Event>) {
        let Some(rolled) = reckoning.score.map(|score| score.complications).filter(|&rolled| rolled > 0) else {
            return;
        };
        let threat = part.traded.min(rolled).saturating_mul(COMPLICATION_THREAT);
        match self.get(part.who).map(|who| who.side) {
            Some(Side::Heroes) => _ = self.raise(Counter::Threat, threat, events),
            _ => self.charge(Counter::Threat, threat, events),
        }
        if rolled > part.traded && part.mishap_as_tag {
            self.tag(part.who, Tag::new(&part.mishap));
        }
    }

    /// What winning the card's test does in itself.
    fn achieve(&mut self, card: &Card, actor: CombatantId, events: &mut Vec<Event>) {
        match card.task {
            Task::Treat { patient, remedy: remedy @ Remedy::Stress(_) } => {
                self.raise(remedy.counter(self, patient), self.switches.recovery_stress, events);
            }
            Task::Treat { patient, remedy } => _ = self.lower(remedy.counter(self, patient), 1, events),
            Task::Talent { target: Some(target), .. } => {
                let tag = match (self.reward(card), self.get(actor)) {
                    (Some(Reward::Spared), Some(who)) => {
                        Tag { spares: Some(actor), ..Tag::new(&format!("will not harm {}", who.short_name)) }
                    }
                    (Some(Reward::Tag(text)), _) => Tag::new(text),
                    _ => return,
                };
                self.tag(target, tag);
            }
            _ => {}
        }
    }

    fn grant(&mut self, card: &Card, seat: Seat, spend: Spend, times: u8, events: &mut Vec<Event>) {
        let who = card.parts[seat.0].who;
        let opponent = card.part(if seat == Seat::ACTOR { Seat::OPPONENT } else { Seat::ACTOR }).map(|part| part.who);
        match (spend, opponent, &card.task) {
            (Spend::Disarm, Some(foe), _) => self.disarm(card, foe, Carry::Dropped, events),
            (Spend::DisarmFar, Some(foe), _) => self.disarm(card, foe, Carry::Flung, events),
            (Spend::Counterstrike, Some(on), _) => {
                if self.scene.round.is_some() {
                    self.end_turn(on);
                }
                events.push(Event::Counterstrike { by: who, on });
            }
            (Spend::SwiftAction, ..) => self.grant_second(who, Second::Swift),
            (Spend::RecoverStress(track), ..) => _ = self.raise(self.stress_counter(who, track), times, events),
            (Spend::MoreStress, _, Task::Treat { patient, remedy }) => {
                self.raise(remedy.counter(self, *patient), times, events);
            }
            // The rest are in the damage already, or are for the narrator to tell.
            _ => {}
        }
    }

    /// Takes the weapon that an attacker is using, or else the first in hand.
    fn disarm(&mut self, card: &Card, who: CombatantId, carry: Carry, events: &mut Vec<Event>) {
        let used = self.gather(card).strike.map(|strike| strike.arm);
        let in_hand = self.get(who).into_iter().flat_map(|who| who.in_hand());
        if let Some(weapon) = in_hand.map(|held| held.id).min_by_key(|&id| used != Some(super::Arm::Weapon(id))) {
            self.carry(who, Some(weapon), carry);
            events.push(Event::Disarmed { who, weapon, carry });
        }
    }

    /// What becomes of fresh Momentum that was not spent.
    fn bank(&mut self, card: &Card, seat: Seat, fresh: u8, events: &mut Vec<Event>) {
        let part = &card.parts[seat.0];
        let Some(who) = self.get(part.who).filter(|_| fresh > 0) else { return };
        let pool = Counter::Momentum(who.id);
        if seat == Seat::ACTOR && matches!(card.timing, Timing::Counterstrike(_)) {
            events.extend(who.is_hero().then_some(Event::Lost { counter: pool, amount: fresh }));
        } else if self.reward(card) == Some(&Reward::KeepMomentum) {
            self.raise(Counter::Reserve(part.who), fresh, events);
        } else if who.is_hero() {
            let mut amount = self.raise(pool, fresh, events);
            if let Some(friend) = part.gift {
                amount = self.raise(Counter::Momentum(friend), amount, events);
            }
            events.extend((amount > 0).then_some(Event::Lost { counter: pool, amount }));
        } else if who.side == Side::Foes && self.switches.foe_momentum_becomes_threat {
            self.raise(Counter::Threat, fresh, events);
        }
    }
}
