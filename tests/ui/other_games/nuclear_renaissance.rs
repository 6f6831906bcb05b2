//! A club night of Nuclear Renaissance.

use std::path::Path;

use egui::Key;
use egui::accesskit::Action;
use egui_kittest::kittest::{NodeT, Queryable, by};
use jeddak::other_games::Kind;
use jeddak::other_games::nuclear_renaissance::{Campaign, End};

use crate::harness::Window;

fn campaign(window: &Window) -> &Campaign {
    window.state()
}

fn worths(window: &Window) -> Vec<u32> {
    campaign(window).gangs.iter().map(|gang| gang.worth()).collect()
}

#[track_caller]
fn enter(window: &mut Window, name: &str, text: &str) {
    window.click(name);
    window.ctrl(Key::A);
    window.type_text(text);
    window.key(Key::Enter);
}

/// Types each in turn and presses Enter, wherever the focus has gone by itself.
fn carry_on(window: &mut Window, texts: &[&str]) {
    for text in texts {
        window.type_text(text);
        window.key(Key::Enter);
    }
}

/// Dogs, worth 640, and Worms, worth 650.
fn two_gangs() -> Window {
    let mut window = Window::other(Kind::NuclearRenaissance);
    window.click("Build a gang");
    carry_on(&mut window, &["Dogs", "Boss", "530", "Mutt", "80"]);
    assert!(window.shows("30 in the stash and 10 lost"));
    window.click("Join the campaign");
    enter(&mut window, "Name of a new gang", "Dogs");
    assert!(window.shows("already a gang called Dogs"));
    window.ctrl(Key::A);
    carry_on(&mut window, &["Worms", "Wick", "700"]);
    assert!(window.shows("Wick costs 700 points, and Worms have 650 to spend"));
    window.ctrl(Key::A);
    carry_on(&mut window, &["635"]);
    window.click("Join the campaign");
    assert_eq!(worths(&window), [640, 650]);
    window
}

fn sample() -> Window {
    let mut window = Window::new();
    window.drop_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/format-1/nuclear-renaissance.ron"));
    window
}

#[test]
fn a_club_plays_a_game_spends_prints_reopens_and_undoes() {
    let mut window = two_gangs();
    window.click("Recovery tables");
    window.click("Add a Character row");
    window.click("Character row 1: Lost");
    for name in ["Tonight", "Dogs play", "Worms play"] {
        window.click(name);
    }
    enter(&mut window, "Sides of the roll-off die", "20");
    enter(&mut window, "Dice for the roll-off", "3 18");
    assert!(window.shows("Roll-off: Dogs 3, Worms 18"));
    for name in ["Scenario: Road Race", "Work out the income", "Worms: Win", "Worms: Wipeout"] {
        window.click(name);
    }
    enter(&mut window, "Worms: tokens carried", "7");
    (0..3).for_each(|_| {
        let chip = window.rect("Worms: 3 for a die");
        window.click_at(chip.left_center() + egui::vec2(15.0, 0.0));
    });
    assert!(window.shows("Worms cannot trade 9 Loot Tokens out of 7") && window.shows("11d10 + 2"));

    for (faces, why) in [("5 11", "A d10 has no 11"), ("5 5", "11d10 shows 11 faces, not 2")] {
        enter(&mut window, "Dice for the income of Worms", faces);
        assert_eq!(window.harness.query_all_by_label_contains(why).count(), 1);
    }
    enter(&mut window, "Dice for the income of Worms", "5 5 5 5 5 5 5 5 5 2 1");
    window.click("Die 10 of Worms: 2");
    enter(&mut window, "Dice for the re-roll of Worms", "10");
    assert!(window.shows("= 58 points") && window.node("Worms: 3 for a die").accesskit_node().is_disabled());
    window.click("Enter in the ledger");
    assert!(window.shows("First mark as hurt every character"));

    let mut window = window.reopen();
    enter(&mut window, "Dice for the income of Dogs", "1 2 3 4 5 6");
    window.click("Mutt of Dogs is hurt");
    window.click("Roll the recovery of Mutt of Dogs");
    assert!(window.shows("every character of the gang that Worms wiped out"));
    window.click("Boss of Dogs is hurt");
    window.click("Boss of Dogs: Recovers");
    assert!(window.shows("640 + 21 − 80 = 581"));
    window.click("Enter in the ledger");
    assert_eq!(worths(&window), [581, 708]);

    window.click("Spend the stash of Worms");
    window.click("Equip Wick");
    carry_on(&mut window, &["Flamer", "70"]);
    assert_eq!(campaign(&window).gangs[1].stash, 3);
    window.click("Standings");
    assert!(window.shows("3 + 7"));
    window.click("Print the results sheet…");
    assert_eq!(window.app().printout().unwrap().pages.len(), 1);
    window.key(Key::Escape);
    window.click("Print this game");
    assert_eq!(window.app().printout().unwrap().pages.len(), 3);
    window.key(Key::Escape);

    let mut window = window.reopen();
    window.click("Undo: Wick's upgrade");
    window.click("Undo: entry of game 1");
    assert_eq!(worths(&window), [640, 650]);
    assert!(window.shows("After game 1: Road Race"));
}

