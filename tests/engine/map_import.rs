//! `jeddak import`, run as a real process.

use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::process::Command;

use image::{ImageFormat, RgbImage};
use jeddak::store::pictures::{from_base64, to_base64};
use jeddak::table::Encounter;
use jeddak::table::map::Background;
use serde_json::{Value, json};

fn picture(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::new(width, height).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn run(folder: &Path, arguments: &str) -> Result<Value, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jeddak"));
    let output = command.current_dir(folder).args(arguments.split(' ')).arg("--json").output().unwrap();
    match output.status.success() {
        true => Ok(serde_json::from_slice(&output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

/// Imports a file whose name says nothing true of it, and checks the result once the source is gone.
fn import(bytes: &[u8]) -> Result<(Value, Encounter), String> {
    let folder = tempfile::tempdir().unwrap();
    let (source, output) = (folder.path().join("old_fort.gif"), folder.path().join("out.ron"));
    fs::write(&source, bytes).unwrap();
    let report = run(folder.path(), "import old_fort.gif -o out.ron").inspect_err(|_| assert!(!output.exists()))?;
    fs::remove_file(source).unwrap();
    assert_eq!(run(folder.path(), "check out.ron").unwrap()["kind"], "Encounter");
    Ok((json!([report["width"], report["height"]]), jeddak::store::files::read(&output).unwrap()))
}

#[test]
fn a_picture_of_any_shape_is_held_whole_with_its_shape_kept() {
    for (width, height, format) in
        [(1, 16_000, ImageFormat::Png), (16_384, 1, ImageFormat::WebP), (102, 33, ImageFormat::Jpeg)]
    {
        let bytes = picture(width, height, format);
        let (size, encounter) = import(&bytes).unwrap();
        assert_eq!((size, &*encounter.name), (json!([width, height]), "Old fort"));
        let map = encounter.map.unwrap();
        assert!((map.size.0 / map.size.1 * height as f32 / width as f32 - 1.0).abs() < 1e-4);
        let Background::Picture(held) = &map.background else { panic!("no picture") };
        assert_eq!(from_base64(held).unwrap(), bytes);
    }
}

#[test]
fn universal_vtt_gives_up_its_picture() {
    let image = to_base64(&picture(140, 70, ImageFormat::WebP));
    for (mark, format) in [("", json!(0.3)), ("\u{feff}\n", json!("1.0"))] {
        let file = json!({ "format": format, "resolution": { "pixels_per_grid": 70 }, "lights": [], "image": image });
        let text = format!("{mark}{file}").replace('/', "\\/");
        assert_eq!(import(text.as_bytes()).unwrap().0, json!([140, 70]));
    }
}

#[test]
fn a_bad_file_is_named_with_the_cause_and_nothing_is_written() {
    let too_wide = picture(16_385, 1, ImageFormat::Png);
    let cases: [(&[u8], &str); 6] = [
        (b"", "not a PNG, JPEG, WebP, GIF, BMP or SVG picture, or a Universal VTT file"),
        (b"{\"format\": 0.3}", "it has no \"image\""),
        (b"{\n\"image\": \"iVBO", "line 2"),
        (b"{\"image\": \"???\"}", "not base64"),
        (b"{\"image\": \"AAAA\"}", "not a PNG"),
        (&too_wide, "16385 by 1 pixels"),
    ];
    for (bytes, cause) in cases {
        let error = import(bytes).unwrap_err();
        assert!(error.contains("old_fort.gif: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn the_picture_is_not_written_over() {
    let (folder, bytes) = (tempfile::tempdir().unwrap(), picture(2, 2, ImageFormat::Png));
    fs::write(folder.path().join("map"), &bytes).unwrap();
    assert!(run(folder.path(), "import map -o map").unwrap_err().contains("ending in .ron"));
    assert_eq!(fs::read(folder.path().join("map")).unwrap(), bytes);
}

#[test]
fn only_an_encounter_is_replaced_and_only_by_force() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().canonicalize().unwrap();
    fs::write(folder.join("map.png"), picture(2, 2, ImageFormat::Png)).unwrap();
    let import = |old: &str, flag: &str| {
        fs::write(folder.join("mine.ron"), old).unwrap();
        let result = run(&folder, &format!("import map.png -o mine.ron --data-dir data{flag}"));
        assert_eq!(fs::read_to_string(folder.join("mine.ron")).unwrap() == old, result.is_err());
        result
    };
    for other in [include_str!("../../saves/format-1/mid-fight.ron"), "Dear diary"] {
        assert!(import(other, " --force").unwrap_err().contains("not an Encounter file"));
    }
    let typed = "// Mine\nENCOUNTER(name: \"Ambush\")";
    assert!(import(typed, "").unwrap_err().contains("--force"));
    import("", "").unwrap();
    import(typed, " --force").unwrap();
    let kept = jeddak::store::files::Backups::new(folder.join("data")).of(&folder.join("mine.ron"));
    assert_eq!(fs::read_to_string(&kept[0].path).unwrap(), typed);
}
