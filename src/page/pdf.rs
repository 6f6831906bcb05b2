//! Drawings as a vector PDF, with fonts embedded and text that can be selected.

use std::collections::HashMap;

use image::codecs::jpeg::JpegEncoder;
use krilla::annotation::{LinkAnnotation, Target};
use krilla::color::rgb;
use krilla::destination::XyzDestination;
use krilla::geom::{self, Path, PathBuilder, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::outline::OutlineNode;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LinearGradient, RadialGradient, SpreadMethod, Stop, Stroke};
use krilla::surface::Surface;
use kurbo::PathEl;

use super::typeset::{self, Embedded};
use super::{Bookmark, Mark, Spot, Spots, marks};
use super::{Colour, Drawing, Frame, Item, Outline, Paint, Picture, Placement, Point, Text};

/// 300 to the inch.
const PIXELS_PER_POINT: f32 = 300.0 / 72.0;

/// By address and longest side, so that a picture used twice is embedded once.
type Images = HashMap<(usize, u32), Image>;

pub(super) fn write(pages: &[Drawing], bookmarks: &[Bookmark], title: &str) -> Result<Vec<u8>, String> {
    if pages.is_empty() {
        return Err("there is nothing to print".into());
    }
    let (mut document, mut images, mut fonts) = (krilla::Document::new(), Images::new(), Embedded::default());
    document.set_metadata(Metadata::new().title(title.into()).creator("Jeddak".into()));
    let spots = marks::spots(pages);
    if !bookmarks.is_empty() {
        let mut outline = krilla::outline::Outline::new();
        bookmarks.iter().filter_map(|each| bookmark(each, &spots)).for_each(|node| outline.push_child(node));
        document.set_outline(outline);
    }
    for drawing in pages {
        let Point(width, height) = drawing.size;
        let mut page = document.start_page_with(PageSettings::from_wh(width, height).ok_or("a page has no size")?);
        drawing.visit(Placement::default(), &mut |item, placement| {
            if let Some(link) = link(item, placement, &spots) {
                page.add_annotation(link.into());
            }
        });
        let mut pen = Pen { surface: page.surface(), images: &mut images, fonts: &mut fonts, is_clipped: false };
        if let Some(ground) = drawing.ground {
            pen.fill(&Outline::Rect(0.0, 0.0, width, height, 0.0), flat(ground));
        }
        drawing.visit(Placement::default(), &mut |item, placement| pen.draw(item, placement));
        pen.clip(None, Placement::default());
    }
    document.finish().map_err(|error| format!("the PDF could not be made ({error:?})"))
}

fn destination(spot: Spot, spots: &Spots) -> Option<XyzDestination> {
    /// Keeps the line clear of the top of the viewer's window.
    const HEADROOM: f32 = 12.0;
    let &(page, Point(_, y)) = spots.get(&spot)?;
    Some(XyzDestination::new(page, geom::Point::from_xy(0.0, (y - HEADROOM).max(0.0))))
}

fn bookmark(Bookmark { title, spot, within }: &Bookmark, spots: &Spots) -> Option<OutlineNode> {
    let mut node = OutlineNode::new(typeset::printable(title, &[]).to_string(), destination(*spot, spots)?);
    within.iter().filter_map(|each| bookmark(each, spots)).for_each(|child| node.push_child(child));
    Some(node)
}

fn link(item: &Item, placement: Placement, spots: &Spots) -> Option<LinkAnnotation> {
    let Item::Text(text @ Text { mark: Some(Mark::Link(spot)), .. }) = item else { return None };
    let Point(left, top) = placement.apply(text.start() - Point(0.0, text.size));
    let Point(width, height) = Point(text.width(), 1.3 * text.size) * placement.scale;
    let target = Target::Destination(destination(*spot, spots)?.into());
    Some(LinkAnnotation::new(geom::Rect::from_xywh(left, top, width, height)?, target))
}

struct Pen<'a> {
    surface: Surface<'a>,
    images: &'a mut Images,
    fonts: &'a mut Embedded,
    is_clipped: bool,
}

