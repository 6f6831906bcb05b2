//! Taking out of a picture's file all that is not the picture: where, when and with what it was made, and by whom.
//!
//! Each format has a list of the parts that are kept, so a kind of tag that we have never heard of goes too.

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder as _, ImageFormat};

use super::Fault;
use super::decode::{self, Decoded};
use super::formats::Format;
use super::parts::{jpeg_parts, take};

/// The pixels are copied as they are, unless a tag says to turn them: then they are turned, since the tag goes. Of a
/// colour profile only the numbers stay. A GIF, a BMP or an SVG becomes a PNG.
pub fn without_tags(bytes: &[u8]) -> Result<Vec<u8>, Fault> {
    use ImageFormat::{Jpeg, Png, WebP};
    let Format::Pixels(format @ (Jpeg | Png | WebP)) = Format::of(bytes)? else {
        return Decoded::new(bytes)?.into_file(Png);
    };
    if decode::is_turned(bytes)? {
        return Decoded::new(bytes)?.into_file(if format == Png { Png } else { Jpeg });
    }
    let profile = decode::profile(bytes)?.map(|profile| profile.file);
    Ok(match format {
        Jpeg => jpeg(bytes, &profile.unwrap_or_default()),
        Png => png(bytes, &profile.and_then(png_profile).unwrap_or_default()),
        _ => webp(bytes, &profile.unwrap_or_default()),
    })
}

fn jpeg(bytes: &[u8], profile: &[u8]) -> Vec<u8> {
    let kept = jpeg_parts(bytes).filter(|part| match part {
        // These two say how colours are coded. At these lengths they have room for nothing else.
        [0xff, 0xe0, 0, 16, name @ ..] => name.starts_with(b"JFIF\0"),
        [0xff, 0xee, 0, 14, name @ ..] => name.starts_with(b"Adobe"),
        [0xff, 0xe0..=0xfe, ..] => false,
        _ => true,
    });
    let mut kept: Vec<_> = kept.collect();
    let (pieces, mut segments) = (profile.chunks(usize::from(u16::MAX) - 16), Vec::new());
    if let Ok(count) = u8::try_from(pieces.len()) {
        for (number, piece) in (1..=count).zip(pieces) {
            let length = (piece.len() as u16 + 16).to_be_bytes();
            segments.extend([&[0xff, 0xe2][..], &length, b"ICC_PROFILE\0", &[number, count], piece].concat());
        }
    }
    let opening = kept.iter().take_while(|part| !matches!(part, [0xff, 0xc0..=0xcf | 0xdb, ..])).count();
    kept.insert(opening, &segments);
    kept.concat()
}

/// Each with its name, up to the last.
fn png_chunks(file: &[u8]) -> impl Iterator<Item = ([u8; 4], &[u8])> {
    let mut rest = file.get(8..).unwrap_or_default();
    std::iter::from_fn(move || {
        let &[a, b, c, d, name @ ..] = rest.first_chunk::<8>()?;
        let chunk = take(&mut rest, (u32::from_be_bytes([a, b, c, d]) as usize).saturating_add(12));
        if &name == b"IEND" {
            rest = &[];
        }
        Some((name, chunk))
    })
}

/// A profile's chunk is compressed and summed, so the encoder makes it, for a picture of one pixel.
fn png_profile(profile: Vec<u8>) -> Option<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = PngEncoder::new(&mut file);
    encoder.set_icc_profile(profile).ok()?;
    encoder.write_image(&[0], 1, 1, ExtendedColorType::L8).ok()?;
    png_chunks(&file).find(|(name, _)| name == b"iCCP").map(|(_, chunk)| chunk.to_vec())
}

fn png(bytes: &[u8], profile_chunk: &[u8]) -> Vec<u8> {
    let mut kept = take(&mut &*bytes, 8).to_vec();
    for (name, chunk) in png_chunks(bytes) {
        match &name {
            b"IHDR" => kept.extend([chunk, profile_chunk].concat()),
            b"PLTE" | b"tRNS" | b"IDAT" | b"IEND" => kept.extend_from_slice(chunk),
            _ => {}
        }
    }
    kept
}

fn webp(bytes: &[u8], profile: &[u8]) -> Vec<u8> {
    /// The bits of the extended header that promise a colour profile, and Exif and XMP.
    const PROFILE: u8 = 0x20;
    const TAGS: u8 = 0x08 | 0x04;
    let length = |bytes: &[u8]| Some(u32::from_le_bytes(*bytes.get(4..)?.first_chunk()?) as usize);
    let mut rest = take(&mut &*bytes, length(bytes).unwrap_or(0).saturating_add(8));
    take(&mut rest, 12);
    let mut kept = b"WEBP".to_vec();
    while let Some(length) = length(rest) {
        let chunk = take(&mut rest, length.saturating_add(8 + length % 2));
        match chunk.split_at(4) {
            (b"VP8X", [_, _, _, _, flags, size @ ..]) if profile.is_empty() => {
                kept.extend([&chunk[..8], &[flags & !(PROFILE | TAGS)], size].concat())
            }
            (b"VP8X", [_, _, _, _, flags, size @ ..]) => {
                let length = (profile.len() as u32).to_le_bytes();
                kept.extend([&chunk[..8], &[(flags & !TAGS) | PROFILE], size, b"ICCP", &length, profile].concat())
            }
            (b"VP8 " | b"VP8L" | b"ALPH" | b"ANIM" | b"ANMF", _) => kept.extend_from_slice(chunk),
            _ => {}
        }
    }
    [&b"RIFF"[..], &(kept.len() as u32).to_le_bytes(), &kept[..]].concat()
}
