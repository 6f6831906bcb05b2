//! Printing, judged by reading the PDF back.

pub mod reader;
pub mod ways;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use jeddak::page::flow::{self, Block, Table, Width};
use jeddak::page::{Drawing, Point, Style};
use jeddak::print::{Paper, Printout, sheet};
use jeddak::rules::health::Toughness;
use jeddak::rules::{Character, Talent};
use jeddak::store::pictures::Pictures;
use jeddak::store::{Library, art, save_pdf};
use jeddak::table::{Action, Carry};
use reader::{assert_tidy, printed, read, text};

use crate::night::*;
use crate::pictures::phone_photo;

fn zala(name: &str) -> Character {
    Character::new(name, [5, 7, 5, 4, 6, 6].into())
}

fn talent(name: &str, text: &str) -> Talent {
    ron::from_str(&format!("(name: {name:?}, text: {text:?})")).unwrap()
}

fn fresh(character: &Character, paper: Paper) -> Printout {
    sheet::fresh(character, &Pictures::new("no such folder"), paper)
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert!(text.contains(phrase), "{phrase:?} is not in {text:?}"));
}

#[test]
fn the_whole_cast_and_the_blank_sheet_fit_one_page_each_on_both_papers() {
    let library = Library::bundled().unwrap();
    for paper in Paper::ALL {
        let sheets = library.cast().map(|character| fresh(character, paper));
        let printout: Printout = sheets.chain([sheet::blank(paper)]).collect();
        let pages = printed(&printout);
        assert_eq!((pages.len(), printout.warnings), (library.cast().count() + 1, Vec::new()));
        assert!(pages.iter().all(|page| (page.size - paper.size()).length() < 0.1));
        assert_tidy(&pages);
        for (character, page) in library.cast().zip(pages.chunks(1)) {
            assert_says(&text(page), &[&character.name, "ON YOUR TURN"]);
            character.talents.iter().for_each(|talent| assert_says(&text(page), &[&talent.name, &talent.text]));
        }
    }
}

#[test]
fn the_fields_of_the_full_game_fit_on_every_heros_page() {
    for hero in Library::bundled().unwrap().heroes() {
        let mut hero = Character::clone(hero);
        (hero.descriptor, hero.archetype, hero.allies) = ("Bold".into(), "Explorer".into(), "Woola".into());
        (hero.renown, hero.experience) = (Some(3), Some(41));
        let pages = printed(&fresh(&hero, Paper::Letter));
        assert_eq!(pages.len(), 1, "{}", hero.name);
        assert_says(&text(&pages), &["Bold Explorer", "Allies Woola", "RENOWN 3", "EXPERIENCE 41", "ON YOUR TURN"]);
    }
}

#[test]
fn a_sheet_shows_the_sums() {
    let words = text(&printed(&fresh(&sheet(CARTER), Paper::A4)));
    let might = "15 /6 16 /7 14 /5 14 /5 14 /5";
    assert_says(&words, &[might, "Confusion 5", "Fear 7", "Injury 9", "Luck 5", "Cunning + Reason 11 /5"]);
    assert_says(&text(&printed(&fresh(&sheet(APE), Paper::A4))), &["Stress 14", "Menace 2"]);
}

#[test]
fn the_defence_row_counts_talents_and_a_blade_to_parry_with() {
    let says =
        |character: &Character, phrases: &[&str]| assert_says(&text(&printed(&fresh(character, Paper::A4))), phrases);
    let carter = [
        "15 /6 Against a blow Cunning + Might",
        "12 /5 Against a shot Daring + Reason",
        "12 /5 Against words Daring + Passion",
    ];
    says(&sheet(CARTER), &carter);
    let mut zala = Character::new("Zala", [6, 7, 4, 4, 6, 6].into());
    says(&zala, &["11 /4 Against a blow Daring + Empathy"]);
    zala.weapons = sheet(CARTER).weapons.clone();
    says(&zala, &["13 /6 Against a blow Daring + Cunning"]);
    let library = Library::bundled().unwrap();
    says(library.character("white-ape").unwrap(), &["Might + Daring 15 /5", "Daring + Reason +2 Difficulty"]);
}

