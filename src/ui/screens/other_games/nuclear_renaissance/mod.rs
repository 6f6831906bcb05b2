//! The Nuclear Renaissance campaign ledger.

mod after_game;
mod casualties;
mod figures;
mod gangs;
mod income;
mod recovery;
mod roster;
mod rules;
mod standings;
mod tonight;

use egui::Ui;

use crate::other_games::named;
use crate::other_games::nuclear_renaissance::Campaign;
use crate::ui::kit::layout;

type OpenGame<'a> = super::open_game::OpenGame<'a, Campaign>;

named! {
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    enum Tab {
        #[default]
        Tonight = "Tonight",
        Gangs = "Gangs",
        Standings = "Standings",
        Recovery = "Recovery tables",
        Rules = "Quick rules",
    }
}

#[derive(Default)]
pub(super) struct View {
    tab: Tab,
    tonight: tonight::Page,
    after_game: after_game::Page,
    gangs: gangs::Page,
    rules: rules::Page,
}

impl View {
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame) {
        let campaign = open.game;
        layout::tabs(ui, &mut self.tab, &Tab::NAMED, |ui, tab| match (*tab, &campaign.after_game) {
            (Tab::Tonight, Some(after_game)) => self.after_game.ui(ui, open, after_game),
            (Tab::Tonight, None) => {
                self.after_game = after_game::Page::default();
                if let Some(destination) = self.tonight.ui(ui, open) {
                    self.gangs.open(destination);
                    *tab = Tab::Gangs;
                }
            }
            (Tab::Gangs, _) => self.gangs.ui(ui, open),
            (Tab::Standings, _) => standings::page(ui, open),
            (Tab::Recovery, _) => recovery::page(ui, open),
            (Tab::Rules, _) => self.rules.ui(ui),
        });
    }
}
