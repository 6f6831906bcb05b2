use std::collections::BTreeMap;
use std::fs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::{Deserialize, Serialize};

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Flier {
    format: u32,
    name: String,
    pilot: Option<String>,
    armed: bool,
    hull: Option<Hull>,
    spares: BTreeMap<Hull, u8>,
    course: Vec<(f32, f32)>,
    tender: Option<Box<Flier>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Hull {
    LightWood,
    Armed(u8),
}

impl Document for Flier {
    const KIND: &'static str = "Flier";
    const FORMAT: u32 = 2;

    fn faults(&self) -> Vec<Fault> {
        crate::fault::find(self, |flier| {
            if self.name == "Wreck" {
                flier.of("it").breaks("cannot fly");
            }
        })
    }
}

const CLEAN: &str = r#"Flier(
    format: 1,
    name: "Thuria's \"Pride\": Źdź // TRUE",
    pilot: "Two
lines",
    armed: true,
    hull: Armed(2),
    spares: {LightWood: 1},
)"#;

fn parse(bytes: impl AsRef<[u8]>) -> Result<Flier, ReadError> {
    Source::from_bytes("ship.ron", bytes.as_ref())?.parse()
}

fn named(name: &str) -> Flier {
    Flier { format: 2, name: name.into(), ..Flier::default() }
}

#[test]
fn every_way_of_saving_reads_like_the_clean_file() {
    let clean = parse(CLEAN).unwrap();
    assert_eq!(clean.name, "Thuria's \"Pride\": Źdź // TRUE");
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let commented = format!("// Sola's \"own\n#![enable(implicit_some)] /* a /* b */ format: 9 */ {CLEAN} // end");
    for bytes in [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into_bytes(),
        commented.into_bytes(),
    ] {
        assert_eq!(parse(bytes).unwrap(), clean);
    }
}

#[test]
fn names_take_any_letter_case_and_strings_keep_theirs() {
    let typed = r##"FLIER(Format: 1, NAME: r#"A "NAME: armed"#, Pilot: SOME("none"), hull: armed(2), armed: True,
        Spares: {lightwood: 1, ARMED(1): 2}, Tender: none)"##;
    let expected = Flier {
        format: 1,
        pilot: Some("none".into()),
        armed: true,
        hull: Some(Hull::Armed(2)),
        spares: [(Hull::LightWood, 1), (Hull::Armed(1), 2)].into(),
        ..named("A \"NAME: armed")
    };
    assert_eq!(parse(typed).unwrap(), expected);
}

#[test]
fn an_error_names_the_file_the_place_and_the_cause() {
    let cases: [(&[u8], &str); 21] = [
        (b"Flier(\n  nmae: \"A\")", ", line 2, column 3: there is no field `nmae` in Flier; did you mean `name`?"),
        (b"Flier(hull: Lightwod)", ", line 1, column 13: `Lightwod` is not a choice here; did you mean `LightWood`?"),
        (b"Flier(hull: Iron)", "the choices are `LightWood`, `Armed`"),
        (b"Flier(name: \"A\", Name: \"B\")", "the field `name` is given twice"),
        (b"Flier(name: \"A\"\n armed: true)", ", line 2, column 2: expected a comma"),
        ("Flier(name: “A”)".as_bytes(), ", line 1, column 13: text needs straight quotes"),
        (b"Flier(\nname: \"Caf\xe9\")", ", line 2, column 11: this character is in an old encoding"),
        (b"Flier(name: \"A\",", "the file ends too soon"),
        (b"Flier(course: [(NaN, 1)])", ", line 1, column 17: `NaN` is not a number"),
        (b"Flier(sails: 2, format: 3)", "a newer Jeddak wrote this file (format 3; this one reads up to 2)"),
        (b"Flier(format: 0)", "formats count from 1"),
        (b"Encounter(format: 7)", ": this is an Encounter file, not a Flier file"),
        (b"{\"name\": 1}", "this is not a Jeddak file"),
        (b"\x89PNG\r\n", ": this is not a text file"),
        (b"F\0l\0i\0e\0r\0(\0)\0", "UTF-16 without a byte-order mark; save it as UTF-8"),
        (b"\0F\0l\0i\0e\0r\0(\0\xe9", "UTF-16 without a byte-order mark; save it as UTF-8"),
        (b"\xff\xfeF\0(\0\0\xd8)\0", ", line 1, column 3: this character is in an old encoding"),
        (b"Flier(\rname: \"Caf\xe9\")", ", line 2, column 11: this character is in an old encoding"),
        (b" // nothing\n", ": the file is empty"),
        (b"\0\0\0\0", ": the file holds only zeros"),
        (b"Flier(name: \"Wreck\")", ": it cannot fly"),
    ];
    for (bytes, expected) in cases {
        let message = parse(bytes).unwrap_err().to_string();
        assert!(message.starts_with("ship.ron") && message.contains(expected), "{message}\nlacks {expected}");
    }
}

