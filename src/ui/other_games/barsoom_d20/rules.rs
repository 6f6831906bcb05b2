//! The house values, and the rules to look up.

use egui::Ui;

use super::parts::{self, Column};
use super::{Desk, pieces};
use crate::other_games::barsoom_d20::{REFERENCE, bounds};
use crate::ui::form;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    parts::columns(ui, 0.36, |ui, column| match column {
        Column::Left => drop(form::card(ui, ("house", 0), |ui| house(ui, desk))),
        Column::Right => parts::reference(ui, REFERENCE),
    });
}

fn house(ui: &mut Ui, desk: &mut Desk) {
    let mut house = desk.game.house.clone();
    form::section(ui, "At this table", parts::house_value);
    parts::number(ui, "Poor light", "Penalty for poor light", &mut house.poor_light, bounds::POOR_LIGHT);
    pieces::switch(ui, "Strength adds to melee damage", &mut house.strength_to_damage);
    ui.add_space(6.0);
    form::hint(ui, "The skills that a random one is drawn from, one to a line:");
    let mut list = house.skills.join("\n");
    form::paragraph(ui, "Skill list", &mut list, "Riding");
    if list != house.skills.join("\n") {
        house.skills = list.split('\n').map(String::from).collect();
    }
    if house != desk.game.house {
        desk.edit("house", "house values", |game| game.house = house);
    }
    desk.refusal(ui, "house");
}
