//! The manual's example adventure: played, then broken in each way that `jeddak check` must report.

use std::process::Command;
use std::sync::Arc;

use jeddak::adventure::Adventure;
use jeddak::dice::Dice;
use jeddak::game::{Game, StoryMove};
use jeddak::store::files::Source;
use jeddak::table::Side;

use crate::LIBRARY;
use crate::adventuring::{attempt, follow, rout};
use crate::night::{CARTER, sheet};

fn example_text() -> String {
    let page = include_str!("../../docs/adventure-files.md").replace('\r', "");
    page.split("```ron\n").nth(1).unwrap().split("```").next().unwrap().into()
}

pub fn example() -> Adventure {
    LIBRARY.parse::<Adventure>(Source::from_bytes("gate.ron", example_text().as_bytes()).unwrap()).unwrap()
}

fn changed(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(example_text(), |text, (from, to)| {
        assert!(text.contains(from), "{from}");
        text.replacen(from, to, 1)
    })
}

/// Whether the check passed, and all that it said.
fn check(text: &str) -> (bool, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("gate.ron"), text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_jeddak"));
    let output = command.current_dir(folder.path()).args(["check", "gate.ron"]).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// Where `marker` last occurs.
fn place(text: &str, marker: &str) -> String {
    let before = &text[..text.rfind(marker).unwrap()];
    format!("line {}, column {}", before.split('\n').count(), before.rsplit('\n').next().unwrap().len() + 1)
}

#[test]
fn the_example_plays_to_its_end_both_ways() {
    let start = || Game::with_adventure("A night", &[sheet(CARTER)], Arc::new(example()), Dice::seeded(1));
    let mut game = start();
    attempt(&mut game, "bluff", 2);
    assert_eq!(follow(&mut game), "city");
    assert!(game.recap().markdown().contains("not been paid"));

    let mut game = start();
    (0..2).for_each(|_| attempt(&mut game, "bluff", 0));
    assert_eq!(follow(&mut game), "brawl");
    game.apply(StoryMove::StartFight.into());
    rout(&mut game, Side::Foes);
    assert_eq!(follow(&mut game), "city");
}

#[test]
fn a_sound_adventure_is_summed_up() {
    let said = "gate.ron is a sound Adventure file.\nThe Toll Gate\nScenes 1, beats 3, fights 1, endings 1.\n";
    assert_eq!(check(&example_text()), (true, said.into()));
}

#[test]
fn each_unknown_name_is_reported_with_its_beat_and_place() {
    for (from, to, beat, kind) in [
        (r#"to: "brawl""#, r#"to: "oops""#, "gate", "beat"),
        (r#"Set("fooled")"#, r#"Set("oops")"#, "gate", "flag"),
        (r#"Not("fooled")"#, r#"Any([Not("oops")])"#, "gate", "flag"),
        (r#"Add("tries""#, r#"Add("oops""#, "gate", "counter"),
        (r#"Learn("pay")"#, r#"Learn("oops")"#, "gate", "secret"),
        (r#"Learn("pay")"#, r#"Reinforce("oops", 1)"#, "gate", "foe"),
        ("HeroesWon", r#"Played("oops")"#, "brawl", "cue"),
        (r#"encounter: "guards""#, r#"encounter: "oops""#, "brawl", "encounter"),
        (r#"encounter: "guards""#, r#"encounter: "guards", triggers: [(id: "oops")]"#, "brawl", "trigger"),
    ] {
        let text = changed(&[(from, to)]);
        let (sound, said) = check(&text);
        let at = place(&text, "\"oops\"");
        let fault = format!(r#"{at}: beat "{beat}" in the scene "The gate": there is no {kind} "oops""#);
        assert!(!sound && said.contains(&fault), "no {fault} in {said}");
    }
}

#[test]
fn the_place_is_right_when_the_name_is_used_elsewhere_too() {
    for (from, to, marker) in [
        ("HeroesWon", r#"Is("tries")"#, "\"tries\""),
        (r#"id: "city""#, r#"id: "city", title: "One"), (id: "city""#, "\"city\""),
        (r#"who: "raider""#, r#"who: "gate""#, "\"gate\""),
    ] {
        let text = changed(&[(from, to)]);
        let (sound, said) = check(&text);
        assert!(!sound && said.contains(&place(&text, marker)), "{said}");
    }
}

#[test]
fn an_unreachable_beat_is_a_warning() {
    let text = changed(&[(r#"to: "brawl""#, r#"to: "city""#)]);
    let (sound, said) = check(&text);
    let at = place(&text, "\"brawl\"");
    let warning = format!(r#"warning: {at}: beat "brawl" in the scene "The gate": nothing leads to it"#);
    assert!(sound && said.contains(&warning), "{said}");
}

#[test]
fn an_unknown_sequel_is_a_warning() {
    for (sequel, warned) in [("apes-lair", false), ("apes-liar", true)] {
        let (sound, said) = check(&changed(&[(r#"id: "city""#, &format!(r#"id: "city", sequel: "{sequel}""#))]));
        assert!(sound && said.contains("there is no adventure") == warned, "{said}");
    }
}

#[test]
fn every_fault_is_listed_on_a_line_of_its_own() {
    let (sound, said) = check(&changed(&[(r#"id: "fooled""#, r#"id: "duped""#), (r#"to: "brawl""#, r#"to: "brwl""#)]));
    let lines =
        |words| said.lines().filter(|line| line.contains(words)).collect::<std::collections::BTreeSet<_>>().len();
    assert!(!sound);
    assert_eq!(["no flag \"fooled\"", "no beat \"brwl\"", "nothing leads to it"].map(lines), [3, 1, 1], "{said}");
}
