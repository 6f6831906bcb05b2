//! MORE's screen.

mod contest;
mod exploration;
mod figures;
mod hand;
mod outcome;
mod roster;
mod terms;

use egui::{Color32, Ui};

use super::parts;
use crate::other_games::more::{Delve, REFERENCE, Side};
use crate::other_games::named;
use crate::ui::kit::layout::{self, Column};
use crate::ui::kit::theme;

type OpenGame<'a> = super::open_game::OpenGame<'a, Delve>;

/// In less room, one side goes under the other.
const LEAST_SIDE: f32 = 310.0;

named! {
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    enum Tab {
        #[default]
        Contests = "Contests",
        Exploration = "Exploration",
        Party = "Party",
        Monsters = "Monsters",
        Rules = "Rules in brief",
    }
}

#[derive(Default)]
pub(super) struct View {
    tab: Tab,
    contest: contest::Page,
    exploration: exploration::Page,
    figures: figures::Page,
}

impl View {
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame) {
        layout::tabs(ui, &mut self.tab, &Tab::NAMED, |ui, tab| match tab {
            Tab::Contests if open.game.figures.is_empty() => {
                if self.figures.welcome(ui, open) {
                    *tab = Tab::Party;
                }
            }
            Tab::Contests => layout::columns(ui, 0.26, |ui, column| match column {
                Column::Left => roster::show(ui, open, tab),
                Column::Right => self.contest.ui(ui, open),
            }),
            Tab::Exploration => self.exploration.ui(ui, open),
            Tab::Party => self.figures.ui(ui, open, Side::Party),
            Tab::Monsters => self.figures.ui(ui, open, Side::Monsters),
            Tab::Rules => layout::two_columns(ui, &REFERENCE, REFERENCE.len() / 2, parts::rule),
        });
    }
}

/// A side's colour, or brass for what belongs to neither.
fn ink(ui: &Ui, side: Option<Side>) -> Color32 {
    let palette = theme::palette(ui);
    match side {
        Some(Side::Party) => palette.hero,
        Some(Side::Monsters) => palette.foe,
        None => palette.brass,
    }
}
