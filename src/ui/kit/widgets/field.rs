use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Id, Key, Margin, Response, RichText, TextEdit, Ui, Widget, vec2};

use crate::ui::kit::theme::{self, CONTROL};
use crate::ui::kit::typing::spell::{self, Kind};

/// A one-line text box: `ui.add(Field::new("Name", &mut name).labelled())`
#[must_use]
pub struct Field<'a> {
    name: String,
    text: &'a mut String,
    labelled: bool,
    hint: String,
    width: Option<f32>,
    id: Option<Id>,
    centred: bool,
    takes: fn(&str) -> bool,
}

impl<'a> Field<'a> {
    /// `name` is the accessible name.
    pub fn new(name: impl Into<String>, text: &'a mut String) -> Self {
        Self {
            name: name.into(),
            text,
            labelled: false,
            hint: String::new(),
            width: None,
            id: None,
            centred: false,
            takes: |_| true,
        }
    }

    /// Shows the name before the box.
    pub fn labelled(self) -> Self {
        Self { labelled: true, ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    /// Without this, the box fills its row.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn id(self, id: Id) -> Self {
        Self { id: Some(id), ..self }
    }

    /// Bold and centred, for a number.
    pub fn centred(self) -> Self {
        Self { centred: true, ..self }
    }

    /// A keystroke that would leave any other text is ignored.
    pub fn only(self, takes: fn(&str) -> bool) -> Self {
        Self { takes, ..self }
    }

    /// In italics, so that it is not taken for something typed.
    pub fn placeholder(hint: impl Into<String>) -> RichText {
        RichText::new(hint).font(theme::italic(theme::BODY))
    }

    /// Whether Enter has just ended the editing of this field.
    pub fn entered(response: &Response) -> bool {
        response.lost_focus() && response.ctx.input(|input| input.key_pressed(Key::Enter))
    }
}

/// Selects the whole of a text box, so that typing replaces it.
pub fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), id);
}

impl Widget for Field<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        if self.labelled {
            // Painted, so that only the box answers to the name.
            let ink = theme::palette(ui).quiet;
            let words = ui.painter().layout_no_wrap(self.name.clone(), theme::regular(theme::BODY), ink);
            let (_, rect) = ui.allocate_space(words.size());
            ui.painter().galley(rect.min, words, ink);
        }
        let id = self.id.unwrap_or_else(|| ui.make_persistent_id(&self.name));
        let response = spell::text(ui, id, Kind::Line, self.text, |ui, typed| {
            let before = typed.clone();
            let mut edit = TextEdit::singleline(typed)
                .id(id)
                .hint_text(Self::placeholder(self.hint))
                .desired_width(self.width.unwrap_or_else(|| ui.available_width()))
                .min_size(vec2(0.0, CONTROL))
                .margin(Margin::symmetric(if self.centred { 3 } else { 7 }, 3))
                .align(Align2::LEFT_CENTER);
            if self.centred {
                edit = edit.font(theme::bold(15.0)).align(Align2::CENTER_CENTER);
            }
            let response = ui.add(edit).accessible_name(self.name);
            if !(self.takes)(typed) {
                *typed = before;
                ui.ctx().request_repaint();
            }
            response
        });
        super::focus_ring(ui, &response, theme::RADIUS);
        response
    }
}

/// Whether a box takes the keyboard on this frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Leave,
    Take,
}
