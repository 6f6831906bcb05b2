//! Every kind of file, as people save and type it, and the limits on what it may hold.

use std::collections::HashSet;
use std::fs;
use std::ops::Range;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use jeddak::adventure::Adventure;
use jeddak::dice::Dice;
use jeddak::game::{Game, Move, Readers};
use jeddak::other_games::OtherGame;
use jeddak::rules::Character;
use jeddak::store::files::{self, ReadError, Source, Writer, to_text};
use jeddak::store::{DataFolder, Library, Settings, file_stem};
use jeddak::table::map::Map;
use jeddak::table::{Action, Encounter};

use crate::LIBRARY;
use crate::night::*;

pub const CHARACTER: &str = include_str!("../../saves/format-1/character.ron");
pub const ENCOUNTER: &str = include_str!("../../saves/format-1/encounter.ron");
pub const ADVENTURE: &str = include_str!("../../saves/format-1/adventure.ron");
pub const GAME: &str = include_str!("../../saves/format-1/mid-fight.ron");
pub const SETTINGS: &str =
    "Settings(\n    format: 1,\n    theme: Parchment,\n    text_size: 125,\n    recent: [\"a.ron\"],\n)\n";
const SAMPLES: [&str; 5] = [CHARACTER, ENCOUNTER, ADVENTURE, GAME, SETTINGS];

#[derive(Debug, PartialEq)]
pub enum Loaded {
    Character(Arc<Character>),
    Encounter(Arc<Encounter>),
    Adventure(Arc<Adventure>),
    Game(Box<Game>),
    Settings(Settings),
    Other(OtherGame),
}

pub fn load(bytes: impl AsRef<[u8]>) -> Result<Loaded, ReadError> {
    let source = Source::from_bytes("typed.ron", bytes.as_ref())?;
    Ok(match () {
        () if source.is::<Character>() => Loaded::Character(source.parse::<Character>()?.into()),
        () if source.is::<Encounter>() => Loaded::Encounter(LIBRARY.parse::<Encounter>(source)?.into()),
        () if source.is::<Adventure>() => Loaded::Adventure(LIBRARY.parse::<Adventure>(source)?.into()),
        () if source.is::<Settings>() => Loaded::Settings(source.parse()?),
        () if source.is::<OtherGame>() => Loaded::Other(source.parse()?),
        () => Loaded::Game(source.parse::<Game>()?.into()),
    })
}

/// Where each word, number and quoted text of a file lies.
pub fn words(text: &str) -> Vec<Range<usize>> {
    let (bytes, mut found, mut at) = (text.as_bytes(), Vec::new(), 0);
    let in_word = |at: usize| bytes.get(at).is_some_and(|c| c.is_ascii_alphanumeric() || b"_.-".contains(c));
    while at < bytes.len() {
        let start = at;
        at += 1;
        if bytes[start..].starts_with(b"//") {
            at = text[start..].find('\n').map_or(text.len(), |end| start + end);
        } else if bytes[start] == b'"' {
            while bytes[at] != b'"' {
                at += 1 + usize::from(bytes[at] == b'\\');
            }
            at += 1;
            found.push(start..at);
        } else if in_word(start) {
            at = (at..).find(|&at| !in_word(at)).unwrap();
            found.push(start..at);
        }
    }
    found
}

fn recased(text: &str, recase: fn(&mut str)) -> Vec<u8> {
    let mut changed = text.to_owned();
    words(text).into_iter().filter(|at| !text[at.start..].starts_with('"')).for_each(|at| recase(&mut changed[at]));
    changed.into()
}

#[track_caller]
fn refuses(text: impl AsRef<[u8]>, cause: &str) {
    let message = load(text).map(drop).expect_err(cause).to_string();
    assert!(message.starts_with("typed.ron") && message.contains(cause), "{message}\nlacks {cause}");
}

#[test]
fn every_kind_reads_the_same_however_it_was_saved() {
    for sample in SAMPLES {
        let windows = format!("\u{feff}{}", sample.replace('\n', "\r\n"));
        let variants = [
            windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            windows.into_bytes(),
            format!("/* Mine */\n{}", sample.replace(",\n", ", // it's \"so\n")).into_bytes(),
            sample.replace("\n    ", "\n\u{a0}\t").into_bytes(),
            recased(sample, str::make_ascii_uppercase),
            recased(sample, str::make_ascii_lowercase),
        ];
        let clean = load(sample).unwrap();
        variants.into_iter().for_each(|bytes| assert!(load(bytes).unwrap() == clean));
    }
}

