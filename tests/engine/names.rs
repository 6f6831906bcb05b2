//! A name serves as an id wherever a file refers to someone or something.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use jeddak::adventure::Adventure;
use jeddak::dice::Dice;
use jeddak::game::Game;
use jeddak::rules::Character;
use jeddak::store::files::Source;
use jeddak::store::{DataFolder, Library};
use jeddak::table::{Encounter, Moment, Trigger};

use crate::LIBRARY;
use crate::night::{CARTER, sheet};

const ATTRIBUTES: &str = "attributes: (cunning: 5, daring: 7, empathy: 5, might: 4, passion: 6, reason: 6)";

pub fn source(text: &str) -> Source {
    Source::from_bytes("typed.ron", text.as_bytes()).unwrap()
}

/// Whether the command succeeded, and all that it said.
pub fn jeddak(folder: &Path, arguments: &[&str]) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jeddak"));
    let output = command.current_dir(folder).args(arguments).args(["--data-dir", "data"]).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

pub fn check(text: &str) -> (bool, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("typed.ron"), text).unwrap();
    jeddak(folder.path(), &["check", "typed.ron"])
}

fn ambush(who: &str, cast: &str) -> String {
    format!("Encounter(name: \"Ambush\",\n foes: [(who: \"{who}\")], cast: [{cast}])")
}

