//! The map editor, in mid-fight, through the real app.

use std::sync::Arc;

use egui::{Key, Pos2, vec2};
use jeddak::page::Point;
use jeddak::table::Action;
use jeddak::table::map::{Background, Map, Terrain};

use crate::harness::Window;

fn editing(with_map: bool) -> Window {
    let mut window = Window::fight("boarding");
    if !with_map {
        window.send(Action::SetMap(None));
    }
    window.click("Edit map");
    window
}

fn map(window: &Window) -> Arc<Map> {
    window.game().table.scene.map.clone().unwrap()
}

/// Where a place on the fitted map is on the screen.
fn at(window: &Window, x: f32, y: f32) -> Pos2 {
    let view = window.rect("Map being edited").shrink(8.0);
    let Point(width, height) = window.game().table.scene.map.as_ref().map_or(Map::blank().size, |map| map.size);
    view.center() + vec2(x - width / 2.0, y - height / 2.0) * (view.size() / vec2(width, height)).min_elem()
}

fn drag(window: &mut Window, from: (f32, f32), to: (f32, f32)) {
    window.drag(at(window, from.0, from.1), at(window, to.0, to.1));
}

fn await_background(window: &mut Window) {
    while window.shows("Cancel the background") {
        std::thread::yield_now();
        window.harness.step();
    }
    window.settle();
}

#[test]
fn zones_are_drawn_named_and_linked() {
    let mut window = editing(false);
    drag(&mut window, (100.0, 100.0), (400.0, 300.0));
    for (x, y) in [(403.0, 102.0), (800.0, 200.0), (400.0, 300.0), (400.0, 100.0)] {
        window.click_at(at(&window, x, y));
    }
    assert_eq!(map(&window).zones[1].outline, [Point(400.0, 100.0), Point(800.0, 200.0), Point(400.0, 300.0)]);
    window.type_text("Ledge\n");
    assert!(window.shows("Ledge to Zone 1: Away"));
    window.click("Link to Zone 1: Far");
    window.click("Link to Zone 1: Obstacle");
    assert!(window.shows("Ledge to Zone 1: Far, over an obstacle"));
    window.click("Link to Zone 1: Far");
    assert!(window.shows("Ledge to Zone 1: Too Far"));
    window.click("Danger rating");
    window.type_text("3\n");
    assert_eq!(map(&window).zones[1].terrain, Terrain::new(0, 3));
    window.click("Map: done editing");
    assert!(window.shows("Zone: Ledge") && window.shows("Token: John Carter"));
}

#[test]
fn a_zone_is_named_by_typing_and_taken_back_with_the_undo_key() {
    let mut window = editing(false);
    drag(&mut window, (100.0, 100.0), (400.0, 300.0));
    window.keys("Den");
    drag(&mut window, (500.0, 100.0), (800.0, 300.0));
    let names = |window: &Window| map(window).zones.iter().map(|zone| zone.name.clone()).collect::<Vec<_>>();
    assert_eq!(names(&window), ["Den", "Zone 2"]);
    window.harness.event(egui::Event::ModifiersChanged(egui::Modifiers::COMMAND));
    window.settle();
    window.ctrl(Key::Z);
    assert_eq!(names(&window), ["Den"]);
}

#[test]
fn each_drag_is_one_step_and_a_tangle_is_refused() {
    let mut window = editing(false);
    drag(&mut window, (100.0, 100.0), (400.0, 300.0));
    window.click("Map tool: Select");
    drag(&mut window, (250.0, 200.0), (450.0, 200.0));
    drag(&mut window, (600.0, 300.0), (700.0, 350.0));
    let reshaped = map(&window);
    assert_eq!(reshaped.zones[0].outline[1..3], [Point(600.0, 100.0), Point(700.0, 350.0)]);
    drag(&mut window, (300.0, 200.0), (200.0, 200.0));
    assert_eq!(map(&window).zones[0].outline[4], Point(200.0, 200.0));
    drag(&mut window, (200.0, 200.0), (900.0, 200.0));
    assert!(window.shows("crosses itself"));
    window.ctrl(Key::Z);
    assert_eq!(map(&window), reshaped);

    let pos = at(&window, 700.0, 350.0);
    window.harness.event(egui::Event::PointerMoved(pos));
    for pressed in [true, false] {
        let (button, modifiers) = (egui::PointerButton::Secondary, egui::Modifiers::NONE);
        window.harness.event(egui::Event::PointerButton { pos, button, pressed, modifiers });
    }
    window.settle();
    assert_eq!(map(&window).zones[0].outline.len(), 3);
}

#[test]
fn deleting_a_zone_keeps_its_tokens_and_a_layout_replaces_the_map() {
    let mut window = editing(true);
    window.click("Edit zone: Stern");
    window.key(Key::Delete);
    assert_eq!(map(&window).zones.len(), 3);
    assert_eq!(window.who("Raiders A").zone(), window.who("John Carter").zone());
    window.click("Layouts");
    window.click("Layout: Arena");
    assert!(window.shows("Cages to Royal box: Far, over an obstacle"));
}

#[test]
fn a_background_comes_from_a_drop_or_a_dialog_and_a_bad_one_changes_nothing() {
    let mut window = Window::fight("boarding");
    let (thin, bad) = (window.folder().join("thin"), window.folder().join("bad.png"));
    image::RgbImage::new(1, 16_000).save_with_format(&thin, image::ImageFormat::Png).unwrap();
    std::fs::write(&bad, "words").unwrap();
    window.drop_file(&thin);
    await_background(&mut window);
    let loaded = map(&window);
    assert!(
        matches!(&loaded.background, Background::Picture(name) if window.app().library().pictures().contains(name))
    );
    assert_eq!(((loaded.size.1 / loaded.size.0).round(), loaded.zones.len()), (16_000.0, 4));

    window.click("Background…");
    window.type_path(&bad);
    await_background(&mut window);
    assert!(window.shows("bad.png: this is not a PNG"));
    assert_eq!(map(&window), loaded);
    window.click("Map: done editing");
    assert!(window.shows("Token: John Carter"));
}

#[test]
fn only_the_zones_drawn_on_a_picture_remain_and_all_their_ranges_are_in_view() {
    let mut window = editing(false);
    let square = window.folder().join("square.png");
    image::RgbImage::new(64, 64).save(&square).unwrap();
    window.drop_file(&square);
    await_background(&mut window);
    for (name, left) in [("Gatehouse\n", 20.0), ("Courtyard\n", 220.0), ("Throne room\n", 420.0)] {
        drag(&mut window, (left, 100.0), (left + 150.0, 500.0));
        window.type_text(name);
    }
    let names: Vec<_> = map(&window).zones.iter().map(|zone| zone.name.clone()).collect();
    assert_eq!(names, ["Gatehouse", "Courtyard", "Throne room"]);
    assert_eq!(window.who("John Carter").zone(), Some(map(&window).zones[0].id));
    window.click("Map tool: Select");
    window.click_at(at(&window, 300.0, 600.0));
    assert!(window.rect("Gatehouse to Throne room: Far").right() <= window.rect("Map: zoom in").right());
}
