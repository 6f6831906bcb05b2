//! The exact chances of what has not been rolled yet.

use egui::{Label, RichText, Ui};

use super::{CardForm, Participant};
use crate::game::words::{self, percent};
use crate::rules::DamageType;
use crate::rules::health::State;
use crate::table::{Chance, Combatant, Seat, Stakes, Task};
use crate::ui::kit::theme;

const HINT: &str = "Type the successes, or click a die to type faces. R rolls for the foes, then for the heroes.";
const SHORT_HINT: &str = "Type the successes, or press R.";

impl CardForm<'_> {
    fn chance(&self, participant: Participant) -> Option<Chance> {
        self.table.chance(self.card, &self.preview.resolution, participant.seat)
    }

    /// Fills the room that the outcome will take. Only an attack's card has more than a line of it.
    pub(super) fn before_roll(&self, ui: &mut Ui, actor: Participant) {
        ui.spacing_mut().interact_size.y = 0.0;
        let Some(opponent) = self.participant(Seat::OPPONENT) else {
            ui.horizontal(|ui| {
                self.side_chance(ui, actor);
                ui.add_space(16.0);
                ui.add(Label::new(theme::quiet(SHORT_HINT)).truncate()).on_hover_text(HINT);
            });
            return;
        };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 16.0;
            ui.columns_const(|[left, right]| {
                left.horizontal(|ui| self.side_chance(ui, actor));
                right.horizontal(|ui| self.side_chance(ui, opponent));
            });
        });
        if let Some(stakes) = self.table.stakes(self.card, &self.preview.resolution) {
            let spend = if opponent.who.minions().is_some() { "minions" } else { "damage" };
            ui.horizontal_wrapped(|ui| {
                ui.label(describe(stakes, opponent.who));
                ui.label(theme::quiet(format!("counting misses, if all fresh Momentum goes on {spend}")));
            });
        }
        if matches!(self.card.task, Task::Attack(_)) {
            ui.label(theme::quiet(HINT));
        }
    }

    fn side_chance(&self, ui: &mut Ui, participant: Participant) {
        let Some(chance) = self.chance(participant) else { return };
        let verb = match self.card.task {
            Task::Attack(_) if participant.seat == Seat::ACTOR => "Hit",
            Task::Attack(_) => "Hold",
            Task::Opposed { .. } => "Win",
            _ => "Succeed",
        };
        let text = format!("{} {}", words::agree(verb, participant.who.minions().is_some()), percent(chance.win));
        ui.spacing_mut().item_spacing.x = 10.0;
        ui.label(figure(ui, text));
        if let Some(more) = with_more(chance) {
            ui.add(Label::new(theme::quiet(more)).truncate());
        }
    }

    pub(super) fn row_chance(&self, ui: &mut Ui, participant: Participant) {
        let Some(chance) = self.chance(participant) else { return };
        let more = with_more(chance).map_or(String::new(), |more| format!("; {more}"));
        ui.label(figure(ui, percent(chance.win))).on_hover_text(format!("The chance to pass{more}"));
    }

    /// What a hit whose damage is not yet known may do, if it is taken on `track`.
    pub(super) fn track_stakes(&self, victim: Participant, track: DamageType) -> Option<String> {
        let mut card = self.card.clone();
        card.part_mut(victim.seat).filter(|_| victim.seat == Seat::OPPONENT)?.harm.track = Some(track);
        Some(describe(self.table.stakes(&card, &self.preview.resolution)?, victim.who))
    }
}

fn figure(ui: &Ui, text: String) -> RichText {
    theme::strong(text).color(theme::palette(ui).brass)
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
