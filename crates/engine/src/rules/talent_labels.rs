//! What the talent builder calls each part of a talent.

use super::{Condition, Effect, Reward};

impl Condition {
    #[doc(hidden)]
    pub fn label(&self) -> &'static str {
        match self {
            Self::Judged(_) => "The narrator judges",
            Self::Attacking(_) => "Attacking",
            Self::Defending(_) => "Defending",
            Self::Counterstriking => "Counterstriking",
            Self::NotAttacking => "Any test but an attack",
            Self::Testing => "Neither attacking nor defending",
            Self::ConflictAction => "Taking a Conflict Action",
            Self::InActionScene => "In an action scene",
            Self::OutsideActionScene => "Outside action scenes",
            Self::Armed(_) => "Weapons to hand, at least",
            Self::NotAgainstBeast => "Not against a beast",
            Self::EarnsMomentum => "The test earns Momentum",
        }
    }
}

impl Effect {
    #[doc(hidden)]
    pub fn label(&self) -> &'static str {
        match self {
            Self::Dice(_) => "Extra d20s",
            Self::CombatDice(_) => "Extra combat dice",
            Self::Momentum(_) => "Bonus Momentum",
            Self::MomentumOrDice(_) => "Bonus Momentum or d20s",
            Self::Difficulty(_) => "Change the Difficulty",
            Self::Raise(..) => "Raise an attribute",
            Self::MayUse(_) => "May use an attribute",
            Self::MayUsePair(..) => "May use a pair",
            Self::DefendAnother => "May defend another",
            Self::Leap(_) => "Leap",
            Self::OpeningLeap => "A free leap as a fight opens",
            Self::Test(_) => "A test of its own",
            Self::Reroll(_) => "Re-roll missed d20s",
            Self::Sweep(_) => "Attack everyone in range",
            Self::Inflict(_) => "Grab, poison or frighten",
            Self::Rooted => "Cannot move",
        }
    }
}

impl Reward {
    #[doc(hidden)]
    pub fn label(&self) -> &'static str {
        match self {
            Self::Told(_) => "The narrator tells",
            Self::Tag(_) => "The target is tagged",
            Self::Spared => "The target spares them",
            Self::KeepMomentum => "They keep its Momentum",
        }
    }
}
