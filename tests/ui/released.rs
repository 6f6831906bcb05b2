//! A narrator upgrades, and starts the app on the data folder that the first release left.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use egui::{Key, Theme};
use jeddak::game::Game;
use jeddak::store::files;

use crate::harness::Window;
use crate::released_folder::{install, sample};

fn upgraded() -> Window {
    Window::furnished(install)
}

fn documents(home: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let shelves = ["games", "characters", "encounters", "other-games", "pictures"];
    let files = shelves.into_iter().flat_map(|shelf| fs::read_dir(home.join(shelf)).unwrap());
    let paths = files.map(|file| file.unwrap().path());
    paths.map(|path| (path.strip_prefix(home).unwrap().into(), fs::read(path).unwrap())).collect()
}

#[test]
fn everything_is_listed_and_looking_changes_no_file() {
    let mut window = upgraded();
    assert_eq!(window.harness.ctx.theme(), Theme::Light);
    assert!(
        ["Tuesday night", "Boarding · Round 1", "The Pump House · Round 1"].iter().all(|words| window.shows(words))
    );
    window.prepare("Characters");
    assert!(window.shows("Zala Zors") && window.shows("Hortan Gur"));
    window.click("Home");
    window.click("Other games");
    for name in ["The road to Warhoon", "The race to Zodanga", "Slag Flats League", "The Salt Tombs"] {
        window.node(&format!("Open {name}"));
    }
    let window = window.restart(None);
    assert!(documents(window.folder()) == documents(&sample()));
}

#[test]
fn the_open_card_is_finished_and_old_steps_are_undone_after_a_restart() {
    let mut window = upgraded();
    window.click("Open 2026-12-29-the-pump-house.ron");
    window.node("Token: Zala Zors");
    window.click("Undo: Threat correction");
    assert_eq!(window.game().table.threat, 8);
    window.ctrl(Key::Y);
    assert_eq!(window.game().table.threat, 7);

    crate::card::faces(&mut window, "Hortan Gur", "combat die", "1 2 3");
    window.click("Apply");
    assert_eq!((window.who("Sola").luck, window.who("Sola").momentum), (3, 3));
    let (played, path) = (window.game().clone(), window.app().game_path().unwrap().to_owned());
    let mut window = window.restart(Some(&path));
    assert_eq!(files::read::<Game>(&path).unwrap(), played);
    window.click("Undo: Sola's attack");
    window.click("Undo: Threat correction");
    assert_eq!((window.who("Sola").luck, window.game().table.threat), (4, 8));
}

#[test]
fn the_story_goes_on_where_it_stopped() {
    let mut window = upgraded();
    window.click("Open 2026-12-29-tuesday-night.ron");
    assert!(window.shows("They pass the cargo by"));
    window.click("Undo: Dejah's test");
    assert_eq!(window.who("Dejah").momentum, 1);
    window.ctrl(Key::Y);
    window.click("End round");
    assert_eq!(window.game().table.scene.round, Some(2));
    window.key(Key::U);
    assert!(window.shows("A second flier opens fire"));
}

#[test]
fn each_other_game_opens_in_mid_play_with_its_undo_steps() {
    for (name, words, step) in [
        ("The road to Warhoon", "Carthoris takes 1d8+1 damage", "Warhoon's attack"),
        ("The race to Zodanga", "200-series duel: d10 shows 5", "note"),
        ("Slag Flats League", "= 40 points", "the income of Worms"),
        ("The Salt Tombs", "Both hit", "melee"),
    ] {
        let mut window = upgraded();
        window.click("Other games");
        window.click(&format!("Open {name}"));
        assert!(window.shows(words), "{words}");
        let left = window.app().other_game().unwrap().clone();
        window.click(&format!("Undo: {step}"));
        assert_eq!(window.app().other_game().unwrap().log.len(), left.log.len() - 1);
        window.ctrl(Key::Y);
        assert_eq!(window.app().other_game(), Some(&left));
    }
}
