//! The battle map, through the real app.

use std::sync::Arc;

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, Rect, TouchPhase, Vec2, vec2,
};
use egui_kittest::kittest::Queryable;
use jeddak::game::Move;
use jeddak::page::Point;
use jeddak::rules::Range;
use jeddak::store::{Library, art};
use jeddak::table::map::{Background, Map, Terrain, Zone};
use jeddak::table::{Action, Card, Counter, Gait, Movement, Place, Task};

use crate::harness::{Window, new_game};

const FIGHTS: [&str; 3] = ["boarding", "white-apes", "escape"];

impl Window {
    fn map(&self) -> Arc<Map> {
        self.game().table.scene.map.clone().unwrap()
    }

    fn zone_named(&self, name: &str) -> Zone {
        self.map().zones.iter().find(|zone| zone.name == name).unwrap().clone()
    }

    fn zone_of(&self, name: &str) -> String {
        self.map().zone(self.who(name).zone().unwrap()).unwrap().name.clone()
    }

    fn token_rect(&self, name: &str) -> Rect {
        self.rect(&format!("Token: {}", self.who(name).name))
    }

    fn token_at(&self, name: &str) -> Pos2 {
        self.token_rect(name).center()
    }

    /// Where a place on the fitted map is on the screen.
    fn on_screen(&self, x: f32, y: f32) -> Pos2 {
        jeddak::ui::fitted(self.rect("Battle map"), &self.map()) * Pos2::new(x, y)
    }

    fn range_between(&self, a: &str, b: &str) -> Range {
        self.game().table.range(self.who(a).id, self.who(b).id)
    }

    fn events(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.harness.event(event));
        self.settle();
    }

    /// Picks a token up and holds it somewhere.
    fn hold_token(&mut self, name: &str, over: Pos2) {
        let from = self.token_at(name);
        let moves = [from.lerp(over, 0.5), over].map(Event::PointerMoved);
        self.events([Event::PointerMoved(from), button(from, PointerButton::Primary, true)].into_iter().chain(moves));
    }

    fn let_go(&mut self, at: Pos2) {
        self.events([button(at, PointerButton::Primary, false)]);
    }

    fn secondary_click_at(&mut self, at: Pos2) {
        let [down, up] = [true, false].map(|pressed| button(at, PointerButton::Secondary, pressed));
        self.events([Event::PointerMoved(at), down, up]);
    }

    fn scroll_map(&mut self, at: Pos2, delta: Vec2, source: MouseWheelSource) {
        let (unit, phase, modifiers) = (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
        self.events([Event::PointerMoved(at), Event::MouseWheel { unit, delta, phase, modifiers, source }]);
    }
}

fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

/// Bare moss, Near the wreck.
fn moss(window: &Window) -> Pos2 {
    window.on_screen(480.0, 290.0)
}

/// An empty corner of the court, Away from the heroes.
fn court(window: &Window) -> Pos2 {
    window.on_screen(730.0, 295.0)
}

#[test]
fn every_bundled_map_is_sound_and_matches_its_art() {
    for fight in FIGHTS {
        let map = new_game(fight).table.scene.map.unwrap();
        let Background::Art(name) = &map.background else { panic!("{fight} has no art") };
        assert_eq!((map.faults(), art::drawing(name).unwrap().size), (vec![], map.size));
    }
}

#[test]
fn a_drag_shows_its_cost_then_moves_the_token_in_one_undo_step() {
    let mut window = Window::fight("white-apes");
    let (before, to) = (window.game().table.clone(), court(&window));
    window.hold_token("Sola", to);
    assert!(window.shows("Ruined court · Away · Movement Action"));
    assert_eq!(window.game().table, before);
    window.let_go(to);
    assert_eq!(window.zone_of("Sola"), "Ruined court");
    assert!(window.who("Sola").turn.moved);
    window.ctrl(Key::Z);
    assert_eq!(window.game().table, before);
}

#[test]
fn a_drop_outside_every_zone_snaps_back_and_so_does_escape() {
    let mut window = Window::fight("boarding");
    let (before, home) = (window.game().clone(), window.token_at("Sola"));
    for outside in [window.on_screen(30.0, 20.0), Pos2::new(40.0, 400.0)] {
        window.drag(home, outside);
        assert_eq!((window.game(), window.token_at("Sola")), (&before, home));
    }
    let deck = window.on_screen(700.0, 240.0);
    window.hold_token("Sola", deck);
    window.key(Key::Escape);
    window.let_go(deck);
    assert_eq!((window.game(), window.token_at("Sola")), (&before, home));
}

