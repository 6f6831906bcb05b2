//! Paths that are typed, chosen late or dropped.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};

use egui::Key;
use jeddak::store::files::{self, Backups};
use jeddak::table::Side;

use crate::harness::{Window, new_game};
use crate::keeping::games;
use crate::safety::{fight, new_character, rename};

fn typed_hero(window: &Window, name: &str, more: &str) -> PathBuf {
    let scores = "(cunning: 5, daring: 7, empathy: 5, might: 4, passion: 6, reason: 6)";
    let path = window.folder().join(format!("{name}.ron"));
    fs::write(&path, format!("// Mine\nCharacter(name: {name:?}, attributes: {scores}, {more})")).unwrap();
    path
}

fn photo(window: &Window) -> PathBuf {
    let path = window.folder().join("photo.jpg");
    image::RgbImage::new(8, 8).save(&path).unwrap();
    path
}

#[track_caller]
fn refuses(window: &mut Window, path: &Path) {
    let before = fs::read(path).unwrap();
    window.type_path(path);
    window.key(Key::Enter);
    assert!(window.shows("could not be written") && !window.shows("Replace file"));
    assert_eq!(fs::read(path).unwrap(), before);
    window.click("Cancel dialog");
}

/// The window asks the store, which does such things on another thread.
#[test]
fn nothing_in_the_window_touches_the_disk() {
    let calls = "fs:: File:: canonicalize( .exists( .is_file( .is_dir( .metadata( .flush( files::read files::write \
        files::replace is_present( Source::open Stamp:: Backups Writer is_meant( .summarise(";
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src/ui")];
    while let Some(path) = paths.pop() {
        let Ok(within) = fs::read_dir(&path) else {
            let source = fs::read_to_string(&path).unwrap();
            let code = source.split("#[cfg(test)]").next().unwrap().split('"').step_by(2).collect::<String>();
            assert_eq!(calls.split(' ').find(|call| code.contains(call)), None, "{}", path.display());
            continue;
        };
        paths.extend(within.map(|entry| entry.unwrap().path()));
    }
}

#[test]
fn no_output_replaces_a_file_of_another_kind() {
    let (mut window, game) = fight();
    let (photo, hero) = (photo(&window), typed_hero(&window, "Zala", ""));
    let backup = Backups::new(window.folder().canonicalize().unwrap()).of(&game).remove(0).path;
    for command in ["Save as", "Export the game", "Export the log", "Export the recap"] {
        for path in [&photo, &hero, &backup] {
            window.command(command);
            refuses(&mut window, path);
        }
    }
    window.prepare("Characters");
    window.click("New character");
    for path in [&photo, &game] {
        window.click("Export character");
        refuses(&mut window, path);
    }
}

#[test]
fn a_document_that_an_export_replaces_becomes_a_backup() {
    let (mut window, _) = new_character();
    let hero = typed_hero(&window, "Zala", "").canonicalize().unwrap();
    let typed = fs::read(&hero).unwrap();
    window.click("Export character");
    window.type_path(&hero);
    window.click("Replace file");
    assert!(fs::read_to_string(&hero).unwrap().contains("New character"));
    let kept = Backups::new(window.folder().canonicalize().unwrap()).of(&hero);
    assert_eq!(fs::read(&kept[0].path).unwrap(), typed);
}

/// Closes the open question, and leaves the system's dialog for it showing.
fn outlive(window: &mut Window) -> Sender<Option<PathBuf>> {
    let (system, answer) = mpsc::channel();
    window.harness.state_mut().await_system_dialog(answer);
    window.click("Cancel dialog");
    system
}

#[test]
fn a_system_dialog_that_outlives_its_question_still_saves() {
    let (mut window, _) = fight();
    let path = window.folder().join("late.ron");
    window.ctrl(Key::S);
    let system = outlive(&mut window);
    window.key(Key::N);
    system.send(Some(path.clone())).unwrap();
    window.settle();
    assert_eq!(&files::read::<jeddak::game::Game>(&path).unwrap(), window.game());
}

