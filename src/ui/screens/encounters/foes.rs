//! The Foes page: everything about an encounter but its map.

use std::sync::Arc;

use egui::{Frame, Margin, ScrollArea, Ui};

use super::group::{self, GroupContext};
use super::{goals, triggers};
use crate::rules::Character;
use crate::store::Library;
use crate::table::{Encounter, Side};
use crate::ui::kit::form::{self, hint, section};
use crate::ui::kit::widgets::{self, Button, Chip, Field, Focus};

/// The foes that are offered without opening the menu.
const AT_HAND: usize = 5;

pub fn show(ui: &mut Ui, draft: &mut Encounter, library: &Library, party: &[Arc<Character>], naming: Focus) {
    let before = draft.clone();
    let mut foes = before.line_up(party);
    let allies = foes.split_off(before.groups().count());
    let of =
        |side, tokens: Vec<_>| GroupContext { encounter: &before, library, party, side, tokens: tokens.into_iter() };
    let (mut friends, mut context) = (of(Side::Heroes, allies), of(Side::Foes, foes));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(Margin { left: 16, right: 18, top: 10, bottom: 12 }).show(ui, |ui| {
            ui.columns_const(|[left, right]| {
                form::name_box(left, "Encounter name", &mut draft.name, naming);
                right.add_space(5.0);
                right.add(Field::new("Summary", &mut draft.summary).hint("A line to know it by"));
            });
            old_sheets(ui, draft, library);
            opening(ui, draft, &mut context);
            start(ui, draft);
            goals::show(ui, draft, &mut friends);
            triggers::show(ui, &mut draft.triggers, &mut context);
            section(ui, "Notes", |_| {});
            form::paragraph(ui, "Encounter notes", &mut draft.notes, "For you alone: tactics, loot, a way out");
        });
    });
    draft.embed(|id| library.character(id.as_str()).cloned());
    if draft.groups().count() > before.groups().count() {
        draft.face_off();
    }
}

/// Names what has changed, for its undo step.
pub fn step(old: &Encounter, new: &Encounter) -> Option<&'static str> {
    let parts = [
        ("Name", old.name != new.name),
        ("Summary", old.summary != new.summary),
        ("Notes", old.notes != new.notes),
        ("Foe added", old.groups().count() < new.groups().count()),
        ("Foe removed", old.groups().count() > new.groups().count()),
        ("Foes", old.foes != new.foes),
        ("Allies", old.allies != new.allies || old.outsider != new.outsider),
        ("Goals", old.goals != new.goals),
        ("Events", old.triggers != new.triggers),
        ("First to act", old.first != new.first),
        ("Heroes' start", old.hero_zones != new.hero_zones || old.disarmed != new.disarmed),
        ("Sheet refreshed", old.cast != new.cast),
    ];
    parts.into_iter().find_map(|(name, differs)| differs.then_some(name))
}

fn old_sheets(ui: &mut Ui, draft: &mut Encounter, library: &Library) {
    for copy in &mut draft.cast {
        let Some(sheet) = library.character(copy.id.as_str()).filter(|sheet| *sheet != copy) else { continue };
        let (name, mut refresh) = (format!("Refresh {}", copy.name), false);
        let words = format!("The library's sheet for {} differs from the copy here.", copy.name);
        form::ends(
            ui,
            |ui| refresh = ui.add(Button::new("Use the library's").name(name)).clicked(),
            |ui| drop(widgets::warning(ui, words)),
        );
        if refresh {
            *copy = Arc::clone(sheet);
        }
    }
}

fn opening(ui: &mut Ui, draft: &mut Encounter, context: &mut GroupContext) {
    section(ui, &format!("Against {}", super::party::heroes(context.party.len())), |_| {});
    if draft.foes.is_empty() {
        hint(ui, "Nobody yet. Add a foe, and the forecast says how the fight will go.");
    }
    let mut number = 0;
    draft.foes.retain_mut(|group| {
        let mut stays = true;
        number += 1;
        form::card(ui, ("group", number), |ui| stays = group::show(ui, group, &format!("Group {number}"), context));
        stays
    });
    ui.horizontal_wrapped(|ui| {
        for sheet in context.library.usual_foes().into_iter().take(AT_HAND) {
            if ui.add(Button::new(format!("+ {}", sheet.name)).name(format!("Add {}", sheet.name))).clicked() {
                draft.foes.push(context.group(sheet));
            }
        }
        draft.foes.extend(context.menu(ui, "From the bestiary", "Add a foe"));
    });
}

fn start(ui: &mut Ui, draft: &mut Encounter) {
    section(ui, "How it starts", |_| {});
    group::row(ui, "First to act", |ui| {
        for (side, text) in [(Side::Heroes, "Heroes"), (Side::Foes, "Foes")] {
            if ui.add(Chip::new(text, draft.first == side).name(format!("{text} act first"))).clicked() {
                draft.first = side;
            }
        }
        ui.add_space(18.0);
        ui.checkbox(&mut draft.disarmed, "The heroes start unarmed");
    });
    if let Some(map) = &draft.map {
        group::zones(ui, "Heroes in", "Heroes start in", &map.zones, &mut draft.hero_zones);
    }
}
