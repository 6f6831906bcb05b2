//! The last step: who won, and what is left to settle before Apply.

use egui::{Ui, vec2};

use super::question::{ask, explain};
use super::{ANSWER_HEIGHT, CardForm, Participant, boxes, name, sticky_menu};
use crate::game::{Move, words};
use crate::rules::spend::COMPLICATION_THREAT;
use crate::table::{Need, Remedy, Seat, Side, Task, Timing};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Chip, CountChip, Field};
use crate::ui::message::Command;

impl<'a> CardForm<'a> {
    pub(super) fn result(&mut self, ui: &mut Ui, actor: Participant) {
        if self.card.is_group() {
            return self.group_result(ui);
        }
        let participants = self.participants();
        let winner = participants.iter().copied().find(|it| it.reckoning.won()).unwrap_or(actor);
        let verdict = self.verdict(winner).map_or(String::new(), |verdict| format!("{verdict}. "));
        let victim = participants.iter().copied().find(|it| it.reckoning.hurt.is_some());
        let sequel = victim.and_then(|victim| self.harm_in_words(victim)).or_else(|| self.cure());
        ask(ui, &["", &verdict, &sequel.unwrap_or_default()]);
        explain(
            ui,
            &[&self.inflictions().unwrap_or_else(|| {
                self.chooser().map_or_else(|| self.advice(winner).into(), |it| self.why_these_tracks(it))
            })],
        );
        ui.add_space(3.0);
        boxes::row(ui, ANSWER_HEIGHT, |ui| match (self.chooser(), self.complication_in_view()) {
            (Some(victim), _) => self.tiles(ui, victim),
            (None, Some(unlucky)) => self.complications(ui, unlucky),
            (None, None) => self.rolls(ui),
        });
    }

    /// Whoever has damage to take on one track or another.
    fn chooser(&self) -> Option<Participant<'a>> {
        self.participants().into_iter().find(|it| it.reckoning.hurt.is_some() && it.who.minions().is_none())
    }

    /// Whose Complication has the middle of the card. Any other is in a menu.
    pub(super) fn complication_in_view(&self) -> Option<Participant<'a>> {
        self.participants().into_iter().find(|it| complications(it) > 0).filter(|_| self.chooser().is_none())
    }

    fn advice(&self, winner: Participant) -> &'static str {
        let has_fresh = winner.reckoning.outcome.is_some_and(|outcome| outcome.momentum > 0);
        if self.complication_in_view().is_some() {
            "A 20 brings some small new trouble, even on a success. Make one up, or trade it for Threat."
        } else if has_fresh && winner.seat == Seat::ACTOR && matches!(self.card.timing, Timing::Counterstrike(_)) {
            "Momentum from a counterstrike cannot be banked."
        } else if has_fresh && winner.who.is_hero() {
            "Momentum that is not spent now is banked, up to the hero's limit."
        } else if self.preview.resolution.defence_is_moot {
            "It misses by itself, so no defence is needed."
        } else if self.preview.resolution.tie.is_some() {
            "Both beat their own Difficulty by the same amount. A hero wins a tie, unless you buy it."
        } else if self.participants().iter().any(|it| it.pool().is_some_and(|pool| !pool.helpers.is_empty())) {
            "The round dice are helpers'. They count only if the leader's own dice score."
        } else {
            "Say what happens, and then apply it."
        }
    }

    /// What a treatment has done.
    fn cure(&self) -> Option<String> {
        let Task::Treat { patient, remedy } = self.card.task else { return None };
        let gain = remedy.need(self.table, patient).checked_sub(remedy.need(&self.preview.after, patient))?;
        let (name, what) = (&self.table.get(patient).filter(|_| gain > 0)?.short_name, remedy.name());
        Some(match remedy {
            Remedy::Stress(_) => format!("{name} gets back {gain} {what}."),
            Remedy::Affliction(_) => format!("{name} is cured of one {what}."),
        })
    }

    /// The dice that Jeddak rolled or was told, and the way to roll a defence that was not needed.
    fn rolls(&mut self, ui: &mut Ui) {
        for participant in self.participants() {
            let need = Need::Score(participant.seat);
            let mut dice = self.preview.resolution.dice(need);
            if participant.part.successes.is_none() && dice.any(|die| participant.part.face(die).is_some()) {
                ui.label(name(ui, participant.who));
                self.faces(ui, participant, need);
                ui.add_space(16.0);
            }
        }
        if self.preview.resolution.defence_is_moot {
            let button = Button::new("Roll the defence anyway").key(Command::Roll.key_text(ui.ctx()));
            if ui.add(button.min_size(vec2(0.0, 34.0))).on_hover_text("A good one could buy a counterstrike").clicked()
            {
                self.moves.push(Move::RollFor(Need::Score(Seat::OPPONENT)));
            }
        }
    }

    pub(super) fn verdict(&self, participant: Participant) -> Option<String> {
        let (outcome, who) = (participant.reckoning.outcome?, participant.who);
        let mut text = match (&self.card.task, outcome.won) {
            (Task::Attack(_), true) if participant.seat == Seat::ACTOR => "Hit".into(),
            (Task::Attack(_), true) => format!("{} {}", who.short_name, words::agree("hold", who)),
            (Task::Attack(_), false) => "Miss".into(),
            (Task::Opposed { .. }, true) => format!("{} {}", who.short_name, words::agree("win", who)),
            (Task::Opposed { .. }, false) => "Nobody wins".into(),
            (_, true) => "Success".into(),
            (_, false) => "Failure".to_owned(),
        };
        if self.preview.resolution.tie.is_some() {
            text += " on a tie";
        }
        if outcome.at_cost {
            text += ", at a cost";
        }
        if outcome.momentum > 0 {
            text += &format!(", {} Momentum", outcome.momentum);
        }
        Some(text)
    }

    pub(super) fn complication_menu(&mut self, ui: &mut Ui, participant: Participant) {
        if complications(&participant) > 0 {
            let button = Button::new(format!("⚠ {}'s 20", participant.who.short_name)).menu();
            sticky_menu(&ui.add(button.name(participant.label("settle the Complication"))), |ui| {
                ui.horizontal(|ui| self.complications(ui, participant));
            });
        }
    }

    pub(super) fn complications(&mut self, ui: &mut Ui, participant: Participant) {
        let rolled = complications(&participant);
        let Some(part) = self.draft.part_mut(participant.seat).filter(|_| rolled > 0) else { return };
        let title = format!("{}: {}", participant.who.short_name, words::count(rolled, "Complication"));
        ui.label(theme::strong(title).color(theme::palette(ui).foe));
        let verb = if participant.who.side == Side::Heroes { "Take" } else { "Pay" };
        let (text, name) =
            (format!("{verb} {COMPLICATION_THREAT} Threat instead"), participant.label("trade the Complication"));
        if rolled > 1 {
            ui.add(CountChip::new(text, &mut part.traded).max(rolled).name(name));
        } else if ui.add(Chip::new(text, part.traded > 0).name(name)).clicked() {
            part.traded = u8::from(part.traded == 0);
        }
        if rolled > part.traded {
            let field = Field::new(participant.label("what goes wrong"), &mut part.mishap);
            ui.add(field.hint("What goes wrong?").width(150.0));
            let chip = Chip::new("Keep as a tag", part.mishap_as_tag).name(participant.label("keep as a tag"));
            part.mishap_as_tag ^= ui.add(chip).clicked();
        }
    }
}

pub(super) fn complications(participant: &Participant) -> u8 {
    participant.reckoning.score.map_or(0, |score| score.complications)
}
