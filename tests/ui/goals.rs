//! A fight with goals, a clock and an ally, from the builder to the table, the players and paper.

use egui::Key;
use jeddak::page::{Item, Placement};
use jeddak::table::Side;

use crate::harness::Window;

fn reach_for(window: &mut Window, name: &str) {
    window.node(name).scroll_to_me();
    window.settle();
    window.click(name);
}

fn add(window: &mut Window, what: &str) {
    reach_for(window, "Add a goal, clock or ally");
    window.click(&format!("Add a goal, clock or ally: {what}"));
}

fn rescue() -> Window {
    let mut window = Window::new();
    window.prepare("Encounters");
    window.click("New encounter");
    window.type_text("Rescue");
    window.click("Add Raider");
    add(&mut window, "Goal: pass a task");
    reach_for(&mut window, "Goal 1 title");
    window.type_text("Pick the lock");
    reach_for(&mut window, "Goal 1 passes up");
    add(&mut window, "Goal: protect someone");
    reach_for(&mut window, "Ally 1: someone else");
    window.type_text("lieutenant\n");
    add(&mut window, "An outside helper");
    add(&mut window, "A clock");
    window
}

#[test]
fn a_rescue_is_built_and_won_at_its_task() {
    let mut window = rescue();
    window.click("Run encounter");
    assert!(window.who("Lieutenant").ally && window.game().table.scene.outsider.is_some());
    window.click("Go for Pick the lock");
    window.keys("2\n");
    window.key(Key::N);
    window.key(Key::Y);
    assert!(["Pick the lock · 1 of 2", "Protect Raider Lieutenant", "Time runs out"].iter().all(|it| window.shows(it)));
    window.key(Key::Y);
    window.click("Go for Pick the lock");
    window.keys("2\n");
    assert!(window.shows("The heroes have won"));
}

#[test]
fn a_clock_that_is_ticked_full_loses_the_fight() {
    let mut window = rescue();
    window.click("Run encounter");
    (0..4).for_each(|_| window.click("Tick the clock Time runs out"));
    window.click("Play the cue Time runs out");
    assert_eq!(window.game().victor(), Some(Side::Foes));
}

#[test]
fn all_of_it_is_printed() {
    let mut window = rescue();
    window.click("Print encounter");
    let mut text = String::new();
    window.app().printout().unwrap().pages[0].visit(Placement::default(), &mut |item, _| {
        if let Item::Text(words) = item {
            text += &words.text;
        }
    });
    let text = text.to_lowercase().replace(' ', "");
    for words in
        ["passreason+daringatd22times", "itfailsifraiderlieutenantfalls", "allies", "aseachroundends", "helper"]
    {
        assert!(text.contains(words), "{words} is not in {text}");
    }
}
