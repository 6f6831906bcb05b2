//! Stress, Afflictions, pools and pack sizes.

use egui::{Align, Align2, Color32, Layout, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::line;
use crate::rules::DamageType;
use crate::rules::health::Toughness;
use crate::table::{Action, Combatant, Counter};
use crate::ui::play::Play;
use crate::ui::theme::{self, BODY, SMALL};
use crate::ui::widgets::{self, Number, Pips, Stepper};

const LINE: f32 = 18.0;
const PIP: f32 = 8.0;

pub fn full_height(who: &Combatant) -> f32 {
    let lines = match who.health.toughness {
        Toughness::Tracks(_) => 3.0,
        Toughness::Single(_) => 2.0,
        Toughness::Pack { .. } => 1.0,
    };
    (lines + f32::from(who.is_hero())) * LINE
}

pub fn full(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    let palette = theme::palette(ui);
    match who.health.toughness {
        Toughness::Tracks(left) => {
            for track in DamageType::ALL {
                line(ui, LINE, |ui| {
                    caption(ui, track.name(), 68.0, palette.quiet);
                    stepper(ui, play, who, Counter::Stress(who.id, track));
                    let pips = (left[track], who.sheet.stress()[track], colour(ui, track));
                    pips_before(ui, pips, |ui| afflictions(ui, play, who, track));
                });
            }
        }
        Toughness::Single(left) => {
            line(ui, LINE, |ui| {
                caption(ui, "Stress", 52.0, palette.quiet);
                stepper(ui, play, who, Counter::MonsterStress(who.id));
                pips_before(ui, (left, who.sheet.monster_stress(), palette.foe), |ui| {
                    let menace = theme::quiet(format!("Menace {}", who.sheet.menace)).size(SMALL);
                    ui.label(menace).on_hover_text("It is out at more Afflictions than its Menace");
                });
            });
            all_afflictions(ui, play, who);
        }
        Toughness::Pack { standing, size } => line(ui, LINE, |ui| {
            caption(ui, "Minions", 52.0, palette.quiet);
            stepper(ui, play, who, Counter::Minions(who.id));
            pips_before(ui, (standing, size, palette.foe), |_| {});
        }),
    }
    pools(ui, play, who);
}

pub fn compact(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    let Toughness::Tracks(_) = who.health.toughness else { return full(ui, play, who) };
    line(ui, LINE, |ui| {
        for (track, short, width) in
            [(DamageType::Confusion, "Con", 28.0), (DamageType::Fear, "Fear", 30.0), (DamageType::Injury, "Inj", 18.0)]
        {
            caption(ui, short, width, colour(ui, track));
            stepper(ui, play, who, Counter::Stress(who.id, track));
            ui.add_space(6.0);
        }
    });
    pools(ui, play, who);
    if !hides_afflictions(who) {
        all_afflictions(ui, play, who);
    }
}

/// A compact row has no line for Afflictions until there is one to show.
pub fn hides_afflictions(who: &Combatant) -> bool {
    matches!(who.health.toughness, Toughness::Tracks(_)) && who.health.afflictions.sum() == 0
}

fn pools(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    let quiet = theme::palette(ui).quiet;
    if who.is_hero() {
        line(ui, LINE, |ui| {
            for (counter, width, most) in [
                (Counter::Momentum(who.id), 76.0, who.sheet.momentum_cap()),
                (Counter::Luck(who.id), 33.0, who.sheet.luck()),
            ] {
                caption(ui, counter.name(), width, quiet);
                stepper(ui, play, who, counter);
                let (_, rect) =
                    ui.allocate_space(vec2(if counter == Counter::Luck(who.id) { 14.0 } else { 23.0 }, LINE));
                ui.painter().text(
                    rect.left_center(),
                    Align2::LEFT_CENTER,
                    format!("/{most}"),
                    theme::regular(SMALL),
                    quiet,
                );
            }
        });
    }
    if who.reserve > 0 {
        line(ui, LINE, |ui| {
            caption(ui, "Momentum for this fight", 164.0, quiet);
            stepper(ui, play, who, Counter::Reserve(who.id));
        });
    }
}

fn colour(ui: &Ui, track: DamageType) -> Color32 {
    let palette = theme::palette(ui);
    match track {
        DamageType::Confusion => palette.confusion,
        DamageType::Fear => palette.fear,
        DamageType::Injury => palette.injury,
    }
}

fn caption(ui: &mut Ui, text: &str, width: f32, ink: Color32) {
    let (_, rect) = ui.allocate_space(vec2(width, LINE));
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, text, theme::regular(BODY), ink);
}

