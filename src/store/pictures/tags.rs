//! Taking out of a picture's file all that is not the picture: where, when and with what it was made, and by whom.
//!
//! Each format has a list of the parts that are kept, so a kind of tag that we have never heard of goes too.

use image::ImageFormat;

use super::Fault;
use super::decode::{self, Decoded};
use super::parts::{jpeg_parts, take};

/// The pixels are copied as they are, unless a tag says to turn them: then they are turned, since the tag goes.
pub fn without_tags(bytes: &[u8]) -> Result<Vec<u8>, Fault> {
    let format = decode::format(bytes)?;
    if decode::is_turned(bytes)? {
        let upright = Decoded::new(bytes)?;
        return if format != ImageFormat::Png && upright.is_opaque() {
            decode::to_jpeg(&upright)
        } else {
            upright.into_png()
        };
    }
    Ok(match format {
        ImageFormat::Jpeg => jpeg(bytes),
        ImageFormat::Png => png(bytes),
        _ => webp(bytes),
    })
}

fn jpeg(bytes: &[u8]) -> Vec<u8> {
    let kept = jpeg_parts(bytes).filter(|part| match part {
        // These two say how colours are coded. At these lengths they have room for nothing else.
        [0xff, 0xe0, 0, 16, name @ ..] => name.starts_with(b"JFIF\0"),
        [0xff, 0xee, 0, 14, name @ ..] => name.starts_with(b"Adobe"),
        [0xff, 0xe0..=0xfe, ..] => false,
        _ => true,
    });
    kept.collect::<Vec<_>>().concat()
}

fn png(mut rest: &[u8]) -> Vec<u8> {
    let mut kept = take(&mut rest, 8).to_vec();
    while let Some(&[a, b, c, d, ref name @ ..]) = rest.first_chunk::<8>() {
        let chunk = take(&mut rest, (u32::from_be_bytes([a, b, c, d]) as usize).saturating_add(12));
        if matches!(name, b"IHDR" | b"PLTE" | b"tRNS" | b"IDAT" | b"IEND") {
            kept.extend_from_slice(chunk);
        }
        if name == b"IEND" {
            break;
        }
    }
    kept
}

fn webp(bytes: &[u8]) -> Vec<u8> {
    /// The bits of the extended header that promise a colour profile, Exif and XMP.
    const PROMISES: u8 = 0x20 | 0x08 | 0x04;
    let length = |bytes: &[u8]| Some(u32::from_le_bytes(*bytes.get(4..)?.first_chunk()?) as usize);
    let mut rest = take(&mut &*bytes, length(bytes).unwrap_or(0).saturating_add(8));
    take(&mut rest, 12);
    let mut kept = b"WEBP".to_vec();
    while let Some(length) = length(rest) {
        let chunk = take(&mut rest, length.saturating_add(8 + length % 2));
        match chunk.split_at(4) {
            (b"VP8X", [_, _, _, _, flags, size @ ..]) => {
                kept.extend([&chunk[..8], &[flags & !PROMISES], size].concat())
            }
            (b"VP8 " | b"VP8L" | b"ALPH" | b"ANIM" | b"ANMF", _) => kept.extend_from_slice(chunk),
            _ => {}
        }
    }
    [&b"RIFF"[..], &(kept.len() as u32).to_le_bytes(), &kept[..]].concat()
}
