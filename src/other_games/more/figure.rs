//! A character or a monster.

use serde::{Deserialize, Serialize};

use super::{ContestKind, Range};
use crate::other_games::{name_or, named};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FigureId(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    #[default]
    Party,
    Monsters,
}

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Attribute {
        #[default]
        Combat = "Combat",
        Stealth = "Stealth",
        Will = "Will",
    }
}

const HUMAN_AVERAGE: u8 = 2;

/// The dice of a character or a tactical monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pools {
    pub combat: u8,
    pub stealth: u8,
    pub will: u8,
    /// A house value: the source gives Perception to set monsters only.
    pub perception: u8,
}

impl Default for Pools {
    fn default() -> Self {
        Self { combat: HUMAN_AVERAGE, stealth: HUMAN_AVERAGE, will: HUMAN_AVERAGE, perception: HUMAN_AVERAGE }
    }
}

impl Pools {
    pub fn attributes(&mut self) -> [(&'static str, &mut u8); 3] {
        [("Combat", &mut self.combat), ("Stealth", &mut self.stealth), ("Will", &mut self.will)]
    }
}

/// The dice of a set monster, which has nothing to split.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ratings {
    pub attack: u8,
    pub defence: u8,
    pub ranged: u8,
    pub control: u8,
    pub closing: u8,
    pub pursuit: u8,
    pub footing: u8,
    pub perception: u8,
    /// 0 for the many monsters that cannot sneak.
    pub sneak: u8,
    /// A house value: it is not among the ratings that the source gives a set monster.
    pub will: u8,
}

impl Ratings {
    /// Where a new monster starts.
    pub fn average() -> Self {
        let mut ratings = Self::default();
        ratings.each().into_iter().for_each(|(_, rating)| *rating = HUMAN_AVERAGE);
        Self { sneak: 0, ..ratings }
    }

    pub fn each(&mut self) -> [(&'static str, &mut u8); 10] {
        [
            ("Attack", &mut self.attack),
            ("Defence", &mut self.defence),
            ("Ranged", &mut self.ranged),
            ("Control", &mut self.control),
            ("Closing", &mut self.closing),
            ("Pursuit", &mut self.pursuit),
            ("Footing", &mut self.footing),
            ("Perception", &mut self.perception),
            ("Sneak", &mut self.sneak),
            ("Will", &mut self.will),
        ]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Traits {
    Pools(Pools),
    Set(Ratings),
}

impl Traits {
    /// For a set monster, the nearest rating.
    pub fn attribute(self, attribute: Attribute) -> u8 {
        match (self, attribute) {
            (Self::Pools(pools), Attribute::Combat) => pools.combat,
            (Self::Pools(pools), Attribute::Stealth) => pools.stealth,
            (Self::Pools(pools), Attribute::Will) => pools.will,
            (Self::Set(ratings), Attribute::Combat) => ratings.attack,
            (Self::Set(ratings), Attribute::Stealth) => ratings.sneak,
            (Self::Set(ratings), Attribute::Will) => ratings.will,
        }
    }

    pub fn perception(self) -> u8 {
        match self {
            Self::Pools(pools) => pools.perception,
            Self::Set(ratings) => ratings.perception,
        }
    }
}

/// The dice that a figure which has acted still has for anyone else this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Acted {
    pub defence: u8,
    pub control: u8,
}

/// Successes saved up towards closing in, getting away or sneaking past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub towards: ContestKind,
    pub gained: u8,
}

/// What lasts only as long as a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stance {
    /// From its enemy.
    pub range: Range,
    pub progress: Option<Progress>,
    /// Dice won by detecting a sneak attack, until the round ends.
    pub bonus: u8,
    pub acted: Option<Acted>,
    /// A hazard has dropped it in a spot that it has yet to leave.
    pub trapped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Figure {
    pub id: FigureId,
    pub name: String,
    pub side: Side,
    /// It matters only for the party.
    pub level: u8,
    pub traits: Traits,
    pub damage: u8,
    /// With any shield.
    pub armour: u8,
    pub toughness: u8,
    pub harm: u8,
    /// The special ability to sneak attack after a fight's first round.
    pub sneaks_late: bool,
    pub notes: String,
    pub stance: Stance,
}

impl Default for Figure {
    fn default() -> Self {
        Self {
            id: FigureId::default(),
            name: String::new(),
            side: Side::Party,
            level: 1,
            traits: Traits::Pools(Pools::default()),
            damage: 1,
            armour: 0,
            toughness: 5,
            harm: 0,
            sneaks_late: false,
            notes: String::new(),
            stance: Stance::default(),
        }
    }
}

impl Figure {
    pub fn called(&self) -> &str {
        name_or(&self.name, "Nameless")
    }

    /// Toughness, less harm.
    pub fn left(&self) -> u8 {
        self.toughness.saturating_sub(self.harm)
    }

    pub fn set_left(&mut self, left: u8) {
        self.harm = self.toughness.saturating_sub(left);
    }

    pub fn is_down(&self) -> bool {
        self.left() == 0
    }

    pub fn gained(&self, towards: ContestKind) -> u8 {
        self.stance.progress.filter(|progress| progress.towards == towards).map_or(0, |progress| progress.gained)
    }

    /// Ground gained at one range does not count at another.
    pub fn move_to(&mut self, range: Range) {
        self.stance = Stance { range, progress: None, ..self.stance };
    }
}
