//! The Rules tab, and the way to the booklet.

use egui::Key;
use jeddak::rules::Switches;
use jeddak::table::Action;

use crate::harness::Window;

#[test]
fn a_look_at_the_rules_leaves_the_card_waiting_for_its_number() {
    let aimed = || {
        let mut window = Window::fight("white-apes");
        let keys = window.digit("John Carter") + &window.digit("White Ape 1");
        window.keys(&keys);
        window
    };
    let mut undisturbed = aimed();
    undisturbed.keys("3");
    for (there, back) in [(Key::F1, Key::F1), (Key::Slash, Key::Escape), (Key::Questionmark, Key::Slash)] {
        let mut window = aimed();
        window.key(there);
        window.type_text("disarm");
        assert!(window.shows("Dropped, or flung") && !window.shows("One true answer"));
        window.key(back);
        window.keys("3");
        assert!(window.game().card.is_some());
        assert_eq!(window.game().card, undisturbed.game().card);
    }
}

#[test]
fn with_no_game_it_has_the_rules_their_sources_and_the_shortcuts() {
    let mut window = Window::new();
    window.click("Rules");
    window.click("Topic: Hazards");
    assert!(window.shows("[Narrator's Screen]") && window.shows("[ruling]") && !window.shows("Roll 2d20"));
    window.click("Topic: Shortcuts");
    assert!(window.shows("Ctrl+Y or Ctrl+Shift+Z") && window.shows("Drag the ground"));
    window.type_text("zzz");
    assert!(window.shows("Nothing matches"));
}

#[test]
fn it_says_what_each_attribute_is_for() {
    let mut window = Window::new();
    window.click("Rules");
    window.click("Topic: Attributes");
    for attribute in jeddak::rules::Attribute::ALL {
        assert!(window.shows(&format!("{} is for", attribute.name())), "{attribute:?}");
    }
}

#[test]
fn the_switches_are_this_games() {
    let mut window = Window::fight("white-apes");
    let mut switches = Switches::default();
    switches.cheap_obstacles = true;
    window.send(Action::SetSwitches(switches));
    window.key(Key::F1);
    window.type_text("create obstacle");
    assert!(window.shows("set to: 2, 4, 6") && window.shows("2, 4, 6 (default: 2, 6, 12)"));
}

#[test]
fn the_booklet_is_previewed_with_no_game_open() {
    let mut window = Window::new();
    window.command("booklet");
    assert!(window.shows("The Quickstart") && window.app().printout().unwrap().pages.len() > 5);
}