#[test]
fn a_token_keeps_its_grab_offset_at_any_zoom() {
    for pinch in [0.7, 1.0, 3.0] {
        let mut window = Window::fight("white-apes");
        window.drag(window.token_at("Sola"), window.on_screen(480.0, 150.0));
        window.events([Event::PointerMoved(window.token_at("Sola")), Event::Zoom(pinch)]);
        let (start, by) = (window.token_at("Sola"), vec2(21.0, 43.0));
        window.drag(start + vec2(9.0, -7.0), start + vec2(9.0, -7.0) + by);
        assert!(window.token_at("Sola").distance(start + by) < 0.6, "at {pinch}");
    }
}

#[test]
fn several_can_be_in_contact_with_one_and_each_can_break_it() {
    let mut window = Window::fight("white-apes");
    let ape = window.game().table.combatants.last().unwrap().name.clone();
    let stood = window.token_at(&ape);
    for hero in ["Sola", "John Carter", "Tars Tarkas"] {
        window.drag(window.token_at(hero), window.token_at(&ape));
        assert_eq!((window.range_between(hero, &ape), window.zone_of(hero)), (Range::Immediate, window.zone_of(&ape)));
        assert!(hero != "Sola" || window.token_at(&ape) == stood, "the ape stands its ground");
        assert!(!window.token_rect(hero).intersects(window.token_rect(&ape)));
    }
    assert_eq!(window.game().table.contacts.len(), 3);

    window.drag(window.token_at("Sola"), moss(&window));
    assert_eq!(window.range_between("Sola", &ape), Range::Away);
    window.secondary_click_at(window.token_at(&ape));
    window.click("Break contact with John Carter");
    assert_eq!(window.range_between("John Carter", &ape), Range::Near);
    assert_eq!(window.range_between("Tars Tarkas", &ape), Range::Immediate);
}

#[test]
fn picking_a_token_shows_every_range_and_a_second_pick_is_the_target() {
    let mut window = Window::fight("white-apes");
    let ranges = |window: &Window| {
        let range = |zone: &Zone| window.node(&format!("Zone: {}", zone.name)).value().unwrap_or_default();
        window.map().zones.iter().map(range).collect::<Vec<_>>()
    };
    assert_eq!(ranges(&window), ["", "", "", ""]);
    window.click("Token: Sola");
    assert_eq!(ranges(&window), ["Near", "Away", "Near", "Far"]);
    let ape = window.game().table.combatants.last().unwrap().clone();
    window.click_at(window.token_at(&ape.name));
    assert_eq!(window.game().card.as_ref().and_then(Card::target), Some(ape.id));
}

#[test]
fn terrain_set_on_the_map_offers_its_test_to_whoever_enters() {
    let mut window = Window::fight("white-apes");
    window.click("Zone: Ochre moss");
    for control in ["Terrain Difficulty up", "Danger rating up", "Danger rating up"] {
        window.click(control);
    }
    window.key(Key::Escape);
    let terrain = Terrain::new(1, 2);
    assert_eq!(window.zone_named("Ochre moss").terrain, terrain);

    window.send(Action::Move(Movement {
        who: window.who("Sola").id,
        to: Some(window.zone_named("Wreck").id.into()),
        contact: None,
        gait: Gait::Place,
    }));
    let to = window.on_screen(480.0, 250.0);
    window.hold_token("Sola", to);
    assert!(window.shows("A D1 test against Danger 2"));
    window.let_go(to);
    let card = window.game().card.as_ref().unwrap();
    assert!(matches!(card.task, Task::Danger { .. }));
    assert_eq!(*card, Card::danger(window.who("Sola").id, terrain));
}

#[test]
fn held_keys_change_the_gait_of_a_drag() {
    let mut window = Window::fight("white-apes");
    window.send(Action::Correct(Counter::Momentum(window.who("John Carter").id), 2));
    for (held, name, cost) in
        [(Modifiers::SHIFT, "Sola", "Away · free"), (Modifiers::COMMAND, "John Carter", "Away · 1 Momentum")]
    {
        let to = court(&window) - vec2(if held.shift { 60.0 } else { 0.0 }, 0.0);
        window.events([Event::ModifiersChanged(held)]);
        window.hold_token(name, to);
        assert!(window.shows(cost));
        window.let_go(to);
        assert_eq!((&*window.zone_of(name), window.who(name).turn.moved), ("Ruined court", false));
    }
    assert_eq!(window.who("John Carter").momentum, 1);
}

