//! Calling a test's pair and Difficulty, which reach everyone who makes that same test.

use super::{Card, Seat, Task};
use crate::rules::Pair;
use crate::table::Table;

impl Card {
    /// A pair that one of this seat's talents offers is theirs alone.
    pub fn call_pair(&mut self, table: &Table, seat: Seat, called: Pair) {
        let is_own = self.is_group() || table.roller_at(self, seat, None).is_some_and(|tester| tester.earns(called));
        if let (Task::Test { pair, .. } | Task::Opposed { pair, apart: false }, false) = (&mut self.task, is_own) {
            *pair = called;
            self.parts.iter_mut().for_each(|part| part.pair = None);
        }
        self.part_mut(seat).into_iter().for_each(|part| part.pair = Some(called));
    }

    pub fn call_difficulty(&mut self, seat: Seat, difficulty: u8) {
        let shared = matches!(self.task, Task::Opposed { apart: false, .. });
        let parts = self.parts.iter_mut().enumerate().filter(|(other, _)| shared || *other == seat.0);
        parts.for_each(|(_, part)| part.difficulty = difficulty);
    }

    /// Gives each side of an opposed test a pair and Difficulty of its own, or puts both back on the actor's.
    pub fn toggle_apart(&mut self, table: &Table) {
        let pair = table.roller_at(self, Seat::ACTOR, None).map(|tester| tester.pair().pair);
        let Task::Opposed { apart, .. } = &mut self.task else { return };
        *apart = !*apart;
        if let (Some(pair), Some(actor), false) = (pair, self.parts.first(), *apart) {
            self.call_difficulty(Seat::ACTOR, actor.difficulty);
            self.parts.iter_mut().for_each(|part| part.pair = None);
            self.call_pair(table, Seat::ACTOR, pair);
        }
    }
}
