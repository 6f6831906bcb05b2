//! The dialog in which a portrait is moved and zoomed behind its frame.

use egui::epaint::RectShape;
use egui::{
    Align2, Color32, Context, CursorIcon, EventFilter, Key, Pos2, Rect, Response, Role, Sense, Slider, Stroke,
    StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use crate::rules::{Character, Crop, Square};
use crate::store::pictures::Pictures;
use crate::table::Side;
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::form::{caption, hint};
use crate::ui::kit::pictures::{self, Texture};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{face, theme};

const STAGE: f32 = 320.0;
/// How much of the stage is inside the frame.
const FRAME: f32 = 0.75;
/// What a press of an arrow moves, as a part of the frame.
const NUDGE: f32 = 0.04;
const ZOOM_STEP: f32 = 1.1;

#[derive(Debug, Default)]
pub struct Cropping {
    /// The middle as a part of the picture each way, and the zoom: finer than a [`Crop`], for a slow drag to add up.
    moved: Option<(Pos2, f32)>,
    /// The sheet's own crop is to be forgotten.
    is_reset: bool,
    has_taken_focus: bool,
}

/// The square of a picture that is in the frame, in its texture's pixels.
struct View<'a> {
    picture: &'a TextureHandle,
    size: Vec2,
    square: Rect,
}

impl Cropping {
    /// Gives the sheet's new crop, once the narrator is done.
    pub fn ui(&mut self, ctx: &Context, sheet: &Character, store: &Pictures) -> Answer<Option<Crop>> {
        let Some(name) = &sheet.portrait else { return Answer::Dismissed };
        dialog::show(ctx, "Crop the portrait", |ui| {
            match pictures::uncropped(ctx, store, name) {
                (Texture::Ready(picture), Some(usual)) => return self.contents(ui, sheet, &picture, usual),
                (Texture::Failed(error), _) => _ = widgets::warning(ui, error.to_string()),
                _ => hint(ui, "Preparing the picture…"),
            }
            dialog::buttons(ui, |ui| dialog::cancel_button(ui, "Cancel"));
            None
        })
    }

    fn contents(
        &mut self,
        ui: &mut Ui,
        sheet: &Character,
        picture: &TextureHandle,
        usual: Crop,
    ) -> Option<Option<Crop>> {
        let (kept, side) = (sheet.crop.filter(|_| !self.is_reset), face::usual_side(sheet));
        let mut view = View::of(picture, kept.unwrap_or(usual));
        self.moved.into_iter().for_each(|(middle, zoom)| view.place(middle, zoom));
        let before = view.square;

        hint(ui, "Drag the picture, and scroll to zoom. The arrow keys, + and − do the same.");
        // On a short window the buttons stay in view.
        let room = (ui.ctx().content_rect().height() - 270.0).min(ui.available_width() - 170.0);
        let row = ui.horizontal_top(|ui| {
            let stage = ui.allocate_response(Vec2::splat(room.clamp(120.0, STAGE)), Sense::drag());
            stage.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The portrait in its frame"));
            if stage.drag_started() || (!ui.is_sizing_pass() && !std::mem::replace(&mut self.has_taken_focus, true)) {
                stage.request_focus();
            }
            view.steer(ui, &stage);
            view.paint_stage(ui, stage.rect, side);
            widgets::focus_ring(ui, &stage, theme::RADIUS);
            view.paint_previews(ui, vec2(ui.available_width(), stage.rect.height()), side);
            stage
        });
        let slider = ui.horizontal(|ui| view.slider(ui, row.inner.rect.width())).inner;
        if view.square != before {
            self.moved = Some((view.middle(), view.zoom()));
            ui.ctx().request_repaint();
        }

        let on_a_button = ui.memory(|it| it.focused().is_some_and(|id| id != row.inner.id && id != slider.id));
        let entered = !on_a_button && ui.input(|input| input.key_pressed(Key::Enter));
        let crop = if self.moved.is_some() { Some(view.crop()) } else { kept };
        dialog::buttons(ui, |ui| {
            let done = ui.add(Button::new("Done").primary().key("Enter").name("Keep this crop")).clicked();
            dialog::cancel_button(ui, "Cancel");
            if ui.add_enabled(crop.is_some(), Button::new("Reset").quiet().name("Reset the crop")).clicked() {
                *self = Self { is_reset: true, ..Self::default() };
            }
            (done || entered).then_some(crop)
        })
    }
}

impl<'a> View<'a> {
    fn of(picture: &'a TextureHandle, crop: Crop) -> Self {
        let size = Vec2::from(picture.resolution().map(|side| side as f32));
        let Square { left, top, side } = crop.square(size.x, size.y);
        Self { picture, size, square: Rect::from_min_size(pos2(left, top), Vec2::splat(side)) }
    }

    fn crop(&self) -> Crop {
        let square = Square { left: self.square.left(), top: self.square.top(), side: self.square.width() };
        Crop::of(square, self.size.x, self.size.y)
    }

    fn middle(&self) -> Pos2 {
        (self.square.center().to_vec2() / self.size).to_pos2()
    }

    fn zoom(&self) -> f32 {
        self.size.min_elem() / self.square.width()
    }

