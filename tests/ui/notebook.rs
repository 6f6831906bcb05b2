//! The Notebook, as a narrator writes in it, searches it and improvises from it.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use jeddak::dice::Dice;
use jeddak::game::notebook::{NotebookMove, PageKind};
use jeddak::game::{Game, Move, PlayerView};
use jeddak::store::Library;

use crate::harness::Window;

fn quickstart() -> Window {
    let library = Library::bundled().unwrap();
    let (party, adventure) = (library.usual_party(), library.adventure("quickstart").unwrap().clone());
    Window::playing(Game::with_adventure("A campaign", &party, adventure, Dice::seeded(1)))
}

#[track_caller]
fn text(window: &Window, title: &str) -> String {
    window.game().notebook.titled(title).expect("no such page").text.clone()
}

/// Clicks the first control whose name holds these words.
#[track_caller]
fn click_first(window: &mut Window, words: &str) {
    let at = window.harness.query_all_by_label_contains(words).next().expect("no such control").rect().center();
    window.click_at(at);
}

#[test]
fn pages_are_written_linked_renamed_undone_and_kept() {
    let mut window = quickstart();
    window.click("Notebook");
    window.click("New place");
    window.type_text("The inn\n");
    window.type_text("[[The spy]] drinks here.\nShe pays in gold.");
    assert_eq!(text(&window, "The inn"), "[[The spy]] drinks here.\nShe pays in gold.");
    window.click_at(window.rect("Text of the page").min + egui::vec2(40.0, 12.0));
    window.type_text("Lodges at [[inn");
    window.key(Key::Tab);
    window.type_text(".");
    assert_eq!(text(&window, "The spy"), "Lodges at [[The inn]].");
    assert!(window.shows("Mentioned in The inn"));

    window.click("Title of the page");
    window.ctrl(Key::A);
    window.type_text("Zara");
    assert!(text(&window, "The inn").starts_with("[[Zara]] drinks"));
    window.click("Undo: the page's title");
    assert!(text(&window, "The inn").starts_with("[[The spy]] drinks"));
    window.click("More for this page");
    window.click("Show it to the players");
    assert!(format!("{:?}", PlayerView::of(window.game())).contains("Lodges at The inn."));

    let notebook = window.game().notebook.clone();
    let mut window = window.restart(None);
    window.key(Key::Enter);
    assert_eq!(window.game().notebook, notebook);
}

#[test]
fn a_note_takes_one_key_on_any_tab_and_gives_the_keyboard_back() {
    let mut window = quickstart();
    let page = window.game().jotting_page();
    for tab in ["Story", "Play", "Home", "Notebook", "Rules"] {
        window.click(tab);
        window.key(Key::F3);
        window.type_text(&format!("From {tab}\n"));
    }
    assert_eq!(text(&window, &page), "From Story\nFrom Play\nFrom Home\nFrom Notebook\nFrom Rules");
    window.key(Key::F1);
    window.click("Play");
    window.ctrl(Key::J);
    window.type_text("Half a");
    window.key(Key::F3);
    window.type_text("Aside\n");
    window.type_text(" line\n");
    assert!(text(&window, &page).ends_with("\nAside"));
    assert!(window.game().log.last().unwrap().sentence.text().contains("Half a line"));
}

#[test]
fn each_result_of_a_search_opens_its_place() {
    let mut window = quickstart();
    let (title, text) = ("Debts".into(), "Sola owes the ferryman.".into());
    window.send(Move::Notebook(NotebookMove::Add { kind: PageKind::Thread, title, text }));
    window.send(Move::Note("The ferryman waits.".into()));
    window.key_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::F);
    window.type_text("FERRYMAN\n");
    window.click("Tied up");
    assert!(window.game().notebook.titled("Debts").unwrap().tied_up);
    click_first(&mut window, "Log: ");
    assert!(window.shows("From the log"));

    let story = window.game().story.clone().unwrap();
    let last = story.adventure.beats().last().unwrap();
    window.ctrl(Key::F);
    window.type_text(&last.title);
    click_first(&mut window, &format!("Adventure: {}.", last.title));
    assert!(window.harness.query_all_by_label(&last.title).next().is_some() && window.shows("Look at"));
    assert_eq!(window.game().story.as_ref().unwrap().beat, story.beat);
}

#[test]
fn a_prompt_changes_nothing_until_it_is_kept_or_made_a_foe() {
    let mut window = quickstart();
    let before = window.game().clone();
    window.command("improvise a rumour");
    assert_eq!(*window.game(), before);
    click_first(&mut window, "Keep ");
    assert_eq!(window.game().notebook.pages().next().unwrap().kind, PageKind::Thread);
    window.click("Think of a Person");
    click_first(&mut window, " a foe");
    let foe = window.game().table.combatants.last().unwrap().name.clone();
    assert!(text(&window, &foe).starts_with("One of the "));
    assert_eq!(window.game().notebook.pages().len(), 2);

    window.click("Notebook");
    window.click("Add your own");
    window.click("Add to Rumours");
    window.type_text("The moons are late.");
    assert_eq!(text(&window, "Rumours"), "The moons are late.");
}

#[test]
fn a_long_game_saves_only_the_page_that_changed() {
    let mut game = crate::harness::new_game("boarding");
    for number in 0..200 {
        let (title, text) = (format!("Page {number}"), "    log: [\n“Words” and \"words\".\n".repeat(10));
        game.apply(Move::Note(title.clone()));
        game.apply(Move::Notebook(NotebookMove::Add { kind: PageKind::Note, title, text }));
    }
    let page = game.notebook.titled("Page 100").unwrap().id;
    let mut window = Window::playing(game);
    let path = window.app().game_path().unwrap().to_owned();
    let [before, after] = ["One", "Two"].map(|text| {
        window.send(Move::Notebook(NotebookMove::Write(page, text.into())));
        window.app().store().flush();
        std::fs::read_to_string(&path).unwrap()
    });
    assert!(after.strip_prefix(&before).is_some_and(|added| (1..2000).contains(&added.len())));
    assert_eq!(jeddak::store::files::read::<Game>(&path).unwrap().notebook, window.game().notebook);
}
