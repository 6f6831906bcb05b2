//! The row under the answers: what is likeliest to be wanted before the roll, or after it.

use egui::{Align, Layout, Ui};

use super::cursor::Slot;
use super::{CardForm, Participant, has_room};
use crate::rules::spend::TIE_THREAT;
use crate::table::{MOST_BOUGHT, Need, Seat, Task, Tie, Timing};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Chip, CountChip};

impl CardForm<'_> {
    /// Returns whether the drawer is to open or close.
    pub(super) fn options(&mut self, ui: &mut Ui, actor: Participant, slot: Option<Slot>) -> bool {
        let change = Button::new("Change…").name("Change the card").primary_if(self.drawer_open);
        let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let change = ui.add(change).on_hover_text("Weapon, pair, Difficulty, talents and helpers");
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let here = slot.and_then(|slot| self.participant(slot.seat()));
                match (slot.map(Slot::need), here) {
                    // The drawer has all of these.
                    (Some(Need::Score(_)), _) if self.drawer_open => {}
                    (Some(Need::Score(_)), Some(tester)) => self.before_roll(ui, tester),
                    (_, Some(victim)) if self.card.is_group() => self.at_a_cost(ui, victim),
                    _ if self.card.is_group() => {}
                    _ => self.once_rolled(ui, actor, slot),
                }
            });
            change.clicked()
        });
        row.inner
    }

    fn before_roll(&mut self, ui: &mut Ui, tester: Participant) {
        let is_the_narrators_call = self.card.terms.is_none() && self.card.cause.is_none();
        match (&self.card.task, tester.pool()) {
            (Task::Test { .. }, _) if self.card.is_group() && is_the_narrators_call => self.group_call(ui),
            (Task::Test { .. } | Task::Opposed { .. }, Some(pool)) if is_the_narrators_call => {
                self.pair(ui, tester, pool, pool.pair.to_string());
                self.difficulty(ui, tester, pool);
            }
            (Task::Attack(_), _) if tester.seat == Seat::OPPONENT => self.protectors(ui, tester),
            _ if self.card.terms.is_some() && !self.card.is_group() && tester.seat == Seat::ACTOR => {
                self.tester(ui, tester);
            }
            _ => {}
        }
        let (mut bought, who) = (tester.part.bought, tester.who);
        let (is_hero, funds) = (who.is_hero(), self.table.funds(who.id));
        let offers = [
            ("Momentum", &mut bought.momentum, is_hero && funds > 0, "1 Momentum buys a d20 (P)"),
            ("Luck", &mut bought.luck, is_hero && who.luck > 0, "1 Luck buys a die that is two successes (L)"),
            match is_hero {
                true => ("Threat", &mut bought.threat, true, "The player gives you 1 Threat, and gets a d20"),
                false => ("Threat", &mut bought.threat, funds > 0, "1 Threat buys a d20 (P)"),
            },
        ];
        for (kind, count, is_affordable, hint) in offers {
            let text = format!("+1 die for {kind}");
            if (is_affordable || *count > 0) && has_room(ui, &text) {
                let chip = CountChip::new(text, count).max(MOST_BOUGHT).name(tester.label(format!("{kind} die")));
                ui.add(chip).on_hover_text(hint);
            }
        }
        if bought != tester.part.bought {
            self.edit(tester.seat, |part| part.bought = bought);
        }
        self.outsider(ui, tester);
        if let Some(defender) = self.participant(Seat::OPPONENT).filter(|it| it.pool().is_none()) {
            self.defend_anyway(ui, defender);
        }
    }

    fn once_rolled(&mut self, ui: &mut Ui, actor: Participant, slot: Option<Slot>) {
        let participants = self.participants();
        let winner = participants.iter().copied().find(|it| it.reckoning.won()).unwrap_or(actor);
        if self.preview.resolution.tie.is_some_and(|tie| tie != Tie::Stalemate) {
            let chip = Chip::new(format!("Foe wins the tie for {TIE_THREAT} Threat"), self.card.tie_bought);
            self.draft.tie_bought ^= ui.add(chip.name("Buy the tie")).on_hover_text("B").clicked();
        }
        let in_view = self.complication_in_view().filter(|_| slot.is_none());
        for &participant in participants.iter().filter(|it| Some(it.seat) != in_view.map(|it| it.seat)) {
            self.complication_menu(ui, participant);
        }
        participants.iter().for_each(|&participant| self.rerolls(ui, participant));
        self.at_a_cost(ui, actor);
        if let Some(defender) = participants.get(1).filter(|it| it.pool().is_none() && !self.drawer_open) {
            self.defend_anyway(ui, *defender);
        }
        if self.purse(winner) > 0 {
            let pool = if winner.who.is_hero() { "Momentum" } else { "Momentum or Threat" };
            if has_room(ui, &format!("{pool} buys two things or more")) {
                let is_fleeting = winner.seat == Seat::ACTOR && matches!(self.card.timing, Timing::Counterstrike(_));
                ui.label(theme::quiet(if is_fleeting {
                    "Spend it now, or lose it:".into()
                } else {
                    format!("{pool} buys:")
                }));
            }
        }
        self.spends(ui, winner);
    }
}
