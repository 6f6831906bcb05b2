//! Barsoom d20, through the real widgets.

use std::collections::BTreeSet;
use std::path::Path;

use egui::Key;
use egui::accesskit::Action;
use egui_kittest::kittest::{NodeT, Queryable, by};
use jeddak::other_games::Kind;
use jeddak::other_games::barsoom_d20::{Campaign, Character, Condition, Parry, Reaction, Scores};

use crate::harness::Window;

fn who<'a>(window: &'a Window, name: &str) -> &'a Character {
    window.state::<Campaign>().characters.iter().find(|who| who.name == name).unwrap()
}

fn sample() -> Window {
    let mut window = Window::new();
    window.drop_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/format-1/barsoom-d20.ron"));
    window
}

fn throw(window: &mut Window, name: &str, faces: &str) {
    window.click(name);
    window.ctrl(Key::A);
    window.type_text(&format!("{faces}\n"));
}

fn abilities(window: &mut Window, faces: [&str; 6]) {
    window.click("Strength dice");
    window.type_text(&format!("{}\n", faces.join("\t")));
}

#[test]
fn two_characters_are_rolled_up_and_fight() {
    let mut window = Window::other(Kind::BarsoomD20);
    window.click("Roll up a player character");
    window.fill("New character's name", "Carthoris");
    window.click("Roll hit points and finish");
    assert!(window.shows("Throw the abilities first."));
    abilities(&mut window, ["3 3 4 1", "5 5 5 5", "4 4 4 1", "3 3 4 1", "3 3 4 1", "6 6 6 1"]);
    window.click("Swap Strength");
    window.click("Swap Charisma");
    throw(&mut window, "Hit dice", "9");
    assert_eq!(who(&window, "Carthoris").scores, Scores([18, 15, 12, 10, 10, 12]));

    window.click("Fight");
    window.click("Roll up for Foes");
    window.click("Race: Green Martian");
    abilities(&mut window, ["3 3 4"; 6]);
    throw(&mut window, "Hit dice", "3");
    assert!(window.shows("Size 7 re-rolls a 3"));
    throw(&mut window, "Hit dice", "5");

    window.click("Fight");
    throw(&mut window, "Initiative die", "10");
    // From here the keyboard is always on the next die: a miss, a mishap and its damage, the next round, a hit.
    for typed in ["3\n", "1\n", "2\n", "\n", "15\n"] {
        window.type_text(typed);
    }
    assert!(window.shows("Trooper takes 1d8+3 damage."));
    window.ctrl(Key::Z);
    assert_eq!(window.state::<Campaign>().pending(), None, "Ctrl+Z gets past an empty dice box");
    throw(&mut window, "Attack die", "15");
    let mut window = window.reopen();
    throw(&mut window, "Dice that follow the attack", "4");
    assert!(window.shows("7 damage, unconscious and bleeding") && window.shows("The foes are down"));
    window.click("End round");
    window.click("First aid for Trooper");
    assert_eq!((who(&window, "Trooper").hit_points, who(&window, "Trooper").condition()), (-4, Condition::Unconscious));
    window.click("Undo: first aid");
    window.click("Undo: end of the round");
    assert_eq!((who(&window, "Trooper").hit_points, who(&window, "Trooper").condition()), (-3, Condition::Bleeding));
}

#[test]
fn the_party_saves_talks_rests_and_gains_a_level() {
    let mut window = sample();
    window.click("Action: Save");
    window.click("Pick Tars Tarkas");
    window.click("Caster");
    window.click("Caster: Dejah Thoris");
    throw(&mut window, "Die for the save", "2");
    assert!(window.shows("Snake eyes") && window.shows("against Difficulty 12"));
    window.click("End fight");

    window.click("Reactions");
    throw(&mut window, "Reaction die", "19");
    assert_eq!(window.state::<Campaign>().last_reaction(), Some(Reaction::Passionate));

    window.click("Rest and experience");
    window.click("Rest the party");
    assert!(window.shows("2 healed"));
    throw(&mut window, "Kantos Kan's experience die", "5");
    window.type_text("6\n");
    assert_eq!((who(&window, "Kantos Kan").level, who(&window, "Kantos Kan").hit_points), (5, 34));
}

