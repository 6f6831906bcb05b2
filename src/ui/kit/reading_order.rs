//! Sets again, as a frame ends, the text that egui would show wrongly.
//!
//! egui shapes a Hebrew or Arabic word rightly, but lays words from the left, and draws a box for a control code.
//! Mending its output in one place serves every label, button and token. The box that is being typed in is left
//! alone, since its cursor goes by egui's own layout.

use std::ops::Range;

use egui::epaint::text::PlacedRow;
use egui::layers::ShapeIdx;
use egui::text::LayoutJob;
use egui::{Galley, LayerId, Shape, Ui};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use crate::legible::stand_in;

pub struct ReadingOrder;

impl egui::Plugin for ReadingOrder {
    fn debug_name(&self) -> &'static str {
        "reading order"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx();
        let layers: Vec<_> =
            ctx.memory(|memory| memory.layer_ids().filter(|it| *it != LayerId::background()).collect());
        for layer in layers.into_iter().chain([LayerId::background()]) {
            let odd: Vec<_> = ctx.graphics(|graphics| {
                let shapes = graphics.get(layer).into_iter().flat_map(|list| list.all_entries()).enumerate();
                let odd = shapes.filter_map(|(index, clipped)| match &clipped.shape {
                    Shape::Text(text) if is_odd(text.galley.text()) => Some((index, text.pos, text.galley.clone())),
                    _ => None,
                });
                odd.collect()
            });
            for (index, at, galley) in odd {
                let typed_in = ctx.output(|output| output.ime.map(|ime| ime.rect.expand(2.0)));
                if typed_in.is_none_or(|rect| !rect.intersects(galley.rect.translate(at.to_vec2()))) {
                    let mended = ctx.fonts_mut(|fonts| fonts.layout_job(mended(&galley)));
                    ctx.graphics_mut(|graphics| {
                        graphics.entry(layer).mutate_shape(ShapeIdx(index), |clipped| {
                            if let Shape::Text(text) = &mut clipped.shape {
                                text.galley = mended;
                            }
                        });
                    });
                }
            }
        }
    }
}

fn runs_leftward(c: char) -> bool {
    c >= '\u{590}' && matches!(bidi_class(c), BidiClass::R | BidiClass::AL)
}

fn is_odd(text: &str) -> bool {
    text.chars().any(|c| runs_leftward(c) || stand_in(c).is_some())
}

/// The same rows, each in the order in which it is to be seen.
fn mended(galley: &Galley) -> LayoutJob {
    let (old, text) = (&*galley.job, galley.text());
    let mut job = LayoutJob { text: String::new(), sections: Vec::new(), break_on_newline: true, ..old.clone() };
    job.wrap = Default::default();
    job.justify = false;
    let mut put = |words: &str, from: usize| {
        let section = old.sections.iter().rfind(|section| usize::from(section.byte_range.start) <= from);
        job.append(words, 0.0, section.map(|section| section.format.clone()).unwrap_or_default());
    };
    let mut start = 0;
    for (number, row) in galley.rows.iter().enumerate() {
        let is_last = number + 1 == galley.rows.len();
        let line = text[start..].split('\n').next().filter(|_| old.break_on_newline).unwrap_or(&text[start..]);
        let is_cut = !row.ends_with_newline && (!is_last || galley.elided);
        let end = start + if is_cut { length(row, line, is_last) } else { line.len() };
        let paragraph = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let within = start - paragraph..start - paragraph + text[start..end].trim_end().len();
        for (piece, is_leftward) in pieces(&text[paragraph..start + line.len()], within) {
            let from = paragraph + piece.start;
            put(&shown(&text[from..paragraph + piece.end], is_leftward), from);
        }
        put(
            if !is_last {
                "\n"
            } else if galley.elided {
                "…"
            } else {
                ""
            },
            end,
        );
        start = (end + usize::from(row.ends_with_newline)).min(text.len());
    }
    job
}

/// How many bytes of the rest of a line went into a row that is wrapped, or that `is_elided`.
fn length(row: &PlacedRow, line: &str, is_elided: bool) -> usize {
    let after = |letters: usize| {
        line.char_indices().nth(letters - usize::from(is_elided && letters > 0)).map_or(line.len(), |(at, _)| at)
    };
    if !row.glyphs.iter().any(|glyph| runs_leftward(glyph.chr)) {
        return after(row.glyphs.len());
    }
    // egui adds glyphs of no width to such a word, so only the rest can be counted.
    let seen = row.glyphs.iter().filter(|glyph| glyph.advance_width > 0.0);
    let last_space = seen.clone().filter(|glyph| glyph.chr == ' ').count().checked_sub(1).filter(|_| !is_elided);
    last_space.and_then(|last| line.match_indices(' ').nth(last)).map_or_else(|| after(seen.count()), |(at, _)| at + 1)
}

