//! The throw at the end of an evening, and the levels, scores and skills that it brings.

use serde::{Deserialize, Serialize};

use super::health::{hit_dice, rerolled};
use super::vocation::LAST_HIT_DIE;
use super::{Ability, Campaign, Character, Id, Mood, Outcome, Role, Sum, Topic, bounds};
use crate::other_games::{MoveContext, Refusal, named};

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum SkillKind {
        #[default]
        Skill = "Skill",
        Feat = "Feat",
        /// Like a spell. It does not count toward the limit.
        Power = "Power",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Skill {
    pub name: String,
    pub kind: SkillKind,
    pub rank: u8,
}

impl Default for Skill {
    fn default() -> Self {
        Self { name: String::new(), kind: SkillKind::Skill, rank: 1 }
    }
}

/// Experience that waits for a die or a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Due {
    HitDie,
    RandomAbility,
    RandomSkill,
    GmsChoice,
    PlayersChoice,
}

impl Due {
    /// What may be named to settle it.
    pub fn kinds(self) -> &'static [SkillKind] {
        match self {
            Self::HitDie | Self::RandomAbility => &[],
            Self::RandomSkill => &[SkillKind::Skill],
            Self::GmsChoice => &[SkillKind::Skill, SkillKind::Power],
            Self::PlayersChoice => &[SkillKind::Skill, SkillKind::Feat],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gift<'a> {
    Level,
    Named(SkillKind, &'a str),
    Nothing,
}

impl Character {
    pub fn experience_die(&self) -> u8 {
        if self.role == Role::Player { 6 } else { 4 }
    }

    pub fn skill_limit(&self) -> usize {
        (usize::from(self.scores[Ability::Intelligence]) + usize::from(self.level)) / 2
    }

    /// Skills and feats.
    pub fn skill_count(&self) -> usize {
        self.skills.iter().filter(|skill| skill.kind != SkillKind::Power).count()
    }

    fn gained(&self, deed: &str, verdict: impl Into<String>) -> Outcome {
        Outcome::new(Topic::Experience(self.id)).who(self).text(deed).verdict(Mood::Good, verdict)
    }

    fn must_be_settled(&self) -> Result<(), Refusal> {
        self.must_live()?;
        if self.due.is_none() { Ok(()) } else { Err(format!("settle {}'s last experience first", self.title()).into()) }
    }

    /// Returns the verdict. Up to the tenth level, the hit die is then due.
    fn advance(&mut self) -> String {
        if self.level >= *bounds::LEVEL.end() {
            return format!("Stays at level {}, the highest", self.level);
        }
        self.level += 1;
        if self.level <= LAST_HIT_DIE {
            self.due = Some(Due::HitDie);
            return format!("Level {}", self.level);
        }
        let gain = self.vocation.fixed_gain();
        self.toughen(gain.into());
        format!("Level {}, hit points +{gain}", self.level)
    }

    fn raise(&mut self, ability: Ability) -> String {
        self.scores[ability] = (self.scores[ability] + 1).min(*bounds::SCORE.end());
        format!("+1 {}, now {}", ability.name(), self.scores[ability])
    }

    /// A rank in what they know, or the first in something new.
    fn learn(&mut self, kind: SkillKind, name: &str) -> Result<String, Refusal> {
        let name = name.trim();
        let is_known = |skill: &&mut Skill| skill.kind == kind && skill.name.to_lowercase() == name.to_lowercase();
        if name.is_empty() {
            return Err(format!("type the name of the {}", kind.name().to_lowercase()).into());
        } else if let Some(skill) = self.skills.iter_mut().find(is_known) {
            skill.rank = (skill.rank + 1).min(*bounds::RANK.end());
            return Ok(format!("{}, rank {}", skill.name, skill.rank));
        } else if kind != SkillKind::Power && self.skill_count() >= self.skill_limit() {
            let (who, limit) = (self.title(), self.skill_limit());
            return Err(format!("{who}'s limit on skills and feats is {limit}: raise a known one instead").into());
        }
        self.skills.push(Skill { name: name.into(), kind, rank: 1 });
        Ok(format!("{name}, rank 1"))
    }
}

impl Campaign {
    /// What a random skill is drawn from: the house list, or their own if there is none or they can learn no more.
    pub fn skill_pool<'a>(&'a self, who: &'a Character) -> Vec<&'a str> {
        let named = |name: &&str| !name.is_empty();
        let listed: Vec<_> = self.house.skills.iter().map(|name| name.trim()).filter(named).collect();
        if !listed.is_empty() && who.skill_count() < who.skill_limit() {
            return listed;
        }
        let own = who.skills.iter().filter(|skill| skill.kind == SkillKind::Skill);
        own.map(|skill| skill.name.trim()).filter(named).collect()
    }

    /// The sides of the die that settles what is due, if a die does.
    pub fn due_die(&self, who: &Character) -> Option<u8> {
        match who.due? {
            Due::HitDie => Some(who.vocation.hit_die()),
            Due::RandomAbility => Some(6),
            Due::RandomSkill => u8::try_from(self.skill_pool(who).len()).ok().filter(|&sides| sides > 0),
            Due::GmsChoice | Due::PlayersChoice => None,
        }
    }

    pub fn due_prompt(&self, who: &Character) -> Option<String> {
        let numbered = |names: &[&str]| {
            names.iter().zip(1..).map(|(name, face)| format!("{face} {name}")).collect::<Vec<_>>().join(", ")
        };
        Some(match who.due? {
            Due::HitDie => match rerolled(who.size) {
                Some(faces) => format!("Throw the new hit die, re-rolling {faces}."),
                None => "Throw the new hit die.".into(),
            },
            Due::RandomAbility => format!("{}.", numbered(&Ability::ALL.map(Ability::name))),
            Due::RandomSkill => match &self.skill_pool(who)[..] {
                [] => "Name the skill, or type a list to draw from under Reference.".into(),
                pool => format!("{}.", numbered(pool)),
            },
            Due::GmsChoice => "The GM gives a level, a skill, a power or nothing.".into(),
            Due::PlayersChoice => "The player names a skill or feat, new or known.".into(),
        })
    }

    pub fn throw_experience(&mut self, cx: &mut MoveContext, id: Id, typed: &str) -> Result<(), Refusal> {
        let who = self.who_mut(id)?;
        who.must_be_settled()?;
        let face = cx.die(typed, who.experience_die())?;
        let owed = |who: &mut Character, due, words: &str| {
            who.due = Some(due);
            words.to_owned()
        };
        let verdict = match face {
            1 if who.race.preferred() != Some(who.vocation) => who.raise(who.vocation.primary()),
            2 => owed(who, Due::RandomAbility, "A random ability"),
            3 => owed(who, Due::RandomSkill, "A random skill"),
            4 => owed(who, Due::GmsChoice, "The GM's choice"),
            6 => owed(who, Due::PlayersChoice, "The player's choice"),
            _ => who.advance(),
        };
        let outcome = who.gained("'s experience", verdict).sum(&Sum::thrown(&[face], who.experience_die()));
        self.report(cx, outcome);
        Ok(())
    }

    /// A level with no throw for it.
    pub fn level_up(&mut self, cx: &mut MoveContext, id: Id) -> Result<(), Refusal> {
        let who = self.who_mut(id)?;
        who.must_be_settled()?;
        let verdict = who.advance();
        let outcome = who.gained(" advances", verdict);
        self.report(cx, outcome);
        Ok(())
    }

    /// Settles what is due with its die.
    pub fn throw_due(&mut self, cx: &mut MoveContext, id: Id, typed: &str) -> Result<(), Refusal> {
        let mut who = self.who(id)?.clone();
        who.must_live()?;
        let sides = self.due_die(&who).ok_or("no die is due")?;
        let (verdict, sum) = if who.due == Some(Due::HitDie) {
            let sum = hit_dice(cx, typed, 1, who.vocation, who.size, who.modifier(Ability::Constitution))?;
            who.toughen(sum.total());
            (format!("Hit points +{}, now {}", sum.total(), who.most_hit_points), sum)
        } else {
            let face = cx.die(typed, sides)?;
            let row = usize::from(face - 1);
            let verdict = if who.due == Some(Due::RandomAbility) {
                who.raise(Ability::ALL[row])
            } else {
                let name = self.skill_pool(&who)[row].to_owned();
                who.learn(SkillKind::Skill, &name)?
            };
            (verdict, Sum::thrown(&[face], sides))
        };
        who.due = None;
        self.follow_up(cx, who.gained(" gains", verdict).sum(&sum));
        *self.who_mut(id)? = who;
        Ok(())
    }

    /// Settles what is due with a choice.
    pub fn grant(&mut self, cx: &mut MoveContext, id: Id, gift: Gift) -> Result<(), Refusal> {
        let who = self.who_mut(id)?;
        who.must_live()?;
        let verdict = match (who.due.take().ok_or("no experience is due")?, gift) {
            (Due::GmsChoice, Gift::Level) => who.advance(),
            (due, Gift::Named(kind, name)) if due.kinds().contains(&kind) => who.learn(kind, name)?,
            (due, Gift::Nothing) if !due.kinds().is_empty() => "Nothing".into(),
            _ => return Err("that is not what the throw gave".into()),
        };
        let outcome = who.gained(" gains", verdict);
        self.follow_up(cx, outcome);
        Ok(())
    }

    /// Adds to a sheet, with no throw for it.
    pub fn teach(&mut self, cx: &mut MoveContext, id: Id, kind: SkillKind, name: &str) -> Result<(), Refusal> {
        let who = self.who_mut(id)?;
        let learnt = who.learn(kind, name)?;
        cx.say(who.named().text(" learns ").strong(learnt).text("."));
        Ok(())
    }
}
