//! Rules to look up, and the margin of an attack.

use egui::Ui;

use crate::other_games::nuclear_renaissance::{CAMPAIGN_RULES, Hit, TABLE_RULES, Target};
use crate::other_games::plain;
use crate::ui::kit::layout::{self, Column};
use crate::ui::kit::{controls, form, widgets};
use crate::ui::screens::other_games::parts;

#[derive(Default)]
pub struct Page {
    target: Target,
    attack: u8,
    defence: u8,
}

impl Page {
    pub fn ui(&mut self, ui: &mut Ui) {
        layout::card(ui, "Margin of an attack", |ui| self.margin(ui));
        ui.add_space(6.0);
        layout::columns(ui, 0.5, |ui, column| {
            let (title, rules) = match column {
                Column::Left => ("At the table", TABLE_RULES.as_slice()),
                Column::Right => ("In the campaign", CAMPAIGN_RULES.as_slice()),
            };
            widgets::heading(ui, title);
            rules.iter().for_each(|rule| parts::rule(ui, *rule));
        });
        form::hint(ui, "Retold from The Tome of Tridlins, by Curtis Fell, published by Ramshackle Games.");
    }

    fn margin(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            controls::choice(ui, "Target", &mut self.target, Target::NAMED);
            parts::term(ui, "Attacker's total", "Attacker's total", &mut self.attack, 0..=99);
            parts::term(ui, "Target's total", "Target's total", &mut self.defence, 0..=99);
        });
        if (self.attack, self.defence) == (0, 0) {
            return form::hint(ui, "Type both totals, dice and bonuses included.");
        }
        let (margin, hit) = Hit::judge(self.target, self.attack, self.defence);
        let (title, advice) = hit.words();
        widgets::headline(ui, title, 22.0);
        let margin = plain(margin);
        form::hint(ui, &format!("{} − {} = {margin}. {advice}", self.attack, self.defence));
    }
}