fn stepper(ui: &mut Ui, play: &mut Play, who: &Combatant, counter: Counter) {
    let Some((mut value, most)) = play.game.table.read(counter) else { return };
    let name = format!("{} {}", who.name, counter.name());
    if ui.add(Stepper::new(name, &mut value).range(0..=most).slim()).changed() {
        play.send(Action::Correct(counter, value));
    }
}

/// Puts `end` at the right of the line, and pips in the room that is left.
fn pips_before(ui: &mut Ui, (left, most, colour): (u8, u8, Color32), end: impl FnOnce(&mut Ui)) {
    ui.add_space(2.0);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        end(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Pips::new(left, most, colour).width(ui.available_width().min(f32::from(most) * PIP)));
        });
    });
}

pub fn all_afflictions(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    line(ui, LINE, |ui| {
        for track in DamageType::ALL {
            afflictions(ui, play, who, track);
            ui.add_space(2.0);
        }
    });
}

/// "+ Wound" while there are none. Then a pill: its minus takes one away, its count can be typed, and its word adds one.
fn afflictions(ui: &mut Ui, play: &mut Play, who: &Combatant, track: DamageType) {
    const SIGN: f32 = 15.0;
    const COUNT: f32 = 12.0;
    let counter = Counter::Afflictions(who.id, track);
    let Some((count, most)) = play.game.table.read(counter) else { return };
    let (name, word) = (format!("{} {}", who.name, counter.name()), track.affliction());
    let (text, font, ink, lead) = match count {
        0 => (format!("+ {word}"), theme::regular(SMALL), theme::palette(ui).quiet, 0.0),
        _ => (word.into(), theme::bold(SMALL), colour(ui, track), SIGN + COUNT - 2.0),
    };
    let width = ui.painter().layout_no_wrap(text.clone(), font.clone(), ink).size().x;
    let (_, rect) = ui.allocate_space(vec2(lead + width + 8.0, LINE - 2.0));
    let part = |ui: &Ui, rect: Rect, text: &str, direction: &str, hint: String| {
        let response = ui.interact(rect, ui.scope_id().with((counter, direction)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{name} {direction}")));
        if response.hovered() {
            ui.painter().rect_filled(rect, 8.0, theme::palette(ui).hover);
        }
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font.clone(), ink);
        widgets::focus_ring(ui, &response, 8.0);
        response.on_hover_text(hint).clicked()
    };

    let mut wanted = count;
    if count > 0 {
        if part(ui, rect.with_max_x(rect.left() + SIGN), "−", "down", format!("One {word} fewer")) {
            wanted -= 1;
        }
        let place = Rect::from_min_size(rect.min + vec2(SIGN - 1.0, 0.0), vec2(COUNT, rect.height()));
        ui.place(place, Number::new(&name, &mut wanted).range(0..=most).size(place.size(), 13.0).colour(ink));
    }
    if part(ui, rect.with_min_x(rect.left() + lead), &text, "up", format!("One more {word}")) {
        wanted = count.saturating_add(1).min(most);
    }
    if count > 0 {
        ui.painter().rect_stroke(rect, 8.0, Stroke::new(1.0, ink), StrokeKind::Inside);
    }
    if wanted != count {
        play.send(Action::Correct(counter, wanted));
    }
}