    /// As near as stays within the picture.
    fn place(&mut self, middle: Pos2, zoom: f32) {
        let side = Vec2::splat(self.size.min_elem() / zoom.clamp(1.0, closest()));
        let corner = (middle.to_vec2() * self.size - side / 2.0).min(self.size - side).max(Vec2::ZERO);
        self.square = Rect::from_min_size(corner.to_pos2(), side);
    }

    fn steer(&mut self, ui: &Ui, stage: &Response) {
        let (mut shift, mut closer) = (stage.drag_delta() / (stage.rect.width() * FRAME), 1.0_f32);
        if let Some(pointer) = stage.hover_pos() {
            ui.ctx().set_cursor_icon(if stage.dragged() { CursorIcon::Grabbing } else { CursorIcon::Grab });
            let wheel = ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y));
            let wanted = (wheel / 400.0).exp() * ui.input(|input| input.zoom_delta());
            if wanted != 1.0 {
                closer = (self.zoom() * wanted).clamp(1.0, closest()) / self.zoom();
                // What is under the pointer stays there.
                shift -= (pointer - stage.rect.center()) / (stage.rect.width() * FRAME) * (1.0 - 1.0 / closer);
            }
        }
        if stage.has_focus() {
            let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(stage.id, arrows));
            let presses =
                |key| ui.input(|input| if input.modifiers.command { 0 } else { input.num_presses(key) }) as f32;
            let (across, down) =
                (presses(Key::ArrowRight) - presses(Key::ArrowLeft), presses(Key::ArrowDown) - presses(Key::ArrowUp));
            shift += vec2(across, down) * NUDGE;
            closer *= ZOOM_STEP.powf(presses(Key::Plus) + presses(Key::Equals) - presses(Key::Minus));
        }
        if shift != Vec2::ZERO || closer != 1.0 {
            self.place(self.middle() - shift * self.square.size() / self.size, self.zoom() * closer);
        }
    }

    fn slider(&mut self, ui: &mut Ui, width: f32) -> Response {
        caption(ui, "Zoom", 44.0);
        ui.spacing_mut().slider_width = width - 44.0 - ui.spacing().item_spacing.x;
        let mut zoom = self.zoom().clamp(1.0, closest());
        let slider = Slider::new(&mut zoom, 1.0..=closest()).logarithmic(true).smart_aim(false).show_value(false);
        let slider = ui.add(slider.trailing_fill(true)).accessible_name("Zoom of the portrait");
        if slider.changed() {
            self.place(self.middle(), zoom);
        }
        slider
    }

    fn within(&self, rect: Rect, side: Side) -> RectShape {
        let part = |corner: Pos2| (corner.to_vec2() / self.size).to_pos2();
        let part = Rect::from_min_max(part(self.square.min), part(self.square.max));
        RectShape::filled(rect, face::corner(side, rect.width()), Color32::WHITE).with_texture(self.picture.id(), part)
    }

    fn paint_stage(&self, ui: &Ui, stage: Rect, side: Side) {
        let (painter, frame) = (ui.painter_at(stage), Rect::from_center_size(stage.center(), stage.size() * FRAME));
        let scale = frame.width() / self.square.width();
        let whole = Rect::from_min_size(frame.min - self.square.min.to_vec2() * scale, self.size * scale);
        painter.rect_filled(stage, 0.0, theme::DARK.well);
        let all = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(self.picture.id(), whole, all, Color32::from_gray(90));
        painter.add(self.within(frame, side));
        let edge = Stroke::new(2.0, theme::DARK.brass);
        painter.rect_stroke(frame, face::corner(side, frame.width()), edge, StrokeKind::Outside);
    }

    /// The token above, and below it a corner of the printed sheet.
    fn paint_previews(&self, ui: &mut Ui, size: Vec2, side: Side) {
        let (room, palette, painter) = (ui.allocate_space(size).1, theme::palette(ui), ui.painter());
        let (token, sheet) = room.with_min_x(room.left() + 8.0).split_top_bottom_at_fraction(0.42);
        for (room, words, ground, ink, edge) in [
            (token.with_max_y(token.bottom() - 8.0), "Token", palette.well, palette.quiet, palette.side(side)),
            (sheet, "On the sheet", Color32::WHITE, theme::PARCHMENT.quiet, theme::PARCHMENT.text),
        ] {
            painter.rect(room, theme::RADIUS, ground, Stroke::new(1.0, palette.line), StrokeKind::Inside);
            let foot = room.center_bottom() - vec2(0.0, 6.0);
            let above = room
                .with_max_y(painter.text(foot, Align2::CENTER_BOTTOM, words, theme::regular(theme::BODY), ink).top());
            let face = Rect::from_center_size(
                above.center() + vec2(0.0, 3.0),
                Vec2::splat(above.size().min_elem().max(0.0) * 0.76),
            );
            painter.add(self.within(face, side));
            painter.rect_stroke(face, face::corner(side, face.width()), Stroke::new(2.0, edge), StrokeKind::Middle);
        }
    }
}

fn closest() -> f32 {
    f32::from(*Crop::ZOOMS.end()) / 100.0
}
