//! Portraits' crops, clear grounds, colour profiles, and the less usual kinds of picture.

use std::fs;
use std::io::Cursor;

use image::codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder};
use image::{DynamicImage, GrayImage, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use jeddak::page::Picture;
use jeddak::rules::{Character, Crop};
use jeddak::store::pictures::{Fault, Pictures, from_base64, undrawn, without_tags};
use moxcms::{ColorProfile, LocalizableString, ProfileText};

use crate::names::jeddak;
use crate::pictures::{CMYK_JPEG, flag, phone_photo, whole};

const HEAD: [u8; 4] = [255, 165, 0, 255];
const OWNER: &str = "Zala's monitor";

fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

fn portrait(file: &[u8], crop: Option<Crop>, side: u32) -> Picture {
    let folder = tempfile::tempdir().unwrap();
    let store = Pictures::new(folder.path());
    store.portrait(&store.add(file).unwrap(), crop, side).unwrap()
}

#[track_caller]
fn assert_near(file: &[u8], expected: [u8; 3]) {
    let seen = whole(file).unwrap().pixels()[(4, 4)].0;
    assert!(seen.iter().zip(expected).all(|(seen, it)| seen.abs_diff(it) <= 4), "{seen:?}, not {expected:?}");
}

#[test]
fn a_standing_figure_keeps_its_head_wherever_it_stands() {
    for ground in [[0; 4], [200, 220, 240, 255]] {
        for (size, (left, top)) in [((90, 270), (25, 4)), ((90, 500), (25, 200)), ((500, 300), (400, 20))] {
            let figure = RgbaImage::from_fn(size.0, size.1, |x, y| match (x.wrapping_sub(left), y.wrapping_sub(top)) {
                (5..35, 0..30) => Rgba(HEAD),
                (0..40, 30..250) => Rgba([128, 0, 0, 255]),
                _ => Rgba(ground),
            });
            let shown = portrait(&png(figure), None, 512);
            assert_eq!(shown.pixels().pixels().filter(|pixel| pixel.0 == HEAD).count(), 900, "{size:?}");
            assert!(shown.width() < 100 && shown.pixels()[(shown.width() / 2, shown.width() / 4)].0 == HEAD);
        }
    }
}

#[test]
fn a_crop_is_cut_from_the_upright_picture_before_it_is_shrunk() {
    let [top, foot] = [0, 1000].map(|y| portrait(&phone_photo(), Some(Crop { x: 500, y, zoom: 200 }), 64));
    assert!(top.width() == 8 && top.pixels()[(4, 4)][0] > 200 && foot.pixels()[(4, 4)][2] > 200);
    let stripes = png(GrayImage::from_fn(256, 256, |x, _| [255 * (x % 2) as u8].into()));
    let close = portrait(&stripes, Some(Crop { x: 0, y: 1000, zoom: 800 }), 32);
    assert_eq!((close.width(), close.pixels()[(0, 0)][0], close.pixels()[(1, 0)][0]), (32, 0, 255));
}

#[test]
fn a_crop_out_of_range_is_a_fault() {
    let mut zala = Character::new("Zala", [5; 6].into());
    zala.crop = Some(Crop { x: 1001, y: 0, zoom: 0 });
    let faults = zala.faults().join("; ");
    assert!(faults.contains("x must be from 0 to 1000") && faults.contains("zoom must be from 100 to 800"), "{faults}");
    assert!(ron::from_str::<Crop>("(x: NaN)").is_err());
}

#[test]
fn white_lines_get_a_dark_ground_and_black_ones_leave_the_paper_bare() {
    let lines = |ink| png(RgbaImage::from_fn(128, 128, |x, _| Rgba(if x % 32 == 9 { ink } else { [0; 4] })));
    let [white, black] = [[255; 4], [0, 0, 0, 255]].map(|ink| portrait(&lines(ink), Some(Crop::default()), 64));
    let (ground, line) = (white.pixels()[(0, 0)], white.pixels()[(4, 0)]);
    assert!(ground[3] == 255 && ground[0] < 60 && line[0] > 140, "{ground:?} {line:?}");
    assert_eq!(black.pixels()[(0, 0)][3], 0);
}

fn tagged(image: impl Into<DynamicImage>, format: ImageFormat, profile: &[u8]) -> Vec<u8> {
    fn write(image: &DynamicImage, mut encoder: impl ImageEncoder, profile: &[u8]) {
        encoder.set_icc_profile(profile.into()).unwrap();
        image.write_with_encoder(encoder).unwrap();
    }
    let (image, mut file) = (image.into(), Vec::new());
    match format {
        ImageFormat::Png => write(&image, PngEncoder::new(&mut file), profile),
        ImageFormat::WebP => write(&image, WebPEncoder::new_lossless(&mut file), profile),
        _ => write(&image, JpegEncoder::new_with_quality(&mut file, 100), profile),
    }
    file
}

fn wide_gamut() -> Vec<u8> {
    let mut profile = ColorProfile::new_display_p3();
    let name = LocalizableString::new("en".into(), "US".into(), OWNER.into());
    profile.description = Some(ProfileText::Localizable(vec![name]));
    profile.encode().unwrap()
}

fn on_its_side(jpeg: &[u8]) -> Vec<u8> {
    [&phone_photo()[..38], &jpeg[2..]].concat()
}

#[test]
fn a_wide_gamut_photo_keeps_its_colours_through_an_export_and_its_profile_names_nobody() {
    let photo = |format| tagged(RgbImage::from_pixel(8, 8, Rgb([200, 80, 60])), format, &wide_gamut());
    let upright = [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP].map(photo);
    let owner: Vec<u8> = OWNER.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let tells = |file: &[u8]| file.windows(owner.len()).any(|run| run == owner);
    assert!(tells(&upright[0]));
    for file in upright.iter().chain([&on_its_side(&upright[0])]) {
        let clean = without_tags(file).unwrap();
        // By the published matrix from Display P3 to sRGB.
        assert_near(file, [216, 69, 50]);
        assert_near(&clean, [216, 69, 50]);
        assert!(!tells(&clean) && without_tags(&clean).unwrap() == clean);
    }
}

#[test]
fn a_grey_profile_is_honoured() {
    let linear = ColorProfile::new_gray_with_gamma(1.0).encode().unwrap();
    let scan = tagged(GrayImage::from_pixel(8, 8, [128].into()), ImageFormat::Jpeg, &linear);
    for file in [without_tags(&scan).unwrap(), without_tags(&on_its_side(&scan)).unwrap(), scan] {
        assert_near(&file, [188; 3]);
    }
}

/// A press on which black ink alone darkens the paper, to a lightness of 0 at full strength.
fn press() -> Vec<u8> {
    let ramp = Vec::from_iter(0..=u8::MAX);
    let identity = [1_u32, 0, 0, 0, 1, 0, 0, 0, 1].map(|it| (it << 16).to_be_bytes());
    let grid = [255, 128, 128, 0, 128, 128].repeat(8);
    let table = [&b"mft1\0\0\0\0\x04\x03\x02\0"[..], identity.as_flattened(), &ramp.repeat(4), &grid, &ramp.repeat(3)];
    let (table, mut header) = (table.concat(), wide_gamut()[..128].to_vec());
    header[8..24].copy_from_slice(b"\x02\x10\0\0prtrCMYKLab ");
    [&header[..], b"\0\0\0\x01A2B0\0\0\0\x90", &(table.len() as u32).to_be_bytes(), &table].concat()
}

#[test]
fn a_cmyk_profile_is_given_the_four_inks() {
    let (jpeg, profile) = (from_base64(CMYK_JPEG).unwrap(), press());
    let length = (profile.len() as u16 + 16).to_be_bytes();
    let jpeg = [&jpeg[..2], b"\xff\xe2", &length, b"ICC_PROFILE\0\x01\x01", &profile, &jpeg[2..]].concat();
    for file in [without_tags(&jpeg).unwrap(), without_tags(&on_its_side(&jpeg)).unwrap(), jpeg] {
        assert_near(&file, [184; 3]);
    }
}

#[test]
fn a_damaged_profile_never_costs_the_picture() {
    let (sound, photo) = (wide_gamut(), RgbImage::from_pixel(8, 8, Rgb([200, 80, 60])));
    for at in (0..sound.len()).step_by(29) {
        let mut spoilt = sound.clone();
        spoilt[at] ^= 0xff;
        for profile in [&spoilt[..], &sound[..=at]] {
            assert_eq!(whole(&tagged(photo.clone(), ImageFormat::Png, profile)).unwrap().width(), 8);
        }
    }
    assert_near(&tagged(photo, ImageFormat::Png, &press()), [200, 80, 60]);
}

#[test]
fn gif_and_bmp_open_and_leave_as_png() {
    for format in [ImageFormat::Gif, ImageFormat::Bmp] {
        let file = flag(32, 16, format);
        let clean = without_tags(&file).unwrap();
        assert_near(&file, [255, 0, 0]);
        assert!(clean.starts_with(b"\x89PNG") && whole(&clean) == whole(&file));
        assert!(whole(&file[..file.len() / 2]).is_err());
    }
    assert_eq!(whole(b"BMW owners' club, minutes"), Err(Fault::NotAPicture));
}

#[test]
fn avif_and_heic_are_refused_by_name() {
    assert_eq!(whole(b"\0\0\0\x1cftypavif\0\0\0\0avifmif1miaf"), Err(Fault::Unread("AVIF")));
    assert_eq!(whole(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"), Err(Fault::Unread("HEIC")));
}

fn svg(contents: &str) -> Vec<u8> {
    let root = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 1">"#;
    format!("\u{feff}<?xml version=\"1.0\"?>\n<!-- <b> -->\n{root}{contents}</svg>").into()
}

#[test]
fn an_svg_is_drawn_without_other_files_and_says_what_it_leaves_out() {
    let (folder, square) = (tempfile::tempdir().unwrap(), r#"<rect width="1" height="1" fill="red"/>"#);
    let other = folder.path().join("other.svg");
    fs::write(&other, svg(r#"<rect width="64" height="1" fill="blue"/>"#)).unwrap();
    let file = svg(&format!(r#"{square}<image href="{}" width="64" height="1"/><text>Keep</text>"#, other.display()));
    assert_near(&file, [255, 0, 0]);
    assert_eq!(whole(&file).unwrap().pixels()[(1000, 4)][3], 0);
    assert_eq!(undrawn("it", &svg(square)), None);
    fs::write(folder.path().join("fort.svg"), file).unwrap();
    let (done, said) = jeddak(folder.path(), &["import", "fort.svg", "-o", "fort.ron"]);
    assert!(done && said.contains("2048 by 32") && said.contains("its text and inset pictures"), "{said}");

    assert_eq!(whole(&svg("<text>Keep</text>")), Err(Fault::NoShapes));
    assert_eq!(whole(&svg(&format!("{}{}", "<g>".repeat(200), "</g>".repeat(200)))), Err(Fault::TooIntricate));
    let tile =
        format!(r#"<pattern id="p" width="9999" height="9999" patternUnits="userSpaceOnUse">{square}</pattern>"#);
    assert_eq!(whole(&svg(&(tile + r#"<rect width="1" height="1" fill="url(#p)"/>"#))), Err(Fault::TooIntricate));
    assert_eq!(whole(b"<html><svg></svg></html>"), Err(Fault::NotAPicture));
}
