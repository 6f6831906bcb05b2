//! Markdown notes, made into an adventure on the command line and in the window.

use std::fs;
use std::path::Path;

use egui::Event;
use jeddak::adventure::{Adventure, Exhibit};
use jeddak::store::art::ICON_PNG;
use jeddak::store::pictures::{Fault, Pictures, embedded};
use jeddak::store::{Import, markdown};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::cli::{object, refuses, text};
use crate::harness::Window;

/// The example in the manual, so that the two cannot drift apart.
fn example() -> String {
    let (_, example) = include_str!("../../docs/importing-notes.md").split_once("```markdown").unwrap();
    example.split_once("```").unwrap().0.trim_start().replace('\r', "")
}

fn try_notes(notes: &str) -> Result<Import<Adventure>, String> {
    let mut keep = |name: &str| if name.contains("lost") { Err(Fault::Missing.of(name)) } else { Ok(name.into()) };
    markdown::parse(notes, Path::new("My notes.md"), &mut keep).map_err(|error| error.to_string())
}

fn notes(notes: &str) -> Adventure {
    try_notes(notes).unwrap().document
}

/// As in "Name: Scene(Beat>Next,Other Beat)".
fn shape(adventure: &Adventure) -> String {
    let scenes = adventure.scenes.iter().map(|scene| {
        let beats = scene.beats.iter().map(|beat| {
            let next: Vec<_> = beat.next.iter().map(|it| &*adventure.beat(&it.to).unwrap().title).collect();
            format!("{}>{}", beat.title, next.join(","))
        });
        format!("{}({})", scene.name, beats.collect::<Vec<_>>().join(" "))
    });
    format!("{}: {}", adventure.name, scenes.collect::<Vec<_>>().join(" "))
}

#[test]
fn headings_of_any_levels_make_scenes_and_beats_and_links_make_branches() {
    for (written, expected) in [
        ("# N\n## S\n### A\n### B\n## T\n### C", "N: S(A>B B>C) T(C>)"),
        ("# N\n## S\n### A\n[[c]] or [on](#B)\n### B\n### C", "N: S(A>C,B B> C>)"),
        ("# N\n## A\nwords\n## B", "N: A(A>B) B(B>)"),
        ("# N\n### A\n#### Detail\n### B", "N: N(A>B B>)"),
        ("# S\n## A\n# T\n## B", "My notes: S(A>B) T(B>)"),
        ("## S\n### A\n### B", "My notes: S(A>B B>)"),
        ("#\u{a0}N\n###\u{a0}A", "N: N(A>)"),
        ("Only words.", "My notes: My notes(My notes>)"),
        ("---\ntitle: \"N\"\ntags: [a]\n---\n### A\n\n---\n\n### B\n\n---\n", "N: N(A>B B>)"),
        ("# N\n- [B](#b)\n## S\nAn opening.\n### A\n### B", "N: S(A>B B>)"),
        ("# N\n## S\n### A\n[[T]] [[a]]\n## T\n### B", "N: S(A>B) T(B>)"),
        (
            "# N\n### A\n[go](#tars-whats-this) [[N#B|b]]\n### Tars, what's this?\n### B",
            "N: N(A>Tars, what's this?,B Tars, what's this?> B>)",
        ),
        (
            "# N\n## S\n### A\n[[End]] [x](#end-1)\n### End\n## T\n### B\n[[end]]\n### End",
            "N: S(A>End,End 2 End>) T(B>End 2 End 2>)",
        ),
        ("# N\n### A\n[x](#the%20pit) [y](#b)\n### The Pit\n### C | D {#b}", "N: N(A>The Pit,C / D The Pit> C / D>)"),
        ("# N\n### A\n| Roll | Go |\n|---|---|\n| 1 | [[C\\|c]] |\n### B\n### C", "N: N(A>C B> C>)"),
        ("# N\n### A\n[[Tars Tarkas]] is here.\n### B", "N: N(A>B B>)"),
    ] {
        assert_eq!(shape(&notes(written)), expected, "{written}");
    }
}

