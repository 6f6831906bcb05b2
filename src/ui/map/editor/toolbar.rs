//! The tools, the menus, and a line that says what to do or what went wrong.

use egui::{Align, Label, Layout, Popup, Ui};

use super::draft::Draft;
use super::{MapEditor, Tool};
use crate::store::pictures::FORMATS;
use crate::store::{art, layouts};
use crate::table::map::{Background, Map};
use crate::ui::kit::dropping;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button, Chip};

const ZOOM_STEP: f32 = 1.3;

impl MapEditor {
    /// Returns whether a background file is asked for.
    pub(super) fn toolbar(&mut self, ui: &mut Ui, draft: &mut Draft) -> bool {
        ui.spacing_mut().item_spacing = egui::vec2(5.0, 4.0);
        let row = ui.horizontal_wrapped(|ui| {
            for (tool, text) in [(Tool::Select, "Select"), (Tool::Draw, "Draw zone")] {
                if ui.add(Chip::new(text, self.tool == tool).name(format!("Map tool: {text}"))).clicked() {
                    (self.tool, self.corners, self.problem) = (tool, Vec::new(), None);
                }
            }
            ui.add_space(8.0);
            Popup::menu(&ui.add(Button::new("Layouts").menu())).show(|ui| self.layouts(ui, draft));
            let ways = dropping::hint(ui.ctx(), ["drop or paste", "paste"]);
            let kinds = format!("A {FORMATS} picture, or a Universal VTT file. You can also {ways} one");
            let wanted = ui.add(Button::new("Background…")).on_hover_text(kinds).clicked();
            if draft.map.background != Background::Plain && ui.add(Button::new("Clear background").quiet()).clicked() {
                draft.change("Removed background", |map| map.background = Background::Plain);
            }
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| self.zoom(ui));
            wanted
        });
        ui.horizontal(|ui| self.status(ui, &draft.map));
        row.inner
    }

    fn layouts(&mut self, ui: &mut Ui, draft: &mut Draft) {
        for layout in layouts::all() {
            let button = ui.button(&layout.name).accessible_name(format!("Layout: {}", layout.name));
            if button.on_hover_text(&layout.summary).clicked() {
                draft.change("Layout", |map| map.clone_from(&layout.map));
                (self.tool, self.selected, self.corners) = (Tool::Select, None, Vec::new());
            }
        }
        if !draft.map.zones.is_empty() {
            ui.separator();
            ui.menu_button("Other art under these zones", |ui| {
                for name in art::drawings().filter(|name| ui.button(name.replace('-', " ")).clicked()) {
                    draft.change("Background", |map| {
                        (map.background, map.layers) = (Background::Art(name.into()), Vec::new())
                    });
                }
            });
            if ui.button("No map").on_hover_text("Play without one, or draw afresh").clicked() {
                draft.change("Removed map", |map| *map = Map::blank());
            }
        }
    }

    fn zoom(&mut self, ui: &mut Ui) {
        let camera = &mut self.bare_map.camera;
        for (sign, name, factor) in [("+", "Map: zoom in", ZOOM_STEP), ("−", "Map: zoom out", ZOOM_STEP.recip())] {
            if ui.add(Button::new(sign).square(theme::CONTROL).name(name)).clicked() {
                camera.zoom(factor, None);
            }
        }
        if !camera.is_fitted() && ui.add(Button::new("Fit").name("Map: fit")).clicked() {
            camera.fit();
        }
    }

    fn status(&mut self, ui: &mut Ui, map: &Map) {
        ui.set_min_height(theme::CONTROL);
        if let Some(progress) = self.loading.as_ref().map(super::Loading::progress) {
            if ui.add(Button::new("Cancel").name("Cancel the background")).clicked() {
                self.loading = None;
            }
            ui.add(Label::new(theme::strong(progress)).truncate());
        } else if let Some(problem) = &self.problem {
            widgets::warning(ui, problem);
        } else {
            ui.add(Label::new(theme::quiet(self.hint(ui.ctx(), map))).truncate());
        }
    }

    fn hint(&self, ctx: &egui::Context, map: &Map) -> &'static str {
        match self.tool {
            Tool::Draw if !self.corners.is_empty() => {
                "Click the next corner, or the first to finish. Right-click takes one back."
            }
            Tool::Draw if map.zones.is_empty() => dropping::hint(
                ctx,
                [
                    "Choose a layout, drop a picture here, or drag out the first zone.",
                    "Choose a layout or a background, or drag out the first zone.",
                ],
            ),
            Tool::Draw if map.has_only_a_stand_in() => {
                "Drag out the first zone. It replaces Whole map, unless you rename that first."
            }
            Tool::Draw => "Drag a rectangle, or click each corner in turn. Then type its name.",
            Tool::Select if self.selected.is_some() => {
                "Drag the zone or a corner. Drag a dot to add a corner; right-click a corner to remove it."
            }
            Tool::Select => "Click a zone to name, reshape or link it.",
        }
    }
}
