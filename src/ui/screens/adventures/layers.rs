//! When the parts of a fight's art come and go.

use std::sync::Arc;

use egui::Ui;

use super::desk::{Desk, say};
use super::{cue, or_untitled};
use crate::game::words::Briefing;
use crate::store::art;
use crate::table::map::{Background, Layer, Milestone};
use crate::table::{CueKey, Encounter};
use crate::ui::kit::widgets::Button;
use crate::ui::kit::{controls, form};

pub fn show(ui: &mut Ui, encounter: &Encounter, desk: &mut Desk) {
    let Some(map) = &encounter.map else { return };
    let Background::Art(name) = &map.background else { return };
    let Some(drawing) = art::drawing(name).filter(|drawing| drawing.layers().next().is_some()) else { return };
    // No cue has an empty id, so it can stand for these.
    if desk.at.cue != Some(CueKey::default()) {
        if cue::folded(ui, "Art that changes", "On the map") {
            desk.at.cue = Some(CueKey::default());
        }
        return;
    }
    let mut edited = encounter.clone();
    edited.name_triggers();
    let (milestones, mut layers, mut number) = (milestones(&edited, desk), map.layers.clone(), 0);
    ui.separator();
    layers.retain_mut(|layer| {
        number += 1;
        let name = format!("Layer {number}");
        let row = ui.horizontal_wrapped(|ui| {
            say(ui, &format!("“{}” shows", layer.name.replace('-', " ")));
            moment(ui, [&format!("{name} from"), "from the start", "once"], &mut layer.from, &milestones);
            moment(ui, [&format!("{name} until"), "and stays", "until"], &mut layer.until, &milestones);
            let zones = map.zones.iter().map(|zone| (Some(zone.id), format!("with {}", zone.name)));
            let zones: Vec<_> = [(None, "with no zone".into())].into_iter().chain(zones).collect();
            let zones: Vec<_> = zones.iter().map(|(id, words)| (*id, words.as_str())).collect();
            controls::menu(ui, &format!("{name} zone"), &mut layer.zone, &zones);
            !form::remove_button(ui, &name)
        });
        row.inner
    });
    ui.horizontal(|ui| {
        let added = form::pick(ui, "Add a layer", "+ Part of the art", drawing.layers(), |name| name);
        layers.extend(added.map(|name| Layer { name: name.into(), from: None, until: None, zone: None }));
        desk.at.cue.take_if(|_| ui.add(Button::new("Done").name("Fold the art")).clicked());
    });
    if layers != map.layers {
        edited.map.iter_mut().for_each(|map| Arc::make_mut(map).layers.clone_from(&layers));
        desk.adventure.rebuild(edited);
    }
}

fn milestones(encounter: &Encounter, desk: &Desk) -> Vec<(Milestone, String)> {
    let said = |words: &str, how: &str| format!("“{}” {how}", controls::short(or_untitled(words)));
    let triggers =
        encounter.triggers.iter().map(|it| (Milestone::Trigger(it.id.clone()), said(&it.title, "is played")));
    let goals = encounter.goals.iter();
    let goals = goals.map(|it| (Milestone::Goal(it.id.clone()), said(&Briefing(encounter).title(it), "is met")));
    let flags =
        desk.adventure.flags.iter().map(|it| (Milestone::Flag(it.id.to_string()), said(&it.name, "has happened")));
    triggers.chain(goals).chain(flags).collect()
}

fn moment(ui: &mut Ui, [name, none, lead]: [&str; 3], chosen: &mut Option<Milestone>, all: &[(Milestone, String)]) {
    let options = all.iter().map(|(milestone, words)| (Some(milestone), format!("{lead} {words}")));
    let options: Vec<_> = [(None, none.to_owned())].into_iter().chain(options).collect();
    let current = options.iter().find(|(it, _)| *it == chosen.as_ref()).map_or("at what is gone", |(_, words)| words);
    if let Some((picked, _)) = form::pick(ui, name, current, &options, |(_, words)| words) {
        *chosen = picked.cloned();
    }
}
