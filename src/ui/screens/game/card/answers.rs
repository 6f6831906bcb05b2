//! The large buttons that answer the card's question, and the other ways to answer it.

use egui::{Id, Popup, Role, Sense, Ui, WidgetInfo, vec2};

use super::cursor::Slot;
use super::{ANSWER_HEIGHT, CardForm, Participant, boxes};
use crate::game::Move;
use crate::table::{Need, Side};
use crate::ui::kit::widgets::{Button, Scrolling};
use crate::ui::message::Command;

/// The last of the large buttons, which also stands for all that is higher.
const HIGHEST: u8 = 6;
/// In a narrower card, the buttons and their words are shorter.
pub const ROOMY: f32 = 760.0;
const SIDE_BUTTON: f32 = 34.0;

impl CardForm<'_> {
    pub(super) fn answers(&mut self, ui: &mut Ui, participant: Participant, slot: Slot) {
        let is_roomy = ui.available_width() > ROOMY;
        let words = |long, short| if is_roomy { long } else { short };
        ui.add_space(3.0);
        boxes::row(ui, ANSWER_HEIGHT, |ui| {
            let need = slot.need();
            let button = |text: &str, name: &str| {
                Button::new(text).name(participant.label(name)).min_size(vec2(0.0, SIDE_BUTTON))
            };
            let (count, names) = match need {
                Need::Damage(seat) => (Slot::Damage(seat), ["type the combat dice", "roll damage"]),
                _ => (Slot::Successes(slot.seat()), ["type the dice", "roll"]),
            };
            if let Slot::Face(..) = slot {
                self.faces(ui, participant, need);
                ui.add_space(14.0);
                if ui.add(button("Give a total", "give a total")).clicked() {
                    self.cursor.reopen(count);
                }
            } else {
                self.numbers(ui, participant, slot, if is_roomy { 48.0 } else { 38.0 });
                if let Slot::Effects(_) = slot {
                    return;
                }
                ui.add_space(if is_roomy { 14.0 } else { 4.0 });
                if let Need::Score(_) = need {
                    self.twenties(ui, participant, button(words("Rolled a 20", "A 20"), "Complication"));
                }
                let first = self.preview.resolution.dice(need).next();
                let is_rolled = first.and_then(|die| participant.part.face(die)).is_some();
                let text = if is_rolled { words("See the dice", "Dice") } else { words("Type the dice", "Dice") };
                if let Some(die) = first.filter(|_| ui.add(button(text, names[0])).clicked()) {
                    self.cursor.reopen(Slot::Face(slot.seat(), die));
                }
            }
            let is_awaited = self.awaited.contains(&need);
            let is_open = is_awaited || self.preview.resolution.needs().any(|other| other == need);
            let roll = button(if is_open { words("Roll for them", "Roll") } else { "Roll again" }, names[1]);
            let roll = if is_awaited { roll.key(Command::Roll.key_text(ui.ctx())) } else { roll };
            let is_ours = self.table.roller(self.card, need) == Some(Side::Foes);
            if ui.add(roll.primary_if(is_ours && is_open)).clicked() {
                self.cursor.release();
                self.moves.push(Move::RollFor(need));
            }
        });
        if self.cursor.slot != Some(slot) {
            ui.ctx().request_repaint();
        }
    }

    fn numbers(&mut self, ui: &mut Ui, participant: Participant, slot: Slot, width: f32) {
        let roll = participant.reckoning.hurt.and_then(|hurt| hurt.blow).map(|blow| blow.roll);
        let (noun, given) = match slot {
            Slot::Damage(_) => ("damage", roll.map(|roll| roll.damage)),
            Slot::Effects(_) => ("Effects", roll.map(|roll| roll.effects)),
            _ => ("successes", participant.reckoning.score.map(|score| score.successes)),
        };
        self.take_focus(ui, participant.label(noun), given);
        let large = |text: String, number: u8| {
            let button = Button::new(text).name(format!("{number} {noun}")).large(vec2(width, ANSWER_HEIGHT));
            // The keyboard has the digits themselves.
            button.no_tab()
        };
        let most = self.most(slot);
        // A count that the dice cannot give may still come of something that the card does not know. Effects cannot.
        let is_possible = |number| number <= most || !matches!(slot, Slot::Effects(_));
        let mut answer = None;
        for number in 0..HIGHEST {
            let button = large(number.to_string(), number).primary_if(given == Some(number));
            answer = answer.or(ui.add_enabled(is_possible(number), button).clicked().then_some(number));
        }
        let last = large(format!("{HIGHEST}+"), HIGHEST).primary_if(given >= Some(HIGHEST));
        if most <= HIGHEST {
            answer = answer.or(ui.add_enabled(is_possible(HIGHEST), last).clicked().then_some(HIGHEST));
        } else {
            Popup::menu(&ui.add(last.name(format!("{HIGHEST} or more {noun}")))).show_scrolling(|ui| {
                ui.set_max_width(5.0 * (width + 8.0));
                ui.horizontal_wrapped(|ui| {
                    for number in HIGHEST..=most.min(30) {
                        answer = answer.or(ui.add(large(number.to_string(), number)).clicked().then_some(number));
                    }
                });
            });
        }
        answer.into_iter().for_each(|number| self.answer(slot, number));
    }

    /// The question holds the keyboard's focus, so that Space presses no button and Tab starts from here.
    fn take_focus(&mut self, ui: &Ui, name: String, given: Option<u8>) {
        let rect = egui::Rect::from_min_size(ui.cursor().min, egui::Vec2::splat(SIDE_BUTTON));
        let response = ui.interact(rect, Id::unique("card question"), Sense::focusable_noninteractive());
        response.widget_info(|| WidgetInfo {
            value: given.map(f64::from),
            ..WidgetInfo::labeled(Role::SpinButton, true, &name)
        });
        if std::mem::take(&mut self.cursor.steering) && !ui.ctx().text_edit_focused() {
            response.request_focus();
            response.scroll_to_me(None);
        }
    }

    /// Each press adds a Complication, until there is one for every die.
    fn twenties(&mut self, ui: &mut Ui, participant: Participant, button: Button) {
        let Participant { seat, part, reckoning, .. } = participant;
        let count = reckoning.score.map_or(part.complications, |score| score.complications);
        // The key goes with the count that was typed last.
        let has_key = self.cursor.last.is_none_or(|last| last.seat() == seat);
        let button = if has_key { button.key(Command::Complication.key_text(ui.ctx())) } else { button };
        let hint = format!("Each 20 is a Complication. Press this before the count. So far: {count}.");
        if ui.add(button.primary_if(count > 0)).on_hover_text(hint).clicked() {
            let is_full = usize::from(count) >= self.preview.resolution.dice(Need::Score(seat)).count();
            let successes = reckoning.score.map(|score| score.successes);
            let count = if is_full { 0 } else { count.saturating_add(1) };
            self.edit(seat, |part| (part.successes, part.complications) = (successes, count));
        }
    }
}
