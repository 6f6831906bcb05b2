//! A group test: one pair and Difficulty, and a row for each.

use egui::{Label, Popup, Ui, vec2};

use super::part::difficulty_menu;
use super::{CardForm, Participant, boxes, name, sticky_menu, task};
use crate::table::{Part, Seat, Task};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Chip, Scrolling, pair_grid};

const NAME_WIDTH: f32 = 78.0;

impl CardForm<'_> {
    pub(super) fn group(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| self.group_terms(ui));
        for participant in self.participants() {
            ui.push_id(participant.who.id, |ui| self.group_row(ui, participant));
        }
    }

    fn group_terms(&mut self, ui: &mut Ui) {
        let base = self.card.part(Seat::ACTOR).map_or(1, |part| part.difficulty);
        let Task::Test { pair, peril } = &mut self.draft.task else { return };
        let button = ui.add(Button::new(pair.to_string()).menu().name("The group's pair"));
        Popup::menu(&button).show_scrolling(|ui| {
            *pair = pair_grid(ui, Some(*pair), |pair| ("·".into(), pair.to_string())).unwrap_or(*pair)
        });
        let mut wanted = base;
        sticky_menu(&ui.add(Button::new(format!("D{base}")).menu().name("The group's Difficulty")), |ui| {
            difficulty_menu(ui, &mut wanted)
        });
        task::stakes(ui, peril);
        if wanted != base {
            self.draft.parts.iter_mut().for_each(|part| part.difficulty = wanted);
        }
        sticky_menu(&ui.add(Button::new("Who").menu().quiet().name("Who tests")), |ui| {
            for who in self.table.combatants.iter().filter(|who| !who.is_down()) {
                let seated = self.card.parts.iter().any(|part| part.who == who.id);
                if ui.add(Chip::new(&*who.name, seated).name(format!("{} tests", who.short_name))).clicked() {
                    match seated {
                        true => self.draft.parts.retain(|part| part.who != who.id),
                        false => self.draft.parts.push(Part::new(who.id, base)),
                    }
                }
            }
        });
        if self.card.cause.is_none() {
            self.title(ui);
        }
    }

    fn group_row(&mut self, ui: &mut Ui, participant: Participant) {
        let Some(pool) = participant.pool() else { return };
        boxes::row(ui, |ui| {
            let layout = egui::Layout::left_to_right(egui::Align::Center);
            ui.allocate_ui_with_layout(vec2(NAME_WIDTH, theme::CONTROL), layout, |ui| {
                ui.set_min_width(NAME_WIDTH);
                ui.add(Label::new(name(ui, participant.who)).truncate());
            });
            self.pair(ui, participant, pool, pool.target.to_string());
            self.difficulty(ui, participant, pool);
            self.test_boxes(ui, participant, pool);
            self.more(ui, participant, pool);
            self.extras_in_use(ui, participant);
            self.row_chance(ui, participant);
            self.verdict(ui, participant, theme::BODY);
            self.after_roll(ui, participant, 0);
            self.rerolls(ui, participant);
        });
        ui.visuals_mut().indent_has_left_vline = false;
        ui.indent("consequences", |ui| {
            self.complications(ui, participant);
            self.harm(ui, participant);
        });
    }
}
