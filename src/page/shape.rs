//! Turning text into glyphs. Measuring and printing both start here, so they agree.

use std::ptr;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::Tag;
use rustybuzz::{Feature, UnicodeBuffer};

use super::Face;
use super::typeface::Typeface;

/// A stretch of text in one font, measured in ems.
pub(super) struct Run {
    pub typeface: &'static Typeface,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
}

impl Run {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum()
    }

    /// The characters that no font has.
    pub fn missing(&self) -> impl Iterator<Item = char> {
        let blanks = self.glyphs.iter().filter(|glyph| glyph.glyph_id == GlyphId::new(0));
        blanks.flat_map(|glyph| self.text[glyph.text_range.clone()].chars()).filter(|&c| !self.typeface.has(c))
    }
}

/// `spacing` is in ems.
pub(super) fn shape(text: &str, face: Face, spacing: f32) -> Vec<Run> {
    let text = text.replace(|letter: char| letter.is_control() || (letter.is_whitespace() && letter != '\u{a0}'), " ");
    let mut stretches: Vec<(&'static Typeface, String)> = Vec::new();
    for word in text.split_inclusive(' ') {
        let Some(own) = own_typeface(word, face) else { continue };
        for (place, letter) in word.chars().enumerate() {
            let before = stretches.last().map(|(typeface, _)| *typeface).filter(|_| place > 0);
            let typeface = match before {
                Some(before) if clings(letter) || (letter == ' ' && before.has(letter)) => before,
                _ if own.has(letter) => own,
                _ => Typeface::system(letter).unwrap_or(own),
            };
            match stretches.last_mut() {
                Some((last, text)) if ptr::eq(*last, typeface) => text.push(letter),
                _ => stretches.push((typeface, letter.into())),
            }
        }
    }
    stretches.into_iter().map(|(typeface, text)| run(typeface, text, spacing)).collect()
}

/// Whether it belongs to the character before: an accent, a joiner or a variation selector.
pub(super) fn clings(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// A heading's word changes font as a whole, rather than for one letter.
fn own_typeface(word: &str, face: Face) -> Option<&'static Typeface> {
    let own = Typeface::bundled(face)?;
    if face == Face::Heading && !word.chars().all(|c| own.has(c)) { Typeface::bundled(Face::Bold) } else { Some(own) }
}

fn run(typeface: &'static Typeface, text: String, spacing: f32) -> Run {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(&text);
    // Inter would turn `->` into an arrow, and `2x3` into a multiplication.
    let as_typed = [b"calt", b"liga"].map(|tag| Feature::new(Tag::from_bytes(tag), 0, ..));
    let shaped = rustybuzz::shape(&typeface.shaper, &as_typed, buffer);
    let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
    starts.sort_unstable();
    let ems = |units: i32| units as f32 / typeface.shaper.units_per_em() as f32;
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, at)| {
        let start = info.cluster as usize;
        let end = starts.get(starts.partition_point(|&other| other <= start)).map_or(text.len(), |&next| next);
        let advance = if at.x_advance == 0 { 0.0 } else { ems(at.x_advance) + spacing };
        KrillaGlyph::new(
            GlyphId::new(info.glyph_id),
            advance,
            ems(at.x_offset),
            ems(at.y_offset),
            0.0,
            start..end,
            None,
        )
    });
    Run { typeface, glyphs: glyphs.collect(), text }
}
