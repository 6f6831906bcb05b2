//! The map editor, for a prepared encounter and for the fight in progress.

mod draft;
mod gesture;
mod inspector;
mod loading;
mod overlay;
mod sheet;
mod toolbar;

use std::sync::Arc;

use egui::{Context, Rect, Ui, Vec2, vec2};

use self::draft::{Draft, NEW_ZONE};
use self::gesture::Gesture;
use self::loading::Loading;
use crate::store::Library;
use crate::store::pictures::Origin;
use crate::table::map::{Map, Point, ZoneId};
use crate::ui::kit::paint::pos;
use crate::ui::kit::widgets::region;
use crate::ui::map::BareMap;

/// The inspector's width when it is beside the map, and its height when it is below.
const INSPECTOR: Vec2 = vec2(272.0, 168.0);
/// On a lower map, as with large text, the lists of who starts where would cover their zones.
const LEAST_MARKED: f32 = 200.0;
const GAP: f32 = 8.0;
const MARGIN: Vec2 = vec2(8.0, 6.0);

/// What came of a frame in the editor.
#[derive(Debug, Default)]
pub struct MapEdit {
    /// The undo step's name, on the frame in which the map changed. Never in mid-drag.
    pub step: Option<String>,
    /// The narrator wants to choose a file, for [`MapEditor::load_background`].
    pub wants_background: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Select,
    Draw,
}

#[derive(Default)]
pub struct MapEditor {
    bare_map: BareMap,
    tool: Tool,
    selected: Option<ZoneId>,
    gesture: Option<Gesture>,
    /// Those clicked so far, of a zone that is being drawn.
    corners: Vec<Point>,
    /// A zone was drawn on the last frame, so its name is made ready to type over.
    just_drawn: bool,
    loading: Option<Loading>,
    /// Why the last change was not made.
    problem: Option<String>,
}

impl MapEditor {
    /// Fills `ui.max_rect()`. Each of `marks` is a line to show in a zone, such as who starts there.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        map: &mut Option<Arc<Map>>,
        library: &Library,
        marks: &[(ZoneId, String)],
    ) -> MapEdit {
        let draft = &mut Draft::of(map.as_ref());
        self.take_background(draft);
        self.selected = self.selected.filter(|&id| draft.map.zone(id).is_some());
        if draft.map.zones.is_empty() {
            self.tool = Tool::Draw;
        }

        let room = ui.available_rect_before_wrap().intersect(ui.max_rect()).shrink2(MARGIN);
        let mut bar = region(ui, "map tools", room);
        let wants_background = self.toolbar(&mut bar, draft);
        let (sheet, inspector) = split(room.with_min_y(bar.min_rect().bottom() + 4.0), draft.map.size);
        let marks = if sheet.height() < LEAST_MARKED { &[] } else { marks };
        self.sheet(&mut region(ui, "map sheet", sheet), draft, library, marks);
        let drawn = draft.step == Some(NEW_ZONE);
        self.inspector(&mut region(ui, "map inspector", inspector), draft);
        self.just_drawn = drawn;
        ui.advance_cursor_after_rect(room);

        if draft.step.is_some() || draft.refusal.is_some() {
            self.problem = draft.refusal.take();
            ui.ctx().request_repaint();
        }
        if draft.step.is_some() {
            *map = Some(draft.map.clone()).filter(|map| !map.zones.is_empty());
        }
        MapEdit { step: draft.step.map(Into::into), wants_background }
    }

    /// Reads a picture or a Universal VTT file on another thread. A later [`Self::ui`] puts it under the map.
    pub fn load_background(&mut self, origin: &Origin, ctx: &Context, library: &Library) {
        (self.loading, self.problem) = (Some(Loading::start(origin, ctx, library.pictures())), None);
        ctx.request_repaint();
    }

    /// Gives up whatever is half done, or else the selection.
    pub fn cancel(&mut self) {
        if self.gesture.take().is_none() && std::mem::take(&mut self.corners).is_empty() {
            (self.tool, self.selected, self.problem) = (Tool::Select, None, None);
        }
    }

    pub fn bare_map(&mut self) -> &mut BareMap {
        &mut self.bare_map
    }

    fn take_background(&mut self, draft: &mut Draft) {
        let Some(result) = self.loading.as_mut().and_then(Loading::poll) else { return };
        self.loading = None;
        match result {
            Ok(kept) => {
                draft.change("Background", |map| map.set_picture(kept.name, kept.width, kept.height));
                draft.refusal = draft.refusal.take().or(kept.warning);
            }
            Err(problem) => draft.refusal = Some(problem),
        }
    }
}

/// The map's room and the inspector's, whichever way round shows the map larger.
fn split(room: Rect, map: Point) -> (Rect, Rect) {
    let scale = |sheet: Rect| (sheet.size() / pos(map).to_vec2()).min_elem();
    let edge = (room.max - INSPECTOR).max(room.min + Vec2::splat(GAP + 1.0));
    let beside = (room.with_max_x(edge.x - GAP), room.with_min_x(edge.x));
    let below = (room.with_max_y(edge.y - GAP), room.with_min_y(edge.y));
    if scale(below.0) > scale(beside.0) { below } else { beside }
}
