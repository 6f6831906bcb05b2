//! The pieces that the forms for characters and encounters share.

use std::str::FromStr;

use egui::{Align, Label, Layout, Margin, Popup, Response, Sense, Stroke, TextEdit, Ui, vec2};

use super::theme::{self, CONTROL};
use super::typing::spell::{self, Kind};
use super::widgets::{self, Button, Field, Focus, Scrolling};

/// The width of the captions beside fields.
pub const CAPTION: f32 = 52.0;

/// A heading over a rule, with `buttons` from the right edge inward.
pub fn section(ui: &mut Ui, title: &str, buttons: impl FnOnce(&mut Ui)) {
    if ui.min_rect().height() > CONTROL {
        ui.add_space(6.0);
    }
    ends(ui, buttons, |ui| drop(widgets::heading(ui, title)));
    let (rule, _) = ui.allocate_exact_size(vec2(ui.available_width(), 1.0), Sense::hover());
    ui.painter().hline(rule.x_range(), rule.top(), Stroke::new(1.0, theme::palette(ui).brass.gamma_multiply(0.45)));
}

/// One row: `right` from the right edge inward, and `left` in the room that remains.
pub fn ends(ui: &mut Ui, right: impl FnOnce(&mut Ui), left: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), CONTROL), Layout::right_to_left(Align::Center), |ui| {
        right(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), left);
    });
}

/// A card as wide as its column.
pub fn card(ui: &mut Ui, salt: (&str, usize), contents: impl FnOnce(&mut Ui)) -> Response {
    let framed = |ui: &mut Ui| {
        widgets::card(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui);
        });
    };
    ui.push_id(salt, framed).response
}

/// A caption that is only painted, so that its control alone answers to the name.
pub fn caption(ui: &mut Ui, text: &str, width: f32) {
    let ink = theme::palette(ui).quiet;
    let words = ui.painter().layout_no_wrap(text.into(), theme::regular(theme::BODY), ink);
    let (_, rect) = ui.allocate_space(vec2(width.max(words.size().x), CONTROL));
    ui.painter().galley(rect.left_center() - vec2(0.0, words.size().y / 2.0), words, ink);
}

/// A caption, and a column of controls beside it.
pub fn row(ui: &mut Ui, text: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        caption(ui, text, CAPTION);
        ui.vertical(contents);
    });
}

pub fn hint(ui: &mut Ui, text: &str) {
    ui.add(Label::new(theme::quiet(text)).wrap());
}

/// A text box that grows with its lines.
pub fn paragraph(ui: &mut Ui, name: &str, text: &mut String, hint: &str) {
    let id = ui.make_persistent_id(name);
    let response = spell::text(ui, id, Kind::Paragraph, text, |ui, typed| {
        let edit = TextEdit::multiline(typed).id(id).hint_text(Field::placeholder(hint));
        let edit = edit.desired_rows(2).desired_width(ui.available_width()).margin(Margin::symmetric(7, 4));
        ui.add(edit).accessible_name(name)
    });
    widgets::focus_ring(ui, &response, theme::RADIUS);
}

/// A box for a number that may be left blank. It takes nothing else.
pub fn optional<N: FromStr + ToString>(ui: &mut Ui, name: &str, value: &mut Option<N>, width: f32) {
    let mut typed = value.as_ref().map(N::to_string).unwrap_or_default();
    let field = Field::new(name, &mut typed).only(|typed| typed.is_empty() || typed.parse::<N>().is_ok());
    if ui.add(field.width(width).centred()).changed() {
        *value = typed.parse().ok();
    }
}

/// A menu of `options` under a button that shows `current`. Returns the one picked.
pub fn pick<T>(
    ui: &mut Ui,
    name: &str,
    current: &str,
    options: impl IntoIterator<Item = T>,
    label: impl Fn(&T) -> &str,
) -> Option<T> {
    let mut picked = None;
    Popup::menu(&ui.add(Button::new(current).menu().name(name))).show_scrolling(|ui| {
        for option in options {
            let text = label(&option);
            if ui.selectable_label(text == current, text).accessible_name(format!("{name}: {text}")).clicked() {
                picked = Some(option);
            }
        }
    });
    picked
}

pub fn remove_button(ui: &mut Ui, what: &str) -> bool {
    ui.add(sign("×", format!("Remove {what}"))).clicked()
}

fn sign(sign: &str, name: String) -> impl egui::Widget {
    move |ui: &mut Ui| ui.add(Button::new(sign).quiet().square(CONTROL).name(&name)).on_hover_text(name)
}

/// A change to the order of a list.
#[derive(Clone, Copy)]
pub enum ListEdit {
    Remove(usize),
    Swap(usize, usize),
}

impl ListEdit {
    /// Remove, down and up, from the right edge inward.
    pub fn buttons(ui: &mut Ui, item: &str, index: usize, count: usize) -> Option<Self> {
        let what = format!("{item} {}", index + 1);
        let gap = std::mem::take(&mut ui.spacing_mut().item_spacing.x);
        let remove = remove_button(ui, &what).then_some(Self::Remove(index));
        let down = ui.add_enabled(index + 1 < count, sign("↓", format!("Move {what} down")));
        let down = down.clicked().then(|| Self::Swap(index, index + 1));
        ui.spacing_mut().item_spacing.x = gap;
        let up = ui.add_enabled(index > 0, sign("↑", format!("Move {what} up")));
        let up = up.clicked().then(|| Self::Swap(index, index - 1));
        remove.or(down).or(up)
    }

    pub fn apply<T>(self, list: &mut Vec<T>) {
        match self {
            Self::Remove(index) => drop(list.remove(index)),
            Self::Swap(first, second) => list.swap(first, second),
        }
    }

    /// Where the item at `index` ends up.
    pub fn follow(self, index: usize) -> Option<usize> {
        match self {
            Self::Remove(gone) => (gone != index).then(|| index - usize::from(gone < index)),
            Self::Swap(from, to) | Self::Swap(to, from) if from == index => Some(to),
            Self::Swap(..) => Some(index),
        }
    }
}

/// Puts `item` in the list, or takes it out.
pub fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|held| *held == item) {
        Some(index) => drop(list.remove(index)),
        None => list.push(item),
    }
}

/// A document's name, in large letters. If it takes the focus, it is ready to type over.
pub fn name_box(ui: &mut Ui, label: &str, name: &mut String, focus: Focus) {
    let id = ui.make_persistent_id("name");
    let response = spell::text(ui, id, Kind::Line, name, |ui, typed| {
        let edit = TextEdit::singleline(typed).id(id).font(theme::display(24.0));
        let edit = edit.hint_text(theme::title("Name", 24.0)).margin(Margin::symmetric(8, 6));
        ui.add(edit.desired_width(ui.available_width())).accessible_name(label)
    });
    widgets::focus_ring(ui, &response, theme::RADIUS);
    if focus == Focus::Take {
        response.request_focus();
        widgets::select_all(ui, response.id, name);
    }
}
