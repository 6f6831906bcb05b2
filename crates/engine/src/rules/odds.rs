//! Exact chances, computed and not sampled.

use smallvec::{SmallVec, smallvec};

use super::{Contest, DamageRoll, Target};

/// The chance of each number of successes.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread(SmallVec<[f64; 32]>);

impl Spread {
    pub fn certain(successes: u8) -> Self {
        let mut chances = smallvec![0.0; usize::from(successes)];
        chances.push(1.0);
        Self(chances)
    }

    /// A leader's rolled and Luck dice, and one die for each helper.
    pub fn of(target: Target, rolled: u8, luck: u8, helpers: &[Target]) -> Self {
        let mut spread = Self::certain(luck.saturating_mul(2));
        (0..rolled).for_each(|_| spread.add_die(target));
        // Helpers count only if the leader scores.
        let blank = std::mem::take(&mut spread.0[0]);
        helpers.iter().for_each(|&helper| spread.add_die(helper));
        spread.0[0] = blank;
        spread
    }

    fn add_die(&mut self, target: Target) {
        let at_most = |face: u8| f64::from(face.min(20)) / 20.0;
        let (two, any) = (at_most(target.weaker), at_most(target.number.max(target.weaker)));
        self.0.extend([0.0; 2]);
        for count in (0..self.0.len()).rev() {
            let below = |by| count.checked_sub(by).map_or(0.0, |count| self.0[count]);
            self.0[count] = below(0) * (1.0 - any) + below(1) * (any - two) + below(2) * two;
        }
    }

    /// Each margin that can come up, with its chance. A failure is `None`.
    pub fn margins(&self, difficulty: u8) -> impl Iterator<Item = (Option<u8>, f64)> + Clone {
        let (failing, passing) = self.0.split_at(self.0.len().min(difficulty.into()));
        let passes = passing.iter().enumerate().map(|(margin, &chance)| (Some(margin.min(255) as u8), chance));
        [(None, failing.iter().sum())].into_iter().chain(passes).filter(|(_, chance)| *chance > 0.0)
    }

    pub fn success(&self, difficulty: u8) -> f64 {
        self.0.iter().skip(difficulty.into()).fold(0.0, |sum, chance| sum + chance)
    }

    /// A failure counts as 0.
    pub fn mean_momentum(&self, difficulty: u8) -> f64 {
        self.margins(difficulty).map(|(margin, chance)| f64::from(margin.unwrap_or(0)) * chance).sum()
    }

    /// Each way that an opposed test can come out, with its chance. An outcome may appear more than once.
    pub fn contests(&self, difficulty: u8, other: &Self, theirs: u8) -> impl Iterator<Item = (Contest, f64)> {
        self.margins(difficulty).flat_map(move |(first, chance)| {
            other.margins(theirs).map(move |(second, other)| (Contest::between(first, second), chance * other))
        })
    }
}

/// The chance of at least one 20.
pub fn complication(dice: u8) -> f64 {
    1.0 - 0.95_f64.powi(dice.into())
}

/// The chance of each total of some combat dice.
#[derive(Clone, Debug, PartialEq)]
pub struct DamageSpread {
    dice: u8,
    /// By Effects, then by damage, in rows of [`Self::ROW`].
    chances: Vec<f64>,
}

impl DamageSpread {
    /// More dice than this are counted as this many.
    pub const MOST_DICE: u8 = 40;
    const ROW: usize = 2 * Self::MOST_DICE as usize + 1;

    pub fn of(dice: u8) -> Self {
        let mut spread = Self { dice: 0, chances: vec![0.0; Self::ROW] };
        spread.chances[0] = 1.0;
        (0..dice).for_each(|_| spread.add_die());
        spread
    }

    pub fn add_die(&mut self) {
        if self.dice == Self::MOST_DICE {
            return;
        }
        self.dice += 1;
        self.chances.resize(self.chances.len() + Self::ROW, 0.0);
        let faces = [1, 2, 3, 4, 5, 6].map(|face| Self::cell(DamageRoll::of(&[face])));
        for roll in Self::totals(self.dice).rev() {
            // Stepping back past a row's start lands on its neighbour's far end, which is still empty.
            let before = faces.iter().filter_map(|&face| Some(self.chances[Self::cell(roll).checked_sub(face)?]));
            self.chances[Self::cell(roll)] = before.sum::<f64>() / 6.0;
        }
    }

    fn cell(roll: DamageRoll) -> usize {
        usize::from(roll.effects) * Self::ROW + usize::from(roll.damage)
    }

    /// Every total that so many dice can give.
    fn totals(dice: u8) -> impl DoubleEndedIterator<Item = DamageRoll> {
        (0..=dice)
            .flat_map(move |effects| (effects..=2 * dice - effects).map(move |damage| DamageRoll { damage, effects }))
    }

    pub fn rolls(&self) -> impl Iterator<Item = (DamageRoll, f64)> {
        Self::totals(self.dice).map(|roll| (roll, self.chances[Self::cell(roll)]))
    }
}
