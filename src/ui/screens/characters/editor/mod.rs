//! The form for one character sheet.

mod abilities;
mod builder;
mod change;
mod cropping;
mod identity;
mod numbers;
mod story;
mod talents;
mod weapons;

use egui::{ScrollArea, Ui, UiBuilder};

use crate::rules::{Character, CharacterId};
use crate::store::Library;
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::widgets;
use crate::ui::kit::widgets::Focus;
use cropping::Cropping;
use talents::Talents;

/// Any narrower, and the two columns become one.
const TWO_COLUMNS: f32 = 980.0;
const LEFT_COLUMN: f32 = 500.0;
const GUTTER: f32 = 14.0;

/// Whether a sheet can be changed. A bundled one cannot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Edit,
    ReadOnly,
}

/// What the form remembers between frames. One serves every sheet.
#[derive(Debug, Default)]
pub struct Editor {
    showing: CharacterId,
    talents: Talents,
    naming: Focus,
    cropping: Option<Cropping>,
}

/// What the narrator did on this frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EditorOutput {
    /// The field that changed, as an undo step names it.
    pub changed: Option<String>,
    /// The caller is to ask for a picture.
    pub pick_portrait: bool,
    /// The caller is to take the portrait away.
    pub remove_portrait: bool,
    crop_portrait: bool,
}

impl Editor {
    /// The next sheet to be shown starts with its name ready to type over.
    pub(super) fn name_next_sheet(&mut self) {
        self.naming = Focus::Take;
    }

    /// Fills `ui`, and scrolls by itself.
    pub fn ui(&mut self, ui: &mut Ui, sheet: &mut Character, library: &Library, access: Access) -> EditorOutput {
        let naming = if self.showing == sheet.id { Focus::Leave } else { std::mem::take(&mut self.naming) };
        if self.showing != sheet.id {
            (self.showing, self.talents, self.cropping) = (sheet.id.clone(), Talents::default(), None);
        }
        let mut output = EditorOutput::default();
        let mut draft = sheet.clone();
        match self.cropping.as_mut().map(|cropping| cropping.ui(ui.ctx(), sheet, library.pictures())) {
            Some(Answer::Chose(crop)) => (draft.crop, self.cropping) = (crop, None),
            Some(Answer::Dismissed) => self.cropping = None,
            Some(Answer::Waiting) | None => {}
        }
        let mut left = |ui: &mut Ui, sheet: &mut Character| {
            identity::show(ui, sheet, library.pictures(), access, naming, &mut output);
            numbers::show(ui, sheet, access);
        };
        let mut right = |ui: &mut Ui, sheet: &mut Character| {
            weapons::show(ui, sheet, access);
            self.talents.show(ui, sheet, library, access);
            story::show(ui, sheet, access);
        };
        let room = ui.available_rect_before_wrap();
        let room = room.with_min_x(room.left() + GUTTER + 2.0);
        if room.width() >= TWO_COLUMNS {
            let (first, second) = room.split_left_right_at_x(room.left() + LEFT_COLUMN);
            column(ui, first, (&sheet.id, "left"), |ui| left(ui, &mut draft));
            column(ui, second.with_min_x(second.left() + GUTTER / 2.0), (&sheet.id, "right"), |ui| {
                right(ui, &mut draft)
            });
        } else {
            column(ui, room, (&sheet.id, "both"), |ui| {
                left(ui, &mut draft);
                right(ui, &mut draft);
            });
        }
        ui.advance_cursor_after_rect(room);
        if output.crop_portrait {
            self.cropping = Some(Cropping::default());
            ui.ctx().request_repaint();
        }
        if access == Access::Edit && draft != *sheet {
            output.changed = Some(change::name(sheet, &draft));
            *sheet = draft;
            // What lies above the field was drawn from the old sheet.
            ui.ctx().request_repaint();
        }
        output
    }
}

/// The sheet's id keeps half-typed text and scrolling from passing to the next sheet.
fn column(ui: &mut Ui, rect: egui::Rect, salt: (&CharacterId, &str), contents: impl FnOnce(&mut Ui)) {
    let builder = UiBuilder::new().id_salt(salt).max_rect(rect).layout(egui::Layout::top_down(egui::Align::Min));
    ScrollArea::vertical().auto_shrink(false).show(&mut ui.new_child(builder), |ui| {
        ui.set_max_width(rect.width() - GUTTER);
        ui.add_space(10.0);
        widgets::following_focus(ui, contents);
        ui.add_space(8.0);
    });
}
