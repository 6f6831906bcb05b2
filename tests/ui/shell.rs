//! Home, new games, saving, menus and shortcuts.

use std::fs;
use std::path::Path;

use egui::{Event, Key, Modifiers, Theme, ViewportCommand, ViewportEvent, ViewportId};
use jeddak::game::{Game, Move};
use jeddak::store::files;
use jeddak::table::Side;

use crate::harness::{Window, new_game};

fn threat(window: &Window) -> u8 {
    window.game().table.threat
}

fn round(window: &Window) -> Option<u16> {
    window.game().table.scene.round
}

fn on_disk(window: &Window) -> Game {
    window.app().store().flush();
    files::read(window.app().game_path().unwrap()).unwrap()
}

/// Answers a file dialog with a typed path.
fn choose(window: &mut Window, shortcut: Key, path: &Path) {
    window.ctrl(shortcut);
    window.type_text(&format!("{}\n", path.display()));
}

#[test]
fn a_new_game_is_scaled_to_the_heroes_who_came() {
    let mut window = Window::new();
    assert!(!window.shows("Continue"));
    window.click("New game");
    assert!(window.shows("Starting Threat 22"));
    ["Sola", "Tars Tarkas", "Kantos Kan", "Foes act first"].into_iter().for_each(|name| window.click(name));
    assert!(window.shows("Starting Threat 9"));
    window.click("Start the game");

    let minions = |game: &Game| game.table.combatants.iter().filter_map(|who| who.minions()).sum::<u8>();
    let table = &window.game().table;
    assert_eq!((table.party().count(), table.threat, table.scene.first), (2, 9, Side::Foes));
    assert!(minions(window.game()) < minions(&new_game("boarding")));
    assert_eq!(&on_disk(&window), window.game());
}

#[test]
fn an_empty_table_needs_a_hero_but_no_map_or_foes() {
    let mut window = Window::new();
    window.ctrl(Key::N);
    let clicks = ["Empty table", "Sola", "Tars Tarkas", "Kantos Kan", "John Carter", "Dejah Thoris"];
    clicks.into_iter().for_each(|name| window.click(name));
    window.key(Key::Enter);
    assert!(window.app().game().is_none() && window.shows("Tick at least one hero"));
    window.click("Sola");
    window.key(Key::Enter);
    assert_eq!((window.game().table.combatants.len(), &window.game().table.scene.map), (1, &None));
}

#[test]
fn continue_brings_back_the_middle_of_a_round() {
    let mut window = Window::fight("boarding");
    window.keys("n]16");
    let before = window.game().clone();
    assert!(before.card.is_some());
    let mut window = window.restart(None);
    assert!(window.shows("Round 2"));
    window.click("Continue");
    assert_eq!(window.game(), &before);
}

#[test]
fn a_second_game_leaves_the_first_among_the_recent_ones() {
    let mut window = Window::fight("boarding");
    window.keys("nn");
    let first = window.app().game_path().unwrap().to_owned();
    window.ctrl(Key::N);
    window.key(Key::Enter);
    assert_eq!(round(&window), Some(1));
    window.click("Home");
    window.click(&format!("Open {}", first.file_name().unwrap().display()));
    assert_eq!(round(&window), Some(3));
}

#[test]
fn threat_rounds_and_undo_take_one_input_each() {
    let mut window = Window::fight("boarding");
    let start = window.game().clone();
    window.click("Threat up");
    window.keys("[[");
    window.key(Key::N);
    assert_eq!((threat(&window), round(&window)), (21, Some(2)));
    (0..4).for_each(|_| window.ctrl(Key::Z));
    assert_eq!((window.game(), &on_disk(&window)), (&start, &start));
    window.key_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(threat(&window), 23);
    assert!(window.shows("Undo: "));
}

#[test]
fn keys_that_arrive_in_one_frame_act_in_order() {
    let (mut quick, mut slow) = (Window::fight("boarding"), Window::fight("boarding"));
    let keys = "]]n6i[";
    quick.type_text(keys);
    slow.keys(keys);
    assert_eq!((threat(&quick), round(&quick)), (22, Some(2)));
    assert!(quick.game().table.numbered().nth(5).unwrap().turn.interrupting);
    assert_eq!(quick.game(), slow.game());
}

