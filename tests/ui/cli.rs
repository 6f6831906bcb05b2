//! The command line, run as a real process.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use jeddak::store::files;
use jeddak::table::Action;
use serde_json::{Value, json};

use crate::harness::new_game;

/// The example in the manual, so that the two cannot drift apart.
fn zala() -> &'static str {
    let (_, example) = include_str!("../../docs/files.md").split_once("```ron").unwrap();
    example.split_once("```").unwrap().0.trim_start()
}

fn run(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jeddak"));
    command.current_dir(folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command.env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.args(arguments.split(' ')).output().unwrap()
}

#[track_caller]
pub fn text(folder: &Path, arguments: &str) -> String {
    let output = run(folder, arguments);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn object(folder: &Path, arguments: &str) -> Value {
    serde_json::from_str(&text(folder, &format!("{arguments} --json"))).unwrap()
}

#[track_caller]
pub fn refuses(folder: &Path, arguments: &str, expected: &str) {
    let output = run(folder, arguments);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(), "{output:?}");
    assert!(message.contains(expected), "{arguments}: {message}");
}

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn roll_scores_faces_and_luck() {
    for (arguments, expected) in [
        ("7+4 --faces 5,4", json!([3, true, 2, 0])),
        ("4+7 --difficulty 2 --faces 11,12", json!([1, false, 0, 0])),
        ("7+4 --faces 20,20 --luck 1 --data-dir unused", json!([2, true, 1, 2])),
        ("7+4 --dice 0 --luck 2 --difficulty 4", json!([4, true, 0, 0])),
        ("7+4 --difficulty 0 --faces 19,18", json!([0, true, 0, 0])),
    ] {
        let roll = object(project(), &format!("roll {arguments}"));
        let found = ["successes", "passed", "momentum", "complications"].map(|key| &roll[key]);
        assert_eq!(json!(found), expected, "{arguments}");
    }
}

#[test]
fn a_seed_fixes_the_roll() {
    assert_eq!(object(project(), "roll 7+4 --dice 3 --seed 1")["faces"], json!([17, 15, 3]));
}

#[test]
fn the_manuals_rolls_print_as_shown() {
    let (_, session) = include_str!("../../docs/command-line.md").split_once("```console").unwrap();
    let examples: Vec<_> = session.split_once("```").unwrap().0.split("$ jeddak ").skip(1).collect();
    assert_eq!(examples.len(), 2);
    for (arguments, printed) in examples.iter().map(|example| example.split_once('\n').unwrap()) {
        assert_eq!(text(project(), arguments.trim()), printed.replace('\r', ""));
    }
}

#[test]
fn a_wrong_command_is_refused_with_its_cause() {
    for (arguments, expected) in [
        ("roll 11", "such as 7+4"),
        ("roll 7+0", "from 1 to 20"),
        ("roll 7+4 --faces 5,21", "a d20 has no 21"),
        ("roll 7+4 --faces 5,4 --dice 3", "--dice is 3, but --faces gives 2"),
        ("roll 7+4 --dice 4 --luck 2", "at most 5 dice"),
        ("roll 7+4 --dice 0", "at least one die"),
        ("check nowhere.ron", "nowhere.ron: there is no such file"),
        ("check assets", "not a file"),
        ("log assets/cast/sola.ron", "this is a Character file, not a Game file"),
        ("rol", "neither a command nor a file"),
    ] {
        refuses(project(), arguments, expected);
    }
}

#[test]
fn check_derives_a_characters_numbers() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("zala.ron"), zala()).unwrap();
    let expected = json!({
        "kind": "Character",
        "warnings": [],
        "name": "Zala Zors",
        "rank": "Hero",
        "attributes": { "cunning": 5, "daring": 7, "empathy": 5, "might": 4, "passion": 6, "reason": 6 },
        "stress": { "confusion": 6, "fear": 7, "injury": 5 },
        "luck": 4,
    });
    assert_eq!(object(folder.path(), "--data-dir unused check zala.ron"), expected);
}

