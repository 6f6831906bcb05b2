//! What people type for short, and the slips that they make.

use std::fs;

use crate::LIBRARY;
use crate::names::{check, jeddak, source};

const MAP: &str = r#"map: (size: (400, 200), zones: [
    (id: 1, name: "Bow", outline: [(0, 0), (200, 0), (200, 200), (0, 200)]),
    (id: 2, name: "The Stern", outline: [(200, 0), (400, 0), (400, 200), (200, 200)])])"#;

fn encounter(fields: &str) -> String {
    format!("Encounter(name: \"Ambush\",\n{fields},\n{MAP})")
}

fn adventure(fields: &str) -> String {
    format!(r#"Adventure(name: "Gate", scenes: [(name: "Gate", beats: [(id: "a", title: "A", {fields})])])"#)
}

fn zala(fields: &str) -> String {
    format!("Character({fields}, attributes: (cunning: 5, daring: 7, empathy: 5, might: 4, passion: 6, reason: 6))")
}

#[test]
fn an_encounters_short_forms_mean_the_long_ones() {
    let read = |fields| LIBRARY.parse::<jeddak::table::Encounter>(source(&encounter(fields))).unwrap();
    for (short, long) in [
        (
            r#"foes: [(who: "raider", count: 4), (who: "ape", count: exactly(2)), (who: "ape", COUNT: [1, 2],)]"#,
            r#"foes: [(who: "raider", count: Exactly(4)), (who: "ape", count: Exactly(2)),
                (who: "ape", count: ByParty([1, 2]))]"#,
        ),
        (r#"foes: "ape""#, r#"foes: [(who: "ape")]"#),
        (
            r#"hero_zones: "bow", foes: [(who: "ape", zones: ["THE STERN", 1])]"#,
            r#"hero_zones: [1], foes: [(who: "ape", zones: [2, 1])]"#,
        ),
        (
            r#"triggers: [(when: FoesDown, title: "More", then: Wave((who: "Raider", count: 3, zones: "Bow")))]"#,
            r#"triggers: [(when: FoesDown, title: "More", then: [Wave((who: "raider", count: Exactly(3), zones: [1]))])]"#,
        ),
    ] {
        assert_eq!(read(short), read(long), "{short}");
    }
}

#[test]
fn a_plain_text_serves_for_read_and_advice() {
    let read = |fields| LIBRARY.parse::<jeddak::adventure::Adventure>(source(&adventure(fields))).unwrap();
    for (short, long) in [
        (r#"read: "Halt, é!", advice: "Be kind.""#, r#"read: [(text: "Halt, é!")], advice: ["Be kind."]"#),
        (r##"read: r#"Say "halt"."#"##, r#"read: [(text: "Say \"halt\".")]"#),
        (
            r#"read: ["One", (text: "Two", when: Fighting)]"#,
            r#"read: [(text: "One"), (text: "Two", when: [Fighting])]"#,
        ),
        (
            r#"cues: [(id: "c", title: "C", read: ["One", "Two"])], next: "A""#,
            r#"cues: [(id: "c", title: "C", read: "One\n\nTwo")], next: [(to: "a")]"#,
        ),
    ] {
        assert_eq!(read(short), read(long), "{short}");
    }
}

#[test]
fn a_mistake_after_a_short_form_is_placed_where_it_was_typed() {
    for (fields, marker, cause) in [
        (r#"foes: [(who: "ape", count: 4, pcks: 1)]"#, "pcks", "did you mean `packs`?"),
        (r#"foes: [(who: "ape", count: 4, zones: ["Stren"])]"#, "\"Stren", "`2` (The Stern)"),
        (r#"foes: [(who: "ape", count: 4), (who: "ape", count: Most(4))]"#, "Most", "`Most` is not a choice here"),
        (r#"foes: [(who: "ape", count: "four")]"#, "\"four", "expected a whole number"),
    ] {
        let error = LIBRARY.parse::<jeddak::table::Encounter>(source(&encounter(fields))).unwrap_err().to_string();
        let place = format!("line 2, column {}:", fields.find(marker).unwrap() + 1);
        assert!(error.contains(&place) && error.contains(cause), "{place} {error}");
    }
}

#[test]
fn a_backslash_that_became_a_code_is_named() {
    let sheet = zala(r#"name: "Zala", portrait: "photos\new\tars.jpg""#);
    let fight = encounter(&format!("cast: [{sheet}]"));
    let story = adventure("").replacen("scenes:", &format!("encounters: [{fight}], scenes:"), 1);
    for text in [sheet, fight, story] {
        let (_, said) = check(&text);
        assert!(said.contains(r#""photos\new\tars.jpg": a single backslash"#), "{said}");
    }
}

#[test]
fn check_refuses_more_foes_than_a_game_holds_but_the_file_still_opens() {
    let apes = |last: u8| {
        let three = r#"(who: "ape", count: 255), "#.repeat(3);
        format!(
            r#"foes: [{three}], triggers: [(when: FoesDown, title: "More", then: [Wave((who: "ape", count: {last}))])]"#
        )
    };
    assert!(check(&encounter(&apes(229))).0);
    let crowded = encounter(&apes(255));
    let story = adventure(r#"fight: (encounter: "Ambush")"#);
    let story = story.replacen("scenes:", &format!("encounters: [{crowded}], scenes:"), 1);
    for (sound, said) in [check(&crowded), check(&story)] {
        assert!(!sound && said.contains("brings 1020 foes") && said.contains("a game holds 1000"), "{said}");
    }
    assert!(LIBRARY.parse::<jeddak::table::Encounter>(source(&crowded)).is_ok());
}

#[test]
fn another_programs_json_is_told_what_kind_of_file_is_needed() {
    let folder = tempfile::tempdir().unwrap();
    for json in [
        r#"{"version": "1.2.5", "title": "Tomb", "rects": [{"x": 0, "y": 0, "w": 3, "h": 3}], "doors": []}"#,
        r#"{"schema_version": 3, "type": "map", "image": "https://example.com/map.png"}"#,
        r#"{"type": "FeatureCollection", "image": {"id": 1}, "features": []}"#,
    ] {
        fs::write(folder.path().join("map.json"), json).unwrap();
        for arguments in [&["import", "map.json", "-o", "map.ron"][..], &["check", "map.json"]] {
            let (done, said) = jeddak(folder.path(), arguments);
            assert!(!done && said.contains("picture, or") && said.contains(".dd2vtt"), "{said}");
            assert!(!said.contains("export it again"), "{said}");
        }
    }
}

#[test]
fn no_direction_override_reaches_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let game = crate::typed_files::GAME.replacen("name: \"", "name: \"\u{202e}", 1);
    fs::write(folder.path().join("game.ron"), game).unwrap();
    fs::write(folder.path().join("zala.ron"), zala("name: \"Za\u{202e}la\"")).unwrap();
    for arguments in [
        &["check", "zala.ron"][..],
        &["check", "zala.ron", "--json"],
        &["log", "game.ron"],
        &["log", "game.ron", "--json"],
        &["check", "no\u{202e}such.ron"],
        &["no\u{202e}such"],
        &["check", "zala.ron", "no\u{202e}such"],
    ] {
        let (_, said) = jeddak(folder.path(), arguments);
        assert!(!said.is_empty() && !said.contains('\u{202e}'), "{arguments:?}: {said}");
    }
    let (_, json) = jeddak(folder.path(), &["check", "zala.ron", "--json"]);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&json).unwrap()["name"], "Za\u{202e}la");
}
