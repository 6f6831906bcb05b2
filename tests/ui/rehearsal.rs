//! The rehearsal, played as its own lessons say.

use egui::Key;

use crate::harness::Window;

fn rehearsal() -> Window {
    let mut window = Window::new();
    window.click("Start the Rehearsal");
    window
}

/// Checks that the lesson is up, and does its task.
#[track_caller]
fn follow(window: &mut Window, lesson: &str, keys: &str) {
    let up = window.game().lesson().unwrap().clone();
    assert_eq!(up.id.as_str(), lesson);
    for key in keys.chars() {
        assert!(window.shows(&up.task), "before {key:?} in {lesson}");
        window.keys(&key.to_string());
    }
    assert_eq!(window.game().card, None, "{lesson}");
}

#[test]
fn each_lesson_can_be_done_as_it_is_written() {
    let mut window = rehearsal();
    follow(&mut window, "test", "u3\n");
    assert_eq!(window.who("Dejah").momentum, 2);
    follow(&mut window, "onward", "u");
    follow(&mut window, "start", "u");
    follow(&mut window, "attack", "26101\n");
    follow(&mut window, "momentum", "4630k1\n");
    assert_eq!(window.game().log.last().unwrap().sentence.text(), "Tars cuts down two of Raiders A, and banks 1.");
    follow(&mut window, "damage", "3520x51\n");
    assert!(window.shows("Lieutenant suffers"));
    follow(&mut window, "pass", "z");
    window.click("Go easy");
    follow(&mut window, "foes", "1\n");
    follow(&mut window, "round", "n");
    let threat = window.game().table.threat;
    follow(&mut window, "threat", "+2\n");
    assert_eq!(window.game().table.threat, threat - 2);
    follow(&mut window, "undo", "");
    window.ctrl(Key::Z);
    assert_eq!(window.game().table.threat, threat);
    follow(&mut window, "finish", "");
    window.click("Flee or surrender");
    window.click("The foes surrender");
    follow(&mut window, "after", "u");

    window.click("Start: The Quickstart");
    window.click("Start the game");
    assert!(window.shows("Two days out from Helium") && window.game().table.party().count() == 5);
}

#[test]
fn it_can_be_skipped_through_or_left_and_taken_up_again() {
    let mut window = rehearsal();
    window.keys("u0\nuu");
    window.click("Skip this step");
    window.click("Leave the lessons");
    let mut window = window.restart(None);
    window.click("Continue");
    assert!(window.shows("Step 5 of"));
    while window.shows("Skip this step") {
        window.click("Skip this step");
    }
    follow(&mut window, "finish", "");
}

#[test]
fn the_lesson_stays_in_view_over_an_open_card_at_any_size_of_text() {
    let mut window = rehearsal();
    window.keys("u3\nuu26");
    let task = window.game().lesson().unwrap().task.clone();
    for _ in 0..4 {
        assert!(window.rect(&task).top() > 0.0 && window.rect(&task).bottom() < window.rect("Apply").top());
        window.ctrl(Key::Plus);
    }
}
