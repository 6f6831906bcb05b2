//! Stress, Afflictions, pools and pack sizes.

use egui::{Align, Align2, Color32, Layout, Rect, Ui, vec2};

use super::afflictions::{self, Shown};
use super::line;
use crate::rules::DamageType;
use crate::rules::health::Toughness;
use crate::table::{Action, Combatant, Counter};
use crate::ui::kit::theme::{self, BODY};
use crate::ui::kit::widgets::{Number, Pips, Stepper};
use crate::ui::screens::game::play::Play;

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
    let row =
        Rect::from_min_size(ui.min_rect().min, vec2(ui.available_width(), ui.min_rect().height() + full_height(who)));
    // Fifteen invitations to add an Affliction would bury the Afflictions that there are.
    let inviting = play.game.selected() == Some(who.id) || ui.rect_contains_pointer(row);
    let shown = if inviting { Shown::Buttons } else { Shown::Count };
    match who.health.toughness {
        Toughness::Tracks(left) => {
            for track in DamageType::ALL {
                line(ui, LINE, |ui| {
                    caption(ui, track.name(), 68.0, palette.quiet);
                    stepper(ui, play, who, Counter::Stress(who.id, track));
                    let pips = (left[track], who.sheet.stress()[track], theme::palette(ui).track(track));
                    pips_before(ui, pips, |ui| afflictions::ui(ui, play, who, track, shown));
                });
            }
        }
        Toughness::Single(left) => {
            line(ui, LINE, |ui| {
                caption(ui, "Stress", 52.0, palette.quiet);
                stepper(ui, play, who, Counter::MonsterStress(who.id));
                pips_before(ui, (left, who.sheet.monster_stress(), palette.foe), |ui| {
                    let menace = theme::quiet(format!("Menace {}", who.sheet.menace));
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
            let rect = caption(ui, short, width, theme::palette(ui).track(track));
            if hides_afflictions(who) {
                afflictions::first(ui, play, who, track, rect);
            }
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
fn hides_afflictions(who: &Combatant) -> bool {
    matches!(who.health.toughness, Toughness::Tracks(_)) && who.health.afflictions.sum() == 0
}

fn pools(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    let quiet = theme::palette(ui).quiet;
    if who.is_hero() {
        line(ui, LINE, |ui| {
            caption(ui, "Momentum", 77.0, quiet);
            stepper(ui, play, who, Counter::Momentum(who.id));
            ui.add_space(14.0);
            caption(ui, "Luck", 34.0, quiet);
            stepper(ui, play, who, Counter::Luck(who.id));
        });
    }
    if who.reserve > 0 {
        line(ui, LINE, |ui| {
            caption(ui, "Momentum for this fight", 164.0, quiet);
            stepper(ui, play, who, Counter::Reserve(who.id));
        });
    }
}

fn caption(ui: &mut Ui, text: &str, width: f32, ink: Color32) -> Rect {
    let (_, rect) = ui.allocate_space(vec2(width, LINE));
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, text, theme::regular(BODY), ink);
    rect
}

fn stepper(ui: &mut Ui, play: &mut Play, who: &Combatant, counter: Counter) {
    let Some((mut value, most)) = play.game.table.read(counter) else { return };
    let name = format!("{} {}", who.name, counter.name());
    let number = Number::new(name, &mut value).range(0..=most);
    let number = if matches!(counter, Counter::Momentum(_) | Counter::Luck(_)) { number.out_of() } else { number };
    if ui.add(Stepper::around(number).slim()).changed() {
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

fn all_afflictions(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    line(ui, LINE, |ui| {
        for track in DamageType::ALL {
            afflictions::ui(ui, play, who, track, Shown::Buttons);
        }
    });
}
