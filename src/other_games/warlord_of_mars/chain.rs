//! A walk from table to table. It keeps only what was rolled and answered; what comes next follows from that.

use serde::{Deserialize, Serialize};

use super::{
    Behind, Blow, City, Column, Fate, Mentalist, Minor, Nature, Notable, Parley, Search, Series, Table, Topic,
    Transport, duel,
};
use crate::other_games::named;

named! {
    /// What has come up on the board.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Situation {
        #[default]
        Encounter = "City encounter",
        Discovery = "Discovery",
        Fate = "Hand of Fate",
        Blow = "To hit",
        Woola = "Woola",
        Weapons = "Weapons",
        Transport = "Transport",
        Entourage = "Entourage",
        Captive = "Captive",
        Mentalists = "Mentalists",
        Arena = "Luud's arena",
    }
}

impl Situation {
    pub const OF_THE_HERO: [Self; 7] =
        [Self::Encounter, Self::Discovery, Self::Fate, Self::Blow, Self::Woola, Self::Weapons, Self::Transport];
    pub const OF_THE_VILLAIN: [Self; 4] = [Self::Entourage, Self::Captive, Self::Mentalists, Self::Arena];

    /// The house rule to have in view.
    pub fn topic(self) -> Option<Topic> {
        match self {
            Self::Captive => Some(Topic::Captives),
            Self::Discovery => Some(Topic::Discovery),
            Self::Woola => Some(Topic::Woola),
            Self::Weapons => Some(Topic::Weapons),
            Self::Transport => Some(Topic::Transport),
            Self::Entourage => Some(Topic::Entourage),
            Self::Mentalists => Some(Topic::Mentalists),
            Self::Encounter | Self::Fate | Self::Blow | Self::Arena => None,
        }
    }
}

/// One roll or answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Link {
    Encounter { face: u8, horz: bool },
    Fate { face: u8, deserted: bool },
    Second { face: u8, column: Column },
    Sought { minor: Minor, found: bool },
    Round { face: u8 },
    MinorSlain,
    Discovery { face: u8, arrow: u8, bonus: u8, deserted: bool },
    Denizens { face: u8 },
    Blow { face: u8 },
    Pushed(Behind),
    Woola { appearance: u8 },
    Weapons(Search),
    Acquired(Transport),
    Captive { face: u8, name: String, nature: Nature },
    Called(Mentalist),
    Contest { mentalist: Mentalist, hero_won: bool },
    Arena { face: u8, immune: bool },
    Settled,
}

/// What a chain is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Second(Column),
    Seek(Minor),
    Round,
    Denizens,
    Push,
    Contest(Mentalist),
}

impl Step {
    /// The table to roll on, unless it is a question.
    pub fn table(self) -> Option<Table> {
        match self {
            Self::Second(column) => Some(Table::Second(column)),
            Self::Round => Some(Table::Round),
            Self::Denizens => Some(Table::Denizens),
            Self::Seek(_) | Self::Push | Self::Contest(_) => None,
        }
    }

    pub fn prompt(self) -> String {
        match self {
            Self::Second(_) => "Roll a d6 on the second table.".into(),
            Self::Seek(minor) => format!("Is there a {} in this city?", minor.series.name()),
            Self::Round => "Roll as each round ends, but not the first round of melee.".into(),
            Self::Denizens => "Roll a d6 for what the Hero must duel.".into(),
            Self::Push => "What is behind the defender?".into(),
            Self::Contest(mentalist) => format!("Did the Hero defeat {}?", mentalist.name()),
        }
    }
}

