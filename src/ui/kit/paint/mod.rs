//! Paints a display list with egui, sharp at any zoom.

mod mesh;
pub(super) mod raster;
mod wash;

use std::collections::HashMap;
use std::sync::Arc;

use egui::emath::{Rot2, TSTransform};
use egui::epaint::TextShape;
use egui::text::LayoutJob;
use egui::{Color32, Context, Mesh, Painter, Pos2, Rect, Shape, TextFormat, TextureHandle, pos2, vec2};

use super::{pictures, theme};
use crate::page::{Align, Colour, Drawing, Face, Item, Picture, Placement, Point, Text};

/// The longest side that is kept of a picture on a page.
const PICTURE_SIDE: u32 = 2048;

pub fn pos(Point(x, y): Point) -> Pos2 {
    pos2(x, y)
}

pub fn point(pos: Pos2) -> Point {
    Point(pos.x, pos.y)
}

fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

/// A filled polygon that may be concave, which egui's own may not.
pub fn polygon(corners: &[Pos2], fill: Color32, pixels_per_point: f32) -> Shape {
    let pixels: Vec<Point> = corners.iter().map(|&corner| point(corner * pixels_per_point)).collect();
    let mut mesh = mesh::fill(&pixels, fill);
    mesh.transform(TSTransform::from_scaling(pixels_per_point.recip()));
    Shape::mesh(mesh)
}

/// Paints a drawing, and keeps its triangles until the drawing or the zoom changes.
#[derive(Default)]
pub struct Canvas {
    cut: Option<Triangulated>,
    placed: Option<((TSTransform, Rect), Vec<Layer>)>,
    /// By the picture's address, which holding the picture keeps from being reused.
    textures: HashMap<usize, (Picture, TextureHandle)>,
}

/// A drawing as triangles, measured in pixels.
struct Triangulated {
    drawing: Arc<Drawing>,
    pixels_per_unit: f32,
    layers: Vec<Layer>,
}

enum Layer {
    Mesh(Arc<Mesh>),
    Text(Text, Placement),
    /// Its mesh has no texture until it is painted.
    Picture(Picture, Mesh),
    /// Bounds the layers that follow.
    Clip(Rect),
}

impl Canvas {
    /// `to_screen` takes the drawing's units to points. The drawing's ground fills the painter's clip.
    pub fn paint(&mut self, painter: &Painter, drawing: &Arc<Drawing>, to_screen: TSTransform) {
        // Scenery is most of a frame where there is no graphics card, and the window shows nothing until its first.
        if drawing.ground.is_some() && painter.ctx().cumulative_frame_nr() == 0 {
            return painter.ctx().request_repaint();
        }
        painter.add(wash::mesh(drawing, to_screen, painter.clip_rect()));
        // egui joins all that share a clip into one buffer. Alone in its own, the art is copied once a frame, and not
        // again each time that buffer grows.
        let painter = &painter.with_clip_rect(painter.clip_rect().shrink(0.01));
        let (mut before, mut shown) = (std::mem::take(&mut self.textures), HashMap::new());
        let mut texture = |ctx: &Context, picture: &Picture| {
            let upload = || (picture.clone(), pictures::upload(ctx, "page", picture, PICTURE_SIDE));
            let address = picture.address();
            shown.entry(address).or_insert_with(|| before.remove(&address).unwrap_or_else(upload)).1.id()
        };
        let (view, mut painter) = (painter.clip_rect(), painter.clone());
        for layer in self.layers(drawing, to_screen, view, painter.pixels_per_point()) {
            match layer {
                Layer::Clip(area) => {
                    painter.set_clip_rect(view.intersect(*area));
                    continue;
                }
                Layer::Mesh(mesh) => painter.add(Shape::Mesh(mesh.clone())),
                Layer::Text(text, placement) => painter.add(text_shape(&painter, text, *placement)),
                Layer::Picture(picture, mesh) => {
                    painter.add(Mesh { texture_id: texture(painter.ctx(), picture), ..mesh.clone() })
                }
            };
        }
        self.textures = shown;
    }

