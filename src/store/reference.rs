//! The rules in our own words, each statement marked with where it comes from.

use serde::{Deserialize, Serialize};

use super::assets;
use super::files::{Document, ReadError, Source};
use crate::fault::{self, Fault, at};
use crate::rules::Switches;

/// Every topic, in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reference {
    format: u32,
    pub topics: Vec<Topic>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    pub title: String,
    pub statements: Vec<Statement>,
}

/// A paragraph, a table, or a paragraph that leads into a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Statement {
    /// What it is about, set in bold before the text.
    pub term: String,
    pub text: String,
    /// The table's headings, if it has any.
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub basis: Basis,
    /// Also on the one-page printed reference.
    pub page: bool,
}

/// Why the app plays it that way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    #[default]
    Printed,
    Ruling,
    HouseValue,
    Screen,
    Switch(Switch),
}

impl Basis {
    pub fn name(self) -> &'static str {
        match self {
            Self::Printed => "printed rule",
            Self::Ruling => "ruling",
            Self::HouseValue => "house value",
            Self::Screen => "Narrator's Screen",
            Self::Switch(_) => "switch",
        }
    }
}

/// One of a game's [`Switches`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Switch {
    PackAttacks,
    FoeMomentum,
    FurtherAfflictions,
    Threshold,
    TwoAfflictions,
    ObstaclePrice,
    SeizePrice,
    RecoveryStress,
}

impl Switch {
    /// Its name, and how it is set, in words.
    pub fn setting(self, switches: &Switches) -> (&'static str, String) {
        switches.settings()[self as usize].clone()
    }
}

impl Reference {
    pub fn bundled() -> Result<Self, ReadError> {
        let mut topics = Vec::new();
        for asset in assets::in_folder("reference") {
            topics.extend(Source::from_bytes(asset.path, asset.bytes)?.parse::<Self>()?.topics);
        }
        Ok(Self { format: Self::FORMAT, topics })
    }

    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.topics.iter().flat_map(|topic| &topic.statements)
    }
}

impl Document for Reference {
    const KIND: &'static str = "Reference";
    const FORMAT: u32 = 1;

    fn faults(&self) -> Vec<Fault> {
        let is_ragged = |statement: &Statement| {
            let mut rows = statement.rows.iter().chain((!statement.columns.is_empty()).then_some(&statement.columns));
            rows.any(|row| Some(row.len()) != statement.rows.first().map(Vec::len))
        };
        fault::find(self, |reference| {
            for topic in at!(reference.topics).each() {
                for table in at!(topic.statements).each().filter(|statement| is_ragged(statement)) {
                    at!(table.rows)
                        .of(&format!("a table in \"{}\"", topic.title))
                        .breaks("has rows of different lengths");
                }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::spend::Spend;
    use crate::rules::{AttackKind, tables};

    fn row(name: &str) -> Vec<String> {
        let reference = Reference::bundled().unwrap();
        let mut rows = reference.statements().flat_map(|statement| &statement.rows);
        rows.find(|row| row[0].eq_ignore_ascii_case(name)).unwrap_or_else(|| panic!("no row for {name}")).clone()
    }

    #[test]
    fn the_tables_agree_with_the_engine() {
        use Spend::*;
        for spend in [ExtraDamage, KillMinion, ObtainInformation, SwiftAction, Counterstrike] {
            assert_eq!(row(spend.name())[1], spend.price().to_string());
        }
        for kind in [AttackKind::Pistol, AttackKind::Rifle, AttackKind::Social] {
            assert_eq!(row(kind.name())[1..], [kind.pair().to_string(), kind.range().name().into()]);
        }
        for (name, figure) in [&tables::FALLS[..], &tables::TERRAIN, &tables::DANGERS].concat() {
            assert_eq!(row(name)[1].parse(), Ok(figure), "{name}");
        }
        for (name, least, most) in tables::CIRCUMSTANCES {
            let figure = if least == most { format!("{least:+}") } else { format!("{least:+} to {most:+}") };
            assert_eq!(row(name)[1].replace('−', "-"), figure);
        }
    }

    #[test]
    fn every_switch_is_explained_under_its_own_name() {
        let (reference, switches) = (Reference::bundled().unwrap(), Switches::default());
        let mut explained = 0;
        for statement in reference.statements() {
            if let Basis::Switch(switch) = statement.basis {
                assert_eq!(statement.term, switch.setting(&switches).0);
                explained += 1;
            }
        }
        assert_eq!(explained, switches.settings().len());
    }

    #[test]
    fn a_ragged_table_is_refused() {
        let text = r#"Reference(format: 1, topics: [(title: "Odds", statements: [(rows: [["a"], ["b", "c"]])])])"#;
        let error = Source::from_bytes("odds.ron", text.as_bytes()).unwrap().parse::<Reference>().unwrap_err();
        assert!(error.to_string().contains("\"Odds\" has rows of different lengths"), "{error}");
    }
}
