//! The print screen.

use std::fs;

use egui::Key;
use jeddak::page::{Item, Paper, Placement};
use jeddak::table::{Action, Counter};

use crate::harness::Window;

fn kit(mut window: Window) -> Window {
    window.command("table kit");
    window
}

fn text(window: &Window) -> String {
    let mut all = String::new();
    for page in &window.app().printout().unwrap().pages {
        page.visit(Placement::default(), &mut |item, _| {
            if let Item::Text(text) = item {
                all += &text.text;
            }
        });
    }
    all
}

#[test]
fn the_kit_is_previewed_page_by_page_and_saved_as_shown() {
    let mut window = kit(Window::fight("white-apes"));
    assert!(text(&window).contains("White Ape") && !text(&window).contains("Raider"));
    let pages = window.app().printout().unwrap().pages.len();
    for page in 1..=pages {
        assert!(window.shows(&format!("Page {page} of {pages}")));
        window.key(Key::PageDown);
    }
    let whole = window.rect("Preview of the page");
    assert!(whole.bottom() < 690.0);
    window.click("Zoom in");
    assert!((window.rect("Preview of the page").width() / whole.width() - 1.25).abs() < 0.01);

    let (saved, expected) = (window.folder().join("kit.pdf"), tempfile::tempdir().unwrap());
    window.click("Save PDF…");
    window.type_text(&format!("{}\n", saved.display()));
    jeddak::store::save_pdf(window.app().printout().unwrap(), &expected.path().join("kit.pdf")).unwrap();
    assert!(fs::read(saved).unwrap() == fs::read(expected.path().join("kit.pdf")).unwrap());
    window.key(Key::Escape);
    assert!(window.app().printout().is_none() && window.shows("Threat"));
}

#[test]
fn sheets_are_fresh_or_as_in_the_game() {
    let mut window = Window::fight("boarding");
    window.send(Action::Correct(Counter::Luck(window.who("John Carter").id), 1));
    window.ctrl(Key::P);
    assert!(window.shows("Page 1 of 5") && !text(&window).contains("Luck 1 of 5"));
    window.click("As in the game now");
    assert!(text(&window).contains("Luck 1 of 5"));
    window.click("Heroes: None");
    assert!(window.shows("Tick at least one character") && !window.shows("Save PDF"));
    window.click("Sola");
    assert!(window.shows("Page 1 of 1") && text(&window).contains("Woman of Thark"));
}

#[test]
fn the_paper_is_remembered() {
    let mut window = kit(Window::new());
    window.click("Letter");
    let mut window = kit(window.restart(None));
    window.click("Other pages…");
    window.click("Blank sheet");
    let sizes: Vec<_> = window.app().printout().unwrap().pages.iter().map(|page| page.size).collect();
    assert_eq!(sizes, [Paper::Letter.size()]);
}

#[test]
fn a_place_that_cannot_be_written_is_explained() {
    let mut window = kit(Window::new());
    window.click("Other pages…");
    window.click("Rules reference");
    window.click("Save PDF…");
    window.type_text(&format!("{}\n", window.folder().join("nowhere/rules.pdf").display()));
    assert!(window.shows("its folder does not exist"));
    window.key(Key::Escape);

    let printouts = window.folder().join("printouts");
    fs::write(&printouts, "in the way").unwrap();
    window.click("Print through the PDF viewer");
    assert!(window.shows("Nothing was printed"));
    fs::remove_file(&printouts).unwrap();
    window.click("Print through the PDF viewer");
    assert!(fs::read(printouts.join("rules-reference.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn warnings_are_in_view() {
    let window = Window::new();
    let folder = window.folder().join("characters");
    fs::create_dir_all(&folder).unwrap();
    let attributes = "(cunning: 5, daring: 7, empathy: 5, might: 4, passion: 6, reason: 6)";
    let sheet = format!("Character(name: \"Zala\", rank: Villain, attributes: {attributes}, portrait: \"gone.png\")");
    fs::write(folder.join("zala.ron"), sheet).unwrap();
    assert!(kit(window.restart(None)).shows("Zala has an emblem in place of the portrait"));
}

#[test]
fn the_games_map_is_printed_for_miniatures_or_on_one_page() {
    let mut window = Window::fight("boarding");
    window.ctrl(Key::P);
    window.click("Battle map");
    assert!(text(&window).contains("Sheet 2 of") && !text(&window).contains("SECOND FLIER"));
    window.click("One page");
    let coloured = window.app().printout().unwrap().clone();
    window.click("Line art");
    assert!(coloured.pages.len() == 1 && *window.app().printout().unwrap() != coloured);
    window.click("Sheets and cards");
    assert!(!text(&window).contains("AMIDSHIPS"));
    window.key(Key::Escape);
    window.command("map for miniatures");
    assert!(text(&window).contains("AMIDSHIPS"));
}

#[test]
fn the_kit_is_for_what_is_in_view_under_prepare() {
    let mut window = Window::fight("white-apes");
    window.prepare("Adventures");
    window.ctrl(Key::P);
    window.click("Its table kit…");
    assert!(["Old Three-Arms", "Young Ape"].iter().all(|words| text(&window).contains(words)));
    window.key(Key::Escape);
    window.prepare("Encounters");
    window.ctrl(Key::P);
    window.click("Its table kit…");
    assert!(text(&window).contains("Raider Lieutenant") && !text(&window).contains("White Ape"));
}

#[test]
fn turning_from_sheets_to_foe_cards_ticks_the_games_foes() {
    let mut window = Window::fight("white-apes");
    window.ctrl(Key::P);
    assert!(!text(&window).contains("White Ape"));
    window.click("Foe cards");
    assert!(text(&window).contains("White Ape") && window.shows("Page 1 of 1"));
}
