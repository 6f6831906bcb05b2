//! Saving throws and skill checks.

use super::{Ability, Campaign, Character, Id, Mood, Outcome, Role, Sum, Topic};
use crate::other_games::{MoveContext, Refusal, named};

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Save {
        #[default]
        Fortitude = "Fortitude",
        Reflex = "Reflex",
        Will = "Will",
    }
}

impl Save {
    pub fn against(self) -> &'static str {
        ["poison, paralysis, being held", "traps, blasts, anything dodged", "fear, charms, illusions"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Save(Save),
    /// An ability, and the rank of a skill.
    Check(Ability, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub who: Id,
    pub test: Test,
    pub difficulty: i32,
    pub situation: i8,
}

impl Campaign {
    pub fn save(&self, who: &Character, save: Save) -> Sum {
        let sum = Sum::default().plus(who.save_bonus(), "save");
        match save {
            Save::Fortitude => {
                let mut magic = who.magic_armour.map(i32::from);
                magic.sort_unstable();
                sum.ability(who, Ability::Constitution).plus(magic[1] + magic[2], "magic armour")
            }
            Save::Reflex => sum.ability(who, Ability::Dexterity).plus(who.burden(), "armour"),
            Save::Will => {
                let liege = who.liege.filter(|_| who.role == Role::Npc).and_then(|liege| self.character(liege));
                let charisma = liege.filter(|liege| liege.is_alive()).map(|liege| liege.modifier(Ability::Charisma));
                sum.ability(who, Ability::Wisdom).plus(charisma.unwrap_or(0), "liege")
            }
        }
    }

    pub fn trial_bonus(&self, who: &Character, trial: Trial) -> Sum {
        let sum = match trial.test {
            Test::Save(save) => self.save(who, save),
            Test::Check(ability, rank) => Sum::default().ability(who, ability).plus(rank, "skill"),
        };
        sum.plus(trial.situation, "situation")
    }

    /// Returns whether it succeeds.
    pub fn attempt(&mut self, cx: &mut MoveContext, trial: Trial, typed: &str) -> Result<bool, Refusal> {
        let who = self.who(trial.who)?;
        match trial.test {
            Test::Save(_) => who.must_live()?,
            Test::Check(..) => who.must_be_conscious()?,
        }
        let (succeeds, outcome) = self.throw(cx, trial, typed)?;
        self.report(cx, outcome);
        Ok(succeeds)
    }

    pub(super) fn throw(&self, cx: &mut MoveContext, trial: Trial, typed: &str) -> Result<(bool, Outcome), Refusal> {
        let who = self.who(trial.who)?;
        let face = cx.die(typed, who.die())?;
        let sum = Sum::thrown(&[face], who.die()).and(self.trial_bonus(who, trial));
        let (mood, verdict) = match face {
            1 => (Mood::Bad, "Failure, with a mishap"),
            2 => (Mood::Bad, "Snake eyes: failure"),
            _ if sum.total() >= trial.difficulty => (Mood::Good, "Success"),
            _ => (Mood::Bad, "Failure"),
        };
        let deed = match trial.test {
            Test::Save(save) => format!("'s {} save", save.name()),
            Test::Check(ability, _) => format!("'s {} check", ability.name()),
        };
        let outcome = Outcome::new(Topic::Fight).who(who).text(deed).verdict(mood, verdict).sum(&sum);
        Ok((mood == Mood::Good, outcome.working(format!(", against Difficulty {}", trial.difficulty))))
    }
}
