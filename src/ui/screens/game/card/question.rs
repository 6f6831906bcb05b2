//! The one question that the card is asking, and what counts in answering it.

use egui::text::LayoutJob;
use egui::{Label, TextFormat, Ui};

use super::answers::ROOMY;
use super::cursor::Slot;
use super::{ANSWER_HEIGHT, CardForm, Participant};
use crate::game::words;
use crate::table::{Action, Hurt, Movement, Need, Pool, Seat, Side, Task};
use crate::ui::kit::theme::{self, BODY};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::message::Command;

const QUESTION: f32 = 20.0;
/// Below this chance, the card says that extra dice are called for.
const LONG_SHOT: f64 = 0.25;

/// A large line. The words of each odd-numbered piece are in brass.
pub(super) fn ask(ui: &mut Ui, pieces: &[&str]) {
    let (palette, mut job) = (theme::palette(ui), LayoutJob::default());
    for (piece, ink) in pieces.iter().zip([palette.text, palette.brass].into_iter().cycle()) {
        job.append(
            piece,
            0.0,
            TextFormat { line_height: Some(26.0), ..TextFormat::simple(theme::bold(QUESTION), ink) },
        );
    }
    widgets::announce(&ui.add(Label::new(job).wrap()));
}

/// The quiet line under it. Each odd-numbered piece is in bold.
pub(super) fn explain(ui: &mut Ui, pieces: &[&str]) {
    let (palette, mut job) = (theme::palette(ui), LayoutJob::default());
    let looks = [(theme::regular(BODY), palette.quiet), (theme::bold(BODY), palette.text)];
    for (piece, (font, ink)) in pieces.iter().zip(looks.into_iter().cycle()) {
        job.append(piece, 0.0, TextFormat { line_height: Some(19.0), ..TextFormat::simple(font, ink) });
    }
    ui.add(Label::new(job).truncate());
}

/// "two d20s", "one combat die".
fn dice(count: usize, [one, many]: [&str; 2]) -> String {
    let numbers = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let number = numbers.get(count).map_or_else(|| count.to_string(), |&word| word.into());
    format!("{number} {}", if count == 1 { one } else { many })
}

