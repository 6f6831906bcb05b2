//! Who won, and what they do with it.

use egui::{RichText, Ui};

use super::{CardForm, Participant, boxes, sticky_menu};
use crate::game::words;
use crate::rules::spend::{COMPLICATION_THREAT, Spend};
use crate::table::{Counter, Need, Seat, Side, Task, Tie};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Chip, CountChip, Field, Stepper, heading};

/// What succeeding at a cost adds to Threat, until the narrator names another price.
const USUAL_COST: u8 = 2;

impl CardForm<'_> {
    pub(super) fn outcome(&mut self, ui: &mut Ui, actor: Participant) {
        let participants = self.participants();
        let winner = participants.iter().copied().find(|participant| participant.reckoning.won()).unwrap_or(actor);
        if winner.reckoning.outcome.is_some() {
            boxes::row(ui, |ui| {
                self.verdict(ui, winner, 17.0);
                if self.preview.resolution.tie.is_some_and(|tie| tie != Tie::Stalemate) {
                    let chip = Chip::new("Buy the tie", self.card.tie_bought);
                    self.draft.tie_bought ^=
                        ui.add(chip).on_hover_text("For 1 Threat the foe wins instead (B)").clicked();
                }
                self.after_roll(ui, winner, 3);
                participants.iter().for_each(|&participant| self.rerolls(ui, participant));
                if winner.seat != Seat::ACTOR {
                    self.at_a_cost(ui, actor);
                }
            });
        } else if actor.pool().is_some() && self.preview.resolution.needs().all(|need| need != Need::Target) {
            self.before_roll(ui, actor);
        }
        for participant in participants {
            ui.push_id(participant.seat, |ui| {
                self.complications(ui, participant);
                self.harm(ui, participant);
            });
        }
    }

    pub(super) fn verdict(&self, ui: &mut Ui, participant: Participant, size: f32) {
        let Some(outcome) = participant.reckoning.outcome else { return };
        let (name, plural) = (&participant.who.short_name, participant.who.minions().is_some());
        let mut text = match (&self.card.task, outcome.won) {
            (Task::Attack(_), true) if participant.seat == Seat::ACTOR => "Hit".into(),
            (Task::Attack(_), true) => format!("{name} {}", words::agree("hold", plural)),
            (Task::Attack(_), false) => "Miss".into(),
            (Task::Opposed { .. }, true) => format!("{name} {}", words::agree("win", plural)),
            (Task::Opposed { .. }, false) => "Nobody wins".into(),
            (_, true) if self.card.is_group() => "Pass".into(),
            (_, true) => "Success".into(),
            (_, false) => "Failure".to_owned(),
        };
        if self.preview.resolution.tie.is_some() {
            text += " on a tie";
        }
        if outcome.momentum > 0 && self.card.is_group() {
            text += &format!(" +{}", outcome.momentum);
        } else if outcome.momentum > 0 {
            text += &format!(", {} Momentum", outcome.momentum);
        }
        let palette = theme::palette(ui);
        ui.label(RichText::new(text).font(theme::bold(size)).color(if outcome.won {
            palette.brass
        } else {
            palette.quiet
        }));
    }

    /// The first few spends that can be paid for, and any in use, are chips; all are in a menu.
    pub(super) fn after_roll(&mut self, ui: &mut Ui, participant: Participant, chips: usize) {
        self.at_a_cost(ui, participant);
        let Some(outcome) = participant.reckoning.outcome.filter(|outcome| outcome.won) else { return };
        let mut spends = self.table.spends(self.card, &self.preview.resolution, participant.seat);
        self.offers(ui, participant, &spends);
        spends.retain(|spend| !matches!(spend, Spend::Offer { .. }));
        let chips = if self.card.offers().next().is_some() { 0 } else { chips };
        let purse = outcome.momentum.saturating_add(self.table.funds(participant.who.id));
        let pack_is_hit = spends.contains(&Spend::KillMinion);
        let likely = |spend: &&Spend| match spend {
            Spend::ExtraDamage | Spend::Disarm if pack_is_hit => false,
            Spend::ObtainInformation => !matches!(self.card.task, Task::Attack(_)),
            Spend::Counterstrike | Spend::DisarmFar | Spend::RecoverStress(_) | Spend::Other => false,
            _ => spend.price() <= purse,
        };
        let likely: Vec<_> = spends.iter().filter(likely).take(chips).copied().collect();
        let shown = |spend: &Spend| likely.contains(spend) || participant.part.times(*spend) > 0;
        let (shown, rest): (Vec<_>, Vec<_>) = spends.iter().copied().partition(shown);
        shown.into_iter().for_each(|spend| self.spend(ui, participant, spend));
        let button = ui.add(Button::new("Spend").menu().quiet().name(participant.label("spend")));
        sticky_menu(&button, |ui| {
            for spend in rest {
                ui.horizontal(|ui| {
                    self.spend(ui, participant, spend);
                    ui.label(theme::quiet(format!("for {}", spend.price())));
                });
            }
            if participant.who.is_hero() {
                self.gift(ui, participant);
            }
        });
    }

    fn spend(&mut self, ui: &mut Ui, participant: Participant, spend: Spend) {
        let mut times = participant.part.times(spend);
        let (name, key) = (participant.label(self.card.spend_name(spend)), super::commands::key_for(spend));
        let chip = if spend.is_repeatable() {
            ui.add(CountChip::new(self.card.spend_name(spend), &mut times).max(20).name(name))
        } else {
            let chip = ui.add(Chip::new(self.card.spend_name(spend), times > 0).name(name));
            times ^= u8::from(chip.clicked());
            chip
        };
        let key = key.map_or(String::new(), |command| format!(" ({})", command.key_text(ui.ctx())));
        chip.on_hover_text(format!("{} Momentum{key}", spend.price()));
        if times != participant.part.times(spend) {
            self.edit(participant.seat, |part| part.spend(spend, times));
        }
    }

    fn gift(&mut self, ui: &mut Ui, participant: Participant) {
        heading(ui, "Give what cannot be banked to");
        for friend in self.table.party().filter(|friend| friend.id != participant.who.id) {
            let (banked, cap) = self.table.read(Counter::Momentum(friend.id)).unwrap_or_default();
            let on = participant.part.gift == Some(friend.id);
            let chip = Chip::new(format!("{} {banked}/{cap}", friend.short_name), on)
                .name(format!("Give to {}", friend.short_name));
            if ui.add(chip).clicked() {
                self.edit(participant.seat, |part| part.gift = (!on).then_some(friend.id));
            }
        }
    }

    fn at_a_cost(&mut self, ui: &mut Ui, participant: Participant) {
        let may = participant.seat == Seat::ACTOR || !self.card.is_opposed();
        let Some(outcome) = participant.reckoning.outcome.filter(|outcome| may && (!outcome.won || outcome.at_cost))
        else {
            return;
        };
        let mut cost = participant.part.at_cost;
        let text = if self.card.is_group() || self.card.is_opposed() { "At a cost" } else { "Succeed at a cost" };
        let chip = ui.add(Chip::new(text, outcome.at_cost).name(participant.label("succeed at a cost")));
        if chip.on_hover_text("Turn the failure into a success, at your price").clicked() {
            let usual = if participant.who.side == Side::Heroes { USUAL_COST } else { 0 };
            let preset = self.card.terms.as_ref().and_then(|terms| terms.at_cost);
            cost = (!outcome.at_cost).then_some(preset.unwrap_or(usual));
        }
        if let Some(threat) = &mut cost {
            ui.add(Stepper::new(participant.label("cost in Threat"), threat).range(0..=20));
            ui.label(theme::quiet("more Threat"));
        }
        if cost != participant.part.at_cost {
            self.edit(participant.seat, |part| part.at_cost = cost);
        }
    }

    pub(super) fn complications(&mut self, ui: &mut Ui, participant: Participant) {
        let rolled = participant.reckoning.score.map_or(0, |score| score.complications);
        let Some(part) = self.draft.part_mut(participant.seat).filter(|_| rolled > 0) else { return };
        ui.horizontal_wrapped(|ui| {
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
                ui.add(
                    Field::new(participant.label("what goes wrong"), &mut part.mishap)
                        .hint("What goes wrong?")
                        .width(190.0),
                );
                let chip = Chip::new("Keep as a tag", part.mishap_as_tag).name(participant.label("keep as a tag"));
                part.mishap_as_tag ^= ui.add(chip).clicked();
            }
        });
    }
}
