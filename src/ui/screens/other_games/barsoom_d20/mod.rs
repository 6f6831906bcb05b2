//! Barsoom d20: a tab for each part of the evening.

mod action;
mod camp;
mod characters;
mod equipment;
mod fight;
mod pieces;
mod reactions;
mod roll_up;
mod roster;
mod rules;

use egui::Ui;

use super::parts;
use crate::other_games::barsoom_d20::{Campaign, Role};
use crate::other_games::named;
use crate::ui::kit::layout;

type OpenGame<'a> = super::open_game::OpenGame<'a, Campaign>;

named! {
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    enum Tab {
        #[default]
        Fight = "Fight",
        Characters = "Sheets",
        RollUp = "Roll up",
        Reactions = "Reactions",
        Camp = "Rest and experience",
        Rules = "Reference",
    }
}

#[derive(Default)]
pub(super) struct View {
    tab: Tab,
    action: action::Action,
    characters: characters::Page,
    roll_up: roll_up::Page,
    reactions: reactions::Page,
    camp: camp::Page,
}

impl View {
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame) {
        layout::tabs(ui, &mut self.tab, &Tab::NAMED, |ui, tab| {
            let mut wanted: Option<Role> = None;
            match tab {
                Tab::Fight => wanted = fight::show(ui, open, &mut self.action),
                Tab::Characters => wanted = self.characters.ui(ui, open, &mut self.camp.awards),
                Tab::RollUp => {
                    if let Some(id) = self.roll_up.ui(ui, open) {
                        (self.characters.chosen, *tab) = (Some(id), Tab::Characters);
                    }
                }
                Tab::Reactions => wanted = self.reactions.ui(ui, open),
                Tab::Camp => wanted = self.camp.ui(ui, open),
                Tab::Rules => rules::show(ui, open),
            }
            if let Some(role) = wanted {
                *tab = Tab::RollUp;
                // Dice that are already thrown are not given up unasked.
                if open.game.recruit.role != role && open.game.recruit.faces.is_none() {
                    open.edit("recruit", "way of rolling up", |game| game.recruit.set_role(role));
                }
            }
        });
    }
}