#[test]
fn no_misspelt_field_is_ignored() {
    let mut seen = HashSet::new();
    for sample in SAMPLES.into_iter().chain([include_str!("../../assets/adventures/2-apes-lair.ron")]) {
        for at in words(sample) {
            let field = &sample[at.clone()];
            // The dice's state has a one-letter field that is not ours to name.
            if field.len() > 1 && !field.starts_with('"') && sample[at.end..].starts_with(':') && seen.insert(field) {
                let typo = format!("{field}{}", &field[field.len() - 1..]);
                let text = [&sample[..at.start], &typo, &sample[at.end..]].concat();
                let message = load(text).map(drop).expect_err(&typo).to_string();
                let line = sample[..at.start].matches('\n').count() + 1;
                for part in [format!("line {line},"), format!("`{typo}`"), format!("did you mean `{field}`?")] {
                    assert!(message.contains(&part), "{message}\nlacks {part}");
                }
            }
        }
    }
    assert!(seen.len() > 100, "{}", seen.len());
}

#[test]
fn a_slip_is_named() {
    for sample in SAMPLES {
        refuses(sample.replacen('"', "“", 1).replacen('"', "”", 1), "straight quotes");
        refuses(sample.replacen("    ", "\u{200b}", 1), "invisible character");
        refuses(sample.replacen('"', "\"maps\\deck", 1), "backslash");
        let (head, tail) = sample.split_once('"').unwrap();
        refuses([head.as_bytes(), b"\"\xe9", tail.as_bytes()].concat(), "save the file as UTF-8");
    }
    refuses(CHARACTER.replace("might: 6, ", ""), "`might` is missing");
    let error = Source::from_bytes("a.ron", CHARACTER.as_bytes()).unwrap().parse::<Game>().unwrap_err();
    assert_eq!(error.to_string(), "a.ron: this is a Character file, not a Game file");
}

#[test]
fn what_cannot_be_played_is_caught_at_load() {
    refuses(GAME.replace("selected: 4", "selected: 99"), "the selection: there is no combatant 99");
    refuses(GAME.replace("parts: [(who: 4", "parts: [(who: 99"), "the card: there is no combatant 99");
    refuses(ADVENTURE.replace("to: \"brawl\"", "to: \"braul\""), "there is no beat \"braul\"");
    refuses(ENCOUNTER.replace("who: \"raider\"", "who: \"nobody\""), "there is no foe \"nobody\"");
    for sample in [ENCOUNTER, GAME] {
        refuses(sample.replacen("outline: [", "outline: [(NaN, 0), ", 1), "`NaN` is not a number");
        refuses(sample.replacen("outline: [", "outline: [(1e99, 0), ", 1), "not a number, or is too far off");
    }
    let dice = GAME.lines().find(|line| line.contains("dice: (s:")).unwrap();
    refuses(GAME.replace(dice, "dice: (s: (0, 0, 0, 0)),"), "only 1s");
}

#[test]
fn what_is_past_a_limit_is_refused_by_name() {
    let more = |sample: &str, list: &str, item: &str, count| {
        sample.replacen(&format!("{list}: ["), &format!("{list}: [{}", format!("{item},").repeat(count)), 1)
    };
    for sample in [ENCOUNTER, GAME] {
        refuses(more(sample, "outline", "(1, 1)", 200), "corners in one zone, and the limit is 200");
        refuses(more(sample, "links", "(between: (0, 1), distance: Far)", 5000), "links, and the limit is 5000");
    }
    let mut crowded = arena();
    let map: &mut Map = Arc::make_mut(crowded.map.as_mut().unwrap());
    map.zones = vec![map.zones[0].clone(); 101];
    refuses(to_text(&crowded).unwrap(), "the map has 101 zones, and the limit is 100");
    refuses(more(ENCOUNTER, "foes", "(who: \"raider\")", 100), "groups of foes, and the limit is 100");
    refuses(more(ENCOUNTER, "triggers", "(when: FoesDown, title: \"\")", 100), "triggers, and the limit is 100");
    refuses(more(CHARACTER, "weapons", "(name: \"\", kind: Melee)", 99), "101 weapons, and the limit is 100");
    refuses(more(ADVENTURE, "cues", "(id: \"a\", title: \"\")", 5000), "5001 cues, and the limit is 5000");
    refuses(CHARACTER.replace("Sola", &"é".repeat(301)), "301 characters, and the limit is 300");
    refuses(CHARACTER.replace("Harness", &"a".repeat(100_001)), "the limit is 100000");
    refuses(format!("Game(log: {}", "[".repeat(100_000)), "line 1, column 12");
    refuses(ADVENTURE.replace("Not(\"fooled\")", &"Any([".repeat(100_000)), "brackets are nested too deeply");
}

