//! The selected zone's name, terrain and links; with none selected, the range between every two zones.

use egui::{Align, Grid, Id, Label, Layout, RichText, Role, ScrollArea, Ui, WidgetInfo, vec2};

use super::draft::Draft;
use super::{MapEditor, Tool};
use crate::rules::Range;
use crate::table::map::{Distance, Link, Map, Route, Zone};
use crate::ui::kit::typing::spell;
use crate::ui::kit::widgets::{self, Button, Chip, Field, Stepper, region};
use crate::ui::kit::{form, theme};

const DETAILS_WIDTH: f32 = 215.0;
/// From this width, the links stand beside the details, one to a line.
const WIDE: f32 = 680.0;

impl MapEditor {
    pub(super) fn inspector(&mut self, ui: &mut Ui, draft: &mut Draft) {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let (map, room) = (draft.map.clone(), ui.max_rect());
        let name_box = ui.scope_id().with(("zone name", self.selected));
        let scroll = |salt| ScrollArea::vertical().id_salt(salt).min_scrolled_height(0.0).auto_shrink(false);
        match self.selected.and_then(|id| map.zone(id)) {
            None if room.width() < WIDE && map.zones.len() > 2 => {
                scroll("range list").show(ui, |ui| range_list(ui, &map));
            }
            None => _ = scroll("ranges").hscroll(true).show(ui, |ui| ranges(ui, &map)),
            Some(zone) if room.width() >= WIDE => {
                let edge = room.left() + DETAILS_WIDTH;
                self.details(&mut region(ui, "details", room.with_max_x(edge)), draft, zone, name_box);
                let ui = &mut region(ui, "links", room.with_min_x(edge + 16.0));
                scroll("links").show(ui, |ui| links(ui, draft, zone, Lines::One));
            }
            Some(zone) => {
                scroll("zone").show(ui, |ui| {
                    self.details(ui, draft, zone, name_box);
                    ui.add_space(6.0);
                    links(ui, draft, zone, Lines::Two);
                });
            }
        }
    }

    fn details(&mut self, ui: &mut Ui, draft: &mut Draft, zone: &Zone, name_box: Id) {
        widgets::heading(ui, "Zone");
        let mut name = zone.name.clone();
        if self.just_drawn {
            ui.memory_mut(|memory| memory.request_focus(name_box));
        } else if self.tool == Tool::Draw && !spell::is_under_way(ui.ctx()) && ui.input(|input| input.modifiers.command)
        {
            // So that Ctrl+Z still takes back the zone that was just drawn.
            ui.memory_mut(|memory| memory.surrender_focus(name_box));
        }
        let field = ui.add(Field::new("Zone name", &mut name).id(name_box).width(ui.available_width() - 16.0));
        if field.gained_focus() || self.just_drawn {
            widgets::select_all(ui, name_box, &name);
        }
        if field.changed() && !name.trim().is_empty() {
            draft.change("Zone's name", |map| _ = map.zone_mut(zone.id).map(|zone| zone.name = name.trim().into()));
        }

        let mut terrain = zone.terrain;
        Grid::new(("terrain", zone.id)).spacing(vec2(8.0, 4.0)).show(ui, |ui| {
            ui.label("Terrain").on_hover_text("The Difficulty of the test to cross it");
            ui.add(Stepper::new("Terrain Difficulty", &mut terrain.difficulty).range(0..=5));
            ui.end_row();
            ui.label("Danger").on_hover_text("The combat dice that a failed crossing costs");
            ui.add(Stepper::new("Danger rating", &mut terrain.danger).range(0..=20));
            ui.end_row();
        });
        if !terrain.is_clear() || terrain.secret {
            ui.checkbox(&mut terrain.secret, "A secret trap").on_hover_text("The players' map does not show it");
        }
        if terrain != zone.terrain {
            draft.change("Terrain", |map| _ = map.zone_mut(zone.id).map(|zone| zone.terrain = terrain));
        }
        let last = draft.map.zones.len() == 1;
        let hint = if last { "The map goes with its last zone" } else { "Whoever is in it moves to a neighbour" };
        if ui.add(Button::new("Delete zone")).on_hover_text(hint).clicked() {
            draft.change("Deleted zone", |map| map.remove_zone(zone.id));
        }
    }
}

/// How many lines each link takes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lines {
    One,
    Two,
}

