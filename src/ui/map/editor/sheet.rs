//! The map itself: what the pointer and the keys do on it.

use std::sync::Arc;

use egui::{CursorIcon, Key, PointerButton, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo};

use super::draft::{Draft, NEW_ZONE};
use super::gesture::{Aim, Gesture, Handle};
use super::overlay::Overlay;
use super::{MapEditor, Tool};
use crate::store::Library;
use crate::table::map::{Map, ZoneId};
use crate::ui::kit::paint::point;
use crate::ui::kit::typing::spell;
use crate::ui::kit::{theme, widgets};

/// How near, in points, the pointer must be to a handle.
const REACH: f32 = 9.0;

impl MapEditor {
    pub(super) fn sheet(&mut self, ui: &mut Ui, draft: &mut Draft, library: &Library, marks: &[(ZoneId, String)]) {
        let view = ui.max_rect();
        let ground = ui.interact(view, ui.scope_id().with("ground"), Sense::CLICK | Sense::DRAG);
        ground.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Map being edited"));
        let to_screen = self.bare_map.aim(ui, view, draft.map.size);
        let aim = |at: Pos2| Aim { at: point(to_screen.inverse() * at), reach: REACH / to_screen.scaling };
        let pointer = ground.interact_pointer_pos().or(ground.hover_pos()).map(aim);

        if ground.drag_started_by(PointerButton::Primary) {
            ui.memory_mut(egui::Memory::stop_text_input);
            self.gesture =
                ui.input(|input| input.pointer.press_origin()).and_then(|at| self.grasp(&draft.map, aim(at)));
        }
        self.keys(ui, draft);
        if let Some(pointer) = pointer {
            self.follow(&ground, draft, pointer);
            ui.ctx().set_cursor_icon(self.cursor(&draft.map, pointer));
        }
        if !ground.dragged() {
            self.gesture = None;
        }

        let (mut shown, mut chosen) = (draft.map.clone(), self.selected);
        if let Some((gesture, pointer)) = self.gesture.zip(pointer) {
            chosen = gesture.apply(Arc::make_mut(&mut shown), pointer).or(chosen);
        }
        ui.painter().rect_filled(view, theme::RADIUS, theme::palette(ui).well);
        let overlay = Overlay { painter: ui.painter(), palette: theme::palette(ui), map: &shown, to_screen };
        let links = overlay.links(chosen);
        let labels = self.bare_map.paint(ui, shown.clone(), chosen, library.pictures(), || {
            overlay.edge();
            overlay.outlines(chosen);
            overlay.lines(&links);
        });
        let mut taken: Vec<_> = labels.iter().map(|&(_, rect)| rect).collect();
        overlay.marks(marks, &mut taken);
        // With a zone chosen the labels give the ranges, and tags would lie under its handles.
        if chosen.is_none() {
            overlay.distances(&links, &mut taken);
        }
        match self.tool {
            Tool::Draw => overlay.trail(&self.corners, pointer.map(|pointer| pointer.snapped(&shown, None))),
            Tool::Select => {
                overlay.handles(chosen, REACH / to_screen.scaling);
                self.labels(ui, &shown, labels);
            }
        }
    }

