//! An adventure's export, on a laptop that has nothing of it, and on one that has namesakes of everything.

use std::fs;
use std::path::{Path, PathBuf};

use jeddak::adventure::Condition;
use jeddak::page::{Item, Paper};
use jeddak::print::booklet::booklet;
use jeddak::store::Shelved as _;
use serde_json::json;

use crate::cli::object;
use crate::harness::Window;

/// A library whose adventure only names its fight, whose fight only names its foe, and so on.
fn furnish(data: &Path, might: u8) {
    let scores = format!("(cunning: 5, daring: 5, empathy: 5, might: {might}, passion: 5, reason: 5)");
    let sheet = |id, name, rank| {
        format!(
            "Character(id: \"{id}\", name: \"{name}\", rank: {rank}, attributes: {scores}, portrait: \"{id}.png\", \
             notes: \"{id} is doomed\")"
        )
    };
    let fight = r#"Encounter(id: "pit", name: "The pit", foes: [(who: "lurker")])"#;
    let story = r#"Adventure(id: "tale", name: "A tale", party: ["zala"], scenes: [(name: "Down", beats: [(
        id: "pit", title: "The pit", fight: (encounter: "pit"), read: [(when: [Present("Zala")], text: "Hail, [[Zala]].")],
        handouts: [(title: "The traitor", shows: Picture("clue.png")), (title: "A note", shows: Words("Come alone."))],
    )])])"#;
    for (file, text) in [
        ("characters/zala.ron", sheet("zala", "Zala", "Hero")),
        ("characters/lurker.ron", sheet("lurker", "Lurker", "Monster")),
        ("encounters/pit.ron", fight.into()),
        ("adventures/tale.ron", story.into()),
    ] {
        fs::create_dir_all(data.join(file).parent().unwrap()).unwrap();
        fs::write(data.join(file), text).unwrap();
    }
    for (file, width) in ["characters/zala.png", "characters/lurker.png", "adventures/clue.png"].into_iter().zip(1..) {
        image::RgbImage::new(width, might.into()).save(data.join(file)).unwrap();
    }
}

fn exported(home: &Path) -> PathBuf {
    furnish(&home.join("data"), 7);
    let report = object(home, "export tale -o tale.ron --data-dir data");
    let counts = ["fights", "heroes", "pictures", "warnings"].map(|key| report[key].clone());
    assert_eq!(counts, [json!(1), json!(1), json!(3), json!([])]);
    fs::remove_dir_all(home.join("data")).unwrap();
    assert!(!fs::read_to_string(home.join("tale.ron")).unwrap().contains("zala is doomed"));
    home.join("tale.ron")
}

#[test]
fn an_export_opens_plays_and_prints_whole_in_an_empty_data_folder() {
    let home = tempfile::tempdir().unwrap();
    let file = exported(home.path());
    assert_eq!(object(home.path(), "check tale.ron --data-dir empty")["warnings"], json!([]));
    assert_eq!(object(home.path(), "playtest tale.ron --runs 3 --data-dir empty")["stuck"], 0);
    assert_eq!(object(home.path(), "booklet tale.ron -o tale.pdf --data-dir empty")["warnings"], json!([]));

    let mut window = Window::new();
    window.drop_file(&file);
    assert!(window.shows("Zala has joined your characters"));
    let window = window.restart(None);
    let library = window.app().library();
    let (adventure, zala) = (library.adventure("tale").unwrap(), library.character("zala").unwrap());
    let mut held = (**adventure).clone();
    let pictures: Vec<_> = held.pictures().into_iter().map(|it| it.clone()).chain(zala.portrait.clone()).collect();
    assert!(pictures.len() == 3 && pictures.iter().all(|name| library.pictures().contains(name)));
    assert_eq!(adventure.party, ["zala".into()]);

    let pages = booklet(adventure, library, Paper::A4).pages;
    let [.., picture, note] = &pages[..] else { panic!("the handouts come last") };
    let (mut words, mut pictures) = (String::new(), 0);
    for page in [picture, note] {
        page.visit(Default::default(), &mut |item, _| match item {
            Item::Text(text) => words.push_str(&text.text),
            Item::Picture(..) => pictures += 1,
            _ => {}
        });
    }
    assert!(pictures == 1 && words.contains("Come alone.") && !words.contains("traitor"), "{words}");
}

#[test]
fn an_export_overwrites_nothing_that_has_its_ids_and_names() {
    let home = tempfile::tempdir().unwrap();
    let (file, mut window) = (exported(home.path()), Window::furnished(|data| furnish(data, 4)));
    let files = ["characters/zala.ron", "characters/lurker.ron", "encounters/pit.ron", "adventures/tale.ron"];
    let contents = |window: &Window| files.map(|file| fs::read(window.folder().join(file)).unwrap());
    let (before, cast) = (contents(&window), window.app().library().cast().count());
    for _ in 0..2 {
        window.drop_file(&file);
        window.click("Keep both");
    }
    let window = window.restart(None);
    let library = window.app().library();
    assert_eq!((contents(&window), library.cast().count()), (before, cast + 1));
    let adventure = library.adventure("A tale 2").unwrap();
    let hero = library.character(adventure.party[0].as_str()).unwrap();
    assert_eq!((&*hero.name, hero.attributes), ("Zala 2", adventure.encounters[0].cast[0].attributes));
    assert_ne!(hero.attributes, library.character("zala").unwrap().attributes);
    assert_eq!(adventure.beats().next().unwrap().read[0].when, [Condition::Present(hero.id.clone())]);
}

#[test]
fn a_handout_whose_drawing_this_jeddak_lacks_is_named() {
    let home = tempfile::tempdir().unwrap();
    let beat = r#"(id: "a", title: "A", handouts: [(title: "Plan", shows: Art("no-such"))])"#;
    fs::write(home.path().join("a.ron"), format!("Adventure(name: \"N\", scenes: [(name: \"S\", beats: [{beat}])])"))
        .unwrap();
    let report = object(home.path(), "check a.ron --data-dir empty");
    let warning = report["warnings"][0].as_str().unwrap();
    assert!(warning.contains("line 1") && warning.contains("there is no drawing \"no-such\""), "{warning}");
}