fn one_beat(fields: &str) -> String {
    format!(r#"Adventure(name: "Gate", scenes: [(name: "Gate", beats: [(id: "gate", title: "Who?", {fields})])])"#)
}

#[test]
fn a_foe_is_found_by_id_name_or_short_name_however_typed() {
    for who in ["white-ape", "White Ape", "WHITE-APE", " white\u{a0}ape ", "ape"] {
        let encounter = LIBRARY.parse::<Encounter>(source(&ambush(who, ""))).unwrap();
        assert_eq!((encounter.foes[0].who.as_str(), encounter.cast.len()), ("white-ape", 1), "{who}");
    }
}

#[test]
fn a_files_own_sheet_needs_no_id_and_comes_before_the_librarys() {
    for (who, name) in [("raider", "Raider"), ("e\u{301}lodie", "Élodie"), ("Riﬂeman", "Rifleman")] {
        let text = ambush(who, &format!("(name: \"{name}\", title: \"Ours\", {ATTRIBUTES})"));
        let encounter = LIBRARY.parse::<Encounter>(source(&text)).unwrap();
        assert_eq!(encounter.muster(4).map(|(foe, _)| &foe.title).collect::<Vec<_>>(), ["Ours"], "{who}");
    }
}

#[test]
fn a_name_that_fits_nobody_or_several_is_refused_once_with_its_place_and_the_candidates() {
    let twins = format!(r#"(id: "a", name: "Guard", {ATTRIBUTES}), (id: "b", name: "guard", {ATTRIBUTES})"#);
    for (who, cast, said) in [
        ("Whyte Ape", "", r#"there is no foe "Whyte Ape"; did you mean `white-ape` (White Ape)?"#),
        ("GUARD", &twins, r#"the foe "GUARD" could be `a` (Guard) or `b` (guard); give the id"#),
    ] {
        let error = LIBRARY.parse::<Encounter>(source(&ambush(who, cast))).unwrap_err();
        assert_eq!(error.to_string(), format!("typed.ron, line 2, column 15: {said}"));
    }
    let error = LIBRARY.parse::<Encounter>(source(&ambush("zzz", ""))).unwrap_err().to_string();
    assert!(error.contains("the choices are") && error.contains("`banth` (Banth)"), "{error}");
}

#[test]
fn an_adventure_that_uses_names_is_the_one_that_uses_ids() {
    let read = |[flag, counter, secret, cue, beat, encounter, foe, tag, sequel]: [&str; 9]| {
        let text = format!(
            r#"Adventure(name: "Gate", flags: [(id: "f", name: "Guards fooled")], counters: [(id: "c", name: "Tries")],
            secrets: [(id: "pay", text: "Unpaid.")], scenes: [(name: "Gate", beats: [
                (id: "a", title: "Halt", on_arrival: [Tag("on fire"), Set("{flag}")],
                    read: [(text: "Hm.", when: [Any([Not("{flag}"), Played("{cue}"), Absent("{foe}")])])],
                    fight: (encounter: "{encounter}", surprised: [Is("{flag}")],
                        modifiers: [(name: "Lit", against: "{tag}", dice: 1)]),
                    cues: [(id: "q", title: "Bluff them", shows: "{counter}", when: [AtLeast("{counter}", 1)],
                        test: (who: Against("{foe}", (Might, Daring)), pair: (Might, Daring), difficulty: 1,
                            secrets: ["{secret}"], pass: [Learn("{secret}")], fail: [Reinforce("{foe}", 1)],
                            prizes: [(name: "Slip by", price: 1, then: [Go("{beat}")])]),
                        then: [Add("{counter}", 1), Clear("{flag}"), Untag("{tag}")])],
                    next: [(to: "{beat}", when: [Below("{counter}", 2)])]),
                (id: "b", title: "The city", sequel: "{sequel}"),
            ])])"#
        );
        LIBRARY.parse::<Adventure>(source(&text)).unwrap()
    };
    let (fight, sequel) = (LIBRARY.encounter("white-apes").unwrap(), LIBRARY.adventure("apes-lair").unwrap());
    let (fight, sequel) = (fight.name.to_uppercase(), sequel.name.to_lowercase());
    assert_eq!(
        read(["guards FOOLED", "tries", "Pay", "bluff them", "The City", &fight, "White Ape", "On Fire", &sequel]),
        read(["f", "c", "pay", "q", "b", "white-apes", "white-ape", "on fire", "apes-lair"]),
    );
}

#[test]
fn an_encounter_made_in_the_app_and_its_events_go_by_their_names() {
    let folder = tempfile::tempdir().unwrap();
    let mut library = Library::open(&DataFolder::new(Some(folder.path())).unwrap()).unwrap();
    let event: Trigger = ron::from_str(r#"(when: Round(2), title: "The roof falls")"#).unwrap();
    let made = Encounter { triggers: vec![event], ..Encounter::empty("Night raid") };
    let id = library.encounters.add_copy(made.clone());
    let text = one_beat(r#"fight: (encounter: "night raid", triggers: [(id: "the roof falls")])"#);
    let adventure = library.parse::<Adventure>(source(&text)).unwrap();
    let fight = adventure.beats().next().unwrap().fight.as_ref().unwrap();
    let trigger = &adventure.encounter(&fight.encounter).unwrap().triggers[0];
    assert_eq!(
        (fight.encounter.as_str(), &trigger.id, trigger.when.clone()),
        (&*id, &fight.triggers[0].id, Moment::Round(2))
    );

    let other = library.encounters.add(made);
    let error = library.parse::<Adventure>(source(&text)).unwrap_err().to_string();
    assert!(error.contains(&format!("could be `{id}` (Night raid) or `{other}` (Night raid)")), "{error}");
}

#[test]
fn present_and_absent_know_a_hero_by_name() {
    let passage = |who: &str, party: Arc<Character>| {
        let read =
            format!(r#"read: [(text: "here", when: [Present("{who}")]), (text: "away", when: [Absent("{who}")])]"#);
        let adventure: Adventure = LIBRARY.parse::<Adventure>(source(&one_beat(&read))).unwrap();
        let game = Game::with_adventure("A night", &[party], adventure.into(), Dice::seeded(1));
        let story = game.story.as_ref().unwrap();
        story.passages(story.beat().unwrap(), &game.table).collect::<String>()
    };
    let own = |name: &str| {
        let mut hero = Character::new(name, [5; 6].into());
        hero.id = "0a1b2c".into();
        Arc::new(hero)
    };
    assert_eq!(passage("JOHN CARTER", sheet(CARTER)), "here");
    assert_eq!(passage("Carter", sheet(CARTER)), "here");
    assert_eq!(passage("Sola", sheet(CARTER)), "away");
    assert_eq!(passage("Sola", own("Sola")), "here");
    assert_eq!(passage("zala zors", own("Zala Zors")), "here");
}

#[test]
fn check_points_out_a_hero_whom_nobody_has_heard_of() {
    let said = |who: &str| check(&one_beat(&format!(r#"read: [(text: "Hm.", when: [Present("{who}")])]"#)));
    assert!(matches!(said("Sola"), (true, said) if !said.contains("warning")));
    let (sound, said) = said("Solla");
    assert!(sound && said.contains(r#"there is no character "Solla"; did you mean `sola` (Sola)?"#), "{said}");
}
