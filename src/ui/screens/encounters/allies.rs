//! Those who help the heroes: allies with tokens, and the outside helper with none.

use egui::Ui;

use super::group::{self, GroupContext};
use crate::table::{Aim, Encounter, FoeGroup, Outsider};
use crate::ui::kit::form;
use crate::ui::kit::widgets::Field;

pub fn show(ui: &mut Ui, draft: &mut Encounter, context: &mut GroupContext) {
    let mut number = 0;
    draft.allies.retain_mut(|ally| {
        let mut stays = true;
        number += 1;
        form::card(ui, ("ally", number), |ui| {
            let name = format!("Ally {number}");
            stays = group::show(ui, ally, &name, context);
            group::row(ui, "Who", |ui| {
                let Some(other) = context.menu(ui, "Someone else", &format!("{name}: someone else")) else { return };
                for goal in draft.goals.iter_mut().filter(|goal| goal.aim == Aim::Protect(ally.who.clone())) {
                    goal.aim = Aim::Protect(other.who.clone());
                }
                *ally = FoeGroup { zones: ally.zones.clone(), ..other };
            });
        });
        stays
    });
    draft.outsider.take_if(|helper| {
        let mut stays = true;
        form::card(ui, ("helper", 0), |ui| stays = outsider(ui, helper));
        !stays
    });
}

/// Returns whether they stay.
fn outsider(ui: &mut Ui, helper: &mut Outsider) -> bool {
    let mut stays = true;
    form::ends(
        ui,
        |ui| stays = !form::remove_button(ui, "the outside helper"),
        |ui| {
            form::caption(ui, "Outside helper", 0.0);
            ui.add(Field::new("Helper's name", &mut helper.name).hint("Name"));
        },
    );
    group::row(ui, "A d20 at", |ui| {
        group::stepper(ui, "Helper's target number", &mut helper.target.number, 1);
        form::caption(ui, "/", 0.0);
        group::stepper(ui, "Helper's weaker attribute", &mut helper.target.weaker, 0);
        form::caption(ui, "for Momentum", 0.0);
        group::stepper(ui, "Helper's price", &mut helper.price, 0);
    });
    stays
}