#[test]
fn quotes_are_read_aloud_and_all_else_is_the_narrators() {
    let adventure = notes(
        "# N\nA short tale.\n\nThe jed *lies*.\n### A\n> The door\n> opens. <!-- a trap --> %%it is poison%%\n>\n\
         > Go [down](#b)?\n\n> [!warning]- Careful\n> He lies.\n\n> [!quote] The guard\n> Halt!\n\n\
         1. One\n   - inner\n2. Two\n\n| a | b |\n|---|---|\n| 1 | 2 | 3 |\n\nSee [[b]].\n### B",
    );
    let beat = adventure.beats().next().unwrap();
    assert_eq!((&*adventure.summary, &*adventure.background), ("A short tale.", "The jed lies."));
    assert_eq!(Vec::from_iter(beat.read.iter().map(|it| &it.text)), ["The door opens.", "Go [[B|down]]?", "Halt!"]);
    let laid_out = ["1. One\n  - inner\n2. Two", "| a | b |\n| 1 | 2 | 3 |", "See [[b]]."];
    assert_eq!(beat.advice[..3], ["a trap\nit is poison", "Warning: Careful\nHe lies.", "The guard"]);
    assert_eq!(beat.advice[3..], laid_out);
    assert_eq!(Vec::from_iter(beat.next.iter().map(|it| &it.label)), ["down"]);
}

#[test]
fn a_broken_link_and_a_lost_picture_are_named_with_their_lines() {
    let import = try_notes("---\ntags: a\n---\n### A\nOne,\ntwo [[The cavse]].\n\n![Map](lost.png)\n### The caves");
    let link = "Line 6: there is no beat \"The cavse\", though there is \"The caves\"";
    assert_eq!(import.unwrap().warnings, [link, "Line 8: a picture is left out (lost.png: there is no such file)"]);
}

#[test]
fn no_word_is_dropped() {
    const FORMS: &str = "@ @¶*@* **@** `@`¶# @¶## @¶### @¶### @ [[@]]¶#### @¶@\n===¶> @\n> @¶> > @¶> [!@] @\n> @¶\
        > [!quote] @¶> [!quote] @\n> @¶- @\n  - @\n- @¶1. @\n\n   @¶- > @¶> - @¶> ### @¶- [ ] @¶---¶\
        | @ | @ |\n|---|---|\n| @ | @ | @ |¶```@\n@\n```¶    @¶[[@]]¶[[@|@]]¶[@](#@)¶[@](https://@.example \"@\")¶\
        <https://@.example>¶![@](@.png \"@\")¶![@](lost@.png)¶![[@.png|@]]¶[![@](@.png)](#@)¶[@]: @¶- [@]: @\n  @¶\
        > [@]: @¶[^@]: @ @¶<!-- @ -->¶%% @ %%¶<div>@</div>¶<@> @<br>@¶~~@~~ ==@== é@¶@  \n@¶\\[@\\]";
    let forms: Vec<_> = FORMS.split('¶').collect();
    for seed in 0..1500 {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut template = String::from(if seed % 4 == 0 { "---\ntitle: @\nsummary: @\n@: @\n---\n" } else { "@\n\n" });
        for _ in 0..dice.random_range(1..20) {
            template.extend([*forms.choose(&mut dice).unwrap(), *["\n\n", "\n\n", "\n"].choose(&mut dice).unwrap()]);
        }
        let count = template.matches('@').count();
        let written = (0..count).fold(template, |text, word| text.replacen('@', &format!("w{word}w"), 1));
        let mut adventure = notes(&written);
        adventure
            .scenes
            .iter_mut()
            .flat_map(|it| &mut it.beats)
            .for_each(|beat| std::sync::Arc::make_mut(beat).id = Default::default());
        let kept = format!("{adventure:?}").to_lowercase();
        (0..count).for_each(|word| assert!(kept.contains(&format!("w{word}w")), "w{word}w of\n{written}\n{kept}"));
    }
}

#[test]
fn any_jumble_of_markup_is_a_sound_adventure_or_a_refusal() {
    let marks = "[¶]¶[[¶]]¶(¶)¶![¶#¶# ¶### ¶\n¶\n\n¶> ¶- ¶|¶é¶a¶ ¶*¶`¶]: ¶[!¶%%¶<!--¶%C3¶.png¶---\n¶\\¶\t¶{#¶}";
    let marks: Vec<_> = marks.split('¶').collect();
    for seed in 0..4000 {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let written: String = (0..40).map(|_| *marks.choose(&mut dice).unwrap()).collect();
        try_notes(&written).err().inspect(|why| assert!(why.contains("nested"), "{written:?}: {why}"));
    }
}