#[test]
fn a_system_dialog_that_closes_with_no_answer_leaves_the_typed_path() {
    let (mut window, _) = fight();
    window.ctrl(Key::S);
    let (system, answer) = mpsc::channel();
    window.harness.state_mut().await_system_dialog(answer);
    system.send(None).unwrap();
    window.settle();
    assert!(window.shows("Type a name or a whole path"));
}

#[test]
fn an_added_extension_never_replaces_a_file_unasked() {
    for (chosen, asks) in [("night", true), ("night.ron", false)] {
        let (mut window, _) = fight();
        let existing = window.folder().join("night.ron");
        fs::write(&existing, "").unwrap();
        window.ctrl(Key::S);
        outlive(&mut window).send(Some(window.folder().join(chosen))).unwrap();
        window.settle();
        assert_eq!((window.shows("Replace file"), fs::read(existing).unwrap().is_empty()), (asks, asks));
    }
}

#[test]
fn a_late_answer_is_never_used_for_something_else_than_it_was_opened_for() {
    let (mut window, _) = new_character();
    rename(&mut window, "Vor Daj");
    let path = window.folder().join("late.ron");
    window.click("Export character");
    let system = outlive(&mut window);
    window.click("New character");
    system.send(Some(path.clone())).unwrap();
    window.settle();
    assert!(window.shows("Nothing was written to") && !path.exists());
}

#[test]
fn an_export_that_is_opened_again_goes_on_as_the_same_game() {
    let mut window = Window::new();
    let (mut game, file) = (new_game("boarding"), window.folder().join("night.ron"));
    photo(&window);
    std::sync::Arc::make_mut(&mut game.table.combatants[0].sheet).portrait = Some("photo.jpg".into());
    files::write(&file, &game).unwrap();
    window.drop_file(&file);
    window.key(Key::N);
    window.drop_file(&file);
    let window = window.restart(Some(&file));
    assert_eq!((games(&window), window.game().table.scene.round), (1, Some(2)));
    assert!(window.shows("You have opened this file before"));
}

#[test]
fn every_dropped_file_has_its_turn_and_its_warning() {
    let mut window = Window::new();
    let (photo, broken) = (photo(&window), window.folder().join("broken.ron"));
    fs::write(&broken, "Character(nmae: 1)").unwrap();
    let zala = typed_hero(&window, "Zala", "portrait: \"lost.jpg\"");
    let vor = typed_hero(&window, "Vor", "portrait: \"photo.jpg\"");
    let sola = typed_hero(&window, "Sola", "");
    window.drop_files(&[&photo, &zala, &broken, &sola, &vor]);
    window.click("OK");
    window.click("Keep both");
    let portrait = |name| window.app().library().find(name).unwrap().portrait.clone();
    assert_eq!([portrait("Zala"), portrait("Sola 2")], [Some("lost.jpg".into()), None]);
    assert!(window.app().library().pictures().contains(&portrait("Vor").unwrap()));
    assert!(window.shows("lost.jpg: there is no such file") && window.shows("Vor is in the library"));
}

#[test]
fn a_hero_who_is_renamed_in_the_library_is_not_offered_again() {
    let (mut window, _) = new_character();
    window.ctrl(Key::N);
    window.click("Start the game");
    assert_eq!(window.who("New character").side, Side::Heroes);
    window.prepare("Characters");
    rename(&mut window, "Vor Daj");
    window.click("Play");
    for command in ["add a hero", "reinforce"] {
        window.command(command);
        if command == "reinforce" {
            window.click("Someone else");
        }
        assert!(window.shows("Choose Sola") && !window.shows("Choose Vor Daj"));
        if command == "reinforce" {
            window.keys("sola\n");
        }
        window.click("Cancel dialog");
    }
}
