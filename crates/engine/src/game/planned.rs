//! Playing a foe's turn as the tactics have planned it.

use super::{Game, Move};
use crate::rules::Score;
use crate::table::{Action, Combatant, Plan, Seat, Side, Table};

impl Game {
    /// The foe whose turn it is: the one selected, or in mid-turn, or else the first that is due.
    pub fn foe_to_play(&self) -> Option<&Combatant> {
        let table = &self.table;
        let may_play = |who: &&Combatant| {
            who.side == Side::Foes
                && table.is_due(who)
                && (who.turn.interrupting || table.side_to_act() == Some(Side::Foes))
        };
        if self.card.is_some() || table.scene.round.is_none() || self.victor().is_some() {
            return None;
        }
        match self.selected {
            Some(id) => table.get(id).filter(may_play),
            None => table.scene.acting.and_then(|id| table.get(id)).into_iter().chain(&table.combatants).find(may_play),
        }
    }

    /// The table, without the triggers that the story has called off.
    pub fn table_from_here(&self) -> Table {
        let mut table = self.table.clone();
        table.scene.pending = self.to_come().cloned().collect();
        table
    }

    pub(super) fn follow(&mut self, plan: Plan) -> Option<String> {
        if self.card.is_some() {
            return None;
        }
        let Plan { who, movement, card } = plan;
        let step = match (movement, &card) {
            (Some(movement), _) => self.act(&Action::Move(movement)),
            (None, None) => self.act(&Action::EndTurn(who)),
            (None, Some(_)) => None,
        };
        if self.card.is_some() {
            // The move has crossed a Danger: its test, and then any damage.
            self.roll_for_foes();
            self.roll_for_foes();
            self.make(Move::Apply);
        }
        if let Some(card) = card.filter(|_| self.table.get(who).is_some_and(Combatant::can_fight)) {
            self.make(card.into());
            self.roll_for_foes();
        }
        step
    }

    fn roll_for_foes(&mut self) {
        let Some(card) = &mut self.card else { return };
        let resolution = self.table.resolve(card);
        for need in resolution.needs() {
            if self.table.roller(card, need) == Some(Side::Foes) {
                resolution.roll(need, card, &mut self.dice);
            }
        }
    }

    /// The two rolls of a planned attack, once its outcome is known.
    pub(super) fn planned_scores(&self) -> Option<[Option<Score>; 2]> {
        let resolution = self.table.resolve(self.card.as_ref().filter(|card| card.intent.is_some())?);
        resolution.part(Seat::ACTOR)?.outcome?;
        Some([Seat::ACTOR, Seat::OPPONENT].map(|seat| resolution.part(seat)?.score))
    }

    /// Buys what the attacker meant to, and rolls the damage, so that only Apply is left.
    pub(super) fn press_home(&mut self) {
        if let Some(card) = &mut self.card {
            self.table.carry_out_intent(card);
            self.roll_for_foes();
        }
    }
}
