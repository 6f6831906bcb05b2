//! Each place imports only from those before it, no modules import each other in a circle, and each keeps to its job.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const CLOCK: &str = "SystemTime Instant jiff";
const DISK: &str = "fs tempfile exists try_exists is_file is_dir read_dir metadata canonicalize";
const WINDOW: &str = "egui eframe rfd";
const JOHN_CARTER: &str = "rules table adventure game forecast";
const PURE: &[&str] = &[CLOCK, "fs tempfile PathBuf", WINDOW];

/// In order: a place, the earlier places that it must still not import, and the words that it must not use.
/// The first is for the small files that lie loose.
const PLACES: &[(&str, &str, &[&str])] = &[
    ("", "", PURE),
    ("fault", "", PURE),
    ("dice", "", PURE),
    ("geometry", "dice", PURE),
    ("history", "geometry", PURE),
    ("rules", "geometry history", PURE),
    ("table", "history", PURE),
    ("adventure", "", PURE),
    ("game", "", PURE),
    ("forecast", "", PURE),
    ("page", JOHN_CARTER, &[WINDOW]),
    ("other_games", JOHN_CARTER, PURE),
    ("store", "", &[WINDOW]),
    ("print", "other_games", &[WINDOW]),
    ("ui/kit", "", &[DISK]),
    ("ui/message", "", &[DISK]),
    ("ui/map", "", &[DISK]),
    ("ui/screens", "", &[DISK]),
    ("ui/app", "", &[DISK]),
    ("ui", "", &[DISK]),
    ("cli", "", &["egui"]),
];

/// Words and punctuation, without comments, strings, colons and the unit tests at the end.
fn tokens(source: &str) -> Vec<&str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let outside_strings = lines.flat_map(|line| line.split('"').step_by(2));
    let is_mark = |c: char| !c.is_alphanumeric() && c != '_';
    let pieces = outside_strings.flat_map(|code| code.split_inclusive(is_mark));
    let split = pieces.flat_map(|piece| <[&str; 2]>::from(piece.split_at(piece.trim_end_matches(is_mark).len())));
    split.filter(|token| !token.trim().is_empty() && *token != ":").collect()
}

