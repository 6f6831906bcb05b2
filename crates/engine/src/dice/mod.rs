//! Seeded dice whose state can be saved, and faces as people type them.

mod typed;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

pub use typed::{FacesError, parse_faces};

/// A source of rolls. The same seed gives the same rolls on every machine and in every release.
///
/// ```
/// # use jeddak_engine as jeddak;
/// use jeddak::dice::Dice;
///
/// let mut dice = Dice::seeded(7);
/// let face = dice.roll(20);
/// assert_eq!(face, Dice::seeded(7).roll(20));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Xoshiro256PlusPlus", into = "Xoshiro256PlusPlus")]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Dice that always roll the same sequence.
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Dice seeded by the operating system.
    pub fn unpredictable() -> Self {
        Self::seeded(rand::random())
    }

    /// One face, from 1 to `sides`.
    #[inline]
    pub fn roll(&mut self, sides: u8) -> u8 {
        self.below(sides.into()) as u8 + 1
    }

    /// The benchmark's yardstick. It is here so that it is optimised as the forecast is.
    #[doc(hidden)]
    pub fn roll_and_forget(&mut self, count: u64) {
        (0..count).for_each(|_| _ = std::hint::black_box(self.roll(std::hint::black_box(20))));
    }

    /// A number from 0 up to `count`, which is left out.
    #[inline]
    #[doc(hidden)]
    pub fn below(&mut self, count: usize) -> usize {
        // Our own scaling, since rand may change its samplers between releases. The bias is under `count` in 2^64.
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }
}

impl TryFrom<Xoshiro256PlusPlus> for Dice {
    type Error = &'static str;

    fn try_from(state: Xoshiro256PlusPlus) -> Result<Self, Self::Error> {
        let mut next = state.clone();
        next.next_u64();
        if next == state { Err("the dice's state is all zeros, so they would roll only 1s") } else { Ok(Self(state)) }
    }
}

impl From<Dice> for Xoshiro256PlusPlus {
    fn from(dice: Dice) -> Self {
        dice.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_rolls_the_same_in_every_release() {
        let mut dice = Dice::seeded(1);
        assert_eq!([20, 20, 20, 6, 6].map(|sides| dice.roll(sides)), [17, 15, 3, 5, 2]);
    }

    #[test]
    fn every_face_comes_up_about_equally() {
        let mut dice = Dice::seeded(2);
        let mut counts = [0; 20];
        (0..20_000).for_each(|_| counts[usize::from(dice.roll(20)) - 1] += 1);
        assert!(counts.iter().all(|count| (880..1120).contains(count)), "{counts:?}");
    }

    #[test]
    fn saved_dice_go_on_where_they_stopped() {
        let mut dice = Dice::seeded(3);
        dice.roll(20);
        let loaded: Dice = ron::from_str(&ron::to_string(&dice).unwrap()).unwrap();
        assert_eq!(loaded, dice);
    }

    #[test]
    fn a_dead_state_is_refused() {
        let error = ron::from_str::<Dice>("(s: (0, 0, 0, 0))").unwrap_err();
        assert!(error.to_string().contains("only 1s"), "{error}");
    }
}
