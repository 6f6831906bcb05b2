//! What a sensible player or narrator does on a turn. `docs/forecast.md` says the same in words.

mod abilities;
mod approach;
mod exchange;
mod goals;
mod suggest;

pub use self::suggest::suggestion;
use super::Spending;
use super::fight::{Fight, Witness};
use crate::rules::health::{State, Toughness};
use crate::rules::{DamageType, Range};
use crate::table::{Action, AnyTime, Combatant, CombatantId, Second, Side, Timing};

/// How much more it takes to fell someone, roughly. A minion is worth about two Stress.
fn staying_power(who: &Combatant) -> u8 {
    match who.health.toughness {
        Toughness::Tracks(left) => left.sum(),
        Toughness::Single(left) => left,
        Toughness::Pack { standing, .. } => standing.saturating_mul(2),
    }
}

impl<W: Witness> Fight<W> {
    /// A free-spending narrator opens each round with the toughest foe.
    pub(super) fn interrupter(&self) -> Option<CombatantId> {
        if self.spending(Side::Foes) < Spending::Free || self.table.threat < 3 {
            return None;
        }
        let due = self.table.side(Side::Foes).filter(|foe| self.table.is_due(foe) && !foe.is_hero());
        due.max_by_key(|foe| staying_power(foe)).map(|foe| foe.id)
    }

    pub(super) fn take_turn(&mut self, id: CombatantId) {
        self.catch_breath(id);
        self.use_abilities(id);
        let is_busy = self.pursue(id);
        while !is_busy && let Some((timing, target)) = self.next_action(id) {
            let Some(arm) = self.approach(id, target, timing) else { break };
            self.exchange(id, target, arm, timing);
        }
        // The other side may not begin while someone is still due.
        if self.table.get(id).is_some_and(|who| self.table.is_due(who)) {
            self.act(Action::EndTurn(id));
        }
    }

    /// Second Wind on an empty track, where every further scratch would be an Affliction.
    fn catch_breath(&mut self, id: CombatantId) {
        let Some(who) = self.table.get(id).filter(|who| who.luck > 0 && who.state() == State::Standing) else { return };
        let Toughness::Tracks(left) = who.health.toughness else { return };
        let worth_it = |track: &DamageType| {
            left[*track] == 0 && (self.spending(who.side) > Spending::Cautious || who.health.afflictions[*track] >= 2)
        };
        if let Some(track) = DamageType::ALL.into_iter().find(worth_it) {
            self.act(Action::Spend(id, AnyTime::SecondWind(track)));
        }
    }

    #[inline]
    fn next_action(&mut self, id: CombatantId) -> Option<(Timing, CombatantId)> {
        let who = self.table.get(id).filter(|who| who.can_fight() && !who.turn.over)?;
        let timing = if !self.table.has_acted(who) {
            Timing::ConflictAction
        } else if self.spending(who.side) == Spending::Free && who.luck > 1 && self.table.has_action_to_spare(who) {
            Timing::Second(Second::Luck)
        } else {
            return None;
        };
        Some((timing, self.quarry(id).or_else(|| self.target(id))?))
    }

    /// The nearest. Heroes then finish off the weakest; foes, like a narrator, spread their blows at random.
    fn target(&mut self, id: CombatantId) -> Option<CombatantId> {
        let (table, dice) = (&self.table, &mut self.dice);
        let who = table.get(id)?;
        let mut best = (u16::MAX, None);
        for other in table.combatants.iter().filter(|other| other.side != who.side && other.can_fight()) {
            if who.tags.iter().any(|tag| tag.spares == Some(other.id)) {
                continue;
            }
            let (engaged, order) = match who.side {
                Side::Heroes => (false, staying_power(other)),
                Side::Foes => (table.in_contact(id, other.id), dice.roll(u8::MAX)),
            };
            let range = if engaged { Range::Immediate } else { table.route(who.zone(), other.zone()).range };
            let rank = u16::from_be_bytes([range as u8, order]);
            best = if rank < best.0 { (rank, Some(other.id)) } else { best };
        }
        best.1
    }
}