#[test]
fn digits_pick_combatants_until_a_card_is_open() {
    let mut window = Window::fight("boarding");
    let (carter, sola) = (window.who("Carter").id, window.who("Sola").id);
    window.send(Move::Pick(sola));
    window.keys(&window.digit("Carter"));
    assert_eq!(window.game().selected(), Some(carter));
    window.keys("6");
    let target = window.game().table.numbered().nth(5).map(|who| who.id);
    window.keys("7");
    assert_eq!(window.game().card.as_ref().unwrap().target(), target);
}

#[test]
fn a_held_key_ends_only_one_round() {
    let mut window = Window::fight("boarding");
    let down = Event::Key { key: Key::N, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
    window.harness.input_mut().events.extend(vec![down; 5]);
    window.settle();
    assert_eq!(round(&window), Some(2));
}

#[test]
fn a_shifted_key_works_again_after_shift_was_let_go_first() {
    let mut window = Window::new();
    for (key, pressed) in [(Key::Plus, true), (Key::Equals, false)].repeat(2) {
        let (physical_key, modifiers) = (Some(Key::Equals), Modifiers::COMMAND);
        window.harness.event(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
        window.settle();
    }
    assert_eq!(window.harness.ctx.zoom_factor(), 1.25);
}

#[test]
fn typing_in_a_text_box_fires_no_shortcut() {
    let mut window = Window::fight("boarding");
    window.keys("]1");
    let before = window.game().clone();
    window.click("Threat");
    window.keys("n]2");
    window.ctrl(Key::Z);
    window.key(Key::Escape);
    assert_eq!(window.game(), &before);
    window.click("Threat");
    window.type_text("7\nn");
    assert_eq!((threat(&window), round(&window)), (7, Some(2)));
}

#[test]
fn enter_presses_a_button_that_was_reached_by_tab() {
    let mut window = Window::fight("boarding");
    window.keys("16");
    window.node("Threat down").focus();
    window.settle();
    window.keys("\t\t");
    assert!(window.node("Threat up").is_focused());
    window.keys("\n ");
    assert_eq!(threat(&window), 24);
    assert!(window.game().card.is_some());
}

#[test]
fn the_palette_and_the_menus_run_commands() {
    let mut window = Window::fight("boarding");
    window.command("end round");
    assert_eq!(round(&window), Some(2));
    window.ctrl(Key::K);
    window.type_text("threat");
    window.key(Key::ArrowDown);
    window.key(Key::Enter);
    assert_eq!(threat(&window), 21);
    window.click("Menu");
    for menu in ["File", "Action", "Card", "View", "Table"] {
        window.click(&format!("{menu} menu"));
    }
    window.click("New game night");
    assert_eq!(threat(&window), 22);
}

#[test]
fn a_shortcut_typed_hard_on_the_palettes_heels_is_not_lost() {
    let mut window = Window::fight("boarding");
    let palette =
        |pressed| Event::Key { key: Key::K, physical_key: None, pressed, repeat: false, modifiers: Modifiers::COMMAND };
    window.harness.input_mut().events.extend([palette(true), palette(false)]);
    window.type_text("raise\nn");
    assert_eq!((threat(&window), round(&window)), (23, Some(2)));
}

#[test]
fn the_theme_and_text_size_are_remembered() {
    let mut window = Window::new();
    window.command("theme");
    window.ctrl(Key::Plus);
    let window = window.restart(None);
    assert_eq!((window.harness.ctx.theme(), window.harness.ctx.zoom_factor()), (Theme::Light, 1.1));
}

#[test]
fn broken_settings_are_reported_and_left_alone() {
    let window = Window::new();
    let path = window.folder().join("settings.ron");
    fs::write(&path, "Settings(text_size: 0)").unwrap();
    let mut window = window.restart(None);
    assert!(window.shows("`text_size` must be from 75 to 200"));
    window.command("theme");
    window.app().store().flush();
    assert_eq!(fs::read_to_string(path).unwrap(), "Settings(text_size: 0)");
}

#[test]
fn save_as_moves_the_game_and_asks_before_replacing() {
    let mut window = Window::fight("boarding");
    let (old, new) = (window.app().game_path().unwrap().to_owned(), window.folder().join("Tars's night.ron"));
    fs::write(&new, "Game(/* precious */)").unwrap();
    choose(&mut window, Key::S, &new.with_extension(""));
    assert_eq!(fs::read_to_string(&new).unwrap(), "Game(/* precious */)");
    window.click("Replace file");
    window.key(Key::N);
    window.app().store().flush();
    let saved_round = |path| files::read::<Game>(path).unwrap().table.scene.round;
    assert_eq!((saved_round(&old), saved_round(&new)), (Some(1), Some(2)));

    choose(&mut window, Key::O, &old);
    assert_eq!(round(&window), Some(1));
}

#[test]
fn the_log_is_exported_but_never_over_the_game() {
    let mut window = Window::fight("boarding");
    let (log, game) = (window.folder().join("night.md"), window.app().game_path().unwrap().to_owned());
    choose(&mut window, Key::E, &log);
    assert_eq!(fs::read_to_string(&log).unwrap(), window.game().markdown(jeddak::game::Readers::Players));
    window.app().store().flush();
    choose(&mut window, Key::E, &game);
    assert!(window.shows("not a Markdown file") && !window.shows("Replace file"));
    assert_eq!(&on_disk(&window), window.game());
}

#[test]
fn a_file_that_will_not_load_is_named_and_left_untouched() {
    let window = Window::new();
    let (path, text) = (window.folder().join("torn.ron"), "Game(\n    format: 1,\n    tabel: (),\n)");
    fs::write(&path, text).unwrap();
    let mut window = window.restart(Some(&path));
    assert!(window.shows("torn.ron, line 3, column 5: there is no field `tabel` in Game; did you mean `table`?"));
    window.click("OK");
    choose(&mut window, Key::O, &path);
    assert!(window.shows("line 3") && window.app().game().is_none());
    window.app().store().flush();
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn a_game_with_unwritten_actions_is_not_reopened_from_its_stale_file() {
    let mut window = Window::fight("boarding");
    window.app().store().flush();
    let path = window.app().game_path().unwrap().to_owned();
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut protected = writable.clone();
    protected.set_readonly(true);
    fs::set_permissions(&path, protected).unwrap();
    window.key(Key::N);
    window.ctrl(Key::N);
    window.key(Key::Enter);
    choose(&mut window, Key::O, &path);
    assert!(window.shows("still waiting to be saved, because it is write-protected"));
    fs::set_permissions(&path, writable).unwrap();
    window.key(Key::Enter);
    assert_eq!(round(&window), Some(2));
}

#[test]
fn a_dropped_game_opens() {
    let mut window = Window::new();
    let (path, game) = (window.folder().join("apes.RON"), new_game("white-apes"));
    files::write(&path, &game).unwrap();
    window.drop_file(&path);
    assert_eq!(window.game(), &game);
}

/// Asks the window to close, and says whether it would.
pub fn closes(window: &mut Window) -> bool {
    window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    window.harness.step();
    let refused =
        window.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(&ViewportCommand::CancelClose);
    window.settle();
    !refused
}

#[test]
fn a_failed_save_warns_and_holds_the_window_open_until_it_is_mended() {
    let mut window = Window::new();
    fs::write(window.folder().join("games"), "in the way").unwrap();
    window.ctrl(Key::N);
    window.keys("\nn");
    window.app().store().flush();
    window.settle();
    assert!(window.shows("Unsaved") && window.shows("a file is in the way"));
    assert!(!closes(&mut window) && window.shows("Quit without saving"));
    window.click("Save as…");
    window.type_text(&format!("{}\n", window.folder().join("rescued.ron").display()));
    assert!(!window.shows("Unsaved") && !window.shows("in the way"));
    assert_eq!(on_disk(&window).table.scene.round, Some(2));
    assert!(closes(&mut window));
}

#[test]
fn a_number_out_of_range_is_pointed_out_and_changes_nothing() {
    let mut window = Window::fight("boarding");
    window.click("Threat");
    window.type_text("300\n");
    assert!(window.shows("From 0 to 255"));
    assert_eq!(window.game().table.threat, 22);
    window.type_text("30\n");
    assert!(!window.shows("From 0 to 255"));
    assert_eq!(window.game().table.threat, 30);
}
