//! The form for one character sheet.

use egui::Ui;

use crate::library::Library;
use crate::rules::Character;
use crate::ui::widgets::Field;

/// What the form remembers between frames. One serves every sheet.
#[derive(Debug, Default)]
pub struct Editor {}

/// What the narrator did on this frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EditorOutput {
    /// The field that changed, as an undo step names it. Typing repeats the name, so that steps can merge.
    pub changed: Option<String>,
    /// The caller is to ask for a picture.
    pub pick_portrait: bool,
    /// The caller is to take the portrait away.
    pub remove_portrait: bool,
}

impl Editor {
    /// Fills `ui`, and scrolls by itself.
    pub fn ui(&mut self, ui: &mut Ui, sheet: &mut Character, _library: &Library, read_only: bool) -> EditorOutput {
        let changed = ui.add_enabled(!read_only, Field::new("Name", &mut sheet.name)).changed();
        EditorOutput { changed: changed.then(|| "Name".into()), ..EditorOutput::default() }
    }
}
