//! The house values, and the rules to look up.

use egui::Ui;

use super::{OpenGame, parts, pieces};
use crate::other_games::barsoom_d20::{Parry, REFERENCE, bounds};
use crate::ui::kit::layout::{self, Column};
use crate::ui::kit::widgets::Button;
use crate::ui::kit::{controls, form};

pub(super) fn show(ui: &mut Ui, open: &mut OpenGame) {
    layout::columns(ui, 0.36, |ui, column| match column {
        Column::Left => drop(form::card(ui, ("house", 0), |ui| house(ui, open))),
        Column::Right => REFERENCE.into_iter().for_each(|rule| parts::rule(ui, rule)),
    });
}

fn house(ui: &mut Ui, open: &mut OpenGame) {
    let mut house = open.game.house.clone();
    form::section(ui, "At this table", parts::house_value);
    controls::number(ui, "Poor light", "Penalty for poor light", &mut house.poor_light, bounds::POOR_LIGHT);
    controls::switch(ui, "Strength adds to melee damage", &mut house.strength_to_damage);
    ui.add_space(6.0);
    form::hint(ui, "The skills that a random one is drawn from, one to a line:");
    controls::lines(ui, "Skill list", &mut house.skills, "Riding");
    parry(ui, &mut house.parry);
    open.amend("house", "house values", (&open.game.house, house), |game| Ok(&mut game.house));
    open.refusal(ui, "house");
}

fn parry(ui: &mut Ui, parry: &mut Parry) {
    let origin = parry.origin();
    form::section(ui, "Parrying", |ui| pieces::origin(ui, origin));
    controls::number(ui, "Adds to melee defence", "Bonus for parrying", &mut parry.bonus, bounds::ARMOUR);
    controls::number(ui, "Sides of the attack die", "Sides of a parrier's die", &mut parry.die, bounds::PARRY_DIE);
    controls::switch(ui, "Green Martians keep the d20", &mut parry.green_keeps_die);
    form::hint(ui, "They need two or more weapons for that.");
    if *parry != Parry::default() && ui.add(Button::new("Use the author's parry").quiet()).clicked() {
        *parry = Parry::default();
    }
}
