//! The exact odds of a card, given the dice that are already known.

use smallvec::SmallVec;

use super::{Hurt, Outcome, Pool, Reckoning, Resolution};
use crate::rules::health::{BASE_COMBAT_DICE, Blow, State};
use crate::rules::odds::{DamageSpread, Spread};
use crate::rules::{ByDamage, Contest, DamageRoll, DamageType, MOST_DICE};
use crate::table::{Card, Combatant, Seat, Table};

/// One seat's chance of winning its test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    pub win: f64,
    /// With one more rolled d20, however it is paid for. `None` with a full pool.
    pub with_die: Option<f64>,
    /// With one more Luck die.
    pub with_luck: Option<f64>,
}

/// What an attack may do to its target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stakes {
    /// At least one Affliction.
    pub affliction: f64,
    /// Out of the fight; for a pack, at least one minion.
    pub kill: f64,
}

impl Pool {
    fn spread(&self, more_rolled: u8, more_luck: u8) -> Spread {
        Spread::of(
            self.target,
            self.rolled.saturating_add(more_rolled),
            self.luck.saturating_add(more_luck),
            &self.helpers,
        )
    }
}

impl Reckoning {
    /// What this part may score, and what it needs. One who cannot defend always fails.
    fn prospects(&self) -> (Spread, u8) {
        let Some(pool) = &self.pool else { return (Spread::certain(0), 1) };
        (
            self.score.map_or_else(|| pool.spread(0, 0), |score| Spread::certain(score.successes)),
            pool.difficulty.total(),
        )
    }
}

impl Table {
    /// The chance of winning with each margin, for a seat that scores by `spread`.
    fn wins(&self, card: &Card, resolution: &Resolution, seat: Seat, spread: &Spread) -> SmallVec<[f64; 32]> {
        let mut wins = SmallVec::new();
        let mut add = |margin: u8, chance| {
            wins.resize(wins.len().max(usize::from(margin) + 1), 0.0);
            wins[usize::from(margin)] += chance;
        };
        let Some(difficulty) = resolution.part(seat).and_then(|part| Some(part.pool.as_ref()?.difficulty.total()))
        else {
            return SmallVec::new();
        };
        let rival = if seat == Seat::ACTOR { Seat::OPPONENT } else { Seat::ACTOR };
        match resolution.part(rival).filter(|_| card.is_opposed()).map(Reckoning::prospects) {
            Some((theirs, needed)) => {
                let takes_ties = self.break_tie(card).1 == Some(seat);
                for (contest, chance) in spread.contests(difficulty, &theirs, needed) {
                    match contest {
                        Contest::First(margin) => add(margin, chance),
                        Contest::Tie if takes_ties => add(0, chance),
                        _ => {}
                    }
                }
            }
            None => spread
                .margins(difficulty)
                .for_each(|(margin, chance)| margin.into_iter().for_each(|margin| add(margin, chance))),
        }
        wins
    }

    /// `None` once the seat's outcome is known, and while the card lacks its target.
    pub fn chance(&self, card: &Card, resolution: &Resolution, seat: Seat) -> Option<Chance> {
        let part = resolution.part(seat).filter(|part| part.outcome.is_none() && !resolution.lacks_target)?;
        let pool = part.pool.as_ref()?;
        let win =
            |spread: Spread| self.wins(card, resolution, seat, &spread).iter().fold(0.0, |sum, chance| sum + chance);
        let may_buy = part.score.is_none() && pool.rolled.saturating_add(pool.luck) < MOST_DICE;
        let has_luck = self.get(part.who).is_some_and(Combatant::is_hero);
        Some(Chance {
            win: win(part.prospects().0),
            with_die: may_buy.then(|| win(pool.spread(1, 0))),
            with_luck: (may_buy && has_luck).then(|| win(pool.spread(0, 1))),
        })
    }