    fn layers(
        &mut self,
        drawing: &Arc<Drawing>,
        to_screen: TSTransform,
        view: Rect,
        pixels_per_point: f32,
    ) -> &[Layer] {
        // Four cuts to a doubling keep each soft edge within a tenth of a pixel of its true width.
        let pixels_per_unit = (((to_screen.scaling * pixels_per_point).log2() * 4.0).round() / 4.0).exp2();
        self.cut.take_if(|cut| !Arc::ptr_eq(&cut.drawing, drawing) || cut.pixels_per_unit != pixels_per_unit);
        let transform = to_screen * TSTransform::from_scaling(pixels_per_unit.recip());
        self.placed.take_if(|(placed, _)| self.cut.is_none() || *placed != (transform, view));

        let cut = self.cut.get_or_insert_with(|| Triangulated::new(drawing, pixels_per_unit));
        let place = || ((transform, view), cut.layers.iter().map(|layer| layer.placed(transform, view)).collect());
        &self.placed.get_or_insert_with(place).1
    }
}

impl Triangulated {
    fn new(drawing: &Arc<Drawing>, pixels_per_unit: f32) -> Self {
        let (mut layers, mut mesh) = (Vec::new(), Mesh::default());
        let mut washed = wash::glows(drawing).len();
        drawing.visit(
            Placement { scale: pixels_per_unit, ..Placement::default() },
            &mut |item, placement| match item {
                Item::Glow(..) if washed > 0 => washed -= 1,
                Item::Text(text) => {
                    layers.extend([
                        Layer::Mesh(Arc::new(std::mem::take(&mut mesh))),
                        Layer::Text(text.clone(), placement),
                    ]);
                }
                Item::Picture(picture, frame) => {
                    layers.extend([
                        Layer::Mesh(Arc::new(std::mem::take(&mut mesh))),
                        Layer::Picture(picture.clone(), mesh::picture(picture, *frame, placement)),
                    ]);
                }
                Item::Clip(area) => {
                    let corner = |point| pos(placement.apply(point));
                    let area =
                        area.map_or(Rect::EVERYTHING, |(at, size)| Rect::from_min_max(corner(at), corner(at + size)));
                    layers.extend([Layer::Mesh(Arc::new(std::mem::take(&mut mesh))), Layer::Clip(area)]);
                }
                shape => mesh::add(&mut mesh, shape, placement),
            },
        );
        layers.push(Layer::Mesh(Arc::new(mesh)));
        Self { drawing: drawing.clone(), pixels_per_unit, layers }
    }
}

impl Layer {
    fn placed(&self, transform: TSTransform, view: Rect) -> Self {
        match self {
            Self::Mesh(mesh) => {
                let mut mesh = mesh::within(mesh, transform.inverse() * view);
                mesh.transform(transform);
                Self::Mesh(Arc::new(mesh))
            }
            Self::Clip(area) => Self::Clip(transform * *area),
            Self::Picture(picture, mesh) => {
                let mut mesh = mesh.clone();
                mesh.transform(transform);
                Self::Picture(picture.clone(), mesh)
            }
            Self::Text(text, placement) => {
                let at = point(transform.translation.to_pos2());
                Self::Text(text.clone(), placement.within(Placement { at, turn: 0.0, scale: transform.scaling }))
            }
        }
    }
}

/// Text is laid out at the size it is shown, since scaled glyphs blur.
fn text_shape(painter: &Painter, text: &Text, placement: Placement) -> TextShape {
    let font = match text.face {
        Face::Body => theme::regular,
        Face::Bold => theme::bold,
        Face::Italic => theme::italic,
        Face::Heading => theme::display,
    };
    let size = (text.size * placement.scale).clamp(1.0, 400.0);
    let extra_letter_spacing = text.spacing * placement.scale;
    let format = TextFormat { extra_letter_spacing, ..TextFormat::simple(font(size), colour(text.colour)) };
    let galley = painter.layout_job(LayoutJob::single_section(text.text.clone(), format));
    let lowered = if text.face == Face::Heading { theme::DISPLAY_DROP * size } else { 0.0 };
    let baseline = galley.rows.first().and_then(|row| row.glyphs.first()).map_or(0.0, |glyph| glyph.pos.y);
    let lead = match text.align {
        Align::Left => 0.0,
        Align::Centre => galley.size().x / 2.0,
        Align::Right => galley.size().x,
    };
    let angle = placement.turn.to_radians();
    let corner = pos(placement.apply(text.at)) - Rot2::from_angle(angle) * vec2(lead, baseline + lowered);
    TextShape::new(corner, galley, colour(text.colour)).with_angle(angle)
}

#[cfg(test)]
mod tests {
    use super::*;

