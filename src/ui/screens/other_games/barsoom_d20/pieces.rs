//! What the pages share.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{
    Align2, Color32, Frame, Label, Margin, Response, RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2,
};

use super::parts;
use crate::other_games::barsoom_d20::{Campaign, Character, Condition, Id, Mood, Origin, Outcome, Role, Side, Topic};
use crate::ui::kit::widgets::{self, Badge, Button, Chip, Field, Number};
use crate::ui::kit::{form, theme};

pub(super) fn ink(ui: &Ui, side: Side) -> Color32 {
    let palette = theme::palette(ui);
    match side {
        Side::Party => palette.hero,
        Side::Foes => palette.foe,
        Side::Offstage => palette.quiet,
    }
}

/// With a true minus sign.
pub(super) fn figure(number: impl Into<i32>) -> String {
    number.into().to_string().replace('-', "−")
}

/// For an empty page. Returns the kind of character to roll up.
pub(super) fn welcome(ui: &mut Ui, title: &str, words: &str) -> Option<Role> {
    let mut wanted = None;
    form::card(ui, ("welcome", 0), |ui| {
        ui.add_space(10.0);
        ui.label(theme::title(title, 26.0).color(theme::palette(ui).brass));
        ui.add(Label::new(words).wrap());
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            if ui.add(Button::new("Roll up a player character").primary()).clicked() {
                wanted = Some(Role::Player);
            }
            if ui.add(Button::new("Roll up an NPC")).clicked() {
                wanted = Some(Role::Npc);
            }
        });
        ui.add_space(10.0);
    });
    wanted
}

/// Cells of equal width, in as few rows as keep each `least` wide.
pub(super) fn grid(ui: &mut Ui, count: usize, least: f32, mut cell: impl FnMut(&mut Ui, usize)) {
    let (gap, whole) = (ui.spacing().item_spacing.x, ui.available_width());
    let fitting = (((whole + gap) / (least + gap)) as usize).max(1);
    let across = count.div_ceil(count.div_ceil(fitting).max(1)).max(1);
    let width = ((whole + gap) / across as f32 - gap).floor();
    for first in (0..count).step_by(across) {
        ui.horizontal_top(|ui| {
            for place in first..count.min(first + across) {
                ui.vertical(|ui| {
                    ui.set_width(width);
                    ui.push_id(place, |ui| cell(ui, place));
                });
            }
        });
    }
}

/// A small card with its caption on top and everything centred.
pub(super) fn plaque(ui: &mut Ui, caption: &str, marked: bool, contents: impl FnOnce(&mut Ui)) -> Response {
    let palette = theme::palette(ui);
    let edge = Stroke::new(1.0, if marked { palette.brass } else { palette.line });
    let shown = widgets::card(ui).stroke(edge).inner_margin(Margin::symmetric(4, 6)).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 18.0));
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                caption,
                theme::regular(theme::BODY),
                palette.quiet,
            );
            contents(ui);
        });
    });
    shown.response
}

/// A number to click and type over, in a well that shows that it can be.
pub(super) fn boxed<N: Numeric>(ui: &mut Ui, name: &str, value: &mut N, range: RangeInclusive<N>) {
    let (palette, behind) = (theme::palette(ui), ui.painter().add(egui::Shape::Noop));
    let rect = ui.add(Number::new(name, value).range(range).size(vec2(36.0, theme::CONTROL), 15.0)).rect;
    let edge = Stroke::new(1.0, palette.line);
    ui.painter().set(behind, egui::epaint::RectShape::new(rect, 4.0, palette.well, edge, StrokeKind::Inside));
}

/// A caption and its [`boxed`] number, which wrap as one.
pub(super) fn entry<N: Numeric>(ui: &mut Ui, caption: &str, name: &str, value: &mut N, range: RangeInclusive<N>) {
    let words = ui.painter().layout_no_wrap(caption.into(), theme::regular(theme::BODY), Color32::PLACEHOLDER);
    if ui.layout().main_wrap && ui.available_size_before_wrap().x < words.size().x + 48.0 {
        ui.end_row();
    }
    form::caption(ui, caption, 0.0);
    boxed(ui, name, value, range);
}

