//! From an empty library to the table and the printer, by clicks and keys alone.

use egui::Key;
use jeddak::page::{Item, Placement};

use crate::harness::Window;

fn fill(window: &mut Window, name: &str, text: &str) {
    window.click(name);
    window.ctrl(Key::A);
    window.type_text(text);
}

fn choose(window: &mut Window, menu: &str, option: &str) {
    window.click(menu);
    window.click(&format!("{menu}: {option}"));
}

fn printed_words(window: &Window) -> String {
    let mut words = Vec::new();
    for page in &window.app().printout().unwrap().pages {
        page.visit(Placement::default(), &mut |item, _| {
            if let Item::Text(text) = item {
                words.push(text.text.trim().to_owned());
            }
        });
    }
    words.join(" ").to_lowercase()
}

#[test]
fn a_new_hero_fights_with_a_custom_talent_and_is_printed() {
    let mut window = Window::new();
    window.prepare("Characters");
    window.click("New character");
    fill(&mut window, "Name", "Zala Zors");
    window.click("New talent");
    window.type_text("Storm of Steel");
    choose(&mut window, "Add a condition", "Attacking");
    choose(&mut window, "Add an effect", "Bonus Momentum");
    window.click("Effect 1 amount up");
    window.click("Add a weapon");
    window.type_text("Heirloom sword");

    let mut window = window.restart(None);
    window.click("New game");
    window.click("Start the game");
    let minions = window.who("Raiders A").minions().unwrap();
    let keys = window.digit("Zala Zors") + &window.digit("Raiders A");
    window.keys(&keys);
    window.click("Change the card");
    assert!(window.shows("Storm of Steel") && window.shows("Heirloom sword"));
    // Two successes against none earn 1 Momentum, and the talent adds its 2.
    window.keys("201\n");
    assert_eq!((&window.game().card, window.who("Raiders A").minions()), (&None, Some(minions - 1)));
    assert_eq!(window.who("Zala Zors").momentum, 3);

    window.ctrl(Key::P);
    let words = printed_words(&window);
    for typed in ["zala zors", "storm of steel", "heirloom sword"] {
        assert!(words.contains(typed), "{typed} is not in {words}");
    }
    let path = window.folder().join("zala.pdf");
    window.click("Save PDF…");
    window.type_path(&path);
    assert!(std::fs::read(path).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_new_character_is_named_by_typing_at_once() {
    let mut window = Window::new();
    window.prepare("Characters");
    window.click("New character");
    window.type_text("Vor Daj");
    assert!(window.shows("Show Vor Daj") && !window.shows("Show New character"));
}

#[test]
fn a_renamed_starting_point_drops_the_old_short_name() {
    let mut window = Window::new();
    window.prepare("Characters");
    window.click("Random hero");
    let sheet = |window: &Window| window.app().library().characters.documents().last().unwrap().clone();
    assert_ne!(sheet(&window).short_name, "");
    fill(&mut window, "Name", "Thuvia of Ptarth");
    assert_eq!((&*sheet(&window).name, &*sheet(&window).short_name), ("Thuvia of Ptarth", ""));
}

#[test]
fn the_kit_has_the_narrators_villain_before_they_enter() {
    let mut window = Window::fight("boarding");
    window.prepare("Characters");
    window.click("New character");
    fill(&mut window, "Name", "Vor Daj");
    window.click("Rank: Villain");
    window.command("table kit");
    assert!(printed_words(&window).contains("vor daj"));
}

#[test]
fn printing_warns_of_a_sheet_that_the_game_has_not_caught_up_with() {
    let mut window = Window::new();
    window.prepare("Characters");
    window.click("New character");
    let mut window = window.restart(None);
    window.click("New game");
    window.click("Start the game");
    window.prepare("Characters");
    fill(&mut window, "Title", "Jedwar of Gathol");
    window.key(Key::Escape);
    window.command("table kit");
    assert!(window.shows("prints from the game's copy"));
    window.key(Key::Escape);
    window.click("Update in game");
    window.command("table kit");
    assert!(!window.shows("prints from the game's copy") && printed_words(&window).contains("gathol"));
}
