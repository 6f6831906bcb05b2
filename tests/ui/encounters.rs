//! Preparing encounters: the builder, the library, and the ways out to the table and the printer.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::{Key, vec2};
use egui_kittest::kittest::Queryable;
use jeddak::page::{Item, Placement};
use jeddak::store::{DataFolder, Library};
use jeddak::table::map::Background;
use jeddak::table::{Encounter, Side};

use crate::harness::Window;

/// A new encounter, with a raider for each hero.
fn ambush(mut window: Window) -> Window {
    window.prepare("Encounters");
    window.click("New encounter");
    window.type_text("Ambush");
    window.click("Add Raider");
    window
}

fn prepared(window: &Window) -> Arc<Encounter> {
    window.app().library().find_encounter("ambush").unwrap()
}

fn foes(window: &Window) -> Vec<String> {
    let foes = window.game().table.side(Side::Foes);
    foes.map(|who| format!("{} {}", who.name, who.minions().unwrap_or(1))).collect()
}

fn draw_two_zones(window: &mut Window) {
    window.click("Map");
    for side in [-1.0, 1.0] {
        window.click("Map tool: Draw zone");
        let middle = window.rect("Map being edited").center();
        window.drag(middle + vec2(side * 20.0, -60.0), middle + vec2(side * 160.0, 60.0));
    }
}

#[test]
fn an_encounter_is_built_on_a_drawn_map_and_run_without_being_altered() {
    let mut window = ambush(Window::new());
    window.click("Group 1 count up");
    window.click("Add White Ape");
    window.click("Group 2 hidden");
    window.click("Foes act first");
    draw_two_zones(&mut window);
    let before = prepared(&window);
    let [left, right] = before.zones() else { panic!("{:?}", before.map) };

    window.click("Run encounter");
    assert_eq!(foes(&window), ["Raiders A 3", "Raiders B 3", "White Ape 1"]);
    assert_eq!((window.who("Sola").zone(), window.who("White Ape").zone()), (Some(left.id), Some(right.id)));
    assert!(window.who("White Ape").hidden && window.game().table.scene.first == Side::Foes);
    window.key(Key::N);
    assert_eq!(prepared(&window.restart(None)), before);
}

#[test]
fn with_large_text_the_forecast_is_a_page_and_run_stays_in_view() {
    let mut window = ambush(Window::new());
    window.harness.set_size(vec2(1366.0, 690.0) / 1.5);
    window.settle();
    window.click("Forecast");
    for name in ["Run encounter", "Balance it", "Choose the party"] {
        assert!(window.harness.ctx.content_rect().contains_rect(window.rect(name)), "{name}");
    }
}

#[test]
fn foes_who_start_behind_an_obstacle_are_pointed_out() {
    let mut window = ambush(Window::new());
    draw_two_zones(&mut window);
    let foes_page = window.harness.get_by_role_and_label(Role::Tab, "Foes").rect().center();
    window.click_at(foes_page);
    assert!(!window.shows("An obstacle lies"));
    window.click("Map");
    window.click("Link to Zone 1: Obstacle");
    window.click_at(foes_page);
    assert!(window.shows("An obstacle lies between Zone 2 and the heroes"));
}

#[test]
fn a_deleted_zone_is_forgotten_until_that_is_undone() {
    let mut window = ambush(Window::new());
    draw_two_zones(&mut window);
    let before = prepared(&window);
    window.click("Delete zone");
    assert_eq!((prepared(&window).zones().len(), prepared(&window).foes[0].zones.len()), (1, 0));
    window.ctrl(Key::Z);
    assert_eq!((before.foes[0].zones.len(), prepared(&window)), (1, before));
}

#[test]
fn the_chosen_party_meets_its_share_of_foes_and_waves_on_paper() {
    let mut window = ambush(Window::new());
    window.click("Add a wave");
    window.type_text("ape\n");
    window.click("Event 1 part 1 count up");
    window.click("Choose the party");
    window.tick("Sola");
    window.key(Key::Escape);
    assert!(window.shows("Raiders A ×4"));
    window.click("Print encounter");
    let mut text = String::new();
    window.app().printout().unwrap().pages[0].visit(Placement::default(), &mut |item, _| {
        if let Item::Text(words) = item {
            text += &words.text;
        }
    });
    assert!(["AMBUSH", "Raiders A", "ROUND 2", "White Ape 2"].iter().all(|words| text.contains(words)), "{text}");
    assert!(!text.contains("Sola"));
}

