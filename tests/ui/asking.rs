//! The table asks one thing at a time, keeps still, and explains itself.

use egui::accesskit::Action as Access;
use egui::{Event, Key};
use egui_kittest::kittest::{NodeT, Queryable, by};
use jeddak::table::{Seat, Side};

use crate::card::open_attack;
use crate::harness::Window;

fn successes(window: &Window) -> Vec<Option<u8>> {
    window.game().card.iter().flat_map(|card| &card.parts).map(|part| part.successes).collect()
}

#[test]
fn the_first_card_says_what_to_ask_and_shows_one_chance() {
    let mut window = Window::fight("boarding");
    open_attack(&mut window, "Carter", "Lieutenant");
    assert!(window.shows("Ask Carter for two d20s. How many successes?"));
    assert!(window.shows("Cunning + Daring: each 13 or under is one success, and each 6 or under is two. Needs 1"));
    assert_eq!(window.harness.query_all_by_label_contains("%").count(), 1);
}

#[test]
fn a_stray_digit_overwrites_nothing_and_a_reopened_step_keeps_the_other_dice() {
    let mut window = Window::fight("boarding");
    open_attack(&mut window, "Carter", "Lieutenant");
    window.keys("12");
    let before = window.game().card.clone();
    window.keys("45");
    assert_eq!(window.game().card, before);
    window.click("Carter: test step");
    window.click("4 successes");
    assert_eq!(successes(&window), [Some(4), Some(2)]);
    assert!(window.shows("How much damage?"));
}

#[test]
fn a_digit_too_many_for_the_dice_answers_the_next_question() {
    let mut window = Window::fight("boarding");
    open_attack(&mut window, "Carter", "Lieutenant");
    window.keys("ppp12");
    assert_eq!(successes(&window), [Some(1), Some(2)]);
}

#[test]
fn nothing_moves_or_leaves_the_window_from_the_first_question_to_the_last() {
    let mut window = Window::fight("boarding");
    let token = window.rect("Token: Sola");
    open_attack(&mut window, "Lieutenant", "Tars");
    let places =
        |window: &Window| ["Apply", "Cancel", "Change the card", "Tars: test step"].map(|name| window.rect(name));
    let (before, first_button) = (places(&window), window.rect("0 successes"));
    for keys in ["0", "4", "6", "1"] {
        window.keys(keys);
        assert_eq!(places(&window).map(|rect| rect.right_bottom()), before.map(|rect| rect.right_bottom()), "{keys}");
        assert_eq!(window.rect("Token: Sola"), token);
        let controls = window.harness.query_all(by().predicate(|node| node.data().supports_action(Access::Click)));
        for control in controls {
            assert!(control.rect().bottom() <= 690.0, "{:?} after {keys}", control.accesskit_node().label());
        }
        if let Some(noun) = ["successes", "damage"].into_iter().find(|noun| window.shows(&format!("0 {noun}"))) {
            assert_eq!(window.rect(&format!("0 {noun}")), first_button);
        }
    }
    assert!(window.rect("Tars: take it as Fear").bottom() < window.rect("Change the card").top());
}

#[test]
fn the_heroes_are_done_and_a_suggestion_can_be_changed_before_it_is_rolled() {
    let mut window = Window::fight("boarding");
    window.click("The heroes are done");
    assert_eq!(window.game().table.side_to_act(), Some(Side::Foes));
    assert!(window.shows("Lieutenant attacks"));
    let before = window.game().table.clone();
    window.click("Change it first");
    window.click("Pick Kantos Kan");
    let card = window.game().card.as_ref().unwrap();
    assert_eq!((card.target(), card.part(Seat::ACTOR).unwrap().faces.get(0)), (Some(window.who("Kantos").id), None));
    assert_eq!(window.game().table, before);
}

#[test]
fn terms_explain_themselves_under_the_pointer_and_on_a_key() {
    let mut window = Window::fight("boarding");
    let caption = window.rect("John Carter Momentum down").left_center() - egui::vec2(30.0, 0.0);
    window.harness.event(Event::PointerMoved(caption));
    window.harness.run_steps(8);
    assert!(window.shows("Momentum: successes to spare"));
    window.key(Key::F2);
    assert!(window.shows("Menace: how many Afflictions") && !window.shows("Counterstrike: an attack"));
    window.key(Key::Escape);
    assert!(!window.shows("Menace: how many Afflictions"));
}

#[test]
fn from_here_offers_foes_and_brings_them_only_when_asked() {
    let mut window = Window::fight("boarding");
    for pack in ["Raiders A", "Raiders B"] {
        window.send(jeddak::table::Action::Remove(window.who(pack).id));
    }
    let before = window.game().table.clone();
    window.command("show or hide from here");
    for _ in 0..3000 {
        if window.shows("To keep it close") {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(40));
        window.settle();
    }
    assert!(window.shows("Easy: "));
    assert_eq!(window.game().table, before);
    let offer = window.harness.get_by_label_contains(" × ").rect();
    window.click_at(offer.center());
    assert!(
        window.game().table.threat < before.threat && window.game().table.combatants.len() > before.combatants.len()
    );
}
