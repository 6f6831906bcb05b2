//! Spoilt files: each is refused, or else can be played, forecast, printed, saved and opened again.
//!
//! `JEDDAK_SEEDS=20` tries twenty times as many.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use jeddak::dice::Dice;
use jeddak::forecast::{Forecast, Playtest};
use jeddak::game::{Game, Move, PlayerView, Readers};
use jeddak::print::kit::{Kit, Part};
use jeddak::print::{self, Paper};
use jeddak::store::files::to_text;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::LIBRARY;
use crate::chance::Chance;
use crate::night::*;
use crate::typed_files::*;

const NUMBERS: [&str; 14] =
    ["0", "1", "2", "3", "7", "20", "127", "255", "255", "65535", "4294967295", "-128", "1e38", "999999.0"];
const TEXTS: [&str; 5] = ["\"\"", "\" \"", "\"é火\\n\\u{0}\\u{202e}\"", "\"../x\"", "\"\\\"*\\\\\""];

/// The file with one change. Most keep it well-formed, since those get furthest.
fn mutate(text: &str, random: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    // The log is only words, and would draw most of the changes.
    let all = words(&text[..text.find("\n    log: [").unwrap_or(text.len())]);
    let starting =
        |first: fn(char) -> bool| -> Vec<_> { all.iter().filter(|at| text[at.start..].starts_with(first)).collect() };
    let (numbers, texts) = (starting(|c| c.is_ascii_digit()), starting(|c| c == '"'));
    let variants = starting(|c| c.is_ascii_uppercase());
    let mut bytes = text.as_bytes().to_vec();
    if numbers.is_empty() || texts.is_empty() {
        return bytes;
    }
    let anywhere = random.random_range(0..bytes.len());
    let (at, new) = match random.random_range(0..12_usize) {
        0 => (anywhere..anywhere + 1, vec![random.random()]),
        1 => (anywhere..bytes.len().min(anywhere + random.random_range(1..200_usize)), Vec::new()),
        2 | 3 => {
            let start = text[..all.choose(random).unwrap().start].rfind('\n').unwrap_or(0);
            let end = text[start + 1..].find('\n').map_or(text.len(), |length| start + 1 + length);
            (start..end, text[start..end].repeat(2 * random.random_range(0..2_usize)).into())
        }
        4 => ((*texts.choose(random).unwrap()).clone(), TEXTS.choose(random).unwrap().as_bytes().into()),
        kind @ 5..=7 => {
            let like = [&texts, &variants, &numbers][kind - 5];
            let [at, other] = [(); 2].map(|()| (*like.choose(random).unwrap()).clone());
            (at, text[other].into())
        }
        _ => ((*numbers.choose(random).unwrap()).clone(), NUMBERS.choose(random).unwrap().as_bytes().into()),
    };
    bytes.splice(at, new);
    bytes
}

/// Keeps each of several changes that still loads, so that oddities pile up.
pub fn spoil(sample: &str, changes: usize, random: &mut Xoshiro256PlusPlus) -> Option<(String, Loaded)> {
    let mut kept: Option<(String, Loaded)> = None;
    for _ in 0..changes {
        let bytes = mutate(kept.as_ref().map_or(sample, |(text, _)| text), random);
        match load(&bytes) {
            Ok(loaded) => kept = Some((String::from_utf8(bytes).unwrap(), loaded)),
            Err(error) => assert!(error.to_string().starts_with("typed.ron")),
        }
    }
    kept
}

/// How many entries the Markdown lists. No spoilt name may start a line of its own, or bring a control code.
fn bullets(markdown: &str) -> usize {
    for line in markdown.split('\n').skip(1).filter(|line| !line.is_empty()) {
        assert!(["## ", "- ", "  - "].iter().any(|start| line.starts_with(start)), "{line:?}");
    }
    assert!(!markdown.contains(|c: char| c == '\u{202e}' || (c.is_control() && c != '\n')), "{markdown:?}");
    markdown.lines().filter(|line| line.starts_with("- ")).count()
}

