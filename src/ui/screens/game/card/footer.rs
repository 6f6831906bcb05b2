//! Warnings with their remedies, the cost so far, and Apply.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Label, Layout, TextFormat, Ui, vec2};

use super::{CardForm, Participant, has_room};
use crate::game::words;
use crate::rules::Range;
use crate::rules::spend::{Pay, Spend};
use crate::table::{Action, Gait, Seat, Second, Task, Timing, Warning};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Chip};
use crate::ui::message::Command;
use crate::ui::screens::game::play::Play;

impl CardForm<'_> {
    pub(super) fn footer(&mut self, ui: &mut Ui, actor: Participant, play: &mut Play) {
        let resolution = &self.preview.resolution;
        let complete = resolution.is_complete();
        let may_counter = self.table.allows(self.card, resolution, Seat::OPPONENT, Spend::Counterstrike);
        let may_counter = may_counter
            && self.participant(Seat::OPPONENT).is_some_and(|defender| self.table.has_action_left(defender.who));
        let purse = resolution
            .part(Seat::OPPONENT)
            .and_then(|part| Some(part.outcome?.momentum.saturating_add(self.table.funds(part.who))));
        let offer_counter = may_counter && purse >= Some(Spend::Counterstrike.price());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let mut button = |ui: &mut Ui, button: Button, command: Command, enabled| {
                let button = button.key(command.key_text(ui.ctx())).min_size(vec2(112.0, 30.0));
                if ui.add_enabled(enabled, button).clicked() {
                    play.command(command);
                }
            };
            button(ui, Button::new("Apply").primary_if(complete), Command::Apply, complete);
            button(ui, Button::new("Cancel").quiet(), Command::Cancel, true);
            if offer_counter {
                button(
                    ui,
                    Button::new(format!("Counterstrike for {}", Spend::Counterstrike.price())).name("Counterstrike"),
                    Command::Counterstrike,
                    complete,
                );
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if !self.drawer_open {
                    // The rest of the row is for saying what they remedy.
                    let room = vec2(ui.available_width() * 0.68, ui.available_height());
                    ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
                        self.remedies(ui, actor)
                    });
                }
                self.remarks(ui);
            });
        });
    }

    /// What is irregular, and then every number that Apply would change.
    fn remarks(&self, ui: &mut Ui) {
        let warnings = self.preview.warnings.iter().map(|&warning| words::warning(self.table, warning));
        let warnings: Vec<_> = self.cursor.mistake.clone().into_iter().chain(warnings).collect();
        let warnings = if warnings.is_empty() { String::new() } else { format!("⚠ {}. ", warnings.join(". ")) };
        let (palette, mut job) = (theme::palette(ui), LayoutJob::default());
        for (text, ink) in [(warnings, palette.warning), (self.preview.ledger.text(), palette.quiet)] {
            job.append(&text, 0.0, TextFormat::simple(theme::regular(theme::BODY), ink));
        }
        job.wrap = TextWrapping { max_width: ui.available_width(), max_rows: 2, ..TextWrapping::default() };
        let words = ui.painter().layout_job(job);
        ui.add(Label::new(words));
    }

    pub(super) fn remedies(&mut self, ui: &mut Ui, actor: Participant) {
        self.interrupt(ui, actor);
        self.second_action(ui, actor);
        self.approach(ui, actor);
    }

    fn interrupt(&mut self, ui: &mut Ui, actor: Participant) {
        if self.preview.warnings.contains(&Warning::OutOfTurn(actor.who.id)) && !self.card.is_group() {
            let text = if actor.who.is_hero() { "Seize the initiative" } else { "Interrupt for 1 Threat" };
            if ui.add(Button::new(text).key(Command::Interrupt.key_text(ui.ctx()))).clicked() {
                self.moves.push(Action::Interrupt(actor.who.id).into());
            }
        }
    }

    /// Ways to close with a distant target as part of a melee attack.
    fn approach(&mut self, ui: &mut Ui, actor: Participant) {
        let Some(strike) = self.preview.resolution.strike else { return };
        let taken = strike.approach.map(|approach| approach.gait).filter(|&gait| gait != Gait::Place);
        let wanted = strike.kind.is_close()
            && (strike.range > Range::Near || self.preview.warnings.contains(&Warning::CrossesDanger));
        if !wanted && taken.is_none() {
            return;
        }
        let leaps = actor.who.leap().is_some();
        let ways = [
            ("Close in", Gait::Walk, strike.range == Range::Away),
            (
                "Move Further",
                Gait::Further(Pay::Momentum),
                strike.range > Range::Away || (strike.range == Range::Away && actor.who.turn.moved),
            ),
            ("Leap", Gait::Leap(Pay::Momentum), leaps),
            ("Leap, adding Threat", Gait::Leap(Pay::Threat), leaps && actor.who.is_hero()),
        ];
        for (text, gait, _) in ways.into_iter().filter(|(_, gait, fits)| *fits || taken == Some(*gait)) {
            let on = taken == Some(gait);
            if has_room(ui, text) && ui.add(Chip::new(text, on)).clicked() {
                self.edit_attack(|attack| {
                    (attack.approach, attack.stays, attack.arm) = ((!on).then_some(gait), on, Some(strike.arm))
                });
            }
        }
    }

    fn timing(&mut self, ui: &mut Ui, text: &str, hint: &str, on: Timing) {
        let timing = self.card.timing;
        let is_open = self.table.scene.round.is_some() && !matches!(timing, Timing::Counterstrike(_));
        if is_open && has_room(ui, text) && ui.add(Chip::new(text, timing == on)).on_hover_text(hint).clicked() {
            self.draft.timing = if timing == on { Timing::ConflictAction } else { on };
        }
    }

    pub(super) fn free_action(&mut self, ui: &mut Ui) {
        if matches!(self.card.task, Task::Test { .. } | Task::Opposed { .. } | Task::Talent { .. })
            && self.table.sweeper(self.card).is_none()
        {
            self.timing(ui, "Takes no action", "Otherwise it uses the Conflict Action of the turn", Timing::Free);
        }
    }

    fn second_action(&mut self, ui: &mut Ui, actor: Participant) {
        if self.card.timing != Timing::Free
            && !self.card.is_group()
            && self.table.needs_second(actor.who)
            && self.table.has_action_to_spare(actor.who)
        {
            if actor.who.is_hero() {
                self.timing(ui, "Second action by Luck", "1 Luck, with no penalty", Timing::Second(Second::Luck));
            }
            let swift = Timing::Second(Second::Swift);
            self.timing(ui, "Second action by Swift Action", "2 Momentum, at +1 Difficulty", swift);
        }
    }
}
