//! Works out a card without changing anything: pool, outcome, spends, damage, track.

mod attack;
mod chances;
mod hurt;
mod outcome;
mod pool;
mod usual_roll;
mod warnings;

use smallvec::SmallVec;

pub use attack::Strike;
pub use chances::{Chance, Stakes};
pub use hurt::Hurt;
pub use outcome::{Outcome, Tie};
pub use pool::{Difficulty, PairChoice, Pool, Tester};
pub use usual_roll::UsualRoll;

use super::{Card, CombatantId, Die, Seat, Side, Table, Task};
use crate::dice::Dice;
use crate::rules::{Reward, Score};

/// How one part of a card stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Reckoning {
    pub who: CombatantId,
    /// `None` for a part that makes no test.
    pub pool: Option<Pool>,
    pub score: Option<Score>,
    /// Known once every score that it depends on is.
    pub outcome: Option<Outcome>,
    /// The damage that this part suffers.
    pub hurt: Option<Hurt>,
}

impl Reckoning {
    #[inline]
    pub fn won(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome.won)
    }
}

/// What a card still lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Target,
    Score(Seat),
    /// The damage that this seat suffers.
    Damage(Seat),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Resolution {
    /// By [`Seat`]. Empty if the card names someone who is gone.
    pub parts: SmallVec<[Reckoning; 2]>,
    pub strike: Option<Strike>,
    pub tie: Option<Tie>,
    /// The attack has missed by itself, and the defender has nothing riding on a roll. They may still make one.
    pub defence_is_moot: bool,
    lacks_target: bool,
}

impl Resolution {
    #[inline]
    pub fn part(&self, seat: Seat) -> Option<&Reckoning> {
        self.parts.get(seat.0)
    }

    #[inline]
    fn lacks_score(&self, part: &Reckoning) -> bool {
        part.pool.is_some() && part.score.is_none() && !self.defence_is_moot
    }

    /// In the order in which the table would say them.
    pub fn needs(&self) -> impl Iterator<Item = Need> {
        let parts = self.parts.iter().enumerate().flat_map(|(seat, part)| {
            let score = self.lacks_score(part).then_some(Need::Score(Seat(seat)));
            let damage = part.hurt.filter(|hurt| hurt.blow.is_none()).map(|_| Need::Damage(Seat(seat)));
            score.into_iter().chain(damage)
        });
        self.lacks_target.then_some(Need::Target).into_iter().chain(parts)
    }

    #[inline]
    pub fn is_complete(&self) -> bool {
        let known = |part: &Reckoning| !self.lacks_score(part) && part.hurt.is_none_or(|hurt| hurt.blow.is_some());
        !self.lacks_target && !self.parts.is_empty() && self.parts.iter().all(known)
    }

    /// How many dice of the leader's own, of helpers, and of damage answer a need.
    #[inline]
    fn counts(&self, need: Need) -> (usize, usize, usize) {
        let part = |seat| self.part(seat);
        match need {
            Need::Target => None,
            Need::Score(seat) => {
                part(seat).and_then(|part| part.pool.as_ref()).map(|pool| (pool.rolled.into(), pool.helpers.len(), 0))
            }
            Need::Damage(seat) => part(seat).and_then(|part| part.hurt).map(|hurt| (0, 0, hurt.dice.into())),
        }
        .unwrap_or_default()
    }

    /// The dice that answer a need.
    pub fn dice(&self, need: Need) -> impl Iterator<Item = Die> + use<> {
        let (own, helpers, combat) = self.counts(need);
        (0..own).map(Die::Own).chain((0..helpers).map(Die::Helper)).chain((0..combat).map(Die::Combat))
    }

    /// Rolls the dice of `need` that are blank, or all of them afresh if none is. Returns how many it rolled.
    #[inline]
    pub fn roll(&self, need: Need, card: &mut Card, dice: &mut Dice) -> u32 {
        let (own, helpers, combat) = self.counts(need);
        match (need, card) {
            (Need::Score(seat), card) if own + helpers > 0 => {
                card.part_mut(seat).map_or(0, |part| part.roll_test(own, helpers, dice))
            }
            (Need::Damage(seat), card) if combat > 0 => {
                card.part_mut(seat).map_or(0, |part| part.harm.roll(combat, dice))
            }
            _ => 0,
        }
    }
}

impl Table {
    pub fn resolve(&self, card: &Card) -> Resolution {
        let mut resolution = self.gather(card);
        self.decide(card, &mut resolution);
        self.assess(card, &mut resolution);
        self.weigh(card, &mut resolution);
        resolution
    }

    /// The first stage: everything that is known before a die is read.
    #[inline]
    pub fn gather(&self, card: &Card) -> Resolution {
        let mut resolution =
            Resolution { strike: self.strike(card), lacks_target: self.lacks_target(card), ..Resolution::default() };
        for (seat, part) in card.parts.iter().enumerate() {
            let Some(who) = self.get(part.who) else { return Resolution::default() };
            let pool = self.tester(card, Seat(seat), who, resolution.strike.as_ref()).map(|tester| tester.pool());
            resolution.parts.push(Reckoning { who: who.id, pool, score: None, outcome: None, hurt: None });
        }
        resolution
    }

    fn lacks_target(&self, card: &Card) -> bool {
        let aimed = || matches!(self.reward(card), Some(Reward::Spared | Reward::Tag(_)));
        card.target().is_none() && (card.is_opposed() || aimed())
    }

    /// What the card's talent test would win.
    pub fn reward(&self, card: &Card) -> Option<&Reward> {
        let Task::Talent { talent, .. } = card.task else { return None };
        Some(&self.get(card.actor()?)?.talent(talent)?.own_test()?.reward)
    }

    /// The side that holds the dice for a need: the attacker rolls damage, and a victim their own otherwise.
    pub fn roller(&self, card: &Card, need: Need) -> Option<Side> {
        let seat = match need {
            Need::Target => return None,
            Need::Damage(_) if card.is_opposed() => Seat::ACTOR,
            Need::Score(seat) | Need::Damage(seat) => seat,
        };
        Some(self.get(card.part(seat)?.who)?.side)
    }
}
