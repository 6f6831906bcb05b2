//! The map editor, for a prepared encounter and for the fight in progress.

use std::path::Path;
use std::sync::Arc;

use egui::{Context, Ui};

use crate::library::Library;
use crate::table::map::{Map, ZoneId};

/// What came of a frame in the editor.
#[derive(Debug, Default)]
pub struct MapEdit {
    /// The undo step's name, on the frame in which the map changed. Never in mid-drag.
    pub step: Option<String>,
    /// The narrator wants to choose a file, for [`MapEditor::load_background`].
    pub wants_background: bool,
}

#[derive(Default)]
pub struct MapEditor {}

impl MapEditor {
    /// Fills `ui.max_rect()`. Each of `marks` is a line to show in a zone, such as who starts there.
    pub fn ui(
        &mut self,
        _ui: &mut Ui,
        _map: &mut Option<Arc<Map>>,
        _library: &Library,
        _marks: &[(ZoneId, String)],
    ) -> MapEdit {
        MapEdit::default()
    }

    /// Reads a picture or a Universal VTT file on another thread. A later [`Self::ui`] puts it under the map.
    pub fn load_background(&mut self, _path: &Path, _ctx: &Context, _library: &Library) {}
}
