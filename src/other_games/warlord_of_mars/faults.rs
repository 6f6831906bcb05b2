//! What a file, an edit or a move may not leave behind.

use super::{Board, Chain, Hero, Link, WOOLA_APPEARANCES, Whereabouts};
use crate::fault::{At, at, distinct};

pub const MOST_HEROES: usize = 12;
pub const LAST_TURN: u16 = 9_999;
/// Of a party, a guard, a bonus or a list of friends.
pub const LARGEST_COUNT: u8 = 99;
const LONGEST_CHAIN: usize = 200;

pub(super) fn check(board: &At<Board>) {
    let heroes = at!(board.heroes);
    heroes.of("the game").at_most("heroes", MOST_HEROES);
    at!(board.turn).within("the Strategic turn", 1..=LAST_TURN);
    at!(board.woola.appearances).within("the count of Woola's appearances", 0..=WOOLA_APPEARANCES);
    let hosts = [at!(board.tario.whereabouts), at!(board.luud.whereabouts)].map(|at| match at.value() {
        Whereabouts::Entourage(id) => Some(at.part(0).holding(id)),
        _ => None,
    });
    for id in [at!(board.last_hero).some(), at!(board.woola.master).some()].into_iter().chain(hosts).flatten() {
        id.refers_to("hero", id.0, board.hero(*id));
    }
    distinct("heroes", heroes.each().map(|it| at!(it.id)), |id| id.0);
    heroes.each().take(MOST_HEROES).for_each(|it| hero(&it.of(it.name())));
}

fn hero(hero: &At<Hero>) {
    at!(hero.friends).each().chain([at!(hero.name)]).for_each(|name| name.fits_name());
    at!(hero.friends).at_most("friends", LARGEST_COUNT.into());
    at!(hero.party).within("the party", 1..=LARGEST_COUNT);
    at!(hero.transport).some().inspect(|it| at!(it.capacity).within("transport capacity", 1..=LARGEST_COUNT));
    at!(hero.city_game).some().inspect(|it| at!(it.bonus).within("the bonus for this city game", 0..=LARGEST_COUNT));
    for (what, count) in [
        ("the bonus for the next city game", at!(hero.next_city_bonus)),
        ("the count of henchmen", at!(hero.entourage.henchmen)),
        ("the room for reinforcements", at!(hero.entourage.room)),
        ("the count of Warriors due", at!(hero.entourage.due_to_princess.warriors)),
        ("the count of Warriors due", at!(hero.entourage.due_to_villain.warriors)),
    ] {
        count.within(what, 0..=LARGEST_COUNT);
    }
    let mut seen = Vec::new();
    for it in at!(hero.chains).each() {
        match it.situation() {
            None => it.breaks("has a chain that does not begin with a situation"),
            Some(start) if seen.contains(&start) => it.breaks(format!("has two chains for {}", start.name())),
            Some(start) => seen.push(start),
        }
        chain(&it);
    }
}

fn chain(chain: &At<Chain>) {
    // A file holds a chain as the bare list.
    let links = chain.holding(&chain.links);
    links.at_most("steps in one chain", LONGEST_CHAIN);
    let follows = |link: &Link, before: &Link| before.leads_to().is_some_and(|step| link.answers(step));
    if let Some((link, _)) = links.each().skip(1).zip(links.iter()).find(|(link, before)| !follows(link, before)) {
        link.breaks("has a chain with a step that does not follow from the one before");
    }
    for link in links.each() {
        if let Some((face, sides)) = link.die() {
            link.field("face").holding(&face).within(format_args!("the face of a d{sides}"), 1..=sides);
        }
        match link.value() {
            Link::Discovery { arrow, .. } => {
                link.field("arrow").holding(arrow).within("the number on an arrow", 1..=10)
            }
            Link::Captive { name, .. } => link.field("name").holding(name).fits_name(),
            _ => {}
        }
    }
}
