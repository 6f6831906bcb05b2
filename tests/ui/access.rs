//! The app by keyboard, by screen reader and with large text.

use egui::accesskit::Action;
use egui::{Key, Modifiers};
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT, Queryable, by};

use crate::harness::Window;
use crate::other_games::SAMPLES;

/// A screen, dialog or menu, and the way there from the boarding fight.
type Place = (&'static str, fn(&mut Window));

const PLACES: &[Place] = &[
    ("the table", |_| {}),
    ("an attack", |window| window.keys("16r")),
    ("a card's drawer", |window| {
        window.keys("56");
        window.key_with(Modifiers::SHIFT, Key::W);
    }),
    ("a foe's suggested turn", |window| window.keys("z")),
    ("a test", |window| window.keys("1t")),
    ("a group test", |window| window.keys("g")),
    ("details", |window| window.keys("1e")),
    ("the move menu", |window| window.keys("1m")),
    ("reinforcements", |window| window.command("reinforce")),
    ("adding a hero", |window| window.command("add a hero")),
    ("ending the scene", |window| window.command("end the scene")),
    ("the next fight", |window| window.command("next fight")),
    ("the switches", |window| window.command("rule switches")),
    ("the palette", |window| window.ctrl(Key::K)),
    ("saving", |window| window.ctrl(Key::S)),
    ("Home", |window| window.command("go to home")),
    ("the other games", |window| {
        window.command("go to home");
        window.node("Other games").click_accesskit();
        window.settle();
    }),
    ("a new game", |window| window.ctrl(Key::N)),
    ("a character", |window| window.command("new character")),
    ("printing", |window| window.command("print the table kit")),
    ("a beat and its test", |window| {
        window.command("write a new adventure");
        for name in ["Turn to The opening", "Add a test"] {
            window.node(name).click_accesskit();
            window.settle();
        }
    }),
    ("an encounter", |window| window.command("new encounter")),
    ("the map editor", |window| window.click("Edit map")),
    ("a note", |window| window.key(Key::F3)),
    ("the Notebook", |window| {
        window.command("go to the notebook");
        window.click("Open Raider Lieutenant");
        window.command("improvise a person");
    }),
    ("the rules", |window| window.key(Key::F1)),
    ("the adventure", |window| {
        window.command("start an adventure");
        window.key(Key::Enter);
    }),
];

/// These pan sideways when the text is large.
const WORKBENCHES: &[Place] = &[("the adventures", |window| window.command("go to adventures"))];

/// Runs a check in each place, with the text so many steps larger, and fails with all that it finds.
fn check(places: &[Place], steps: i8, faults: impl Fn(&mut Window) -> Vec<String>) {
    let mut found = Vec::new();
    for (place, go) in places {
        let mut window = Window::fight("boarding");
        (0..steps.abs()).for_each(|_| window.ctrl(if steps > 0 { Key::Plus } else { Key::Minus }));
        go(&mut window);
        found.extend(faults(&mut window).into_iter().map(|fault| format!("{place}: {fault}")));
    }
    assert!(found.is_empty(), "{found:#?}");
}

fn controls(window: &Window) -> Vec<Node<'_>> {
    let found: Vec<_> =
        window.harness.query_all(by().predicate(|node| node.data().supports_action(Action::Focus))).collect();
    assert!(found.len() > 3);
    found
}

fn name(node: &Node) -> String {
    node.accesskit_node().label().unwrap_or_default()
}

fn unnamed(window: &Window) -> Vec<String> {
    let nameless = controls(window).into_iter().filter(|node| name(node).trim().is_empty());
    nameless.map(|node| format!("{:?} at {:?}", node.accesskit_node().role(), node.rect())).collect()
}

fn focused(window: &Window) -> String {
    controls(window).iter().find(|node| node.is_focused()).map(name).unwrap_or_default()
}

/// Whether the middle of the focused control can be seen.
fn focus_shows(window: &mut Window) -> bool {
    // A response read between frames is the one from the frame before the last.
    is_in_view(window) || {
        window.harness.run_steps(2);
        is_in_view(window)
    }
}

fn is_in_view(window: &Window) -> bool {
    let ctx = &window.harness.ctx;
    let control = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
    control.is_none_or(|control| control.interact_rect.intersect(ctx.content_rect()).contains(control.rect.center()))
}

#[track_caller]
fn tab_to(window: &mut Window, wanted: &str) {
    for _ in 0..300 {
        window.key(Key::Tab);
        assert!(focus_shows(window), "{} is out of sight", focused(window));
        if focused(window) == wanted {
            return;
        }
    }
    panic!("Tab never reaches {wanted}");
}

fn restless(window: &mut Window) -> Vec<String> {
    window.app().store().flush();
    // Long enough for any fade to end.
    window.harness.run_steps(12);
    let delay = window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
    Vec::from_iter((delay != std::time::Duration::MAX).then(|| format!("repaints in {delay:?}")))
}

fn off_the_side(window: &Window) -> Vec<String> {
    let ctx = &window.harness.ctx;
    let across = ctx.content_rect().x_range().expand(1.0);
    let mut off = controls(window);
    off.retain(|node| !name(node).starts_with("Token") && !name(node).starts_with("Zone"));
    off.retain(|node| !across.contains(node.rect().left()) || !across.contains(node.rect().right()));
    off.iter().map(|node| format!("{} at {}", name(node), ctx.zoom_factor())).collect()
}