#[test]
fn check_warns_of_the_unusual_and_refuses_the_broken() {
    let folder = tempfile::tempdir().unwrap();
    let edit = |from, to| fs::write(folder.path().join("zala.ron"), zala().replace(from, to)).unwrap();
    edit("might: 4", "might: 14");
    assert!(text(folder.path(), "check zala.ron").contains("warning: Zala Zors has Might 14"));
    for (from, to, expected) in [
        ("weapons", "wepons", "zala.ron, line 7, column 5: there is no field `wepons` in Character; did you mean"),
        ("might: 4, ", "", "the field `might` is missing"),
        ("might: 4", "might: 0", "Might 0"),
        ("might: 4", "might: 400", "line 6"),
        ("format: 2", "format: 3", "a newer Jeddak"),
        ("Character", "Spell", "this is a Spell file"),
    ] {
        edit(from, to);
        refuses(folder.path(), "check zala.ron", expected);
    }
}

#[test]
fn check_finds_an_encounters_foes_in_the_bundled_cast() {
    let folder = tempfile::tempdir().unwrap();
    let write =
        |foe| fs::write(folder.path().join("e.ron"), format!(r#"Encounter(name: "Pit", foes: [(who: "{foe}")])"#));
    write("white-ape").unwrap();
    assert_eq!(object(folder.path(), "check e.ron")["kind"], "Encounter");
    write("orluk").unwrap();
    refuses(folder.path(), "check e.ron", "there is no foe \"orluk\"");
}

#[test]
fn log_prints_a_saved_games_markdown() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = new_game("boarding");
    game.apply(Action::EndRound.into());
    game.apply(jeddak::game::Move::Note("He will betray them".into()));
    files::write(&folder.path().join("night.ron"), &game).unwrap();
    let printed = text(folder.path(), "log night.ron");
    assert!(printed.starts_with('#') && printed.contains("Round 1 ends"), "{printed}");
    assert!(!printed.contains("betray") && text(folder.path(), "log night.ron --full").contains("betray"));
    assert_eq!(object(folder.path(), "check night.ron")["round"], 2);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_window_says_what_is_missing() {
    let folder = tempfile::tempdir().unwrap();
    refuses(folder.path(), "--data-dir data", "it needs a display");
}

#[test]
fn odds_are_exact() {
    for (arguments, key, expected) in [
        ("6+5 --difficulty 2", "success", 0.5275),
        ("6+5 --difficulty 2", "complication", 0.0975),
        ("7+7 --luck 1 --difficulty 4", "mean_momentum", 0.49),
        ("4+7 --against 6+9", "tie", 0.218_906),
        ("5+8 --dice 4 --difficulty 2 --against 7+7", "lose", 0.312_233),
        ("7+5 --dice 5 --against 4+8 --against-difficulty 3 --against-dice 2", "win", 0.976_384),
    ] {
        let found = object(project(), &format!("odds {arguments}"))[key].as_f64().unwrap();
        assert!((found - expected).abs() < 1e-6, "{arguments}: {key} is {found}");
    }
    assert_eq!(object(project(), "odds 7+4 --dice 3 --difficulty 0")["success"], 1.0);
    refuses(project(), "odds 7+4 --dice 6", "at most 5 dice");
    refuses(project(), "odds 7+4 --against 7+5 --against-dice 0", "--against: a test needs");
    refuses(project(), "odds 7+4 --against-dice 3", "--against <A+B>");
}

#[test]
fn a_forecast_follows_its_options_and_not_its_threads() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("zala.ron"), zala()).unwrap();
    let forecast = |options: &str| object(folder.path(), &format!("forecast white-apes --data-dir data {options}"));
    let one = forecast("--party zala.ron,SOLA --runs 260 --seed 3 --threads 1");
    assert_eq!(one, forecast("--party zala.ron,SOLA --runs 260 --seed 3 --threads 3"));
    let [low, win, high] = ["win_low", "win", "win_high"].map(|key| one[key].as_f64().unwrap());
    assert!(low <= win && win <= high && low < high && one["mean_rounds"].as_f64() >= Some(1.0));
    assert_eq!((&one["runs"], &one["heroes"][1]["name"]), (&json!(260), &json!("Sola")));

    let mean = forecast("--runs 20 --heroes cautious --foes cautious --threat 7");
    assert_eq!((mean["heroes"].as_array().unwrap().len(), &mean["threat"]), (5, &json!(7)));
    let lavish = forecast("--runs 20 --heroes free --foes free");
    for key in ["mean_luck_spent", "mean_threat_spent"] {
        assert!(lavish[key].as_f64() > mean[key].as_f64(), "{key}");
    }
    assert!(text(folder.path(), "forecast escape --runs 5 --data-dir data").contains("sampling error only"));
    refuses(folder.path(), "forecast picnic --data-dir data", "picnic");
    refuses(folder.path(), "forecast escape --party nobody --data-dir data", "nobody");
    refuses(folder.path(), "forecast escape --runs 0", "--runs");
}

