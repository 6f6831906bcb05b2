//! The table kit and each of its parts, as laid out on both papers.

use std::sync::Arc;

use jeddak::adventure::Adventure;
use jeddak::dice::Dice;
use jeddak::game::Game;
use jeddak::page::{Drawing, Item, Paper, Placement, Point, Printout};
use jeddak::print::kit::{Kit, Part};
use jeddak::print::needs::{Member, Needs, Role};
use jeddak::rules::{Character, Rank, Talent};
use jeddak::store::Library;
use jeddak::store::pictures::Pictures;
use jeddak::store::reference::Reference;
use jeddak::table::{Consequence, Count, Encounter, FoeGroup, Table};

/// The Quickstart's.
fn cast() -> Vec<Arc<Character>> {
    let library = Library::bundled().unwrap();
    let foes = ["raider", "raider-lieutenant", "white-ape"].map(|id| library.character(id).unwrap());
    library.heroes().chain(foes).cloned().collect()
}

fn print(part: Part, cast: &[Arc<Character>], table: Option<&Table>, paper: Paper) -> Printout {
    let (folder, cast) = (tempfile::tempdir().unwrap(), Vec::from_iter(cast.iter().cloned().map(Member::from)));
    Kit { cast: &cast, adventure: None, table, present_state: false, pictures: &Pictures::new(folder.path()), paper }
        .print(part)
}

fn print_for(needs: &Needs, part: Part, paper: Paper) -> Printout {
    let (pictures, adventure) = (&Pictures::new("none"), needs.adventure.as_deref());
    Kit { cast: &needs.cast, adventure, table: None, present_state: false, pictures, paper }.print(part)
}

/// The id, role and number of figures of all but the party.
fn others(needs: &Needs) -> Vec<(&str, Role, usize)> {
    let others = needs.cast.iter().filter(|member| member.role != Role::Hero);
    others.map(|member| (member.sheet.id.as_str(), member.role, member.figures)).collect()
}

