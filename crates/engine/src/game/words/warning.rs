use super::sums::{agree, singular, state};
use crate::rules::health::State;
use crate::table::{CombatantId, Side, Table, Warning};

/// A short sentence, to show in place.
pub fn warning(table: &Table, warning: Warning) -> String {
    let name = |id: CombatantId| table.get(id).map_or("Someone", |who| &who.short_name);
    let says = |id, phrase: &str| {
        format!("{} {}", name(id), table.get(id).map_or_else(|| singular(phrase), |who| agree(phrase, who)))
    };
    match warning {
        Warning::OutOfTurn(who) if table.get(who).is_some_and(|who| who.side == Side::Foes) => {
            "Out of turn: the heroes are acting".into()
        }
        Warning::OutOfTurn(_) => "Out of turn: the foes are acting".into(),
        Warning::Waiting(who) => says(who, "act from next round"),
        Warning::AlreadyActed(who) => says(who, "have already acted"),
        Warning::ThirdAction(who) => says(who, "have had two Conflict Actions"),
        Warning::NoMovementLeft(who) => says(who, "have no movement left"),
        Warning::Unfit(who, State::Incapacitated) => says(who, "are incapacitated, and must spend Luck to act"),
        Warning::Unfit(who, unfit) => says(who, &format!("are {}", state(unfit))),
        Warning::Held(who) => says(who, "are held fast"),
        Warning::TargetDown(who) => says(who, "are already down"),
        Warning::MeleeBeyondNear => "Too distant for melee".into(),
        Warning::TooFar => "That is Too Far".into(),
        Warning::Obstacle => "An obstacle is in the way".into(),
        Warning::LeapTooLong => "Too long a leap".into(),
        Warning::CannotLeap(who) => says(who, "have no talent for leaping"),
        Warning::CrossesDanger => "Closing in crosses a Danger: drag the token first to test it".into(),
        Warning::LeavesContact(opponent) => format!("Leaving contact may invite an attack from {}", name(opponent)),
        Warning::WeaponNotReady => "That weapon is not to hand".into(),
        Warning::NoLuck(who) => says(who, "have no Luck: only heroes do"),
        Warning::TooManyDice(who) => says(who, "have more than five dice"),
        Warning::ImpossibleCount(who) => format!("{}'s dice cannot give that count", name(who)),
        Warning::ImpossibleDamage => "These combat dice cannot give that damage".into(),
        Warning::Spares(who, spared) => format!("{} will not seriously harm {}", name(who), name(spared)),
        Warning::WrongCounterTarget => "A counterstrike may harm only the attacker".into(),
        Warning::CannotProtect(who) => says(who, "are in no position to defend another"),
        Warning::TooManyHelpers(most) => format!("There is room for only {}", super::count(most, "helper")),
        Warning::TalentDoesNotFit => "The talent's condition is not met".into(),
        Warning::NothingToTreat(who) => says(who, "have nothing of that kind to treat"),
        Warning::Short(counter, by) => match counter.owner() {
            Some(who) => says(who, &format!("are {by} {} short", counter.name())),
            None => format!("{by} Threat short"),
        },
    }
}
