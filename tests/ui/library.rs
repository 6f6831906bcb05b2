//! The Characters screen: the list, undo, files, and the way from the library to the table.

use std::fs;
use std::path::{Path, PathBuf};

use egui::Key;
use jeddak::rules::{Character, DamageType, Rank};
use jeddak::store::{DataFolder, FindError, Library};
use jeddak::table::{Action, Counter, Side};

use crate::harness::Window;

const ZALA: &str = r#"Character(
    name: "Zala Zors",
    title: "Jed's Padwar",
    attributes: (cunning: 5, daring: 7, empathy: 5, might: 4, passion: 6, reason: 6),
    portrait: "zala.jpg",
)"#;

fn characters() -> Window {
    let mut window = Window::new();
    window.prepare("Characters");
    window
}

/// Writes the hand-typed sheet, with its portrait beside it.
fn zala_in(folder: &Path) -> PathBuf {
    fs::create_dir_all(folder).unwrap();
    image::RgbImage::from_pixel(12, 16, [200, 60, 40].into()).save(folder.join("zala.jpg")).unwrap();
    fs::write(folder.join("zala.ron"), ZALA).unwrap();
    folder.join("zala.ron")
}

fn with_zala() -> Window {
    let mut window = Window::new();
    window.drop_file(&zala_in(&window.folder().join("stick")));
    window
}

fn own(window: &Window) -> Vec<Character> {
    let entries = window.app().library().characters.entries();
    let own = entries.filter(|entry| !entry.is_bundled() && !entry.is_deleted());
    own.map(|entry| Character::clone(entry.document())).collect()
}

fn names(window: &Window) -> Vec<String> {
    own(window).into_iter().map(|sheet| sheet.name).collect()
}

fn files(window: &Window, folder: &str) -> Vec<String> {
    window.app().store().flush();
    let files = fs::read_dir(window.folder().join(folder)).into_iter().flatten().flatten();
    files.filter(|file| file.path().is_file()).map(|file| file.file_name().into_string().unwrap()).collect()
}

/// Types over the name a letter at a time, and leaves the box.
fn rename(window: &mut Window, name: &str) {
    window.click("Name");
    window.ctrl(Key::A);
    window.keys(name);
    window.key(Key::Escape);
}

#[test]
fn search_and_rank_narrow_the_list() {
    let mut window = characters();
    window.click("Only Monster rank");
    assert!(window.shows("Show White Ape") && !window.shows("Show Sola"));
    window.click("Only Monster rank");
    window.ctrl(Key::F);
    window.type_text("GREEN sol");
    assert!(window.shows("Show Sola") && !window.shows("Show Tars") && !window.shows("Show White Ape"));
    window.type_text("zzz");
    assert!(window.shows("Nothing matches"));
}

#[test]
fn typing_saves_itself_under_an_id_and_is_one_step_to_undo() {
    let mut window = characters();
    window.click("New character");
    rename(&mut window, "../Vor");
    rename(&mut window, "Kor");
    assert_eq!(files(&window, "characters"), [format!("{}.ron", own(&window)[0].id)]);
    window.click("Undo: Name");
    assert_eq!(names(&window), ["../Vor"]);
    window.ctrl(Key::Z);
    assert_eq!(names(&window), ["New character"]);
    window.ctrl(Key::Y);
    assert_eq!(names(&window.restart(None)), ["../Vor"]);
}

#[test]
fn undo_acts_on_the_document_in_view() {
    let mut window = Window::fight("boarding");
    window.send(Action::Correct(Counter::Threat, 3));
    window.prepare("Characters");
    for name in ["A", "B"] {
        window.click("New character");
        rename(&mut window, name);
    }
    window.click("Show A");
    (0..3).for_each(|_| window.ctrl(Key::Z));
    assert_eq!(names(&window), ["New character", "B"]);
    assert_eq!(window.game().table.threat, 3);
}

#[test]
fn a_bundled_sheet_is_copied_but_never_changed() {
    let mut window = characters();
    window.click("Show Sola");
    assert!(!window.shows("Delete character"));
    window.click("Edit a copy");
    window.click("Duplicate");
    assert_eq!(names(&window), ["Sola 2", "Sola 3"]);
    assert!(own(&window).iter().all(|copy| copy.likeness() == "sola"), "a copy keeps its face");
    window.click("Choose a drawn face");
    window.click("Face: dejah-thoris");
    assert_eq!(own(&window)[1].likeness(), "dejah-thoris");
    window.click("Undo: Face");
    assert_eq!(own(&window)[1].likeness(), "sola");
    assert_eq!(window.app().library().character("sola"), Library::bundled().unwrap().character("sola"));
}

