//! How an NPC takes to a player's character.

use super::{Ability, Campaign, Id, Mood, Outcome, Sum, Topic};
use crate::other_games::{MoveContext, Refusal, named};

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Attitude {
        Joyous = "Joyous, or of one red nation",
        #[default]
        Benign = "Benign, or of one green tribe",
        Obstinate = "Obstinate, or of a hostile nation",
        Malicious = "Malicious, or hereditary foes",
    }
}

impl Attitude {
    pub fn modifier(self) -> i32 {
        [2, 0, -2, -5][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reaction {
    Hatred,
    Enraged,
    Hostile,
    Noncommittal,
    Reluctant,
    Agreeable,
    Enthusiastic,
    Passionate,
}

impl Reaction {
    pub const ALL: [Self; 8] = [
        Self::Hatred,
        Self::Enraged,
        Self::Hostile,
        Self::Noncommittal,
        Self::Reluctant,
        Self::Agreeable,
        Self::Enthusiastic,
        Self::Passionate,
    ];

    pub fn of(total: i32) -> Self {
        match total {
            ..=4 => Self::Hatred,
            5..=7 => Self::Enraged,
            8..=9 => Self::Hostile,
            10..=11 => Self::Noncommittal,
            12..=14 => Self::Reluctant,
            15..=17 => Self::Agreeable,
            18..=20 => Self::Enthusiastic,
            21.. => Self::Passionate,
        }
    }

    /// Its totals, its name and what the NPC does.
    pub fn row(self) -> [&'static str; 3] {
        match self {
            Self::Hatred => ["to 4", "Hatred", "Waits for the best moment to strike"],
            Self::Enraged => ["5–7", "Enraged", "Attacks at once"],
            Self::Hostile => ["8–9", "Hostile", "Attacks if the odds look fair"],
            Self::Noncommittal => ["10–11", "Noncommittal", "Might desert"],
            Self::Reluctant => ["12–14", "Reluctant", "Holds their ground, and no more"],
            Self::Agreeable => ["15–17", "Agreeable", "Goes along; a villain may still betray"],
            Self::Enthusiastic => ["18–20", "Enthusiastic", "Wants to be friends"],
            Self::Passionate => ["21 up", "Passionate", "Offers their sword in service"],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listener {
    Known(Id),
    /// With this Intelligence modifier.
    Stranger(i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parley {
    pub speaker: Id,
    pub listener: Listener,
    pub attitude: Attitude,
    pub situation: i8,
}

impl Campaign {
    pub fn parley_bonus(&self, parley: Parley) -> Result<Sum, Refusal> {
        let sum = Sum::default().ability(self.who(parley.speaker)?, Ability::Charisma);
        let sum = match parley.listener {
            Listener::Known(id) => sum.ability(self.who(id)?, Ability::Intelligence),
            Listener::Stranger(modifier) => sum.plus(modifier, Ability::Intelligence.name()),
        };
        Ok(sum.plus(parley.attitude.modifier(), "attitude").plus(parley.situation, "situation"))
    }

    pub fn react(&mut self, cx: &mut MoveContext, parley: Parley, typed: &str) -> Result<Reaction, Refusal> {
        let speaker = self.who(parley.speaker)?;
        speaker.must_be_conscious()?;
        let outcome = match parley.listener {
            Listener::Known(id) => {
                self.who(id)?.must_be_conscious()?;
                Outcome::new(Topic::Reaction).who(self.who(id)?)
            }
            Listener::Stranger(_) => Outcome::new(Topic::Reaction).text("A stranger"),
        };
        let sum = Sum::thrown(&[cx.die(typed, 20)?], 20).and(self.parley_bonus(parley)?);
        let reaction = Reaction::of(sum.total());
        let mood = match reaction {
            Reaction::Hatred | Reaction::Enraged | Reaction::Hostile => Mood::Bad,
            Reaction::Noncommittal | Reaction::Reluctant => Mood::Plain,
            _ => Mood::Good,
        };
        let outcome = outcome.text(" reacts to ").who(speaker).verdict(mood, reaction.row()[1]).sum(&sum);
        self.report(cx, outcome);
        Ok(reaction)
    }

    pub fn last_reaction(&self) -> Option<Reaction> {
        self.outcomes(Topic::Reaction).last()?.total.map(Reaction::of)
    }
}