#[test]
fn the_agreed_end_names_the_winner() {
    let mut window = two_gangs();
    enter(&mut window, "Stash", "65");
    window.click("Tonight");
    window.click("Agreed end: Nights");
    enter(&mut window, "Agreed end", "1");
    assert_eq!(campaign(&window).end, End::Nights(1));
    window.click("End the week");
    assert!(window.shows("Worms win the campaign with 7 Campaign Points"));
}

#[test]
fn the_gang_in_view_may_be_undone() {
    let mut window = two_gangs();
    window.click("Equip Wick");
    while !campaign(&window).gangs.is_empty() {
        let undo = window.harness.get_by_label_contains("Undo: ").rect();
        window.click_at(undo.center());
    }
    assert!(window.shows("Name a gang"));
}

#[test]
fn a_recovery_row_pushes_the_later_ones_up() {
    let mut window = Window::other(Kind::NuclearRenaissance);
    window.click("Recovery tables");
    (0..3).for_each(|_| window.click("Add a Character row"));
    for (typed, expected) in [("4", [4, 5, 6]), ("2", [2, 5, 6]), ("398", [398, 399, 400]), ("399", [398, 399, 400])] {
        enter(&mut window, "Character row 1 goes up to", typed);
        let totals: Vec<_> = campaign(&window).character_recovery.rows.iter().map(|row| row.up_to).collect();
        assert_eq!(totals, expected);
    }
}

#[test]
fn a_margin_is_worked_out() {
    let mut window = Window::other(Kind::NuclearRenaissance);
    window.click("Quick rules");
    enter(&mut window, "Attacker's total", "15");
    enter(&mut window, "Target's total", "5");
    assert!(window.shows("15 − 5 = 10. No Medic"));
    window.click("Target: Tin Opener on an upgrade");
    assert!(window.shows("One upgrade is damaged"));
}

#[test]
fn nothing_runs_off_the_side_with_the_largest_text() {
    let mut window = sample();
    (0..10).for_each(|_| window.ctrl(Key::Plus));
    for tab in ["Tonight", "Gangs", "Standings", "Recovery tables", "Quick rules"] {
        window.harness.get_by_label(tab).click_accesskit();
        window.settle();
        let edge = window.rect("Show the log").right() + 1.0;
        for node in window.harness.query_all(by().predicate(|node| node.data().supports_action(Action::Focus))) {
            let is_notice = node.accesskit_node().label().is_some_and(|name| name.contains("Dismiss"));
            assert!(is_notice || node.rect().right() <= edge, "{tab}: {node:?}");
        }
    }
}

#[test]
fn every_control_has_a_name_of_its_own() {
    let mut window = sample();
    for tab in ["Tonight", "Gangs", "Equip Sprocket", "Standings", "Recovery tables", "Quick rules"] {
        window.click(tab);
        let controls = window.harness.query_all(by().predicate(|node| node.data().supports_action(Action::Focus)));
        let labels = controls.map(|node| node.accesskit_node().label().unwrap_or_default());
        let mut names: Vec<_> = labels.collect();
        names.sort();
        assert!(!names[0].is_empty(), "{tab}");
        assert_eq!(names.windows(2).find(|pair| pair[0] == pair[1]), None, "{tab}");
    }
}
