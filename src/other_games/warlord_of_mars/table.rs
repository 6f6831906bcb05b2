//! The tables as they are shown and printed. Their rows are read off the rules, so the two cannot differ.

use std::ops::RangeInclusive;

use super::{Blow, Column, Confession, Encounter, Fate, Notable, Parley, city, duel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Encounter,
    Second(Column),
    Round,
    CityFate,
    DesertedFate,
    Denizens,
    Captive,
    Blow,
    Arena,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The first and last rows reach as far as any total.
    pub totals: RangeInclusive<i16>,
    pub label: String,
    pub result: String,
}

impl Table {
    /// Those of a living city first.
    pub const ALL: [Self; 10] = [
        Self::Encounter,
        Self::Second(Column::Eight),
        Self::Second(Column::Nine),
        Self::Round,
        Self::CityFate,
        Self::DesertedFate,
        Self::Denizens,
        Self::Captive,
        Self::Blow,
        Self::Arena,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Encounter => "City encounter",
            Self::Second(column) => column.name(),
            Self::Round => "200-series duel",
            Self::CityFate => "Hand of Fate",
            Self::DesertedFate => "Deserted Hand of Fate",
            Self::Denizens => "Deserted city duel",
            Self::Captive => "Captured Personage",
            Self::Blow => "Unmodified roll to hit",
            Self::Arena => "Luud's arena",
        }
    }

    pub fn sides(self) -> u8 {
        if matches!(self, Self::Second(_) | Self::Denizens) { 6 } else { 10 }
    }

    /// What to keep in mind when reading it.
    pub fn footnote(self) -> Option<&'static str> {
        match self {
            Self::Encounter => Some("For 1–4 in Horz, turn to rule 19.3."),
            Self::Round => Some("A salute gives +2 on the Duel Results Table."),
            Self::Denizens => Some("Fought on the Street Display."),
            Self::Captive => Some("Villainous −6, neutral +0, good +3."),
            Self::Blow => Some("A push-back is 4 squares, if there is room."),
            _ => None,
        }
    }

    pub fn result(self, total: i16) -> String {
        match self {
            Self::Encounter => Encounter::of(total).words(),
            Self::Second(column) => Notable::of(column, total).words(),
            Self::Round => Parley::of(total).name().into(),
            Self::CityFate => Column::of(total).map_or("As on the board game's table", Column::name).into(),
            Self::DesertedFate => Fate::of(total).name().into(),
            Self::Denizens => city::denizens(total).into(),
            Self::Captive => Confession::of(total).name().into(),
            Self::Blow => Blow::of(total).name().into(),
            Self::Arena if duel::is_mind_battle(total) => "Mind Battle".into(),
            Self::Arena => "The usual Arena duel".into(),
        }
    }

    pub fn rows(self) -> Vec<Row> {
        let sides = i16::from(self.sides());
        let top = sides + i16::from(self == Self::Captive);
        let results: Vec<_> = (1..=top).map(|total| (total, self.result(total))).collect();
        let row = |run: &[(i16, String)]| {
            let ((low, result), (high, _)) = (run.first()?.clone(), run.last()?);
            let label = match *high {
                high if high > sides => format!("{low}+"),
                high if high == low => low.to_string(),
                high => format!("{low}–{high}"),
            };
            let totals = (if low == 1 { i16::MIN } else { low })..=(if *high == top { i16::MAX } else { *high });
            Some(Row { totals, label, result })
        };
        results.chunk_by(|a, b| a.1 == b.1).filter_map(row).collect()
    }
}