/// Every path that starts with `crate` or `super`, from the crate's root, with its braces multiplied out.
fn imports<'a>(module: &[&'a str], tokens: &[&'a str]) -> Vec<Vec<&'a str>> {
    let (mut found, mut braces) = (Vec::new(), Vec::new());
    let mut reading: Option<Vec<&str>> = None;
    for (at, &token) in tokens.iter().enumerate() {
        match (token, &mut reading) {
            // `pub(crate)` imports nothing.
            ("crate" | "super", _) if tokens.get(at + 1) == Some(&")") => {}
            ("crate", _) => reading = Some(Vec::new()),
            ("super", _) => _ = reading.get_or_insert_with(|| module.to_vec()).pop(),
            ("{", Some(path)) if tokens[..at].iter().rev().take_while(|it| **it != ";").any(|it| *it == "use") => {
                braces.push(path.clone());
            }
            (word, Some(path)) if word.starts_with(char::is_alphabetic) => path.push(word),
            (mark, _) => {
                found.extend(reading.take());
                match mark {
                    "," => reading = braces.last().cloned(),
                    "}" => _ = braces.pop(),
                    _ => {}
                }
            }
        }
    }
    found
}

fn place(path: &[&str]) -> usize {
    PLACES.iter().position(|(name, ..)| path.starts_with(&name.split('/').collect::<Vec<_>>())).unwrap_or(0)
}

/// The window may name the types of `store::files`, but not the module or its functions.
fn is_file_work(import: &[&str]) -> bool {
    import.starts_with(&["store", "files"]) && !import.iter().any(|word| word.starts_with(char::is_uppercase))
}

/// Takes the files of one crate, each by its path within `src`.
fn faults(files: &[(&str, &str)]) -> Vec<String> {
    let (mut faults, mut edges) = (Vec::new(), BTreeSet::new());
    for (file, source) in files {
        let module: Vec<_> = file.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect();
        let (tokens, (name, strangers, banned)) = (tokens(source), PLACES[place(&module)]);
        if (name.is_empty() && file.contains('/')) || (name == "ui" && module.len() > 1) {
            faults.push(format!("{file} has no place"));
        }
        let words = banned.iter().flat_map(|words| words.split(' ')).filter(|word| tokens.contains(word));
        faults.extend(words.map(|word| format!("{file} uses {word}")));
        for import in imports(&module, &tokens) {
            // The two modules that part ways are siblings.
            let fork = module.iter().zip(&import).position(|(ours, theirs)| ours != theirs);
            let other = PLACES[place(&import)].0;
            if place(&import) > place(&module) || (!other.is_empty() && strangers.split(' ').any(|it| it == other)) {
                faults.push(format!("{file} imports {other}"));
            } else if name == "ui/screens" && fork == Some(2) {
                faults.push(format!("{file} imports the screen {}", import[2]));
            } else if name.starts_with("ui") && is_file_work(&import) {
                faults.push(format!("{file} reaches the disk through store::files"));
            } else if let Some(fork) = fork {
                edges.insert((module[..=fork].join("/"), import[..=fork].join("/")));
            }
        }
    }
    // An import that no other leads to, or on from, is in no circle.
    while let Some(loose) = (edges.iter())
        .find(|(from, to)| !edges.iter().any(|edge| edge.1 == *from) || !edges.iter().any(|edge| edge.0 == *to))
        .cloned()
    {
        edges.remove(&loose);
    }
    faults.extend(edges.iter().map(|(from, to)| format!("circle: {from} imports {to}")));
    faults
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn the_layers_stay_apart() {
    for folder in ["src", "crates/engine/src"] {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        let name = |path: &Path| path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        let files: Vec<_> = (files_under(&root).iter())
            .filter(|path| name(path).ends_with(".rs") && !name(path).ends_with("tests.rs"))
            .map(|path| (name(path), fs::read_to_string(path).unwrap().replace('\r', "")))
            .collect();
        let faults = faults(&files.iter().map(|(name, source)| (&**name, &**source)).collect::<Vec<_>>());
        assert!(files.len() > 50 && faults.is_empty(), "of {} files in {folder}: {faults:#?}", files.len());
    }
}

#[test]
fn every_way_of_trespassing_is_caught() {
    for (file, source, fault) in [
        ("rules/pair.rs", "use crate::table::Card;", "imports table"),
        ("table/turn.rs", "use crate::{rules::{self, game}, game::Game};", "imports game"),
        ("game/recap.rs", "use super::super::store;", "imports store"),
        ("game/mod.rs", "let text = std::fs::read(name);", "uses fs"),
        ("forecast/mod.rs", "let start = Instant::now();", "uses Instant"),
        ("print/kit.rs", "fn draw(ui: &egui::Ui) {}", "uses egui"),
        ("other_games/more/mod.rs", "use crate::rules::Pair;", "imports rules"),
        ("page/pdf.rs", "let it = crate::store::art::icon();", "imports store"),
        ("ui/kit/form.rs", "use crate::ui::{kit::theme, message::Command};", "imports ui/message"),
        ("ui/map/mod.rs", "use crate::ui::App;", "imports ui"),
        ("ui/screens/home/mod.rs", "use super::game::View;", "imports the screen game"),
        ("ui/app/mod.rs", "if path.exists() {}", "uses exists"),
        ("ui/app/mod.rs", "use crate::store::files::{self, ReadError};", "reaches the disk through store::files"),
        ("misc/mod.rs", "", "has no place"),
        ("ui/misc.rs", "", "has no place"),
    ] {
        assert_eq!(faults(&[(file, source)]), [format!("{file} {fault}")]);
    }
    let innocent = "// crate::ui\npub(crate) use crate::table::Card; let name = \"egui\";";
    assert_eq!(faults(&[("game/recap.rs", innocent)]), [""; 0]);
}

#[test]
fn a_circle_is_caught_at_any_depth() {
    let files = [
        ("ui/map/a.rs", "use super::{b::B, d};"),
        ("ui/map/b/inner.rs", "use crate::ui::map::c;"),
        ("ui/map/c.rs", "fn f() { super::a::g(); }"),
    ];
    let circle = [("a", "b"), ("b", "c"), ("c", "a")];
    assert_eq!(faults(&files), circle.map(|(from, to)| format!("circle: ui/map/{from} imports ui/map/{to}")));
    assert_eq!(faults(&files[..2]), [""; 0]);
}
