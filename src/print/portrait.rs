//! A character's face on paper: their picture, or else the face or emblem that Jeddak draws for them.

use super::ornament::QUARTER;
use crate::page::{Colour, Frame, Item, Outline, Paint, Picture, Placement, Point, Segment, ink};
use crate::rules::Character;
use crate::store::art;
use crate::store::pictures::Pictures;

/// Three hundred to the inch on a sheet or a name tent.
const PIXELS: u32 = 600;
/// How much of its dark ground is printed behind a face, and behind an emblem, which is pale and needs more.
const FACE_WASH: f32 = 0.3;
const EMBLEM_WASH: f32 = 0.7;

/// Loaded once, for everything that shows it.
#[derive(Clone)]
pub(super) struct Portrait {
    picture: Option<Picture>,
    likeness: String,
    pub warning: Option<String>,
}

impl Portrait {
    pub fn of(sheet: &Character, pictures: &Pictures) -> Self {
        let loaded = sheet.portrait.as_ref().map(|name| pictures.portrait(name, sheet.crop, PIXELS)).transpose();
        let name = Some(sheet.name.trim()).filter(|name| !name.is_empty()).unwrap_or("This character");
        let warning =
            loaded.as_ref().err().map(|error| format!("{name} has an emblem in place of the portrait {error}"));
        Self { picture: loaded.ok().flatten(), likeness: sheet.likeness().into(), warning }
    }

    /// Fills a circle or a square. Paper is laid round a drawn face, so draw its surroundings afterwards.
    pub fn within(&self, frame: Frame) -> Vec<Item> {
        if let Some(picture) = &self.picture {
            return vec![Item::Picture(picture.clone(), frame)];
        }
        let (corner, side) = match frame {
            Frame::Circle(centre, radius) => (centre - Point(radius, radius), 2.0 * radius),
            Frame::Rect(corner, size) => (corner, size.0),
        };
        let (drawn, is_face) = (art::likeness(&self.likeness), art::face(&self.likeness).is_some());
        let ground =
            drawn.ground.map_or(ink::TINT, |ground| washed(ground, if is_face { FACE_WASH } else { EMBLEM_WASH }));
        // The light behind a face would only darken that wash.
        let shapes = drawn.items.iter().skip_while(|item| matches!(item, Item::Glow(..))).cloned().collect();
        let place = Placement { at: corner, scale: side / drawn.size.0.max(1.0), turn: 0.0 };
        let mut items = vec![Item::Fill(frame.outline(), Paint::Flat(ground)), Item::Place(vec![place], shapes)];
        items.extend(mat(frame, corner, side));
        items
    }
}

fn washed(Colour(channels): Colour, wash: f32) -> Colour {
    Colour(channels.map(|channel| u8::MAX - (f32::from(u8::MAX - channel) * wash) as u8))
}

/// Hides what a drawing has outside its frame: a little past each edge, and the corners round a circle.
fn mat(frame: Frame, corner: Point, side: f32) -> Vec<Item> {
    let (lap, radius) = (side * 0.04, side / 2.0);
    let edge = Outline::Rect(corner.0 - lap / 2.0, corner.1 - lap / 2.0, side + lap, side + lap, 0.0);
    let mut items = vec![Item::Stroke(edge, lap, ink::PAPER)];
    if let Frame::Circle(centre, _) = frame {
        let (far, pull) = (radius + lap / 2.0, radius * QUARTER);
        let spandrel = Outline::Path(vec![
            Segment::Move(radius, 0.0),
            Segment::Curve(radius, pull, pull, radius, 0.0, radius),
            Segment::Line(0.0, far),
            Segment::Line(far, far),
            Segment::Line(far, 0.0),
            Segment::Close,
        ]);
        let corners = [0.0, 90.0, 180.0, 270.0].map(|turn| Placement { at: centre, turn, scale: 1.0 });
        items.push(Item::Place(corners.into(), vec![Item::Fill(spandrel, Paint::Flat(ink::PAPER))]));
    }
    items
}
