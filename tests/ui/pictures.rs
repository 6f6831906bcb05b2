//! Pasting a picture, and cropping a portrait.

use std::sync::Arc;

use egui::{Color32, ColorImage, Event, Key, vec2};
use jeddak::rules::{Character, Crop};
use jeddak::table::map::Background;

use crate::harness::Window;

const STAGE: &str = "The portrait in its frame";

fn paste(window: &mut Window, colour: Color32) {
    window.harness.event(Event::PasteImage(Arc::new(ColorImage::filled([30, 90], colour))));
    window.settle();
}

fn own(window: &Window) -> Character {
    let mut entries = window.app().library().characters.entries();
    Character::clone(entries.find(|entry| !entry.is_bundled()).unwrap().document())
}

fn open_crop(window: &mut Window) {
    window.click("Crop the portrait");
    while window.shows("Preparing the picture") {
        window.harness.step();
    }
    window.settle();
}

#[test]
fn a_pasted_portrait_is_cropped_in_one_step_and_a_new_one_starts_afresh() {
    let mut window = Window::new();
    window.prepare("Characters");
    window.click("New character");
    paste(&mut window, Color32::RED);
    assert!(own(&window).portrait.is_some());

    open_crop(&mut window);
    let stage = window.rect(STAGE);
    window.drag(stage.center(), stage.center() - vec2(0.0, 120.0));
    window.key(Key::Plus);
    window.key(Key::Enter);
    let Crop { x, y, zoom } = own(&window).crop.unwrap();
    assert!(x == 500 && (300..360).contains(&y) && zoom == 110, "{x} {y} {zoom}");
    window.click("Undo: Crop");
    assert_eq!(own(&window).crop, None);

    for (last, is_kept) in [(Key::Escape, false), (Key::Enter, true)] {
        open_crop(&mut window);
        window.key(Key::ArrowUp);
        window.key(last);
        assert_eq!(own(&window).crop.is_some(), is_kept);
    }
    paste(&mut window, Color32::BLUE);
    assert_eq!(own(&window).crop, None);
}

#[test]
fn a_paste_in_play_asks_before_the_players_see_it() {
    let mut window = Window::fight("boarding");
    paste(&mut window, Color32::RED);
    assert!(window.shows("Show the players a picture") && window.game().handout().is_none());
    paste(&mut window, Color32::RED);
    assert_eq!(window.game().handout().unwrap().title, "Pasted picture");
}

#[test]
fn a_paste_gives_an_encounter_its_background() {
    let mut window = Window::new();
    window.prepare("Encounters");
    window.click("New encounter");
    paste(&mut window, Color32::RED);
    let map = |window: &Window| {
        let mut entries = window.app().library().encounters.entries();
        entries.find(|entry| !entry.is_bundled()).unwrap().document().map.clone()
    };
    // It is read on a thread of the view's own.
    for _ in 0..3000 {
        if map(&window).is_some() {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
        window.settle();
    }
    let map = map(&window).unwrap();
    assert!(matches!(map.background, Background::Picture(_)) && map.size.1 > map.size.0);
}
