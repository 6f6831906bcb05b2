//! The count of one type of Affliction: "+ Wound" while there are none, and then a pill.

use egui::{Align2, Color32, FontId, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::rules::DamageType;
use crate::table::{Action, Combatant, Counter};
use crate::ui::kit::theme::{self, BODY};
use crate::ui::kit::widgets::{self, Number};
use crate::ui::screens::game::play::Play;

const HEIGHT: f32 = 17.0;
const MINUS: f32 = 15.0;
const COUNT: f32 = 14.0;

/// The buttons work either way, and appear when they have the focus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    Count,
    Buttons,
}

/// The word adds one, the minus takes one away, and the count can be typed.
pub fn ui(ui: &mut Ui, play: &mut Play, who: &Combatant, track: DamageType, shown: Shown) {
    let inviting = shown == Shown::Buttons;
    let counter = Counter::Afflictions(who.id, track);
    let Some((count, most)) = play.game.table.read(counter) else { return };
    let (palette, one) = (theme::palette(ui), track.affliction());
    let name = format!("{} {}", who.name, counter.name());
    let (font, colour) = (theme::regular(BODY), palette.track(track));
    // The same room with or without any, so that all three fit and none moves.
    let width = ui.painter().layout_no_wrap(one.into(), font.clone(), colour).size().x;
    let (_, rect) = ui.allocate_space(vec2(COUNT + width + 8.0, HEIGHT));
    let pill = rect.with_max_x(rect.right() - 2.0);

    let mut wanted = count;
    let more = press(ui, if count > 0 { pill.with_min_x(pill.left() + COUNT) } else { pill }, format!("{name} up"));
    if count > 0 {
        paint(ui, &more, one, font, colour);
    } else if inviting || more.has_focus() {
        paint(ui, &more, &format!("+ {one}"), font, palette.quiet);
    }
    if more.on_hover_text(format!("One more {one}")).clicked() {
        wanted = count.saturating_add(1).min(most);
    }
    if count > 0 {
        let fewer = press(ui, pill.with_min_x(pill.right() - MINUS), format!("{name} down"));
        if inviting || fewer.has_focus() {
            ui.painter().rect_filled(fewer.rect, HEIGHT / 2.0, palette.control);
            paint(ui, &fewer, "−", theme::regular(BODY), palette.text);
        }
        if fewer.on_hover_text(format!("One {one} fewer")).clicked() {
            wanted = count - 1;
        }
        let place = Rect::from_min_size(pill.min + vec2(1.0, 0.0), vec2(COUNT, HEIGHT));
        let number = Number::new(&name, &mut wanted).range(0..=most).size(place.size(), BODY).colour(colour);
        ui.new_child(egui::UiBuilder::new().max_rect(place)).add(number);
        ui.painter().rect_stroke(pill, HEIGHT / 2.0, Stroke::new(1.0, colour), StrokeKind::Inside);
    }
    if wanted != count {
        play.send(Action::Correct(counter, wanted));
    }
}

/// In a compact row, the track's name adds the first one.
pub fn first(ui: &Ui, play: &mut Play, who: &Combatant, track: DamageType, rect: Rect) {
    let counter = Counter::Afflictions(who.id, track);
    let response = press(ui, rect, format!("{} {} up", who.name, counter.name()));
    if response.hovered() {
        ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, Stroke::new(1.0, theme::palette(ui).track(track)));
    }
    widgets::focus_ring(ui, &response, theme::RADIUS);
    if response.on_hover_text(format!("Add a {}", track.affliction())).clicked() {
        play.send(Action::Correct(counter, 1));
    }
}

pub fn press(ui: &Ui, rect: Rect, name: String) -> Response {
    let response = ui.interact(rect, ui.make_persistent_id(&name), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    response
}

pub fn paint(ui: &Ui, response: &Response, text: &str, font: FontId, ink: Color32) {
    if response.hovered() {
        ui.painter().rect_filled(response.rect, HEIGHT / 2.0, theme::palette(ui).hover);
    }
    ui.painter().text(response.rect.center(), Align2::CENTER_CENTER, text, font, ink);
    widgets::focus_ring(ui, response, HEIGHT / 2.0);
}
