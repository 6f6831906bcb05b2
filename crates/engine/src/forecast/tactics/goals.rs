//! Playing for the fight's goals, and not only for the foes' blood.

use super::approach::best_arm;
use crate::forecast::Spending;
use crate::forecast::fight::{Fight, Witness};
use crate::rules::health::State;
use crate::rules::spend::Pay;
use crate::rules::{Pair, Range};
use crate::table::map::ZoneId;
use crate::table::{
    Action, Aim, Card, Combatant, CombatantId, Event, Gait, Goal, Movement, Side, Table, Timing, Warning,
};

impl<W: Witness> Fight<W> {
    /// Spends a turn on a goal if one calls for it, and returns whether that was the whole turn.
    #[inline]
    pub(super) fn pursue(&mut self, id: CombatantId) -> bool {
        self.table.open_goals().next().is_some() && self.pursue_open(id).unwrap_or(false)
    }

    fn pursue_open(&mut self, id: CombatantId) -> Option<bool> {
        let table = &self.table;
        let who = table.get(id).filter(|who| who.side == Side::Heroes && who.state() == State::Standing)?;
        if table.victor(&table.scene.pending).is_some() {
            return Some(true);
        }
        let keeps_back = who.ally && table.is_protected(who);
        let task = table.open_goals().find(|goal| takes_on(table, who, goal)).and_then(|goal| goal.card(id));
        if let Some(card) = task {
            return Some(self.work(id, card));
        }
        if let Some(zone) = way_out(table).filter(|_| !who.ally || keeps_back) {
            if !self.make_for(id, zone) && !keeps_back {
                return Some(false);
            }
        } else if !keeps_back {
            return Some(false);
        }
        self.stand_ground(id);
        Some(true)
    }

    /// Goes to a task and tries it. Returns whether they could do either.
    fn work(&mut self, id: CombatantId, mut card: Card) -> bool {
        let (zone, takes_move) = card.terms.as_ref().map_or((None, false), |terms| (terms.zone, terms.movement));
        if zone.is_some_and(|zone| !self.make_for(id, zone)) {
            return false;
        }
        let is_ready = |who: &&Combatant| {
            self.table.is_due(who) && (zone.is_none() || who.zone() == zone) && !(takes_move && who.turn.moved)
        };
        let Some(who) = self.table.get(id).filter(is_ready) else { return true };
        let part = &mut card.parts[0];
        part.bought.momentum = who.momentum.min(2);
        part.bought.luck =
            u8::from(part.difficulty >= 3 && who.luck > 0 && self.spending(who.side) > Spending::Cautious);
        self.cross(card);
        true
    }

    /// Goes as far toward a zone as the turn allows. Returns whether they are there, or nearer than they were.
    fn make_for(&mut self, id: CombatantId, zone: ZoneId) -> bool {
        let mut has_moved = false;
        while let Some(step) =
            self.table.get(id).filter(|who| self.table.is_due(who)).and_then(|who| self.step(who, zone))
        {
            has_moved = true;
            self.act(Action::Move(step));
            if let Some(&Event::Entered { terrain, .. }) = self.events.last() {
                self.cross(Card::danger(id, terrain));
            }
        }
        has_moved || self.table.get(id).is_some_and(|who| who.zone() == Some(zone))
    }

    /// Straight there, or one zone along the walk, or else over an obstacle.
    fn step(&self, who: &Combatant, zone: ZoneId) -> Option<Movement> {
        let from = who.zone().filter(|&from| from != zone)?;
        let go = |to: ZoneId, gait| {
            let movement = Movement { who: who.id, to: Some(to.into()), contact: None, gait };
            let warnings = self.table.journey(&movement).warnings;
            warnings.iter().all(|warning| matches!(warning, Warning::LeavesContact(_))).then_some(movement)
        };
        let is_close = self.table.route(Some(from), Some(zone)).range <= Range::Away;
        (is_close.then(|| go(zone, Gait::Walk)).flatten())
            .or_else(|| go(self.table.scene.map.as_ref()?.links.next_zone(from, zone)?, Gait::Walk))
            .or_else(|| who.is_hero().then(|| go(zone, Gait::Leap(Pay::Momentum))).flatten())
            .or_else(|| who.is_hero().then(|| go(zone, Gait::IgnoreObstacles(Pay::Momentum))).flatten())
    }

    /// Attacks, if that needs no move.
    fn stand_ground(&mut self, id: CombatantId) -> Option<()> {
        let table = &self.table;
        let who = table.get(id).filter(|who| table.is_due(who))?;
        let in_range = table.side(Side::Foes).filter(|foe| foe.can_fight()).filter_map(|foe| {
            let (arm, _) = best_arm(table, who, foe)?;
            who.wielding(arm).is_some_and(|weapon| weapon.reach() > Range::Immediate).then_some((foe.id, arm))
        });
        let in_contact = table.engaging(who).filter_map(|foe| Some((foe.id, best_arm(table, who, foe)?.0)));
        let (foe, arm) = in_contact.chain(in_range).next()?;
        self.exchange(id, foe, arm, Timing::ConflictAction);
        Some(())
    }

    /// The leader whom a goal sets this hero on, if there is a way to them.
    #[inline]
    pub(super) fn quarry(&self, id: CombatantId) -> Option<CombatantId> {
        let table = &self.table;
        table.open_goals().find_map(|goal| {
            let Aim::Defeat(leader) = &goal.aim else { return None };
            let who = table.get(id).filter(|who| who.side == Side::Heroes)?;
            let is_in_reach = |foe: &&Combatant| foe.can_fight() && table.route(who.zone(), foe.zone()).is_open();
            table.with_sheet(Side::Foes, leader).find(is_in_reach).map(|foe| foe.id)
        })
    }

    /// The outside helper's die is bought with Momentum that a hero's own dice have left over.
    #[inline]
    pub(super) fn outside_help(&self, who: &Combatant, spent: u8) -> u8 {
        let is_affordable = self.table.scene.outsider.as_ref().is_some_and(|outsider| {
            who.side == Side::Heroes && who.is_hero() && who.momentum.saturating_sub(spent) >= outsider.price
        });
        u8::from(is_affordable && self.spending(who.side) > Spending::Cautious)
    }
}

/// The zone to make for, once nothing else that is needed keeps the heroes where they are.
fn way_out(table: &Table) -> Option<ZoneId> {
    let mut needed = table.open_goals().filter(|goal| goal.must_be_met());
    if needed.any(|goal| !matches!(goal.aim, Aim::Reach { .. } | Aim::HoldOut { .. })) {
        return None;
    }
    let mut wanted = table.open_goals().filter(|goal| !goal.optional || table.is_beaten(Side::Foes));
    wanted.find_map(|goal| if let Aim::Reach { zone } = goal.aim { Some(zone) } else { None })
}

/// Whether this hero should leave the fighting to others, for a task.
fn takes_on(table: &Table, who: &Combatant, goal: &Goal) -> bool {
    let Aim::Task { pair, .. } = goal.aim else { return false };
    let is_free = table.engaging(who).next().is_none();
    let able = || table.party().filter(|hero| hero.state() == State::Standing);
    let is_best = || able().max_by_key(|hero| aptitude(hero, pair)).is_some_and(|best| best.id == who.id);
    match goal.optional {
        _ if who.ally || !who.is_hero() => false,
        _ if table.is_beaten(Side::Foes) => true,
        true => is_free && able().count() > 2 && is_best(),
        false => is_free || is_best(),
    }
}

fn aptitude(who: &Combatant, pair: Pair) -> u8 {
    let target = who.sheet.attributes.target(pair);
    target.number.saturating_add(target.weaker)
}
