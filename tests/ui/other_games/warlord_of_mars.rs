//! An evening with the Warlord of Mars companion.

use egui::Key;
use jeddak::other_games::Kind;
use jeddak::other_games::warlord_of_mars::{Board, Hero, Situation, Step};

use crate::harness::Window;

fn with_carter() -> Window {
    let mut window = Window::other(Kind::WarlordOfMars);
    assert!(window.shows("Add a hero for each player"));
    window.click("Add John Carter");
    window
}

fn carter(window: &Window) -> &Hero {
    &window.state::<Board>().heroes[0]
}

#[track_caller]
fn press(window: &mut Window, names: &[&str]) {
    for name in names {
        window.click(name);
    }
}

#[track_caller]
fn throw(window: &mut Window, face: &str) {
    window.click("Face of the die");
    window.ctrl(Key::A);
    window.type_text(&format!("{face}\n"));
}

#[test]
fn a_chain_is_walked_refused_reopened_and_undone() {
    let mut window = with_carter();
    throw(&mut window, "8");
    // A digit finds the box by itself.
    window.type_text("7\n");
    assert!(window.shows("A d6 has no 7."));
    assert_eq!(carter(&window).chains[0].links.len(), 1);
    window.type_text("1\n");
    window.click("Yes, there is");
    window.type_text("10\n");
    assert!(window.shows("200-series duel: d10 shows 10"));
    window.ctrl(Key::Z);
    window.type_text("5\n");

    let mut window = window.reopen();
    assert!(window.shows("200-series duel: d10 shows 5") && window.shows("City encounter under way"));
    throw(&mut window, "2");
    assert!(window.shows("Add 2 on the Duel Results Table"));
    window.click("Undo: City encounter");
    assert_eq!(carter(&window).step(Situation::Encounter), Some(Step::Round));
    window.click("He is dead");
    assert!(window.shows("The duel is now to the death"));
    window.click("Roll or read the die");
    assert_eq!(carter(&window).chains[0].links.len(), 1);
}

#[test]
fn a_captives_secret_is_remembered_and_added() {
    let mut window = with_carter();
    window.click("Situation: Captive");
    throw(&mut window, "8");
    assert!(window.shows("Discovery +1"));
    press(&mut window, &["City: Deserted", "Situation: Discovery", "Roll or read the die"]);
    assert!(window.shows("Pick the number on the arrow first."));
    window.click("Arrow: 6");
    throw(&mut window, "2");
    assert!(window.shows("d10 shows 2 + 1 = 3, against 3"));
    throw(&mut window, "6");
    assert!(window.shows("A defeat counts as a lost outdoor encounter"));
    window.click("End the city game");
    assert!(!window.shows("Discovery +1"));
}

#[test]
fn what_is_remembered_stays_in_view_beside_every_page() {
    let mut window = with_carter();
    press(&mut window, &["Situation: Woola", "Call Woola", "Call Woola", "Call Woola"]);
    assert!(window.shows("appeared twice already"));
    press(&mut window, &["Situation: Mentalists", "Call Tario", "Yes, the Hero won", "Luud: Dead"]);
    assert!(window.shows("is safe from him") && window.shows("Luud is dead."));
    press(&mut window, &["Situation: Transport", "Acquire thoats", "Begin a city game"]);
    press(&mut window, &["Situation: Weapons", "The Hero is unarmed", "Lost the duel", "Situation: Entourage"]);
    window.fill("Number of henchmen", "5");
    window.click("He holds a Princess");
    assert!(window.shows("3 henchmen guard the Villain") && window.shows("2 henchmen guard the Princess"));

    press(&mut window, &["Add a hero", "Add a hero: Carthoris", "Tables"]);
    for words in ["Woola spent", "Beat Tario", "Thoats 1/1", "Imprisoned", "Choose Carthoris"] {
        assert!(window.rect(words).right() < 260.0, "{words}");
    }
    window.click("Print the tables…");
    assert_eq!(window.app().printout().unwrap().pages.len(), 1);
}

#[test]
fn a_hero_is_amended_removed_and_brought_back() {
    let mut window = with_carter();
    window.click("Hero's sheet");
    window.fill("Name of the hero", "Dotar Sojat");
    window.fill("Name of a friend", "Thuvia");
    window.click("Add this friend");
    assert_eq!((carter(&window).name(), carter(&window).discovery_bonus()), ("Dotar Sojat", 1));
    window.click("Remove this hero");
    assert!(window.shows("Who rides tonight?"));
    window.click("Undo: remove hero");
    assert!(window.shows("With Thuvia"));
}

#[test]
fn luuds_arena_asks_who_won_the_mind_battle_and_remembers() {
    let mut window = with_carter();
    window.click("Situation: Luud's arena");
    throw(&mut window, "6");
    assert!(window.shows("Read this face on the board game's table."));
    window.type_text("7\n");
    assert!(window.shows("Did the Hero defeat Luud?"));
    window.click("Yes, the Hero won");
    assert!(window.shows("Beat Luud"));
    throw(&mut window, "0");
    assert!(window.shows("Luud has no hold on him"));
    press(&mut window, &["Undo: Luud's arena", "Undo: Luud's arena"]);
    assert!(window.shows("Did the Hero defeat Luud?") && !window.shows("Beat Luud"));
}

#[test]
fn only_a_nine_asks_what_is_behind_the_defender() {
    let mut window = with_carter();
    window.click("Situation: To hit");
    throw(&mut window, "8");
    assert!(!window.shows("What is behind"));
    throw(&mut window, "9");
    window.click("An airborne edge, behind a Hero");
    assert!(window.shows("The Hero hangs from the edge") && !window.shows("What is behind"));
}
