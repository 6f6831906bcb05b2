//! Files stay where they are and as they were, whatever becomes of the disk or the data folder.

use std::fs;
use std::path::{Path, PathBuf};

use egui::Key;
use jeddak::game::Game;
use jeddak::store::files::{self, Backup, Backups, Reason};
use jeddak::table::{Action, Counter};
use jiff::Timestamp;
use sha2::{Digest, Sha256};

use crate::harness::{Window, new_game};
use crate::safety::{fight, name, new_character, rename, saved};

fn home(window: &Window) -> PathBuf {
    window.folder().canonicalize().unwrap()
}

fn backups(window: &Window, path: &Path) -> Vec<Backup> {
    Backups::new(home(window)).of(path)
}

pub fn games(window: &Window) -> usize {
    window.app().store().flush();
    fs::read_dir(window.folder().join("games")).unwrap().count()
}

fn set_threat(window: &mut Window, threat: u8) {
    window.send(Action::Correct(Counter::Threat, threat));
    saved(window);
}

/// Makes so many copies within a minute that every routine one before them is thinned.
fn crowd(window: &Window, path: &Path) {
    for copy in 0..40 {
        Backups::new(home(window)).keep(path, &[copy], Reason::Routine, Timestamp::now()).unwrap();
    }
}

#[test]
fn the_version_with_comments_is_kept_for_good() {
    let (window, path) = new_character();
    let window = window.restart(None);
    let typed = format!("// Met in Zodanga\n{}", fs::read_to_string(&path).unwrap());
    fs::write(&path, &typed).unwrap();
    let mut window = window.restart(None);
    window.prepare("Characters");
    rename(&mut window, "Vor Daj");
    window.command("restore a backup");
    assert!(window.shows("As typed, with its comments"));
    crowd(&window, &path);
    assert!(backups(&window, &path).iter().any(|copy| fs::read(&copy.path).unwrap() == typed.as_bytes()));
}

#[test]
fn an_opened_backup_is_played_as_a_copy_and_kept() {
    let (mut window, path) = fight();
    let backup = backups(&window, &path).remove(0).path;
    let (before, game) = (fs::read(&backup).unwrap(), window.game().clone());
    window.drop_file(&backup);
    window.drop_file(&backup);
    assert!(window.shows("This is a copy of the backup") && games(&window) == 2);
    set_threat(&mut window, 40);
    crowd(&window, &path);
    assert_eq!(fs::read(&backup).unwrap(), before);
    window.drop_file(&backup);
    assert_eq!(window.game(), &game);
}

#[test]
fn nothing_is_moved_that_is_sound_or_can_be_mended() {
    let window = Window::new();
    fs::create_dir(window.folder().join("characters")).unwrap();
    let picture = [jeddak::store::art::ICON_PNG, &[0; 16]].concat();
    let slip = b"Character(\n  name: \"Zala\",\n  attributes: (cunning: 5, daring: 7,\n  gear: \"Harness\")";
    let all: [(_, &[u8]); 5] = [
        ("map.png", &picture),
        ("notes.log", b"Woola"),
        ("todo.txt", b""),
        ("characters/zala.ron", slip),
        ("characters/begun.ron", b""),
    ];
    all.iter().for_each(|(file, bytes)| fs::write(window.folder().join(file), bytes).unwrap());
    let mut window = window.restart(None);
    for (file, _) in all {
        window.drop_file(&window.folder().join(file));
        window.click("OK");
    }
    window.prepare("Characters");
    assert!(window.shows("line 4, column 3"));
    all.iter().for_each(|(file, bytes)| assert_eq!(fs::read(window.folder().join(file)).unwrap(), *bytes));
}

#[test]
fn a_game_cut_short_stays_where_it_is_with_a_backup_on_offer_until_it_is_mended() {
    let (window, path) = fight();
    let (game, whole) = (window.game().clone(), fs::read_to_string(&path).unwrap());
    let cut = whole.trim_end().strip_suffix(')').unwrap();
    let window = window.restart(None);
    fs::write(&path, cut).unwrap();
    let mut window = window.restart(None);
    assert!(window.shows("is left for you to mend (line "));
    assert_eq!(fs::read_to_string(&path).unwrap(), cut);
    window.click(&format!("Restore {}", name(&path)));
    assert_eq!(files::read::<Game>(&path).unwrap(), game);

    fs::write(&path, cut).unwrap();
    let mut window = window.restart(None);
    fs::write(&path, &whole).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    window.settle();
    assert!(!window.shows("left for you to mend"));
}

#[test]
fn what_the_last_release_set_aside_by_mistake_is_put_back() {
    let window = Window::new();
    let path = home(&window).join("notes.txt");
    let copy = Backups::new(home(&window)).keep(&path, b"Woola", Reason::Damaged, Timestamp::now()).unwrap();
    fs::write(copy.with_file_name("unanswered"), "").unwrap();
    let _window = window.restart(None);
    assert_eq!(fs::read(path).unwrap(), b"Woola");
}

/// A game that is being played on a stick, which is then pulled out. Also gives the stick's place, and where it went.
fn pulled_out(media: &Path) -> (Window, PathBuf, PathBuf) {
    let [stick, pocket] = ["stick", "pocket"].map(|name| media.canonicalize().unwrap().join(name));
    fs::create_dir(&stick).unwrap();
    files::write(&stick.join("night.ron"), &new_game("boarding")).unwrap();
    let mut window = Window::new().restart(Some(&stick.join("night.ron")));
    set_threat(&mut window, 30);
    fs::rename(&stick, &pocket).unwrap();
    (window, stick, pocket)
}

