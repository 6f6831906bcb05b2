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
    window.click("Characters");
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
