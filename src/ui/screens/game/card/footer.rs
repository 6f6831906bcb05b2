//! Warnings with their remedies, the cost so far, and Apply.

use egui::{Sides, Ui};

use super::{CardForm, Participant};
use crate::game::words;
use crate::rules::Range;
use crate::rules::spend::{Pay, Spend};
use crate::table::{Action, Gait, Seat, Second, Task, Timing, Warning};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button, Chip};
use crate::ui::message::Command;
use crate::ui::screens::game::play::Play;

impl CardForm<'_> {
    pub(super) fn footer(&mut self, ui: &mut Ui, play: &mut Play) {
        let Some(actor) = self.participant(Seat::ACTOR) else { return };
        ui.spacing_mut().item_spacing.y = 4.0;
        let warnings = self.preview.warnings.iter().map(|&warning| words::warning(self.table, warning));
        let warnings: Vec<_> = self.cursor.mistake.clone().into_iter().chain(warnings).collect();
        let choices = |form: &mut Self, ui: &mut Ui| {
            form.interrupt(ui, actor);
            form.approach(ui, actor);
            form.timing(ui, actor);
        };
        if !warnings.is_empty() {
            ui.horizontal_wrapped(|ui| {
                widgets::warning(ui, warnings.join(". "));
                choices(self, ui);
            });
        }
        let resolution = &self.preview.resolution;
        let complete = resolution.is_complete();
        let may_counter = self.table.allows(self.card, resolution, Seat::OPPONENT, Spend::Counterstrike);
        let may_counter = may_counter
            && self.participant(Seat::OPPONENT).is_some_and(|defender| self.table.has_action_left(defender.who));
        let purse = resolution
            .part(Seat::OPPONENT)
            .and_then(|part| Some(part.outcome?.momentum.saturating_add(self.table.funds(part.who))));
        let offer_counter = may_counter && purse >= Some(Spend::Counterstrike.price());
        Sides::new().shrink_left().wrap().show(
            ui,
            |ui| {
                ui.horizontal_wrapped(|ui| {
                    if warnings.is_empty() {
                        choices(self, ui);
                    }
                    ui.label(theme::quiet(self.preview.ledger.text()));
                })
            },
            |ui| {
                let mut button = |ui: &mut Ui, button: Button, command: Command, enabled| {
                    if ui.add_enabled(enabled, button.key(command.key_text(ui.ctx()))).clicked() {
                        play.command(command);
                    }
                };
                button(ui, Button::new("Apply").primary(), Command::Apply, complete);
                if offer_counter {
                    button(ui, Button::new("Counterstrike"), Command::Counterstrike, complete);
                }
                button(ui, Button::new("Cancel"), Command::Cancel, true);
            },
        );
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
            if ui.add(Chip::new(text, on)).clicked() {
                self.edit_attack(|attack| {
                    (attack.approach, attack.stays, attack.arm) = ((!on).then_some(gait), on, Some(strike.arm))
                });
            }
        }
    }

    fn timing(&mut self, ui: &mut Ui, actor: Participant) {
        let timing = self.card.timing;
        if self.table.scene.round.is_none() || matches!(timing, Timing::Counterstrike(_)) {
            return;
        }
        let mut toggle = |text: &str, hint: &str, on: Timing| {
            if ui.add(Chip::new(text, timing == on)).on_hover_text(hint).clicked() {
                self.draft.timing = if timing == on { Timing::ConflictAction } else { on };
            }
        };
        if matches!(self.card.task, Task::Test { .. } | Task::Opposed { .. } | Task::Talent { .. })
            && self.table.sweeper(self.card).is_none()
        {
            toggle("Takes no action", "Otherwise it uses the Conflict Action of the turn", Timing::Free);
        }
        if timing != Timing::Free
            && !self.card.is_group()
            && self.table.needs_second(actor.who)
            && self.table.has_action_to_spare(actor.who)
        {
            if actor.who.is_hero() {
                toggle("Second action by Luck", "1 Luck, with no penalty", Timing::Second(Second::Luck));
            }
            toggle("Second action by Swift Action", "2 Momentum, at +1 Difficulty", Timing::Second(Second::Swift));
        }
    }
}
