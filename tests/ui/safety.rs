//! What the narrator sees and does when a file is lost, damaged, changed from outside or cannot be written.

use std::fs;
use std::path::{Path, PathBuf};

use egui::Key;
use jeddak::game::Game;
use jeddak::store::files::{self, Backups};
use jeddak::table::Action;

use crate::harness::{Window, new_game};
use crate::shell::closes;

pub fn saved(window: &mut Window) {
    window.app().store().flush();
    window.settle();
}

pub fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

pub fn fight() -> (Window, PathBuf) {
    let mut window = Window::fight("boarding");
    saved(&mut window);
    let path = window.app().game_path().unwrap().to_owned();
    (window, path)
}

pub fn new_character() -> (Window, PathBuf) {
    let mut window = Window::new();
    window.prepare("Characters");
    window.click("New character");
    saved(&mut window);
    let path = window.app().library().characters.entries().find_map(|entry| entry.path()).unwrap().to_owned();
    (window, path)
}

pub fn rename(window: &mut Window, name: &str) {
    window.click("Name");
    window.ctrl(Key::A);
    window.type_text(name);
    window.key(Key::Escape);
    saved(window);
}

fn is_backed_up(window: &Window, path: &Path, words: &str) -> bool {
    let backups = Backups::new(window.folder().canonicalize().unwrap()).of(path);
    backups.iter().any(|backup| fs::read_to_string(&backup.path).unwrap().contains(words))
}

#[test]
fn a_hero_deleted_from_the_library_comes_back_after_a_restart() {
    let (mut window, _) = new_character();
    rename(&mut window, "Vor Daj");
    window.click("Delete character");
    let mut window = window.restart(None);
    window.click("Restore a backup…");
    assert!(window.shows("When it was deleted"));
    window.click("Restore version 1");
    assert!(window.app().library().cast().any(|sheet| sheet.name == "Vor Daj"));
}

#[test]
fn a_hero_removed_from_a_game_comes_back_and_what_is_replaced_is_kept() {
    let (mut window, path) = fight();
    let before = window.game().clone();
    window.send(Action::Remove(window.who("Sola").id));
    let after = files::to_text(window.game()).unwrap();
    let mut window = window.restart(Some(&path));
    window.command("restore a backup");
    assert!(window.shows("Before a hero was removed"));
    window.click("Restore version 2");
    assert_eq!(window.game(), &before);
    assert!(is_backed_up(&window, &path, &after));
}

#[test]
fn a_damaged_game_is_set_aside_and_its_newest_backup_offered() {
    for (bytes, damage) in [(&b""[..], "empty"), (&[0; 900], "overwritten with zeros")] {
        let (mut window, path) = fight();
        window.key(Key::N);
        let game = window.game().clone();
        let window = window.restart(None);
        fs::write(&path, bytes).unwrap();
        let mut window = window.restart(None);
        assert!(window.shows(&format!("was {damage}, and has been set aside")));
        window.click(&format!("Restore {}", name(&path)));
        assert_eq!(files::read::<Game>(&path).unwrap(), game);
        assert!(is_backed_up(&window, &path, str::from_utf8(bytes).unwrap()));
    }
}

#[test]
fn damaged_settings_and_characters_are_set_aside_too() {
    let (window, path) = new_character();
    let window = window.restart(None);
    fs::write(&path, "").unwrap();
    fs::write(window.folder().join("settings.ron"), [0; 64]).unwrap();
    let mut window = window.restart(None);
    assert!(window.shows("It has no good backup"));
    window.click("Dismiss settings.ron");
    window.click(&format!("Restore {}", name(&path)));
    assert!(window.app().library().cast().any(|sheet| sheet.name == "New character"));
}

