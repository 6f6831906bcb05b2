//! An attack, and the damage or mishap that follows it.

use serde::{Deserialize, Serialize};

use super::fight::NO_FIGHT;
use super::{Ability, Campaign, Character, Damage, Id, Mood, Outcome, Reach, Save, Sum, Test, Topic, Trial};
use crate::other_games::{MoveContext, Refusal};

const STUMBLE_DIE: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub attacker: Id,
    pub target: Id,
    /// Its place on the attacker's sheet.
    pub weapon: usize,
    pub situation: i8,
}

/// The throw that an attack still needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Pending {
    Damage {
        attacker: Id,
        target: Id,
        damage: Damage,
        strength: i8,
    },
    /// The attacker's Will save to hold on to their weapon.
    Grip {
        attacker: Id,
        target: Id,
        difficulty: u8,
    },
    /// The target's Fortitude save to break the attacker's shield.
    Shatter {
        attacker: Id,
        target: Id,
        difficulty: u8,
    },
    Stumble {
        attacker: Id,
        target: Id,
    },
}

impl Pending {
    /// The attacker and the target.
    pub fn parties(self) -> [Id; 2] {
        let (Self::Damage { attacker, target, .. }
        | Self::Grip { attacker, target, .. }
        | Self::Shatter { attacker, target, .. }
        | Self::Stumble { attacker, target }) = self;
        [attacker, target]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Damage { .. } | Self::Stumble { .. } => "damage",
            Self::Grip { .. } => "Will save",
            Self::Shatter { .. } => "Fortitude save",
        }
    }

    /// How many, and their sides.
    pub fn dice(self, game: &Campaign) -> (usize, u8) {
        let die = |id| game.character(id).map_or(20, Character::die);
        match self {
            Self::Damage { damage, .. } => (damage.dice.into(), damage.sides),
            Self::Grip { attacker, .. } => (1, die(attacker)),
            Self::Shatter { target, .. } => (1, die(target)),
            Self::Stumble { .. } => (1, STUMBLE_DIE),
        }
    }

    /// What is at stake.
    pub fn prompt(self, game: &Campaign) -> String {
        let [attacker, target] = self.parties().map(|id| game.character(id).map_or("", Character::title));
        match self {
            Self::Damage { damage, strength, .. } => {
                let damage = Damage { bonus: damage.bonus.saturating_add(strength), ..damage };
                format!("{target} takes {damage} damage.")
            }
            Self::Grip { difficulty, .. } => {
                format!("{attacker} was parrying, and needs a Will save of {difficulty} to keep hold of the weapon.")
            }
            Self::Shatter { difficulty, .. } => {
                format!("{target} breaks {attacker}'s shield with a Fortitude save of {difficulty}.")
            }
            Self::Stumble { .. } => format!("{attacker} stumbles, and takes 1d6 damage."),
        }
    }

    /// For a natural 1 in melee.
    fn mishap(game: &Campaign, attacker: &Character, target: &Character) -> Self {
        let (parrying, shield, level) = (game.is_parrying(attacker), attacker.shield, target.level);
        let (attacker, target) = (attacker.id, target.id);
        match shield {
            _ if parrying => Self::Grip { attacker, target, difficulty: level.saturating_add(10) },
            Some(shield) => Self::Shatter { attacker, target, difficulty: shield.shatter },
            None => Self::Stumble { attacker, target },
        }
    }
}

impl Campaign {
    pub fn pending(&self) -> Option<Pending> {
        self.fight.as_ref()?.pending
    }

    /// The first of the other side who can still fight.
    pub fn first_opponent(&self, of: &Character) -> Option<&Character> {
        self.order().into_iter().find(|who| who.side != of.side && who.is_conscious())
    }

    /// As things stand in the fight.
    pub fn defence(&self, who: &Character, against: Reach) -> Sum {
        let parry = if against == Reach::Melee && self.is_parrying(who) { self.house.parry.bonus } else { 0 };
        if self.is_surprised(who) { who.surprised_defence() } else { who.defence() }.plus(parry, "parry")
    }

    pub fn to_hit(&self, who: &Character, reach: Reach, situation: i8) -> Sum {
        who.to_hit(reach).plus(self.darkness(who, Some(reach)), "light").plus(situation, "situation")
    }

    pub(super) fn strength_damage(&self, who: &Character, reach: Reach) -> i8 {
        if reach == Reach::Melee && self.house.strength_to_damage { who.modifier(Ability::Strength) as i8 } else { 0 }
    }

    /// The lowest face that hits, if the die has one.
    pub fn face_to_hit(&self, who: &Character, target: &Character, reach: Reach, situation: i8) -> Option<i32> {
        let face = self.defence(target, reach).total() - self.to_hit(who, reach, situation).total();
        Some(face.max(2)).filter(|&face| face <= self.attack_die(who).into())
    }