impl Link {
    /// The situation that it begins, unless it continues one.
    pub fn opens(&self) -> Option<Situation> {
        Some(match self {
            Self::Encounter { .. } => Situation::Encounter,
            Self::Fate { .. } => Situation::Fate,
            Self::Discovery { .. } => Situation::Discovery,
            Self::Blow { .. } => Situation::Blow,
            Self::Woola { .. } => Situation::Woola,
            Self::Weapons(_) => Situation::Weapons,
            Self::Acquired(_) => Situation::Transport,
            Self::Captive { .. } => Situation::Captive,
            Self::Called(_) => Situation::Mentalists,
            Self::Arena { .. } => Situation::Arena,
            _ => return None,
        })
    }

    /// The face that was rolled, and the die's sides.
    pub fn die(&self) -> Option<(u8, u8)> {
        match *self {
            Self::Second { face, .. } | Self::Denizens { face } => Some((face, 6)),
            Self::Encounter { face, .. }
            | Self::Fate { face, .. }
            | Self::Round { face }
            | Self::Discovery { face, .. }
            | Self::Blow { face }
            | Self::Captive { face, .. }
            | Self::Arena { face, .. } => Some((face, 10)),
            _ => None,
        }
    }

    /// The table that it was read on, and the total.
    pub fn read_on(&self) -> Option<(Table, i16)> {
        let table = match *self {
            Self::Encounter { .. } => Table::Encounter,
            Self::Fate { deserted: true, .. } => Table::DesertedFate,
            Self::Fate { .. } => Table::CityFate,
            Self::Second { column, .. } => Table::Second(column),
            Self::Round { .. } => Table::Round,
            Self::Denizens { .. } => Table::Denizens,
            Self::Blow { .. } => Table::Blow,
            Self::Arena { .. } => Table::Arena,
            Self::Captive { face, nature, .. } => return Some((Table::Captive, nature.total(face))),
            _ => return None,
        };
        Some((table, self.die()?.0.into()))
    }

    pub fn is_discovered(&self) -> bool {
        match *self {
            Self::Discovery { face, arrow, bonus, deserted } => {
                face.saturating_add(bonus) <= if deserted { City::Deserted.discovery_chance(arrow) } else { arrow }
            }
            Self::Fate { face, deserted: true } => Fate::of(face.into()) == Fate::Discovered,
            _ => false,
        }
    }

    pub fn leads_to(&self) -> Option<Step> {
        match *self {
            Self::Encounter { face, .. } | Self::Fate { face, deserted: false } => {
                Column::of(face.into()).map(Step::Second)
            }
            Self::Fate { .. } | Self::Discovery { deserted: true, .. } => {
                self.is_discovered().then_some(Step::Denizens)
            }
            Self::Second { face, column } => match Notable::of(column, face.into()) {
                Notable::Minor(minor) => Some(Step::Seek(minor)),
                _ => None,
            },
            Self::Sought { minor, found } => (found && minor.series == Series::TwoHundred).then_some(Step::Round),
            Self::Round { face } => (Parley::of(face.into()) == Parley::FightsOn).then_some(Step::Round),
            Self::Blow { face } => (Blow::of(face.into()) == Blow::PushBack).then_some(Step::Push),
            Self::Called(mentalist) => Some(Step::Contest(mentalist)),
            Self::Arena { face, immune: false } => {
                duel::is_mind_battle(face.into()).then_some(Step::Contest(Mentalist::Luud))
            }
            _ => None,
        }
    }

    pub(super) fn answers(&self, step: Step) -> bool {
        match *self {
            Self::Second { column, .. } => step == Step::Second(column),
            Self::Sought { minor, .. } => step == Step::Seek(minor),
            Self::Round { .. } | Self::MinorSlain => step == Step::Round,
            Self::Denizens { .. } => step == Step::Denizens,
            Self::Pushed(_) => step == Step::Push,
            Self::Contest { mentalist, .. } => step == Step::Contest(mentalist),
            Self::Settled => true,
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Chain {
    pub links: Vec<Link>,
}

impl Chain {
    pub fn situation(&self) -> Option<Situation> {
        self.links.first()?.opens()
    }

    pub fn step(&self) -> Option<Step> {
        self.links.last()?.leads_to()
    }
}
