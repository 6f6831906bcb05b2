//! Files and undo steps of format 1 are read, and everything is written as format 2.

use std::fs;
use std::path::Path;

use jeddak::adventure::Adventure;
use jeddak::game::Game;
use jeddak::history::History;
use jeddak::other_games::OtherGame;
use jeddak::rules::Character;
use jeddak::store::files::{self, Document, ReadError, Source};
use jeddak::store::{AnyEntry as _, DataFolder, Journal, Library, Settings};
use jeddak::table::Encounter;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

fn sample<D: Document>(stem: &str) -> D {
    files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("saves/format-1/{stem}.ron"))).unwrap()
}

fn rewritten<D: Document>(stem: &str) -> String {
    files::to_text(&sample::<D>(stem)).unwrap()
}

#[test]
fn every_kind_and_every_part_of_it_is_written_as_format_2() {
    for text in [
        rewritten::<Character>("character"),
        rewritten::<Encounter>("encounter"),
        rewritten::<Adventure>("adventure"),
        rewritten::<Game>("mid-adventure"),
        rewritten::<Settings>("settings"),
        rewritten::<OtherGame>("more"),
    ] {
        assert_eq!(text.lines().nth(1), Some("    format: 2,"));
        assert_eq!(text.matches("format: ").count(), text.matches("format: 2,").count());
    }
}

/// Stores one undo step as the release did.
fn store_old_step(history: &Path, document: &Path, kind: &str, [older, newest]: [&str; 2]) {
    let body = format!("{}\n{newest}", json!([{ "name": "old step", "patch": [older] }]));
    let file = history.join(format!("{:.32x}.undo", Sha256::digest(document.as_os_str().as_encoded_bytes())));
    fs::create_dir_all(history).unwrap();
    fs::write(file, format!("{:x}\n{body}", Sha256::digest(format!("{kind} 1\n{body}")))).unwrap();
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Watch {
    xats: u32,
}

impl Document for Watch {
    const KIND: &'static str = "Watch";

    fn migrate(_format: u64, source: &mut Source) -> Result<Self, ReadError> {
        Ok(Self { xats: source.deserialize::<Self>()?.xats * 50 })
    }
}

#[test]
fn an_old_undo_step_goes_through_its_documents_migration() {
    let home = tempfile::tempdir().unwrap();
    let folder = DataFolder::new(Some(home.path())).unwrap();
    let path = folder.games().join("watch.ron");
    store_old_step(&folder.history(), &path, "Watch", ["(xats:1)", "(xats:2)"]);
    fs::create_dir(folder.games()).unwrap();
    fs::write(&path, "Watch(xats: 2)").unwrap();
    let mut history = History::new(Watch { xats: 100 });
    Journal::new(&folder).unwrap().follow(&path, &mut history);
    assert_eq!(history.undo_name(), Some("old step"));
    history.undo();
    assert_eq!(*history.present(), Watch { xats: 50 });
}

#[test]
fn a_library_document_keeps_its_old_undo_steps() {
    let home = tempfile::tempdir().unwrap();
    let folder = DataFolder::new(Some(home.path())).unwrap();
    let scores = "(cunning:5,daring:5,empathy:5,might:5,passion:5,reason:5)";
    let sheet = |name: &str| format!("(format:1,id:\"vor\",name:\"{name}\",attributes:{scores})");
    let path = folder.shelf::<Character>().join("vor.ron");
    fs::create_dir(folder.shelf::<Character>()).unwrap();
    fs::write(&path, format!("Character{}", sheet("Vor Daj"))).unwrap();
    let [older, newest] = ["Vor", "Vor Daj"].map(|name| format!("(document:{},deleted:false)", sheet(name)));
    store_old_step(&folder.history(), &path, "Version", [&older, &newest]);

    let mut library = Library::open(&folder).unwrap();
    let entry = library.characters.own("vor").unwrap();
    entry.keep_history(&mut Journal::new(&folder).unwrap());
    assert_eq!(entry.history().undo_name(), Some("old step"));
    entry.undo();
    assert_eq!(entry.document().name, "Vor");
}