/// Each run of text, with its left, top, right and bottom.
fn runs(page: &Drawing) -> Vec<(String, [f32; 4])> {
    let mut runs = Vec::new();
    page.visit(Placement::default(), &mut |item, place| {
        if let Item::Text(text) = item {
            let corners = [Point(0.0, 0.0), Point(text.width(), -text.size * 0.72)];
            let [a, b] = corners.map(|corner| place.apply(text.start() + corner));
            runs.push((text.text.clone(), [a.0.min(b.0), a.1.min(b.1), a.0.max(b.0), a.1.max(b.1)]));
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
        assert!(text.matches("card 1 of").count() <= 5 && !text.contains("card 3 of"), "most fit one card");
        for phrase in ["paralysing roar", "menace to spend", "venomous: on any effect"] {
            assert!(text.to_lowercase().contains(phrase), "{phrase}");
        }
    }
}

#[test]
fn the_disclaimer_of_a_random_foe_from_format_1_is_not_printed() {
    let notes = "A starting point of Jeddak's own: the Quickstart has no rules for making characters. She feints";
    let mut foe = villain(0);
    foe.notes = notes.into();
    let cast = [Arc::new(foe)];
    let text = words(&print(Part::FoeCards, &cast, None, Paper::A4)).join(" ");
    assert!(text.contains("She feints") && !text.contains("starting point"), "{text}");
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
        assert!(text.contains("card 2 of"));
        assert_tidy(&print(Part::Kit, &cast, None, paper));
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
        let rest = Part::KIT.map(|part| print(part, &cast(), None, paper));
        assert_tidy(&kit);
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

#[test]
fn an_encounter_needs_its_waves_and_its_allies_as_allies() {
    let library = Library::bundled().unwrap();
    let (mut fight, party) = (Encounter::clone(library.encounter("boarding").unwrap()), library.usual_party());
    let wave = FoeGroup {
        who: library.character("raider").unwrap().id.clone(),
        count: Count::Exactly(7),
        ..FoeGroup::default()
    };
    fight.triggers[0].then.push(Consequence::Wave(wave));
    let groups = fight.line_up(&party);
    let raiders = groups.iter().flatten().filter(|who| who.sheet.id.as_str() == "raider").count();
    assert!(groups.len() > fight.foes.len(), "there is a wave");
    for sheet in [library.character("calot").unwrap(), &party[0]] {
        fight.allies.push(FoeGroup { who: sheet.id.clone(), count: Count::Exactly(1), ..FoeGroup::default() });
        fight.cast.push(Arc::clone(sheet));
    }
    let game = Game::new("Tonight", &party, &fight, Dice::seeded(1));
    for needs in [Needs::of_encounter(&fight, &party), Needs::of_game(&game)] {
        let others = others(&needs);
        assert!(others.contains(&("raider", Role::Foe, raiders)), "{others:?}");
        assert_eq!(
            Vec::from_iter(others.iter().filter(|(_, role, _)| *role == Role::Ally)),
            [&("calot", Role::Ally, 1)]
        );
        assert_eq!(words(&print_for(&needs, Part::FoeCards, Paper::A4)).join(" ").matches("Ally · ").count(), 1);
        assert_eq!(count(&print_for(&needs, Part::Tokens, Paper::A4), "ALLIES"), 1);
    }
}

#[test]
fn a_story_that_has_only_begun_needs_all_its_foes_and_handouts() {
    let library = Library::bundled().unwrap();
    let has_handouts = |adventure: &Adventure| adventure.beats().any(|beat| !beat.handouts.is_empty());
    assert!(library.adventures().any(|adventure| has_handouts(adventure)));
    for adventure in library.adventures() {
        let game = Game::with_adventure("Tonight", &library.usual_party(), Arc::clone(adventure), Dice::seeded(1));
        let needs = Needs::of_game(&game);
        for group in
            adventure.encounters.iter().flat_map(|fight| fight.groups()).filter(|group| group.count.against(5) > 0)
        {
            assert!(
                others(&needs).iter().any(|(id, role, _)| *id == group.who.as_str() && *role == Role::Foe),
                "{group:?}"
            );
        }
        for paper in Paper::ALL {
            let kit = print_for(&needs, Part::Kit, paper);
            assert_eq!(
                (count(&kit, "Handout 1"), &kit.warnings),
                (usize::from(has_handouts(adventure)), &Vec::new()),
                "{}",
                adventure.name
            );
            Part::KIT
                .into_iter()
                .filter(|part| *part != Part::Handouts)
                .for_each(|part| assert_tidy(&print_for(&needs, part, paper)));
            assert_eq!(print_for(&needs, Part::Mat, paper).pages.len(), 1);
        }
    }
}

#[test]
fn the_longest_and_the_emptiest_are_tidy_on_every_page() {
    let mut long = villain(12);
    (long.name, long.title, long.player) = ("Long name ".repeat(8), "W".repeat(80), "Player ".repeat(11));
    (long.attributes, long.notes, long.background) = ([20; 6].into(), "It waits. ".repeat(90), "Old. ".repeat(90));
    long.weapons = cast()[0].weapons.clone();
    let mut cast = Vec::new();
    for rank in [Rank::Hero, Rank::Villain, Rank::Monster, Rank::Minion] {
        for (mut sheet, figures) in [(long.clone(), 12), (Character::new("", [1; 6].into()), 1)] {
            sheet.set_rank(rank);
            cast.push(Member { figures: if rank == Rank::Hero { 1 } else { figures }, ..Arc::new(sheet).into() });
        }
    }
    for (cast, paper) in [cast, Vec::new()].into_iter().flat_map(|cast| Paper::ALL.map(|paper| (cast.clone(), paper))) {
        let needs = Needs { cast, ..Needs::default() };
        for printout in [Part::Kit, Part::Sheets, Part::BlankSheet].map(|part| print_for(&needs, part, paper)) {
            assert_tidy(&printout);
            assert!(printout.pages.iter().all(|page| runs(page).len() > 2), "a page has only its footer");
        }
    }
}
