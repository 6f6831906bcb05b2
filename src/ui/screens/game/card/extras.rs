//! The rarer choices before a roll: helpers, obstacles and uses of Luck.

use egui::{Popup, Ui};

use super::part::{pair_menu, talent_chips};
use super::{CardForm, Participant, has_room, sticky_menu};
use crate::rules::health::State;
use crate::rules::spend::{MOST_OBSTACLE_STEPS, Pay, obstacle_price};
use crate::table::{Helper, Obstacle, Part, Pool, Seat, Side, Task};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Chip, CountChip, Scrolling, heading};

impl CardForm<'_> {
    pub(super) fn more(&mut self, ui: &mut Ui, participant: Participant, pool: &Pool) {
        let button = ui.add(Button::new("More").menu().quiet().name(participant.label("more")));
        sticky_menu(&button, |ui| {
            ui.set_width(390.0);
            if self.card.is_group() {
                ui.horizontal_wrapped(|ui| {
                    self.bought_dice(ui, participant);
                    self.talents(ui, participant);
                });
            }
            heading(ui, "Helpers");
            ui.horizontal_wrapped(|ui| self.choose_helpers(ui, participant));
            heading(ui, "Create Obstacle against this test");
            self.obstacle(ui, participant);
            if let Task::Opposed { apart, .. } = self.card.task {
                ui.separator();
                if ui.add(Chip::new("Each side has its own pair and Difficulty", apart)).clicked() {
                    self.draft.toggle_apart(self.table);
                }
            }
            if matches!(self.card.task, Task::Attack(_)) && participant.seat == Seat::OPPONENT {
                ui.separator();
                if ui
                    .add(Button::new("Cannot defend"))
                    .on_hover_text("Bound, asleep or unaware: the attack is unopposed")
                    .clicked()
                {
                    self.edit_attack(|attack| attack.undefended = true);
                }
            }
        });
        button.on_hover_text("Helpers and Create Obstacle");
        self.luck_options(ui, participant, pool);
    }

    /// Each shows only while it would make a difference.
    fn luck_options(&mut self, ui: &mut Ui, participant: Participant, pool: &Pool) {
        type Flag = fn(&mut Part) -> &mut bool;
        let afflicted = participant.who.is_hero() && pool.difficulty.afflictions != Default::default();
        let options: [(&str, &str, bool, Flag); 3] = [
            (
                "Roll nothing",
                "The Luck dice pass by themselves, with no risk of a Complication",
                pool.luck_suffices(),
                |part| &mut part.luck_alone,
            ),
            ("Ignore Afflictions", "1 Luck, for this action", afflicted, |part| &mut part.ignore_afflictions),
            (
                "Push on",
                "1 Luck, to act while incapacitated",
                participant.who.state() == State::Incapacitated,
                |part| &mut part.push_on,
            ),
        ];
        for (text, hint, useful, flag) in options {
            let Some(flag) = self.draft.part_mut(participant.seat).map(flag).filter(|flag| useful || **flag) else {
                continue;
            };
            *flag ^= ui.add(Chip::new(text, *flag).name(participant.label(text))).on_hover_text(hint).clicked();
        }
    }

    fn choose_helpers(&mut self, ui: &mut Ui, participant: Participant) {
        let seated = |id| self.card.parts.iter().any(|part| part.who == id);
        let allies: Vec<_> =
            self.table.side(participant.who.side).filter(|ally| !seated(ally.id) && !ally.is_down()).collect();
        if allies.is_empty() {
            ui.label(theme::quiet("Nobody is free to help."));
        }
        for ally in allies {
            let helping = participant.part.helpers.iter().any(|helper| helper.who == ally.id);
            if ui.add(Chip::new(&*ally.short_name, helping).name(format!("{} helps", ally.short_name))).clicked() {
                self.edit(participant.seat, |part| match helping {
                    true => part.helpers.retain(|helper| helper.who != ally.id),
                    false => part.helpers.push(ally.id.into()),
                });
            }
        }
    }

    fn obstacle(&mut self, ui: &mut Ui, participant: Participant) {
        let mut obstacle = participant.part.obstacle;
        let payers: Vec<_> = self.table.party().filter(|_| participant.who.side == Side::Foes).collect();
        ui.horizontal_wrapped(|ui| {
            for steps in 1..=MOST_OBSTACLE_STEPS {
                let text = format!("+{steps} for {}", obstacle_price(steps, &self.table.switches));
                if ui.add(Chip::new(text, obstacle.steps == steps).name(format!("Obstacle +{steps}"))).clicked() {
                    let on_card = payers.iter().find(|hero| self.card.named().any(|id| id == hero.id));
                    let by = obstacle.by.or(on_card.or(payers.first()).map(|hero| hero.id));
                    obstacle =
                        if obstacle.steps == steps { Obstacle::default() } else { Obstacle { steps, by, ..obstacle } };
                }
            }
            ui.label(theme::quiet(if payers.is_empty() { "Threat" } else { "Momentum" }));
        });
        if obstacle.by.is_some() {
            ui.horizontal_wrapped(|ui| {
                ui.label(theme::quiet("Paid by"));
                for hero in payers {
                    let chip = Chip::new(&*hero.short_name, obstacle.by == Some(hero.id))
                        .name(format!("{} pays", hero.short_name));
                    obstacle.by = if ui.add(chip).clicked() { Some(hero.id) } else { obstacle.by };
                }
                if ui.add(Chip::new("by adding Threat", obstacle.pay == Pay::Threat)).clicked() {
                    obstacle.pay = if obstacle.pay == Pay::Threat { Pay::Momentum } else { Pay::Threat };
                }
            });
        }
        if obstacle != participant.part.obstacle {
            self.edit(participant.seat, |part| part.obstacle = obstacle);
        }
    }

    pub(super) fn outsider(&mut self, ui: &mut Ui, participant: Participant) {
        let attacking = matches!(self.card.task, Task::Attack(_)) && participant.seat == Seat::ACTOR;
        if let Some(outsider) = self
            .table
            .scene
            .outsider
            .as_ref()
            .filter(|it| attacking && participant.who.side == Side::Heroes && has_room(ui, &it.name))
        {
            let mut dice = participant.part.outsiders;
            let hint = format!("{} Momentum buys a helper's d20 at {}", outsider.price, outsider.target);
            if ui
                .add(
                    CountChip::new(format!("{} helps", outsider.name), &mut dice)
                        .max(5)
                        .name(participant.label(&outsider.name)),
                )
                .on_hover_text(hint)
                .changed()
            {
                self.edit(participant.seat, |part| part.outsiders = dice);
            }
        }
    }

    /// The scene's outsider, and each helper with their own pair and talents.
    pub(super) fn extras_in_use(&mut self, ui: &mut Ui, participant: Participant) {
        self.outsider(ui, participant);
        for helper in &participant.part.helpers {
            if let Some(changed) = self.helper(ui, participant.seat, helper) {
                self.edit(participant.seat, |part| {
                    part.helpers
                        .iter_mut()
                        .filter(|other| other.who == changed.who)
                        .for_each(|other| other.clone_from(&changed));
                });
            }
        }
    }

    fn helper(&self, ui: &mut Ui, seat: Seat, helper: &Helper) -> Option<Helper> {
        let (who, tester) = (self.table.get(helper.who)?, self.table.roller_at(self.card, seat, Some(helper))?);
        let choice = tester.pair();
        let text = format!("{} helps, {}", who.short_name, choice.target);
        let button = ui.add(Button::new(text).menu().name(format!("{}: helper's pair", who.short_name)));
        let mut changed = helper.clone();
        Popup::menu(&button).show_scrolling(|ui| {
            ui.set_max_width(430.0);
            ui.horizontal_wrapped(|ui| {
                changed.talents =
                    talent_chips(ui, &tester, &who.short_name, &helper.talents).unwrap_or(helper.talents.clone());
            });
            changed.pair = pair_menu(ui, &tester, choice.pair, &[]).or(helper.pair);
        });
        (changed != *helper).then_some(changed)
    }
}
