//! What the narrator holds up: a framed picture, or words on parchment.

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, Image, Rect, Shape, Stroke, TextureHandle, vec2};

use super::painter::ScaledPainter;
use super::passage::ornament;
use crate::adventure::{Exhibit, Handout};
use crate::store::art;
use crate::ui::kit::theme::{self, PARCHMENT};
use crate::ui::kit::{backdrop, exhibit, pictures};

const FRAME: f32 = 5.0;
const MARGIN: f32 = 44.0;
/// A page's width and its size of type, from the handsomest to the one that holds most.
const SETTINGS: [(f32, f32); 9] = [
    (700.0, 30.0),
    (760.0, 26.0),
    (860.0, 24.0),
    (960.0, 22.0),
    (1100.0, 20.0),
    (1240.0, 18.0),
    (1240.0, 16.0),
    (1240.0, 13.0),
    (1240.0, 10.0),
];

/// A handout that is ready to paint.
pub enum Held<'a> {
    Picture(TextureHandle),
    Art(&'a str),
    Page { title: &'a str, text: &'a str },
}

impl<'a> Held<'a> {
    pub fn of(painter: &ScaledPainter, handout: &'a Handout) -> Option<Self> {
        match &handout.shows {
            Exhibit::Picture(name) => {
                let texture = pictures::texture(painter.ui.ctx(), painter.pictures, name, pictures::BACKGROUND);
                texture.ready().map(Self::Picture)
            }
            Exhibit::Art(name) => art::handout(name).map(|_| Self::Art(name)),
            Exhibit::Words(text) => Some(Self::Page { title: &handout.title, text }),
        }
    }

    /// Returns its right edge.
    pub fn show(&self, painter: &ScaledPainter, room: Rect, align: Align) -> f32 {
        let inside = room.shrink(FRAME);
        let aligned =
            |it: Rect| if align == Align::Min { it.translate(vec2(inside.left() - it.left(), 0.0)) } else { it };
        let place = match *self {
            Self::Picture(ref picture) => {
                let place = aligned(pictures::whole_within(picture, inside));
                Image::new(picture).paint_at(painter.ui, painter.on_screen(place));
                place
            }
            Self::Art(name) => {
                let place = aligned(exhibit::art_within(name, inside).unwrap_or(inside));
                exhibit::paint_art(painter.ui, name, painter.on_screen(place));
                place
            }
            Self::Page { title, text } => {
                // A passage beside it has the one sky.
                if align == Align::Center {
                    backdrop::paint(painter.ui, painter.on_screen(room));
                    painter.edge(room, 2.0, painter.palette.line);
                }
                page(painter, room, title, text);
                return room.right();
            }
        };
        painter.edge(place.expand(FRAME), 4.0, painter.palette.brass);
        place.right()
    }
}

fn page(painter: &ScaledPainter, room: Rect, title: &str, text: &str) {
    let room = room.shrink(12.0);
    let set = |(width, size): (f32, f32)| {
        let width = width.min(room.width()) - 2.0 * MARGIN;
        let mut head = painter.job(title, theme::display(size.max(20.0) * 1.5), PARCHMENT.foe);
        head.wrap.max_rows = 2;
        let head = painter.wrapped(head, width, Align::Center);
        let above = if title.is_empty() { 0.0 } else { painter.size(&head).y + 30.0 };
        let mut body = LayoutJob::simple(text.trim().into(), theme::italic(size), PARCHMENT.text, width);
        body.wrap.max_rows = (((room.height() - 1.6 * MARGIN - above) / (size * 1.3)) as usize).max(1);
        (head, above, painter.wrapped(body, width, Align::Min), width)
    };
    let fitting = SETTINGS.into_iter().map(set).find(|(_, _, body, _)| !body.elided);
    let (head, above, body, width) = fitting.unwrap_or_else(|| set(SETTINGS[SETTINGS.len() - 1]));
    let words = Rect::from_center_size(room.center(), vec2(width, above + painter.size(&body).y));
    let sheet = words.expand2(vec2(MARGIN, MARGIN * 0.8));
    painter.shape(Shape::rect_filled(sheet.translate(vec2(5.0, 6.0)), 6.0, Color32::from_black_alpha(90)));
    painter.shape(Shape::rect_filled(sheet, 4.0, exhibit::PAPER));
    // Paper browns from its edges inwards.
    for depth in [3.0, 7.0, 12.0, 18.0, 26.0] {
        let stain = Stroke::new(depth, PARCHMENT.brass.gamma_multiply(0.045));
        painter.shape(Shape::rect_stroke(sheet, 4.0, stain, egui::StrokeKind::Inside));
    }
    if !title.is_empty() {
        let under = painter.put(words.center_top(), Align2::CENTER_TOP, head).center_bottom();
        ornament(painter, under + vec2(0.0, 8.0), width / 2.0, PARCHMENT.brass);
    }
    painter.put(words.min + vec2(0.0, above), Align2::LEFT_TOP, body);
}
