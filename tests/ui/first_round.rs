//! The opening of a whole game, to the end of round 1, through the real widgets.

use jeddak::dice::Dice;
use jeddak::game::Game;
use jeddak::rules::DamageType::{Confusion, Fear, Injury};
use jeddak::rules::{DamageType, Range};
use jeddak::store::Library;
use jeddak::table::Counter;

use crate::card::{change, faces, open_attack};
use crate::harness::Window;

const PARTY: [&str; 4] = ["Carter", "Dejah", "Tars", "Kantos"];

/// Momentum and Luck in the party's order, then Threat.
fn ledger(window: &Window) -> ([u8; 4], [u8; 4], u8) {
    let party = PARTY.map(|name| window.who(name));
    (party.map(|hero| hero.momentum), party.map(|hero| hero.luck), window.game().table.threat)
}

fn stress(window: &Window, name: &str, track: DamageType) -> u8 {
    let table = &window.game().table;
    table.read(table.stress_counter(window.who(name).id, track)).unwrap().0
}

fn drag_onto(window: &mut Window, who: &str, other: &str) {
    let [from, to] = [who, other].map(|name| window.rect(&format!("Token: {}", window.who(name).name)).center());
    window.drag(from, to);
    assert_eq!(window.game().table.range(window.who(who).id, window.who(other).id), Range::Immediate);
}

#[track_caller]
fn apply(window: &mut Window) {
    let game = window.game();
    assert_eq!(game.preview(game.card.as_ref().unwrap()).warnings, []);
    window.click("Apply");
}

fn takes_it_on_the_chin(window: &mut Window, who: &str) {
    change(window, &[&format!("{who}: pair"), "Daring + Might"]);
}

fn before_the_fight(window: &mut Window) {
    window.keys("g");
    for (hero, rolled) in PARTY.into_iter().zip(["4 9", "10 16", "14 19", "2 6"]) {
        faces(window, hero, "die", rolled);
    }
    apply(window);
    assert_eq!(ledger(window), ([2, 0, 0, 3], [5, 4, 4, 5], 18));

    window.keys("g");
    change(window, &["The group's pair", "Cunning + Might", "The group's Difficulty", "Challenging 2"]);
    (0..2).for_each(|_| window.click("Combat dice on a failure up"));
    for name in ["Tracks for the damage", "Allow Fear", "Allow Injury", "Tracks for the damage"] {
        window.click(name);
    }
    for (hero, rolled) in PARTY.into_iter().zip(["6 13", "8 15", "7 20", "3 12"]) {
        faces(window, hero, "die", rolled);
    }
    faces(window, "Dejah", "combat die", "2 5");
    for (hero, choice) in [("Dejah", "take it as Fear"), ("Tars", "trade the Complication")] {
        ["result", choice, "result"].into_iter().for_each(|control| window.click(&format!("{hero}: {control}")));
    }
    apply(window);
    assert_eq!((ledger(window), stress(window, "Dejah", Fear)), (([3, 0, 0, 3], [5, 4, 4, 5], 20), 5));
}

fn the_heroes_and_an_interruption(window: &mut Window) {
    drag_onto(window, "Carter", "Raiders A");
    open_attack(window, "Carter", "Raiders A");
    window.click("Carter: Momentum die");
    faces(window, "Carter", "die", "5 11 18");
    faces(window, "Raiders A", "die", "10 15");
    faces(window, "Raiders A", "combat die", "3 4");
    window.keys("kk");
    apply(window);
    assert_eq!((window.who("Carter").momentum, window.who("Raiders A").minions()), (2, Some(1)));

    window.keys(&(window.digit("Raiders B") + "i"));
    drag_onto(window, "Raiders B", "Dejah");
    open_attack(window, "Raiders B", "Dejah");
    faces(window, "Raiders B", "die", "7 16 3 13");
    faces(window, "Dejah", "die", "12 17");
    window.keys("xx");
    faces(window, "Dejah", "combat die", "2 5 6 3");
    window.click("Dejah: take it as Confusion");
    apply(window);
    assert_eq!((ledger(window).2, stress(window, "Dejah", Confusion), stress(window, "Dejah", Injury)), (19, 4, 3));

    drag_onto(window, "Tars", "Raiders B");
    open_attack(window, "Tars", "Raiders B");
    change(window, &["Tars: Luck die"]);
    assert!(window.shows("14/6"), "Mighty Warrior offers the better pair");
    faces(window, "Tars", "die", "9 15");
    takes_it_on_the_chin(window, "Raiders B");
    faces(window, "Raiders B", "die", "5 19");
    faces(window, "Raiders B", "combat die", "1 6");
    window.click("Tars: Kill minion");
    apply(window);
    assert_eq!((window.who("Tars").luck, window.who("Raiders B").minions()), (3, Some(1)));

    open_attack(window, "Kantos", "Lieutenant");
    change(window, &["Kantos: with Pistol"]);
    faces(window, "Kantos", "die", "8 14");
    takes_it_on_the_chin(window, "Lieutenant");
    faces(window, "Lieutenant", "die", "13 16");
    window.click("Buy the tie");
    apply(window);
    assert_eq!((ledger(window).2, stress(window, "Lieutenant", Injury)), (18, 12));

    window.keys(&window.digit("Dejah"));
    window.click("Princess of Mars");
    window.keys(&window.digit("Lieutenant"));
    faces(window, "Dejah", "die", "5 10");
    apply(window);
    assert_eq!(window.who("Lieutenant").tags[0].spares, Some(window.who("Dejah").id));
}

fn the_foes(window: &mut Window) {
    drag_onto(window, "Lieutenant", "Kantos");
    open_attack(window, "Lieutenant", "Kantos");
    change(window, &["Lieutenant: Threat die"]);
    faces(window, "Lieutenant", "die", "12 15 20");
    faces(window, "Kantos", "die", "2 7");
    window.click("Lieutenant: trade the Complication");
    window.click("Counterstrike");
    assert_eq!(ledger(window).2, 15);

    faces(window, "Kantos", "die", "4 10");
    faces(window, "Lieutenant", "die", "9 17");
    window.keys("xx");
    faces(window, "Lieutenant", "combat die", "1 2 5 3 4");
    apply(window);
    let lieutenant = window.who("Lieutenant").id;
    assert_eq!(stress(window, "Lieutenant", Injury), 7);
    assert_eq!(window.game().table.read(Counter::Afflictions(lieutenant, Injury)).unwrap().0, 1);

    open_attack(window, "Raiders A", "Carter");
    change(window, &["Carter: pair"]);
    window.click("Cunning + Might");
    faces(window, "Raiders A", "die", "11 14");
    faces(window, "Carter", "die", "15 19");
    apply(window);
    window.click("End round");
}

#[test]
fn the_first_round_keeps_every_ledger() {
    let library = Library::bundled().unwrap();
    let party = PARTY.map(|name| library.heroes().find(|hero| hero.name.contains(name)).unwrap().clone());
    let game = Game::new("First round", &party, library.encounter("boarding").unwrap(), Dice::seeded(1));
    let mut window = Window::playing(game);
    before_the_fight(&mut window);
    the_heroes_and_an_interruption(&mut window);
    the_foes(&mut window);
    assert_eq!(ledger(&window), ([1, 0, 0, 2], [5, 3, 3, 5], 15));
    assert_eq!(window.game().table.scene.round, Some(2));
}