#[test]
fn a_character_broken_by_hand_is_not_overwritten_until_the_narrator_says_so() {
    let (mut window, path) = new_character();
    let typed = fs::read_to_string(&path).unwrap().replace("attributes", "atributes");
    fs::write(&path, &typed).unwrap();
    rename(&mut window, "Vor Daj");
    assert!(window.shows("changed outside this window"));
    assert_eq!(fs::read_to_string(&path).unwrap(), typed);
    window.click(&format!("Keep mine {}", name(&path)));
    assert!(fs::read_to_string(&path).unwrap().contains("Vor Daj") && is_backed_up(&window, &path, &typed));
    assert!(!window.shows("changed outside this window"));
}

#[test]
fn a_game_edited_meanwhile_can_be_taken_up() {
    let (mut window, path) = fight();
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("Test night", "Edited night")).unwrap();
    window.key(Key::N);
    saved(&mut window);
    let ours = files::to_text(window.game()).unwrap();
    window.click(&format!("Use the other {}", name(&path)));
    assert!(window.game().name == "Edited night" && is_backed_up(&window, &path, &ours));
    window.key(Key::N);
    saved(&mut window);
    assert_eq!(&files::read::<Game>(&path).unwrap(), window.game());
}

#[test]
fn a_character_that_cannot_be_written_is_saved_elsewhere() {
    let (mut window, path) = new_character();
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    rename(&mut window, "Vor Daj");
    let copy = window.folder().join("copy.ron");
    window.click(&format!("Save elsewhere… {}", name(&path)));
    window.type_path(&copy);
    assert!(fs::read_to_string(copy).unwrap().contains("Vor Daj") && window.shows("keeps trying"));
}

#[test]
fn so_is_a_game_that_is_no_longer_open() {
    let (mut window, path) = fight();
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    window.key(Key::N);
    let (game, copy) = (window.game().clone(), window.folder().join("copy.ron"));
    window.ctrl(Key::N);
    window.key(Key::Enter);
    saved(&mut window);
    window.click(&format!("Save elsewhere… {}", name(&path)));
    window.type_path(&copy);
    assert_eq!(files::read::<Game>(&copy).unwrap(), game);
}

#[test]
fn every_damaged_file_is_named_at_every_start_until_it_is_answered() {
    let (mut window, character) = new_character();
    rename(&mut window, "Vor Daj");
    window.harness.state_mut().start(new_game("boarding"));
    let game = window.app().game_path().unwrap().to_owned();
    let window = window.restart(None);
    [&character, &game].into_iter().for_each(|path| fs::write(path, "").unwrap());
    let offers = |window: &Window| ["Vor Daj: ", "Test night: "].map(|name| window.shows(name));
    let window = window.restart(None);
    assert_eq!(offers(&window), [true, true]);
    let mut window = window.restart(None);
    assert_eq!(offers(&window), [true, true]);
    window.click(&format!("Dismiss {}", name(&character)));
    let mut window = window.restart(None);
    assert_eq!(offers(&window), [false, true]);

    window.harness.state_mut().start(new_game("boarding"));
    assert_ne!(window.app().game_path().unwrap(), game, "restoring would replace the new game");
    window.settle();
    window.click(&format!("Restore {}", name(&game)));
    assert!(files::read::<Game>(&game).is_ok());
    assert_eq!(offers(&window.restart(None)), [false, false]);
}

#[test]
fn a_dispute_says_what_the_file_holds_and_that_quitting_loses_neither() {
    let (mut window, path) = fight();
    let mut theirs = window.game().clone();
    theirs.table.threat = 41;
    files::write(&path, &theirs).unwrap();
    window.key(Key::N);
    saved(&mut window);
    assert!(window.shows("now holds: Boarding · Round 1 · Threat 41"));
    assert!(!closes(&mut window));
    assert!(window.shows("yours is under Restore a backup"));
}

#[test]
fn backups_are_told_apart_by_attributes_and_by_the_last_log_entry() {
    let (window, _) = new_character();
    let mut window = window.restart(None);
    window.click("Restore a backup…");
    assert!(window.shows("Hero · Cunning "));
    let (mut window, _) = fight();
    window.key(Key::N);
    let mut window = window.restart(None);
    window.click("Restore a backup…");
    assert!(window.shows("Last: Round 1 ends."));
}
