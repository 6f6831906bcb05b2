use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Area, Color32, CursorIcon, Frame, Id, Layout, Order, Rect, Response, Role, Sense, Stroke,
    StrokeKind, TextEdit, TextFormat, Ui, UiBuilder, Vec2, Widget, WidgetInfo, vec2,
};

use super::{Button, Focus};
use crate::ui::kit::theme::{self, CONTROL};
use crate::ui::kit::typing::spell::{self, Kind, Typed};

/// A whole number that can be clicked and typed over. It changes with each digit, and Esc takes that back.
/// Typing that is out of range is pointed out, and changes nothing.
#[must_use]
pub struct Number<'a, N> {
    name: String,
    value: &'a mut N,
    range: RangeInclusive<N>,
    size: Vec2,
    font_size: f32,
    colour: Option<Color32>,
    out_of: bool,
    focus: Focus,
}

impl<'a, N: Numeric> Number<'a, N> {
    /// `name` is the accessible name.
    pub fn new(name: impl Into<String>, value: &'a mut N) -> Self {
        let (name, range, size) = (name.into(), N::MIN..=N::MAX, Vec2::splat(CONTROL));
        Self { name, value, range, size, font_size: 15.0, colour: None, out_of: false, focus: Focus::Leave }
    }

    pub fn range(self, range: RangeInclusive<N>) -> Self {
        Self { range, ..self }
    }

    pub fn size(self, size: Vec2, font_size: f32) -> Self {
        Self { size, font_size, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// Shows the top of the range too, as in "3/5".
    pub fn out_of(self) -> Self {
        Self { out_of: true, ..self }
    }

    pub fn focus(self, focus: Focus) -> Self {
        Self { focus, ..self }
    }

    /// Sets the value to the nearest in range, and says whether that changed it.
    fn set(&mut self, wanted: f64) -> bool {
        let value = N::from_f64(wanted.min(self.range.end().to_f64()).max(self.range.start().to_f64()));
        std::mem::replace(self.value, value) != value
    }

    fn allows(&self, number: f64) -> bool {
        (self.range.start().to_f64()..=self.range.end().to_f64()).contains(&number)
    }

    /// Says under the box what it can hold.
    fn object(&self, ui: &Ui, id: Id, rect: Rect) {
        let area = Area::new(id.with("range")).order(Order::Tooltip).interactable(false).fade_in(false);
        area.fixed_pos(rect.left_bottom() + vec2(0.0, 4.0)).show(ui.ctx(), |ui| {
            ui.set_min_width(170.0);
            let (least, most) = (self.range.start().to_f64(), self.range.end().to_f64());
            Frame::popup(ui.style()).show(ui, |ui| super::warning(ui, format!("From {least} to {most}")));
        });
    }

    fn show(&mut self, ui: &mut Ui) -> Response {
        let id = ui.make_persistent_id(&self.name);
        let (_, rect) = ui.allocate_space(self.size);
        let editing = ui.is_enabled()
            && ui.memory_mut(|memory| {
                if self.focus == Focus::Take {
                    memory.request_focus(id);
                }
                memory.interested_in_focus(id, ui.layer_id());
                memory.has_focus(id)
            });
        let (mut response, wanted) = if editing {
            self.editor(ui, id, rect)
        } else {
            (self.at_rest(ui, id, rect), spell::escaped(ui.ctx(), id).as_deref().and_then(whole))
        };
        // What the box held at first may be out of range, and is given back as it was.
        let changed = wanted.map(N::from_f64).is_some_and(|wanted| std::mem::replace(self.value, wanted) != wanted);
        response.flags.set(egui::response::Flags::CHANGED, changed);
        response
    }

    fn ink(&self, ui: &Ui) -> Color32 {
        self.colour.unwrap_or(theme::palette(ui).text)
    }

    fn at_rest(&self, ui: &Ui, id: Id, rect: Rect) -> Response {
        let palette = theme::palette(ui);
        let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::Text);
        response.widget_info(|| WidgetInfo {
            value: Some(self.value.to_f64()),
            ..WidgetInfo::labeled(Role::SpinButton, ui.is_enabled(), &self.name)
        });
        if response.hovered() {
            ui.painter().rect(rect, 4.0, palette.well, Stroke::new(1.0, palette.outline), StrokeKind::Inside);
        }
        let shown = self.value.to_f64().to_string().replace('-', "−");
        let mut job = LayoutJob::single_section(shown, TextFormat::simple(theme::bold(self.font_size), self.ink(ui)));
        if self.out_of {
            let format = TextFormat::simple(theme::regular(self.font_size), palette.quiet);
            job.append(&format!("/{}", self.range.end().to_f64()), 1.0, format);
        }
        let words = ui.painter().layout_job(job);
        ui.painter().galley(rect.center() - words.size() / 2.0, words, palette.text);
        if response.clicked() {
            response.request_focus();
        }
        response
    }

    /// Also returns the number that a keystroke asks for.
    fn editor(&self, ui: &mut Ui, id: Id, rect: Rect) -> (Response, Option<f64>) {
        let (palette, shown) = (theme::palette(ui), self.value.to_f64().to_string());
        if !spell::is_in(ui.ctx(), id) {
            super::select_all(ui, id, &shown);
        }
        ui.painter().rect(rect, 4.0, palette.well, Stroke::new(1.5, palette.brass), StrokeKind::Inside);
        let Typed { response, text, first } = spell::show(ui, id, Kind::Number, &shown, |ui, typed| {
            let edit = TextEdit::singleline(typed).id(id).font(theme::bold(self.font_size)).text_color(self.ink(ui));
            let edit = edit.frame(Frame::NONE).char_limit(4).desired_width(rect.width()).align(Align2::CENTER_CENTER);
            let response = ui.place(rect, edit).accessible_name(&self.name);
            if whole(typed).is_some_and(|number| !self.allows(number)) {
                self.object(ui, id, rect);
                if super::Field::entered(&response) {
                    response.request_focus();
                    super::select_all(ui, id, typed);
                }
            }
            response
        });
        super::scroll::reveal(&response);
        let wanted =
            whole(&text).filter(|&number| self.allows(number)).or(whole(&first)).filter(|_| response.changed());
        (response, wanted)
    }
}

fn whole(typed: &str) -> Option<f64> {
    typed.trim().parse::<i32>().ok().map(f64::from)
}

impl<N: Numeric> Widget for Number<'_, N> {
    fn ui(mut self, ui: &mut Ui) -> Response {
        self.show(ui)
    }
}