#[test]
fn a_sheet_from_a_game_shows_the_present_state_and_no_secrets() {
    let (mut night, [carter]) = Night::calm([CARTER]);
    night.act(Action::Tag(carter, "in chains".into()));
    let mut carter = night.who(carter).clone();
    let Toughness::Tracks(stress) = &mut carter.health.toughness else { panic!("a hero has three tracks") };
    (stress.injury, carter.health.afflictions.injury, carter.luck) = (2, 4, 1);
    (carter.weapons[0].carry, carter.notes) = (Carry::Dropped, "poisoned".into());
    let pages = printed(&sheet::in_play(&carter, &Pictures::new("none"), Paper::Letter));
    assert_says(&text(&pages), &["Injury 2 of 9", "Luck 1 of 5", "Incapacitated · in chains", "Sword (dropped)"]);
    assert!(pages.len() == 1 && !text(&pages).contains("poisoned"));
    assert_tidy(&pages);
}

#[test]
fn a_sheet_prints_the_background_and_never_the_notes() {
    let mut character = zala("Zala");
    (character.background, character.notes) = ("Born in Gathol".into(), "A Thern spy".into());
    let (night, [carter]) = Night::calm([CARTER]);
    let mut in_play = night.who(carter).clone();
    in_play.sheet = character.clone().into();
    for printout in [fresh(&character, Paper::A4), sheet::in_play(&in_play, &Pictures::new("none"), Paper::A4)] {
        let words = text(&printed(&printout));
        assert!(words.contains("Born in Gathol") && !words.contains("Thern"), "{words}");
    }
}

#[test]
fn long_talents_and_an_unbroken_name_take_more_pages_and_lose_nothing() {
    let mut character = zala(&"W".repeat(80));
    let long =
        |number| format!("{}end{number:02}", "thoat calot banth zitidar sorak apt ".repeat(17)[..594].to_owned() + " ");
    character.talents = (1..=12).map(|number| talent(&"M".repeat(80), &long(number))).collect();
    character.background = format!("{}Omega", "The Iss runs on. ".repeat(700));
    for paper in Paper::ALL {
        let pages = printed(&fresh(&character, paper));
        assert_tidy(&pages);
        let words = text(&pages);
        character
            .talents
            .iter()
            .for_each(|talent| assert_says(&words.replace("  ", " "), &[&talent.text.replace("  ", " ")]));
        assert_says(&words, &["Omega", &format!("Page {0} of {0}", pages.len())]);
        assert!(pages.len() > 3 && words.replace(' ', "").starts_with(&character.name));
        assert_eq!(words.matches("Iss").count(), 700);
    }
}

#[test]
fn two_talents_with_one_name_both_print() {
    let mut character = zala("Zala");
    character.talents = vec![talent("Twin", "The first."), talent("Twin", "The second.")];
    assert_says(&text(&printed(&fresh(&character, Paper::A4))), &["Twin The first. Twin The second."]);
}

#[test]
fn text_comes_out_as_typed() {
    for typed in ["Дея Торис", "Źdźisław", "Nguyễn", "≥", r"(a) \ b", "a -> b, 2x3, office"] {
        let mut character = zala(typed);
        character.talents = vec![talent(typed, typed)];
        let printout = fresh(&character, Paper::A4);
        assert_eq!(text(&printed(&printout)).matches(typed).count(), 4, "{typed}: title, name, text and footer");
        assert_eq!(printout.warnings, [""; 0]);
    }
}

#[test]
fn what_our_fonts_lack_comes_from_the_system_or_is_named() {
    let printout = fresh(&zala("火星"), Paper::A4);
    match &printout.warnings[..] {
        [] => assert_says(&text(&printed(&printout)), &["火星"]),
        warnings => assert_says(&warnings.concat(), &["火", "星"]),
    }
    let unassigned = fresh(&zala("Zala \u{50000}"), Paper::A4);
    assert_says(&unassigned.warnings.concat(), &["U+50000"]);
    assert_says(&text(&printed(&unassigned)), &["Zala"]);
}

#[test]
fn a_missing_or_broken_portrait_gives_a_warning_and_the_emblem() {
    let folder = tempfile::tempdir().unwrap();
    let photo = phone_photo();
    fs::write(folder.path().join("cut.jpg"), &photo[..photo.len() - 10]).unwrap();
    for (name, cause) in [("lost.jpg", "no such file"), ("cut.jpg", "cut short")] {
        let mut character = zala("Zala Zors");
        character.portrait = Some(name.into());
        let printout = sheet::fresh(&character, &Pictures::new(folder.path()), Paper::A4);
        assert_says(&printout.warnings.concat(), &["Zala Zors", name, cause]);
        assert!(printout.pages == fresh(&zala("Zala Zors"), Paper::A4).pages, "as if there were no portrait");
    }
}