#[test]
fn the_deepest_adventure_still_saves_inside_a_game() {
    let nested = |depth| {
        ADVENTURE.replace("Not(\"fooled\")", &format!("{}HeroesWon{}", "Any([".repeat(depth), "])".repeat(depth)))
    };
    refuses(nested(6), "Any is nested more than 5 deep");
    let Loaded::Adventure(adventure) = load(nested(5)).unwrap() else { panic!("not an adventure") };
    let game = Game::with_adventure("Deep", &[sheet(SOLA)], adventure, Dice::seeded(1));
    assert!(load(to_text(&game).unwrap()).unwrap() == Loaded::Game(game.into()));
}

#[test]
fn play_stops_at_the_limits_so_that_the_game_reopens() {
    let mut game = Game::new("Long", &[sheet(SOLA)], &arena(), Dice::seeded(1));
    let wordy = edited(RAIDER, |sheet| sheet.name = "é".repeat(300));
    for _ in 0..2 {
        game.apply(Action::Reinforce { sheet: wordy.clone(), count: 2, zone: None, price: 0, hidden: false }.into());
    }
    let [hero, into, from] = [0, 1, 2].map(|position| game.table.combatants[position].id);
    game.apply(Action::Rename(hero, "é".repeat(999)).into());
    for number in 0..220 {
        game.apply(Action::Tag([into, from][number % 2], format!("{number}{}", "é".repeat(300))).into());
    }
    game.apply(Action::Merge { into, from }.into());
    assert_eq!((game.table.combatants.len(), game.table.combatants[1].tags.len()), (2, 100));
    assert!(load(to_text(&game).unwrap()).unwrap() == Loaded::Game(game.into()));
}

#[test]
fn a_name_never_becomes_a_path_and_may_be_shared() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = DataFolder::new(Some(&temporary.path().join("Données de jeu"))).unwrap();
    let (mut library, writer) = (Library::open(&folder).unwrap(), Writer::new(|| {}).unwrap());
    let names = ["../x", "CON", "a/b", "lpt1", "CON"];
    for name in names {
        let mut sheet = Character::new(name, [5; 6].into());
        sheet.id = name.into();
        let id = library.characters.add(sheet);
        assert!(id.len() == 12 && id.chars().all(|c| c.is_ascii_hexdigit()), "{id}");
    }
    library.save(&writer);
    drop(writer);
    fs::write(folder.shelf::<Character>().join("Sola à moi.RON"), CHARACTER.replace("Sola", "Sola II")).unwrap();
    let library = Library::open(&folder).unwrap();
    let count = |name: &str| library.cast().filter(|sheet| sheet.name == name).count();
    assert_eq!((names.map(count), count("Sola II")), ([1, 2, 1, 1, 2], 1));
    assert_eq!(names.map(file_stem), ["x", "con-1", "a-b", "lpt1-1", "con-1"]);
}

#[test]
fn a_foe_of_ones_own_hides_its_namesake_in_the_bestiary() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = DataFolder::new(Some(temporary.path())).unwrap();
    let (shelf, fight) = (folder.shelf::<Character>(), temporary.path().join("den.ron"));
    fs::create_dir_all(&shelf).unwrap();
    fs::write(shelf.join("banth.ron"), CHARACTER.replace("Sola", "Banth")).unwrap();
    fs::write(&fight, r#"Encounter(name: "Den", foes: [(who: "banth"), (who: "Calot")])"#).unwrap();
    let library = Library::open(&folder).unwrap();
    let own = library.find("Banth").unwrap();
    assert_ne!(Some(&own), library.character("banth"));
    let fight = library.find_encounter(fight.to_str().unwrap()).unwrap();
    assert_eq!(fight.cast, [own, library.find("calot").unwrap()]);
}

