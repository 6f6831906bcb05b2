//! What outlasts a restart, and what arrives on another laptop.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Key, ViewportId, vec2};
use jeddak::game::Game;
use jeddak::store::{DataFolder, Shelved as _, WindowSize, files};
use jeddak::table::map::Background;
use jeddak::table::{Action, Counter};

use crate::harness::{Window, new_game};

fn project(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(file)
}

fn files_in(window: &Window, folder: &str) -> Vec<PathBuf> {
    window.app().store().flush();
    fs::read_dir(window.folder().join(folder)).unwrap().map(|file| file.unwrap().path()).collect()
}

fn reopen(window: Window) -> Window {
    let path = window.app().game_path().unwrap().to_owned();
    window.restart(Some(&path))
}

fn set_threat(window: &mut Window, threat: u8) {
    window.send(Action::Correct(Counter::Threat, threat));
}

#[test]
fn a_games_last_steps_outlast_two_restarts_in_a_small_file() {
    let mut window = Window::fight("boarding");
    let mut earlier = Vec::new();
    for threat in 30..55 {
        earlier.push(window.game().clone());
        if threat % 5 == 0 {
            window.send(Action::EndRound)
        } else {
            set_threat(&mut window, threat)
        }
        if threat == 40 {
            window = reopen(window);
        }
    }
    let size = |folder| fs::metadata(&files_in(&window, folder)[0]).unwrap().len();
    assert!(size("history") < 2 * size("games"), "{} and {}", size("history"), size("games"));
    let last = window.game().clone();
    let mut window = reopen(window);
    for game in earlier.iter().rev() {
        window.ctrl(Key::Z);
        assert_eq!(window.game(), game);
    }
    earlier.iter().for_each(|_| window.ctrl(Key::Y));
    assert_eq!(*window.game(), last);
}

#[test]
fn a_damaged_history_is_dropped() {
    let mut window = Window::fight("boarding");
    set_threat(&mut window, 30);
    let history = files_in(&window, "history").remove(0);
    fs::write(&history, fs::read_to_string(&history).unwrap().replace("threat:", "threat:1")).unwrap();
    let mut window = reopen(window);
    window.ctrl(Key::Z);
    assert_eq!(window.game().table.threat, 30);
}

/// Raises Threat from 30 to 54, and restarts as if killed when the file in `folder` was two steps behind the other.
fn killed_between_writes(folder: &str) -> Window {
    let mut window = Window::fight("boarding");
    (30..=52).for_each(|threat| set_threat(&mut window, threat));
    let file = files_in(&window, folder).remove(0);
    let stale = fs::read(&file).unwrap();
    (53..=54).for_each(|threat| set_threat(&mut window, threat));
    let game = window.app().game_path().unwrap().to_owned();
    let window = window.restart(None);
    fs::write(file, stale).unwrap();
    window.restart(Some(&game))
}

fn assert_steps(window: &mut Window, key: Key, threats: impl Iterator<Item = u8>) {
    for threat in threats {
        window.ctrl(key);
        assert_eq!(window.game().table.threat, threat);
    }
}

#[test]
fn undo_outlasts_a_kill_that_comes_before_the_steps_are_written() {
    let mut window = killed_between_writes("history");
    assert_eq!(window.game().table.threat, 54);
    assert_steps(&mut window, Key::Z, (30..=52).rev());
}

#[test]
fn steps_that_never_reached_the_game_can_be_redone() {
    let mut window = killed_between_writes("games");
    assert_eq!(window.game().table.threat, 52);
    assert_steps(&mut window, Key::Y, 53..=54);
    assert_steps(&mut window, Key::Z, (30..=53).rev());
}

#[test]
fn a_characters_steps_outlast_a_restart_with_their_names() {
    let mut window = Window::new();
    window.drop_file(&project("saves/format-1/exported-character.ron"));
    let portrait = |window: &Window| window.app().library().character("zala").unwrap().portrait.clone().unwrap();
    let first = portrait(&window);
    assert!(window.app().library().pictures().load(&first, 8).is_ok());
    window.drop_file(&project("assets/icon.png"));
    let mut window = window.restart(None);
    window.prepare("Characters");
    assert_ne!(portrait(&window), first);
    assert_eq!(window.app().library().characters.get("zala").unwrap().history().undo_name(), Some("Portrait"));
    window.ctrl(Key::Z);
    assert_eq!(portrait(&window), first);
}

#[test]
fn an_exported_game_opens_whole_in_another_data_folder() {
    let mut here = Window::new();
    let add = |file| here.app().library().pictures().add_file(&project(file)).unwrap();
    let (portrait, ground) = (add("assets/icon.png"), add("tests/ui/snapshots/home.png"));
    let mut game = new_game("boarding");
    game.table.combatants.iter_mut().for_each(|who| Arc::make_mut(&mut who.sheet).portrait = Some(portrait.clone()));
    Arc::make_mut(game.table.scene.map.as_mut().unwrap()).background = Background::Picture(ground);
    here.harness.state_mut().start(game.clone());
    here.settle();
    let stick = tempfile::tempdir().unwrap();
    let file = stick.path().join("night.ron");
    here.command("Export the game");
    here.type_path(&file);
    let exported = fs::read_to_string(&file).unwrap();
    assert_eq!(exported.matches(";base64,").count(), 2, "each picture once");

    let mut there = Window::new().restart(Some(&file));
    assert_eq!(*there.game(), game);
    for name in game.pictures() {
        assert_eq!(
            there.app().library().pictures().bytes(name).unwrap(),
            here.app().library().pictures().bytes(name).unwrap()
        );
    }
    let written = |window: &Window| -> Vec<_> {
        files_in(window, "pictures").iter().map(|file| fs::metadata(file).unwrap().modified().unwrap()).collect()
    };
    let before = written(&there);
    set_threat(&mut there, 30);
    assert_eq!(written(&there), before);
    assert_eq!(files::read::<Game>(&files_in(&there, "games")[0]).unwrap(), *there.game());
    assert_eq!(fs::read_to_string(&file).unwrap(), exported);
}

#[test]
fn opening_a_sample_leaves_it_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["mid-fight", "mid-adventure", "adventure", "encounter", "character", "exported-character"] {
        // Any rewriting would drop the comment.
        let text = fs::read_to_string(project(&format!("saves/format-1/{name}.ron"))).unwrap() + "// mine";
        let file = folder.path().join(format!("{name}.ron"));
        fs::write(&file, &text).unwrap();
        drop(Window::new().restart(Some(&file)));
        assert_eq!(fs::read_to_string(&file).unwrap(), text, "{name}");
    }
}

#[test]
fn a_maximised_window_remembers_the_size_to_go_back_to() {
    let mut window = Window::new();
    for (maximised, size) in [(false, vec2(1000.0, 600.0)), (true, vec2(1900.0, 1000.0))] {
        window.harness.set_size(size);
        window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().maximized = Some(maximised);
        window.settle();
        window.app().store().flush();
        let settings = DataFolder::new(Some(window.folder())).unwrap().settings().unwrap();
        assert_eq!(settings.window, WindowSize { width: 1000, height: 600, maximised });
    }
}
