//! No picture leaves the program with its tags.

use std::fs;
use std::path::Path;

use image::codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageFormat};
use jeddak::rules::Character;
use jeddak::store::pictures::{from_base64, without_tags};
use jeddak::store::{DataFolder, Library};
use jeddak::table::Encounter;

use crate::names::jeddak;
use crate::pictures::{flag, whole};

const SECRET: &[u8] = b"51.5007N 0.1246W";
const FORMATS: [ImageFormat; 3] = [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP];
const UPRIGHT: u8 = 1;
const ON_ITS_SIDE: u8 = 6;

/// Has the secret in its Exif, in its colour profile and after its end, and a JPEG in a comment too.
fn photo(format: ImageFormat, orientation: u8) -> Vec<u8> {
    let exif = [&b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[orientation, 0, 0, 0, 0, 0, 0][..], SECRET];
    fn write(mut encoder: impl ImageEncoder, exif: Vec<u8>) {
        let pixels = image::load_from_memory(&flag(32, 16, ImageFormat::Png)).unwrap().into_rgb8();
        encoder.set_exif_metadata(exif).unwrap();
        encoder.set_icc_profile(SECRET.into()).unwrap();
        encoder.write_image(&pixels, 32, 16, ExtendedColorType::Rgb8).unwrap();
    }
    let mut file = Vec::new();
    match format {
        ImageFormat::Png => write(PngEncoder::new(&mut file), exif.concat()),
        ImageFormat::WebP => write(WebPEncoder::new_lossless(&mut file), exif.concat()),
        _ => {
            write(JpegEncoder::new(&mut file), exif.concat());
            file = [&file[..2], b"\xff\xfe\0\x12", SECRET, &file[2..]].concat();
        }
    }
    assert!(tells(&file));
    [&file[..], SECRET].concat()
}

fn tells(bytes: &[u8]) -> bool {
    bytes.windows(SECRET.len()).any(|run| run == SECRET)
}

/// The one picture that a file holds.
fn embedded(path: &Path) -> Vec<u8> {
    let text = fs::read_to_string(path).unwrap();
    let pictures: Vec<_> = text.split('"').filter(|piece| piece.starts_with("data:")).collect();
    assert_eq!(pictures.len(), 1);
    from_base64(pictures[0]).unwrap()
}

/// As seen by a program that knows nothing of tags.
#[track_caller]
fn assert_clean_and_upright(bytes: &[u8]) {
    let seen = image::load_from_memory(bytes).unwrap().into_rgb8();
    assert!(!tells(bytes) && seen.dimensions() == (16, 32));
    assert!(seen[(15, 0)][0] > 200 && seen[(0, 31)][2] > 200);
    assert_eq!(whole(bytes).unwrap().width(), 16);
}

#[test]
fn an_upright_picture_loses_its_tags_and_not_a_pixel() {
    for format in FORMATS {
        let tagged = photo(format, UPRIGHT);
        let clean = without_tags(&tagged).unwrap();
        assert!(!tells(&clean), "{format:?}");
        assert_eq!(whole(&clean).unwrap(), whole(&tagged).unwrap());
        assert_eq!(without_tags(&clean).unwrap(), clean);
    }
}

#[test]
fn an_export_cleans_a_picture_that_was_stored_with_its_tags_and_each_use_finds_it_again() {
    for format in FORMATS {
        let folder = tempfile::tempdir().unwrap();
        let open = |name| Library::open(&DataFolder::new(Some(&folder.path().join(name))).unwrap()).unwrap();
        let (here, there, path) = (open("here"), open("there"), folder.path().join("export.ron"));
        let portrait = Some(here.pictures().add(&photo(format, ON_ITS_SIDE)).unwrap());
        let twin = |id: &str| {
            let mut sheet = Character::new(id, [5; 6].into());
            (sheet.id, sheet.portrait) = (id.into(), portrait.clone());
            sheet
        };
        let encounter = Encounter { cast: vec![twin("a").into(), twin("b").into()], ..Encounter::empty("Twins") };
        here.export(&encounter, &path).unwrap();
        assert_clean_and_upright(&embedded(&path));
        for sheet in there.read::<Encounter>(&path).unwrap().document.cast {
            assert_clean_and_upright(&there.pictures().bytes(sheet.portrait.as_ref().unwrap()).unwrap());
        }
    }
}

#[test]
fn import_and_a_pdf_carry_no_tags() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("photo.jpg"), photo(ImageFormat::Jpeg, ON_ITS_SIDE)).unwrap();
    assert!(jeddak(folder.path(), &["import", "photo.jpg", "-o", "map.ron"]).0);
    assert_clean_and_upright(&embedded(&folder.path().join("map.ron")));

    let mut zala = Character::new("Zala", [5; 6].into());
    zala.portrait = Some("photo.jpg".into());
    jeddak::store::files::write(&folder.path().join("zala.ron"), &zala).unwrap();
    let (done, said) = jeddak(folder.path(), &["sheet", "zala.ron", "-o", "zala.pdf"]);
    let pdf = fs::read(folder.path().join("zala.pdf")).unwrap();
    assert!(done && !said.contains("warning") && !tells(&pdf), "{said}");
}
