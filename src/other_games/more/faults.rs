//! What would make a delve unusable.

use super::clock::EVENTS_KEPT;
use super::{Area, BEST, Clock, Contest, DIE, Delve, Figure, MOST, Outcome, Side, Traits};
use crate::fault::{At, at, distinct};
use crate::limits::LONGEST_NAME;

const BEST_AT_FIRST_LEVEL: u8 = 5;
/// A full rating and a full bonus.
const LARGEST_HAND: u8 = 2 * BEST;

pub(super) fn check(delve: &At<Delve>) {
    let (figures, areas) = (at!(delve.figures), at!(delve.areas));
    figures.of("the game").at_most("characters and monsters", 100);
    areas.of("the game").at_most("areas", 100);
    distinct("figures", figures.each().map(|it| at!(it.id)), |id| id.0);
    distinct("areas", areas.each().map(|it| at!(it.id)), |id| id.0);
    figures.each().for_each(|it| figure(&it.of(it.called())));
    areas.each().for_each(|it| area(&it.of(it.called())));
    contest(&at!(delve.contest).of("the contest"), delve);
    at!(delve.outcome).of("the last outcome").some().inspect(outcome);
    clock(&at!(delve.clock).of("the clock"), delve);
}

fn figure(figure: &At<Figure>) {
    at!(figure.name).fits_name();
    at!(figure.notes).fits_text();
    at!(figure.level).within("level", 1..=MOST);
    at!(figure.damage).within("damage", 0..=MOST);
    at!(figure.armour).within("armour", 0..=MOST);
    at!(figure.toughness).within("Toughness", 1..=MOST);
    at!(figure.harm).within("harm", 0..=MOST);
    at!(figure.stance.bonus).within("the bonus", 0..=BEST);
    if let Some(acted) = at!(figure.stance.acted).some() {
        at!(acted.defence).within("dice held back", 0..=LARGEST_HAND);
        at!(acted.control).within("dice held back", 0..=LARGEST_HAND);
    }
    let traits = at!(figure.traits);
    match figure.traits {
        Traits::Pools(pools) => {
            let pools = traits.part(0).holding(&pools);
            at!(pools.perception).within("Perception", 0..=BEST);
            for (name, dice) in
                [("Combat", at!(pools.combat)), ("Stealth", at!(pools.stealth)), ("Will", at!(pools.will))]
            {
                dice.within(name, 1..=BEST);
                if figure.side == Side::Party && figure.level == 1 && *dice > BEST_AT_FIRST_LEVEL {
                    dice.breaks(format!("is of first level, where {name} is {BEST_AT_FIRST_LEVEL} at most"));
                }
            }
        }
        Traits::Set(_) if figure.side == Side::Party => traits.breaks("is in the party, so needs pools"),
        Traits::Set(mut ratings) => {
            let fields = [
                "attack",
                "defence",
                "ranged",
                "control",
                "closing",
                "pursuit",
                "footing",
                "perception",
                "sneak",
                "will",
            ];
            for ((name, dice), field) in ratings.each().into_iter().zip(fields) {
                traits.part(0).field(field).holding(&*dice).within(name, 0..=BEST);
            }
        }
    }
}

fn area(area: &At<Area>) {
    at!(area.every).within("frequency", 1..=MOST);
    at!(area.events).at_most("lines of events", 100);
    at!(area.events).each().chain([at!(area.name)]).for_each(|name| name.fits_name());
}

fn contest(contest: &At<Contest>, delve: &Delve) {
    for split in [at!(contest.actor_split), at!(contest.opponent_split)].iter().filter_map(At::some) {
        split.within("the split", 0..=LARGEST_HAND);
    }
    at!(contest.needed).within("the successes needed", 1..=MOST);
    at!(contest.hazard).within("the hazard", 0..=BEST);
    at!(contest.hazard_damage).within("the hazard's damage", 0..=MOST);
    at!(contest.obstacle).within("the obstacle", 1..=BEST);
    if contest.actor.is_some() && contest.actor == contest.opponent {
        at!(contest.opponent).breaks("needs two different figures");
    }
    for id in [at!(contest.actor), at!(contest.opponent)].iter().filter_map(At::some) {
        id.refers_to("figure", id.0, delve.figure(*id));
    }
}

fn outcome(outcome: &At<Outcome>) {
    let verdicts = at!(outcome.verdicts);
    let throws = || verdicts.each().flat_map(|verdict| at!(verdict.throws).each());
    verdicts.at_most("tests", 3);
    verdicts.counts("throws", throws().count(), 6);
    for faces in throws().map(|throw| at!(throw.faces)) {
        faces.at_most("dice", LARGEST_HAND.into());
        faces.each().for_each(|face| face.within("a face", 1..=DIE));
    }
    let words = verdicts.each().flat_map(|verdict| at!(verdict.sum).some().into_iter().chain([at!(verdict.words)]));
    for text in words.chain(throws().map(|throw| at!(throw.part))).chain([at!(outcome.about), at!(outcome.headline)]) {
        text.no_longer_than(3 * LONGEST_NAME);
    }
}

fn clock(clock: &At<Clock>, delve: &Delve) {
    at!(clock.events).at_most("past events", EVENTS_KEPT);
    at!(clock.searchers).within("the number of searchers", 1..=MOST);
    if let Some(search) = at!(clock.search).of("the search").some() {
        at!(search.done).within("progress", 0..=search.room.work() - 1);
    }
    at!(clock.events).each().flat_map(|event| [at!(event.area), at!(event.what)]).for_each(|name| name.fits_name());
    if let Some(turn) = at!(clock.last_turn).some() {
        at!(turn.event).some().into_iter().chain([at!(turn.detail)]).for_each(|name| name.fits_name());
    }
    if let Some(here) = at!(clock.here).of("the party's place").some() {
        here.refers_to("area", here.0, delve.here());
    }
}