#[test]
fn deleting_can_be_undone_and_keeps_a_last_copy() {
    let mut window = with_zala();
    window.click("Delete character");
    assert_eq!((own(&window).len(), files(&window, "characters").len()), (0, 0));
    window.click("Undo: delete");
    assert_eq!((own(&window).len(), files(&window, "characters").len()), (1, 1));
    window.click("Delete character");
    let window = window.restart(None);
    assert_eq!((own(&window).len(), files(&window, "characters/deleted").len()), (0, 1));
}

#[test]
fn a_hand_typed_file_in_the_folder_works_and_a_bad_one_hides_no_others() {
    let mut window = Window::new();
    let folder = window.folder().join("characters");
    let path = zala_in(&folder);
    fs::write(folder.join("bad.ron"), ZALA.replace("title", "titel")).unwrap();
    fs::write(folder.join("sola.ron"), ZALA.replace("Zala Zors", "Impostor")).unwrap();
    window.prepare("Characters");
    assert!(window.shows("bad.ron, line 3, column 5") && window.shows("Show Sola") && window.shows("Show Impostor"));
    let before = own(&window);
    assert!(window.app().library().pictures().load(before[1].portrait.as_ref().unwrap(), 8).is_ok());
    let window = window.restart(None);
    assert_eq!(own(&window), before);
    assert_eq!(fs::read_to_string(path).unwrap(), ZALA);
}

#[test]
fn an_export_is_one_file_that_carries_its_portrait_to_another_library() {
    let mut window = with_zala();
    let path = window.folder().join("export.ron");
    window.click("Export character");
    window.type_path(&path);
    assert!(fs::read_to_string(&path).unwrap().contains("\"Jed's Padwar\""));

    let mut other = characters();
    other.click("Import a character");
    other.type_path(&path);
    assert_eq!(own(&other), own(&window));
    let picture = other.app().library().pictures().bytes(own(&other)[0].portrait.as_ref().unwrap()).unwrap();
    assert_eq!(picture, fs::read(window.folder().join("stick/zala.jpg")).unwrap());
}

#[test]
fn an_export_leaves_the_notes_out_unless_asked_and_says_which() {
    let mut window = Window::new();
    let (typed, path) = (zala_in(&window.folder().join("stick")), window.folder().join("export.ron"));
    fs::write(&typed, ZALA.replace("portrait:", "background: \"Of Gathol\", notes: \"A spy\", portrait:")).unwrap();
    window.drop_file(&typed);
    for (choice, notice, notes) in [
        ("For a player, without your notes", "Your notes were left out", ""),
        ("For yourself, with your notes", "It holds your notes", "A spy"),
    ] {
        window.click("Export character");
        window.click(choice);
        window.type_path(&path);
        let exported: Character = jeddak::store::files::read(&path).unwrap();
        assert_eq!([&exported.background, &exported.notes], ["Of Gathol", notes]);
        assert!(window.shows(notice) && own(&window)[0].notes == "A spy");
        fs::remove_file(&path).unwrap();
    }
}

#[test]
fn importing_again_offers_replace_or_keep_both() {
    let mut window = with_zala();
    let path = window.folder().join("stick/zala.ron");
    fs::write(&path, ZALA.replace("Jed's Padwar", "Dwar")).unwrap();
    window.drop_file(&path);
    window.click("Replace");
    assert_eq!((own(&window).len(), &*own(&window)[0].title), (1, "Dwar"));
    window.click("Undo: import");
    assert_eq!(own(&window)[0].title, "Jed's Padwar");
    window.drop_file(&path);
    window.click("Keep both");
    assert_eq!(names(&window), ["Zala Zors", "Zala Zors 2"]);

    window.drop_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/cast/sola.ron"));
    assert!(window.shows("Keep both") && !window.shows("Replace"));
}

