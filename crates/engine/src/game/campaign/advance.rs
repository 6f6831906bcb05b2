//! What experience and Renown buy. The Quickstart has no rules for this, so nearly every price is the narrator's.

use serde::{Deserialize, Serialize};

use crate::rules::{Attribute, Character, Talent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Currency {
    Experience,
    Renown,
}

impl Currency {
    pub const ALL: [Self; 2] = [Self::Experience, Self::Renown];

    /// For the middle of a sentence.
    pub fn name(self) -> &'static str {
        ["experience", "Renown"][self as usize]
    }

    /// What the sheet has to spend.
    pub fn held_by(self, sheet: &Character) -> u16 {
        [sheet.experience, sheet.renown][self as usize].unwrap_or(0)
    }

    pub(super) fn on(self, sheet: &mut Character) -> &mut Option<u16> {
        match self {
            Self::Experience => &mut sheet.experience,
            Self::Renown => &mut sheet.renown,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Price {
    pub amount: u16,
    pub currency: Currency,
}

/// A kind of advance, which has a price of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ware {
    Talent,
    Grade,
    Attribute,
    Ally,
    Title,
    Other,
}

impl Ware {
    pub const ALL: [Self; 6] = [Self::Talent, Self::Grade, Self::Attribute, Self::Ally, Self::Title, Self::Other];

    pub fn name(self) -> &'static str {
        ["New talent", "Further grade", "Attribute", "Ally", "Title", "Anything else"][self as usize]
    }

    pub fn usual_currency(self) -> Currency {
        if matches!(self, Self::Ally | Self::Title) { Currency::Renown } else { Currency::Experience }
    }

    pub(super) fn reported_price(self) -> Option<Price> {
        matches!(self, Self::Talent | Self::Grade).then_some(Price { amount: 5, currency: Currency::Experience })
    }

    /// What is known of its price.
    pub fn provenance(self) -> &'static str {
        match self {
            Self::Talent | Self::Grade => {
                "The full game is reported to ask 5 experience for each grade. That is not in the Quickstart."
            }
            Self::Ally | Self::Title => {
                "Renown is reported to buy these in the full game. That is not in the Quickstart, so you set the price."
            }
            Self::Attribute | Self::Other => "The Quickstart has no price for this, so you set one.",
        }
    }
}

/// It says what the sheet will hold, and not by how much that changes, so making it twice does no harm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Advance {
    Talent(Box<Talent>),
    /// The talent of this name has this grade.
    Grade(String, u8),
    Attribute(Attribute, u8),
    Ally(String),
    Title(String),
    /// A line in the sheet's background.
    Other(String),
}

/// A talent with no grade on the sheet counts as of the first.
fn grade(talent: &Talent) -> u8 {
    talent.grade.unwrap_or(1).max(1)
}

impl Advance {
    pub fn further_grade(talent: &Talent) -> Self {
        Self::Grade(talent.name.clone(), grade(talent).saturating_add(1))
    }

    pub fn further_point(sheet: &Character, attribute: Attribute) -> Self {
        Self::Attribute(attribute, sheet.attributes[attribute].saturating_add(1))
    }

    pub fn ware(&self) -> Ware {
        match self {
            Self::Talent(_) => Ware::Talent,
            Self::Grade(..) => Ware::Grade,
            Self::Attribute(..) => Ware::Attribute,
            Self::Ally(_) => Ware::Ally,
            Self::Title(_) => Ware::Title,
            Self::Other(_) => Ware::Other,
        }
    }

    /// A new talent costs the price once for each of its grades.
    pub fn cost(&self, price: Price) -> u16 {
        price.amount.saturating_mul(if let Self::Talent(talent) = self { grade(talent).into() } else { 1 })
    }

    /// For the middle of a sentence.
    pub fn in_words(&self) -> String {
        match self {
            Self::Talent(talent) => format!("the talent {}", talent.name.trim()),
            Self::Grade(name, grade) => format!("grade {grade} of {name}"),
            Self::Attribute(attribute, rating) => format!("{} {rating}", attribute.name()),
            Self::Ally(ally) => format!("{} as an ally", ally.trim()),
            Self::Title(title) => format!("the title {}", title.trim()),
            Self::Other(what) => what.trim().trim_end_matches('.').into(),
        }
    }

    /// The sheet with this advance, unless it has it already or the advance is blank.
    pub fn made_on(&self, before: &Character) -> Option<Character> {
        let mut sheet = before.clone();
        let add = |list: &mut String, joint: &str, item: &str| {
            let holds = format!("{joint}{}{joint}", list.trim()).contains(&format!("{joint}{item}{joint}"));
            if !holds && !item.is_empty() {
                *list = if list.trim().is_empty() { item.into() } else { [list.trim_end(), item].join(joint) };
            }
        };
        match self {
            Self::Talent(talent) => {
                let name = talent.name.trim();
                if !name.is_empty() && sheet.talents.iter().all(|held| !held.name.eq_ignore_ascii_case(name)) {
                    sheet.talents.push(Talent { name: name.into(), ..Talent::clone(talent) });
                }
            }
            Self::Grade(name, to) => {
                sheet.talents.iter_mut().find(|held| held.name == *name && grade(held) < *to)?.grade = Some(*to);
            }
            Self::Attribute(attribute, to) => sheet.attributes[*attribute] = before.attributes[*attribute].max(*to),
            Self::Ally(ally) => add(&mut sheet.allies, "; ", ally.trim()),
            Self::Title(title) => sheet.title = Some(title.trim()).filter(|title| !title.is_empty())?.into(),
            Self::Other(what) => add(&mut sheet.background, "\n", what.trim()),
        }
        (sheet != *before).then_some(sheet)
    }
}
