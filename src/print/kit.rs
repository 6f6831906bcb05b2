//! Everything that a night's play needs on paper, whole or a part at a time.

use std::sync::Arc;

use super::foe_cards::foe_cards;
use super::reference::reference;
use super::sheet;
use super::tokens::{Likeness, tokens};
use crate::page::{Paper, Printout};
use crate::rules::{Character, Rank};
use crate::store::pictures::Pictures;
use crate::store::reference::Reference;
use crate::table::{Combatant, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The heroes' sheets, foe cards, the reference and tokens.
    Kit,
    Sheets,
    BlankSheet,
    FoeCards,
    Reference,
    Tokens,
}

impl Part {
    pub const ALL: [Self; 6] =
        [Self::Kit, Self::Sheets, Self::BlankSheet, Self::FoeCards, Self::Reference, Self::Tokens];

    pub fn name(self) -> &'static str {
        ["Table kit", "Character sheets", "Blank sheet", "Foe cards", "Rules reference", "Tokens"][self as usize]
    }

    /// Whether characters of this rank appear in it.
    pub fn shows(self, rank: Rank) -> bool {
        match self {
            Self::Kit | Self::Sheets | Self::Tokens => true,
            Self::FoeCards => rank != Rank::Hero,
            Self::BlankSheet | Self::Reference => false,
        }
    }
}

/// Who and what the pages are about.
pub struct Kit<'a> {
    pub cast: &'a [Arc<Character>],
    /// The running game's, whose switches go on the reference.
    pub table: Option<&'a Table>,
    /// Sheets show the Stress, Afflictions and pools of those who are at that table.
    pub present_state: bool,
    pub pictures: &'a Pictures,
    pub paper: Paper,
}

impl Kit<'_> {
    /// There are no pages if the part is about characters, and the cast has none for it.
    pub fn print(&self, part: Part) -> Printout {
        let cast = self.cast.iter().filter(|sheet| part.shows(sheet.rank));
        let likenesses = || cast.clone().map(|sheet| Likeness::new(sheet, self.pictures)).collect::<Vec<_>>();
        match part {
            Part::Kit => {
                let sheets = cast.clone().filter(|sheet| sheet.rank == Rank::Hero).map(|sheet| self.sheet(sheet));
                sheets.chain([Part::FoeCards, Part::Reference, Part::Tokens].map(|part| self.print(part))).collect()
            }
            Part::Sheets => cast.clone().map(|sheet| self.sheet(sheet)).collect(),
            Part::BlankSheet => sheet::blank(self.paper),
            Part::FoeCards => foe_cards(&likenesses(), self.paper),
            Part::Reference => match Reference::bundled() {
                Ok(rules) => reference(&rules, self.table.map(|table| &table.switches), self.paper),
                Err(error) => Printout::default().warned([error.to_string()]),
            },
            Part::Tokens => tokens(&likenesses(), self.paper),
        }
    }

    /// A foe who is at the table several times has a sheet for each.
    fn sheet(&self, character: &Character) -> Printout {
        let everyone = self.table.filter(|_| self.present_state).into_iter().flat_map(|table| &table.combatants);
        let playing: Vec<&Combatant> = everyone.filter(|who| is_same(&who.sheet, character)).collect();
        if playing.is_empty() {
            return sheet::fresh(character, self.pictures, self.paper);
        }
        playing.into_iter().map(|who| sheet::in_play(who, self.pictures, self.paper)).collect()
    }
}

/// Whether two sheets are versions of one character.
pub fn is_same(one: &Character, other: &Character) -> bool {
    one.id == other.id && (!one.id.as_str().is_empty() || one.name == other.name)
}
