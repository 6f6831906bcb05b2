//! MORE's screen.

mod contest;
mod exploration;
mod figures;
mod hand;
mod outcome;
mod roster;
mod terms;

use egui::{Color32, Ui};

use super::open_game::OpenGame;
use super::parts::{self, Column};
use crate::other_games::more::{Delve, REFERENCE, Side};
use crate::ui::kit::theme;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Contests,
    Exploration,
    Party,
    Monsters,
    Rules,
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Contests, "Contests"),
    (Tab::Exploration, "Exploration"),
    (Tab::Party, "Party"),
    (Tab::Monsters, "Monsters"),
    (Tab::Rules, "Rules in brief"),
];

#[derive(Default)]
pub(super) struct View {
    tab: Tab,
    contest: contest::Page,
    exploration: exploration::Page,
    figures: figures::Page,
}

impl View {
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame<Delve>) {
        parts::tabs(ui, &mut self.tab, &TABS, |ui, tab| match tab {
            Tab::Contests if open.game.figures.is_empty() => {
                if self.figures.welcome(ui, open) {
                    *tab = Tab::Party;
                }
            }
            Tab::Contests => parts::columns(ui, 0.26, |ui, column| match column {
                Column::Left => roster::show(ui, open, tab),
                Column::Right => self.contest.ui(ui, open),
            }),
            Tab::Exploration => self.exploration.ui(ui, open),
            Tab::Party => self.figures.ui(ui, open, Side::Party),
            Tab::Monsters => self.figures.ui(ui, open, Side::Monsters),
            Tab::Rules => parts::columns(ui, 0.5, |ui, column| {
                let (left, right) = REFERENCE.split_at(REFERENCE.len() / 2);
                parts::reference(ui, if column == Column::Left { left } else { right }.iter().copied());
            }),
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

/// Equal cells, `most` to a row, or as many as are `least` wide.
fn grid<T>(ui: &mut Ui, most: usize, least: f32, items: impl IntoIterator<Item = T>, mut cell: impl FnMut(&mut Ui, T)) {
    let across = ((ui.available_width() / least) as usize).clamp(1, most);
    let mut items = items.into_iter().peekable();
    while items.peek().is_some() {
        ui.columns(across, |columns| {
            for (ui, item) in columns.iter_mut().zip(&mut items) {
                ui.vertical(|ui| cell(ui, item));
            }
        });
    }
}
