//! Who wins, with how much Momentum, and what it may be spent on.

use super::{Pool, Reckoning, Resolution};
use crate::rules::spend::Spend;
use crate::rules::{Contest, DamageType};
use crate::table::{Bought, Card, Combatant, Part, Remedy, Seat, Side, Table, Task, Timing};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub won: bool,
    /// Won only by succeeding at a cost.
    pub at_cost: bool,
    /// Fresh Momentum, bonuses included.
    pub momentum: u8,
}

/// What became of equal margins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    /// The hero wins, and the narrator could buy it.
    ToHero,
    Bought,
    /// Between any two but a hero and a foe.
    Stalemate,
}

impl Outcome {
    #[inline]
    pub(super) fn new(margin: Option<u8>, pool: &Pool, part: &Part) -> Self {
        let Some(margin) = margin else {
            return Self { won: part.at_cost.is_some(), at_cost: part.at_cost.is_some(), momentum: 0 };
        };
        let momentum = margin.saturating_add(pool.momentum);
        let further = if momentum > 0 { pool.further_momentum } else { 0 };
        Self { won: true, at_cost: false, momentum: momentum.saturating_add(further) }
    }
}

impl Table {
    /// The second stage: reads the d20s.
    pub fn decide(&self, card: &Card, resolution: &mut Resolution) {
        let mut margins = [None; 2];
        for (seat, (reckoning, part)) in resolution.parts.iter_mut().zip(&card.parts).enumerate() {
            let Some(pool) = &reckoning.pool else { continue };
            reckoning.score = pool.score(part);
            let margin = reckoning.score.map(|score| score.margin(pool.difficulty.total()));
            match margins.get_mut(seat) {
                Some(slot) if card.is_opposed() => *slot = margin,
                _ => reckoning.outcome = margin.map(|margin| Outcome::new(margin, pool, part)),
            }
        }
        let ([actor, opponent], true) = (&mut resolution.parts[..], card.is_opposed()) else { return };
        let is_unrolled = margins == [Some(None), None] && opponent.pool.is_some();
        resolution.defence_is_moot = is_unrolled && !self.defence_matters(card);
        // One who makes no defence has failed.
        let makes_none = opponent.pool.is_none() || resolution.defence_is_moot;
        let (Some(first), Some(second)) = (margins[0], margins[1].or(makes_none.then_some(None))) else {
            return;
        };
        let mut margins = match Contest::between(first, second) {
            Contest::First(momentum) => [Some(momentum), None],
            Contest::Second(momentum) => [None, Some(momentum)],
            Contest::BothFail => [None, None],
            Contest::Tie => {
                let (tie, winner) = self.break_tie(card);
                resolution.tie = Some(tie);
                [Seat::ACTOR, Seat::OPPONENT].map(|seat| (Some(seat) == winner).then_some(0))
            }
        };
        if card.parts[0].at_cost.is_some() {
            margins[1] = None;
        }
        actor.outcome = actor.pool.as_ref().map(|pool| Outcome::new(margins[0], pool, &card.parts[0]));
        let defence = opponent.pool.as_ref().filter(|_| margins[1].is_some());
        opponent.outcome =
            Some(defence.map_or_else(Outcome::default, |pool| Outcome::new(margins[1], pool, &card.parts[1])));
    }

    /// Whether the defence against a miss would earn Momentum that is kept, or has been paid for.
    fn defence_matters(&self, card: &Card) -> bool {
        let (Task::Attack(_), Some(part)) = (&card.task, card.part(Seat::OPPONENT)) else { return true };
        let banks = |who: &Combatant| who.is_hero() || self.switches.foe_momentum_becomes_threat;
        self.get(part.who).is_some_and(banks) || part.bought != Bought::default() || !part.helpers.is_empty()
    }

    /// The fewest successes with which a seat wins. `None` until the other side has rolled.
    pub fn successes_needed(&self, card: &Card, seat: Seat) -> Option<u8> {
        let resolution = self.resolve(card);
        let rival = resolution.part(if seat == Seat::ACTOR { Seat::OPPONENT } else { Seat::ACTOR });
        if card.is_opposed() && rival.is_none_or(|rival| rival.pool.is_some() && rival.score.is_none()) {
            return None;
        }
        let mut supposed = card.clone();
        supposed.tie_bought = card.intent.as_ref().is_some_and(|intent| intent.buys_tie);
        supposed.part_mut(seat)?.at_cost = None;
        (0..=u8::MAX / 4).find(|&successes| {
            supposed.parts[seat.0].successes = Some(successes);
            self.resolve(&supposed).part(seat).is_some_and(Reckoning::won)
        })
    }