fn links(ui: &mut Ui, draft: &mut Draft, zone: &Zone, lines: Lines) {
    widgets::heading(ui, "Links and ranges");
    let map = draft.map.clone();
    if map.zones.len() == 1 {
        ui.label(theme::quiet("Draw another zone to link this one to."));
    }
    for other in map.zones.iter().filter(|other| other.id != zone.id) {
        let route = map.route(zone.id, other.id);
        if lines == Lines::One {
            ui.horizontal(|ui| {
                ui.allocate_ui_with_layout(vec2(112.0, theme::CONTROL), Layout::left_to_right(Align::Center), |ui| {
                    ui.set_width(112.0);
                    ui.add(Label::new(&other.name).truncate());
                });
                link_chips(ui, draft, zone, other);
                ui.add_space(6.0);
                range(ui, zone, other, route);
            });
        } else {
            range_row(ui, zone, other, route);
            ui.horizontal(|ui| link_chips(ui, draft, zone, other));
        }
    }
}

fn link_chips(ui: &mut Ui, draft: &mut Draft, zone: &Zone, other: &Zone) {
    let link = draft.map.link(zone.id, other.id).copied();
    let base = link.unwrap_or(Link { between: (zone.id, other.id), distance: Distance::Away, obstacle: false });
    let chip = |text: &str, on| Chip::new(text, on).name(format!("Link to {}: {text}", other.name));
    for distance in Distance::ALL {
        let on = link.is_some_and(|link| link.distance == distance);
        let response = ui.add(chip(distance.range().name(), on));
        if on && response.clone().on_hover_text("Click again to unlink").clicked() {
            draft.change("Removed link", |map| map.unlink(zone.id, other.id));
        } else if response.clicked() {
            draft.change("Link", |map| map.set_link(Link { distance, ..base }));
        }
    }
    let obstacle = ui.add_enabled(link.is_some(), chip("Obstacle", base.obstacle));
    if obstacle.on_hover_text("It can be shot across, but not walked").clicked() {
        draft.change("Obstacle", |map| map.set_link(Link { obstacle: !base.obstacle, ..base }));
    }
}

fn range(ui: &mut Ui, from: &Zone, to: &Zone, route: Route) {
    let palette = theme::palette(ui);
    let (sign, words) = if route.obstacle { (" ⚠", ", over an obstacle") } else { ("", "") };
    let ink = if route.range == Range::TooFar { palette.foe } else { palette.brass };
    let sentence = format!("{} to {}: {}{words}", from.name, to.name, route.range.name());
    let text = RichText::new(format!("{}{sign}", route.range.name())).color(ink);
    let label = ui.add(Label::new(text).extend().selectable(false));
    label.widget_info(|| WidgetInfo::labeled(Role::Label, true, &sentence));
    label.on_hover_text(sentence);
}

fn range_row(ui: &mut Ui, from: &Zone, to: &Zone, route: Route) {
    let range = |ui: &mut Ui| {
        // Clear of the scroll bar.
        ui.add_space(16.0);
        range(ui, from, to, route);
    };
    form::ends(ui, range, |ui| drop(ui.add(Label::new(&to.name).truncate())));
}

/// Each pair once, where a table would be too wide.
fn range_list(ui: &mut Ui, map: &Map) {
    widgets::heading(ui, "Ranges");
    ui.spacing_mut().interact_size.y = 18.0;
    let mut zones = &map.zones[..];
    while let [from, later @ ..] = zones
        && !later.is_empty()
    {
        ui.add(Label::new(theme::strong(format!("From {} to", from.name))).truncate());
        for to in later {
            range_row(ui, from, to, map.route(from.id, to.id));
        }
        ui.add_space(4.0);
        zones = later;
    }
}

fn ranges(ui: &mut Ui, map: &Map) {
    if map.zones.len() < 2 {
        widgets::heading(ui, "Ranges");
        let place = if map.zones.is_empty() { "With no map" } else { "In one zone" };
        ui.label(theme::quiet(format!("{place}, everyone is Near. Two or more zones have ranges between them.")));
        return;
    }
    Grid::new("ranges").spacing(vec2(14.0, 3.0)).min_row_height(20.0).striped(true).show(ui, |ui| {
        widgets::heading(ui, "Ranges");
        map.zones.iter().for_each(|zone| _ = ui.add(Label::new(theme::quiet(&zone.name)).extend()));
        ui.end_row();
        for from in &map.zones {
            ui.add(Label::new(&from.name).extend());
            for to in &map.zones {
                if from.id == to.id {
                    ui.label(theme::quiet("·"));
                } else {
                    range(ui, from, to, map.route(from.id, to.id));
                }
            }
            ui.end_row();
        }
    });
}