    /// Before a hit is known, this supposes that all its fresh Momentum goes on damage, or on minions. After, it goes by
    /// the spends on the card. `None` for a miss, and once the damage is known.
    pub fn stakes(&self, card: &Card, resolution: &Resolution) -> Option<Stakes> {
        let (strike, [attacker, defender]) = (resolution.strike?, &resolution.parts[..]) else { return None };
        let (victim, chosen) = (self.get(defender.who)?, card.part(Seat::OPPONENT)?.harm.track);
        if attacker.outcome.is_some() {
            let hurt = defender.hurt.filter(|hurt| hurt.blow.is_none())?;
            return Some(Reckoner::new(self, victim, hurt, chosen).over(&DamageSpread::of(hurt.dice)));
        }
        let pool = attacker.pool.as_ref()?;
        let offered = ByDamage::from_fn(|track| defender.pool.as_ref().is_none_or(|pool| pool.pair.feeds(track)));
        let mut dice = BASE_COMBAT_DICE.saturating_add(pool.combat_dice).saturating_add(strike.dice);
        let hurt = Hurt { dice, edges: strike.edges, offered, kills: 0, blow: None, track: DamageType::Injury };
        let (mut reckoner, mut spread) = (Reckoner::new(self, victim, hurt, chosen), DamageSpread::of(dice));
        let mut sum = Stakes::default();
        for (margin, chance) in (0..=u8::MAX).zip(self.wins(card, resolution, Seat::ACTOR, &attacker.prospects().0)) {
            let fresh = Outcome::new(Some(margin), pool, &card.parts[0]).momentum;
            let stakes = if victim.minions().is_some() && fresh > 0 {
                Stakes { affliction: 0.0, kill: 1.0 }
            } else {
                while dice < hurt.dice.saturating_add(fresh) {
                    spread.add_die();
                    dice += 1;
                }
                reckoner.over(&spread)
            };
            (sum.affliction, sum.kill) = (sum.affliction + chance * stakes.affliction, sum.kill + chance * stakes.kill);
        }
        Some(sum)
    }
}

#[derive(Clone, Copy)]
struct Fate {
    afflicted: bool,
    killed: bool,
}

/// Works out what each total of damage does, once.
struct Reckoner<'a> {
    table: &'a Table,
    victim: &'a Combatant,
    hurt: Hurt,
    chosen: Option<DamageType>,
    /// By Effects, and then by damage.
    known: Vec<SmallVec<[Option<Fate>; 32]>>,
}

impl<'a> Reckoner<'a> {
    fn new(table: &'a Table, victim: &'a Combatant, hurt: Hurt, chosen: Option<DamageType>) -> Self {
        Self { table, victim, hurt, chosen: chosen.filter(|&track| hurt.offered[track]), known: Vec::new() }
    }

    fn result(&mut self, roll: DamageRoll) -> Fate {
        let (effects, damage) = (usize::from(roll.effects), usize::from(roll.damage));
        self.known.resize_with(self.known.len().max(effects + 1), SmallVec::new);
        let row = &mut self.known[effects];
        row.resize(row.len().max(damage + 1), None);
        *row[damage].get_or_insert_with(|| {
            let hurt = Hurt { blow: Some(Blow { roll, edges: self.hurt.edges }), ..self.hurt };
            let track = self.chosen.unwrap_or_else(|| self.table.mildest(self.victim, &hurt));
            let (before, after) = (self.victim.health, self.table.after(self.victim, &hurt, track));
            let fell = self.victim.minions().is_some() && after != before;
            Fate {
                afflicted: after.afflictions != before.afflictions,
                killed: fell || after.state(&self.victim.sheet) != State::Standing,
            }
        })
    }

    fn over(&mut self, spread: &DamageSpread) -> Stakes {
        spread.rolls().fold(Stakes::default(), |sum, (roll, chance)| {
            let Fate { afflicted, killed } = self.result(roll);
            Stakes {
                affliction: sum.affliction + chance * f64::from(afflicted),
                kill: sum.kill + chance * f64::from(killed),
            }
        })
    }
}