#[test]
fn a_failed_export_says_why_and_leaves_the_old_file() {
    let (folder, blank) = (tempfile::tempdir().unwrap(), sheet::blank(Paper::A4));
    let (old, astray) = (folder.path().join("old.pdf"), folder.path().join("nowhere/new.pdf"));
    assert_says(&save_pdf(&blank, &astray).unwrap_err().to_string(), &["new.pdf", "its folder does not exist"]);
    save_pdf(&blank, &old).unwrap();
    assert!(save_pdf(&Printout::new(vec![Drawing::default()]), &old).is_err());
    let mut permissions = fs::metadata(&old).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&old, permissions).unwrap();
    assert_says(&save_pdf(&fresh(&zala("Zala"), Paper::A4), &old).unwrap_err().to_string(), &["write-protected"]);
    assert_says(&text(&read(&old)), &["Character sheet"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_heading_never_ends_a_page_and_a_tables_head_opens_each() {
    let cells = |words: [&str; 2]| words.map(|word| Block::text(word, Style::BODY)).to_vec();
    let rows = vec![cells(["Thark", "Green"]); 50];
    let table = Block::Table(Table { widths: vec![Width::Share(1.0); 2], head: cells(["City", "People"]), rows });
    for height in (630..760).step_by(10) {
        let filler = Block::Drawing(Drawing { size: Point(10.0, height as f32), ..Drawing::default() });
        let blocks = [filler, Block::heading("Cities"), table.clone()];
        let pages = printed(&Printout::new(flow::pages(Paper::Letter, "Atlas", &blocks)));
        assert_tidy(&pages);
        assert_says(&text(&pages), &["CITIES City People Thark Green"]);
        assert!(pages[1..].chunks(1).all(|page| text(page).contains("City People Thark Green")), "{height}");
        assert_eq!(text(&pages).matches("Thark Green").count(), 50);
    }
}

#[test]
fn map_art_prints_as_vectors_with_its_gradients() {
    for name in ["apes-lair", "brig", "crash-site", "flier-deck", "moon-terrace", "pilgrim-barge"] {
        let pages = printed(&Printout::new(vec![Drawing::clone(&art::drawing(name).unwrap())]));
        assert!(pages[0].gradients > 0 && pages[0].pictures.is_empty(), "{name}");
    }
}

fn jeddak(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jeddak"));
    command.current_dir(folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.args(arguments.split(' ')).args(["--data-dir", "data"]).output().unwrap()
}

#[test]
fn the_command_prints_names_and_files_and_a_phone_photo_stands_upright() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, mut character) = (folder.path(), zala("Zala Zors"));
    character.portrait = Some("zala.jpg".into());
    character.crop = Some(jeddak::rules::Crop { x: 500, y: 500, zoom: 100 });
    jeddak::store::files::write(&folder.join("zala.ron"), &character).unwrap();
    fs::write(folder.join("zala.jpg"), phone_photo()).unwrap();
    let output = jeddak(folder, "sheet zala.ron SOLA --blank -o party.pdf --paper letter");
    assert_eq!(String::from_utf8_lossy(&output.stdout), "Wrote 3 Letter pages to party.pdf.\n", "{output:?}");
    let pages = read(&folder.join("party.pdf"));
    assert_says(&text(&pages), &["Zala Zors", "Sola"]);
    let (width, pixels) = &pages[0].pictures[0];
    assert!(*width == 16 && pixels[0] > 200 && pixels[pixels.len() - 1] > 200, "red above and blue below");
    assert!(!folder.join("data/pictures").exists(), "printing a file does not import it");

    fs::write(folder.join("zala.jpg"), "not a photo").unwrap();
    let output = jeddak(folder, "sheet zala.ron -o party.pdf");
    assert_says(&String::from_utf8_lossy(&output.stdout), &["Wrote 1 A4 page", "warning:", "not a PNG, JPEG"]);
    for refused in ["sheet sola nobody -o party.pdf", "sheet sola -o zala.ron", "sheet sola -o nowhere/party.pdf"] {
        let output = jeddak(folder, refused);
        assert!(output.status.code() == Some(1) && output.stderr.starts_with(b"error: "), "{output:?}");
    }
    assert_says(&text(&read(&folder.join("party.pdf"))), &["Zala Zors"]);
}

#[test]
fn a_pdf_replaces_nothing_but_a_pdf() {
    let folder = tempfile::tempdir().unwrap();
    for (command, name) in [("sheet sola", "photo.jpg"), ("sheet sola", "photo.pdf"), ("booklet apes-lair", "photo")] {
        fs::write(folder.path().join(name), phone_photo()).unwrap();
        let output = jeddak(folder.path(), &format!("{command} -o {name}"));
        assert_says(&String::from_utf8_lossy(&output.stderr), &[name, "not a PDF file"]);
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), phone_photo());
    }
}
