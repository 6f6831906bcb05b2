//! An evening of MORE.

use egui::Key;
use egui::accesskit::Action;
use egui_kittest::kittest::{NodeT, Queryable, by};
use jeddak::other_games::Kind;
use jeddak::other_games::more::{ContestKind, Delve};

use crate::harness::Window;

/// A thief with Combat 3 and Stealth 4, and a set ghoul with Perception 3.
fn thief_and_ghoul() -> Window {
    let mut window = Window::other(Kind::More);
    window.click("Add the first character");
    window.type_text("Thief");
    window.click("Character 1: Combat up");
    window.fill("Character 1: Stealth", "4");
    window.click("Monsters");
    window.click("Add a set monster");
    window.type_text("Ghoul");
    window.click("Monster 1: Perception up");
    window.click("Contests");
    window
}

fn harm(window: &Window) -> Vec<u8> {
    window.state::<Delve>().figures.iter().map(|figure| figure.harm).collect()
}

#[test]
fn a_failed_ambush_is_fought_out_printed_reopened_and_undone() {
    let mut window = thief_and_ghoul();
    window.click("Contest: Sneak attack");
    window.fill("Thief: Hiding faces", "1 2");
    window.click("Ghoul: Perception faces");
    window.type_text("1 3 5\n");
    window.node("Thief is detected: 2 bonus dice for Ghoul");

    window.click("Ghoul: 4 Attack, 2 Defence, hits 81.3%, is not hit 68.8%");
    window.click("Thief: 3 Attack, 0 Defence, hits 50.0%, is not hit 6.3%");
    window.fill("Thief: Attack faces", "1 3 5");
    window.fill("Ghoul: Attack faces", "1 2 2 2");
    window.fill("Ghoul: Defence faces", "1 2");
    window.click("Roll the contest");
    assert_eq!(harm(&window), [2, 3]);

    let mut window = window.reopen();
    window.node("Both hit");
    window.click("Undo: melee");
    assert_eq!(harm(&window), [0, 0]);
    window.click("Print this game");
    assert_eq!(window.app().printout().unwrap().pages.len(), 2);
}

#[test]
fn impossible_input_is_refused_in_place() {
    let mut window = thief_and_ghoul();
    let before = window.document().clone();
    window.fill("Thief: Attack dice", "4");
    assert!(window.shows("Thief has 3 dice to split, not 4."));
    window.fill("Thief: Attack faces", "1 7");
    window.click("Roll the contest");
    assert!(window.shows("Thief's Attack: a d6 has no 7."));
    window.click("Party");
    window.fill("Character 1: Will", "6");
    assert!(window.shows("Thief is of first level, where Will is 5 at most."));
    assert_eq!(*window.document(), before);
}

#[test]
fn wrong_faces_keep_the_focus_and_their_warning_is_one_line() {
    let mut window = thief_and_ghoul();
    window.click("Thief: Attack faces");
    window.type_text("1");
    assert!(!window.shows("2d6 shows"));
    window.key(Key::Enter);
    let (warning, faces) = (window.rect("⚠ 2d6 shows 2 faces, not 1."), window.rect("Thief: Attack faces"));
    assert!(warning.top() >= faces.bottom() && warning.height() < 30.0, "{warning:?}");
    window.type_text(" 3\n");
    assert_eq!(window.state::<Delve>().outcome.as_ref().unwrap().verdicts[0].throws[0].faces, [1, 3]);
}

#[test]
fn the_largest_pool_leaves_its_splits_the_roll_and_the_result_in_view() {
    let mut window = thief_and_ghoul();
    window.click("Party");
    for (name, number) in [("Level", "2"), ("Combat", "10"), ("Stealth", "10"), ("Toughness", "99")] {
        window.fill(&format!("Character 1: {name}"), number);
    }
    window.click("Monsters");
    window.fill("Monster 1: Toughness", "99");
    window.click("Contests");
    for kind in ["Sneak attack", "Melee", "Pursuit", "Get away"] {
        window.click(&format!("Contest: {kind}"));
        window.click("Roll the contest");
        let roll = window.rect("Roll the contest");
        let lowest = |words| {
            window.harness.query_all_by_label_contains(words).map(|node| node.rect().bottom()).reduce(f32::max).unwrap()
        };
        assert!(lowest("Thief: 0 ") < roll.top() && lowest("]: ") < 690.0, "{kind}");
    }
    assert_eq!(window.document().log.len(), 4);
}

#[test]
fn the_roster_chooses_who_fights_and_corrects_harm() {
    let mut window = thief_and_ghoul();
    window.click("Edit the monsters");
    window.click("Copy Monster 1");
    window.click("Contests");
    window.click("Ghoul 2: Toughness left down");
    window.node("Ghoul: Attack faces");
    window.click("Choose Ghoul 2");
    window.node("Ghoul 2: Attack faces");
    assert_eq!(harm(&window), [0, 0, 1]);
    (0..3).for_each(|_| window.ctrl(Key::Z));
    window.node("Ghoul: Attack faces");
}

#[test]
fn the_clock_brings_an_areas_events() {
    let mut window = Window::other(Kind::More);
    window.click("Exploration");
    window.click("Add an area");
    window.fill("Turns between checks", "2");
    window.click("Events of the area");
    window.type_text("Rats\nBats");
    window.click("Search: Medium room");
    window.click("Play a turn");
    assert!(window.shows("The medium room needs 1 more turn."));
    window.fill("Check die", "1");
    window.click("Event die");
    window.type_text("2\n");
    window.node("4 min gone");
    assert_eq!(window.state::<Delve>().clock.events[0].what, "Bats");
}

#[test]
fn every_control_has_its_own_name_and_fits_across_with_large_text() {
    let mut window = thief_and_ghoul();
    window.click("Exploration");
    window.click("Add an area");
    let contests = ContestKind::ALL.map(|kind| format!("Contest: {}", kind.name()));
    let places =
        ["Party", "Monsters", "Exploration", "Contests"].into_iter().chain(contests.iter().map(String::as_str));
    window.harness.set_size(egui::vec2(683.0, 1200.0));
    window.settle();
    for place in places {
        window.click(place);
        let mut names = std::collections::HashSet::new();
        for node in window.harness.query_all(by().predicate(|node| node.data().supports_action(Action::Focus))) {
            let name = node.accesskit_node().label().unwrap_or_default();
            assert!(node.rect().right() <= 683.0, "{place}: {name} is out of reach");
            assert!(!name.is_empty() && names.insert(name.clone()), "{place}: {name:?}");
        }
    }
}

#[test]
fn a_trapped_runner_does_not_escape_until_freed() {
    let mut window = thief_and_ghoul();
    window.click("Contest: Pursuit");
    window.click("The hazard: Traps");
    let thief = [("Thief: Pursuit", "2 2"), ("Thief: Footing", "1"), ("Thief: Hazard", "2")];
    let ghoul = [("Ghoul: Pursuit", "1 1"), ("Ghoul: Footing", "2 2"), ("Ghoul: Hazard", "2")];
    thief.into_iter().chain(ghoul).for_each(|(dice, faces)| window.fill(&format!("{dice} faces"), faces));
    window.click("Roll the contest");
    window.node("The chase goes on");

    let mut window = window.reopen();
    assert!(window.shows("Ghoul: 2 Pursuit, 2 Footing, escapes 0%"));
    window.click("Free Ghoul");
    assert!(!window.shows("escapes 0%"));
}