#[test]
fn every_page_of_the_other_games_is_named_still_and_within_the_window() {
    let mut found = Vec::new();
    for (stem, steps) in SAMPLES.into_iter().flat_map(|stem| [0, 3, 5].map(|steps| (stem, steps))) {
        let mut window = Window::sample(stem);
        (0..steps).for_each(|_| window.ctrl(Key::Plus));
        for tab in window.pages() {
            window.click(&tab);
            let faults = [unnamed(&window), restless(&mut window), off_the_side(&window)].concat();
            found.extend(faults.iter().map(|fault| format!("{stem}, {tab}: {fault}")));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn every_control_has_a_name() {
    check(&[PLACES, WORKBENCHES].concat(), 0, |window| unnamed(window));
}

#[test]
fn every_control_in_a_menu_has_a_name() {
    let mut window = Window::fight("boarding");
    window.keys("16");
    window.click("Change the card");
    let submenus = ["File menu", "Table menu", "Action menu", "Card menu", "View menu"].map(|menu| vec!["Menu", menu]);
    for path in submenus.into_iter().chain([vec!["Scene"], vec!["Player screen"], vec!["Dejah: pair"]]) {
        let closed = controls(&window).len();
        path.iter().for_each(|button| window.click(button));
        assert!(controls(&window).len() > closed, "{path:?} did not open");
        assert_eq!(unnamed(&window), [""; 0], "{path:?}");
        egui::Popup::close_all(&window.harness.ctx);
        window.settle();
    }
}

#[test]
fn no_screen_repaints_when_idle() {
    check(PLACES, 0, restless);
}

#[test]
fn no_control_is_off_the_side_with_small_or_large_text() {
    for steps in [-2, 3, 5] {
        check(PLACES, steps, |window| off_the_side(window));
    }
}

#[test]
fn tab_brings_every_control_into_view_at_double_size() {
    check(PLACES, 5, |window| {
        let (mut seen, mut hidden) = (Vec::new(), Vec::new());
        loop {
            window.key(Key::Tab);
            let id = window.harness.ctx.memory(|memory| memory.focused());
            if id.is_some() && seen.contains(&id) || seen.len() > 300 {
                return hidden;
            }
            seen.push(id);
            hidden.extend((!focus_shows(window)).then(|| focused(window)));
        }
    });
}

#[test]
fn ctrl_shortcuts_work_from_a_text_box() {
    let mut window = Window::fight("boarding");
    window.key(Key::F1);
    window.type_text("luck");
    window.ctrl(Key::Plus);
    assert_eq!(window.harness.ctx.zoom_factor(), 1.1);
    window.command("theme");
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Light);
    assert_eq!(window.node("Search the rules").value().as_deref(), Some("luck"));
}

#[test]
fn a_shortcut_on_the_heels_of_typing_loses_neither() {
    let mut window = Window::new();
    window.command("New character");
    window.click("Name");
    let press = |key, modifiers| egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    let events = [press(Key::Q, Modifiers::NONE), egui::Event::Text("q".into()), press(Key::P, Modifiers::COMMAND)];
    window.harness.input_mut().events.extend(events);
    window.settle();
    assert!(window.app().printout().is_some());
    assert!(window.app().library().cast().any(|sheet| sheet.name.ends_with('q')));
}

#[test]
fn a_fight_is_played_to_its_end_by_keys_alone() {
    let mut window = Window::fight("boarding");
    let (carter, start) = (window.digit("Carter"), window.who("Carter").zone());
    window.keys(&format!("{carter}m"));
    window.key(Key::ArrowDown);
    window.key(Key::Enter);
    assert_ne!(window.who("Carter").zone(), start);

    window.key(Key::Escape);
    window.keys(&format!("{carter}e"));
    let luck = window.who("Carter").luck;
    tab_to(&mut window, "John Carter Luck down");
    window.key(Key::Space);
    assert_eq!(window.who("Carter").luck, luck - 1);
    (0..2).for_each(|_| window.key(Key::Escape));

    let due = |window: &Window| window.game().triggers().filter(|cue| window.game().table.is_trigger_due(cue)).count();
    for held in [Modifiers::NONE, Modifiers::SHIFT] {
        for _ in 0..6 {
            if due(&window) == 0 {
                window.keys("n");
            }
        }
        let before = due(&window);
        window.key_with(held, Key::U);
        assert_eq!(due(&window) + 1, before);
    }

    for _ in 0..80 {
        let table = &window.game().table;
        let Some(foe) = table.side(jeddak::table::Side::Foes).find(|foe| !foe.is_down()) else { break };
        window.keys(&(window.digit("Carter") + &window.digit(&foe.name)));
        window.keys("4 0 rr");
        assert!(focus_shows(&mut window));
        window.key(Key::Enter);
        assert_eq!(window.game().card, None);
    }
    assert_eq!(window.game().victor(), Some(jeddak::table::Side::Heroes));
    window.command("end the scene");
    window.key(Key::Enter);
    assert_eq!(window.game().table.scene.round, None);
}
