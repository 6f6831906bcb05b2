//! A fault's path leads to the value that is wrong, and so to its line and column.

use std::collections::HashSet;
use std::ops::Range;

use jeddak::fault::Problem;
use jeddak::rules::Character;
use jeddak::store::files::{Cause, Place, Placed};

use crate::typed_files::*;

fn faults(text: &str) -> Vec<Placed> {
    match load(text).map_err(|error| error.cause) {
        Err(Cause::Faults(faults)) => faults,
        _ => Vec::new(),
    }
}

fn place(before: &str) -> Option<Place> {
    Some(Place { line: before.split('\n').count(), column: before.rsplit('\n').next()?.chars().count() + 1 })
}

/// The first word that `starts` so after each different two words, up to the log.
fn spots(sample: &str, starts: impl Fn(char) -> bool) -> Vec<Range<usize>> {
    let (all, mut seen) = (words(&sample[..sample.find("\n    log: [").unwrap_or(sample.len())]), HashSet::new());
    let name = |at: &Range<usize>| Some(&sample[at.clone()]).filter(|word| word.starts_with(char::is_alphabetic));
    let fitting = all.windows(3).filter(|run| sample[run[2].start..].starts_with(&starts));
    fitting.filter(|run| seen.insert((name(&run[0]), name(&run[1])))).map(|run| run[2].clone()).collect()
}

#[test]
fn a_path_is_followed_through_every_way_of_typing() {
    let beat =
        |fields| format!(r#"Adventure(name: "A", scenes: [(name: "S", beats: [(id: "a", title: "A", {fields})])])"#);
    let map = r#"size: (9, 9), zones: [(id: 1, name: "é", outline: [(0, 0), (9, 0), (9, 9)])]"#;
    for (typed, path) in [
        (beat(r#"on_arrival: Set(→"x")"#), "scenes[0].beats[0].on_arrival[0].0"),
        (beat(r#"next: ["a", →"x"]"#), "scenes[0].beats[0].next[1].to"),
        (beat(r#"NEXT: (to: "a", when: Any([Fighting, Is(→"x")]))"#), "scenes[0].beats[0].next[0].when[0].0[1].0"),
        (beat(r#"fight: Some((/* encounter: "x" */ encounter: →"x"))"#), "scenes[0].beats[0].fight.encounter"),
        (r#"#![enable(implicit_some)] Encounter(name: "x", foes: →"x")"#.into(), "foes[0].who"),
        (
            r#"Encounter(name: "x", triggers: (when: FoesDown, title: "x", then: [Rearm, Wave((who: →"x"))]))"#.into(),
            "triggers[0].then[1].0.who",
        ),
        (
            format!(r#"Encounter(name: "x", map: ({map}, links: [(between: (1, →2), distance: Far)]))"#),
            "map.links[0].between.1",
        ),
        (format!(r#"Encounter(name: "x", hero_zones: ["É", →2], map: ({map}))"#), "hero_zones[1]"),
        (r#"WarlordOfMars(name: "x", game: (heroes: [(id: 1), (id: →1)]))"#.into(), "game.heroes[1].id"),
        (r#"WarlordOfMars(name: "x", game: (heroes: [(id: 0), →()]))"#.into(), "game.heroes[1].id"),
        (
            r#"BarsoomD20(name: "x", game: (characters: [(scores: (wisdom: →0))]))"#.into(),
            "game.characters[0].scores.wisdom",
        ),
        ("Settings(text_size: →1)".into(), "text_size"),
    ] {
        let found: Vec<_> =
            faults(&typed.replace('→', "")).iter().map(|it| (it.fault.path.to_string(), it.place)).collect();
        assert_eq!(found, [(path.into(), place(typed.split('→').next().unwrap()))], "{typed}");
    }
}

#[test]
fn a_number_out_of_range_is_pointed_at_in_every_kind() {
    for sample in [
        CHARACTER,
        ENCOUNTER,
        GAME,
        include_str!("../../saves/format-1/barsoom-d20.ron"),
        include_str!("../../saves/format-1/warlord-of-mars.ron"),
        include_str!("../../saves/format-1/nuclear-renaissance.ron"),
        include_str!("../../saves/format-1/more.ron"),
    ] {
        let mut pointed_at = 0;
        for at in spots(sample, |c| c.is_ascii_digit()) {
            let before = &sample[..at.start];
            for found in faults(&format!("{before}127{}", &sample[at.end..])) {
                assert!(found.place.is_some(), "{found}");
                if matches!(
                    found.fault.problem,
                    Problem::OutOfRange { value: 127, .. } | Problem::ImpossibleRating { .. }
                ) {
                    assert_eq!(found.place, place(before), "{}: {found}", found.fault.path);
                    pointed_at += 1;
                }
            }
        }
        assert!(pointed_at > 0, "{}", &sample[..20]);
    }
}

#[test]
fn a_name_that_fits_nothing_is_pointed_at_once() {
    let sample = include_str!("../../assets/adventures/2-apes-lair.ron");
    let mut pointed_at = 0;
    for at in spots(sample, |c| c == '"') {
        let before = &sample[..at.start];
        let mut found = faults(&format!("{before}\"oops\"{}", &sample[at.end..]));
        found.retain(|it| match &it.fault.problem {
            Problem::Unmatched(miss) => miss.name == "oops",
            Problem::Unknown { id, .. } => *id == "oops".into(),
            _ => false,
        });
        assert!(found.len() <= 1 && found.iter().all(|it| it.place == place(before)), "{found:?}");
        pointed_at += found.len();
    }
    assert!(pointed_at > 10, "{pointed_at}");
}

#[test]
fn a_sheets_sentences_are_the_documented_ones() {
    let mut sheet = Character::new("Zala", [5, 21, 5, 3, 6, 6].into());
    sheet.race = "é".repeat(301);
    let long = format!("the text that starts `{}` has 301 characters, and the limit is 300", "é".repeat(30));
    assert_eq!(sheet.faults(), [&long, "Zala has Daring 21: an attribute must be 1 to 20"]);
    let unusual = ["Daring 21", "Might 3"].map(|rating| format!("Zala has {rating}: attributes are usually 4 to 12"));
    assert_eq!(sheet.warnings(), unusual);
    assert_eq!(Character::new("", [5; 6].into()).warnings(), ["This character has no name"]);
}