#[test]
fn it_joins_the_open_game_as_the_next_fight() {
    let mut window = Window::fight("white-apes");
    window.click("Edit map");
    let mut window = ambush(window);
    window.click("Run encounter");
    window.click("As the next fight, with no rest");
    assert_eq!((window.game().name.as_str(), foes(&window)), ("Test night", vec!["Raiders A 5".into()]));
    assert!(window.shows("Token: John Carter"), "the last fight's map editor is still open");
    window.command("next fight");
    assert!(window.shows("Choose Ambush"));
}

#[test]
fn changing_a_bundled_encounter_makes_a_copy_whose_deletion_can_be_undone() {
    let mut window = Window::new();
    window.prepare("Encounters");
    window.click("Summary");
    window.keys("xy");
    let count = |window: &Window| window.app().library().encounters().count();
    let (bundled, library) = (Library::bundled().unwrap(), window.app().library());
    assert!(library.encounters().skip(1).eq(bundled.encounters()));
    assert!(library.encounters().next().unwrap().summary.contains("xy"));
    window.click("Delete encounter");
    assert_eq!(count(&window), bundled.encounters().count());
    window.ctrl(Key::Z);
    assert_eq!(count(&window), bundled.encounters().count() + 1);
}

#[test]
fn an_export_carries_its_pictures_and_an_old_sheet_can_be_refreshed() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::open(&DataFolder::new(Some(home.path())).unwrap()).unwrap();
    let picture = library.pictures().add(jeddak::store::art::ICON_PNG).unwrap();
    let mut fight =
        Encounter { id: "".into(), name: "Ambush".into(), ..(**library.encounter("white-apes").unwrap()).clone() };
    fight.foes.truncate(1);
    fight.tidy();
    Arc::make_mut(fight.map.as_mut().unwrap()).background = Background::Picture(picture.clone());
    Arc::make_mut(&mut fight.cast[0]).portrait = Some(picture.clone());
    let file = home.path().join("ambush.ron");
    library.export(&fight, &file).unwrap();

    let mut window = Window::new();
    window.drop_file(&file);
    assert!(window.app().library().pictures().contains(&picture));
    assert_eq!((&prepared(&window).map, &prepared(&window).cast), (&fight.map, &fight.cast));
    window.harness.state_mut().command(jeddak::ui::message::Command::Print);
    window.settle();
    let mut pictures = 0;
    let sheet = &window.app().printout().unwrap().pages[0];
    sheet.visit(Placement::default(), &mut |item, _| pictures += usize::from(matches!(item, Item::Picture(..))));
    assert_eq!(pictures, 1, "the background is printed");
    window.click("Battle map");
    let sheet = window.app().printout().unwrap().pages.last().unwrap();
    sheet.visit(Placement::default(), &mut |item, _| pictures += usize::from(matches!(item, Item::Picture(..))));
    assert_eq!(pictures, 2, "and is on the map for miniatures");
    window.key(Key::Escape);

    window.click("Refresh White Ape");
    assert_eq!(prepared(&window).cast[0].portrait, None);
    window.click("Remove Group 1");
    assert!(prepared(&window).cast.is_empty());
}

#[test]
fn the_chosen_party_outlasts_a_restart_until_it_is_given_up() {
    let mut window = ambush(Window::new());
    window.click("Choose the party");
    window.tick("Sola");
    let mut window = window.restart(None);
    window.prepare("Encounters");
    assert!(window.shows("Dejah, Carter, Kantos, Tars"));
    window.click("Choose the party");
    window.click("Back to the usual party");
    assert!(window.shows("Dejah, Carter, Kantos, Sola, Tars"));
}

#[test]
fn a_layout_does_not_start_the_foes_behind_an_obstacle() {
    let mut window = ambush(Window::new());
    window.click("Map");
    window.click("Layouts");
    window.click("Layout: Ruin");
    let fight = prepared(&window);
    assert_eq!(fight.map.as_ref().unwrap().zone(fight.foes[0].zones[0]).unwrap().name, "Fallen hall");
}
