//! Rolling up a character, a player's way or a minor NPC's.

use serde::{Deserialize, Serialize};

use super::health::{hit_dice, rerolled};
use super::vocation::LAST_HIT_DIE;
use super::{Ability, Campaign, Character, Id, Race, Role, Scores, Side, Sum, Vocation, modifier};
use crate::other_games::{MoveContext, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recruit {
    pub name: String,
    pub role: Role,
    pub side: Side,
    pub race: Race,
    pub vocation: Vocation,
    pub level: u8,
    pub size: u8,
    /// Each ability's dice, once they are thrown.
    pub faces: Option<[Vec<u8>; 6]>,
}

impl Default for Recruit {
    fn default() -> Self {
        let Character { name, role, side, race, vocation, level, size, .. } = Character::default();
        Self { name, role, side, race, vocation, level, size, faces: None }
    }
}

impl Recruit {
    /// The other way needs other dice.
    pub fn set_role(&mut self, role: Role) {
        (self.role, self.faces) = (role, None);
        self.side = if role == Role::Player { Side::Party } else { Side::Foes };
    }

    pub fn set_race(&mut self, race: Race) {
        (self.race, self.size) = (race, race.size().unwrap_or(Self::default().size));
    }

    /// How many d6 are thrown for an ability.
    pub fn ability_dice(&self) -> usize {
        if self.role == Role::Player { 4 } else { 3 }
    }

    pub fn hit_dice(&self) -> usize {
        self.level.min(LAST_HIT_DIE).into()
    }

    /// "d10 + Constitution a level, re-rolling 1 to 3"
    pub fn hit_point_rule(&self) -> String {
        let again = rerolled(self.size).map(|faces| format!(", re-rolling {faces}")).unwrap_or_default();
        let fixed = format!("; {} a level after the tenth", self.vocation.fixed_gain());
        let fixed = if self.level > LAST_HIT_DIE { &fixed } else { "" };
        format!("d{} + Constitution a level{again}{fixed}", self.vocation.hit_die())
    }

    /// Once it is thrown. A player's can reach 20 and no more.
    pub fn score(&self, ability: Ability) -> Option<Sum> {
        let kept = best_three(&self.faces.as_ref()?[ability as usize]);
        let level = if self.role == Role::Npc && ability == self.vocation.primary() { self.level } else { 0 };
        Some(Sum::of(kept, "thrown").plus(self.race.adjustment(ability), "race").plus(level, "level"))
    }

    pub fn scores(&self) -> Option<Scores> {
        let score = |ability| self.score(ability).and_then(|sum| u8::try_from(sum.total()).ok()).unwrap_or(1);
        self.faces.is_some().then(|| Scores(Ability::ALL.map(score)))
    }
}

fn best_three(faces: &[u8]) -> i32 {
    let mut faces = faces.to_vec();
    faces.sort_unstable();
    faces.iter().rev().take(3).map(|&face| i32::from(face)).sum()
}

const UNTHROWN: &str = "throw the abilities first";

impl Campaign {
    pub fn throw_abilities(&mut self, cx: &mut MoveContext, typed: [&str; 6]) -> Result<(), Refusal> {
        let mut faces: [Vec<u8>; 6] = Default::default();
        for (ability, typed) in Ability::ALL.into_iter().zip(typed) {
            let thrown = cx.throw(typed, self.recruit.ability_dice(), 6);
            faces[ability as usize] = thrown.map_err(|why| format!("{}: {why}", ability.name()))?;
        }
        let totals = faces.each_ref().map(|faces| best_three(faces).to_string());
        cx.say(format!("Abilities thrown: {}.", totals.join(", ")));
        cx.detail(faces.each_ref().map(|faces| format!("{faces:?}")).join(" "));
        self.recruit.faces = Some(faces);
        Ok(())
    }

    pub fn swap_abilities(&mut self, one: Ability, other: Ability) -> Result<(), Refusal> {
        if self.recruit.role == Role::Npc {
            return Err("a minor NPC's abilities stay in the order thrown".into());
        }
        self.recruit.faces.as_mut().ok_or(UNTHROWN)?.swap(one as usize, other as usize);
        Ok(())
    }

    /// Throws the recruit's hit dice, and makes a character of them.
    pub fn enlist(&mut self, cx: &mut MoveContext, typed: &str) -> Result<Id, Refusal> {
        let scores = self.recruit.scores().ok_or(UNTHROWN)?;
        let Recruit { role, side, race, vocation, level, size, .. } = self.recruit;
        let constitution = modifier(scores[Ability::Constitution]);
        let later = level.saturating_sub(LAST_HIT_DIE).saturating_mul(vocation.fixed_gain());
        let sum = hit_dice(cx, typed, self.recruit.hit_dice(), vocation, size, constitution)?;
        let sum = sum.plus(later, "after level 10");
        let name = match self.recruit.name.trim() {
            "" => vocation.name().into(),
            name => name.into(),
        };
        let mut newcomer = Character { name, role, side, race, vocation, level, size, scores, ..Character::default() };
        (newcomer.hit_points, newcomer.most_hit_points) = (0, 0);
        newcomer.toughen(sum.total());
        self.recruit.faces = None;
        self.recruit.name.clear();
        let who = self.admit(newcomer);
        let calling = who.calling().replacen("Level", "level", 1);
        let points = format!("{} hit point{}", who.hit_points, if who.hit_points == 1 { "" } else { "s" });
        cx.say(who.named().text(format!(", a {calling}, starts with ")).strong(points).text("."));
        cx.detail(sum.to_string());
        Ok(who.id)
    }
}
