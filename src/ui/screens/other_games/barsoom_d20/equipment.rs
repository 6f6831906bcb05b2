//! The lower half of a sheet: armour, weapons and skills.

use egui::Ui;

use super::{parts, pieces};
use crate::other_games::barsoom_d20::{Character, Reach, Shield, SkillKind, Weapon, bounds};
use crate::ui::kit::widgets::{self, Button, Field};
use crate::ui::kit::{controls, form, layout, theme};

pub(super) fn armour(ui: &mut Ui, sheet: &mut Character) {
    form::section(ui, "Armour", parts::house_value);
    ui.horizontal_wrapped(|ui| {
        pieces::entry(ui, "Base defence", "Base defence", &mut sheet.base_defence, bounds::CLASS);
        pieces::entry(ui, "Armour penalty", "Armour penalty", &mut sheet.armour_penalty, bounds::ARMOUR);
        for (place, bonus) in sheet.magic_armour.iter_mut().enumerate() {
            let caption = if place == 0 { "Magic bonuses" } else { "" };
            pieces::entry(ui, caption, &format!("Magic armour {}", place + 1), bonus, bounds::ARMOUR);
        }
    });
    ui.horizontal_wrapped(|ui| {
        controls::switch(ui, "Heavy load", &mut sheet.heavy_load);
        controls::switch(ui, "Night vision", &mut sheet.night_vision);
        let mut carries = sheet.shield.is_some();
        controls::switch(ui, "Shield", &mut carries);
        sheet.shield = carries.then(|| sheet.shield.unwrap_or_default());
        if let Some(Shield { bonus, shatter }) = &mut sheet.shield {
            pieces::entry(ui, "adds", "Shield bonus", bonus, bounds::ARMOUR);
            pieces::entry(ui, "shatters at", "Shield shatters at", shatter, bounds::CLASS);
        }
    });
}

pub(super) fn weapons(ui: &mut Ui, sheet: &mut Character) {
    form::section(ui, "Weapons", |ui| {
        parts::house_value(ui);
        if ui.add_enabled(sheet.weapons.len() < bounds::WEAPONS, Button::new("+ Add a weapon").quiet()).clicked() {
            sheet.weapons.push(Weapon::default());
        }
    });
    let (mut removed, mut promoted) = (None, None);
    for (place, weapon) in sheet.weapons.iter_mut().enumerate() {
        let what = format!("Weapon {}", place + 1);
        ui.horizontal_wrapped(|ui| {
            ui.add(Field::new(format!("{what} name"), &mut weapon.name).width(150.0));
            controls::choice(ui, &what, &mut weapon.reach, Reach::NAMED);
            pieces::entry(ui, "Damage", &format!("{what} dice"), &mut weapon.damage.dice, bounds::DICE);
            pieces::entry(ui, "d", &format!("{what} sides"), &mut weapon.damage.sides, bounds::SIDES);
            pieces::entry(ui, "+", &format!("{what} bonus"), &mut weapon.damage.bonus, bounds::MODIFIER);
            pieces::entry(ui, "Initiative", &format!("{what} initiative"), &mut weapon.initiative, bounds::MODIFIER);
            if form::remove_button(ui, &what.to_lowercase()) {
                removed = Some(place);
            }
            if place == 0 {
                ui.label(theme::strong("Primary").color(theme::palette(ui).brass));
            } else if ui.add(Button::new("To top").quiet().name(format!("{what} as primary"))).clicked() {
                promoted = Some(place);
            }
        });
    }
    if let Some(place) = removed {
        sheet.weapons.remove(place);
    } else if let Some(place) = promoted {
        sheet.weapons[..=place].rotate_right(1);
    }
}

/// Returns what to learn the `typed` name as.
pub(super) fn skills(ui: &mut Ui, sheet: &mut Character, typed: &mut String) -> Option<SkillKind> {
    let (count, limit) = (sheet.skill_count(), sheet.skill_limit());
    form::section(ui, "Skills and feats", |ui| drop(ui.label(theme::quiet(format!("{count} of {limit}")))));
    if count > limit {
        widgets::warning(ui, "That is more than Intelligence and level allow.");
    }
    let mut removed = None;
    layout::grid(ui, 3, 256.0, sheet.skills.iter_mut().enumerate(), |ui, (place, skill)| {
        let what = format!("{} {}", skill.kind.name().to_lowercase(), skill.name);
        ui.horizontal(|ui| {
            pieces::boxed(ui, &format!("Rank of {what}"), &mut skill.rank, bounds::RANK);
            ui.label(theme::strong(controls::short(&skill.name)));
            if skill.kind != SkillKind::Skill {
                ui.label(theme::quiet(skill.kind.name().to_lowercase()));
            }
            if form::remove_button(ui, &what) {
                removed = Some(place);
            }
        });
    });
    if let Some(place) = removed {
        sheet.skills.remove(place);
    }
    let mut learnt = None;
    ui.horizontal_wrapped(|ui| {
        let field = ui.add(Field::new("New skill", typed).hint("Name of a skill, feat or power").width(230.0));
        learnt = Field::entered(&field).then_some(SkillKind::Skill);
        for kind in SkillKind::ALL {
            if ui.add(Button::new(format!("Add {}", kind.name().to_lowercase()))).clicked() {
                learnt = Some(kind);
            }
        }
    });
    learnt
}