    const VIEW: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1000.0, 1000.0));

    fn sign() -> Arc<Drawing> {
        let text = r##"Drawing(size: (100, 50), items: [
            Fill(Rect(0, 0, 100, 50, 0), Flat("#ffffff")),
            Text((text: "Helium", at: (50, 30), size: 10, colour: "#000000", align: Centre)),
        ])"##;
        Arc::new(ron::from_str(text).unwrap())
    }

    #[test]
    fn triangles_are_kept_until_the_view_changes() {
        let (mut canvas, sign) = (Canvas::default(), sign());
        let mut mesh =
            |drawing, x, scale| match &canvas.layers(drawing, TSTransform::new(vec2(x, 0.0), scale), VIEW, 1.0)[0] {
                Layer::Mesh(mesh) => mesh.clone(),
                _ => panic!("the board lies under its words"),
            };
        let first = mesh(&sign, 0.0, 1.0);
        assert!(Arc::ptr_eq(&first, &mesh(&sign, 0.0, 1.0)));
        assert_eq!(mesh(&sign, 10.0, 1.0).calc_bounds().right(), 110.5);
        assert_eq!(mesh(&sign, 10.0, 4.0).calc_bounds().right(), 410.5, "the soft edge is still one pixel");
        assert!(mesh(&sign, -500.0, 4.0).is_empty(), "what is out of view is left out");
        let blank = Arc::new(Drawing::default());
        assert!(mesh(&blank, 10.0, 4.0).is_empty());
    }

    #[test]
    fn a_picture_is_cropped_to_its_frame_and_uploaded_once() {
        let frame = crate::page::Frame::Rect(Point(10.0, 10.0), Point(50.0, 50.0));
        let items = vec![Item::Picture(Picture::new(image::RgbaImage::new(40, 20).into(), 40), frame)];
        let (drawing, ctx) = (Arc::new(Drawing { items, ..Drawing::default() }), egui::Context::default());
        let mut canvas = Canvas::default();
        let [first, second] = [1.0, 2.0].map(|scale| {
            let mut output = ctx.run_ui(egui::RawInput::default(), |ui| {
                canvas.paint(ui.painter(), &drawing, TSTransform::from_scaling(scale));
            });
            output.textures_delta.clear();
            let textured = output.shapes.into_iter().find_map(|clipped| match clipped.shape {
                Shape::Mesh(mesh) if mesh.texture_id != egui::TextureId::default() => Some(mesh),
                _ => None,
            });
            textured.unwrap()
        });
        assert_eq!(first.texture_id, second.texture_id);
        assert!((second.calc_bounds().right() - 120.0).abs() < 1.0);
        let used = egui::Rect::from_points(&second.vertices.iter().map(|vertex| vertex.uv).collect::<Vec<_>>());
        assert!((used.left() - 0.25).abs() < 0.01 && (used.height() - 1.0).abs() < 0.02, "{used:?}");
    }

    #[test]
    fn scenery_waits_for_the_second_frame() {
        let (scene, ctx) =
            (Arc::new(Drawing { ground: Some(Colour([9; 4])), ..Drawing::default() }), Context::default());
        let shapes = [(); 2].map(|()| {
            let mut output = ctx.run_ui(egui::RawInput::default(), |ui| {
                Canvas::default().paint(ui.painter(), &scene, TSTransform::IDENTITY);
            });
            output.textures_delta.clear();
            output.shapes.iter().any(|clipped| matches!(&clipped.shape, Shape::Mesh(mesh) if !mesh.is_empty()))
        });
        assert_eq!(shapes, [false, true]);
    }

    #[test]
    fn text_is_set_at_its_shown_size_on_its_baseline() {
        let ctx = egui::Context::default();
        let mut output = ctx.run_ui(egui::RawInput::default(), |ui| {
            Canvas::default().paint(ui.painter(), &sign(), TSTransform::from_scaling(3.0));
        });
        output.textures_delta.clear();
        let text = output.shapes.iter().find_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(text),
            _ => None,
        });
        let text = text.unwrap();
        let ink = text.visual_bounding_rect();
        assert!((text.galley.job.sections[0].format.font_id.size - 30.0).abs() < 0.01);
        assert!((ink.center().x - 150.0).abs() < 3.0 && (ink.bottom() - 90.0).abs() < 3.0, "{ink:?}");
    }
}
