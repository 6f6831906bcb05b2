//! Someone's face: the user's picture, or else our drawn portrait, or else an emblem.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use egui::mutex::Mutex;
use egui::{Color32, ColorImage, Context, Id, Painter, Rect, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui};

use super::paint::raster;
use super::{pictures, theme};
use crate::rules::{Character, Crop, Rank};
use crate::store::art;
use crate::store::pictures::Pictures;
use crate::table::Side;

/// The sizes at which a face is drawn, in pixels. One that is up to twice too large shrinks smoothly.
const SIDES: [usize; 8] = [32, 48, 64, 96, 128, 192, 256, 384];
/// The tint of someone who has acted, or is down.
pub const DIMMED: Color32 = Color32::from_gray(150);

/// All that it takes to paint a face.
#[derive(Clone, Copy)]
pub struct Face<'a> {
    /// A stored picture, by its name.
    pub portrait: Option<&'a str>,
    pub crop: Option<Crop>,
    /// As [`Character::likeness`] gives it.
    pub likeness: &'a str,
    pub side: Side,
}

/// Fills `rect`, which should be square, and edges it in the side's colour.
pub fn paint(ui: &Ui, pictures: &Pictures, rect: Rect, sheet: &Character, side: Side) {
    Face::of(sheet, side).paint(ui, pictures, rect, Color32::WHITE);
}

/// The side that a sheet is shown on while it is in no fight.
pub fn usual_side(sheet: &Character) -> Side {
    if sheet.rank == Rank::Hero { Side::Heroes } else { Side::Foes }
}

/// The heroes' side are round, and foes square.
pub fn corner(side: Side, width: f32) -> f32 {
    width * if side == Side::Heroes { 0.5 } else { 0.2 }
}

impl<'a> Face<'a> {
    pub fn of(sheet: &'a Character, side: Side) -> Self {
        Self { portrait: sheet.portrait.as_deref(), crop: sheet.crop, likeness: sheet.likeness(), side }
    }

    /// Like [`paint`], with a tint such as [`DIMMED`].
    pub fn paint(self, ui: &Ui, pictures: &Pictures, rect: Rect, tint: Color32) {
        if ui.is_rect_visible(rect) {
            let edge = Stroke::new((rect.width() / 36.0).clamp(1.0, 3.0), theme::palette(ui).side(self.side) * tint);
            self.fill(ui.painter(), pictures, rect.shrink(0.5), tint, 1.0);
            ui.painter().rect_stroke(rect, corner(self.side, rect.width()), edge, StrokeKind::Inside);
        }
    }

    /// With no edge. `zoom` is how much the shape will be enlarged once it is painted.
    pub fn fill(self, painter: &Painter, pictures: &Pictures, rect: Rect, tint: Color32, zoom: f32) {
        let ctx = painter.ctx();
        let own = self.portrait.and_then(|name| pictures::portrait(ctx, pictures, name, self.crop).ready());
        let texture =
            own.unwrap_or_else(|| drawn(ctx, self.likeness, rect.width() * zoom * painter.pixels_per_point()));
        painter.add(pictures::square(&texture, rect, corner(self.side, rect.width()), tint));
    }
}

fn drawn(ctx: &Context, likeness: &str, pixels: f32) -> TextureHandle {
    /// A texture is its context's, but the pixels serve any.
    static IMAGES: LazyLock<Mutex<HashMap<Id, Arc<ColorImage>>>> = LazyLock::new(Mutex::default);

    let side = SIDES.into_iter().find(|&side| side as f32 >= pixels * 1.4).unwrap_or(512);
    let id = Id::unique(("face", likeness, side));
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let draw = || Arc::new(raster::square(&art::likeness(likeness), side));
        let image = Arc::clone(IMAGES.lock().entry(id).or_insert_with(draw));
        let texture = ctx.load_texture("face", image, TextureOptions::LINEAR);
        ctx.data_mut(|data| _ = data.insert_temp(id, texture.clone()));
        texture
    })
}
