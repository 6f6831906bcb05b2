//! Text as glyphs, by parley. Measuring, wrapping and printing all start here, so they agree.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fontique::{Blob, CharmapIndex, Collection, CollectionOptions, FontInfoOverride, SourceCache};
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use parley::{
    Cluster, FontContext, FontFamily, FontFamilyName, FontWeight, GenericFamily, Layout, LayoutContext,
    LineBreakContext, OverflowWrap, StyleProperty,
};

use super::{Face, Style, fonts};

/// Each a family of its own, under a name that no font of the system has.
const BUNDLED: [(&str, &[u8]); 4] = [
    ("Jeddak Body", fonts::REGULAR),
    ("Jeddak Bold", fonts::BOLD),
    ("Jeddak Italic", fonts::ITALIC),
    ("Jeddak Heading", fonts::HEADING),
];

/// Text in lines. Each letter's brush is the number of its span.
pub(super) type Lines = Layout<usize>;

struct Typesetter {
    fonts: FontContext,
    scratch: LayoutContext<usize>,
    heading_letters: Option<CharmapIndex>,
    has_system_fonts: bool,
}

static TYPESETTER: LazyLock<Mutex<Typesetter>> = LazyLock::new(|| Mutex::new(Typesetter::new()));

/// Sets text whose `spans` cover it, wrapped to `width` if there is one.
pub(super) fn set(text: &str, spans: &[(Range<usize>, Style)], width: Option<f32>) -> Lines {
    let mut setter = TYPESETTER.lock().unwrap_or_else(PoisonError::into_inner);
    let lines = setter.set(text, spans, width);
    // Listing the system's fonts is slow, and few pages need them.
    if setter.has_system_fonts || text.is_ascii() || missing(&lines, text).next().is_none() {
        return lines;
    }
    *setter = Typesetter::new();
    setter.fonts.collection.load_system_fonts();
    setter.has_system_fonts = true;
    setter.set(text, spans, width)
}

impl Typesetter {
    fn new() -> Self {
        // A font is known by its blob, so each is made once.
        static BLOBS: LazyLock<[Blob<u8>; 4]> = LazyLock::new(|| BUNDLED.map(|(_, bytes)| Blob::new(Arc::new(bytes))));
        let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts: false });
        let letters: [_; 4] = std::array::from_fn(|face| {
            let named = FontInfoOverride { family_name: Some(BUNDLED[face].0), ..Default::default() };
            Some(collection.register_fonts(BLOBS[face].clone(), Some(named)).first()?.1.first()?.charmap_index())
        });
        Self {
            fonts: FontContext { collection, source_cache: SourceCache::default() },
            scratch: LayoutContext::new(),
            heading_letters: letters[Face::Heading as usize],
            has_system_fonts: false,
        }
    }

    fn set(&mut self, text: &str, spans: &[(Range<usize>, Style)], width: Option<f32>) -> Lines {
        let heading = self.heading_letters.and_then(|letters| letters.charmap(fonts::HEADING));
        let is_in_heading = |letter: char| heading.as_ref().and_then(|map| map.map(letter)).is_some_and(|id| id != 0);
        let mut builder = self.scratch.ranged_builder(&mut self.fonts, text, 1.0, false);
        // Inter would turn `->` into an arrow, and `2x3` into a multiplication.
        builder.push_default(StyleProperty::FontFeatures(r#""calt" 0, "liga" 0"#.into()));
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::Anywhere));
        builder.set_line_break_override(Some(&keep_compounds_whole));
        for (number, (range, style)) in spans.iter().enumerate().filter(|(_, (range, _))| !range.is_empty()) {
            let is_bold = matches!(style.face, Face::Bold | Face::Heading);
            let properties = [
                StyleProperty::Brush(number),
                families(style.face),
                StyleProperty::FontWeight(if is_bold { FontWeight::BOLD } else { FontWeight::NORMAL }),
                StyleProperty::FontSize(style.size),
                StyleProperty::LetterSpacing(style.spacing),
            ];
            properties.into_iter().for_each(|property| builder.push(property, range.clone()));
            // A heading's word changes font as a whole, rather than for one letter.
            let mut start = range.start;
            for word in text[range.clone()].split_inclusive([' ', '\n']).take_while(|_| style.face == Face::Heading) {
                if !word.trim_end().chars().all(is_in_heading) {
                    builder.push(families(Face::Bold), start..start + word.len());
                }
                start += word.len();
            }
        }
        let mut lines = builder.build(text);
        lines.break_all_lines(width);
        lines
    }
}

