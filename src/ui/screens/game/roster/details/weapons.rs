//! Where each weapon is, for this game only.

use egui::Ui;

use super::{offer, section};
use crate::table::{Action, Carry, Combatant, Held, WeaponId};
use crate::ui::kit::widgets::{Button, Chip};
use crate::ui::screens::game::play::Play;

pub fn ui(ui: &mut Ui, play: &mut Play, who: &Combatant, lending: &mut Option<WeaponId>) {
    let weapons: Vec<_> = who.weapons.iter().filter(|held| held.weapon.kind.is_held()).collect();
    for (position, held) in weapons.iter().enumerate() {
        // Two swords need two names.
        let name = match weapons[..position].iter().filter(|other| other.weapon.name == held.weapon.name).count() {
            0 => held.weapon.name.clone(),
            before => format!("{} {}", held.weapon.name, before + 1),
        };
        section(ui, &name, |ui| weapon(ui, play, who, held, &name, lending));
        if *lending == Some(held.id) {
            section(ui, "    goes to", |ui| {
                for to in play.game.table.combatants.iter().filter(|to| to.id != who.id && !to.is_down()) {
                    if ui.add(Button::new(&*to.short_name).name(format!("Lend to {}", to.name))).clicked() {
                        play.send(Action::Lend { from: who.id, weapon: held.id, to: to.id });
                        *lending = None;
                    }
                }
            });
        }
    }
    if weapons.len() > 1 {
        section(ui, "All weapons", |ui| {
            for (text, carry) in
                [("Take up all", Carry::Ready), ("Drop all", Carry::Dropped), ("Stow all", Carry::Stowed)]
            {
                if weapons.iter().any(|held| held.carry != carry) {
                    offer(ui, play, Button::new(text), Action::Carry { who: who.id, weapon: None, carry });
                }
            }
        });
    }
    if !weapons.is_empty() {
        ui.separator();
    }
}

fn weapon(ui: &mut Ui, play: &mut Play, who: &Combatant, held: &Held, name: &str, lending: &mut Option<WeaponId>) {
    let fallen = if held.carry == Carry::Flung { Carry::Flung } else { Carry::Dropped };
    for carry in [Carry::Ready, fallen, Carry::Stowed] {
        let chip = Chip::new(carry.name(), held.carry == carry).name(format!("{name}: {}", carry.name()));
        if ui.add(chip).clicked() && held.carry != carry {
            play.send(Action::Carry { who: who.id, weapon: Some(held.id), carry });
        }
    }
    if let Some(owner) = held.borrowed_from {
        let button = Button::new("Give back").quiet().name(format!("{name}: give back"));
        offer(ui, play, button, Action::Lend { from: who.id, weapon: held.id, to: owner });
    }
    if ui.add(Button::new("Lend").quiet().menu().name(format!("{name}: lend"))).clicked() {
        *lending = (*lending != Some(held.id)).then_some(held.id);
    }
}
