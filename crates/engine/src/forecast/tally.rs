//! Counts over many fights. They are whole numbers, so the order of adding them cannot matter.

use super::fight::{End, Fight, MOST_ROUNDS};
use crate::rules::health::{State, Toughness};
use crate::table::{Combatant, Side};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HeroTally {
    /// Fights that ended with them incapacitated, blacked out or out.
    pub down: u64,
    /// Fights that ended with 0, 1, 2, 3, and 4 or more Afflictions on them.
    pub afflictions: [u64; 5],
    pub luck_spent: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub runs: u64,
    pub won: u64,
    /// Undecided after [`MOST_ROUNDS`]. These are neither won nor lost.
    pub cut_off: u64,
    /// Lost to a clock or another event, with heroes still standing.
    pub out_of_time: u64,
    /// Lost by failing a goal, likewise.
    pub goal_failed: u64,
    /// The fights that ended with some hero down.
    pub costly: u64,
    /// In thousandths of a hero.
    pub power_lost: u64,
    /// The fights won and the fights lost in each round, from round 1.
    pub rounds: [(u64, u64); MOST_ROUNDS as usize],
    /// In the party's order.
    pub heroes: Vec<HeroTally>,
    pub threat_spent: u64,
    pub dice_rolled: u64,
}

impl Default for Tally {
    fn default() -> Self {
        let rounds = [(0, 0); MOST_ROUNDS as usize];
        Self {
            runs: 0,
            won: 0,
            cut_off: 0,
            out_of_time: 0,
            goal_failed: 0,
            costly: 0,
            power_lost: 0,
            rounds,
            heroes: Vec::new(),
            threat_spent: 0,
            dice_rolled: 0,
        }
    }
}

/// What a hero has left to fight on with, in thousandths: half is room for Afflictions, and a quarter each is Stress
/// and Luck. The worst kind of Affliction counts in full, since four of one kind fell them, and the others by half.
fn staying_power(hero: &Combatant) -> u64 {
    let Toughness::Tracks(stress) = hero.health.toughness else { return 0 };
    let share = |left: u8, whole: u8| 250 * u64::from(left) / u64::from(whole.max(1));
    let afflictions = hero.health.afflictions;
    let room = 8_u8.saturating_sub(afflictions.most()).saturating_sub(afflictions.sum());
    let left =
        2 * share(room, 8) + share(stress.sum(), hero.sheet.stress().sum()) + share(hero.luck, hero.sheet.luck());
    if hero.state() == State::Standing { left } else { 0 }
}

impl Tally {
    pub(super) fn record<W>(&mut self, fight: &Fight<W>, end: End) {
        let round = fight.last_round.clamp(1, MOST_ROUNDS);
        let (won, lost) = &mut self.rounds[usize::from(round) - 1];
        match end {
            End::Won => (*won, self.won) = (*won + 1, self.won + 1),
            End::Lost => *lost += 1,
            End::CutOff => self.cut_off += 1,
        }
        if end == End::Lost && !fight.table.is_beaten(Side::Heroes) {
            *if fight.table.scene.decided.is_some() { &mut self.out_of_time } else { &mut self.goal_failed } += 1;
        }
        self.runs += 1;
        self.threat_spent += u64::from(fight.threat_spent);
        self.dice_rolled += u64::from(fight.dice_rolled);
        self.costly += u64::from(fight.table.party().any(|hero| hero.state() != State::Standing));
        self.heroes.resize_with(fight.luck_at_start.len(), HeroTally::default);
        for (tally, (luck, after)) in self.heroes.iter_mut().zip(fight.luck_at_start.iter().zip(fight.table.party())) {
            self.power_lost += 1000_u64.saturating_sub(staying_power(after));
            tally.down += u64::from(after.state() != State::Standing);
            tally.afflictions[usize::from(after.health.afflictions.sum().min(4))] += 1;
            tally.luck_spent += u64::from(luck.saturating_sub(after.luck));
        }
    }

    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        self.runs += other.runs;
        self.won += other.won;
        self.cut_off += other.cut_off;
        self.out_of_time += other.out_of_time;
        self.goal_failed += other.goal_failed;
        self.costly += other.costly;
        self.power_lost += other.power_lost;
        self.threat_spent += other.threat_spent;
        self.dice_rolled += other.dice_rolled;
        for (sum, more) in self.rounds.iter_mut().zip(other.rounds) {
            *sum = (sum.0 + more.0, sum.1 + more.1);
        }
        self.heroes.resize_with(self.heroes.len().max(other.heroes.len()), HeroTally::default);
        for (sum, more) in self.heroes.iter_mut().zip(other.heroes) {
            sum.down += more.down;
            sum.luck_spent += more.luck_spent;
            sum.afflictions = std::array::from_fn(|count| sum.afflictions[count] + more.afflictions[count]);
        }
        self
    }

    /// A count as a share of the runs, or a sum as its mean.
    pub fn per_run(&self, count: u64) -> f64 {
        count as f64 / self.runs.max(1) as f64
    }

    pub fn win(&self) -> f64 {
        self.per_run(self.won)
    }

    /// Wilson's 95% interval for [`Self::win`]. It covers sampling error only.
    pub fn interval(&self) -> (f64, f64) {
        const Z: f64 = 1.959_964;
        let (win, runs) = (self.win(), self.runs as f64);
        let reach = Z * (runs * win * (1.0 - win) + Z * Z / 4.0).sqrt();
        let bound = |reach: f64| (runs * win + Z * Z / 2.0 + reach) / (runs + Z * Z);
        (bound(-reach).clamp(0.0, win), bound(reach).clamp(win, 1.0))
    }

    /// A fight that was cut off counts as [`MOST_ROUNDS`].
    pub fn mean_rounds(&self) -> f64 {
        let decided: u64 = (1..).zip(self.rounds).map(|(round, (won, lost))| round * (won + lost)).sum();
        self.per_run(decided + self.cut_off * u64::from(MOST_ROUNDS))
    }

    pub fn mean_luck_spent(&self) -> f64 {
        self.per_run(self.heroes.iter().map(|hero| hero.luck_spent).sum())
    }

    /// The share of the party's staying power that is gone at the end, from 0 to 1.
    pub fn cost(&self) -> f64 {
        self.per_run(self.power_lost) / (1000 * self.heroes.len().max(1)) as f64
    }

    /// The share of fights in which some hero went down.
    pub fn anyone_down(&self) -> f64 {
        self.per_run(self.costly)
    }
}
