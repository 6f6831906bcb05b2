//! Whom a hero meets in a city, living or deserted.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::other_games::named;

/// In tenths.
const DESERTED_DISCOVERY: u8 = 3;

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum City {
        #[default]
        Inhabited = "Inhabited",
        Horz = "Horz",
        Deserted = "Deserted",
    }
}

impl City {
    /// The chance in ten of being discovered along an arrow, before any bonus.
    pub fn discovery_chance(self, arrow: u8) -> u8 {
        if self == Self::Deserted { arrow.min(DESERTED_DISCOVERY) } else { arrow }
    }

    /// Where its Hand of Fate is read.
    pub fn fate_table(self) -> Table {
        if self == Self::Deserted { Table::DesertedFate } else { Table::CityFate }
    }
}

named! {
    /// Which face led to the second table.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Column {
        Eight = "Second table, column 8",
        Nine = "Second table, column 9",
    }
}

impl Column {
    /// The same two faces lead there from a City Encounter and from an inhabited city's Hand of Fate.
    pub(super) fn of(roll: i16) -> Option<Self> {
        match roll {
            8 => Some(Self::Eight),
            9 => Some(Self::Nine),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encounter {
    Nobody,
    Warriors(u8),
    SecondTable(Column),
    Patrol,
}

impl Encounter {
    pub fn of(roll: i16) -> Self {
        match roll {
            ..=4 => Self::Nobody,
            5 => Self::Warriors(1),
            6 => Self::Warriors(3),
            7 => Self::Warriors(5),
            _ => Column::of(roll).map_or(Self::Patrol, Self::SecondTable),
        }
    }

    pub(super) fn words(self) -> String {
        match self {
            Self::Nobody => "No encounter".into(),
            Self::Warriors(1) => "1 Warrior of Mars".into(),
            Self::Warriors(count) => format!("{count} Warriors of Mars"),
            Self::SecondTable(column) => column.name().into(),
            Self::Patrol => "A Captain of the Guard, a Noble and 2 Warriors".into(),
        }
    }
}

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Series {
        TwoHundred = "200-series character",
        ThreeHundred = "300-series character",
    }
}

/// A Minor Character and his escort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Minor {
    pub series: Series,
    pub warriors: u8,
}

/// A row of the second table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notable {
    Ulsios,
    Minor(Minor),
    MasterAtArms,
    GrandMaster,
}

impl Notable {
    pub fn of(column: Column, roll: i16) -> Self {
        let minor = |series, warriors| Self::Minor(Minor { series, warriors });
        // Column 8 is column 9 moved one row down.
        match roll.clamp(1, 6) + i16::from(column == Column::Eight) {
            1 => Self::Ulsios,
            2 => minor(Series::TwoHundred, 2),
            3 => minor(Series::TwoHundred, 4),
            4 => minor(Series::ThreeHundred, 2),
            5 => minor(Series::ThreeHundred, 4),
            6 => Self::MasterAtArms,
            _ => Self::GrandMaster,
        }
    }

    pub(super) fn words(self) -> String {
        match self {
            Self::Ulsios => "5 ulsios (C)".into(),
            Self::Minor(Minor { series, warriors }) => format!("{} and {warriors} Warriors", series.name()),
            Self::MasterAtArms => "Master-at-Arms".into(),
            Self::GrandMaster => "Grand Master".into(),
        }
    }
}

named! {
    /// The Hand of Fate in a deserted city.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Fate {
        Discovered = "Discovered",
        Befriended = "Befriended",
        Outdoors = "An outdoor encounter",
        Nothing = "Nothing happens",
    }
}

impl Fate {
    pub fn of(roll: i16) -> Self {
        match roll {
            ..=4 => Self::Discovered,
            5..=6 => Self::Befriended,
            7..=8 => Self::Outdoors,
            9.. => Self::Nothing,
        }
    }
}

/// What a hero must duel when he is discovered in a deserted city.
pub(super) fn denizens(roll: i16) -> &'static str {
    match roll {
        ..=1 => "3 calots (C)",
        2 => "5 calots (C)",
        3 => "3 green men (GM)",
        4 => "5 green men (GM)",
        5 => "7 green men (GM)",
        6.. => "2 white apes (WA)",
    }
}
