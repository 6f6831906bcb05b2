//! The sample files, which every later release must still open.

use std::path::{Path, PathBuf};

use jeddak::adventure::Adventure;
use jeddak::files::{self, Source};
use jeddak::game::{Game, Move, StoryMove};
use jeddak::library::Settings;
use jeddak::other_games::OtherGame;
use jeddak::rules::Character;
use jeddak::table::{Encounter, Timing};

use crate::adventure_faults::example;
use crate::cards::Fill;
use crate::layers::files_under;
use crate::night::*;
use crate::sequel::{attempt, begin, follow};
use crate::whole_game::{played, to_the_counterstrike};

fn saves() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("saves")
}

#[test]
fn every_sample_opens() {
    let mut paths = files_under(&saves());
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ron"));
    assert!(paths.len() >= 7, "{paths:?}");
    for path in paths {
        let source = Source::open(&path).unwrap();
        let error = match () {
            () if source.is::<Character>() => source.parse::<Character>().err(),
            () if source.is::<Encounter>() => LIBRARY.parse_encounter(source).err(),
            () if source.is::<Adventure>() => LIBRARY.parse_adventure(source).err(),
            () if source.is::<Settings>() => source.parse::<Settings>().err(),
            () if source.is::<OtherGame>() => source.parse::<OtherGame>().err(),
            () => source.parse::<Game>().err(),
        };
        assert_eq!(error.map(|error| error.to_string()), None);
    }
}

#[test]
fn the_sample_game_goes_on_from_its_open_card() {
    let mut night = Night(files::read(&saves().join("format-1/mid-fight.ron")).unwrap());
    assert!(matches!(night.offered().timing, Timing::Counterstrike(_)));
    while !night.0.awaited_rolls().is_empty() {
        night.act(Move::Roll);
    }
    assert_eq!(night.act(Move::Apply).unwrap(), "Kantos's counterstrike");
}

#[test]
fn the_sample_adventure_game_remembers_its_story() {
    let mut game: Game = files::read(&saves().join("format-1/mid-adventure.ron")).unwrap();
    assert!(game.recap().markdown().contains("sea lamp"));
    game.apply(Move::Cancel);
    attempt(&mut game, "cub", 0);
    assert_eq!(follow(&mut game), "king", "that was the third noise");
}

#[test]
fn a_whole_night_makes_a_modest_file() {
    let bytes = files::to_text(&played().0).unwrap().len();
    assert!(bytes < 100_000, "{bytes} bytes");
}

#[test]
#[ignore = "rewrites saves/format-1; never run it once that format is released"]
fn write_the_samples() {
    let folder = saves().join("format-1");
    std::fs::create_dir_all(&folder).unwrap();
    let mut night = to_the_counterstrike();
    night.act(Move::RenameGame("Raiders over Helium".into()));
    night.act(night.offered().rolls(&[4, 10]));
    files::write(&folder.join("mid-fight.ron"), &night.0).unwrap();
    files::write(&folder.join("character.ron"), &*sheet(SOLA)).unwrap();
    files::write(&folder.join("encounter.ron"), &*encounter("boarding")).unwrap();
    files::write(&folder.join("adventure.ron"), &example()).unwrap();

    let mut game = begin("apes-lair", 2);
    for (cue, successes) in [("coax", 2), ("grating", 0)] {
        attempt(&mut game, cue, successes);
        follow(&mut game);
    }
    ["stealth", "bones"].into_iter().for_each(|cue| attempt(&mut game, cue, 0));
    game.apply(StoryMove::Play("cub".into()).into());
    files::write(&folder.join("mid-adventure.ron"), &game).unwrap();
}
