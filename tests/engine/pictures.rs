//! Pictures as cameras, scanners and failed downloads leave them.

use std::fs;
use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use jeddak::page::Picture;
use jeddak::store::pictures::{Fault, LONGEST_SIDE, Pictures, decode, from_base64, to_base64};

/// A square of full magenta and yellow with a quarter of black, stored inverted as Adobe's programs do.
pub const CMYK_JPEG: &str = "
    /9j/7gAOQWRvYmUAZAAAAAAA/9sAQwADAgIDAgIDAwMDBAMDBAUIBQUEBAUKBwcGCAwKDAwLCgsLDQ4SEA0OEQ4LCxAWEBETFBUVFQwPFxgWFBgS
    FBUU/8AAFAgACAAIBEMRAE0RAFkRAEsRAP/EABUAAQEAAAAAAAAAAAAAAAAAAAkI/8QAFBABAAAAAAAAAAAAAAAAAAAAAP/aAA4EQwBNAFkASwAA
    PwBUxVCqVQ//2Q==";

pub fn whole(bytes: &[u8]) -> Result<Picture, Fault> {
    decode(bytes, LONGEST_SIDE)
}

/// Red on the left and blue on the right.
pub fn flag(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let picture = RgbImage::from_fn(width, height, |x, _| Rgb(if x < width / 2 { [255, 0, 0] } else { [0, 0, 255] }));
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// Stored on its side. Upright, it is 16 wide and 32 tall, with red above.
pub fn phone_photo() -> Vec<u8> {
    let turn_clockwise = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let jpeg = flag(32, 16, ImageFormat::Jpeg);
    [&jpeg[..2], turn_clockwise, &jpeg[2..]].concat()
}

#[test]
fn a_phone_photo_is_turned_upright() {
    let photo = whole(&phone_photo()).unwrap();
    assert_eq!((photo.width(), photo.height()), (16, 32));
    assert!(photo.pixels()[(15, 0)][0] > 200 && photo.pixels()[(0, 31)][2] > 200);
    assert_eq!(decode(&phone_photo(), 8).unwrap().pixels().dimensions(), (4, 8));
}

#[test]
fn cmyk_keeps_its_colours() {
    let [red, green, blue, _] = whole(&from_base64(CMYK_JPEG).unwrap()).unwrap().pixels()[(4, 4)].0;
    assert!(red.abs_diff(191) < 6 && green < 6 && blue < 6, "{red} {green} {blue}");
}

#[test]
fn a_picture_cut_short_anywhere_is_refused() {
    // A PNG's last chunk and checksums hold no pixels.
    for (format, spare) in [(ImageFormat::Jpeg, 0), (ImageFormat::Png, 20), (ImageFormat::WebP, 0)] {
        let file = flag(32, 16, format);
        assert_eq!(whole(&file).unwrap().width(), 32);
        for length in 0..file.len() - spare {
            assert!(whole(&file[..length]).is_err(), "{format:?} at {length} of {}", file.len());
        }
    }
}

#[test]
fn the_limits_are_checked_from_the_header() {
    assert_eq!(whole(&flag(16_384, 1, ImageFormat::Png)).unwrap().fitted(100).width(), 100);
    assert_eq!(whole(&flag(16_385, 1, ImageFormat::Png)), Err(Fault::TooManyPixels(16_385, 1)));
    let mut jpeg = flag(8, 8, ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[10_001_u16.to_be_bytes(), 10_000_u16.to_be_bytes()].concat());
    assert_eq!(whole(&jpeg), Err(Fault::TooManyPixels(10_000, 10_001)));
}

#[test]
fn the_store_keeps_each_picture_once_whatever_it_was_called() {
    let folder = tempfile::tempdir().unwrap();
    let (store, png) = (Pictures::new(folder.path().join("store")), flag(4, 4, ImageFormat::Png));
    fs::write(folder.path().join("really-a-png.jpg"), &png).unwrap();
    let name = store.add_file(&folder.path().join("really-a-png.jpg")).unwrap();
    assert_eq!(store.add(&from_base64(&to_base64(&png)).unwrap()), Ok(name.clone()));
    assert_eq!(store.add(b"a letter"), Err(Fault::NotAPicture));
    assert!(name.ends_with(".png") && store.load(&name, 8).unwrap().width() == 4);
    assert_eq!(fs::read_dir(folder.path().join("store")).unwrap().count(), 1);
}

#[test]
fn a_name_never_leads_out_of_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let (outside, inside) = (folder.path().join("private.png"), folder.path().join("cast"));
    fs::create_dir(&inside).unwrap();
    fs::write(&outside, flag(4, 4, ImageFormat::Png)).unwrap();
    let mut names = vec!["../private.png", r"..\private.png", outside.to_str().unwrap()];
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, inside.join("link.png")).unwrap();
    names.extend(cfg!(unix).then_some("link.png"));
    for name in names {
        assert_eq!(Pictures::beside(&inside.join("zala.ron")).load(name, 8), Err(Fault::Outside.of(name)));
    }
}

#[test]
fn a_large_picture_in_a_document_is_kept_without_being_decoded_unless_it_is_cut_short() {
    let folder = tempfile::tempdir().unwrap();
    let store = Pictures::new(folder.path());
    let smudged = |mut png: Vec<u8>| {
        let middle = png.len() / 2;
        png[middle] ^= 0xff;
        png
    };
    let large = flag(2000, 1001, ImageFormat::Png);
    assert!(store.add_in_passing(&large[..large.len() / 2]).is_err());
    assert!(store.add_in_passing(&smudged(flag(200, 100, ImageFormat::Png))).is_err());
    let kept = store.add_in_passing(&smudged(large)).unwrap();
    assert!(matches!(store.load(&kept, 8).unwrap_err().fault, Fault::Damaged(_)));
}
