use serde::{Deserialize, Serialize};

/// A range band, nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Range {
    /// Arm's length.
    Immediate,
    /// A few strides.
    Near,
    /// One Movement Action off.
    Away,
    /// A Conflict Action's run.
    Far,
    /// Out of all reach.
    TooFar,
}

impl Range {
    /// Every band, nearest first.
    pub const ALL: [Self; 5] = [Self::Immediate, Self::Near, Self::Away, Self::Far, Self::TooFar];

    /// The range across this many steps between zones.
    pub(crate) fn from_steps(steps: u8) -> Self {
        match steps {
            0 => Self::Near,
            1 => Self::Away,
            2 => Self::Far,
            _ => Self::TooFar,
        }
    }

    /// How many bands this lies past `limit`. Each is +1 Difficulty; closer costs nothing.
    pub fn bands_past(self, limit: Self) -> u8 {
        (self as u8).saturating_sub(limit as u8)
    }

    /// The band's name in the game.
    pub fn name(self) -> &'static str {
        match self {
            Self::Immediate => "Immediate",
            Self::Near => "Near",
            Self::Away => "Away",
            Self::Far => "Far",
            Self::TooFar => "Too Far",
        }
    }
}
