//! Other keyboards, screen readers, and names as people give them to files.

use egui::accesskit::{Live, Role};
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::{NodeT as _, Queryable as _, by};

use crate::harness::Window;

/// A key as a layout sends it: what egui makes of it, where it is, and what it types.
fn strike(window: &mut Window, key: Key, physical: Key, modifiers: Modifiers, typed: &str) {
    let moving = |pressed| Event::Key { key, physical_key: Some(physical), pressed, repeat: false, modifiers };
    window.harness.input_mut().events.extend([moving(true), Event::Text(typed.into()), moving(false)]);
    window.settle();
}

#[test]
fn digits_go_by_where_the_key_is() {
    let french = [(Key::Quote, Key::Num4, "'", 3), (Key::Minus, Key::Num6, "-", 5)];
    let (czech, pad) = ((Key::Plus, Key::Num1, "+", 0), (Key::ArrowDown, Key::Num2, "", 1));
    for (key, physical, typed, position) in french.into_iter().chain([czech, pad]) {
        let mut window = Window::fight("boarding");
        strike(&mut window, key, physical, Modifiers::NONE, typed);
        let wanted = window.game().table.numbered().nth(position).unwrap().id;
        assert_eq!(window.game().selected(), Some(wanted), "{typed}");
    }
}

#[test]
fn the_top_row_answers_the_card_with_digits_and_types_letters_in_a_note() {
    let mut window = Window::fight("boarding");
    window.keys("1t");
    strike(&mut window, Key::Num2, Key::Num2, Modifiers::NONE, "é");
    assert_eq!(window.game().card.as_ref().unwrap().parts[0].successes, Some(2));
    window.key(Key::F3);
    strike(&mut window, Key::Num2, Key::Num2, Modifiers::NONE, "é");
    strike(&mut window, Key::Minus, Key::Num6, Modifiers::NONE, "-");
    window.key(Key::Enter);
    assert!(window.game().notebook.pages().any(|page| page.text.contains("é-")));
}

#[test]
fn a_bracket_typed_with_alt_gr_changes_threat() {
    let mut window = Window::fight("boarding");
    let threat = window.game().table.threat;
    for held in [Modifiers::NONE, Modifiers::CTRL | Modifiers::COMMAND | Modifiers::ALT] {
        strike(&mut window, Key::CloseBracket, Key::Num9, held, "]");
    }
    assert_eq!(window.game().table.threat, threat + 2);
}

#[test]
fn the_window_has_a_name_and_the_cards_question_is_announced() {
    let mut window = Window::fight("boarding");
    assert_eq!(window.harness.root().accesskit_node().label().as_deref(), Some("Jeddak"));
    let spoken = |window: &Window| {
        let live = by().predicate(|node| node.role() == Role::Label && node.live() == Live::Polite);
        window.harness.query_all(live).filter_map(|node| node.value()).collect::<String>()
    };
    window.keys("1t");
    let question = spoken(&window);
    assert!(question.contains("successes"), "{question}");
    window.keys("2");
    assert!(![&question[..], ""].contains(&&*spoken(&window)));
}

#[test]
fn a_name_with_a_stop_in_it_still_gets_its_ending() {
    let mut window = Window::fight("boarding");
    window.command("Save as");
    window.type_path(&window.folder().join("Night 2.5"));
    assert_eq!(window.app().game_path().unwrap().file_name().unwrap(), "Night 2.5.ron");
}