#[test]
fn the_keyboard_alone_moves_a_token_by_any_gait() {
    let mut window = Window::fight("white-apes");
    window.keys(&(window.digit("Sola") + "m1"));
    assert_eq!((&*window.zone_of("Sola"), window.who("Sola").turn.moved), ("Ruined court", true));
    assert_eq!(window.game().selected(), Some(window.who("Sola").id), "the digit was the menu's alone");

    window.keys(&(window.digit("Tars Tarkas") + "m"));
    [Key::ArrowRight, Key::ArrowUp].into_iter().for_each(|key| window.key(key));
    window.click("Pay with Threat");
    let (threat, ape) = (window.game().table.threat, window.game().table.combatants.last().unwrap().name.clone());
    window.key(Key::Enter);
    assert_eq!(window.range_between("Tars Tarkas", &ape), Range::Immediate);
    assert!(window.game().table.threat > threat && !window.who("Tars Tarkas").turn.moved);
}

#[test]
fn the_wheel_and_the_trackpad_pan_and_zoom_and_fit_undoes_both() {
    let mut window = Window::fight("white-apes");
    window.drag(window.token_at("Sola"), window.on_screen(480.0, 150.0));
    let (home, game) = (window.token_at("Sola"), window.game().clone());
    let pointer = home + vec2(0.0, 70.0);
    window.scroll_map(pointer, vec2(0.0, 120.0), MouseWheelSource::Wheel);
    let zoomed = window.token_at("Sola");
    assert!((zoomed.x - home.x).abs() < 0.6 && zoomed.y < home.y - 20.0, "{home:?} became {zoomed:?}");
    window.drag(pointer, pointer + vec2(80.0, 40.0));
    assert!(window.token_at("Sola").distance(zoomed + vec2(80.0, 40.0)) < 0.6);
    window.scroll_map(pointer, vec2(0.0, 6.0), MouseWheelSource::Trackpad);
    assert!(window.token_at("Sola").distance(zoomed + vec2(80.0, 46.0)) < 0.6);
    window.click("Map: fit");
    assert_eq!(window.token_at("Sola"), home);
    window.key(Key::PageUp);
    assert_ne!(window.token_at("Sola"), home);
    window.key(Key::Home);
    assert_eq!((window.token_at("Sola"), window.game()), (home, &game));
}

#[test]
fn twelve_in_any_zone_stay_apart_inside_it_and_can_each_be_picked_on_the_smallest_map() {
    let library = Library::bundled().unwrap();
    for fight in FIGHTS {
        let mut window = Window::fight(fight);
        while window.game().table.combatants.len() < 12 {
            window.send(Action::AddHero { sheet: library.heroes().next().unwrap().clone(), zone: None });
        }
        let everyone = window.game().table.combatants.clone();
        for zone in window.map().zones.iter().filter(|zone| zone.name != "Second flier") {
            window.harness.state_mut().send(Action::SetTerrain(zone.id, Terrain::new(1, 1)));
            for who in &everyone {
                let to = Some(Place::from(zone.id));
                window.harness.state_mut().send(Action::Move(Movement {
                    who: who.id,
                    to,
                    contact: None,
                    gait: Gait::Place,
                }));
            }
            window.settle();
            let outline: Vec<Point> =
                zone.outline.iter().map(|&Point(x, y)| window.on_screen(x, y)).map(|at| Point(at.x, at.y)).collect();
            let tokens: Vec<Rect> =
                window.harness.get_all_by_label_contains("Token: ").map(|node| node.rect()).collect();
            assert_eq!(tokens.len(), 12);
            for (index, token) in tokens.iter().enumerate() {
                let inside = jeddak::page::polygon::contains(&outline, Point(token.center().x, token.center().y));
                assert!(inside && token.width() >= 26.0, "{}: {token:?}", zone.name);
                assert!(!tokens[..index].iter().any(|other| other.intersects(*token)), "{}", zone.name);
            }
            window.harness.set_size(egui::vec2(1366.0, 532.0));
            window.send(Card::attack(window.who("Tars Tarkas").id, everyone.last().map(|who| who.id)));
            let view = window.rect("Battle map");
            assert_eq!(view.height(), 240.0);
            for token in window.harness.get_all_by_label_contains("Token: ").map(|node| node.rect()) {
                assert!(view.contains(token.center()) && token.width() >= 26.0, "{}: {token:?}", zone.name);
            }
            window.harness.set_size(egui::vec2(1366.0, 690.0));
            window.send(Move::Cancel);
        }
        for who in &everyone {
            window.click(&format!("Token: {}", who.name));
            assert_eq!(window.game().selected(), Some(who.id));
            window.send(Move::Cancel);
        }
    }
}