#[test]
fn notes_that_are_too_long_or_too_deep_are_refused() {
    for (written, why) in [
        (format!("a\n\n{} b", ">".repeat(100_000)), "line 3, column 1: quotes and lists are nested more than 20 deep"),
        ("- ".repeat(50_000) + "a", "nested more than 20 deep"),
        ("### A\n".repeat(2001), "line 2001, column 1: the notes are too long: the limit is 2000 beats"),
        ("a\n\n".repeat(1001), "a beat holds 1000 paragraphs at most"),
        ("a\n".repeat(100_001), "the limit is 100000 lines"),
        ("word ".repeat(30_000), "the limit is 100000 characters"),
        ("word ".repeat(1 << 20), "larger than the 4 MB"),
        (" \n".into(), "the file is empty"),
    ] {
        let refusal = try_notes(&written).unwrap_err();
        assert!(refusal.contains(why), "{refusal}");
    }
    assert_eq!(notes(&"### A\n".repeat(2000)).beats().last().unwrap().title, "A 2000");
}

#[test]
fn the_command_writes_a_playable_file_that_holds_the_pictures_beside_the_notes() {
    let home = tempfile::tempdir().unwrap();
    let folder = &home.path().join("notes");
    fs::create_dir_all(folder.join("attachments")).unwrap();
    ["attachments/tower.png", "../private.png"].iter().for_each(|it| fs::write(folder.join(it), ICON_PNG).unwrap());
    fs::write(folder.join("story.md"), example()).unwrap();
    let report = object(folder, "import story.md -o story.ron");
    let counts = ["scenes", "beats", "endings", "handouts", "warnings"].map(|key| report[key].clone());
    assert_eq!(counts, [json!(2), json!(4), json!(2), json!(1), json!([])]);
    assert_eq!(object(folder, "playtest story.ron --runs 20")["stuck"], 0);
    let plain = fs::read_to_string(folder.join("story.ron")).unwrap();
    assert!(plain.contains("data:image/png;base64,"));
    refuses(folder, "import story.md -o story.ron", "already holds an adventure");
    refuses(folder, "import story.md -o story.md --force", "would be lost");

    let windows = format!("\u{feff}{}", example().replace('\n', "\r\n"));
    for bytes in [windows.clone().into_bytes(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        fs::write(folder.join("STORY.TXT"), bytes).unwrap();
        text(folder, "import STORY.TXT -o story.ron --force --data-dir data");
        assert_eq!(fs::read_to_string(folder.join("story.ron")).unwrap(), plain);
    }

    fs::write(folder.join("docs.md"), format!("![][image1]\n\n[image1]: <{}>", embedded(ICON_PNG))).unwrap();
    assert_eq!(object(folder, "import docs.md -o docs.ron")["handouts"], 1);

    let outside = format!("![](../private.png)\n![]({})", home.path().join("private.png").display());
    fs::write(folder.join("prying.md"), outside).unwrap();
    let report = object(folder, "import prying.md -o prying.ron");
    assert_eq!((&report["handouts"], report["warnings"].as_array().unwrap().len()), (&json!(0), 2));
}

#[test]
fn notes_are_dropped_pasted_or_chosen_and_their_handout_is_shown_with_one_click() {
    let mut window = Window::new();
    window.harness.event(Event::Paste("# Pasted\r\n### A\r\n[[Nowhere]]".into()));
    window.settle();
    assert!(window.shows("Pasted is in the library. Line 3: there is no beat \"Nowhere\"."));

    let folder = tempfile::tempdir().unwrap();
    let [story, other, picture] = ["story.md", "Other.txt", "tower.png"].map(|name| folder.path().join(name));
    fs::write(&story, example()).unwrap();
    fs::write(&other, "> Words.").unwrap();
    fs::write(picture, ICON_PNG).unwrap();
    window.command("import notes");
    window.type_path(&other);
    assert!(window.app().library().adventure("Other").is_some());
    window.drop_file(&story);

    let adventure = window.app().library().adventure("The Silent Tower").unwrap().clone();
    let (party, dice) = (window.app().library().usual_party(), jeddak::dice::Dice::seeded(1));
    let mut window = Window::playing(jeddak::game::Game::with_adventure("Night", &party, adventure, dice));
    assert!(!crate::players::painted(&window).contains("[["));
    window.click("Show The tower at dusk");
    assert_eq!(window.game().handout().unwrap().shows, Exhibit::Picture(Pictures::name_for(ICON_PNG).unwrap()));
    window.click("Take down The tower at dusk");
    assert_eq!(window.game().handout(), None);
    window.click("Show The tower at dusk");
    window.click("Next: The stair");
    assert_eq!(window.game().handout(), None);
}
