//! A gang, its roster, and what it is worth.

use serde::{Deserialize, Serialize};

use crate::other_games::{Refusal, name_or, named};

pub const STARTING_POINTS: u32 = 650;
const MOST_KEPT: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GangId(pub u32);

/// Unique within its gang.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ModelId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gang {
    pub id: GangId,
    pub name: String,
    #[serde(default)]
    pub player: String,
    /// Until then it buys from its starting points, and cannot play.
    #[serde(default)]
    pub founded: bool,
    #[serde(default)]
    pub stash: u32,
    #[serde(default)]
    pub roster: Vec<Model>,
}

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum ModelKind {
        #[default]
        Character = "Character",
        Vehicle = "Vehicle",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Model {
    pub id: ModelId,
    pub name: String,
    #[serde(default)]
    pub kind: ModelKind,
    /// Without its upgrades.
    pub cost: u16,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub profile: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub upgrades: Vec<Purchase>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub injuries: Vec<String>,
}

/// Anything bought with points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Purchase {
    pub name: String,
    pub cost: u16,
}

/// What becomes of the starting points that were not spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Founding {
    pub stash: u32,
    pub lost: u32,
}

impl Gang {
    pub fn title(&self) -> &str {
        name_or(&self.name, "Unnamed gang")
    }

    pub fn roster_cost(&self) -> u32 {
        self.roster.iter().map(Model::worth).sum()
    }

    /// Its Gang Points. Income adds to them before it is spent, so the stash counts.
    pub fn worth(&self) -> u32 {
        self.roster_cost() + self.stash
    }

    pub fn to_spend(&self) -> u32 {
        if self.founded { self.stash } else { STARTING_POINTS.saturating_sub(self.roster_cost()) }
    }

    pub fn founding(&self) -> Founding {
        let left = STARTING_POINTS.saturating_sub(self.roster_cost());
        Founding { stash: left.min(MOST_KEPT), lost: left.saturating_sub(MOST_KEPT) }
    }

    pub fn model(&self, id: ModelId) -> Option<&Model> {
        self.roster.iter().find(|model| model.id == id)
    }

    pub fn model_mut(&mut self, id: ModelId) -> Result<&mut Model, Refusal> {
        self.roster.iter_mut().find(|model| model.id == id).ok_or_else(|| "that model is not on the roster".into())
    }
}

impl Model {
    pub fn title(&self) -> &str {
        name_or(&self.name, "Unnamed model")
    }

    pub fn worth(&self) -> u32 {
        u32::from(self.cost) + self.upgrades.iter().map(|upgrade| u32::from(upgrade.cost)).sum::<u32>()
    }

    /// "Shotgun 12, Medic 15"
    pub fn upgrade_list(&self) -> String {
        super::joined(self.upgrades.iter().map(|upgrade| format!("{} {}", upgrade.name, upgrade.cost)), ", ")
    }
}

impl Purchase {
    pub fn typed(name: &str, cost: &str) -> Result<Self, Refusal> {
        let (name, cost) = (name.trim(), cost.trim());
        if name.is_empty() {
            return Err("give it a name".into());
        }
        if cost.is_empty() {
            return Err(format!("type what {name} costs").into());
        }
        let points = cost.parse().ok().filter(|points| *points <= super::MOST_POINTS);
        let why = || format!("a cost is a whole number from 0 to {}, not \"{cost}\"", super::MOST_POINTS);
        Ok(Self { name: name.into(), cost: points.ok_or_else(why)? })
    }
}

impl Founding {
    pub fn words(self) -> String {
        match self.lost {
            0 => format!("{} in the stash", self.stash),
            lost => format!("{} in the stash and {lost} lost", self.stash),
        }
    }
}
