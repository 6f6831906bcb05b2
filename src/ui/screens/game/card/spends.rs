//! What a winner can buy, and what a loser can be let off.

use egui::Ui;

use super::{CardForm, Participant, has_room, sticky_menu};
use crate::rules::spend::Spend;
use crate::table::{Counter, Seat, Side, Task};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Chip, CountChip, Stepper, heading};

/// What succeeding at a cost adds to Threat, until the narrator names another price.
const USUAL_COST: u8 = 2;
/// How many spends are in view at most, besides those that are bought.
const MOST_IN_VIEW: usize = 3;

/// What a spend does, in a few words and then in full.
fn effect(spend: Spend) -> Option<(&'static str, &'static str)> {
    Some(match spend {
        Spend::ExtraDamage => ("+1 combat die", "One more die of damage. Buy it before the damage is rolled"),
        Spend::KillMinion => ("Drop one more", "One more minion falls, whatever the damage"),
        Spend::Disarm => ("Disarm", "Their weapon drops at their feet"),
        Spend::DisarmFar => ("Fling their weapon", "It flies to where an ally can reach it"),
        Spend::ObtainInformation => ("Obtain information", "You answer one question about the scene truthfully"),
        Spend::SwiftAction => ("Act again", "A second Conflict Action this turn, at +1 Difficulty"),
        Spend::Counterstrike => ("Strike back", "An attack of their own, at once"),
        Spend::BreakFall => ("Break the fall", "One combat die fewer"),
        Spend::MoreStress => ("Restore 1 more", "The patient gets back one more Stress"),
        Spend::RecoverStress(_) | Spend::Offer { .. } | Spend::Other => return None,
    })
}

impl CardForm<'_> {
    /// Fresh Momentum, and what is banked.
    pub(super) fn purse(&self, participant: Participant) -> u8 {
        let won = participant.reckoning.outcome.filter(|outcome| outcome.won);
        won.map_or(0, |outcome| outcome.momentum.saturating_add(self.table.funds(participant.who.id)))
    }

    /// The likeliest spends that can be paid for are chips, as far as there is room. The rest are in a menu.
    pub(super) fn spends(&mut self, ui: &mut Ui, winner: Participant) {
        if !winner.reckoning.won() {
            return;
        }
        let mut spends = self.table.spends(self.card, &self.preview.resolution, winner.seat);
        let is_pack_hit = spends.contains(&Spend::KillMinion);
        let has_offers = self.card.offers().next().is_some();
        let is_likely = |spend: &&Spend| match spend {
            Spend::Offer { .. } => true,
            _ if has_offers => false,
            Spend::ExtraDamage | Spend::Disarm if is_pack_hit => false,
            Spend::ObtainInformation if matches!(self.card.task, Task::Attack(_)) => false,
            Spend::Counterstrike | Spend::DisarmFar | Spend::RecoverStress(_) | Spend::Other => false,
            _ => spend.price() <= self.purse(winner),
        };
        let likely: Vec<_> = spends.iter().filter(is_likely).take(MOST_IN_VIEW).copied().collect();
        spends.retain(|&spend| {
            let is_wanted = likely.contains(&spend) || winner.part.times(spend) > 0;
            let is_shown = is_wanted && has_room(ui, &format!("{} More…", self.spend_text(spend)));
            if is_shown {
                self.spend(ui, winner, spend);
            }
            !is_shown
        });
        let button = ui.add(Button::new("Other").menu().quiet().name(winner.label("spend")));
        sticky_menu(&button.on_hover_text("Every other use of Momentum"), |ui| self.spend_list(ui, winner, &spends));
    }

    pub(super) fn spend_list(&mut self, ui: &mut Ui, winner: Participant, spends: &[Spend]) {
        for &spend in spends {
            ui.horizontal(|ui| {
                self.spend(ui, winner, spend);
                ui.label(theme::quiet(effect(spend).map_or("", |(_, in_full)| in_full)));
            });
        }
        if winner.who.is_hero() {
            self.gift(ui, winner);
        }
    }

    fn short_name(&self, spend: Spend) -> &str {
        effect(spend).map_or(self.card.spend_name(spend), |(short, _)| short)
    }

    fn spend_text(&self, spend: Spend) -> String {
        format!("{} for {}", self.short_name(spend), spend.price())
    }

    fn spend(&mut self, ui: &mut Ui, participant: Participant, spend: Spend) {
        let mut times = participant.part.times(spend);
        let (name, text) = (participant.label(self.card.spend_name(spend)), self.spend_text(spend));
        let chip = if spend.is_repeatable() {
            let text = if times > 0 { self.short_name(spend).into() } else { text };
            ui.add(CountChip::new(text, &mut times).max(20).name(name))
        } else {
            let chip = ui.add(Chip::new(text, times > 0).name(name));
            times ^= u8::from(chip.clicked());
            chip
        };
        if let Some((_, in_full)) = effect(spend) {
            let key = super::commands::key_for(spend).map(|command| format!(" ({})", command.key_text(ui.ctx())));
            chip.on_hover_text(format!("{}: {in_full}{}", spend.name(), key.unwrap_or_default()));
        }
        if times != participant.part.times(spend) {
            self.edit(participant.seat, |part| part.spend(spend, times));
        }
    }

    fn gift(&mut self, ui: &mut Ui, participant: Participant) {
        heading(ui, "Give what cannot be banked to");
        ui.horizontal(|ui| {
            for friend in self.table.party().filter(|friend| friend.id != participant.who.id) {
                let (banked, cap) = self.table.read(Counter::Momentum(friend.id)).unwrap_or_default();
                let on = participant.part.gift == Some(friend.id);
                let chip = Chip::new(format!("{} {banked}/{cap}", friend.short_name), on)
                    .name(format!("Give to {}", friend.short_name));
                if ui.add(chip).clicked() {
                    self.edit(participant.seat, |part| part.gift = (!on).then_some(friend.id));
                }
            }
        });
    }

    pub(super) fn at_a_cost(&mut self, ui: &mut Ui, participant: Participant) {
        let may = participant.seat == Seat::ACTOR || !self.card.is_opposed();
        let Some(outcome) = participant.reckoning.outcome.filter(|outcome| may && (!outcome.won || outcome.at_cost))
        else {
            return;
        };
        let mut cost = participant.part.at_cost;
        let text = match self.card.is_opposed() {
            true => format!("Let {} win at a cost", participant.who.short_name),
            false => "Succeed at a cost".into(),
        };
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
}
