//! Each folder of `src` imports only from those above it, and knows nothing of what is not its job.

use std::fs;
use std::path::{Path, PathBuf};

const WINDOW: &[&str] = &["egui", "eframe", "egui_plot", "egui_extras", "rfd"];
const OUTSIDE_WORLD: &[&str] = &["fs", "Path", "PathBuf", "File", "SystemTime", "Instant", "jiff", "tempfile"];

/// A folder, the folders that it may import, and whether it may touch files and clocks.
const LAYERS: &[(&str, &[&str], bool)] = &[
    ("dice", &[], false),
    ("geometry", &[], false),
    ("history", &["dice"], false),
    ("rules", &["dice"], false),
    ("table", &["dice", "geometry", "rules"], false),
    ("adventure", &["dice", "history", "rules", "table"], false),
    ("game", &["dice", "history", "rules", "table", "adventure"], false),
    ("forecast", &["dice", "history", "rules", "table", "adventure", "game"], false),
    ("page", &[], true),
    ("other_games", &["dice", "history", "page"], false),
    ("store", &["dice", "history", "page", "other_games", "rules", "table", "adventure", "game", "forecast"], true),
    ("print", &["dice", "history", "page", "rules", "table", "adventure", "game", "forecast", "store"], true),
];
/// These may import anything, but only the window and the command that opens it may name each other or egui.
const FRONTS: &[&str] = &["ui", "cli"];

fn is_folder(word: &str) -> bool {
    FRONTS.contains(&word) || LAYERS.iter().any(|(name, ..)| *name == word)
}

/// Words and punctuation, without comments and the unit tests at the end.
fn tokens(source: &str) -> Vec<&str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let outside_strings = lines.flat_map(|line| line.split('"').step_by(2));
    let is_mark = |c: char| !c.is_alphanumeric() && c != '_';
    let pieces = outside_strings.flat_map(|code| code.split_inclusive(is_mark));
    let split = pieces.flat_map(|piece| <[&str; 2]>::from(piece.split_at(piece.trim_end_matches(is_mark).len())));
    split.filter(|token| !token.trim().is_empty() && *token != ":").collect()
}

/// The folders that follow `crate::`, in braces or not, or as many `super::` as leave a file this deep in its folder.
fn imports<'a>(tokens: &[&'a str], depth: usize) -> Vec<&'a str> {
    let mut found = Vec::new();
    for at in 0..tokens.len() {
        let climbs = at >= depth && tokens[at - depth..at].iter().all(|token| *token == "super");
        if !(climbs || (at > 0 && tokens[at - 1] == "crate")) {
            continue;
        }
        found.push(tokens[at]);
        let mut nesting = 0;
        for pair in tokens[at..].windows(2) {
            nesting += i32::from(pair[0] == "{") - i32::from(pair[0] == "}");
            match nesting {
                ..=0 => break,
                1 if ["{", ","].contains(&pair[0]) => found.push(pair[1]),
                _ => {}
            }
        }
    }
    found.retain(|word| is_folder(word));
    found
}

fn trespasses(folder: &str, depth: usize, source: &str) -> Vec<String> {
    let tokens = tokens(source);
    let named = |words: &[&str]| tokens.iter().copied().filter(|token| words.contains(token)).collect::<Vec<_>>();
    let found = match LAYERS.iter().find(|(name, ..)| *name == folder) {
        Some((_, allowed, worldly)) => {
            let mut found = imports(&tokens, depth);
            found.retain(|import| *import != folder && !allowed.contains(import));
            [found, named(WINDOW), named(if *worldly { &[] } else { OUTSIDE_WORLD })].concat()
        }
        None if folder == "ui" => imports(&tokens, depth).into_iter().filter(|import| *import == "cli").collect(),
        None if folder == "cli" => named(&["egui"]),
        None => vec!["a folder that has no layer"],
    };
    found.into_iter().map(String::from).collect()
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn the_layers_stay_apart() {
    for folder in ["src", "crates/engine/src"] {
        check_layers(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    }
}

fn check_layers(root: &Path) {
    let (mut checked, mut faults) = (0, Vec::new());
    for path in files_under(root).iter().filter(|path| path.extension().is_some_and(|extension| extension == "rs")) {
        let parts: Vec<_> = path.strip_prefix(root).unwrap().iter().map(|part| part.to_str().unwrap()).collect();
        let [folder, .., file] = parts[..] else { continue };
        let depth = parts.len() - usize::from(file == "mod.rs");
        let found = trespasses(folder, depth, &fs::read_to_string(path).unwrap().replace('\r', ""));
        faults.extend(found.iter().map(|word| format!("src/{}: {word}", parts.join("/"))));
        checked += 1;
    }
    assert!(checked > 50 && faults.is_empty(), "{checked} files, and these trespass: {faults:#?}");
}

#[test]
fn every_way_of_trespassing_is_caught() {
    assert_eq!(trespasses("rules", 2, "use crate::table::Card;"), ["table"]);
    assert_eq!(trespasses("table", 2, "use crate::{rules::{self, game}, game::Game, ui};"), ["game", "ui"]);
    assert_eq!(trespasses("game", 2, "use super::super::store;"), ["store"]);
    assert_eq!(trespasses("game", 1, "let text = std::fs::read(name);"), ["fs"]);
    assert_eq!(trespasses("print", 2, "fn draw(ui: &egui::Ui) {}"), ["egui"]);
    assert_eq!(trespasses("other_games", 3, "use crate::rules::Pair;"), ["rules"]);
    assert_eq!(trespasses("misc", 1, ""), ["a folder that has no layer"]);
    assert_eq!(trespasses("game", 2, "// crate::ui\nuse crate::table::Card; let name = \"egui\";"), [""; 0]);
}