    /// Each zone's label is a button, for the keyboard and for a zone that others cover.
    fn labels(&mut self, ui: &Ui, map: &Map, labels: Vec<(ZoneId, Rect)>) {
        for (zone, rect) in labels.into_iter().filter_map(|(id, rect)| Some((map.zone(id)?, rect))) {
            let chosen = self.selected == Some(zone.id);
            // The chosen zone's handles may lie under its label.
            let sense = if chosen { Sense::focusable_noninteractive() } else { Sense::click() };
            let label = ui.interact(rect, ui.scope_id().with(zone.id), sense);
            label.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, format!("Edit zone: {}", zone.name)));
            widgets::focus_ring(ui, &label, theme::RADIUS);
            if label.clicked() {
                self.selected = Some(zone.id);
            }
        }
    }

    fn handle(&self, map: &Map, aim: Aim) -> Option<(ZoneId, Handle)> {
        let zone = map.zone(self.selected?)?;
        Some((zone.id, aim.handle(zone)?))
    }

    /// What a drag from here would do. With nothing, it pans.
    fn grasp(&self, map: &Map, aim: Aim) -> Option<Gesture> {
        match self.tool {
            Tool::Draw => self.corners.is_empty().then(|| Gesture::Rectangle(aim.snapped(map, None))),
            Tool::Select => (self.handle(map, aim).map(|(zone, handle)| Gesture::Reshape(zone, handle)))
                .or_else(|| map.zone_at(aim.at).map(|zone| Gesture::Move(zone.id, aim.at))),
        }
    }

    fn cursor(&self, map: &Map, aim: Aim) -> CursorIcon {
        match (self.tool, self.gesture.or_else(|| self.grasp(map, aim))) {
            (Tool::Draw, _) | (_, Some(Gesture::Reshape(..))) => CursorIcon::Crosshair,
            (_, Some(_)) => CursorIcon::Move,
            (_, None) => CursorIcon::Default,
        }
    }

    fn follow(&mut self, ground: &Response, draft: &mut Draft, aim: Aim) {
        if let Some(gesture) = self.gesture {
            if ground.drag_stopped() {
                draft.change(gesture.step(), |map| self.selected = gesture.apply(map, aim).or(self.selected));
            }
        } else if ground.dragged() {
            self.bare_map.camera.pan(ground.drag_delta());
        } else if self.tool == Tool::Draw {
            if ground.clicked() {
                self.add_corner(draft, aim);
            } else if ground.secondary_clicked() {
                self.corners.pop();
            }
        } else if ground.clicked() || ground.secondary_clicked() {
            match self.handle(&draft.map, aim) {
                Some((id, Handle::Corner(index))) if ground.secondary_clicked() || ground.double_clicked() => {
                    draft.change("Removed corner", |map| _ = map.zone_mut(id).map(|zone| zone.outline.remove(index)));
                }
                Some((_, Handle::Corner(_))) => {}
                Some((id, side)) => draft.change("New corner", |map| _ = Gesture::Reshape(id, side).apply(map, aim)),
                None => self.selected = draft.map.zone_at(aim.at).map(|zone| zone.id),
            }
        }
    }

    /// A click on the first corner, or on the last again, finishes the zone.
    fn add_corner(&mut self, draft: &mut Draft, aim: Aim) {
        if ![self.corners.first(), self.corners.last()].into_iter().flatten().any(|&end| aim.touches(end)) {
            self.corners.push(aim.snapped(&draft.map, None));
            self.problem = None;
        } else if self.corners.len() >= 3 {
            self.finish_zone(draft);
        }
    }

    fn finish_zone(&mut self, draft: &mut Draft) {
        draft.change(NEW_ZONE, |map| self.selected = Some(map.add_zone(self.corners.clone())));
        if draft.refusal.is_none() {
            self.corners.clear();
        }
    }

    fn keys(&mut self, ui: &Ui, draft: &mut Draft) {
        let covered = ui.memory(|memory| memory.top_modal_layer().is_some());
        if covered || ui.ctx().text_edit_focused() {
            return;
        }
        let pressed = |key| ui.input(|input| input.key_pressed(key));
        if pressed(Key::Escape) {
            // Esc in a box that has been typed in only leaves the box.
            if !spell::is_under_way(ui.ctx()) {
                self.cancel();
            }
        } else if pressed(Key::Enter) && !self.corners.is_empty() {
            self.finish_zone(draft);
        } else if (pressed(Key::Delete) || pressed(Key::Backspace))
            && self.corners.pop().is_none()
            && let Some(id) = self.selected
        {
            draft.change("Deleted zone", |map| map.remove_zone(id));
        }
    }
}