/// Says whose number it is, since the source itself does not give it.
pub(super) fn origin(ui: &mut Ui, origin: Origin) {
    match origin {
        Origin::House => parts::house_value(ui),
        Origin::OtherPages => {
            let badge = ui.add(Badge::new(origin.name(), theme::palette(ui).quiet));
            badge.on_hover_text("It is from other pages by the same author, and you may change it");
        }
    }
}

pub(super) fn switch(ui: &mut Ui, label: &str, on: &mut bool) {
    *on ^= ui.add(Chip::new(label, *on)).clicked();
}

/// A menu of the values of some kind.
pub(super) fn menu<T: Copy>(ui: &mut Ui, name: &str, value: &mut T, all: &[T], label: fn(T) -> &'static str) {
    if let Some(picked) = form::pick(ui, name, label(*value), all.iter().copied(), |option| label(*option)) {
        *value = picked;
    }
}

/// Short enough for a button.
pub(super) fn short(name: &str) -> String {
    name.char_indices().nth(22).map_or(name.into(), |(end, _)| format!("{}…", &name[..end]))
}

/// A menu of characters, led by `nobody` if that may be picked.
pub(super) fn pick_character<'a>(
    ui: &mut Ui,
    name: &str,
    current: Option<&Character>,
    nobody: Option<&str>,
    options: impl IntoIterator<Item = &'a Character>,
) -> Option<Option<Id>> {
    let shown = current.map_or(nobody.unwrap_or("Nobody").into(), |who| short(who.title()));
    let named = options.into_iter().map(|who| (Some(who.id), short(who.title())));
    let options = nobody.map(|nobody| (None, nobody.to_owned())).into_iter().chain(named);
    form::pick(ui, name, &shown, options, |(_, label)| label.as_str()).map(|(id, _)| id)
}

/// What has been typed for some dice.
#[derive(Default)]
pub(super) struct DiceBox {
    pub typed: String,
    /// It takes the keyboard when it is next shown.
    pub focus: bool,
    field: Option<egui::Id>,
}

impl DiceBox {
    /// The box and its button, in the caller's row. Returns whether to make the move.
    pub fn show(&mut self, ui: &mut Ui, name: &str, (count, sides): (usize, u8), button: Button) -> bool {
        let pressed = ui.add(button).clicked();
        let field = parts::dice_box(ui, name, &mut self.typed, count, sides);
        if std::mem::take(&mut self.focus) {
            field.request_focus();
        }
        self.field = Some(field.id);
        (pressed || Field::entered(&field)) && parts::is_sound(ui, &field, &self.typed, count, sides)
    }

    /// Forgets what was typed for other dice, and takes the keyboard unless something else has it.
    pub fn start_afresh(&mut self, ui: &Ui) {
        self.typed.clear();
        self.focus |= ui.memory(|memory| memory.focused()).is_none_or(|focused| Some(focused) == self.field);
    }

    /// Empties the box once its move is made.
    pub fn spent<T>(&mut self, played: Option<T>) -> Option<T> {
        if played.is_some() {
            self.typed.clear();
        }
        played
    }
}

pub(super) fn outcomes(ui: &mut Ui, game: &Campaign, topic: Topic) {
    game.outcomes(topic).for_each(|shown| outcome(ui, shown));
}

fn outcome(ui: &mut Ui, outcome: &Outcome) {
    let palette = theme::palette(ui);
    let ink = match outcome.mood {
        Mood::Good => palette.brass,
        Mood::Plain => palette.text,
        Mood::Bad => palette.foe,
    };
    Frame::new().fill(palette.well).corner_radius(8).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            if let Some(total) = outcome.total {
                let (_, rect) = ui.allocate_space(vec2(58.0, 58.0));
                ui.painter().rect_stroke(rect, 8.0, Stroke::new(1.5, ink), StrokeKind::Inside);
                ui.painter().text(rect.center(), Align2::CENTER_CENTER, figure(total), theme::bold(26.0), ink);
                ui.add_space(4.0);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                widgets::line(ui, &outcome.about);
                ui.add(Label::new(RichText::new(&outcome.verdict).font(theme::bold(20.0)).color(ink)).wrap());
                if !outcome.working.is_empty() {
                    form::hint(ui, &outcome.working);
                }
            });
        });
    });
}