impl CardForm<'_> {
    pub(super) fn question(&mut self, ui: &mut Ui, actor: Participant, slot: Option<Slot>) {
        if self.preview.resolution.needs().any(|need| need == Need::Target) {
            ask(ui, &["Who is the ", "target", "?"]);
            explain(ui, &["Click them here or on the map, or press their number."]);
            return self.targets(ui, actor);
        }
        if let Some(walk) = self.table.crossing(self.card) {
            return self.ask_to_cross(ui, walk);
        }
        let Some((slot, participant)) = slot.and_then(|slot| Some((slot, self.participant(slot.seat())?))) else {
            return self.result(ui, actor);
        };
        match (slot.need(), participant.pool(), participant.reckoning.hurt) {
            (Need::Score(_), Some(pool), _) => self.ask_for_successes(ui, participant, pool, slot),
            (Need::Damage(_), _, Some(_)) if matches!(slot, Slot::Effects(_)) => {
                ask(ui, &["How many of those dice show a ", "5 or a 6", "?"]);
                explain(
                    ui,
                    &["Each is an Effect, and does more harm with this attack. Jeddak adds that to the damage."],
                );
            }
            (Need::Damage(_), _, Some(hurt)) => self.ask_for_damage(ui, participant, &hurt, slot),
            _ => return,
        }
        self.answers(ui, participant, slot);
    }

    fn ask_to_cross(&mut self, ui: &mut Ui, walk: Movement) {
        let zone = walk.to.and_then(|to| self.table.scene.map.as_ref()?.zone(to.zone));
        let Some((who, zone)) = self.table.get(walk.who).zip(zone) else { return };
        ask(ui, &[&format!("{} must first get to ", who.short_name), &zone.name, "."]);
        explain(ui, &["The way there takes a test of its own. To send another hero, click them."]);
        ui.add_space(3.0);
        let go = Button::new("Go there").primary().key(Command::Apply.key_text(ui.ctx()));
        if ui.add(go.min_size(egui::vec2(120.0, ANSWER_HEIGHT - 4.0))).clicked() {
            self.moves.push(Action::Move(walk).into());
        }
    }

    /// Whoever holds the dice, if it is a player.
    fn player(&self, need: Need) -> Option<&str> {
        let seat = match need {
            Need::Damage(_) if self.card.is_opposed() => Seat::ACTOR,
            Need::Score(seat) | Need::Damage(seat) => seat,
            Need::Target => return None,
        };
        let who = self.participant(seat)?.who;
        (who.side == Side::Heroes && !who.ally).then_some(&who.short_name)
    }

    fn ask_for_successes(&self, ui: &mut Ui, tester: Participant, pool: &Pool, slot: Slot) {
        let d20s = dice(usize::from(pool.rolled) + pool.helpers.len(), ["d20", "d20s"]);
        let what = if matches!(slot, Slot::Face(..)) { "What do they show?" } else { "How many successes?" };
        match self.player(slot.need()) {
            Some(name) => ask(ui, &[&format!("Ask {name} for "), &d20s, &format!(". {what}")]),
            None => ask(ui, &["Roll ", &d20s, &format!(" for {}. {what}", tester.who.short_name)]),
        }
        let mut rest = String::from(" or under is two.");
        if pool.luck > 0 {
            rest += &format!(" Add {} for Luck.", 2 * u16::from(pool.luck));
        }
        if pool.helpers.iter().any(|&target| target != pool.target) {
            let targets: Vec<_> = pool.helpers.iter().map(ToString::to_string).collect();
            rest += &format!(" Helpers roll against {}.", words::list(&targets));
        }
        let least = self.table.successes_needed(self.card, tester.seat);
        let aim = match (&self.card.task, least, tester.seat) {
            (Task::Attack(_), Some(_), Seat::ACTOR) => " to hit.",
            (Task::Attack(_), Some(_), _) => " to win the defence.",
            // A hero wins a tie.
            (Task::Attack(_) | Task::Opposed { .. }, None, _) if tester.who.is_hero() => ", and to match the foe.",
            (Task::Attack(_) | Task::Opposed { .. }, None, _) => ", and to outdo the other side.",
            _ => " to succeed.",
        };
        let [one, two, least] =
            [pool.target.number, pool.target.weaker, least.unwrap_or(pool.difficulty.total())].map(|it| it.to_string());
        let chance = self.table.chance(self.card, &self.preview.resolution, tester.seat).map_or(1.0, |it| it.win);
        let is_long_shot = chance < LONG_SHOT && tester.who.is_hero() && !self.card.is_opposed();
        let aim = if is_long_shot { ": offer more dice." } else { aim };
        let (pair, rest) = (format!("{}: each ", pool.pair), format!("{rest} Needs "));
        if ui.available_width() < ROOMY {
            return explain(ui, &[&pair, &one, " or under is one, ", &two, &rest, &least, "."]);
        }
        explain(ui, &[&pair, &one, " or under is one success, and each ", &two, &rest, &least, aim]);
    }

    fn ask_for_damage(&self, ui: &mut Ui, victim: Participant, hurt: &Hurt, slot: Slot) {
        let combat_dice = dice(hurt.dice.into(), ["combat die", "combat dice"]);
        let what = if matches!(slot, Slot::Face(..)) { "What do they show?" } else { "How much damage?" };
        let news = match self.participant(Seat::ACTOR).filter(|_| self.card.is_opposed()) {
            Some(attacker) => format!("{}. ", self.verdict(attacker).unwrap_or_default()),
            None => format!("{} {}. ", victim.who.short_name, words::agree("are hurt", victim.who)),
        };
        match (&self.card.task, self.player(slot.need())) {
            (Task::Damage { .. }, _) => ask(ui, &["How much ", "damage", &format!(" to {}?", victim.who.short_name)]),
            (_, Some(_)) => ask(ui, &[&format!("{news}Ask for "), &combat_dice, &format!(". {what}")]),
            (_, None) => ask(ui, &[&format!("{news}Roll "), &combat_dice, &format!(". {what}")]),
        }
        explain(
            ui,
            &[
                "Six-sided: a ",
                "1",
                " or ",
                "2",
                " is that much, a 3 or 4 is nothing, and a ",
                "5",
                " or ",
                "6",
                " is 1.",
            ],
        );
    }
}