fn play(mut game: Game, seed: u64) {
    let mut chance = Chance::new(seed);
    for turn in 0..60 {
        // The card that the file holds is settled first.
        let step = match turn {
            0..=3 => Move::Roll,
            4 => Move::Apply,
            _ if game.table.combatants.iter().all(|who| who.weapons.is_empty()) => break,
            _ => chance.next(&game),
        };
        game.card.iter().for_each(|card| _ = game.preview(card));
        game.apply(step);
        PlayerView::of(&game);
    }
    let recap = game.recap();
    assert_eq!(bullets(&game.markdown(Readers::Narrator)), game.log.iter().count());
    assert_eq!(bullets(&recap.markdown()), recap.scenes.iter().map(|(_, lines)| lines.len()).sum::<usize>());
    assert!(load(to_text(&game).unwrap()).unwrap() == Loaded::Game(game.into()));
}

fn exercise(loaded: Loaded, seed: u64) {
    let (mut party, pictures, paper) = (vec![sheet(CARTER), sheet(DEJAH)], LIBRARY.pictures(), Paper::A4);
    let dice = Dice::seeded(seed);
    let fight = match loaded {
        Loaded::Settings(settings) => return assert!((75..=200).contains(&settings.text_size)),
        Loaded::Other(game) => {
            assert!(!game.summary().is_empty() && !game.pages(paper).pages.is_empty());
            return assert!(load(to_text(&game).unwrap()).unwrap() == Loaded::Other(game));
        }
        Loaded::Game(game) => {
            let cast: Vec<_> = game.table.combatants.iter().take(2).map(|who| Arc::clone(&who.sheet).into()).collect();
            Kit { cast: &cast, adventure: None, table: Some(&game.table), present_state: true, pictures, paper }
                .print(Part::Sheets);
            return play(*game, seed);
        }
        Loaded::Adventure(adventure) => {
            assert!(!print::booklet::booklet(&adventure, &LIBRARY, paper).pages.is_empty());
            assert_eq!(Playtest { adventure: Arc::clone(&adventure), party: party.clone(), seed }.run(0..1).runs, 1);
            return play(Game::with_adventure("Spoilt", &party, adventure, dice), seed);
        }
        Loaded::Character(sheet) => {
            assert!(!print::sheet::fresh(&sheet, pictures, paper).pages.is_empty());
            party.push(sheet);
            encounter("boarding")
        }
        Loaded::Encounter(fight) => {
            assert!(!print::encounter::encounter(&fight, &party, pictures, paper).pages.is_empty());
            fight
        }
    };
    play(Game::new("Spoilt", &party, &fight, dice), seed);
    assert_eq!(Forecast::new(party, fight).run(seed..seed + 2).runs, 2);
}

fn survive(sample: &str, seeds: u64, changes: usize) {
    let seeds = seeds * std::env::var("JEDDAK_SEEDS").map_or(1, |times| times.parse().unwrap());
    let (mut loads, mut failed) = (0, Vec::new());
    for seed in 0..seeds {
        let attempt = catch_unwind(AssertUnwindSafe(|| {
            if let Some((_, loaded)) = spoil(sample, changes, &mut Xoshiro256PlusPlus::seed_from_u64(seed)) {
                loads += 1;
                exercise(loaded, seed);
            }
        }));
        failed.extend(attempt.is_err().then_some(seed));
    }
    assert!(failed.is_empty(), "these seeds panic: {failed:?}");
    assert!(loads > seeds / 2, "only {loads} of {seeds} loaded, so little was tried");
}

#[test]
fn a_spoilt_character() {
    survive(CHARACTER, 15, 30);
}

#[test]
fn a_spoilt_encounter() {
    survive(ENCOUNTER, 10, 30);
}

#[test]
fn a_spoilt_adventure() {
    survive(ADVENTURE, 10, 30);
    survive(include_str!("../../assets/adventures/2-apes-lair.ron"), 2, 20);
}

#[test]
fn a_spoilt_game() {
    survive(GAME, 5, 20);
    survive(include_str!("../../saves/format-1/mid-adventure.ron"), 3, 15);
}

#[test]
fn a_spoilt_other_game() {
    survive(include_str!("../../saves/format-1/barsoom-d20.ron"), 3, 30);
    survive(include_str!("../../saves/format-1/warlord-of-mars.ron"), 3, 30);
    survive(include_str!("../../saves/format-1/nuclear-renaissance.ron"), 3, 30);
    survive(include_str!("../../saves/format-1/more.ron"), 3, 30);
}

#[test]
fn spoilt_settings() {
    survive(SETTINGS, 50, 10);
}
