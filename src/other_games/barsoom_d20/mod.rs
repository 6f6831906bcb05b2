//! Barsoom d20, a fan-made role-playing game: its characters, fights and reactions.

mod ability;
mod attack;
mod bonus;
mod character;
mod experience;
mod faults;
mod fight;
mod gear;
mod health;
mod light;
mod outcome;
mod pages;
mod parry;
mod race;
mod reaction;
mod recruit;
mod reference;
mod sheet;
mod throw;
mod vocation;

use serde::{Deserialize, Serialize};

pub use self::ability::{Ability, Scores, modifier};
pub use self::attack::{Attack, Pending};
pub use self::bonus::{Bonus, Origin};
pub use self::character::{Character, Id, Role, Side};
pub use self::experience::{Due, Gift, Skill, SkillKind};
pub use self::faults::bounds;
pub use self::fight::{Fight, Opening};
pub use self::gear::{Damage, Reach, Shield, Weapon};
pub use self::health::{Condition, Rest};
pub use self::light::Light;
pub use self::outcome::{Mood, Outcome, Sum, Topic};
pub use self::pages::sheet_pages;
pub use self::parry::{Parry, Stance};
pub use self::race::{Race, SIZES};
pub use self::reaction::{Attitude, Listener, Parley, Reaction};
pub use self::recruit::Recruit;
pub use self::reference::REFERENCE;
pub use self::throw::{Save, Test, Trial};
pub use self::vocation::Vocation;
use super::{MoveContext, Refusal, Rules, State};
pub use super::{plain, signed};
use crate::fault::At;
use crate::page::{Paper, Printout};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Campaign {
    pub characters: Vec<Character>,
    /// The highest id given out, so that none is used twice.
    pub last_id: Id,
    /// Whoever is being rolled up.
    pub recruit: Recruit,
    pub fight: Option<Fight>,
    pub light: Light,
    pub house: House,
    /// The latest of each topic.
    pub outcomes: Vec<Outcome>,
}

/// What the source leaves to the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct House {
    pub poor_light: i8,
    /// Whether the Strength modifier adds to melee damage.
    pub strength_to_damage: bool,
    /// What a random skill is drawn from.
    pub skills: Vec<String>,
    pub parry: Parry,
}

impl Default for House {
    fn default() -> Self {
        Self { poor_light: -1, strength_to_damage: true, skills: Vec::new(), parry: Parry::default() }
    }
}

const NOBODY: &str = "that character is no longer in the game";

impl Campaign {
    pub fn character(&self, id: Id) -> Option<&Character> {
        self.characters.iter().find(|who| who.id == id)
    }

    pub fn on(&self, side: Side) -> impl Iterator<Item = &Character> {
        self.characters.iter().filter(move |who| who.side == side)
    }

    fn who(&self, id: Id) -> Result<&Character, Refusal> {
        Ok(self.character(id).ok_or(NOBODY)?)
    }

    fn who_mut(&mut self, id: Id) -> Result<&mut Character, Refusal> {
        Ok(self.characters.iter_mut().find(|who| who.id == id).ok_or(NOBODY)?)
    }

    /// Takes an edited sheet. Someone who was unhurt stays so when their most hit points change.
    pub fn revise(&mut self, mut sheet: Character) {
        if let Ok(old) = self.who_mut(sheet.id) {
            let stays_whole = old.hit_points == old.most_hit_points && sheet.hit_points == old.hit_points;
            if stays_whole || sheet.hit_points > sheet.most_hit_points {
                sheet.hit_points = sheet.most_hit_points;
            }
            *old = sheet;
        }
    }

    /// Another of the same, unhurt.
    pub fn copy(&mut self, cx: &mut MoveContext, id: Id) -> Result<Id, Refusal> {
        let model = self.who(id)?.clone();
        let copy = Character { hit_points: model.most_hit_points, tended: false, due: None, ..model };
        let copy = self.admit(copy);
        cx.say(copy.named().text(" joins the game."));
        Ok(copy.id)
    }

    pub fn remove(&mut self, cx: &mut MoveContext, id: Id) -> Result<(), Refusal> {
        cx.say(self.who(id)?.named().text(" leaves the game."));
        self.characters.retain(|who| who.id != id);
        for who in &mut self.characters {
            who.liege.take_if(|liege| *liege == id);
        }
        self.outcomes.retain(|outcome| outcome.topic != Topic::Experience(id));
        if let Some(fight) = &mut self.fight {
            fight.forget(id);
        }
        Ok(())
    }

    /// Gives a newcomer an id, and a number if their name is taken.
    fn admit(&mut self, mut newcomer: Character) -> &Character {
        let highest = self.characters.iter().map(|who| who.id).fold(self.last_id, Id::max);
        self.last_id = Id(highest.0.saturating_add(1));
        newcomer.id = self.last_id;
        let stem = newcomer.name.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end().to_owned();
        let mut number = 1;
        while self.characters.iter().any(|who| who.name == newcomer.name) {
            number += 1;
            newcomer.name = format!("{stem} {number}");
        }
        self.characters.push(newcomer);
        &self.characters[self.characters.len() - 1]
    }
}

impl Rules for Campaign {
    fn heading(&self) -> String {
        self.fight.as_ref().map_or("Between fights".into(), |fight| format!("Round {}", fight.round))
    }

    fn summary(&self) -> String {
        match (self.characters.len(), self.on(Side::Party).count(), &self.fight) {
            (0, ..) => "No characters yet".into(),
            (_, party, Some(fight)) => format!("A party of {party}, in round {} of a fight", fight.round),
            (_, party, None) => format!("A party of {party}, between fights"),
        }
    }

    fn check(game: &At<Self>) {
        faults::check(game);
    }

    fn pages(&self, name: &str, paper: Paper) -> Printout {
        pages::everyone(self, name, paper)
    }

    fn of(state: &State) -> Option<&Self> {
        if let State::BarsoomD20(game) = state { Some(game) } else { None }
    }
}
