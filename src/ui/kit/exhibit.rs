//! What a handout shows, at any size.

use std::sync::Arc;

use egui::emath::TSTransform;
use egui::mutex::Mutex;
use egui::text::LayoutJob;
use egui::{Align2, Color32, Image, Rect, Stroke, StrokeKind, Ui, Vec2};

use super::paint::{self, Canvas};
use super::pictures::{self, Texture};
use super::theme::{self, PARCHMENT};
use crate::adventure::Exhibit;
use crate::links;
use crate::store::art;
use crate::store::pictures::Pictures;

/// The paper of a page of words, in either theme.
pub const PAPER: Color32 = Color32::from_rgb(0xef, 0xe0, 0xbd);

/// Takes up `size`, and paints the whole exhibit within it.
pub fn thumbnail(ui: &mut Ui, exhibit: &Exhibit, store: &Pictures, size: Vec2) {
    let room = ui.allocate_space(size).1;
    if !ui.is_rect_visible(room) || !room.is_positive() {
        return;
    }
    match exhibit {
        Exhibit::Picture(name) => match pictures::texture(ui.ctx(), store, name, pictures::PORTRAIT) {
            Texture::Ready(texture) => Image::new(&texture).paint_at(ui, pictures::whole_within(&texture, room)),
            Texture::Loading => {}
            Texture::Failed(_) => lost(ui, room),
        },
        Exhibit::Art(name) => match art_within(name, room) {
            Some(place) => paint_art(ui, name, place),
            None => lost(ui, room),
        },
        Exhibit::Words(text) => letter(ui, text, room),
    }
}

/// Where the whole of a bundled handout goes, as large as fits in `room`.
pub fn art_within(name: &str, room: Rect) -> Option<Rect> {
    let size = paint::pos(art::handout(name)?.size).to_vec2();
    Some(Rect::from_center_size(room.center(), size * (room.size() / size).min_elem()))
}

pub fn paint_art(ui: &Ui, name: &str, place: Rect) {
    let Some(drawing) = art::handout(name).filter(|_| place.is_positive()) else { return };
    let id = ui.scope_id().with(("handout", name));
    let canvas = ui.ctx().data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<Canvas>>>(id).clone());
    let to_screen = TSTransform::new(place.min.to_vec2(), place.width() / drawing.size.0);
    canvas.lock().paint(&ui.painter_at(place), &drawing, to_screen);
}

/// A page seen from too far off to read.
fn letter(ui: &Ui, text: &str, room: Rect) {
    let page = Rect::from_center_size(room.center(), room.size().min(Vec2::splat(room.height())));
    ui.painter().rect(page, 2.0, PAPER, Stroke::new(1.0, PARCHMENT.outline), StrokeKind::Inside);
    let inside = page.shrink(page.width() * 0.1);
    let opening = text.char_indices().nth(400).map_or(text, |(end, _)| &text[..end]);
    let job = LayoutJob::simple(links::plain(opening).into(), theme::italic(6.0), PARCHMENT.text, inside.width());
    ui.painter_at(inside).galley(inside.min, ui.painter().layout_job(job), PARCHMENT.text);
}

fn lost(ui: &Ui, room: Rect) {
    let palette = theme::palette(ui);
    ui.painter().rect_stroke(room, 2.0, Stroke::new(1.0, palette.line), StrokeKind::Inside);
    ui.painter().text(room.center(), Align2::CENTER_CENTER, "Lost", theme::regular(theme::BODY), palette.warning);
}
