//! The box for the faces of real dice.

use egui::{Response, Ui};

use crate::other_games::{MoveContext, as_sentence};
use crate::ui::kit::controls::keep_together;
use crate::ui::kit::typing::kept;
use crate::ui::kit::widgets::{self, Button, Field};

/// What has been typed for some dice.
#[derive(Default)]
pub(super) struct DiceBox {
    pub typed: String,
    /// It takes the keyboard when it is next shown.
    pub focus: bool,
    field: Option<egui::Id>,
}

impl DiceBox {
    /// A button and the box, in the caller's row. `play` is given sound faces, and the box empties if it takes them.
    pub fn roll<T>(
        &mut self,
        ui: &mut Ui,
        name: &str,
        (count, sides): (usize, u8),
        button: Button,
        play: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let pressed = ui.add(button).clicked();
        let field = show(ui, name, &mut self.typed, count, sides);
        if std::mem::take(&mut self.focus) {
            field.request_focus();
        }
        self.field = Some(field.id);
        let asked = (pressed || Field::entered(&field)) && is_sound(ui, &field, &self.typed, count, sides);
        asked.then(|| play(&self.typed))?.inspect(|_| self.typed.clear())
    }

    /// Forgets what was typed for other dice, and takes the keyboard unless something else has it.
    pub fn start_afresh(&mut self, ui: &Ui) {
        self.typed.clear();
        self.focus |= ui.memory(|memory| memory.focused()).is_none_or(|focused| Some(focused) == self.field);
    }
}

/// A box for the faces of real dice. Left empty, the app rolls them. It points out at once what cannot be.
pub(super) fn show(ui: &mut Ui, name: &str, typed: &mut String, count: usize, sides: u8) -> Response {
    let dice = if count == 1 { format!("d{sides}") } else { format!("{count}d{sides}") };
    let width = (44.0 + 18.0 * count as f32).clamp(70.0, 220.0);
    let field = ui.add(Field::new(name, typed).hint(format!("roll {dice}")).width(width));
    kept::until_used(ui.ctx(), name, typed);
    if field.has_focus() && typed.is_empty() {
        crate::ui::message::keys::lend_undo(ui.ctx());
    }
    let (key, entered) = (field.id.with("entered"), Field::entered(&field));
    if entered || field.changed() {
        ui.data_mut(|data| data.insert_temp(key, entered));
    }
    // Until Enter is pressed or the box is left, more faces may be on their way.
    let is_typing = field.has_focus() && ui.data(|data| data.get_temp(key)) != Some(true);
    let is_unfinished = is_typing && is_short(typed, count, sides);
    if let Some(problem) = MoveContext::typed(typed, count, sides).err().filter(|_| !is_unfinished) {
        const SIGN: f32 = 24.0;
        let words = as_sentence(problem);
        keep_together(ui, &words, SIGN);
        widgets::warning(ui, words);
        if entered {
            is_sound(ui, &field, typed, count, sides);
        }
    }
    field.on_hover_text("Type the faces, or leave it empty and Jeddak rolls")
}

/// Whether the dice can show what was typed. If not, the box says why, and is made ready for another try.
pub(super) fn is_sound(ui: &Ui, field: &Response, typed: &str, count: usize, sides: u8) -> bool {
    const FEW: usize = 4;
    let is_sound = MoveContext::typed(typed, count, sides).is_ok();
    if !is_sound {
        field.request_focus();
        // A few wrong faces are typed over, but a long or unfinished list is corrected.
        if count <= FEW && !is_short(typed, count, sides) {
            widgets::select_all(ui, field.id, typed);
        }
    }
    is_sound
}

fn is_short(typed: &str, count: usize, sides: u8) -> bool {
    MoveContext::faces(typed, count, sides).is_ok_and(|faces| faces.len() < count)
}
