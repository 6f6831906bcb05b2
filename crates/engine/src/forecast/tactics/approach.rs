//! Choosing a weapon, and getting close enough to use it.

use crate::forecast::fight::{Fight, Witness};
use crate::rules::health::State;
use crate::rules::spend::{IGNORE_OBSTACLES, Pay};
use crate::rules::{AttackKind, Range};
use crate::table::{Action, Arm, Card, Combatant, CombatantId, Effort, Event, Gait, Movement, Table, Timing};

/// The best way to attack from where `who` stands, with its penalty for range.
pub(super) fn best_arm(table: &Table, who: &Combatant, target: &Combatant) -> Option<(Arm, u8)> {
    let range = table.route(who.zone(), target.zone()).range;
    let steps_into_danger = || {
        let zone = target.zone().filter(|&zone| who.zone() != Some(zone) && !table.in_contact(who.id, target.id));
        !who.sheet.reach
            && zone.and_then(|zone| table.scene.map.as_ref()?.zone(zone)).is_some_and(|zone| !zone.terrain.is_clear())
    };
    let can_close = range == Range::Near && !steps_into_danger();
    let mut best = (u16::MAX, Arm::Unarmed);
    let mut consider = |arm, kind: AttackKind, reach: Range| {
        let aim = who.sheet.attributes.target(kind.pair());
        let rank = u16::from_be_bytes([
            range.bands_past(reach.max(Range::Near)),
            u8::MAX - aim.number.saturating_add(aim.weaker),
        ]);
        let usable = if reach == Range::Immediate { can_close } else { range < Range::TooFar };
        best = if usable && rank < best.0 { (rank, arm) } else { best };
    };
    who.ready_weapons().for_each(|held| consider(Arm::Weapon(held.id), held.weapon.kind, held.weapon.reach()));
    // Fists are for those who have nothing else.
    if who.ready_weapons().next().is_none() {
        consider(Arm::Unarmed, AttackKind::Unarmed, Range::Immediate);
    }
    (best.0 < u16::MAX).then_some((best.1, best.0.to_be_bytes()[0]))
}

impl<W: Witness> Fight<W> {
    /// Moves if that helps, and returns the weapon to attack with. `None` if the turn has gone on moving, or is no use.
    pub(super) fn approach(&mut self, id: CombatantId, target: CombatantId, timing: Timing) -> Option<Arm> {
        let (who, other) = (self.table.get(id)?, self.table.get(target)?);
        let shot = best_arm(&self.table, who, other);
        if shot.is_some_and(|(_, penalty)| penalty == 0)
            || who.state() != State::Standing
            || who.is_held()
            || timing != Timing::ConflictAction
        {
            return shot.map(|(arm, _)| arm);
        }
        // With a long shot to hand, a move is worth making only if it leaves the action for the attack.
        let affordable = if shot.is_some() { Effort::MovementAction } else { Effort::ConflictAction };
        let Some(movement) = self.way(who, other).filter(|movement| self.table.journey(movement).effort <= affordable)
        else {
            return shot.map(|(arm, _)| arm);
        };
        self.act(Action::Move(movement));
        if let Some(&Event::Entered { terrain, .. }) = self.events.last() {
            self.cross(Card::danger(id, terrain));
        }
        let who = self.table.get(id).filter(|who| who.state() == State::Standing && !self.table.has_acted(who))?;
        best_arm(&self.table, who, self.table.get(target)?).map(|(arm, _)| arm)
    }

    /// Straight into contact if there is a way, and otherwise one zone along the walk.
    fn way(&self, who: &Combatant, target: &Combatant) -> Option<Movement> {
        let (route, funds) = (self.table.route(who.zone(), target.zone()), self.table.funds(who.id));
        let into_contact = |gait| Movement { who: who.id, to: None, contact: Some(target.id), gait };
        let leap = who.leap().filter(|leap| {
            leap.leap() >= Some(route.range) && leap.cost.momentum <= funds && leap.cost.luck <= who.luck
        });
        if route.range < Range::TooFar && !route.obstacle {
            return Some(into_contact(Gait::Walk));
        } else if route.range < Range::TooFar && leap.is_some() {
            return Some(into_contact(Gait::Leap(Pay::Momentum)));
        }
        let step = self.table.scene.map.as_ref()?.links.next_zone(who.zone()?, target.zone()?);
        let step = step.filter(|&zone| !self.table.route(who.zone(), Some(zone)).obstacle);
        let walk = step.map(|zone| Movement { who: who.id, to: Some(zone.into()), contact: None, gait: Gait::Walk });
        let vault = route.range < Range::TooFar && funds >= IGNORE_OBSTACLES;
        walk.or(vault.then(|| into_contact(Gait::IgnoreObstacles(Pay::Momentum))))
    }
}