#[test]
fn with_no_map_tokens_are_still_picked_and_put_in_contact() {
    let mut game = new_game("boarding");
    game.table.scene.map = None;
    game.table.combatants.iter_mut().for_each(|who| who.place = None);
    let foe = game.table.combatants.last().unwrap().name.clone();
    let mut window = Window::playing(game);
    assert!(window.shows("No map"));
    window.drag(window.token_at("Sola"), window.token_at(&foe));
    assert_eq!(window.range_between("Sola", &foe), Range::Immediate);
    assert!(window.token_at("Sola").distance(window.token_at(&foe)) < 130.0);
    window.drag(window.token_at("Sola"), window.rect("Battle map").center_top() + vec2(0.0, 10.0));
    assert_eq!(window.range_between("Sola", &foe), Range::Near);
    window.click("Token: Sola");
    window.key(Key::M);
    window.click(&format!("Contact with {foe}"));
    assert_eq!(window.range_between("Sola", &foe), Range::Immediate);
}

#[test]
fn someone_who_is_off_the_map_can_be_dragged_on() {
    let mut game = new_game("white-apes");
    game.table.combatants.iter_mut().for_each(|who| who.place = None);
    let mut window = Window::playing(game);
    window.drag(window.token_at("Sola"), moss(&window));
    assert_eq!(window.zone_of("Sola"), "Ochre moss");
}

#[test]
fn the_tallest_card_moves_no_token_from_its_seat() {
    for fight in FIGHTS {
        let mut window = Window::fight(fight);
        let seats = |window: &Window| -> Vec<Vec2> {
            let everyone = window.game().table.combatants.iter();
            everyone.map(|who| window.token_at(&who.name) - window.token_at("Sola")).collect()
        };
        let before = seats(&window);
        let view = window.rect("Battle map");
        window.keys("56ll5ccr");
        assert!(window.rect("Battle map") == view && view.width() > 870.0 && view.height() > 360.0, "{fight}");
        assert!(before.iter().zip(seats(&window)).all(|(was, is)| (*was - is).length() < 1.5), "{fight}");
    }
}

#[test]
fn escape_in_mid_drag_leaves_the_card_open() {
    let mut window = Window::fight("boarding");
    window.keys("26");
    let (before, aside) = (window.game().clone(), window.token_at("Sola") + vec2(90.0, 0.0));
    window.hold_token("Sola", aside);
    window.key(Key::Escape);
    window.let_go(aside);
    assert!(before.card.is_some());
    assert_eq!(window.game(), &before);
}

#[test]
fn a_flick_that_outruns_the_frame_still_takes_the_token() {
    let mut window = Window::fight("white-apes");
    let (from, to) = (window.token_at("Sola"), court(&window));
    window.events([Event::PointerMoved(from)]);
    window.harness.input_mut().events.extend([button(from, PointerButton::Primary, true), Event::PointerMoved(to)]);
    window.settle();
    window.let_go(to);
    assert_eq!(window.zone_of("Sola"), "Ruined court");
}

#[test]
fn tokens_stay_put_and_named_while_others_come_and_go() {
    let mut window = Window::fight("boarding");
    let places = |window: &Window| ["Sola", "Tars", "Carter", "Raiders B"].map(|name| window.token_at(name));
    let (before, zone) = (places(&window), window.who("Sola").zone());
    window.send(Action::Remove(window.who("Dejah").id));
    window.send(Action::Remove(window.who("Lieutenant").id));
    assert_eq!(places(&window), before);
    let sheet = Arc::clone(&window.who("Raiders B").sheet);
    for _ in 0..2 {
        window.send(Action::Reinforce { sheet: sheet.clone(), count: 1, zone, price: 0, hidden: false });
        assert_eq!(places(&window), before);
    }
    let words = crate::players::painted(&window);
    assert!(words.contains("\nTars\n"), "{words}");
}
