//! The boxes for faces and counts.

use egui::{Id, PointerButton, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};

use super::cursor::Slot;
use super::{CardForm, Participant};
use crate::game::Move;
use crate::rules::DamageRoll;
use crate::table::{Die, Hurt, Need, Pool};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button, CountChip, DieLook};

/// A card that scrolls also shows this much below the box in hand: the damage tracks.
const LOOK_AHEAD: f32 = 60.0;
const SIDE: f32 = 30.0;

impl CardForm<'_> {
    fn number_box(&mut self, ui: &mut Ui, slot: Slot, name: String, number: Option<u8>, look: DieLook) {
        let (_, rect) = ui.allocate_space(Vec2::splat(SIDE));
        let response = ui.interact(rect, Id::unique(("card box", slot)), Sense::click());
        response.widget_info(|| WidgetInfo {
            value: number.map(f64::from),
            ..WidgetInfo::labeled(Role::SpinButton, true, &name)
        });
        if self.cursor.steering {
            if self.cursor.slot == Some(slot) {
                self.cursor.steering = false;
                if !ui.ctx().text_edit_focused() {
                    response.request_focus();
                    ui.scroll_to_rect(response.rect.with_max_y(response.rect.bottom() + LOOK_AHEAD), None);
                }
            }
        } else if response.clicked_by(PointerButton::Primary)
            || (response.has_focus() && self.cursor.slot != Some(slot))
        {
            self.cursor.pin(slot);
            response.request_focus();
        }

        // A helper's die is round, so that it is not mistaken for the leader's.
        let radius = if matches!(slot, Slot::Face(_, Die::Helper(_))) { SIDE / 2.0 } else { theme::RADIUS };
        let face = number.map_or(String::new(), |number| number.to_string());
        widgets::Die::new(face, look, SIDE).radius(radius).paint(ui, rect);
        if self.cursor.slot == Some(slot) {
            let brass = theme::palette(ui).brass;
            ui.painter().rect_stroke(rect.expand(1.0), radius + 1.0, Stroke::new(2.0, brass), StrokeKind::Middle);
            if number.is_none() {
                ui.painter().vline(rect.center().x, rect.y_range().shrink(8.0), Stroke::new(2.0, brass));
            }
        }
        if let Slot::Face(seat, die) = slot
            && response
                .on_hover_text(format!("{name}. Type its face, or right-click to roll it again."))
                .secondary_clicked()
        {
            self.moves.push(Move::Reroll(seat, die));
        }
    }

    fn roll_button(&mut self, ui: &mut Ui, name: String, need: Need) {
        let rolled = self.preview.resolution.needs().all(|other| other != need);
        let mut button = Button::new(if rolled { "↻" } else { "Roll" }).name(name).min_size(Vec2::splat(SIDE));
        if self.awaited.contains(&need) {
            button = button.key("R");
        }
        let button = if rolled { button.square(SIDE).quiet() } else { button };
        if ui.add(button).on_hover_text(if rolled { "Roll these dice again" } else { "Let the app roll" }).clicked() {
            self.cursor.release();
            self.moves.push(Move::RollFor(need));
        }
    }

    /// The d20s, the Roll button, and the count with its Complication key.
    pub(super) fn test_boxes(&mut self, ui: &mut Ui, participant: Participant, pool: &Pool) {
        let Participant { seat, part, .. } = participant;
        let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 4.0);
        let palette = theme::palette(ui);
        for _ in 0..pool.luck {
            ui.add(widgets::Die::new("★", DieLook::Filled(palette.hero), SIDE))
                .on_hover_text("A Luck die: two successes");
        }
        for die in self.preview.resolution.dice(Need::Score(seat)) {
            let (name, target) = match die {
                Die::Helper(number) => (format!("helper die {}", number + 1), pool.helpers.get(number).copied()),
                Die::Own(number) | Die::Combat(number) => (format!("die {}", number + 1), Some(pool.target)),
            };
            let read = target.zip(part.face(die)).filter(|_| part.successes.is_none());
            let look =
                read.map_or(DieLook::Faded, |(target, face)| DieLook::of_d20(face, target, palette.hero, palette));
            self.number_box(ui, Slot::Face(seat, die), participant.label(name), part.face(die), look);
        }
        self.roll_button(ui, participant.label("roll"), Need::Score(seat));
        ui.spacing_mut().item_spacing.x = gap;

        let score = participant.reckoning.score;
        let mut complications = score.map_or(part.complications, |score| score.complications);
        keep_together(ui, 170.0, |ui| {
            ui.label(theme::quiet("successes"));
            self.number_box(
                ui,
                Slot::Successes(seat),
                participant.label("successes"),
                score.map(|score| score.successes),
                DieLook::Plain,
            );
            let roomy = match complications {
                0 => ui.available_size_before_wrap().x > 112.0,
                _ => ui.available_size_before_wrap().x > 156.0 && !self.card.is_group(),
            };
            let chip = CountChip::new(if roomy { "Complication" } else { "Compl." }, &mut complications)
                .max(9)
                .name(participant.label("Complication"));
            if ui.add(chip).on_hover_text("A 20 was rolled: a Complication (C)").changed() {
                self.edit(seat, |part| {
                    (part.successes, part.complications) = (score.map(|score| score.successes), complications)
                });
            }
        });
    }

    /// The combat dice, the Roll button, the total and its Effects.
    pub(super) fn damage_boxes(&mut self, ui: &mut Ui, participant: Participant, hurt: &Hurt) {
        let Participant { seat, part, .. } = participant;
        let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 4.0);
        for (number, die) in self.preview.resolution.dice(Need::Damage(seat)).enumerate() {
            let look = match part.face(die).filter(|_| part.harm.total.is_none()).map(|face| DamageRoll::of(&[face])) {
                Some(DamageRoll { effects: 1.., .. }) => DieLook::Filled(theme::palette(ui).fear),
                Some(DamageRoll { damage: 1.., .. }) => DieLook::Plain,
                _ => DieLook::Faded,
            };
            self.number_box(
                ui,
                Slot::Face(seat, die),
                participant.label(format!("combat die {}", number + 1)),
                part.face(die),
                look,
            );
        }
        self.roll_button(ui, participant.label("roll damage"), Need::Damage(seat));
        ui.spacing_mut().item_spacing.x = gap;

        let roll = hurt.blow.map(|blow| blow.roll);
        keep_together(ui, 95.0, |ui| {
            ui.label(theme::quiet("damage"));
            let damage = roll.map(|roll| roll.damage);
            self.number_box(ui, Slot::Damage(seat), participant.label("damage"), damage, DieLook::Plain);
        });
        if self.preview.resolution.heeds_effects(hurt) {
            let effects = roll.map(|roll| roll.effects).or((part.harm.effects > 0).then_some(part.harm.effects));
            keep_together(ui, 90.0, |ui| {
                ui.label(theme::quiet("Effects"));
                self.number_box(ui, Slot::Effects(seat), participant.label("Effects"), effects, DieLook::Plain);
            });
        }
    }
}

/// In a wrapping row, starts a new line unless `width` is left on this one.
fn keep_together(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    if ui.available_size_before_wrap().x < width {
        ui.end_row();
        ui.set_row_height(SIDE);
    }
    contents(ui);
}

/// A wrapping row as tall as a box.
pub(super) fn row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let layout = egui::Layout::left_to_right(egui::Align::Center).with_main_wrap(true);
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), SIDE), layout, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        contents(ui);
    });
}
