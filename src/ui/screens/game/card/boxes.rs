//! The boxes for the faces of the dice.

use egui::{Id, PointerButton, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};

use super::cursor::Slot;
use super::{CardForm, Participant};
use crate::game::Move;
use crate::rules::DamageRoll;
use crate::table::{Die, Need};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, DieLook};

const SIDE: f32 = 38.0;

impl CardForm<'_> {
    /// A box for each die of a roll.
    pub(super) fn faces(&mut self, ui: &mut Ui, participant: Participant, need: Need) {
        let luck = participant.pool().filter(|_| matches!(need, Need::Score(_))).map_or(0, |pool| pool.luck);
        for _ in 0..luck {
            ui.add(widgets::Die::new("★", DieLook::Filled(theme::palette(ui).hero), SIDE))
                .on_hover_text("A Luck die: two successes");
        }
        for die in self.preview.resolution.dice(need) {
            self.face_box(ui, participant, die);
        }
    }

    fn face_box(&mut self, ui: &mut Ui, participant: Participant, die: Die) {
        let (slot, face) = (Slot::Face(participant.seat, die), participant.part.face(die));
        let name = participant.label(match die {
            Die::Own(number) => format!("die {}", number + 1),
            Die::Helper(number) => format!("helper die {}", number + 1),
            Die::Combat(number) => format!("combat die {}", number + 1),
        });
        let (_, rect) = ui.allocate_space(Vec2::splat(SIDE));
        let response = ui.interact(rect, Id::unique(("card box", slot)), Sense::click());
        response.widget_info(|| WidgetInfo {
            value: face.map(f64::from),
            ..WidgetInfo::labeled(Role::SpinButton, true, &name)
        });
        let is_typing = self.cursor.slot.is_some();
        if self.cursor.steering && is_typing {
            if self.cursor.slot == Some(slot) {
                self.cursor.steering = false;
                if !ui.ctx().text_edit_focused() {
                    response.request_focus();
                    response.scroll_to_me(None);
                }
            }
        } else if response.clicked_by(PointerButton::Primary)
            || (is_typing && response.gained_focus() && self.cursor.slot != Some(slot))
        {
            self.cursor.reopen(slot);
            ui.ctx().request_repaint();
        }

        // A helper's die is round, so that it is not mistaken for the leader's.
        let radius = if matches!(die, Die::Helper(_)) { SIDE / 2.0 } else { theme::RADIUS };
        let figure = face.map_or(String::new(), |face| face.to_string());
        widgets::Die::new(figure, look(ui, participant, die), SIDE).radius(radius).paint(ui, rect);
        if self.cursor.slot == Some(slot) {
            let brass = theme::palette(ui).brass;
            ui.painter().rect_stroke(rect.expand(1.0), radius + 1.0, Stroke::new(2.0, brass), StrokeKind::Middle);
            if face.is_none() {
                ui.painter().vline(rect.center().x, rect.y_range().shrink(8.0), Stroke::new(2.0, brass));
            }
        }
        if response
            .on_hover_text(format!("{name}. Type its face, or right-click to roll it again."))
            .secondary_clicked()
        {
            self.moves.push(Move::Reroll(participant.seat, die));
        }
    }
}

/// A face that a spoken total has overruled is faded.
fn look(ui: &Ui, participant: Participant, die: Die) -> DieLook {
    let (palette, part, pool) = (theme::palette(ui), participant.part, participant.pool());
    let Some(face) = part.face(die) else { return DieLook::Faded };
    let target = match die {
        Die::Own(_) => pool.map(|pool| pool.target),
        Die::Helper(number) => pool.and_then(|pool| pool.helpers.get(number).copied()),
        Die::Combat(_) => {
            return match Some(DamageRoll::of(&[face])).filter(|_| part.harm.total.is_none()) {
                Some(DamageRoll { effects: 1.., .. }) => DieLook::Filled(palette.fear),
                Some(DamageRoll { damage: 1.., .. }) => DieLook::Plain,
                _ => DieLook::Faded,
            };
        }
    };
    let target = target.filter(|_| part.successes.is_none());
    target.map_or(DieLook::Faded, |target| DieLook::of_d20(face, target, palette.hero, palette))
}

/// A wrapping row of some height.
pub(super) fn row(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let layout = egui::Layout::left_to_right(egui::Align::Center).with_main_wrap(true);
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), height), layout, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        contents(ui);
    });
}
