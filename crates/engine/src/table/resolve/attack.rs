//! The weapon and range of an attack.

use crate::rules::spend::Pay;
use crate::rules::{AttackKind, ByDamage, Effect, Range, Weapon};
use crate::table::{Arm, Card, Combatant, CombatantId, Effort, Gait, Movement, Table, Task, Timing, Warning};

/// An attack, with every default filled in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    pub arm: Arm,
    pub kind: AttackKind,
    /// The tracks to which Effects add.
    pub edges: ByDamage<bool>,
    /// The combat dice that the weapon's qualities add.
    pub dice: u8,
    /// An Effect leaves a plight.
    pub inflicts: bool,
    /// Before any approach.
    pub range: Range,
    /// The Difficulty that the range adds.
    pub penalty: u8,
    /// The move into contact that comes first.
    pub approach: Option<Movement>,
}

impl Combatant {
    /// Every way in which they can attack, stowed and dropped weapons included.
    pub fn arms(&self) -> impl Iterator<Item = Arm> {
        let has_fists = self.weapons.iter().any(|held| held.weapon.kind == AttackKind::Unarmed);
        let weapons = self.weapons.iter().map(|held| Arm::Weapon(held.id));
        weapons.chain((!has_fists).then_some(Arm::Unarmed)).chain((!self.sheet.beast).then_some(Arm::Social))
    }

    #[inline]
    pub fn wielding(&self, arm: Arm) -> Option<&Weapon> {
        match arm {
            Arm::Weapon(id) => self.weapon(id).map(|held| &*held.weapon),
            Arm::Unarmed | Arm::Social => None,
        }
    }

    pub fn arm_name(&self, arm: Arm) -> &str {
        self.wielding(arm).map_or(if arm == Arm::Social { "Words" } else { "Unarmed" }, |weapon| &weapon.name)
    }

    /// The furthest range without a penalty. A melee attack steps up to a Near target for free.
    #[inline]
    fn spans(weapon: Option<&Weapon>, kind: AttackKind) -> Range {
        weapon.map_or(kind.range(), Weapon::reach).max(Range::Near)
    }

    /// The first ready weapon among those with the least penalty at this range.
    fn best_arm(&self, range: Range) -> Arm {
        let penalty = |weapon: &Weapon| {
            (range.bands_past(Self::spans(Some(weapon), weapon.kind)), weapon.kind.is_close() && range > Range::Near)
        };
        self.ready_weapons().min_by_key(|held| penalty(&held.weapon)).map_or(Arm::Unarmed, |held| Arm::Weapon(held.id))
    }
}

impl Table {
    #[inline]
    pub(super) fn strike(&self, card: &Card) -> Option<Strike> {
        let Task::Attack(attack) = &card.task else { return None };
        let (actor, target) = (self.get(card.actor()?)?, card.target());
        let range = attack.range.or(target.map(|target| self.range(actor.id, target))).unwrap_or(Range::Near);
        let mut closing = attack.approach.filter(|_| target.is_some());

        let arm = attack.arm.filter(|&arm| !matches!(arm, Arm::Weapon(id) if actor.weapon(id).is_none()));
        let arm = arm.unwrap_or_else(|| actor.best_arm(if closing.is_some() { Range::Immediate } else { range }));
        let weapon = actor.wielding(arm);
        let kind = weapon
            .map_or(if arm == Arm::Social { AttackKind::Social } else { AttackKind::Unarmed }, |weapon| weapon.kind);
        let (mut edges, mut dice, mut inflicts) = (ByDamage::default(), 0_u8, false);
        for quality in weapon.into_iter().flat_map(|weapon| &weapon.qualities) {
            quality.adds_to().into_iter().for_each(|track| edges[track] = true);
            (dice, inflicts) = (dice.saturating_add(quality.dice()), inflicts || quality.inflicts().is_some());
        }

        let mut limit = weapon.map_or(kind.range(), Weapon::reach);
        if actor.sheet.reach {
            limit = limit.max(Range::Near);
        }
        let is_left_to_us = closing.is_none() && !attack.stays && attack.range.is_none();
        if range > Range::Near && kind.is_close() && range > limit && is_left_to_us {
            closing = self.way_in(card, actor);
        }
        let reached = if closing.is_some() { Range::Immediate } else { range };
        let steps_up = limit == Range::Immediate && reached == Range::Near;
        // A range that the narrator has overruled moves no token.
        let gait = closing.or((steps_up && attack.range.is_none()).then_some(Gait::Place));
        let approach =
            gait.zip(target).map(|(gait, target)| Movement { who: actor.id, to: None, contact: Some(target), gait });
        Some(Strike {
            arm,
            kind,
            edges,
            dice,
            inflicts,
            range,
            penalty: if steps_up { 0 } else { reached.bands_past(limit) },
            approach,
        })
    }

    /// The cheapest way into contact with the target that leaves the Conflict Action for the blow.
    fn way_in(&self, card: &Card, actor: &Combatant) -> Option<Gait> {
        let contact = card.target().filter(|_| !matches!(card.timing, Timing::Counterstrike(_)));
        let bars = |warning: &Warning| {
            use Warning::*;
            matches!(warning, Obstacle | TooFar | LeapTooLong | CannotLeap(_) | Held(_) | Short(..))
        };
        [Gait::Walk, Gait::Leap(Pay::Momentum), Gait::Further(Pay::Momentum)].into_iter().find(|&gait| {
            let journey = self.journey(&Movement { who: actor.id, to: None, contact, gait });
            contact.is_some() && journey.effort < Effort::ConflictAction && !journey.warnings.iter().any(bars)
        })
    }

    pub(super) fn can_protect(&self, protector: &Combatant, ward: CombatantId) -> bool {
        protector.sheet.talents.iter().any(|talent| talent.effects.contains(&Effect::DefendAnother))
            && self.range(protector.id, ward) <= Range::Near
    }

    /// Those who could defend in the place of an attack's target.
    pub fn protectors(&self, card: &Card) -> impl Iterator<Item = &Combatant> {
        let ward = card.target().filter(|_| matches!(card.task, Task::Attack(_))).and_then(|id| self.get(id));
        self.combatants.iter().filter(move |who| {
            ward.is_some_and(|ward| ward.id != who.id && ward.side == who.side && self.can_protect(who, ward.id))
                && Some(who.id) != card.actor()
                && !who.is_down()
        })
    }
}
