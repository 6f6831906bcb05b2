//! Successes, and their exact chances. Half of a die's faces are odd, so each die is a coin.

use std::fmt;

pub fn successes(faces: &[u8]) -> u8 {
    faces.iter().fold(0, |count: u8, face| count.saturating_add(face % 2))
}

/// So many of the 2^`dice` equally likely ways for some dice to fall odd or even.
///
/// A contest has at most 80 dice, so nothing here overflows.
#[derive(Clone, Copy, Debug)]
pub struct Chance {
    ways: u128,
    dice: u32,
}

impl Chance {
    pub(super) const CERTAIN: Self = Self { ways: 1, dice: 0 };

    /// That `ours` dice show at least `lead` more successes than `theirs`.
    pub(super) fn of_lead(ours: u8, theirs: u8, lead: u8) -> Self {
        // Their failures are as likely as their successes, which makes this one binomial tail.
        let dice = u32::from(ours) + u32::from(theirs);
        let (mut ways, mut choices) = (0, 1);
        for count in 0..=dice {
            if count >= u32::from(theirs) + u32::from(lead) {
                ways += choices;
            }
            choices = choices * u128::from(dice - count) / u128::from(count + 1);
        }
        Self { ways, dice }
    }

    /// That `ours` dice show more successes than `theirs`.
    pub(super) fn of_beating(ours: u8, theirs: u8) -> Self {
        Self::of_lead(ours, theirs, 1)
    }

    /// Both, where they depend on different dice.
    pub(super) fn and(self, other: Self) -> Self {
        Self { ways: self.ways * other.ways, dice: self.dice + other.dice }
    }

    /// `then` if this comes about, and `otherwise` if not. Neither may depend on its dice.
    pub(super) fn decides(self, then: Self, otherwise: Self) -> Self {
        let [then, otherwise] = [self.and(then), self.fails().and(otherwise)];
        let dice = then.dice.max(otherwise.dice);
        Self { ways: (then.ways << (dice - then.dice)) + (otherwise.ways << (dice - otherwise.dice)), dice }
    }

    pub(super) fn fails(self) -> Self {
        Self { ways: (1 << self.dice) - self.ways, ..self }
    }

    /// In lowest terms.
    pub fn fraction(self) -> (u128, u128) {
        let common = self.ways.trailing_zeros().min(self.dice);
        (self.ways >> common, 1 << (self.dice - common))
    }

    /// From 0 to 1.
    pub fn share(self) -> f32 {
        let (ways, all) = self.fraction();
        ways as f32 / all as f32
    }
}

/// A percentage, which is 0 or 100 only when it truly is.
impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (ways, all) = self.fraction();
        match (ways * 1000 + all / 2) / all {
            _ if all == 1 => write!(f, "{}%", ways * 100),
            0 => f.write_str("<0.1%"),
            1000 => f.write_str(">99.9%"),
            tenths => write!(f, "{}.{}%", tenths / 10, tenths % 10),
        }
    }
}