#[test]
fn the_format_of_an_embedded_document_is_not_the_files() {
    assert_eq!(parse("Flier(tender: (format: 9), format: 2)").unwrap().format, 2);
}

#[test]
fn an_apostrophe_is_written_as_it_is_typed() {
    let flier = named(r"Sola's \' \");
    let text = to_text(&flier).unwrap();
    assert!(text.contains(r#""Sola's \\' \\""#), "{text}");
    assert_eq!(parse(text).unwrap(), flier);
}

#[test]
fn output_starts_with_the_kind_and_breaks_only_long_lines() {
    let flier = Flier { hull: Some(Hull::Armed(2)), course: vec![(-100.5, 200.0); 8], ..named("A, (b)") };
    let expected = r#"Flier(
    format: 2,
    name: "A, (b)",
    pilot: None,
    armed: false,
    hull: Armed(2),
    spares: {},
    course: [
        (-100.5, 200.0), (-100.5, 200.0), (-100.5, 200.0), (-100.5, 200.0), (-100.5, 200.0), (-100.5, 200.0),
        (-100.5, 200.0), (-100.5, 200.0),
    ],
    tender: None,
)
"#;
    assert_eq!(to_text(&flier).unwrap(), expected);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_is_written_reads_back_equal(name in "[\"'\\\\/*#r(),:\r\né火 ]{0,150}", x in -1e9f32..1e9, points in 0..30usize) {
        let tender = Flier { pilot: Some(name.clone()), course: vec![(x, 1e-9); points], ..named("") };
        let flier = Flier { tender: Some(Box::new(tender)), ..named(&name) };
        prop_assert_eq!(parse(to_text(&flier).unwrap()).unwrap(), flier);
    }

    #[test]
    fn a_file_cut_short_is_refused_whatever_follows(length in 0..CLEAN.len() - 1, tail in "[\"'\\\\/*#r(é\n]{0,6}") {
        prop_assert!(parse([&CLEAN.as_bytes()[..length], tail.as_bytes()].concat()).is_err());
    }
}

#[test]
fn a_protected_file_survives_and_no_draft_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ship.ron");
    write(&path, &named("First")).unwrap();
    write(&path, &named("Second")).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(write(&path, &named("Third")).unwrap_err().cause, "it is write-protected");
    assert_eq!(read::<Flier>(&path).unwrap().name, "Second");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn the_writer_leaves_the_last_version_when_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new folder/ship.ron");
    let writer = Writer::new(|| {}).unwrap();
    (0..=500).for_each(|number| writer.save(&path, named(&number.to_string())));
    drop(writer);
    assert_eq!(read::<Flier>(&path).unwrap().name, "500");
}

#[test]
fn a_failed_save_is_reported_until_a_retry_succeeds() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("hangar");
    fs::write(&obstacle, "").unwrap();
    let path = obstacle.join("ship.ron");
    let writer = Writer::new(|| {}).unwrap();
    writer.save(&path, named("Old"));
    writer.save(&path, named("New"));
    writer.flush();
    assert!(matches!(writer.state(&path), SaveState::Failed(error) if error.cause.contains("in the way")));
    fs::remove_file(&obstacle).unwrap();
    writer.flush();
    assert_eq!((writer.state(&path), writer.failures()), (SaveState::Saved, Vec::new()));
    assert_eq!(read::<Flier>(&path).unwrap().name, "New");
}

#[test]
fn saves_are_taken_but_not_written_while_the_writer_stands_down() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ship.ron");
    let writer = Writer::new(|| {}).unwrap();
    let meanwhile = || {
        writer.save(&path, named("Later"));
        assert_eq!((writer.state(&path), path.exists()), (SaveState::Saving, false));
        Ok(())
    };
    writer.stand_down(&path, meanwhile).unwrap();
    writer.flush();
    assert_eq!(read::<Flier>(&path).unwrap().name, "Later");
}

#[test]
fn nothing_too_large_to_read_is_written() {
    let error = read::if_readable(" ".repeat((128 << 20) + 1)).map(drop).unwrap_err();
    assert_eq!(error.to_string(), "it would be larger than the 128 MB that Jeddak reads");
}
