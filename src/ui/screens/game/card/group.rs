//! A group test: one pair and Difficulty, and a step and a result for each.

use egui::{Label, Popup, Ui, vec2};

use super::cursor::Slot;
use super::part::difficulty_menu;
use super::question::{ask, explain};
use super::{ANSWER_HEIGHT, CardForm, Participant, boxes, name, outcome, sticky_menu, task};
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

    /// The pair and the Difficulty.
    pub(super) fn group_call(&mut self, ui: &mut Ui) {
        let base = self.card.part(Seat::ACTOR).map_or(1, |part| part.difficulty);
        let Task::Test { pair, .. } = &mut self.draft.task else { return };
        let button = ui.add(Button::new(pair.to_string()).menu().name("The group's pair"));
        Popup::menu(&button).show_scrolling(|ui| {
            *pair = pair_grid(ui, Some(*pair), |pair| ("·".into(), pair.to_string())).unwrap_or(*pair)
        });
        let mut wanted = base;
        sticky_menu(&ui.add(Button::new(format!("D{base}")).menu().name("The group's Difficulty")), |ui| {
            difficulty_menu(ui, &mut wanted)
        });
        if wanted != base {
            self.draft.parts.iter_mut().for_each(|part| part.difficulty = wanted);
        }
    }

    fn group_terms(&mut self, ui: &mut Ui) {
        let base = self.card.part(Seat::ACTOR).map_or(1, |part| part.difficulty);
        self.group_call(ui);
        if let Task::Test { peril, .. } = &mut self.draft.task {
            task::stakes(ui, peril);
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
        boxes::row(ui, theme::CONTROL, |ui| {
            let layout = egui::Layout::left_to_right(egui::Align::Center);
            ui.allocate_ui_with_layout(vec2(NAME_WIDTH, theme::CONTROL), layout, |ui| {
                ui.set_min_width(NAME_WIDTH);
                ui.add(Label::new(name(ui, participant.who)).truncate());
            });
            self.pair(ui, participant, pool, pool.target.to_string());
            self.difficulty(ui, participant, pool);
            self.more(ui, participant, pool);
            self.extras_in_use(ui, participant);
        });
    }

    /// A button for each, behind which is all that they might still settle.
    pub(super) fn group_result(&mut self, ui: &mut Ui) {
        let participants = self.participants();
        let passed = participants.iter().filter(|it| it.reckoning.won()).count();
        let news = match (passed, participants.len() - passed) {
            (_, 0) => "Everyone passes.".into(),
            (0, _) => "Nobody passes.".into(),
            (1, _) => format!("1 of {} passes.", participants.len()),
            _ => format!("{passed} of {} pass.", participants.len()),
        };
        let title = Some(self.card.title.trim()).filter(|title| !title.is_empty());
        ask(ui, &[&title.map_or(String::new(), |title| format!("{title}: ")), &news]);
        let has_a_choice = |it: &Participant| it.reckoning.hurt.is_some_and(|hurt| hurt.tracks().count() > 1);
        match participants.iter().any(has_a_choice) {
            true => explain(
                ui,
                &[
                    "",
                    "Ask whoever is hurt which track takes it.",
                    " The mildest is shown; open their name to change it.",
                ],
            ),
            false => explain(
                ui,
                &["Spare successes are banked as Momentum. Open a name to spend it, or to settle a Complication."],
            ),
        }
        ui.add_space(3.0);
        boxes::row(ui, ANSWER_HEIGHT, |ui| {
            for participant in participants {
                let Participant { who, reckoning, .. } = participant;
                let mut text = format!("{} {}", if reckoning.won() { "✓" } else { "✗" }, who.short_name);
                if let Some(momentum @ 1..) = reckoning.outcome.map(|outcome| outcome.momentum) {
                    text += &format!(" banks {momentum}");
                }
                if let Some((hurt, blow)) = reckoning.hurt.and_then(|hurt| Some((hurt, hurt.blow?))) {
                    text += &format!(" loses {} {}", blow.total(), hurt.track.name());
                }
                text += if outcome::complications(&participant) > 0 { " ⚠" } else { "" };
                let button = Button::new(text).menu().min_size(vec2(0.0, 32.0)).name(participant.label("result"));
                sticky_menu(&ui.add(button), |ui| self.settle_row(ui, participant));
            }
        });
    }

    fn settle_row(&mut self, ui: &mut Ui, participant: Participant) {
        ui.set_width(560.0_f32.min(ui.ctx().content_rect().width() - 40.0));
        ui.horizontal_wrapped(|ui| {
            ui.label(theme::strong(self.verdict(participant).unwrap_or_default()));
            self.at_a_cost(ui, participant);
            self.rerolls(ui, participant);
        });
        ui.horizontal_wrapped(|ui| self.complications(ui, participant));
        if participant.reckoning.hurt.is_some() {
            ui.horizontal(|ui| self.tiles(ui, participant));
            if ui.add(Button::new("Change the damage").name(participant.label("damage step"))).clicked() {
                self.cursor.reopen(Slot::Damage(participant.seat));
            }
        }
        if participant.reckoning.won() {
            let spends = self.table.spends(self.card, &self.preview.resolution, participant.seat);
            self.spend_list(ui, participant, &spends);
        }
    }
}
