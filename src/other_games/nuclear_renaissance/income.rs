//! What a game earns: dice for the result, for loot and for the bonuses.

use serde::{Deserialize, Serialize};

use super::{Claim, counted, joined};
use crate::other_games::named;

pub const D10: u8 = 10;
const TOKENS_A_DIE: u32 = 3;
const POINTS_A_TOKEN: u32 = 2;
const SHORTFALL_A_DIE: u32 = 10;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Outcome {
        Win = "Win",
        Draw = "Draw",
        Loss = "Loss",
    }
}

impl Outcome {
    pub fn dice(self) -> u32 {
        match self {
            Self::Win => 8,
            Self::Draw => 7,
            Self::Loss => 6,
        }
    }

    pub fn campaign_points(self) -> u32 {
        match self {
            Self::Win => 3,
            Self::Draw => 2,
            Self::Loss => 1,
        }
    }

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }
}

named! {
    /// One of these earns a weaker gang its bonus.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Deed {
        CloseCombat = "Fought up close",
        RangedHit = "Did harm at range",
        Healing = "Healed someone",
        Repair = "Repaired a vehicle",
        Bard = "Bard lifted 3 Shock",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Loot {
    /// Loot Tokens carried off, or held at the end.
    pub carried: u8,
    pub characters: u8,
    pub vehicles: u8,
    pub equipment: u8,
    /// Dice bought with tokens.
    pub dice: u8,
}

impl Loot {
    pub fn tokens(self) -> u32 {
        u32::from(self.carried) + u32::from(self.characters) + 2 * u32::from(self.vehicles) + u32::from(self.equipment)
    }

    pub fn traded(self) -> u32 {
        TOKENS_A_DIE * u32::from(self.dice)
    }

    pub fn kept(self) -> u32 {
        self.tokens().saturating_sub(self.traded())
    }

    /// "7 tokens: 6 traded, 1 × 2 points"
    pub fn working(self) -> String {
        let (tokens, kept) = (counted(self.tokens(), "token"), self.kept());
        match (self.tokens(), self.traded()) {
            (0, _) => "No tokens".into(),
            (_, 0) => format!("{tokens} × {POINTS_A_TOKEN} points"),
            (_, traded) => format!("{tokens}: {traded} traded, {kept} × {POINTS_A_TOKEN} points"),
        }
    }
}

/// The Weakling Threshold, from the worth of each gang in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threshold(pub Vec<u32>);

impl Threshold {
    /// How many other gangs each of them faced.
    pub fn opponents(&self) -> u8 {
        u8::try_from(self.0.len().saturating_sub(1)).unwrap_or(u8::MAX)
    }

    pub fn points(&self) -> u32 {
        self.0.iter().sum::<u32>().checked_div(self.0.len() as u32).unwrap_or(0)
    }

    pub fn shortfall(&self, worth: u32) -> u32 {
        self.points().saturating_sub(worth)
    }

    /// What a gang of this worth gets, if it does a [`Deed`].
    pub fn dice(&self, worth: u32) -> u32 {
        self.shortfall(worth) / SHORTFALL_A_DIE
    }

    pub fn working(&self) -> String {
        let is_whole = self.points() * self.0.len() as u32 == self.0.iter().sum::<u32>();
        let rounded = if is_whole { "" } else { ", rounded down" };
        format!("Weakling Threshold: ({}) ÷ {} = {}{rounded}", joined(&self.0, " + "), self.0.len(), self.points())
    }
}

/// The dice and the plain points that a gang is due, each with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Income {
    dice: [(u32, &'static str); 5],
    points: [(u32, &'static str); 2],
}

impl Income {
    /// Nothing, until the result is known.
    pub fn of(claim: &Claim, threshold: &Threshold) -> Option<Self> {
        let outcome = claim.outcome?;
        let weakling = if claim.deed.is_some() { threshold.dice(claim.worth) } else { 0 };
        let dice = [
            (outcome.dice(), outcome.name()),
            (claim.loot.dice.into(), "loot"),
            (weakling, "weakling"),
            (claim.wipeouts.into(), "wipeout"),
            (claim.scenario_dice.into(), "scenario"),
        ];
        let points = [(POINTS_A_TOKEN * claim.loot.kept(), "loot"), (claim.scenario_points.into(), "scenario")];
        Some(Self { dice, points })
    }

    pub fn dice(&self) -> usize {
        self.dice.iter().map(|(count, _)| *count as usize).sum()
    }

    pub fn points(&self) -> u32 {
        self.points.iter().map(|(points, _)| points).sum()
    }

    /// "11d10 + 2"
    pub fn formula(&self) -> String {
        formula(self.dice(), self.points())
    }

    /// "Dice: 8 win + 2 loot + 1 wipeout. Points: 2 loot."
    pub fn working(&self) -> String {
        let terms = |title: &str, terms: &[(u32, &str)]| {
            let due = terms.iter().filter(|(count, _)| *count > 0);
            let sum = joined(due.map(|(count, why)| format!("{count} {}", why.to_lowercase())), " + ");
            (!sum.is_empty()).then(|| format!("{title}: {sum}."))
        };
        joined([terms("Dice", &self.dice), terms("Points", &self.points)].into_iter().flatten(), " ")
    }
}

pub(super) fn formula(dice: usize, points: u32) -> String {
    if points == 0 { format!("{dice}d{D10}") } else { format!("{dice}d{D10} + {points}") }
}
