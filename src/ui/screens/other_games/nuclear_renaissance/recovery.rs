//! The club's own recovery tables.

use egui::{Align, Ui};

use super::{OpenGame, figures};
use crate::other_games::nuclear_renaissance::{ModelKind, RecoveryTable, SIDES};
use crate::ui::kit::widgets::{Button, Field, Stepper};
use crate::ui::kit::{controls, form, layout, theme};
use crate::ui::screens::other_games::parts;

pub fn page(ui: &mut Ui, open: &mut OpenGame) {
    form::hint(
        ui,
        "Copy the recovery table from your book once, and each roll after a game will look itself up. \
         Scarred notes the effect on the roster. Lost takes the model and its points away.",
    );
    for (kind, title) in ModelKind::ALL.into_iter().zip(["Injured characters", "Damaged vehicles"]) {
        ui.add_space(4.0);
        layout::card(ui, title, |ui| {
            let mut table = open.game.recovery(kind).clone();
            editor(ui, kind.name(), &mut table);
            open.amend(title, "recovery table", (open.game.recovery(kind), table), |it| Ok(it.recovery_mut(kind)));
            open.refusal(ui, title);
        });
    }
}

fn editor(ui: &mut Ui, kind: &str, table: &mut RecoveryTable) {
    ui.horizontal_wrapped(|ui| {
        let dice = theme::large(format!("{}d{}", table.dice, table.sides), 20.0).color(theme::palette(ui).text);
        figures::cell(ui, 70.0, Align::Min, dice);
        controls::number(ui, "Dice", &format!("{kind} recovery dice"), &mut table.dice, 1..=RecoveryTable::MOST_DICE);
        controls::number(ui, "Sides", &format!("{kind} recovery sides"), &mut table.sides, SIDES);
        parts::house_value(ui);
    });
    let rooms: Vec<_> = (0..table.rows.len()).map(|place| table.room(place)).collect();
    let mut removed = None;
    for (place, (row, (least, most))) in table.rows.iter_mut().zip(rooms).enumerate() {
        let name = format!("{kind} row {}", place + 1);
        ui.horizontal_wrapped(|ui| {
            figures::cell(ui, 48.0, Align::Max, theme::quiet(format!("{least} to")));
            ui.add(Stepper::new(format!("{name} goes up to"), &mut row.up_to).range(least..=most));
            row.fate = figures::fates(ui, &name, Some(row.fate)).unwrap_or(row.fate);
            let width = (ui.available_size_before_wrap().x - 40.0).max(160.0);
            ui.add(Field::new(format!("{name} effect"), &mut row.effect).hint("What the book says").width(width));
            removed = form::remove_button(ui, &name).then_some(place).or(removed);
        });
    }
    table.make_way();
    if let Some(place) = removed {
        table.rows.remove(place);
    }
    if ui.add(Button::new("+ Add a row").name(format!("Add a {kind} row"))).clicked() {
        table.add_row();
    }
}
