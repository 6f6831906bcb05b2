//! Whatever is typed reaches the disk at once, and belongs to what it was typed for.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable, by};
use jeddak::other_games::Kind;
use jeddak::table::Counter;
use jeddak::table::map::Zone;

use crate::harness::Window;

/// These only find things.
const NOT_KEPT: [&str; 2] = ["Search", "Words to find"];
/// The boxes that are on every page of a screen are swept once.
type Swept = BTreeSet<String>;
/// A screen, dialog or menu, and the way there.
type Place = (&'static str, fn(&mut Window));

/// The names of the text and number boxes in view, each with what it holds.
fn boxes(window: &Window) -> Vec<(String, String)> {
    let roles = [Role::TextInput, Role::MultilineTextInput, Role::SpinButton];
    let nodes =
        window.harness.query_all(by().predicate(move |node| roles.contains(&node.role()) && !node.is_disabled()));
    let read = nodes.map(|node| {
        let node = node.accesskit_node();
        let number = node.numeric_value().map(|number| number.to_string());
        (node.label().unwrap_or_default(), number.or(node.value()).unwrap_or_default())
    });
    read.filter(|(name, _)| !NOT_KEPT.iter().any(|start| name.starts_with(start))).collect()
}

#[track_caller]
fn held(window: &Window, name: &str) -> String {
    boxes(window).into_iter().find(|(other, _)| other == name).expect("no such box").1
}

/// Types over what a box holds, and stays in it. Returns whether there was such a box.
fn type_over(window: &mut Window, name: &str, text: &str) -> bool {
    let roles = [Role::TextInput, Role::MultilineTextInput, Role::SpinButton];
    let Some(node) = window.harness.query_all_by_label(name).find(|node| roles.contains(&node.accesskit_node().role()))
    else {
        return false;
    };
    node.focus();
    window.harness.run_steps(2);
    window.ctrl(Key::A);
    window.type_text(text);
    true
}

/// What a kill would leave, without the undo steps and the backups.
fn on_disk(window: &Window) -> BTreeMap<PathBuf, Vec<u8>> {
    window.app().store().flush();
    let list = |folder: &Path| std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let folders = ["", "games", "characters", "encounters", "other-games"].map(|name| window.folder().join(name));
    folders
        .iter()
        .flat_map(|folder| list(folder))
        .filter_map(|path| Some((path.clone(), std::fs::read(path).ok()?)))
        .collect()
}

/// Types in one box of each sort. Each must be saved before it is left, and all must be there after a restart.
fn sweep(mut window: Window, swept: &mut Swept, place: &str, go_back: impl Fn(&mut Window)) -> Window {
    let sort = |name: &str| {
        let last = name.split([' ', ':']).rfind(|word| !word.is_empty() && word.parse::<u8>().is_err());
        if name.contains(':') || name.contains(char::is_numeric) { format!("{place} {last:?}") } else { name.into() }
    };
    let mut lost = Vec::new();
    // Backwards, because a name comes first and is part of the later boxes' names.
    for (name, _) in boxes(&window).into_iter().rev().filter(|(name, _)| swept.insert(sort(name))) {
        let Some((_, value)) = boxes(&window).into_iter().find(|(other, _)| *other == name) else { continue };
        let tries = match value.parse::<i32>() {
            Ok(number) => [number + 1, number - 1].map(|number| number.to_string()),
            Err(_) => [format!("{value}1"), format!("{value}x")],
        };
        let before = on_disk(&window);
        let is_saved = tries.iter().any(|text| type_over(&mut window, &name, text) && on_disk(&window) != before);
        let has_no_choice = window.shows(&format!("From {value} to {value}"));
        lost.extend((!is_saved && !has_no_choice).then_some(name));
    }
    assert_eq!(lost, [""; 0], "not saved, in {place}");
    window.key(Key::Tab);
    let typed = boxes(&window);
    assert!(!typed.is_empty(), "{place} has no boxes");
    let mut window = window.restart(None);
    go_back(&mut window);
    assert_eq!(boxes(&window), typed, "{place}");
    window
}

fn press(window: &mut Window, name: &str) {
    // The sweep may have typed at the end of a name.
    let renamed = format!("{name}1");
    window.harness.query_by_label(name).unwrap_or_else(|| window.node(&renamed)).click_accesskit();
    window.settle();
}

fn resume(window: &mut Window) {
    window.click("Continue");
}

/// Where a zone of the fitted map is.
fn click_zone(window: &mut Window, size: jeddak::page::Point, zone: &Zone) {
    let view = window.rect("Map being edited").shrink(8.0);
    let size = egui::vec2(size.0, size.1);
    let corners = zone.outline.iter().fold(egui::Vec2::ZERO, |sum, corner| sum + egui::vec2(corner.0, corner.1));
    let middle = corners / zone.outline.len() as f32;
    window.click_at(view.center() + (middle - size / 2.0) * (view.size() / size).min_elem());
}

fn select_zone(window: &mut Window, position: usize) {
    let map = window.game().table.scene.map.clone().unwrap();
    click_zone(window, map.size, &map.zones[position]);
}

fn details(window: &mut Window, digit: &str) {
    window.send(jeddak::game::Move::Select(None));
    window.keys(&format!("{digit}e"));
}

#[test]
fn every_box_at_the_table_is_kept() {
    let places: [Place; 8] = [
        ("a note", |window| window.ctrl(Key::J)),
        ("a hero's details", |window| details(window, "1")),
        ("a pack's details", |window| details(window, &window.digit("Raiders A"))),
        ("the scene menu", |window| window.click("Scene")),
        ("the switches", |window| window.command("rule switches")),
        ("reinforcements", |window| window.command("reinforce")),
        ("a new game", |window| window.ctrl(Key::N)),
        ("a zone", |window| {
            window.click("Edit map");
            select_zone(window, 0);
        }),
    ];
    let mut swept = Swept::new();
    for (place, go) in places {
        let mut window = Window::fight("boarding");
        // One hero's tracks stand for all.
        swept.extend(boxes(&window).into_iter().map(|(name, _)| name).filter(|name| {
            place != "a note" || !["Threat", "Sola", "Raiders A", "Lieutenant"].iter().any(|it| name.contains(it))
        }));
        swept.remove("Name");
        let digit = window.digit("Raiders A");
        go(&mut window);
        sweep(window, &mut swept, place, |window| {
            resume(window);
            if place == "a pack's details" { details(window, &digit) } else { go(window) }
        });
    }
}

#[test]
fn every_box_of_a_card_and_of_the_adventure_is_kept() {
    let mut window = Window::fight("boarding");
    let mut swept = boxes(&window).into_iter().map(|(name, _)| name).collect();
    window.keys("1t");
    sweep(window, &mut swept, "a test", resume);

    let mut window = Window::new();
    window.command("start an adventure");
    window.key(Key::Enter);
    window.click("Improvise…");
    let mut window = sweep(window, &mut swept, "Improvise", |window| {
        resume(window);
        window.click("Improvise…");
    });
    window.key(Key::Escape);
    window.click("Flags");
    sweep(window, &mut swept, "the flags", |window| {
        resume(window);
        window.click("Flags");
    });
}

#[test]
fn every_box_of_a_character_and_of_an_encounter_is_kept() {
    let mut window = Window::new();
    window.prepare("Characters");
    window.click("Edit a copy");
    press(&mut window, "New talent");
    let talents = window.app().library().characters.documents().last().unwrap().talents.len();
    let id = window.app().library().characters.documents().last().unwrap().id.clone();
    sweep(window, &mut Swept::new(), "a character", |window| {
        window.prepare("Characters");
        let name = window.app().library().characters.document(id.as_str()).unwrap().name.clone();
        open_listed(window, &name);
        press(window, &format!("Edit talent {talents}"));
    });

    let mut window = Window::new();
    window.prepare("Encounters");
    window.click("Duplicate encounter");
    let id = window.app().library().encounters.documents().last().unwrap().id.clone();
    sweep(window, &mut Swept::new(), "an encounter", |window| {
        window.prepare("Encounters");
        let name = window.app().library().encounter(id.as_str()).unwrap().name.clone();
        open_listed(window, &name);
    });
}

fn open_listed(window: &mut Window, name: &str) {
    press(window, &format!("Show {name}"));
}

/// Each of `further` is a page, and a button on it that brings out more boxes.
fn sweep_other_game(stem: &str, mut swept: Swept, further: &[[&str; 2]]) {
    let mut window = Window::sample(stem);
    let pages = window.pages();
    let ways = pages.iter().map(|page| vec![page.as_str()]).chain(further.iter().map(|way| way.to_vec()));
    for way in ways {
        let go = |window: &mut Window| way.iter().for_each(|button| press(window, button));
        go(&mut window);
        window = sweep(window, &mut swept, way[0], |window| {
            window.click("Other games");
            let name = window.app().library().other_games.documents().next().unwrap().name.clone();
            window.click(&format!("Open {name}"));
            go(window);
        });
    }
}

#[test]
fn every_box_of_barsoom_d20_is_kept() {
    sweep_other_game("barsoom-d20", Swept::new(), &[]);
}

#[test]
fn every_box_of_warlord_of_mars_is_kept() {
    let further = [["Situations", "Situation: Captive"], ["Situations", "Situation: Entourage"]];
    sweep_other_game("warlord-of-mars", Swept::new(), &further);
}

#[test]
fn every_box_of_nuclear_renaissance_is_kept() {
    // The sample's game is still being worked out, so these corrections are refused.
    let refused = ["Stash", "Base cost"].map(String::from).into();
    sweep_other_game("nuclear-renaissance", refused, &[["Gangs", "Equip Sprocket"]]);
}

#[test]
fn every_box_of_more_is_kept() {
    sweep_other_game("more", Swept::new(), &[]);
}

#[test]
fn a_zones_danger_stays_with_that_zone() {
    let mut window = Window::fight("boarding");
    let dangers = |window: &Window| -> Vec<_> {
        window.game().table.scene.map.as_ref().unwrap().zones.iter().map(|zone| zone.terrain.danger).collect()
    };
    let mut expected = dangers(&window);
    window.click("Edit map");
    select_zone(&mut window, 0);
    window.click("Danger rating");
    window.keys("17");
    select_zone(&mut window, 1);
    expected[0] = 17;
    assert_eq!((dangers(&window), held(&window, "Danger rating")), (expected.clone(), expected[1].to_string()));
}

#[test]
fn a_zones_danger_stays_with_its_encounter() {
    let mut window = Window::new();
    let [first, second] = [0, 1].map(|at| window.app().library().encounters().nth(at).unwrap().clone());
    let select = |window: &mut Window, encounter: &jeddak::table::Encounter| {
        click_zone(window, encounter.map.as_ref().unwrap().size, &encounter.zones()[0]);
    };
    let count = window.app().library().encounters().count();
    window.prepare("Encounters");
    window.click("Map");
    select(&mut window, &first);
    window.click("Danger rating");
    window.keys("17");
    window.click(&format!("Show {}", second.name));
    select(&mut window, &second);
    assert_eq!(held(&window, "Danger rating"), second.zones()[0].terrain.danger.to_string());
    let copies: Vec<_> = window.app().library().encounters.entries().skip(count).collect();
    let [copy] = copies[..] else { panic!("{} copies", copies.len()) };
    assert_eq!((copy.document().zones()[0].terrain.danger, copy.history().past().count()), (17, 1));
}

#[test]
fn a_heros_fear_stays_in_its_game() {
    let mut window = Window::fight("boarding");
    let unhurt = held(&window, "Sola Fear");
    window.click("Sola Fear");
    window.keys("3");
    window.ctrl(Key::N);
    let first = window.app().game_path().unwrap().to_owned();
    window.click("Start the game");
    assert_eq!(held(&window, "Sola Fear"), unhurt);
    assert_eq!(held(&window.restart(Some(&first)), "Sola Fear"), "3");
}

#[test]
fn how_many_is_taken_at_once() {
    let mut window = Window::new();
    window.command("new encounter");
    window.click("Add Raider");
    window.click("Group 1 count");
    window.keys("12");
    window.ctrl(Key::N);
    let library = window.app().library();
    assert_eq!(library.encounters.documents().last().unwrap().foes[0].count.against(library.usual_party().len()), 12);
}

#[test]
fn combat_in_more_is_taken_at_once() {
    let mut window = Window::other(Kind::More);
    window.click("Add the first character");
    window.click("Character 1: Combat");
    window.keys("4");
    window.click("Back to other games");
    let mut window = window.restart(None);
    window.click("Other games");
    window.click("Open MORE");
    window.click("Party");
    assert_eq!(held(&window, "Character 1: Combat"), "4");
}

#[test]
fn a_spell_of_typing_is_one_step_and_one_line_and_esc_takes_a_number_back() {
    let mut window = Window::fight("boarding");
    let before = window.game().clone();
    window.click("Threat");
    window.keys("123");
    assert_eq!(window.game().table.read(Counter::Threat).unwrap().0, 123);
    assert_eq!(window.game().log.len(), before.log.len() + 1);
    window.key(Key::Escape);
    assert!(*window.game() == before && !window.shows("Undo: "));

    details(
        &mut window,
        &before.table.numbered().position(|who| &*who.name == "Sola").map(|at| at + 1).unwrap().to_string(),
    );
    let sola = window.who("Sola").id;
    window.click("Name");
    window.ctrl(Key::A);
    window.keys("Sola of Thark\n");
    assert_eq!(&*window.game().table.get(sola).unwrap().name, "Sola of Thark");
    assert_eq!(window.game().log.len(), before.log.len() + 1);
    window.key(Key::Escape);
    window.ctrl(Key::Z);
    assert!(window.game().table == before.table);
}

#[test]
fn a_note_stays_with_its_game_until_it_is_added() {
    let mut window = Window::fight("boarding");
    let first = window.app().game_path().unwrap().to_owned();
    window.ctrl(Key::J);
    window.type_text("The key is under");
    window.ctrl(Key::N);
    window.click("Start the game");
    window.ctrl(Key::J);
    assert_eq!(held(&window, "Note for the log"), "");

    let mut window = window.restart(Some(&first));
    let moved = window.folder().join("moved.ron");
    window.ctrl(Key::S);
    window.ctrl(Key::A);
    window.type_path(&moved);
    let mut window = window.restart(Some(&moved));
    window.click("Add the note");
    assert_eq!(window.game().log.last().unwrap().sentence.text(), "The key is under");
    assert!(!window.restart(Some(&moved)).shows("Note for the log"));
}

#[test]
fn an_improvised_scene_outlasts_a_click_outside() {
    let mut window = Window::new();
    window.command("start an adventure");
    window.key(Key::Enter);
    window.click("Improvise…");
    window.type_text("A stowaway\tSomething stirs");
    window.click_at(egui::pos2(20.0, 660.0));
    window.click("Improvise…");
    window.click("Play the scene");
    let aside = window.game().story.as_ref().unwrap().aside.clone().unwrap();
    assert_eq!((aside.title.as_str(), aside.read.as_str()), ("A stowaway", "Something stirs"));
    window.click("Return to the adventure");
    window.click("Improvise…");
    assert_eq!(held(&window, "To read aloud"), "");
}

#[test]
fn drafts_that_cannot_be_read_are_left_to_be_mended() {
    let window = Window::fight("boarding");
    let (path, text) = (window.folder().join("drafts.ron"), "Drafts(typed: {\"half");
    std::fs::write(&path, text).unwrap();
    let mut window = window.restart(None);
    assert!(window.shows("drafts.ron"));
    window.ctrl(Key::N);
    type_over(&mut window, "Name of the game", "Tuesday");
    assert_eq!(on_disk(&window)[&path], text.as_bytes());
}
