//! Writing an adventure in the window.

use std::sync::Arc;

use egui::Key;
use jeddak::adventure::{Adventure, Condition, Effect};
use jeddak::ui::message::Command;

use crate::harness::Window;

fn own(window: &Window) -> Arc<Adventure> {
    let own = window.app().library().adventures.entries().find(|entry| !entry.is_bundled());
    Arc::clone(own.unwrap().document())
}

fn titles(window: &Window) -> Vec<String> {
    own(window).beats().map(|beat| beat.title.clone()).collect()
}

fn write(window: &mut Window, name: &str, text: &str) {
    window.click(name);
    window.ctrl(Key::End);
    window.keys(text);
}

/// An opening that leads to two endings.
fn forked() -> Window {
    let mut window = Window::new();
    window.click("Prepare");
    window.click("New adventure");
    window.type_text("The toll gate");
    window.click("Write the first beat →");
    write(&mut window, "Words to read aloud", "Two spears cross.");
    write(&mut window, "Notes for the narrator", "[[Inside]] or [[Swords|fight]]");
    window
}

#[test]
fn links_make_beats_as_they_are_typed_and_it_all_survives_a_restart() {
    let mut window = forked();
    assert_eq!(titles(&window), ["The opening", "Inside", "Swords"]);
    window.click("Open Swords");
    write(&mut window, "Beat title", " out");
    assert_eq!(own(&window).beats().next().unwrap().advice, ["[[Inside]] or [[Swords out|fight]]"]);
    let written = own(&window);
    let mut window = window.restart(None);
    assert_eq!((&own(&window), &*written.name), (&written, "The toll gate"));
    window.click("Prepare");
    window.ctrl(Key::Z);
    assert_eq!(titles(&window), ["The opening", "Inside", "Swords"]);
    window.ctrl(Key::Z);
    assert_eq!(titles(&window), ["The opening"], "a spell of typing is one step");
}

#[test]
fn a_test_sets_a_flag_that_a_branch_asks_about_with_no_id_typed() {
    let mut window = forked();
    window.click("Add a test");
    window.type_text("Bluff");
    ["Pass: add an effect", "Remember that something happened"].into_iter().for_each(|name| window.click(name));
    window.type_text("Fooled");
    let clicks = ["Fold the cue", "Branch 1: add a condition", "If something has happened"];
    clicks.into_iter().for_each(|name| window.click(name));
    let adventure = own(&window);
    let (beat, flag) = (adventure.beats().next().unwrap(), &adventure.flags[0]);
    assert_eq!((&*beat.cues[0].title, &*flag.name, adventure.flags.len()), ("Bluff", "Fooled", 1));
    assert_eq!(beat.cues[0].test.as_ref().unwrap().pass, [Effect::Set(flag.id.clone())]);
    assert_eq!(beat.next[0].when, [Condition::Is(flag.id.clone())]);
}

#[test]
fn a_fight_is_built_in_place_and_the_library_is_left_alone() {
    let mut window = forked();
    let before = window.app().library().encounters().count();
    ["Open Swords", "Add a fight", "Build a new one"].into_iter().for_each(|name| window.click(name));
    window.click("Add a foe");
    window.type_text("banth\n");
    window.click("Back to the beat");
    assert!(window.shows("1 × Banth"));
    assert_eq!((own(&window).encounters.len(), window.app().library().encounters().count()), (1, before));
}

#[test]
fn the_graph_marks_what_is_broken_and_a_click_opens_the_beat() {
    let mut window = forked();
    ["Open Swords", "Move or delete the beat", "Delete the beat", "Graph"]
        .into_iter()
        .for_each(|name| window.click(name));
    assert!(window.shows("2 beats to see to"));
    window.click("Beat The opening, broken link");
    window.click("Make Swords");
    assert_eq!(own(&window).beats().next().unwrap().ways().count(), 2);
    ["Graph", "Playtest"].into_iter().for_each(|name| window.click(name));
    while !window.shows("1000 nights, with") {
        std::thread::sleep(std::time::Duration::from_millis(20));
        window.settle();
        assert!(window.shows("night"), "the playtest has gone");
    }
    assert!(window.shows("Beat The opening, 100%"));
}

#[test]
fn a_try_out_is_thrown_away_and_the_open_game_is_as_it_was() {
    let mut window = Window::fight("boarding");
    let (game, path) = (window.game().clone(), window.app().game_path().unwrap().to_owned());
    window.command("Write a new adventure");
    window.click("Write the first beat →");
    write(&mut window, "Notes for the narrator", "[[Caves]]");
    ["Open Caves", "Play from here"].into_iter().for_each(|name| window.click(name));
    assert_eq!(window.game().story.as_ref().unwrap().beat().unwrap().title, "Caves");
    window.keys("]");
    assert!(window.shows("Undo: "));
    window.key(Key::F3);
    window.type_text("Darker.\n");
    window.click("Back to writing");
    assert_eq!(own(&window).beat_titled("Caves").unwrap().advice, ["Darker."]);
    assert_eq!((window.game(), window.app().game_path()), (&game, Some(&*path)));
    window.app().store().flush();
    assert_eq!(std::fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_game_takes_later_edits_and_can_leave_the_script() {
    let mut window = forked();
    let party: Vec<_> = window.app().library().heroes().cloned().collect();
    let game = jeddak::game::Game::with_adventure("Night", &party, own(&window), jeddak::dice::Dice::seeded(1));
    window.harness.state_mut().start(game);
    window.settle();
    assert!(!window.shows("Update the game"));
    window.click("Prepare");
    write(&mut window, "Words to read aloud", " Halt!");
    window.click("Story");
    window.click("Update the game");
    assert_eq!(window.game().words_on_screen(), ["Two spears cross. Halt!"]);
    window.click("Play");
    window.command(Command::LeaveScript.text());
    window.type_text("A brawl\n");
    assert_eq!(window.game().scene_name(), "A brawl");
    window.command(Command::LeaveScript.text());
    assert_eq!(window.game().scene_name(), "The first scene");
}

#[test]
fn opening_every_part_of_a_copy_of_the_quickstart_changes_nothing() {
    let mut window = Window::new();
    let original = Arc::clone(window.app().library().adventure("quickstart").unwrap());
    ["Prepare", &format!("Show {}", original.name), "Edit a copy"].into_iter().for_each(|name| window.click(name));
    // Tall enough for every page to be drawn whole.
    window.harness.set_size(egui::vec2(1366.0, 2000.0));
    window.settle();
    for beat in original.beats() {
        window.click(&format!("Turn to {}", beat.title));
        beat.cues.iter().for_each(|cue| window.click(&format!("Edit {}", cue.title)));
    }
    window.click("Turn to the Overview");
    let copy = own(&window);
    assert_eq!(
        Adventure { id: original.id.clone(), name: original.name.clone(), ..Adventure::clone(&copy) },
        *original
    );
    assert!(!window.shows("Undo: "));
}
