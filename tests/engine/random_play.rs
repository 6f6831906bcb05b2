//! What holds whatever is played.

use jeddak::game::{Game, Move, Readers, words};
use jeddak::history::History;
use jeddak::store::files::{Source, to_text};
use jeddak::table::Event;

use crate::adventuring::begin;
use crate::chance::Chance;
use crate::night::*;

const MOVES: usize = 300;

/// One of the fights alone, or one of the adventures.
fn opening(seed: u64) -> Game {
    let seed = seed as usize;
    match ["boarding", "white-apes", "escape"].get(seed % 5) {
        Some(fight) => Night::new(&[CARTER, DEJAH, TARS, KANTOS, SOLA], &encounter(fight)).0,
        None => begin(["quickstart", "apes-lair"][seed % 5 - 3], 1 + seed % 6),
    }
}

/// Calls `check` with the game before each move, the move, and the game after it.
fn play(seeds: std::ops::Range<u64>, mut check: impl FnMut(&Game, &Move, &Game)) {
    for seed in seeds {
        let (mut game, mut chance) = (opening(seed), Chance::new(seed));
        for _ in 0..MOVES {
            let (before, step) = (game.clone(), chance.next(&game));
            game.apply(step.clone());
            check(&before, &step, &game);
        }
    }
}

#[test]
fn pools_stay_in_bounds() {
    play(0..100, |_, step, game| assert_eq!(game.faults(), [], "after {step:?}"));
}

#[test]
fn chance_makes_every_story_move_tell_in_both_adventures() {
    let mut told = std::collections::HashSet::new();
    play(500..540, |before, step, after| {
        if let (Some(story), Move::Story(step)) = (&before.story, step)
            && before != after
        {
            told.insert((story.adventure.name.clone(), std::mem::discriminant(step)));
        }
    });
    assert_eq!(told.len(), 2 * 12);
}

#[test]
fn a_preview_equals_its_result() {
    let mut settled = 0;
    play(100..140, |before, step, after| {
        let Some(card) = &before.card else { return };
        let preview = before.preview(card);
        assert!(preview.warnings.iter().all(|&warning| !words::warning(&before.table, warning).is_empty()));
        if *step == Move::Apply && preview.resolution.is_complete() {
            // What the story makes of a cue's test comes on top.
            if card.terms.is_none() {
                assert_eq!(preview.after, after.table, "{card:?}");
                assert_eq!(after.log.len(), before.log.len() + 1, "{card:?}");
            }
            settled += 1;
        } else if !matches!(step, Move::Table(_) | Move::Story(_)) {
            assert_eq!(before.table, after.table, "{step:?} spent something before Apply");
        }
    });
    assert!(settled > 500, "only {settled} cards were settled");
}

#[test]
fn every_change_of_a_number_starts_where_the_last_ended() {
    play(200..220, |before, step, _| {
        let Move::Table(action) = step else { return };
        let (mut table, mut events, mut last) = (before.table.clone(), Vec::new(), std::collections::HashMap::new());
        table.apply(action, &mut events);
        for event in events {
            let Event::Changed { counter, from, to } = event else { continue };
            assert_eq!(last.insert(counter, to).or(before.table.read(counter).map(|(value, _)| value)), Some(from));
        }
    });
}

#[test]
fn undo_and_redo_restore_the_exact_state() {
    for seed in 300..320 {
        let mut history = History::new(opening(seed));
        let (mut chance, mut moments) = (Chance::new(seed), Vec::new());
        for _ in 0..MOVES {
            let (before, step) = (history.present().clone(), chance.next(history.present()));
            history.change(|game| {
                let name = game.apply(step).step;
                assert!(name.is_some() || (game.table == before.table && game.log == before.log));
                name.inspect(|_| moments.push(before))
            });
        }
        let end = history.present().clone();
        for moment in moments.iter().rev() {
            assert!(history.undo() && history.present() == moment, "seed {seed}");
        }
        while history.redo() {}
        assert!(*history.present() == end, "seed {seed}");
    }
}

#[test]
fn a_saved_game_loads_equal() {
    let mut moves = 0;
    play(400..410, |_, _, game| {
        moves += 1;
        if moves % 60 == 0 {
            let text = to_text(game).unwrap();
            let loaded: Game = Source::from_bytes("game.ron", text.as_bytes()).unwrap().parse().unwrap();
            assert!(
                loaded == *game && loaded.markdown(Readers::Narrator) == game.markdown(Readers::Narrator),
                "after {moves} moves:\n{text}"
            );
        }
    });
}
