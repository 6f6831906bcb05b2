//! Ending a night, spending what it earned, and beginning the next.

use std::path::Path;

use egui::{Key, Modifiers};
use jeddak::game::{Game, Phase, PlayerView, Progress};
use jeddak::store::files;

use crate::harness::Window;

fn quickstart() -> Window {
    let mut window = Window::new();
    ["Play The Quickstart", "Start the game"].into_iter().for_each(|name| window.click(name));
    window
}

fn end_the_night(window: &mut Window) {
    window.key_with(Modifiers::SHIFT, Key::N);
    window.key(Key::Enter);
}

fn buy_a_title(window: &mut Window, title: &str) {
    ["Spend for Sola", "Buy: Title", "The title"].into_iter().for_each(|name| window.click(name));
    window.type_text(title);
}

#[test]
fn two_nights_with_a_restart_between() {
    let mut window = quickstart();
    window.click("Sum up the night");
    assert!(window.shows("envoys to Voninka") && window.shows("not in the Quickstart"));
    ["Experience earned up", "Tars Tarkas was here", "End the night"].into_iter().for_each(|name| window.click(name));
    assert_eq!(["Sola", "Tars"].map(|name| window.who(name).sheet.experience), [Some(3), None]);

    ["Spend for Sola", "The talent's name"].into_iter().for_each(|name| window.click(name));
    window.type_text("Keen Eye");
    assert!(window.shows("Sola is 2 experience short"));
    window.click("Buy for 5 experience");
    assert_eq!(window.who("Sola").sheet.talents.last().unwrap().name, "Keen Eye");
    window.click("Undo: Sola's advance");
    assert_eq!((window.who("Sola").sheet.experience, window.who("Sola").sheet.talents.len()), (Some(3), 3));

    let mut window = window.restart(None);
    assert!(window.shows("Night 2 is next"));
    window.click("Continue");
    window.click("The Previously");
    window.ctrl(Key::A);
    window.type_text("They flew.");
    window.click("Begin night 2");
    assert!(window.shows("Threat starts at 22"));
    assert_eq!(PlayerView::of(window.game()).reading, ["They flew."]);
    window.key(Key::Enter);
    assert!(window.shows("Two days out from Helium") && window.game().campaign.phase == Phase::Playing);
    window.ctrl(Key::Z);
    assert!(window.shows("They flew."));
}

#[test]
fn no_key_plays_on_under_the_nights_page() {
    let mut window = Window::fight("boarding");
    let before = window.game().clone();
    window.key_with(Modifiers::SHIFT, Key::N);
    window.keys("n]16uz");
    window.key(Key::Escape);
    assert!(window.game() == &before && window.shows("End round"));
}

#[test]
fn the_library_changes_only_when_advances_are_saved_to_it() {
    let mut window = Window::fight("boarding");
    let bundled = window.who("Sola").sheet.clone();
    end_the_night(&mut window);
    buy_a_title(&mut window, "Dwar");
    window.click("Price");
    window.type_text("0");
    window.click("Buy for 0 Renown");
    assert_eq!(window.app().library().heroes().count(), 5);
    window.click("Save to the library…");
    assert!(window.shows("A copy of your own gets the title Dwar and 2 experience in place of 0."));
    window.click("Save the sheets");
    let own =
        |window: &Window| window.app().library().character(window.who("Sola").sheet.id.as_str()).cloned().unwrap();
    assert_eq!((&own(&window), &*own(&window).title), (&window.who("Sola").sheet, "Dwar"));
    assert!(window.app().library().character("sola") == Some(&bundled) && !window.shows("Save to the library…"));
    assert!(window.who("Carter").sheet.answers_to("john-carter"), "an adventure still knows him");

    buy_a_title(&mut window, "Odwar");
    window.click("Buy for 0 Renown");
    assert_eq!(own(&window).title, "Dwar");
    ["Save to the library…", "Save the sheets", "Sola's ledger"].into_iter().for_each(|name| window.click(name));
    assert_eq!((&*own(&window).title, window.app().library().heroes().count()), ("Odwar", 10));
    assert!(window.shows("+2 experience") && window.shows("Gained the title Odwar"));
    ["Renown to award up", "Award it"].into_iter().for_each(|name| window.click(name));
    assert!(window.shows("+1 Renown"));
}

#[test]
fn a_game_with_no_adventure_can_begin_one() {
    let mut window = Window::fight("boarding");
    window.command("another adventure");
    assert!(window.shows("This ends the fight"));
    window.click("Choose The Quickstart");
    window.key(Key::Enter);
    assert!(window.shows("Two days out from Helium") && window.game().table.combatants.len() == 5);
    window.command("show the campaign");
    assert!(window.shows("1. The Quickstart"));
}

#[test]
fn the_sample_campaign_opens_on_its_third_night() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/format-2/campaign.ron");
    let game: Game = files::read(&path).unwrap();
    let progress = Vec::from_iter(game.chapters().iter().map(|chapter| chapter.progress));
    assert_eq!((game.campaign.nights.len(), progress), (2, vec![Progress::Ended, Progress::UnderWay]));
    let mut window = Window::playing(game);
    window.click("Dejah Thoris's ledger");
    assert!(window.shows("Night 1") && window.shows("Night 2") && window.shows("Gained "));
    window.key(Key::Escape);
    window.click("Begin night 3");
    assert!(window.shows("Restored for tonight".to_uppercase().as_str()));
}