impl Pen<'_> {
    fn draw(&mut self, item: &Item, placement: Placement) {
        if let Item::Clip(area) = item {
            return self.clip(*area, placement);
        }
        let [a, b, c, d, x, y] = placement.affine().as_coeffs().map(|value| value as f32);
        self.surface.push_transform(&Transform::from_row(a, b, c, d, x, y));
        match item {
            Item::Fill(outline, Paint::Flat(colour)) => self.fill(outline, flat(*colour)),
            Item::Fill(outline, Paint::Linear(from, to, stops)) => self.fill(outline, linear(*from, *to, stops)),
            Item::Stroke(outline, width, colour) => self.stroke(outline, *width, *colour),
            Item::Glow(centre, radii, colour) => self.glow(*centre, *radii, *colour),
            Item::Text(text) if text.text.is_empty() => {}
            Item::Text(text) => self.text(text),
            Item::Picture(picture, frame) => self.picture(picture, *frame, placement.scale),
            Item::Clip(_) | Item::Place(..) | Item::Repeat(..) | Item::Layer { .. } => {}
        }
        self.surface.pop();
    }

    fn clip(&mut self, area: Option<(Point, Point)>, placement: Placement) {
        if std::mem::take(&mut self.is_clipped) {
            self.surface.pop();
        }
        let frame = area.map(|(corner, size)| Frame::Rect(placement.apply(corner), size * placement.scale));
        if let Some(edge) = frame.and_then(|frame| path(&frame.outline().path())) {
            self.surface.push_clip_path(&edge, &FillRule::NonZero);
            self.is_clipped = true;
        }
    }

    fn fill(&mut self, outline: &Outline, fill: Fill) {
        self.surface.set_fill(Some(fill));
        // One by one, so that no contour cuts a hole in another.
        for contour in outline.path().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_))).filter_map(path) {
            self.surface.draw_path(&contour);
        }
    }

    fn stroke(&mut self, outline: &Outline, width: f32, colour: Colour) {
        let Some(path) = path(&outline.path()) else { return };
        let Fill { paint, opacity, .. } = flat(colour);
        self.surface.set_fill(None);
        self.surface.set_stroke(Some(Stroke { paint, opacity, width, ..Stroke::default() }));
        self.surface.draw_path(&path);
        self.surface.set_stroke(None);
    }

    fn glow(&mut self, Point(x, y): Point, Point(across, down): Point, colour: Colour) {
        let Colour([red, green, blue, _]) = colour;
        let gradient = RadialGradient {
            fx: 0.0,
            fy: 0.0,
            fr: 0.0,
            cx: 0.0,
            cy: 0.0,
            cr: 1.0,
            transform: Transform::from_row(across, 0.0, 0.0, down, x, y),
            spread_method: SpreadMethod::Pad,
            stops: [(0.0, colour), (1.0, Colour([red, green, blue, 0]))].iter().map(stop).collect(),
            anti_alias: false,
        };
        self.fill(&Outline::Ellipse(x, y, across, down), Fill { paint: gradient.into(), ..Fill::default() });
    }

    fn text(&mut self, text: &Text) {
        self.surface.set_fill(Some(flat(text.colour)));
        let Point(mut x, y) = text.start();
        let (words, line) = text.set();
        for run in line.lines().flat_map(|line| line.runs()) {
            if let Some(font) = self.fonts.font(&run) {
                let at = geom::Point::from_xy(x, y);
                self.surface.draw_glyphs(at, &typeset::glyphs(&run), font, &words, text.size, false);
            }
            x += run.advance();
        }
    }

    fn picture(&mut self, picture: &Picture, frame: Frame, scale: f32) {
        let (corner, Point(width, height)) = frame.cover(picture);
        let (Some(clip), Some(size)) = (path(&frame.outline().path()), Size::from_wh(width, height)) else {
            return;
        };
        let side = (width.max(height) * scale * PIXELS_PER_POINT).ceil() as u32;
        let image = self.images.entry((picture.address(), side)).or_insert_with(|| image(&picture.fitted(side)));
        self.surface.push_clip_path(&clip, &FillRule::NonZero);
        self.surface.push_transform(&Transform::from_translate(corner.0, corner.1));
        self.surface.draw_image(image.clone(), size);
        self.surface.pop();
        self.surface.pop();
    }
}

/// A large opaque picture goes in as a JPEG, at a tenth of the size.
fn image(picture: &Picture) -> Image {
    let (pixels, mut jpeg) = (picture.pixels(), Vec::new());
    let suits_jpeg = picture.width() * picture.height() > 500_000 && pixels.pixels().all(|pixel| pixel[3] == u8::MAX);
    let encoded = suits_jpeg && JpegEncoder::new_with_quality(&mut jpeg, 90).encode_image(pixels).is_ok();
    let small = encoded.then(|| Image::from_jpeg(jpeg.into(), true).ok()).flatten();
    small.unwrap_or_else(|| Image::from_rgba8(pixels.as_raw().clone(), picture.width(), picture.height()))
}

fn path(steps: &[PathEl]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for step in steps {
        match *step {
            PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => path.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                path.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}

fn share(value: f32) -> NormalizedF32 {
    NormalizedF32::new(value.clamp(0.0, 1.0)).unwrap_or(NormalizedF32::ONE)
}

fn flat(Colour([red, green, blue, alpha]): Colour) -> Fill {
    let paint = rgb::Color::new(red, green, blue).into();
    Fill { paint, opacity: share(f32::from(alpha) / 255.0), ..Fill::default() }
}

fn stop(&(offset, Colour([red, green, blue, alpha])): &(f32, Colour)) -> Stop {
    let color = rgb::Color::new(red, green, blue).into();
    Stop { offset: share(offset), color, opacity: share(f32::from(alpha) / 255.0) }
}

fn linear(Point(x1, y1): Point, Point(x2, y2): Point, stops: &[(f32, Colour)]) -> Fill {
    if stops.len() < 2 {
        return flat(stops.first().map_or(Colour([0; 4]), |stop| stop.1));
    }
    let (transform, spread_method) = (Transform::identity(), SpreadMethod::Pad);
    let stops = stops.iter().map(stop).collect();
    let gradient = LinearGradient { x1, y1, x2, y2, transform, spread_method, stops, anti_alias: false };
    Fill { paint: gradient.into(), ..Fill::default() }
}