    pub fn attack(&mut self, cx: &mut MoveContext, attack: Attack, typed: &str) -> Result<(), Refusal> {
        self.settled_fight()?;
        let (attacker, target) = (self.who(attack.attacker)?, self.who(attack.target)?);
        attacker.must_be_conscious()?;
        target.must_live()?;
        let name = attacker.title();
        let weapon = attacker.weapons.get(attack.weapon).ok_or_else(|| format!("{name} has no such weapon"))?;
        let reach = weapon.reach;
        if attacker.id == target.id {
            return Err("pick another target".into());
        } else if attack.weapon == 0 && self.is_disarmed(attacker) {
            return Err(format!("{name} dropped that weapon: ready it, or use another").into());
        } else if reach == Reach::Ranged && self.is_surprised(attacker) {
            return Err(format!("{name} is surprised, and cannot use a ranged weapon in this round").into());
        }
        let (die, is_parried) = (self.attack_die(attacker), reach == Reach::Melee && self.is_parrying(target));
        let face = cx.die(typed, die)?;
        let sum = Sum::thrown(&[face], die).and(self.to_hit(attacker, reach, attack.situation));
        let defence = self.defence(target, reach).total();
        let (mood, verdict, pending) = match face {
            1 if reach == Reach::Melee => (Mood::Bad, "Mishap", Some(Pending::mishap(self, attacker, target))),
            2.. if sum.total() >= defence => {
                let strength = self.strength_damage(attacker, reach);
                let hit = Pending::Damage { attacker: attacker.id, target: target.id, damage: weapon.damage, strength };
                (Mood::Good, "Hit", Some(hit))
            }
            _ => (Mood::Plain, "Miss", None),
        };
        let outcome = Outcome::new(Topic::Fight).who(attacker).text(" attacks ").who(target).verdict(mood, verdict);
        let against =
            if face == 1 { ", but a natural 1 misses".into() } else { format!(", against defence {defence}") };
        self.report(cx, outcome.sum(&sum).working(against));
        let fight = self.settled_fight()?;
        fight.acted.insert(attack.attacker);
        fight.committed.insert(attack.attacker);
        fight.committed.extend(is_parried.then_some(attack.target));
        fight.pending = pending;
        Ok(())
    }

    fn take_pending(&mut self) -> Result<Pending, Refusal> {
        Ok(self.fight.as_mut().ok_or(NO_FIGHT)?.pending.take().ok_or("no attack is waiting for a throw")?)
    }

    /// Makes the throw that the last attack needs.
    pub fn follow_through(&mut self, cx: &mut MoveContext, typed: &str) -> Result<(), Refusal> {
        let trial = |who, save, difficulty: u8| Trial {
            who,
            test: Test::Save(save),
            difficulty: difficulty.into(),
            situation: 0,
        };
        let outcome = match self.take_pending()? {
            Pending::Damage { target, damage, strength, .. } => {
                let faces = cx.throw(typed, damage.dice.into(), damage.sides)?;
                let sum = Sum::thrown(&faces, damage.sides).plus(damage.bonus, "weapon").plus(strength, "Strength");
                let shortfall = (1 - sum.total()).max(0);
                self.who_mut(target)?.wound(&sum.plus(shortfall, "to make 1"))
            }
            Pending::Stumble { attacker, .. } => {
                let face = cx.die(typed, STUMBLE_DIE)?;
                self.who_mut(attacker)?.wound(&Sum::thrown(&[face], STUMBLE_DIE))
            }
            Pending::Grip { attacker, difficulty, .. } => {
                match self.throw(cx, trial(attacker, Save::Will, difficulty), typed)? {
                    (true, outcome) => outcome.verdict(Mood::Good, "Keeps the weapon"),
                    (false, outcome) => {
                        self.settled_fight()?.disarmed.insert(attacker);
                        outcome.verdict(Mood::Bad, "Drops the weapon")
                    }
                }
            }
            Pending::Shatter { attacker, target, difficulty } => {
                match self.throw(cx, trial(target, Save::Fortitude, difficulty), typed)? {
                    (true, outcome) => {
                        self.who_mut(attacker)?.shield = None;
                        outcome.verdict(Mood::Bad, "The shield shatters")
                    }
                    (false, outcome) => outcome.verdict(Mood::Good, "The shield holds"),
                }
            }
        };
        self.follow_up(cx, outcome);
        Ok(())
    }

    /// The GM lets the throw go.
    pub fn waive(&mut self, cx: &mut MoveContext) -> Result<(), Refusal> {
        cx.say(format!("The {} is waived.", self.take_pending()?.name()));
        Ok(())
    }
}
