//! Everything that a night's play needs on paper, whole or a part at a time.

use super::booklet::handouts;
use super::figures::{figures, name_tents};
use super::foe_cards::foe_cards;
use super::likeness::Likeness;
use super::mat::mat;
use super::needs::{Member, Role};
use super::reference::reference;
use super::sheet;
use super::tokens::tokens;
use crate::adventure::Adventure;
use crate::page::{Paper, Printout};
use crate::store::pictures::Pictures;
use crate::store::reference::Reference;
use crate::table::{Combatant, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The heroes' sheets, and then every part of [`Part::KIT`].
    Kit,
    Sheets,
    FoeCards,
    Reference,
    Figures,
    Tokens,
    NameTents,
    Mat,
    Handouts,
    BlankSheet,
}

impl Part {
    pub const KIT: [Self; 7] =
        [Self::FoeCards, Self::Reference, Self::Figures, Self::Tokens, Self::NameTents, Self::Mat, Self::Handouts];

    pub fn name(self) -> &'static str {
        match self {
            Self::Kit => "Table kit",
            Self::Sheets => "Character sheets",
            Self::FoeCards => "Foe cards",
            Self::Reference => "Rules reference",
            Self::Figures => "Stand-up figures",
            Self::Tokens => "Tokens",
            Self::NameTents => "Name tents",
            Self::Mat => "Mat",
            Self::Handouts => "Handouts",
            Self::BlankSheet => "Blank sheet",
        }
    }

    /// Whether those who have this role appear in it.
    pub fn shows(self, role: Role) -> bool {
        match self {
            Self::Kit | Self::Sheets | Self::Figures | Self::Tokens => true,
            Self::FoeCards => role != Role::Hero,
            Self::NameTents | Self::Mat => role == Role::Hero,
            Self::BlankSheet | Self::Reference | Self::Handouts => false,
        }
    }
}

/// Who and what the pages are about.
pub struct Kit<'a> {
    pub cast: &'a [Member],
    /// Whose handouts are printed.
    pub adventure: Option<&'a Adventure>,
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
        let shown = self.cast.iter().filter(|member| part.shows(member.role));
        let cast: Vec<_> = shown.map(|member| Likeness::of(member, self.pictures)).collect();
        self.lay_out(part, &cast).warned(cast.iter().filter_map(|who| who.portrait.warning.clone()))
    }

    fn lay_out(&self, part: Part, cast: &[Likeness]) -> Printout {
        let paper = self.paper;
        match part {
            Part::Kit => {
                let sheets = cast.iter().filter(|who| who.role == Role::Hero).map(|who| self.sheet(who));
                sheets.chain(Part::KIT.map(|part| self.lay_out(part, cast))).collect()
            }
            Part::Sheets => cast.iter().map(|who| self.sheet(who)).collect(),
            Part::BlankSheet => sheet::blank(paper),
            Part::FoeCards => foe_cards(cast.iter().filter(|who| part.shows(who.role)), paper),
            Part::Reference => match Reference::bundled() {
                Ok(rules) => reference(&rules, self.table.map(|table| &table.switches), paper),
                Err(error) => Printout::default().warned([error.to_string()]),
            },
            Part::Figures => Printout::new(figures(cast, paper)),
            Part::Tokens => Printout::new(tokens(cast, paper)),
            Part::NameTents => Printout::new(name_tents(cast, paper)),
            Part::Mat => Printout::new(mat(cast, paper)),
            Part::Handouts => {
                self.adventure.map(|adventure| handouts::pages(adventure, self.pictures, paper)).unwrap_or_default()
            }
        }
    }

    /// A foe who is at the table several times has a sheet for each.
    fn sheet(&self, who: &Likeness) -> Printout {
        let everyone = self.table.filter(|_| self.present_state).into_iter().flat_map(|table| &table.combatants);
        let playing: Vec<&Combatant> = everyone.filter(|other| other.sheet.is_same_as(who.sheet)).collect();
        if playing.is_empty() {
            return sheet::print(who.sheet, None, &who.portrait, self.paper);
        }
        playing.into_iter().map(|state| sheet::print(&state.sheet, Some(state), &who.portrait, self.paper)).collect()
    }
}