/// A row of a paragraph from left to right, in pieces that egui shapes rightly: whole words of a script that runs
/// leftward, and other characters one by one. Each says whether it lies in a leftward run.
fn pieces(paragraph: &str, row: Range<usize>) -> Vec<(Range<usize>, bool)> {
    if row.is_empty() {
        return Vec::new();
    }
    let (levels, runs) = ParagraphBidiInfo::new(paragraph, base_level(paragraph)).visual_runs(row);
    let in_order = |run: Range<usize>| {
        let (is_leftward, mut pieces) = (levels[run.start].is_rtl(), Vec::<(Range<usize>, bool)>::new());
        let mut is_in_word = false;
        for (at, c) in paragraph[run.clone()].char_indices().map(|(at, c)| (run.start + at, c)) {
            let clings = matches!(bidi_class(c), BidiClass::NSM | BidiClass::BN);
            match pieces.last_mut().filter(|_| clings || (is_in_word && runs_leftward(c))) {
                Some((piece, _)) => piece.end = at + c.len_utf8(),
                None => pieces.push((at..at + c.len_utf8(), is_leftward)),
            }
            is_in_word = runs_leftward(c) || (clings && is_in_word);
        }
        if is_leftward {
            pieces.reverse();
        }
        pieces
    };
    runs.into_iter().flat_map(in_order).collect()
}

/// Unicode goes by the first letter, but a line of the log may only start with such a name.
fn base_level(paragraph: &str) -> Option<Level> {
    let letters = paragraph.chars().filter(|c| c.is_alphabetic());
    let leftward = letters.clone().filter(|&c| runs_leftward(c)).count();
    let ends_rightward = letters.clone().next_back().is_some_and(|c| !runs_leftward(c));
    (ends_rightward && leftward * 3 <= letters.count() * 2).then(Level::ltr)
}

fn shown(piece: &str, is_leftward: bool) -> String {
    let facing = |c: char| if is_leftward { crate::direction::mirrored(c) } else { c };
    piece.chars().map(|c| stand_in(c).map_or_else(|| facing(c).to_string(), String::from).replace('\n', " ")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is painted for a label of this width.
    fn painted(text: &str, width: f32) -> String {
        let ctx = egui::Context::default();
        crate::ui::kit::theme::install(&ctx);
        let mut output = ctx.run_ui(Default::default(), |ui| {
            ui.set_max_width(width);
            ui.add(egui::Label::new(text).wrap());
        });
        output.textures_delta.clear();
        let texts =
            output.shapes.iter().filter_map(|it| if let Shape::Text(text) = &it.shape { Some(text) } else { None });
        texts.map(|text| text.galley.text()).collect()
    }

    #[test]
    fn words_run_from_the_right_round_numbers_latin_words_and_brackets() {
        assert_eq!(painted("שומר 12 השער", 900.0), "השער 12 שומר");
        assert_eq!(painted("אחת (שתיים) John Carter שלוש.", 900.0), ".שלוש John Carter (שתיים) אחת");
        assert_eq!(painted("דן הלוחם hits Sola.", 900.0), "הלוחם דן hits Sola.");
        assert_eq!(painted("Then حارس البوابة hits 3.\nNext", 900.0), "Then البوابة حارس hits 3.\nNext");
    }

    #[test]
    fn a_wrapped_paragraph_still_starts_on_its_first_row() {
        let words = ["אחת", "שתיים", "שלוש", "ארבע", "חמש", "שש", "שבע", "שמונה"];
        let painted = painted(&words.join(" "), 110.0);
        assert!(painted.lines().count() > 1);
        assert_eq!(Vec::from_iter(painted.lines().flat_map(|row| row.split(' ').rev())), words);
    }

    #[test]
    fn stray_codes_are_not_drawn() {
        assert_eq!(painted("De\u{fb02}ect a swords\u{ad}man\u{c}now \u{f0b7}", 900.0), "Deflect a swordsman now •");
    }
}
