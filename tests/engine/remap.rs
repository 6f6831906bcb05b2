//! Changing the map under a fight.

use std::sync::Arc;

use jeddak::dice::Dice;
use jeddak::game::Game;
use jeddak::page::Point;
use jeddak::store::files::{self, Source};
use jeddak::store::{Library, layouts};
use jeddak::table::map::{Map, ZoneId};
use jeddak::table::{Action, Consequence, Place, Side};

const STERN: ZoneId = ZoneId(1);
const AMIDSHIPS: ZoneId = ZoneId(2);

fn fight(name: &str) -> Game {
    let library = Library::bundled().unwrap();
    let party: Vec<_> = library.heroes().cloned().collect();
    Game::new("Night", &party, library.encounter(name).unwrap(), Dice::seeded(1))
}

/// Also checks that the game still saves and loads.
fn set(game: &mut Game, map: Option<Map>) -> bool {
    let step = game.apply(Action::SetMap(map.map(Arc::new)).into()).step;
    let text = files::to_text(game).unwrap();
    assert_eq!(Source::from_bytes("game.ron", text.as_bytes()).unwrap().parse::<Game>().unwrap().table, game.table);
    step.is_some()
}

fn edit(game: &mut Game, change: impl FnOnce(&mut Map)) -> bool {
    let mut map = Map::clone(game.table.scene.map.as_ref().unwrap());
    change(&mut map);
    set(game, Some(map))
}

#[test]
fn a_deleted_zones_tokens_go_next_door_and_its_cues_forget_it() {
    let mut game = fight("boarding");
    let count = game.table.combatants.len();
    assert!(edit(&mut game, |map| map.remove_zone(STERN)));
    assert_eq!(game.table.combatants.iter().filter(|who| who.zone() == Some(AMIDSHIPS)).count(), count);
    let Consequence::Terrain { zones, .. } = &game.table.scene.pending[0].trigger.then[0] else { panic!() };
    assert_eq!(zones, &[AMIDSHIPS, ZoneId(3)]);
}

#[test]
fn tokens_follow_a_moved_zone() {
    let mut game = fight("boarding");
    game.table.combatants[0].place = Some(Place { zone: AMIDSHIPS, at: Some(Point(400.0, 100.0)) });
    edit(&mut game, |map| map.zones[1].outline.iter_mut().for_each(|corner| corner.1 += 30.0));
    assert_eq!(game.table.combatants[0].place.unwrap().at, Some(Point(400.0, 130.0)));
}

#[test]
fn only_contacts_that_are_no_longer_near_end() {
    let mut game = fight("boarding");
    let (hero, friend) = (game.table.combatants[0].id, game.table.combatants[1].id);
    let foe = game.table.side(Side::Foes).next().unwrap().id;
    game.table.contacts = vec![(hero, foe), (hero, friend)];
    edit(&mut game, |map| map.unlink(STERN, AMIDSHIPS));
    assert_eq!(game.table.contacts, [(hero, friend)]);
}

#[test]
fn a_map_with_faults_is_refused() {
    let mut game = fight("boarding");
    assert!(!edit(&mut game, |map| map.zones[1].outline.swap(0, 1)));
    assert_eq!(game, fight("boarding"));
}

#[test]
fn any_fight_takes_any_layout_or_none_with_everyone_still_on_the_map() {
    for name in ["boarding", "white-apes", "escape"] {
        for layout in layouts::all() {
            let mut game = fight(name);
            for map in [Some(&layout.map), None, Some(&layout.map)] {
                assert!(set(&mut game, map.cloned()));
                assert!(game.table.combatants.iter().all(|who| who.zone().is_some() == map.is_some()));
            }
        }
    }
}
