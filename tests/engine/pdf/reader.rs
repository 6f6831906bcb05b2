//! Reads a PDF back, knowing nothing of how it was laid out.

use std::collections::HashMap;
use std::path::Path;

use hayro_syntax::Pdf;
use hayro_syntax::object::{Array, Dict, Object, Stream};
use jeddak::page::{Point, Printout};

/// A run of text, from the left end of its baseline, with y upwards.
#[derive(Debug)]
pub struct Words {
    pub text: String,
    pub at: Point,
    pub width: f32,
    pub size: f32,
}

pub struct Page {
    pub size: Point,
    pub words: Vec<Words>,
    /// The width and the RGB bytes of each.
    pub pictures: Vec<(usize, Vec<u8>)>,
    pub gradients: usize,
}

pub fn printed(printout: &Printout) -> Vec<Page> {
    let folder = tempfile::tempdir().unwrap();
    jeddak::store::save_pdf(printout, &folder.path().join("out.pdf")).unwrap();
    read(&folder.path().join("out.pdf"))
}

pub fn read(path: &Path) -> Vec<Page> {
    Pdf::new(std::fs::read(path).unwrap()).unwrap().pages().iter().map(page).collect()
}

/// All the text, with a space after each run.
pub fn text(pages: &[Page]) -> String {
    pages.iter().flat_map(|page| &page.words).map(|words| format!("{} ", words.text.trim())).collect()
}

#[track_caller]
pub fn assert_tidy(pages: &[Page]) {
    for page in pages {
        for (place, a) in page.words.iter().enumerate() {
            let is_inside = a.at.0 > 35.0 && a.at.0 + a.width < page.size.0 - 35.0;
            assert!(is_inside && a.at.1 > 24.0 && a.at.1 + a.size * 0.7 < page.size.1 - 35.0, "clipped: {a:?}");
            for b in &page.words[..place] {
                let apart = |a: &Words, b: &Words| {
                    a.at.0 + a.width <= b.at.0 + 0.5 || a.at.1 + a.size * 0.75 <= b.at.1 - b.size * 0.2
                };
                assert!(apart(a, b) || apart(b, a), "{a:?} overlaps {b:?}");
            }
        }
    }
}

/// Each glyph's text and its width in ems.
fn glyphs(font: &Dict) -> HashMap<u16, (String, f32)> {
    let inner: Dict = font.get::<Array>("DescendantFonts").unwrap().iter().next().unwrap();
    let descriptor: Dict = inner.get("FontDescriptor").unwrap();
    assert!(descriptor.contains_key("FontFile2") || descriptor.contains_key("FontFile3"), "a font is not embedded");
    let widths: Vec<f32> = inner.get::<Array>("W").unwrap().iter().collect();
    let width = |id: u16| widths.chunks(3).find(|run| (run[0]..=run[1]).contains(&id.into())).map_or(0.0, |run| run[2]);
    let map = String::from_utf8(font.get::<Stream>("ToUnicode").unwrap().decoded().unwrap().to_vec()).unwrap();
    let units = |hex: &str| -> Vec<u16> {
        let hex = hex.trim_matches(['<', '>']);
        (0..hex.len()).step_by(4).map(|at| u16::from_str_radix(&hex[at..at + 4], 16).unwrap()).collect()
    };
    let lists = map.split("beginbfchar").skip(1).map(|list| list.split("endbfchar").next().unwrap());
    let pairs = lists.flat_map(str::lines).filter_map(|line| line.split_once(' '));
    let glyph = |id, text| (id, (String::from_utf16(&units(text)).unwrap(), width(id) / 1000.0));
    pairs.map(|(id, text)| glyph(units(id)[0], text)).collect()
}

/// Pages of text are only ever moved, scaled and flipped.
#[derive(Clone, Copy)]
struct Matrix(Point, Point);

impl Matrix {
    fn then(self, inner: &[f32]) -> Self {
        let Self(scale, at) = self;
        Self(Point(scale.0 * inner[0], scale.1 * inner[3]), at + Point(scale.0 * inner[4], scale.1 * inner[5]))
    }
}

fn page(page: &hayro_syntax::page::Page) -> Page {
    let resources = page.resources();
    let names = resources.fonts.keys();
    let fonts: HashMap<_, _> = names.map(|name| (name.to_vec(), glyphs(&resources.get_font(&name).unwrap()))).collect();
    let mut now = Matrix(Point(1.0, 1.0), Point(0.0, 0.0));
    let (mut saved, mut line, mut font, mut size, mut words) = (Vec::new(), now, Vec::new(), 0.0, Vec::new());
    let mut steps = page.operations();
    while let Some(step) = steps.next() {
        let operands: Vec<Object> = step.operands().cloned().collect();
        let number = |operand: &Object| if let Object::Number(number) = operand { Some(number.as_f32()) } else { None };
        let numbers: Vec<f32> = operands.iter().filter_map(number).collect();
        let operator: &[u8] = step.operator;
        match (operator, operands.first()) {
            (b"q", _) => saved.push(now),
            (b"Q", _) => now = saved.pop().unwrap(),
            (b"cm", _) => now = now.then(&numbers),
            (b"Tm", _) => line = now.then(&numbers),
            (b"Tf", Some(Object::Name(name))) => (font, size) = (name.to_vec(), numbers[0]),
            (b"TJ", Some(Object::Array(parts))) => words.push(show(parts.iter(), &fonts[&font], line, size)),
            (b"Tj", _) => words.push(show(operands.iter().cloned(), &fonts[&font], line, size)),
            _ => {}
        }
    }
    let objects = resources.x_objects.keys().filter_map(|name| resources.get_x_object(&name));
    let pictures = objects.filter_map(|it| Some((it.dict().get("Width")?, it.decoded().ok()?.to_vec()))).collect();
    let (width, height) = page.base_dimensions();
    Page { size: Point(width, height), words, pictures, gradients: resources.patterns.len() }
}

fn show<'a>(
    parts: impl Iterator<Item = Object<'a>>,
    glyphs: &HashMap<u16, (String, f32)>,
    Matrix(scale, at): Matrix,
    size: f32,
) -> Words {
    let mut words = Words { text: String::new(), at, width: 0.0, size: size * scale.0 };
    for part in parts {
        match part {
            Object::Number(back) => words.width -= back.as_f32() / 1000.0 * words.size,
            Object::String(ids) => {
                for (text, width) in ids.chunks(2).filter_map(|id| glyphs.get(&u16::from_be_bytes([id[0], id[1]]))) {
                    words.text += text;
                    words.width += width * words.size;
                }
            }
            _ => {}
        }
    }
    words
}
