//! The rest of a fight that is under way, and what would keep it close.

use std::sync::Arc;

use super::{Forecast, Spending, Start, Tally, Verdict};
use crate::rules::{Character, Rank};
use crate::table::{Action, CombatantId, Encounter, Side, Table};

/// Enough for a verdict, and few enough to be ready before the narrator looks.
const RUNS: u64 = 250;
/// With more kinds of foe than this, the rest are not tried.
const MOST_KINDS: usize = 4;

/// A fight in progress, with steady tactics on both sides.
pub struct Outlook {
    forecast: Forecast,
    table: Arc<Table>,
    pub tally: Tally,
}

/// A change for the narrator to make or to ignore.
#[derive(Clone, Debug, PartialEq)]
pub enum Lever {
    Reinforce {
        sheet: Arc<Character>,
        count: u8,
    },
    Flee(CombatantId),
    /// Buy nothing more for the foes.
    HoldThreat,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub lever: Lever,
    /// What the fight would become.
    pub verdict: Verdict,
}

impl Lever {
    /// `None` for what the narrator does by doing nothing.
    pub fn action(&self, table: &Table) -> Option<Action> {
        match *self {
            Self::Reinforce { ref sheet, count } => Some(Action::Reinforce {
                sheet: Arc::clone(sheet),
                count,
                zone: table.rallying_zone(Side::Foes),
                price: self.price(),
                hidden: false,
            }),
            Self::Flee(who) => Some(Action::Flee(who)),
            Self::HoldThreat => None,
        }
    }

    /// In Threat.
    pub fn price(&self) -> u8 {
        match self {
            Self::Reinforce { sheet, count } => Table::reinforcement_price(sheet.rank, *count),
            Self::Flee(_) | Self::HoldThreat => 0,
        }
    }
}

impl Outlook {
    pub fn of(table: Table) -> Self {
        let table = Arc::new(table);
        let forecast =
            Forecast::new(Vec::new(), Arc::new(Encounter::empty(""))).starting(Start::Underway(Arc::clone(&table)));
        Self { tally: forecast.run(0..RUNS), forecast, table }
    }

    /// What follows the verdict.
    pub fn account(&self) -> String {
        self.tally.account_from(self.table.scene.round.unwrap_or(1), &self.forecast.party)
    }

    /// For a fight that is too easy or too deadly, the least change that makes it close, or else the one that comes
    /// nearest. The search stops once `is_wanted` says no.
    pub fn advice(&self, is_wanted: impl Fn() -> bool) -> Option<Advice> {
        let levers = match self.tally.verdict() {
            Verdict::Easy => self.reinforcements(),
            Verdict::Deadly | Verdict::Hopeless => self.mercies(),
            Verdict::Hard if self.table.threat > 0 => {
                return Some(Advice { verdict: self.tried(&Lever::HoldThreat).verdict(), lever: Lever::HoldThreat });
            }
            Verdict::Fair | Verdict::Hard | Verdict::Stalemate => return None,
        };
        let gap = |tally: &Tally| (tally.severity() - f64::from(Verdict::Hard as u8)).abs();
        let mut nearest = (gap(&self.tally), None);
        for lever in levers.into_iter().take_while(|_| is_wanted()) {
            let tally = self.tried(&lever);
            let advice = Advice { lever, verdict: tally.verdict() };
            if tally.is_slog() && advice.lever.price() > 0 {
                continue;
            } else if matches!(advice.verdict, Verdict::Fair | Verdict::Hard) {
                return Some(advice);
            } else if gap(&tally) < nearest.0 && (advice.lever.price() == 0 || advice.verdict == Verdict::Easy) {
                nearest = (gap(&tally), Some(advice));
            }
        }
        nearest.1
    }

    fn tried(&self, lever: &Lever) -> Tally {
        let mut table = Table::clone(&self.table);
        lever.action(&table).inspect(|action| table.apply(action, &mut Vec::new()));
        let foes = if *lever == Lever::HoldThreat { Spending::Cautious } else { self.forecast.foes };
        Forecast { foes, ..self.forecast.clone() }.starting(Start::Underway(Arc::new(table))).run(0..RUNS)
    }

    /// One foe of each kind in the fight.
    fn kinds<'a>(
        sheets: impl Iterator<Item = (CombatantId, &'a Arc<Character>)>,
    ) -> Vec<(CombatantId, Arc<Character>)> {
        let mut kinds: Vec<(CombatantId, Arc<Character>)> = Vec::new();
        for (id, sheet) in sheets {
            if kinds.len() < MOST_KINDS && kinds.iter().all(|(_, kind)| kind.id != sheet.id) {
                kinds.push((id, Arc::clone(sheet)));
            }
        }
        kinds
    }

    /// More of the same foes: minions first, and the cheapest first. A villain is one of a kind.
    fn reinforcements(&self) -> Vec<Lever> {
        let mut levers = Vec::new();
        for (_, sheet) in Self::kinds(self.table.side(Side::Foes).map(|foe| (foe.id, &foe.sheet))) {
            let counts: &[u8] = match sheet.rank {
                Rank::Minion => &[4, 8, 12],
                Rank::Monster => &[1, 2, 3],
                Rank::Hero | Rank::Villain => &[],
            };
            levers.extend(counts.iter().map(|&count| Lever::Reinforce { sheet: Arc::clone(&sheet), count }));
        }
        levers.retain(|lever| lever.price() <= self.table.threat);
        levers.sort_by_key(|lever| match lever {
            Lever::Reinforce { sheet, .. } => (sheet.rank != Rank::Minion, lever.price()),
            Lever::Flee(_) | Lever::HoldThreat => (false, 0),
        });
        levers
    }

    fn mercies(&self) -> Vec<Lever> {
        let standing = self.table.side(Side::Foes).filter(|foe| foe.can_fight());
        let flights = Self::kinds(standing.map(|foe| (foe.id, &foe.sheet))).into_iter().map(|(id, _)| Lever::Flee(id));
        (self.table.threat > 0).then_some(Lever::HoldThreat).into_iter().chain(flights).collect()
    }
}
