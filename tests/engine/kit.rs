//! Foe cards, the reference, tokens and the table kit, as laid out on both papers.

use std::sync::Arc;

use jeddak::page::{Drawing, Item, Paper, Placement, Printout};
use jeddak::print::kit::{Kit, Part};
use jeddak::rules::{Character, Rank, Talent};
use jeddak::store::Library;
use jeddak::store::pictures::Pictures;
use jeddak::store::reference::Reference;
use jeddak::table::Table;

/// The Quickstart's.
fn cast() -> Vec<Arc<Character>> {
    let library = Library::bundled().unwrap();
    let foes = ["raider", "raider-lieutenant", "white-ape"].map(|id| library.character(id).unwrap());
    library.heroes().chain(foes).cloned().collect()
}

fn print(part: Part, cast: &[Arc<Character>], table: Option<&Table>, paper: Paper) -> Printout {
    let folder = tempfile::tempdir().unwrap();
    Kit { cast, table, present_state: false, pictures: &Pictures::new(folder.path()), paper }.print(part)
}

/// Each run of text, with its left, top, right and bottom.
fn runs(page: &Drawing) -> Vec<(String, [f32; 4])> {
    let mut runs = Vec::new();
    page.visit(Placement::default(), &mut |item, place| {
        if let Item::Text(text) = item {
            let start = place.apply(text.start());
            let (width, height) = (text.width() * place.scale, text.size * place.scale * 0.72);
            runs.push((text.text.clone(), [start.0, start.1 - height, start.0 + width, start.1]));
        }
    });
    runs
}

fn words(printout: &Printout) -> Vec<String> {
    printout.pages.iter().flat_map(runs).map(|(text, _)| text.trim().replace('\u{a0}', " ")).collect()
}

fn count(printout: &Printout, text: &str) -> usize {
    words(printout).iter().filter(|run| *run == text).count()
}

#[track_caller]
fn assert_tidy(printout: &Printout) {
    for page in &printout.pages {
        let runs = runs(page);
        for (place, (text, a)) in runs.iter().enumerate() {
            let inside = a[0] > 35.0 && a[1] > 35.0 && a[2] < page.size.0 - 33.0 && a[3] < page.size.1 - 29.0;
            assert!(inside, "{text} is outside the margins at {a:?}");
            for (other, b) in &runs[..place] {
                let apart = a[2].min(b[2]) - a[0].max(b[0]) < 1.0 || a[3].min(b[3]) - a[1].max(b[1]) < 0.0;
                assert!(apart, "{text} overlaps {other}");
            }
        }
    }
}

fn villain(talents: usize) -> Character {
    let mut villain = Character::new("Sab Than", [20, 7, 5, 4, 6, 6].into());
    villain.rank = Rank::Villain;
    let talent = |number| format!("(name: \"Schemer\", text: \"{} end{number}\")", "plots and waits ".repeat(37));
    villain.talents = (0..talents).map(|number| ron::from_str::<Talent>(&talent(number)).unwrap()).collect();
    villain
}

#[test]
fn the_reference_is_one_page_with_all_that_is_marked_for_it() {
    for paper in Paper::ALL {
        let printout = print(Part::Reference, &[], None, paper);
        assert_eq!((printout.pages.len(), printout.warnings.len()), (1, 0), "{paper:?}");
        assert_tidy(&printout);
        let text = words(&printout).join(" ");
        for statement in Reference::bundled().unwrap().statements().filter(|statement| statement.page) {
            let mut parts = statement.rows.iter().flatten().chain([&statement.text]);
            assert!(parts.all(|part| text.contains(part)), "{}", statement.term);
        }
    }
}

#[test]
fn the_reference_shows_the_games_switches() {
    let mut table = Table::default();
    table.switches.foe_momentum_becomes_threat = true;
    let says = |table| words(&print(Part::Reference, &[], table, Paper::Letter)).join(" ");
    assert!(says(None).contains("unspent Momentum: lost"));
    assert!(says(Some(&table)).contains("unspent Momentum: becomes Threat"));
}

#[test]
fn foe_cards_share_a_page_and_work_out_the_numbers() {
    for paper in Paper::ALL {
        let cast = cast();
        assert_eq!(print(Part::FoeCards, &cast[cast.len() - 2..], None, paper).pages.len(), 1);
        let cards = print(Part::FoeCards, &cast, None, paper);
        assert_tidy(&cards);
        for text in ["White Ape", "Monster, Menace 2", "STRESS 14 AND AFFLICTIONS", "15/5", "Pack D"] {
            assert!(count(&cards, text) > 0, "{text}");
        }
        assert_eq!(count(&cards, "John Carter"), 0);
    }
}

#[test]
fn the_whole_bestiary_prints_with_its_abilities() {
    let everyone: Vec<_> = Library::bundled().unwrap().cast().cloned().collect();
    for paper in Paper::ALL {
        let cards = print(Part::FoeCards, &everyone, None, paper);
        assert_tidy(&cards);
        let text = words(&cards).join(" ");
        for phrase in ["paralysing roar", "menace to spend", "venomous: on any effect"] {
            assert!(text.to_lowercase().contains(phrase), "{phrase}");
        }
    }
}

#[test]
fn long_foes_lose_no_word() {
    let mut wordy = villain(12);
    wordy.name = "W".repeat(80);
    let cast = [villain(0), villain(2), wordy, villain(1), villain(2), villain(0)].map(Arc::new);
    for paper in Paper::ALL {
        let cards = print(Part::FoeCards, &cast, None, paper);
        assert_tidy(&cards);
        let text = words(&cards).join(" ");
        assert_eq!((text.matches("Schemer").count(), text.matches("end11").count()), (17, 1));
        assert_tidy(&print(Part::Tokens, &cast, None, paper));
    }
}

#[test]
fn there_are_tokens_enough_for_the_party() {
    let tokens = print(Part::Tokens, &cast(), None, Paper::A4);
    assert_eq!(Paper::ALL.map(|paper| print(Part::Tokens, &cast(), None, paper).pages.len()), [1, 1]);
    // The five heroes' lowest attributes are 4, 5, 4, 5 and 4.
    assert_eq!(["Luck", "Momentum", "Threat", "Ape", "Carter"].map(|text| count(&tokens, text)), [22, 22, 33, 4, 1]);
}

#[test]
fn the_kit_is_every_part_in_order() {
    for paper in Paper::ALL {
        let kit = print(Part::Kit, &cast(), None, paper);
        assert!(kit.warnings.is_empty(), "{:?}", kit.warnings);
        let heroes: Vec<_> = cast().into_iter().filter(|sheet| sheet.rank == Rank::Hero).collect();
        let rest = [Part::FoeCards, Part::Reference, Part::Tokens].map(|part| print(part, &cast(), None, paper));
        rest.iter().for_each(assert_tidy);
        assert!(kit == [print(Part::Sheets, &heroes, None, paper)].into_iter().chain(rest).collect());
    }
}

#[test]
fn a_missing_portrait_is_one_warning_for_the_whole_kit() {
    let mut hero = Character::new("Zala Zors", [5; 6].into());
    hero.portrait = Some("zala.jpg".into());
    let kit = print(Part::Kit, &[Arc::new(hero)], None, Paper::A4);
    assert!(matches!(&kit.warnings[..], [only] if only.contains("zala.jpg")), "{:?}", kit.warnings);
    assert_eq!(count(&kit, "ZZ"), 0, "an emblem, and not initials");
}