/// All that a command prints, whether or not it succeeds.
fn printed(folder: &Path, arguments: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jeddak"));
    let output = command.current_dir(folder).args(["--data-dir", "data"]).args(arguments.split(' ')).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn a_shared_file_pulls_in_only_pictures_from_its_own_folder() {
    let temporary = tempfile::tempdir().unwrap();
    let (private, shared) = (temporary.path().join("private.jpg"), temporary.path().join("shared"));
    fs::create_dir(&shared).unwrap();
    fs::write(&private, crate::pictures::phone_photo()).unwrap();
    fs::write(shared.join("diary.png"), "Dear diary").unwrap();
    let outside = "must be in the folder";
    let mut cases = vec![("../private.jpg", outside), ("..\\private.jpg", outside), ("diary.png", "not a PNG")];
    cases.push((private.to_str().unwrap(), outside));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&private, shared.join("link.jpg")).unwrap();
        cases.push(("link.jpg", outside));
    }
    let library = Library::open(&DataFolder::new(Some(&temporary.path().join("data"))).unwrap()).unwrap();
    for (name, cause) in cases {
        let (hero, fight) = (shared.join("hero.ron"), shared.join("fight.ron"));
        files::write(&hero, &*edited(SOLA, |sheet| sheet.portrait = Some(name.into()))).unwrap();
        let mut encounter = arena();
        Arc::make_mut(encounter.map.as_mut().unwrap()).set_picture(name.into(), 4, 3);
        files::write(&fight, &encounter).unwrap();
        let read =
            [library.read::<Character>(&hero).unwrap().warnings, library.read::<Encounter>(&fight).unwrap().warnings];
        let checked = ["check hero.ron", "check fight.ron"].map(|arguments| printed(&shared, arguments));
        read.map(|warnings| warnings.concat())
            .iter()
            .chain(&checked)
            .for_each(|said| assert!(said.contains(cause), "{said}"));
        assert!(!library.pictures().contains(name));
    }
}

#[test]
fn control_codes_never_reach_the_terminal() {
    let temporary = tempfile::tempdir().unwrap();
    let spiked = |sample: &str| sample.replace("name: \"", "name: \"\\u{1b}[31m\\u{9b}\\u{7}Red ");
    let files = [
        ("hero", spiked(CHARACTER).replace("rank:", "portrait: \"../\\u{1b}Red\", rank:")),
        ("foe", spiked(CHARACTER).replace("Hero", "Villain")),
        ("bad", spiked(CHARACTER).replace("might: 6", "might: 99")),
        ("fight", spiked(ENCOUNTER)),
        ("plot", spiked(ADVENTURE)),
        ("game", spiked(GAME)),
    ];
    let mut commands = vec!["log game.ron".to_owned(), "sheet hero.ron -o a.pdf".into()];
    for (name, text) in files {
        fs::write(temporary.path().join(format!("{name}.ron")), text).unwrap();
        commands.push(format!("check {name}.ron"));
    }
    commands.extend(["hero", "foe", "bad"].map(|who| format!("forecast fight.ron --runs 1 --party {who}.ron")));
    commands.push("check hero.ron --json".into());
    for arguments in commands {
        let said = printed(temporary.path(), &arguments);
        assert!(said.contains("Red") && !said.contains(|c: char| c.is_control() && c != '\n'), "{arguments}: {said:?}");
    }
}

#[test]
fn markup_stays_text_in_both_exports() {
    let markup = "<b>[a](b)</b>";
    let mut game = Game::new(markup, &[edited(SOLA, |sheet| sheet.name = markup.into())], &arena(), Dice::seeded(1));
    game.apply(Move::Note(format!("{markup}\n# Heading")));
    for text in [game.markdown(Readers::Narrator), game.recap().markdown()] {
        assert!(text.contains(r"\<b\>\[a\]") && !text.contains("<b>") && !text.contains("\n# Heading"), "{text}");
    }
}

#[test]
fn a_mistake_that_the_parser_meets_late_is_shown_where_it_was_made() {
    let refusal = |text: &str| load(text).unwrap_err().to_string();
    let unclosed = refusal("Character(\n    name: \"Zala,\n    race: \"Red Martian\",\n)");
    assert_eq!(unclosed, "typed.ron, line 2, column 11: this text has no closing quote");
    let no_comma = refusal("Character(\n    name: \"Zala\nZors\"\n    race: \"Red Martian\",\n)");
    assert!(no_comma.contains("line 4, column 5: expected a comma"), "{no_comma}");
    let hash = refusal("# Zala\nCharacter(weapons: [])");
    assert!(hash.contains("line 1, column 1"), "{hash}");
}