#[test]
fn a_sheet_is_edited_copied_and_printed() {
    let mut window = sample();
    window.click("Sheets");
    window.fill("Strength", "21");
    window.click("Copy");
    assert_eq!(who(&window, "Kantos Kan 2").scores.0[0], 21);
    window.click("Undo: copy");
    window.click("Print sheet…");
    assert_eq!(window.app().printout().unwrap().pages.len(), 1);
    window.key(Key::Escape);
    window.ctrl(Key::P);
    assert_eq!(window.app().printout().unwrap().pages.len(), 5, "the identical foes share a sheet");
}

#[test]
fn every_control_has_its_own_name_and_fits_with_large_text() {
    let mut window = sample();
    (0..10).for_each(|_| window.ctrl(Key::Plus));
    let edge = window.harness.ctx.content_rect().right();
    assert!(edge < 700.0, "{edge}");
    for tab in ["Sheets", "Roll up", "Reactions", "Rest and experience", "Reference", "Fight"] {
        window.node(tab).click_accesskit();
        window.settle();
        let mut names = BTreeSet::new();
        for control in window.harness.query_all(by().predicate(|node| node.data().supports_action(Action::Focus))) {
            let name = control.accesskit_node().label().unwrap_or_default();
            assert!(control.rect().right() <= edge, "{tab}: {name} is out of reach");
            assert!(names.insert(name.clone()), "{tab}: two controls are called {name:?}");
        }
    }
}

#[test]
fn enter_goes_from_one_typed_ability_to_the_next() {
    let mut window = Window::other(Kind::BarsoomD20);
    window.click("Roll up a player character");
    window.click("Strength dice");
    for faces in ["6 6 7 1", "6 6 6 1", "5 5 5 1", "4 4 4 1", "3 3 3 1", "2 2 2 1", "1 1 1 1"] {
        window.type_text(&format!("{faces}\n"));
    }
    assert_eq!(window.state::<Campaign>().recruit.scores(), Some(Scores([18, 15, 12, 9, 6, 5])));
}

#[test]
fn the_keyboard_stays_on_the_die_after_a_wrong_face_or_an_undo() {
    let mut window = sample();
    throw(&mut window, "Attack die", "21");
    assert_eq!(window.harness.query_all_by_label_contains("A d20 has no 21").count(), 1);
    window.type_text("15\n");
    window.type_text("9\n");
    window.click("Undo: Dejah Thoris's attack");
    window.type_text("2\n");
    assert!(window.shows("2 on d20"));
}

#[test]
fn a_long_roster_scrolls_by_itself_and_follows_the_turn() {
    let mut window = sample();
    window.click("Sheets");
    window.click("Sheet of Warhoon 3");
    (0..12).for_each(|_| window.click("Copy"));
    let screen = window.harness.ctx.content_rect().with_min_y(120.0);
    let in_view = |window: &mut Window, names: [&str; 2]| {
        (0..10).for_each(|_| window.settle());
        names.iter().for_each(|name| assert!(screen.contains_rect(window.rect(name)), "{name}"));
    };
    in_view(&mut window, ["Sheet of Warhoon 15", "Copy"]);
    window.click("Fight");
    // Two of the party and thirteen foes are still to act before the last.
    (0..15).for_each(|_| window.click("End turn"));
    in_view(&mut window, ["Pick Warhoon 15", "Attack die"]);
    in_view(&mut window, ["Pick Kantos Kan", "End round"]);
}

#[test]
fn a_parry_shrinks_the_die_and_every_outside_number_can_be_typed_over() {
    let mut window = sample();
    window.click("Parry");
    throw(&mut window, "Attack die", "13");
    assert!(window.shows("A d12 has no 13"));
    window.click("Reference");
    window.fill("Sides of a parrier's die", "8");
    window.fill("Bonus for parrying", "2");
    assert_eq!(window.state::<Campaign>().house.parry, Parry { bonus: 2, die: 8, green_keeps_die: true });

    window.click("Sheets");
    let labelled = |window: &Window| window.harness.query_all_by_label("Author's other pages").count();
    assert_eq!(labelled(&window), 3);
    [("Attack bonus", "7"), ("Save bonus", "0"), ("Size", "9")].into_iter().for_each(|(it, to)| window.fill(it, to));
    let kantos = who(&window, "Kantos Kan");
    assert_eq!((kantos.attack_bonus(), kantos.save_bonus(), kantos.size, labelled(&window)), (7, 0, 9, 0));
    window.click("Use the author's attack bonus");
    assert_eq!(who(&window, "Kantos Kan").attack_bonus(), 4);
}
