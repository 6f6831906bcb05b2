//! An SVG as pixels. It reads no other file, and one that would be too much work is refused before it is drawn.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use image::RgbaImage;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::roxmltree::{self, Document, ParsingOptions};
use resvg::usvg::{Group, ImageHrefResolver, Node, Options, Paint, Resolvers, Tree};

use super::Fault;
use super::formats::Format;

const MOST_MEGABYTES: usize = 16;
const MOST_NODES: u32 = 200_000;
const DEEPEST: u32 = 128;
/// Its own size is kept if it is between these.
const SIDES: (f32, f32) = (2048.0, 4096.0);
/// In pixels painted.
const MOST_WORK: f32 = 4e9;
/// What a pixel of a filter costs, in those of a plain fill.
const FILTER_WORK: f32 = 50.0;
/// For whatever the sum of the work does not foresee.
const PATIENCE: Duration = Duration::from_secs(30);

pub(super) fn draw(bytes: &[u8]) -> Result<RgbaImage, Fault> {
    let (text, (sender, receiver)) = (text(bytes)?, mpsc::channel());
    // Drawing cannot be interrupted, so it has a thread that can be left behind.
    thread::Builder::new().name("svg".into()).stack_size(64 << 20).spawn(move || sender.send(pixels(&text)).ok())?;
    let pixels = receiver.recv_timeout(PATIENCE).map_err(|error| match error {
        RecvTimeoutError::Timeout => Fault::TooIntricate,
        RecvTimeoutError::Disconnected => Fault::Damaged("it could not be drawn".into()),
    })??;
    if pixels.iter().any(|&value| value != 0) { Ok(pixels) } else { Err(Fault::NoShapes) }
}

/// A sentence for the narrator, if this file is an SVG with parts that are not drawn.
pub fn undrawn(name: &str, bytes: &[u8]) -> Option<String> {
    let text = text(Some(bytes).filter(|bytes| Format::of(bytes) == Ok(Format::Svg))?).ok()?;
    let document = parse(&text).ok()?;
    let within =
        |names: &'static [&str]| document.descendants().filter(move |it| names.contains(&it.tag_name().name()));
    let mut words = within(&["text", "flowRoot", "foreignObject"]).flat_map(|it| it.descendants());
    let has_words = words.any(|it| it.is_text() && it.text().is_some_and(|text| !text.trim().is_empty()));
    let parts = match (has_words, within(&["image"]).next().is_some()) {
        (true, true) => "text and inset pictures",
        (true, false) => "text",
        (false, true) => "inset pictures",
        (false, false) => return None,
    };
    Some(format!("Jeddak draws only the shapes of {name}; to keep its {parts}, export it as a PNG"))
}

fn text(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MOST_MEGABYTES << 20 {
        return Err(Fault::TooLarge(MOST_MEGABYTES as u64));
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0.trim_start().into())
}

fn parse(text: &str) -> Result<Document<'_>, Fault> {
    // Drawing programs declare a few entities, but each use of one might repeat most of the file.
    if text.contains("<!ENTITY") && text.len().saturating_mul(text.matches('&').count()) > 1 << 28 {
        return Err(Fault::TooIntricate);
    }
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(xml_fault)
}

fn xml_fault(error: roxmltree::Error) -> Fault {
    match error {
        roxmltree::Error::NodesLimitReached => Fault::TooIntricate,
        roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode => Fault::CutShort,
        other => Fault::Damaged(other.to_string()),
    }
}

fn pixels(text: &str) -> Result<RgbaImage, Fault> {
    let image_href =
        ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
    let options = Options { max_depth: DEEPEST, ..Options::default() };
    let tree = Tree::from_xmltree(&parse(text)?, &options, &Resolvers { image_href }).map_err(|error| match error {
        resvg::usvg::Error::ParsingFailed(error) => xml_fault(error),
        other => Fault::Damaged(other.to_string()),
    })?;
    let longest = tree.size().width().max(tree.size().height());
    let scale = longest.clamp(SIDES.0, SIDES.1) / longest;
    let [width, height] = [tree.size().width(), tree.size().height()].map(|side| (side * scale).round().max(1.0));
    let to_pixels = Transform::from_scale(scale, scale);
    Budget { left: MOST_WORK, canvas: width * height }.group(tree.root(), to_pixels)?;
    let (width, height) = (width as u32, height as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or(Fault::NoShapes)?;
    resvg::render(&tree, to_pixels, &mut pixmap.as_mut());
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).ok_or(Fault::NoShapes)
}

/// The work that a drawing may still ask for.
struct Budget {
    left: f32,
    canvas: f32,
}

impl Budget {
    fn spend(&mut self, pixels: f32) -> Result<(), Fault> {
        // Even an empty shape costs something, or a million of them would be free.
        self.left -= pixels + 2000.0;
        if self.left >= 0.0 { Ok(()) } else { Err(Fault::TooIntricate) }
    }

    fn group(&mut self, group: &Group, to_pixels: Transform) -> Result<(), Fault> {
        let to_pixels = to_pixels.pre_concat(group.transform());
        if let Some(layer) = group.layer_bounding_box().filter(|_| group.should_isolate()) {
            let pixels = area(layer.width(), layer.height(), to_pixels).min(self.canvas * 25.0);
            self.spend(pixels * (4.0 + FILTER_WORK * group.filters().len() as f32))?;
        }
        for node in group.children() {
            match node {
                Node::Group(group) => self.group(group, to_pixels)?,
                Node::Path(path) => {
                    let pixels = path.stroke_bounding_box().map(|it| area(it.width(), it.height(), to_pixels));
                    // A line covers little of its box.
                    let cover = if path.fill().is_some() { 1.0 } else { 0.05 };
                    self.spend(pixels.unwrap_or(0.0).min(self.canvas) * cover)?;
                    for paint in [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())] {
                        // A tile is drawn whole, however little of it shows.
                        if let Some(Paint::Pattern(tile)) = paint {
                            let to_pixels = to_pixels.pre_concat(tile.transform());
                            self.spend(area(tile.rect().width(), tile.rect().height(), to_pixels) * FILTER_WORK)?;
                        }
                    }
                }
                Node::Image(_) | Node::Text(_) => {}
            }
            let mut spent = Ok(());
            node.subroots(|root| spent = spent.clone().and_then(|()| self.group(root, to_pixels)));
            spent?;
        }
        Ok(())
    }
}

fn area(width: f32, height: f32, to_pixels: Transform) -> f32 {
    let (across, down) = to_pixels.get_scale();
    width * across * height * down
}