/// Ours, then the system's. parley adds those for the text's script, and for emoji.
fn families(face: Face) -> StyleProperty<'static, usize> {
    let own = FontFamilyName::Named(BUNDLED[face as usize].0.into());
    let system = [GenericFamily::SansSerif, GenericFamily::Math].map(FontFamilyName::Generic);
    StyleProperty::FontFamily(FontFamily::List([own].into_iter().chain(system).collect()))
}

/// "Three-Arms" and "15/6" read badly over two lines.
fn keep_compounds_whole(place: LineBreakContext) -> Option<bool> {
    matches!(place.before, '-' | '–' | '/').then_some(false)
}

/// Made [legible](crate::legible), with a space for each control code and each kind of white space, but for no-break spaces and those `kept`.
pub(super) fn printable<'a>(text: &'a str, kept: &[char]) -> Cow<'a, str> {
    let is_odd = |c: char| (c.is_control() || c.is_whitespace()) && !matches!(c, ' ' | '\u{a0}') && !kept.contains(&c);
    let text = if text.is_ascii() { text.into() } else { crate::legible::legible(text) };
    if text.contains(is_odd) { text.replace(is_odd, " ").into() } else { text }
}

/// From left to right.
pub(super) fn clusters<'a>(line: &parley::Line<'a, usize>) -> impl Iterator<Item = Cluster<'a, usize>> + use<'a> {
    line.runs().flat_map(|run| run.visual_clusters())
}

/// The characters that no font has.
pub(super) fn missing(lines: &Lines, text: &str) -> impl Iterator<Item = char> {
    let blanks = lines.lines().flat_map(|line| clusters(&line)).filter(|it| it.glyphs().any(|glyph| glyph.id == 0));
    blanks.flat_map(|cluster| text[cluster.text_range()].chars()).filter(|letter| !letter.is_whitespace())
}

/// The fonts of one PDF.
#[derive(Default)]
pub(super) struct Embedded(HashMap<(u64, u32, u32), Option<Font>>);

impl Embedded {
    pub fn font(&mut self, run: &parley::Run<'_, usize>) -> Option<Font> {
        let font = run.font();
        let open = || {
            let synthesis = run.synthesis();
            let axes = synthesis.variation_settings().iter().map(|(tag, value)| (Tag::new(&tag.to_be_bytes()), *value));
            Font::new_variable(font.data.clone().into_raw_parts().0.into(), font.index, &axes.collect::<Vec<_>>())
        };
        let weight = if run.normalized_coords().is_empty() { 0 } else { run.font_attrs().weight.value() as u32 };
        self.0.entry((font.data.id(), font.index, weight)).or_insert_with(open).clone()
    }
}

/// From left to right, measured in ems, each with the text that it stands for.
pub(super) fn glyphs(run: &parley::Run<'_, usize>) -> Vec<KrillaGlyph> {
    let (size, mut glyphs) = (run.font_size(), Vec::new());
    for cluster in run.visual_clusters().filter(|cluster| !cluster.is_ligature_continuation()) {
        let rest =
            std::iter::successors(Some(cluster).filter(Cluster::is_ligature_start), Cluster::next_logical).skip(1);
        let last = rest.take_while(Cluster::is_ligature_continuation).last().unwrap_or(cluster);
        let text = cluster.text_range().start..last.text_range().end;
        glyphs.extend(cluster.glyphs().map(|glyph| {
            let [advance, right, up] = [glyph.advance, glyph.x, -glyph.y].map(|length| length / size);
            KrillaGlyph::new(GlyphId::new(glyph.id), advance, right, up, 0.0, text.clone(), None)
        }));
    }
    glyphs
}
