//! The exact chances of what has not been rolled yet: one figure in view, and the rest behind it.

use egui::{Popup, Ui};

use super::{CardForm, Participant};
use crate::game::words::{self, percent};
use crate::rules::health::State;
use crate::table::{Chance, Combatant, Seat, Stakes, Task};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Scrolling};

impl CardForm<'_> {
    fn chance(&self, participant: Participant) -> Option<(String, Chance)> {
        let chance = self.table.chance(self.card, &self.preview.resolution, participant.seat)?;
        let verb = match self.card.task {
            Task::Attack(_) if participant.seat == Seat::ACTOR => "Hit",
            Task::Attack(_) => "Hold",
            Task::Opposed { .. } => "Win",
            _ => "Pass",
        };
        Some((format!("{} {}", words::agree(verb, participant.who), percent(chance.win)), chance))
    }

    pub(super) fn odds(&self, ui: &mut Ui, actor: Participant) {
        let in_hand = self.cursor.slot.filter(|_| self.card.is_group()).and_then(|slot| self.participant(slot.seat()));
        let (resolution, victim) = (&self.preview.resolution, self.participant(Seat::OPPONENT));
        let awaits_damage = victim.and_then(|it| it.reckoning.hurt).is_some_and(|hurt| hurt.blow.is_none());
        let figure = self.chance(in_hand.unwrap_or(actor)).map(|(figure, _)| figure);
        let Some(figure) = figure.or(awaits_damage.then(|| "Odds".into())) else { return };
        let button = ui.add(Button::new(&figure).quiet().menu().name(format!("All the odds: {figure}")));
        Popup::menu(&button).show_scrolling(|ui| {
            ui.set_width(420.0);
            for participant in self.participants() {
                let Some((figure, chance)) = self.chance(participant) else { continue };
                ui.horizontal_wrapped(|ui| {
                    ui.label(super::name(ui, participant.who));
                    ui.label(theme::strong(figure));
                    ui.label(theme::quiet(with_more(chance).unwrap_or_default()));
                });
            }
            let Some((victim, stakes)) = victim.zip(self.table.stakes(self.card, resolution)) else { return };
            ui.label(describe(stakes, victim.who));
            match victim.reckoning.hurt {
                Some(hurt) if victim.who.minions().is_none() => {
                    for track in hurt.tracks() {
                        let mut card = self.card.clone();
                        card.part_mut(victim.seat).into_iter().for_each(|part| part.harm.track = Some(track));
                        let stakes = self.table.stakes(&card, resolution).unwrap_or_default();
                        ui.label(theme::quiet(format!("On {}: {}", track.name(), describe(stakes, victim.who))));
                    }
                }
                Some(_) => {}
                None => _ = ui.label(theme::quiet("Counting misses, if all fresh Momentum goes on the blow.")),
            }
        });
    }
}

fn with_more(chance: Chance) -> Option<String> {
    let luck = chance.with_luck.map_or(String::new(), |luck| format!(", a Luck die {}", percent(luck)));
    Some(format!("with another d20 {}{luck}", percent(chance.with_die?)))
}

fn describe(stakes: Stakes, victim: &Combatant) -> String {
    let (affliction, kill) = (percent(stakes.affliction), percent(stakes.kill));
    match victim.state() {
        _ if victim.minions().is_some() => format!("A minion falls {kill}"),
        State::Standing => format!("Affliction {affliction} · felled {kill}"),
        _ => format!("Affliction {affliction}"),
    }
}