/// "7 / 12", and a bar in the rest of the row.
pub(super) fn health(ui: &mut Ui, who: &Character) {
    let palette = theme::palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    let words = format!("{} / {}", figure(who.hit_points), who.most_hit_points);
    let name = format!("{}: {words} hit points", who.title());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &name));
    let colour = if who.condition() == Condition::Standing { palette.text } else { palette.injury };
    let number = ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, words, theme::bold(theme::BODY), colour);
    let bar = rect.with_max_x(number.left().min(rect.right() - 56.0) - 8.0).shrink2(vec2(0.0, 4.5));
    let share = (f32::from(who.hit_points) / f32::from(who.most_hit_points)).clamp(0.0, 1.0);
    ui.painter().rect(bar, 4.0, palette.well, Stroke::new(1.0, palette.line), StrokeKind::Inside);
    if share > 0.0 {
        ui.painter().rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 4.0, ink(ui, who.side));
    }
}

/// Nothing, for someone who is standing.
pub(super) fn condition(ui: &mut Ui, who: &Character) {
    let palette = theme::palette(ui);
    let (text, colour) = match who.condition() {
        Condition::Standing => return,
        Condition::Stunned => ("Stunned: d12", palette.warning),
        Condition::Bleeding => ("Bleeding", palette.injury),
        Condition::Unconscious => ("Unconscious", palette.confusion),
        Condition::Dead => ("Dead", palette.quiet),
    };
    ui.add(Badge::new(text, colour));
}

/// A name that is only painted, cut short to fit.
pub(super) fn name(ui: &mut Ui, who: &Character) {
    let colour = if who.is_conscious() { theme::palette(ui).text } else { theme::palette(ui).quiet };
    let text = egui::WidgetText::from(RichText::new(who.title()).font(theme::bold(15.0)).color(colour));
    let words = text.into_galley(ui, Some(egui::TextWrapMode::Truncate), ui.available_width(), egui::TextStyle::Body);
    let (_, rect) = ui.allocate_space(words.size());
    ui.painter().galley(rect.min, words, colour);
}

/// A character's card, which is pressed as a whole.
pub(super) fn pressable(
    ui: &mut Ui,
    label: &str,
    id: Id,
    edge: Option<Color32>,
    contents: impl FnOnce(&mut Ui),
) -> Response {
    let palette = theme::palette(ui);
    let card = ui.scope_builder(egui::UiBuilder::new().id_salt(id).sense(Sense::click()), |ui| {
        let fill = if ui.response().hovered() { palette.control } else { palette.card };
        widgets::card(ui).fill(fill).inner_margin(Margin::symmetric(10, 6)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().interact_size.y = 18.0;
            contents(ui);
        });
    });
    let response = card.response.on_hover_cursor(egui::CursorIcon::PointingHand);
    if let Some(edge) = edge {
        ui.painter().rect_stroke(response.rect, 8.0, Stroke::new(2.0, edge), StrokeKind::Inside);
    }
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, edge.is_some(), label));
    widgets::focus_ring(ui, &response, 8.0);
    response
}

/// Where a page that starts here must end, if it is not to scroll.
pub(super) fn floor(ui: &Ui) -> f32 {
    const MARGINS: f32 = 24.0;
    ui.cursor().top() + ui.clip_rect().height() - MARGINS
}

/// Cards that scroll by themselves down to `floor`, so that what is beside them stays in view.
pub(super) fn list(ui: &mut Ui, floor: f32, cards: impl FnOnce(&mut Ui)) {
    const LEAST_HEIGHT: f32 = 140.0;
    let height = (floor - ui.cursor().top()).max(LEAST_HEIGHT);
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    let clear_of_the_bar = Frame::new().inner_margin(Margin { right: 8, ..Margin::ZERO });
    area.show(ui, |ui| clear_of_the_bar.show(ui, |ui| widgets::following_focus(ui, cards)));
}

/// Scrolls a [`list`] to a card, as it becomes the marked one.
pub(super) fn follow(card: &Response, marked: bool) {
    let key = card.id.with("marked");
    let was_marked = card.ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(key), marked));
    if marked && !was_marked {
        card.scroll_to_me(None);
    }
}
