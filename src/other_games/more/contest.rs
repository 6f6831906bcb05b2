//! A contest as it is set up, before the dice are thrown.

use serde::{Deserialize, Serialize};

use super::{Attribute, FigureId};
use crate::other_games::named;

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum ContestKind {
        #[default]
        Melee = "Melee",
        CloseIn = "Close in",
        GetAway = "Get away",
        Pursuit = "Pursuit",
        SneakAttack = "Sneak attack",
        SneakPast = "Sneak past",
        Will = "Will",
        /// One attribute against something that is not a creature.
        Obstacle = "Obstacle",
    }
}

impl ContestKind {
    /// What the figure in this seat is doing.
    pub fn role(self, seat: Seat) -> &'static str {
        seat.of(match self {
            Self::Melee => ["fights", "fights"],
            Self::CloseIn => ["closes in", "shoots"],
            Self::GetAway => ["flees", "attacks"],
            Self::Pursuit => ["chases", "runs"],
            Self::SneakAttack | Self::SneakPast => ["sneaks", "watches"],
            Self::Will => ["attacks", "resists"],
            Self::Obstacle => ["tries", "opposes"],
        })
    }

    /// Whether it is part of a combat round.
    pub(super) fn is_combat(self) -> bool {
        !matches!(self, Self::SneakPast | Self::Will | Self::Obstacle)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Seat {
    Actor,
    Opponent,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Actor, Self::Opponent];

    pub fn other(self) -> Self {
        self.of([Self::Opponent, Self::Actor])
    }

    /// This seat's half of a pair.
    pub fn of<T>(self, [actor, opponent]: [T; 2]) -> T {
        if self == Self::Actor { actor } else { opponent }
    }
}

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Range {
        #[default]
        Bow = "Bow range",
        Thrown = "Thrown range",
        Melee = "Melee range",
    }
}

impl Range {
    pub(super) fn closer(self) -> Self {
        if self == Self::Bow { Self::Thrown } else { Self::Melee }
    }

    pub(super) fn farther(self) -> Option<Self> {
        match self {
            Self::Melee => Some(Self::Thrown),
            Self::Thrown => Some(Self::Bow),
            Self::Bow => None,
        }
    }
}

named! {
    /// What the GM rules that a pursuit's hazard does to a runner who fails it.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Peril {
        #[default]
        Hurts = "Hurts",
        Traps = "Traps",
        LosesTheChase = "Loses the chase",
    }
}

/// What a handful of dice is thrown for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Attack,
    Ranged,
    Defence,
    Closing,
    Escape,
    Control,
    Pursuit,
    Footing,
    Hazard,
    Strike,
    Speed,
    Hiding,
    Perception,
    Whole(Attribute),
    Trait,
}

impl Part {
    pub fn name(self) -> &'static str {
        match self {
            Self::Attack => "Attack",
            Self::Ranged => "Ranged",
            Self::Defence => "Defence",
            Self::Closing => "Closing",
            Self::Escape => "Escape",
            Self::Control => "Control",
            Self::Pursuit => "Pursuit",
            Self::Footing => "Footing",
            Self::Hazard => "Hazard",
            Self::Strike => "Strike",
            Self::Speed => "Speed",
            Self::Hiding => "Hiding",
            Self::Perception => "Perception",
            Self::Whole(attribute) => attribute.name(),
            Self::Trait => "Trait",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Contest {
    pub kind: ContestKind,
    pub actor: Option<FigureId>,
    pub opponent: Option<FigureId>,
    /// The dice that each gives to its first aim. Without one, the pool is halved.
    pub actor_split: Option<u8>,
    pub opponent_split: Option<u8>,
    /// A melee's split, used to trade shots.
    pub shooting: bool,
    /// The successes that close a range, get away or get past.
    pub needed: u8,
    /// Whoever flees uses Stealth in place of Combat.
    pub by_stealth: bool,
    /// Getting away goes a range at a time, not out of sight at once.
    pub by_range: bool,
    /// The dice of a pursuit's hazard. With 0 there is none.
    pub hazard: u8,
    pub peril: Peril,
    pub hazard_damage: u8,
    /// What is tried against an obstacle.
    pub attribute: Attribute,
    /// The obstacle's dice.
    pub obstacle: u8,
}

impl Default for Contest {
    fn default() -> Self {
        Self {
            kind: ContestKind::Melee,
            actor: None,
            opponent: None,
            actor_split: None,
            opponent_split: None,
            shooting: false,
            needed: 1,
            by_stealth: false,
            by_range: false,
            hazard: 1,
            peril: Peril::Hurts,
            hazard_damage: 1,
            attribute: Attribute::Combat,
            obstacle: 2,
        }
    }
}

impl Contest {
    pub fn who(&self, seat: Seat) -> Option<FigureId> {
        seat.of([self.actor, self.opponent])
    }

    pub(super) fn split_mut(&mut self, seat: Seat) -> &mut Option<u8> {
        seat.of([&mut self.actor_split, &mut self.opponent_split])
    }

    /// The aims change with the kind, so the splits start afresh.
    pub fn choose(&mut self, kind: ContestKind) {
        if self.kind != kind {
            (self.kind, self.actor_split, self.opponent_split, self.shooting) = (kind, None, None, false);
        }
    }

    /// If they have the other seat, the two change places.
    pub fn seat(&mut self, seat: Seat, id: FigureId) {
        if self.who(seat.other()) == Some(id) {
            self.swap();
        } else if self.who(seat) != Some(id) {
            *seat.of([&mut self.actor, &mut self.opponent]) = Some(id);
            *self.split_mut(seat) = None;
        }
    }

    pub fn swap(&mut self) {
        std::mem::swap(&mut self.actor, &mut self.opponent);
        std::mem::swap(&mut self.actor_split, &mut self.opponent_split);
    }
}
