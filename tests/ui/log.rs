//! The combat log on the play screen.

use egui::Key;
use egui_kittest::kittest::Queryable;
use jeddak::game::Move;
use jeddak::history::{Audience, Entry, Line, Tone};

use crate::harness::{Window, new_game};

fn line(text: &str) -> Line {
    let mut line = Line::default();
    line.push(text, Tone::Plain, Audience::Everyone);
    line
}

/// Sola leaps in round 1, and Tars roars in round 2.
fn two_rounds() -> Window {
    let mut game = new_game("white-apes");
    let ids: Vec<_> = game.table.party().map(|hero| hero.id).collect();
    for (round, who, sentence, detail) in
        [(1, ids[3], "Sola leaps.", "Rolled 3 and 17"), (2, ids[4], "Tars roars.", "Rolled 20")]
    {
        let (sentence, details) = (line(sentence), vec![line(detail)]);
        game.log.push(Entry {
            secret_heading: false,
            mark: Default::default(),
            scene: "Ruins".into(),
            round: Some(round),
            who: vec![who],
            sentence,
            details,
        });
    }
    Window::playing(game)
}

#[test]
fn entries_are_grouped_by_round_and_open_to_show_their_dice() {
    let mut window = two_rounds();
    let tops = ["Ruins · Round 1", "Sola leaps.", "Ruins · Round 2", "Tars roars."].map(|name| window.rect(name).top());
    assert!(tops.is_sorted(), "{tops:?}");
    assert!(!window.shows("Rolled 20"));
    window.click("Tars roars.");
    assert!(window.shows("Rolled 20") && !window.shows("Rolled 3"));
    assert!(window.rect("Rolled 20").bottom() <= 690.0);
    window.click("Tars roars.");
    assert!(!window.shows("Rolled 20"));
}

#[test]
fn search_reads_the_dice_too_and_follows_the_log() {
    let mut window = two_rounds();
    window.ctrl(Key::F);
    window.type_text("17 SOLA");
    assert!(window.shows("Sola leaps.") && !window.shows("Tars roars."));
    window.send(Move::Note("Sola is 17 hands high".into()));
    assert!(window.shows("hands high"));
    window.type_text("zzz");
    assert!(window.shows("Nothing matches"));
    window.key(Key::Escape);
    assert!(window.shows("Tars roars."));
}

#[test]
fn the_filter_keeps_one_characters_moments() {
    let mut window = two_rounds();
    window.click("Note, search or export");
    window.click("Search the log");
    window.click("Filter by character");
    window.click("Only Tars Tarkas");
    assert!(window.shows("Tars roars.") && !window.shows("Sola leaps."));
}

#[test]
fn a_note_is_logged_without_firing_shortcuts() {
    let mut window = two_rounds();
    let table = window.game().table.clone();
    window.click("Note, search or export");
    window.click("Add a note");
    window.type_text("an ape flees north\n");
    assert!(window.game().log.last().unwrap().sentence.text().contains("an ape flees north"));
    assert!(window.game().table == table && window.game().card.is_none());
    window.ctrl(Key::Z);
    assert!(!window.shows("flees north"));
}

#[test]
fn a_long_log_draws_only_its_newest_entries() {
    let mut game = new_game("boarding");
    for number in 0..20_000 {
        let sentence = line(&format!("Moment {number}."));
        game.log.push(Entry {
            secret_heading: false,
            mark: Default::default(),
            scene: "Siege".into(),
            round: Some(number / 10),
            who: vec![],
            sentence,
            details: vec![],
        });
    }
    let window = Window::playing(game);
    assert!((660.0..=690.0).contains(&window.rect("Moment 19999.").bottom()));
    assert!(window.harness.query_all_by_label_contains("Moment 1").count() < 20);
}
