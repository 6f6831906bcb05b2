//! The narrator's booklet, read back from its PDF.

use jeddak::adventure::Adventure;
use jeddak::page::Paper;
use jeddak::print::booklet::booklet;
use jeddak::store::Library;

use crate::pdf::reader;

/// Without spaces, which line breaks move.
fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

fn read_back(adventure: &Adventure, library: &Library, paper: Paper) -> String {
    let printout = booklet(adventure, library, paper);
    assert_eq!(printout.warnings, [""; 0]);
    let pages = reader::printed(&printout);
    reader::assert_tidy(&pages);
    squeezed(&reader::text(&pages))
}

#[test]
fn every_bundled_adventure_prints_whole_on_both_papers() {
    let library = Library::bundled().unwrap();
    for (adventure, paper) in library.adventures().flat_map(|each| Paper::ALL.map(|paper| (each, paper))) {
        let text = read_back(adventure, &library, paper);
        let mut wanted = vec![&adventure.background];
        wanted.extend(adventure.secrets.iter().map(|secret| &secret.text));
        for beat in adventure.beats() {
            wanted.extend(beat.read.iter().map(|passage| &passage.text).chain(&beat.advice));
            wanted.extend(beat.cues.iter().flat_map(|cue| [&cue.title, &cue.read, &cue.advice]));
        }
        for encounter in &adventure.encounters {
            wanted.extend(encounter.triggers.iter().map(|trigger| &trigger.text));
            wanted.extend(encounter.cast.iter().map(|sheet| &sheet.name));
        }
        let wanted = wanted.into_iter().map(|words| jeddak::links::plain(words));
        wanted.for_each(|words| assert!(text.contains(&squeezed(&words)), "{paper:?} lacks: {words}"));
    }
}

#[test]
fn the_machinery_is_put_in_plain_words() {
    let library = Library::bundled().unwrap();
    let text = read_back(library.adventure("quickstart").unwrap(), &library, Paper::A4);
    for words in [
        "Only if “Alarm raised” is not ticked.",
        "In every case. Out of the sun",
        "Take 1 from “Shots left”.",
        "Bring on 4 × Raider, for 4 Threat.",
        "in 2 packs · Stern 4 4 6 6 8 8",
        "suffers 2 combat dice, to Fear or Injury.",
        "It leads into the adventure “The Apes' Lair”.",
        "Pass Daring + Reason at D2, in Deck gun. They have 3 tries.",
        "Tick a box each round, after the heroes' turns.",
        "The foes yield.",
        "AMIDSHIPS Heroes start here",
    ] {
        assert!(text.contains(&squeezed(words)), "{words}");
    }
}

#[test]
fn paper_says_nothing_of_keys_and_buttons() {
    let library = Library::bundled().unwrap();
    for adventure in library.adventures() {
        let text = read_back(adventure, &library, Paper::A4).to_lowercase();
        for words in ["press H", "press a hero", "chip on", "the roster", "click the"] {
            assert!(!text.contains(&squeezed(words).to_lowercase()), "{}: {words}", adventure.name);
        }
    }
}