/// Minus, a [`Number`], plus: `ui.add(Stepper::new("Threat dice", &mut dice).range(0..=3))`
///
/// The buttons are named "NAME down" and "NAME up". The response is the number's, `changed` when the value is.
#[must_use]
pub struct Stepper<'a, N> {
    number: Number<'a, N>,
    slim: bool,
}

impl<'a, N: Numeric> Stepper<'a, N> {
    pub fn new(name: impl Into<String>, value: &'a mut N) -> Self {
        Self::around(Number::new(name, value))
    }

    /// For a number with its own size, colour or focus.
    pub fn around(number: Number<'a, N>) -> Self {
        Self { number, slim: false }
    }

    pub fn range(self, range: RangeInclusive<N>) -> Self {
        Self { number: self.number.range(range), ..self }
    }

    /// Quiet buttons, no taller than a line of text.
    pub fn slim(self) -> Self {
        let width = if self.number.out_of { 30.0 } else { 18.0 };
        Self { number: self.number.size(vec2(width, 18.0), theme::BODY), slim: true }
    }

    fn step(&mut self, ui: &mut Ui, sign: &str, direction: &str, by: f64) -> bool {
        let number = &mut self.number;
        let value = number.value.to_f64();
        let room = if by < 0.0 { *number.value > *number.range.start() } else { *number.value < *number.range.end() };
        let button = Button::new(sign).name(format!("{} {direction}", number.name));
        let button = if self.slim { button.quiet().square(18.0) } else { button.square(CONTROL) };
        ui.add_enabled(room, button).clicked() && number.set(value + by)
    }
}

impl<N: Numeric> Widget for Stepper<'_, N> {
    fn ui(mut self, ui: &mut Ui) -> Response {
        let (side, gap) = if self.slim { (18.0, 0.0) } else { (CONTROL, 2.0) };
        let size = vec2(self.number.size.x + 2.0 * (side + gap), self.number.size.y.max(side));
        // A button at its limit would let its click through to whatever lies beneath.
        let (rect, _) = ui.allocate_exact_size(size, Sense::CLICK);
        let builder = UiBuilder::new().id_salt(&self.number.name).max_rect(rect);
        let ui = &mut ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
        ui.spacing_mut().item_spacing.x = gap;
        let down = self.step(ui, "−", "down", -1.0);
        let mut response = self.number.show(ui);
        if self.step(ui, "+", "up", 1.0) || down {
            response.mark_changed();
        }
        response
    }
}