#[test]
fn check_finds_a_foe_in_the_users_own_library() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("duel.ron"), r#"Encounter(name: "Duel", foes: [(who: "zala")])"#).unwrap();
    refuses(folder.path(), "check duel.ron --data-dir data", "zala");
    fs::create_dir_all(folder.path().join("data/characters")).unwrap();
    fs::write(folder.path().join("data/characters/zala.ron"), zala()).unwrap();
    assert_eq!(object(folder.path(), "check duel.ron --data-dir data")["kind"], "Encounter");
}

#[test]
fn check_names_each_other_games_kind() {
    for (stem, kind) in
        crate::other_games::SAMPLES.iter().zip(["BarsoomD20", "WarlordOfMars", "NuclearRenaissance", "More"])
    {
        assert_eq!(object(project(), &format!("check saves/format-1/{stem}.ron"))["kind"], kind);
        assert!(text(project(), &format!("log saves/format-1/{stem}.ron")).contains("\n- "));
    }
}

#[test]
fn a_forecast_carries_an_earlier_fight_over_and_a_playtest_lists_every_beat() {
    let folder = tempfile::tempdir().unwrap();
    let run = |command: &str| object(folder.path(), &format!("{command} --data-dir data"));
    let [fresh, worn] = ["", " --after white-apes"].map(|after| run(&format!("forecast escape --runs 30{after}")));
    assert!(fresh["threat"] == 22 && worn["cost"].as_f64() > fresh["cost"].as_f64() && worn["anyone_down"].is_f64());
    let nights = run("playtest quickstart --runs 3");
    assert!(
        nights["runs"] == 3
            && nights["stuck"] == 0
            && nights["beats"]["prelude"] == 1.0
            && nights["cues"]["lookout"] == 1.0
    );
    assert_eq!(nights["endings"].as_object().unwrap().keys().collect::<Vec<_>>(), ["dragged-off", "flight", "victory"]);
    refuses(folder.path(), "playtest picnic --data-dir data", "picnic");
}

#[test]
fn a_map_is_tiled_or_put_on_one_page() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    assert!(object(home, "map BOARDING -o map.pdf --paper letter --data-dir data")["pages"].as_u64().unwrap() > 2);
    let wrote = text(home, "map throat -o map.pdf --one-page --line-art --data-dir data");
    assert_eq!(wrote, "Wrote 1 A4 page to map.pdf.\n");
    fs::write(home.join("talk.ron"), r#"Encounter(name: "Parley")"#).unwrap();
    refuses(home, "map talk.ron -o map.pdf --data-dir data", "Parley has no map");
    refuses(home, "map nowhere -o map.pdf --data-dir data", "nowhere");
    fs::write(home.join("notes.txt"), "Mine").unwrap();
    refuses(home, "map boarding -o notes.txt --one-page --data-dir data", "notes.txt");
    assert_eq!(fs::read_to_string(home.join("notes.txt")).unwrap(), "Mine");
}