    /// What equal margins come to on this card, and the seat that wins by them.
    pub(super) fn break_tie(&self, card: &Card) -> (Tie, Option<Seat>) {
        let [first, second] = [Seat::ACTOR, Seat::OPPONENT].map(|seat| Some((seat, self.get(card.part(seat)?.who)?)));
        let ordered = first.zip(second).map(|(a, b)| if a.1.side == Side::Heroes { (a, b) } else { (b, a) });
        match ordered.filter(|((_, hero), (_, foe))| hero.is_hero() && hero.side != foe.side) {
            Some((_, (foe, _))) if card.tie_bought => (Tie::Bought, Some(foe)),
            Some(((hero, _), _)) => (Tie::ToHero, Some(hero)),
            None => (Tie::Stalemate, None),
        }
    }

    /// Whether this seat's outcome allows a spend.
    pub fn allows(&self, card: &Card, resolution: &Resolution, seat: Seat, spend: Spend) -> bool {
        let Some(who) = resolution.part(seat).filter(|part| part.won()).and_then(|part| self.get(part.who)) else {
            return false;
        };
        let attack = matches!(card.task, Task::Attack(_));
        let hit = attack && seat == Seat::ACTOR;
        let opponent = || self.get(card.part(if seat == Seat::ACTOR { Seat::OPPONENT } else { Seat::ACTOR })?.who);
        let countering = matches!(card.timing, Timing::Counterstrike(_));
        match spend {
            Spend::ExtraDamage => hit,
            Spend::KillMinion => hit && opponent().is_some_and(|pack| pack.minions() > Some(0)),
            Spend::Disarm | Spend::DisarmFar => attack && opponent().is_some_and(|foe| foe.in_hand().next().is_some()),
            Spend::Counterstrike => attack && !hit && !countering,
            Spend::SwiftAction => {
                // A counterstrike is the round's other Conflict Action already.
                let counters = countering || card.part(seat).is_some_and(|part| part.times(Spend::Counterstrike) > 0);
                self.scene.round.is_some()
                    && !counters
                    && self.has_action_to_spare(who)
                    && !self.spends_second(card, seat)
            }
            Spend::BreakFall => matches!(card.task, Task::Fall { .. }),
            Spend::MoreStress => matches!(card.task, Task::Treat { remedy: Remedy::Stress(_), .. }),
            Spend::RecoverStress(track) => Remedy::Stress(track).need(self, who.id) > 0,
            Spend::Offer { .. } => {
                (seat == Seat::ACTOR || card.is_group()) && card.offers().any(|(offer, _)| offer == spend)
            }
            Spend::ObtainInformation | Spend::Other => true,
        }
    }

    fn spends_second(&self, card: &Card, seat: Seat) -> bool {
        seat == Seat::ACTOR && matches!(card.timing, Timing::Second(_))
    }

    /// The spends that this seat's outcome allows, the likeliest first.
    pub fn spends(&self, card: &Card, resolution: &Resolution, seat: Seat) -> Vec<Spend> {
        use Spend::*;
        let likely = [KillMinion, ExtraDamage, Counterstrike, BreakFall, MoreStress, Disarm, DisarmFar, SwiftAction];
        let all = card
            .offers()
            .map(|(offer, _)| offer)
            .chain(likely)
            .chain([ObtainInformation])
            .chain(DamageType::ALL.map(RecoverStress))
            .chain([Other]);
        all.filter(|&spend| self.allows(card, resolution, seat, spend)).collect()
    }

    /// The spends on the card that count, with how often each is bought.
    #[inline]
    pub fn bought<'a>(
        &'a self,
        card: &'a Card,
        resolution: &'a Resolution,
        seat: Seat,
    ) -> impl Iterator<Item = (Spend, u8)> {
        let spends = card.part(seat).into_iter().flat_map(|part| part.spends.iter().copied());
        spends.filter(move |&(spend, _)| self.allows(card, resolution, seat, spend))
    }

    #[inline]
    pub(super) fn times(&self, card: &Card, resolution: &Resolution, seat: Seat, spend: Spend) -> u8 {
        let times = card.part(seat).map_or(0, |part| part.times(spend));
        if times > 0 && self.allows(card, resolution, seat, spend) { times } else { 0 }
    }
}
