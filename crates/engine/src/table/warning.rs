use super::{CombatantId, Counter};
use crate::rules::health::State;

/// A rule that an action bends. The narrator is told, and may go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// The other side is acting.
    OutOfTurn(CombatantId),
    /// They have just arrived, and act from the next round.
    Waiting(CombatantId),
    /// A second Conflict Action that nobody has paid for.
    AlreadyActed(CombatantId),
    ThirdAction(CombatantId),
    NoMovementLeft(CombatantId),
    /// A plight keeps them where they are.
    Held(CombatantId),
    Unfit(CombatantId, State),
    TargetDown(CombatantId),
    MeleeBeyondNear,
    TooFar,
    Obstacle,
    LeapTooLong,
    /// A leap by someone with no talent for it.
    CannotLeap(CombatantId),
    /// Closing in crosses a Danger, whose test is not on this card.
    CrossesDanger,
    /// Leaving contact may invite an attack from this opponent.
    LeavesContact(CombatantId),
    WeaponNotReady,
    /// A use of Luck by someone who is no hero. They pay in Threat.
    NoLuck(CombatantId),
    TooManyDice(CombatantId),
    /// More successes than the dice can give, or fewer than the Luck dice alone.
    ImpossibleCount(CombatantId),
    ImpossibleDamage,
    /// The first has sworn not to harm the second.
    Spares(CombatantId, CombatantId),
    /// A counterstrike on someone other than the attacker.
    WrongCounterTarget,
    /// The protector is beyond Near, or has no talent for it.
    CannotProtect(CombatantId),
    TalentDoesNotFit,
    /// The story allows no more helpers than this.
    TooManyHelpers(u8),
    NothingToTreat(CombatantId),
    Short(Counter, u8),
}
