//! What would make a delve unusable.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::clock::EVENTS_KEPT;
use super::{Area, BEST, Contest, DIE, Delve, Figure, MOST, Outcome, Side, Traits};
use crate::limits::{LONGEST_NAME, LONGEST_TEXT, too_long, too_many};

const BEST_AT_FIRST_LEVEL: u8 = 5;
/// A full rating and a full bonus.
const LARGEST_HAND: u8 = 2 * BEST;

type Bounded = (&'static str, u8, RangeInclusive<u8>);

pub(super) fn of(delve: &Delve) -> Vec<String> {
    let clock = &delve.clock;
    let counts = [
        ("characters and monsters", delve.figures.len(), 100),
        ("areas", delve.areas.len(), 100),
        ("past events", clock.events.len(), EVENTS_KEPT),
    ];
    let mut faults = too_many("the game", counts);
    faults.extend(delve.figures.iter().flat_map(of_figure));
    faults.extend(delve.areas.iter().flat_map(of_area));
    faults.extend(of_contest(&delve.contest));
    faults.extend(delve.outcome.iter().flat_map(of_outcome));
    faults.extend(outside("the clock", [("number of searchers", clock.searchers, 1..=MOST)]));
    let searched = clock.search.map(|search| ("progress", search.done, 0..=search.room.work() - 1));
    faults.extend(outside("the search", searched));
    faults.extend(too_long(clock.events.iter().flat_map(|event| [&event.area, &event.what]), LONGEST_NAME));
    faults.extend(too_long(
        clock.last_turn.iter().flat_map(|turn| turn.event.iter().chain([&turn.detail])),
        LONGEST_NAME,
    ));
    faults.extend(repeated("figures", delve.figures.iter().map(|figure| figure.id.0)));
    faults.extend(repeated("areas", delve.areas.iter().map(|area| area.id.0)));
    let missing = [delve.contest.actor, delve.contest.opponent].into_iter().flatten();
    let missing = missing.filter(|&id| delve.figure(id).is_none());
    faults.extend(missing.map(|id| format!("the contest names figure {}, and there is none", id.0)));
    let lost = clock.here.filter(|_| delve.here().is_none());
    faults.extend(lost.map(|id| format!("the party is in area {}, and there is none", id.0)));
    faults
}

fn of_figure(figure: &Figure) -> Vec<String> {
    let (name, acted) = (figure.called(), figure.stance.acted.unwrap_or_default());
    let mut numbers = vec![
        ("level", figure.level, 1..=MOST),
        ("damage", figure.damage, 0..=MOST),
        ("armour", figure.armour, 0..=MOST),
        ("Toughness", figure.toughness, 1..=MOST),
        ("harm", figure.harm, 0..=MOST),
        ("bonus", figure.stance.bonus, 0..=BEST),
        ("dice held back", acted.defence.max(acted.control), 0..=LARGEST_HAND),
    ];
    let mut faults = [too_long([&figure.name], LONGEST_NAME), too_long([&figure.notes], LONGEST_TEXT)].concat();
    match figure.traits {
        Traits::Pools(mut pools) => {
            numbers.push(("Perception", pools.perception, 0..=BEST));
            for (attribute, &mut dice) in pools.attributes() {
                numbers.push((attribute, dice, 1..=BEST));
                if figure.side == Side::Party && figure.level == 1 && dice > BEST_AT_FIRST_LEVEL {
                    faults.push(format!("at first level, {name}'s {attribute} is {BEST_AT_FIRST_LEVEL} at most"));
                }
            }
        }
        Traits::Set(_) if figure.side == Side::Party => faults.push(format!("{name} is in the party, so needs pools")),
        Traits::Set(mut ratings) => numbers.extend(ratings.each().map(|(rating, dice)| (rating, *dice, 0..=BEST))),
    }
    [outside(name, numbers), faults].concat()
}

fn of_area(area: &Area) -> Vec<String> {
    [
        outside(area.called(), [("frequency", area.every, 1..=MOST)]),
        too_many(area.called(), [("lines of events", area.events.len(), 100)]),
        too_long(area.events.iter().chain([&area.name]), LONGEST_NAME),
    ]
    .concat()
}

fn of_contest(contest: &Contest) -> Vec<String> {
    let numbers = [
        ("split", contest.actor_split.max(contest.opponent_split).unwrap_or(0), 0..=LARGEST_HAND),
        ("successes needed", contest.needed, 1..=MOST),
        ("hazard", contest.hazard, 0..=BEST),
        ("hazard damage", contest.hazard_damage, 0..=MOST),
        ("obstacle", contest.obstacle, 1..=BEST),
    ];
    let mut faults = outside("the contest", numbers);
    if contest.actor.is_some() && contest.actor == contest.opponent {
        faults.push("a contest needs two different figures".into());
    }
    faults
}

fn of_outcome(outcome: &Outcome) -> Vec<String> {
    let throws = || outcome.verdicts.iter().flat_map(|verdict| &verdict.throws);
    let largest = throws().map(|throw| throw.faces.len()).max().unwrap_or(0);
    let counts =
        [("tests", outcome.verdicts.len(), 3), ("throws", throws().count(), 6), ("dice", largest, LARGEST_HAND.into())];
    let sums = outcome.verdicts.iter().flat_map(|verdict| &verdict.sum);
    let words = outcome.verdicts.iter().map(|verdict| &verdict.words).chain(throws().map(|throw| &throw.part));
    [
        too_many("the last outcome", counts),
        outside("the last outcome", throws().flat_map(|throw| &throw.faces).map(|&face| ("face", face, 1..=DIE))),
        too_long(words.chain(sums).chain([&outcome.about, &outcome.headline]), 3 * LONGEST_NAME),
    ]
    .concat()
}

fn outside(owner: &str, numbers: impl IntoIterator<Item = Bounded>) -> Vec<String> {
    let wrong = numbers.into_iter().filter(|(_, number, range)| !range.contains(number));
    let fault = |(what, number, range): Bounded| {
        format!("{owner}'s {what} must be from {} to {}, not {number}", range.start(), range.end())
    };
    wrong.map(fault).collect()
}

fn repeated(what: &str, mut ids: impl Iterator<Item = u32>) -> Option<String> {
    let mut seen = HashSet::new();
    ids.find(|&id| !seen.insert(id)).map(|id| format!("two {what} have the id {id}"))
}