#[test]
fn a_lost_portrait_warns_and_an_odd_id_names_no_file() {
    let mut window = Window::new();
    let path = window.folder().join("typed.ron");
    fs::write(&path, ZALA.replace("name:", "id: \"../zala\", name:")).unwrap();
    window.drop_file(&path);
    assert!(window.shows("A picture is left out (zala.jpg: there is no such file)"));
    assert_eq!(files(&window, "characters").len(), 1);
    assert!(!window.folder().join("zala.ron").exists());
}

#[test]
fn a_dropped_picture_becomes_the_portrait() {
    let mut window = characters();
    window.click("New character");
    window.drop_file(&zala_in(&window.folder().join("stick")).with_extension("jpg"));
    assert_eq!(files(&window, "pictures"), Vec::from_iter(own(&window)[0].portrait.clone()));
    window.click("Undo: Portrait");
    assert_eq!(own(&window)[0].portrait, None);
}

#[test]
fn a_random_start_is_labelled_as_ours() {
    let mut window = characters();
    window.click("Random hero");
    assert!(window.shows("by Jeddak's own method"));
    window.click("Random foe");
    window.click("Random monster");
    assert_eq!(own(&window).iter().map(|sheet| sheet.rank).collect::<Vec<_>>(), [Rank::Hero, Rank::Monster]);
}

#[test]
fn anyone_joins_a_party_and_a_changed_sheet_keeps_its_wounds() {
    let mut window = with_zala();
    window.ctrl(Key::N);
    window.click("Add an ally");
    window.keys("white ape\n");
    assert!(window.shows("White Ape as an ally"));
    window.click("Start the game");
    assert_eq!((window.who("White Ape").side, window.who("Zala Zors").side), (Side::Heroes, Side::Heroes));
    window.send(Action::Correct(Counter::Stress(window.who("Zala Zors").id, DamageType::Injury), 2));
    let hurt = window.who("Zala Zors").health;

    window.prepare("Characters");
    assert!(!window.shows("Update in game"));
    rename(&mut window, "Zala");
    assert_eq!(window.who("Zala Zors").sheet.name, "Zala Zors");
    window.click("Update in game");
    assert_eq!(window.who("Zala").health, hurt);
    assert!(!window.shows("Update in game"));
}

#[test]
fn the_librarys_own_arrive_in_mid_fight() {
    let mut window = Window::fight("boarding");
    window.drop_file(&zala_in(&window.folder().join("stick")));
    window.click("Random foe");
    window.click("Random villain");
    window.click("Random hero");
    let library = window.app().library();
    let random = |rank| {
        let mut own = library.characters.entries().filter(|entry| !entry.is_bundled()).map(|entry| entry.document());
        own.find(|sheet| sheet.rank == rank && sheet.name != "Zala Zors").unwrap().name.clone()
    };
    let [villain, rival] = [jeddak::rules::Rank::Villain, jeddak::rules::Rank::Hero].map(random);
    window.click("Play");
    window.command("add a hero");
    window.click("Choose Zala Zors");
    window.click("Add to the table");
    for foe in [&villain, &rival] {
        window.command("reinforce");
        if *foe == villain {
            window.click(&format!("Choose {foe}"));
        } else {
            window.click("Someone else");
            window.keys(&format!("{foe}\n"));
        }
        window.click("Bring them on");
        assert_eq!(window.who(foe).side, Side::Foes);
    }
    assert_eq!(window.who("Zala Zors").side, Side::Heroes);
}

#[test]
fn who_is_a_file_or_a_name_in_any_case() {
    let folder = tempfile::tempdir().unwrap();
    let path = zala_in(&folder.path().join("characters"));
    let library = Library::open(&DataFolder::new(Some(folder.path())).unwrap()).unwrap();
    let name = |who| library.find(who).unwrap().name.clone();
    assert_eq!(["zala ZORS", "zors", path.to_str().unwrap()].map(name), ["Zala Zors"; 3]);
    assert_eq!(["CARTER", "john-carter"].map(name), ["John Carter"; 2]);
    let several = library.find("raid").unwrap_err().to_string();
    assert!(several.contains("(raider)") && several.contains("(raider-lieutenant)"), "{several}");
    assert!(matches!(library.find("Woola"), Err(FindError::Unknown { .. })));
    assert!(matches!(library.find("lost.ron"), Err(FindError::Unreadable(_))));
}
