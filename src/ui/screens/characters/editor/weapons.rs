//! The list of weapons.

use egui::{Popup, PopupCloseBehavior, Ui};

use super::{Access, abilities};
use crate::rules::{AttackKind, Attributes, Character, MOST_ITEMS, OwnQuality, Quality, Range, Weapon};
use crate::ui::kit::form::{ListEdit, card, ends, hint, pick, section, toggle};
use crate::ui::kit::theme;
use crate::ui::kit::typing::Kept;
use crate::ui::kit::widgets::{self, Button, Chip, Field, Scrolling};

pub fn show(ui: &mut Ui, sheet: &mut Character, access: Access) {
    let mut added = false;
    section(ui, "Weapons", |ui| {
        added = access == Access::Edit
            && ui.add_enabled(sheet.weapons.len() < MOST_ITEMS, Button::new("Add a weapon")).clicked();
        if access == Access::Edit && sheet.weapons.len() < MOST_ITEMS {
            let text = "Standard weapons";
            sheet.weapons.extend(pick(ui, text, text, Weapon::standard(), |weapon| &weapon.name));
        }
    });
    if added {
        sheet.weapons.push(Weapon::default());
    }
    if sheet.weapons.is_empty() {
        hint(
            ui,
            if access == Access::ReadOnly {
                "None."
            } else {
                "None yet. The first is the one they usually fight with."
            },
        );
    }
    let (count, mut list_edit) = (sheet.weapons.len(), None);
    for (index, weapon) in sheet.weapons.iter_mut().enumerate() {
        if access == Access::ReadOnly {
            read(ui, weapon, &sheet.attributes);
            continue;
        }
        card(ui, ("weapon", index), |ui| {
            let what = format!("Weapon {}", index + 1);
            ends(
                ui,
                |ui| list_edit = ListEdit::buttons(ui, "weapon", index, count).or(list_edit),
                |ui| {
                    let name = ui.add(Field::new(format!("{what} name"), &mut weapon.name).hint("Long sword"));
                    if added && index + 1 == count {
                        name.request_focus();
                        name.scroll_to_me(None);
                    }
                },
            );
            ui.horizontal_wrapped(|ui| {
                kind_and_range(ui, &what, weapon);
                qualities(ui, &what, &mut weapon.qualities);
                ui.label(theme::quiet(roll(weapon, &sheet.attributes)));
            });
            weapon.qualities.iter_mut().for_each(|quality| own_quality(ui, &what, quality, &sheet.attributes));
        });
    }
    if let Some(list_edit) = list_edit {
        list_edit.apply(&mut sheet.weapons);
    }
}

fn roll(weapon: &Weapon, attributes: &Attributes) -> String {
    format!("{} {}", weapon.kind.pair(), attributes.target(weapon.kind.pair()))
}

fn read(ui: &mut Ui, weapon: &Weapon, attributes: &Attributes) {
    ui.horizontal_wrapped(|ui| {
        ui.label(theme::strong(&weapon.name));
        ui.label(theme::quiet([weapon.kind.name(), weapon.reach().name(), &roll(weapon, attributes)].join(" · ")));
        for quality in &weapon.qualities {
            let palette = theme::palette(ui);
            let colour = quality.adds_to().map_or(palette.quiet, |track| palette.track(track));
            ui.add(widgets::Badge::new(quality.name(), colour)).on_hover_text(meaning(quality));
        }
    });
}

fn meaning(quality: &Quality) -> String {
    quality.meaning().unwrap_or_else(|| "A reminder for the narrator".into())
}

/// What a quality of the user's own does. Its values show only on request.
fn own_quality(ui: &mut Ui, what: &str, quality: &mut Quality, attributes: &Attributes) {
    let mut own = match quality {
        Quality::Own(own) => own.clone(),
        Quality::Other(name) => OwnQuality::new(name.as_str()),
        _ => return,
    };
    let (before, name) = (own.clone(), format!("{what} {}", own.name));
    let id = ui.make_persistent_id(&name);
    let mut open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    ui.horizontal_wrapped(|ui| {
        ui.label(theme::strong(&own.name));
        open ^= ui.add(Chip::new("What it does", open).name(format!("{name}: what it does"))).clicked();
        match open {
            true => abilities::quality(ui, &name, &mut own, attributes),
            false => drop(ui.label(theme::quiet(meaning(quality)))),
        }
    });
    ui.data_mut(|data| data.insert_temp(id, open));
    if own != before {
        *quality = if own == OwnQuality::new(own.name.as_str()) { Quality::Other(own.name) } else { Quality::Own(own) };
    }
}

fn kind_and_range(ui: &mut Ui, what: &str, weapon: &mut Weapon) {
    let kind = pick(ui, &format!("{what} kind"), weapon.kind.name(), AttackKind::ALL, |kind| kind.name());
    weapon.kind = kind.unwrap_or(weapon.kind);
    if let Some(range) = pick(ui, &format!("{what} range"), weapon.reach().name(), Range::ALL, |range| range.name()) {
        weapon.range = Some(range).filter(|&range| range != weapon.kind.range());
    }
}

fn qualities(ui: &mut Ui, what: &str, held: &mut Vec<Quality>) {
    let summary = match &held[..] {
        [] => "No qualities".into(),
        [first, second] if first.name().len() + second.name().len() < 24 => {
            format!("{}, {}", first.name(), second.name())
        }
        [first, rest @ ..] => {
            let first: String = first.name().chars().take(20).collect();
            if rest.is_empty() { first } else { format!("{first} +{}", rest.len()) }
        }
    };
    let button = ui.add(Button::new(summary).menu().name(format!("{what} qualities")));
    Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show_scrolling(|ui| {
        ui.set_width(290.0);
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
        let own = held.iter().filter(|quality| !Quality::NAMED.contains(quality)).cloned();
        let offered: Vec<_> = Quality::NAMED.into_iter().chain(own).collect();
        ui.horizontal_wrapped(|ui| {
            for quality in offered {
                let chip = Chip::new(quality.name(), held.contains(&quality));
                if ui.add(chip).on_hover_text(meaning(&quality)).clicked() {
                    toggle(held, quality);
                }
            }
        });
        another_quality(ui, what, held);
    });
}

fn another_quality(ui: &mut Ui, what: &str, held: &mut Vec<Quality>) {
    let mut typed = Kept::new(ui.ctx(), format!("{what}: another quality"));
    let field = ui.add(Field::new("Another quality", &mut typed).hint("Another quality, then Enter"));
    if Field::entered(&field) && !typed.trim().is_empty() {
        let name = typed.take().trim().to_owned();
        let known = Quality::NAMED.into_iter().find(|quality| quality.name().eq_ignore_ascii_case(&name));
        held.extend(
            Some(known.unwrap_or(Quality::Other(name))).filter(|new| held.iter().all(|old| old.name() != new.name())),
        );
    }
}
