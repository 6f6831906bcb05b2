//! What the pages share.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{
    Align2, Color32, Frame, Label, Margin, Response, RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2,
};

use super::{OpenGame, parts};
use crate::other_games::barsoom_d20::{Campaign, Character, Condition, Id, Mood, Origin, Outcome, Role, Side, Topic};
use crate::other_games::plain;
use crate::ui::kit::widgets::{self, Badge, Button, Number};
use crate::ui::kit::{controls, form, theme, tile};

pub(super) fn ink(ui: &Ui, side: Side) -> Color32 {
    let palette = theme::palette(ui);
    match side {
        Side::Party => palette.hero,
        Side::Foes => palette.foe,
        Side::Offstage => palette.quiet,
    }
}

/// For an empty page. Returns the kind of character to roll up.
pub(super) fn welcome(ui: &mut Ui, title: &str, words: &str) -> Option<Role> {
    let mut wanted = None;
    form::card(ui, ("welcome", 0), |ui| {
        ui.add_space(10.0);
        widgets::headline(ui, title, 26.0);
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

/// A small card with its caption on top and everything centred.
pub(super) fn plaque(ui: &mut Ui, caption: &str, edge: Option<Color32>, contents: impl FnOnce(&mut Ui)) -> Response {
    let frame = widgets::card(ui).stroke((1.0, edge.unwrap_or(theme::palette(ui).line)));
    let shown = frame.inner_margin(Margin::symmetric(4, 6)).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            tile::title(ui, theme::quiet(caption));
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
    controls::keep_together(ui, caption, 48.0);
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

/// A menu of characters, led by `nobody` if that may be picked.
pub(super) fn pick_character<'a>(
    ui: &mut Ui,
    name: &str,
    current: Option<&Character>,
    nobody: Option<&str>,
    options: impl IntoIterator<Item = &'a Character>,
) -> Option<Option<Id>> {
    let shown = current.map_or(nobody.unwrap_or("Nobody").into(), |who| controls::short(who.title()));
    let named = options.into_iter().map(|who| (Some(who.id), controls::short(who.title())));
    let options = nobody.map(|nobody| (None, nobody.to_owned())).into_iter().chain(named);
    form::pick(ui, name, &shown, options, |(_, label)| label.as_str()).map(|(id, _)| id)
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
    parts::result(ui, ink, outcome.total.map(plain), |ui| {
        widgets::line(ui, &outcome.about);
        parts::verdict(ui, &outcome.verdict, ink);
        if !outcome.working.is_empty() {
            form::hint(ui, &outcome.working);
        }
    });
}

/// "7 / 12", and a bar in the rest of the row.
pub(super) fn health(ui: &mut Ui, who: &Character) {
    let palette = theme::palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    let words = format!("{} / {}", plain(who.hit_points), who.most_hit_points);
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

pub(super) fn name(ui: &Ui, who: &Character) -> RichText {
    let palette = theme::palette(ui);
    theme::large(who.title(), 15.0).color(if who.is_conscious() { palette.text } else { palette.quiet })
}

/// Offered only to someone who is bleeding.
pub(super) fn first_aid(ui: &mut Ui, open: &mut OpenGame, place: &str, who: &Character) {
    let aid = Button::new("First aid").min_size(vec2(0.0, 19.0)).name(format!("First aid for {}", who.title()));
    if who.condition() == Condition::Bleeding && ui.add(aid).clicked() {
        open.play(place, "first aid", |game, cx| game.first_aid(cx, who.id));
    }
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

/// Scrolls a [`list`] to a card, as it becomes the one with an `edge`.
pub(super) fn follow(card: &Response, edge: Option<Color32>) {
    let was = card.ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(card.id.with("edge")), edge));
    if edge.is_some() && was.is_none() {
        card.scroll_to_me(None);
    }
}
