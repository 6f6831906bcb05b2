//! What a file, an edit or a move may not leave behind.

use std::ops::RangeInclusive;

use super::{Board, Chain, Hero, Link, Mentalist, WOOLA_APPEARANCES, Whereabouts};
use crate::limits::{LONGEST_NAME, too_long, too_many};

pub const MOST_HEROES: usize = 12;
pub const LAST_TURN: u16 = 9_999;
/// Of a party, a guard, a bonus or a list of friends.
pub const LARGEST_COUNT: u8 = 99;
const LONGEST_CHAIN: usize = 200;

fn outside<N: PartialOrd + std::fmt::Display>(what: &str, value: N, range: RangeInclusive<N>) -> Option<String> {
    (!range.contains(&value))
        .then(|| format!("{what} is {value}, and must be from {} to {}", range.start(), range.end()))
}

pub(super) fn of(board: &Board) -> Vec<String> {
    let mut faults = too_many("the game", [("heroes", board.heroes.len(), MOST_HEROES)]);
    faults.extend(outside("the Strategic turn", board.turn, 1..=LAST_TURN));
    faults.extend(outside("the count of Woola's appearances", board.woola.appearances, 0..=WOOLA_APPEARANCES));
    let hosts = Mentalist::ALL.map(|mentalist| match board.standing(mentalist).whereabouts {
        Whereabouts::Entourage(id) => Some(id),
        _ => None,
    });
    let named = [board.last_hero, board.woola.master].into_iter().chain(hosts).flatten();
    faults.extend(named.filter(|id| board.hero(*id).is_none()).map(|id| format!("no hero has the id {}", id.0)));
    for (position, hero) in board.heroes.iter().enumerate().take(MOST_HEROES) {
        if board.heroes[..position].iter().any(|earlier| earlier.id == hero.id) {
            faults.push(format!("two heroes have the id {}", hero.id.0));
        }
        faults.extend(of_hero(hero));
    }
    faults
}

fn of_hero(hero: &Hero) -> Vec<String> {
    let (name, entourage) = (hero.name(), hero.entourage);
    let mut faults = too_long(hero.friends.iter().chain([&hero.name]), LONGEST_NAME);
    faults.extend(too_many(name, [("friends", hero.friends.len(), LARGEST_COUNT.into())]));
    for (what, value, least) in [
        ("party", hero.party, 1),
        ("transport capacity", hero.transport.map_or(1, |transport| transport.capacity), 1),
        ("bonus for this city game", hero.city_game.map_or(0, |game| game.bonus), 0),
        ("bonus for the next city game", hero.next_city_bonus, 0),
        ("count of henchmen", entourage.henchmen, 0),
        ("room for reinforcements", entourage.room, 0),
        ("count of Warriors due", entourage.due_to_princess.warriors.max(entourage.due_to_villain.warriors), 0),
    ] {
        faults.extend(outside(&format!("{name}'s {what}"), value, least..=LARGEST_COUNT));
    }
    let mut seen = Vec::new();
    for chain in &hero.chains {
        match chain.situation() {
            None => faults.push(format!("{name} has a chain that does not begin with a situation")),
            Some(at) if seen.contains(&at) => faults.push(format!("{name} has two chains for {}", at.name())),
            Some(at) => seen.push(at),
        }
        faults.extend(of_chain(name, chain));
    }
    faults
}

fn of_chain(owner: &str, chain: &Chain) -> Vec<String> {
    let mut faults = too_many(owner, [("steps in one chain", chain.links.len(), LONGEST_CHAIN)]);
    if !chain.links.windows(2).all(|pair| pair[0].leads_to().is_some_and(|step| pair[1].answers(step))) {
        faults.push(format!("{owner} has a chain with a step that does not follow from the one before"));
    }
    for link in &chain.links {
        faults
            .extend(link.die().and_then(|(face, sides)| outside(&format!("the face of a d{sides}"), face, 1..=sides)));
        match link {
            Link::Discovery { arrow, .. } => faults.extend(outside("the number on an arrow", *arrow, 1..=10)),
            Link::Captive { name, .. } => faults.extend(too_long([name], LONGEST_NAME)),
            _ => {}
        }
    }
    faults
}