#[test]
fn nothing_is_written_in_a_pulled_sticks_place_and_it_catches_up_when_it_is_back() {
    let media = tempfile::tempdir().unwrap();
    let (mut window, stick, pocket) = pulled_out(media.path());
    set_threat(&mut window, 31);
    assert!(!stick.exists() && window.shows("Unsaved") && window.shows("safe among the backups"));
    // Some systems leave the folder that it was mounted on.
    fs::create_dir(&stick).unwrap();
    set_threat(&mut window, 32);
    assert!(!window.shows("✓ Saved"));
    fs::remove_dir(&stick).unwrap();
    fs::rename(pocket, &stick).unwrap();
    saved(&mut window);
    assert_eq!(files::read::<Game>(&stick.join("night.ron")).unwrap().table.threat, 32);
    assert!(window.shows("✓ Saved") && !window.restart(None).shows("never got your last changes"));
}

#[test]
fn what_never_reached_the_stick_is_offered_at_the_next_start_with_or_without_it() {
    for is_back in [true, false] {
        let media = tempfile::tempdir().unwrap();
        let (mut window, stick, pocket) = pulled_out(media.path());
        set_threat(&mut window, 31);
        let kept = backups(&window, &stick.join("night.ron")).remove(0);
        assert_eq!(&files::read::<Game>(&kept.path).unwrap(), window.game(), "a kill would lose it");
        let mut window = window.restart(None);
        if is_back {
            fs::rename(pocket, &stick).unwrap();
        }
        window.click("Restore night.ron");
        if is_back {
            window.click("Continue");
        }
        assert_eq!((window.game().table.threat, stick.exists()), (31, is_back));
    }
}

#[cfg(unix)]
#[test]
fn a_data_folder_that_is_pulled_out_is_not_made_again() {
    let (mut window, path) = fight();
    let (home, pocket) = (home(&window), tempfile::tempdir().unwrap());
    fs::rename(&home, pocket.path().join("stick")).unwrap();
    set_threat(&mut window, 31);
    assert!(!home.exists() && window.shows("Unsaved"));
    fs::create_dir(&home).unwrap();
    window.command("theme");
    set_threat(&mut window, 32);
    assert!(window.app().library().pictures().add(jeddak::store::art::ICON_PNG).is_err());
    fs::remove_dir(&home).unwrap();
    fs::rename(pocket.path().join("stick"), &home).unwrap();
    saved(&mut window);
    assert_eq!(files::read::<Game>(&path).unwrap().table.threat, 32);
}

#[test]
fn a_copied_data_folder_plays_its_own_games_with_their_undo_steps() {
    let (mut window, path) = fight();
    [30, 31].into_iter().for_each(|threat| set_threat(&mut window, threat));
    let (mut window, _old) = window.copied();
    window.click("Continue");
    window.ctrl(Key::Z);
    saved(&mut window);
    assert_eq!(window.game().table.threat, 30);
    assert_eq!(window.app().game_path().unwrap(), home(&window).join("games").join(name(&path)));
    assert_eq!(files::read::<Game>(&path).unwrap().table.threat, 31);
}

#[test]
fn so_does_one_whose_files_hold_whole_paths_from_any_system() {
    for (place, separator) in [("/home/narrator/jeddak/", "/"), (r"\\?\C:\Users\Narrator\Jeddak\", r"\")] {
        let (mut window, path) = fight();
        [30, 31].into_iter().for_each(|threat| set_threat(&mut window, threat));
        let window = window.restart(None);
        let whole = format!("{place}games{separator}{}", name(&path));
        let steps = |name: &str| window.folder().join(format!("history/{:.32x}.undo", Sha256::digest(name)));
        fs::rename(steps(&format!("games/{}", name(&path))), steps(&whole)).unwrap();
        fs::write(window.folder().join("settings.ron"), format!("Settings(format: 1, recent: [{whole:?}])")).unwrap();
        let mut window = window.restart(None);
        window.click("Continue");
        window.ctrl(Key::Z);
        assert_eq!((window.game().table.threat, window.app().game_path()), (30, Some(&*path)));
    }
}

#[test]
fn a_game_played_elsewhere_is_not_taken_for_its_namesake_in_the_data_folder() {
    let (window, path) = fight();
    let stick = tempfile::tempdir().unwrap();
    let other = stick.path().canonicalize().unwrap().join("games").join(name(&path));
    fs::create_dir(other.parent().unwrap()).unwrap();
    fs::copy(&path, &other).unwrap();
    let mut window = window.restart(Some(&other));
    set_threat(&mut window, 40);
    let window = window.restart(None);
    fs::write(window.folder().join("settings.ron"), format!("Settings(format: 1, recent: [{other:?}])")).unwrap();
    let mut window = window.restart(None);
    window.click("Continue");
    assert_eq!(window.app().game_path().unwrap(), other);
}

#[test]
fn a_copy_of_a_folder_with_whole_paths_leaves_the_original_alone() {
    let (window, path) = fight();
    let window = window.restart(None);
    fs::write(window.folder().join("settings.ron"), format!("Settings(format: 1, recent: [{path:?}])")).unwrap();
    let (mut window, _old) = window.copied();
    window.click("Continue");
    assert!(window.app().game_path().unwrap().starts_with(home(&window)));
}
