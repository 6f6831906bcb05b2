//! A character's sheet, and the figures that follow from it.

use serde::{Deserialize, Serialize};

use super::{Ability, Due, Race, Reach, Scores, Shield, Skill, Sum, Vocation, Weapon, modifier};
use crate::history::Tone;
use crate::other_games::{Sentence, name_or, named};

const HEAVY_LOAD: i32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id(pub u32);

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Role {
        #[default]
        Player = "Player character",
        Npc = "NPC",
    }
}

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Side {
        #[default]
        Party = "Party",
        Foes = "Foes",
        /// Kept, but in no fight.
        Offstage = "Offstage",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Character {
    pub id: Id,
    pub name: String,
    pub player: String,
    pub role: Role,
    pub side: Side,
    pub race: Race,
    pub vocation: Vocation,
    pub level: u8,
    pub size: u8,
    /// With the race's adjustments already in them.
    pub scores: Scores,
    pub most_hit_points: i16,
    pub hit_points: i16,
    /// First aid has stopped the bleeding.
    pub tended: bool,
    /// For a vocation or level that the author gives none for.
    pub house_attack: Option<i8>,
    pub house_save: Option<i8>,
    /// What the table adds to the bonus that the author does give.
    pub attack_change: i8,
    pub save_change: i8,
    /// The defence class before Dexterity and a shield.
    pub base_defence: u8,
    pub shield: Option<Shield>,
    pub armour_penalty: u8,
    pub heavy_load: bool,
    /// The bonuses of up to three pieces.
    pub magic_armour: [u8; 3],
    pub night_vision: bool,
    /// Whose Charisma steadies an NPC's Will.
    pub liege: Option<Id>,
    /// The first is the primary weapon.
    pub weapons: Vec<Weapon>,
    pub skills: Vec<Skill>,
    /// Experience that still needs a die or a choice.
    pub due: Option<Due>,
    pub notes: String,
}

impl Default for Character {
    fn default() -> Self {
        Self {
            id: Id(0),
            name: String::new(),
            player: String::new(),
            role: Role::Player,
            side: Side::Party,
            race: Race::Red,
            vocation: Vocation::Trooper,
            level: 1,
            size: 4,
            scores: Scores::default(),
            most_hit_points: 6,
            hit_points: 6,
            tended: false,
            house_attack: None,
            house_save: None,
            attack_change: 0,
            save_change: 0,
            base_defence: 10,
            shield: None,
            armour_penalty: 0,
            heavy_load: false,
            magic_armour: [0; 3],
            night_vision: false,
            liege: None,
            weapons: vec![Weapon::default()],
            skills: Vec::new(),
            due: None,
            notes: String::new(),
        }
    }
}

impl Character {
    /// The name, even while its box is empty.
    pub fn title(&self) -> &str {
        name_or(&self.name, "Unnamed")
    }

    /// "Level 3 green Martian trooper"
    pub fn calling(&self) -> String {
        let race = if self.race == Race::Other { String::new() } else { format!("{} ", self.race.name()) };
        let words = format!("{race}{}", self.vocation.name()).to_lowercase().replace("martian", "Martian");
        format!("Level {} {words}", self.level)
    }

    pub fn modifier(&self, ability: Ability) -> i32 {
        modifier(self.scores[ability])
    }

    /// Armour and load, as a negative number.
    pub fn burden(&self) -> i32 {
        -i32::from(self.armour_penalty) - if self.heavy_load { HEAVY_LOAD } else { 0 }
    }

    pub fn to_hit(&self, reach: Reach) -> Sum {
        let ability = if reach == Reach::Melee { Ability::Strength } else { Ability::Dexterity };
        Sum::default().plus(self.attack_bonus(), "attack").ability(self, ability)
    }

    pub fn defence(&self) -> Sum {
        let shield = self.shield.map_or(0, |shield| shield.bonus);
        Sum::of(self.base_defence, "base").ability(self, Ability::Dexterity).plus(shield, "shield")
    }

    /// Surprise takes away the shield, and a Dexterity bonus but not a penalty.
    pub fn surprised_defence(&self) -> Sum {
        Sum::of(self.base_defence, "base").plus(self.modifier(Ability::Dexterity).min(0), "Dexterity")
    }

    /// A member of the party's score, in good light.
    pub fn initiative(&self) -> Sum {
        let weapon = self.weapons.first().map_or(0, |weapon| weapon.initiative);
        let sum = Sum::of(self.scores[Ability::Dexterity], "Dexterity").ability(self, Ability::Wisdom);
        sum.plus(weapon, "weapon").plus(self.burden(), "armour")
    }

    /// Of the save against their spell.
    pub fn spell_difficulty(&self, spell_level: u8) -> Sum {
        let sum = Sum::of(10, "base").plus(spell_level, "spell level").ability(self, self.vocation.primary());
        sum.plus(self.burden(), "armour")
    }

    /// Whether they are too near this liege in level to be a henchman.
    pub fn rivals(&self, liege: &Self) -> bool {
        self.level.saturating_add(2) > liege.level
    }

    pub(super) fn tone(&self) -> Tone {
        [Tone::Friend, Tone::Foe, Tone::Strong][self.side as usize]
    }

    pub(super) fn named(&self) -> Sentence {
        Sentence::default().toned(self.title(), self.tone())
    }
}
