//! Writing a scene of the narrator's own.

use egui::Ui;

use crate::adventure::Aside;
use crate::game::StoryMove;
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::typing::Kept;
use crate::ui::kit::widgets::{Button, Field};
use crate::ui::kit::{form, theme};
use crate::ui::screens::game::play::Play;

/// `open` is the scene that is being changed, or a blank one.
pub fn dialog(ui: &Ui, play: &mut Play, open: &mut Option<Aside>) {
    let Some(aside) = open else { return };
    let kept = |part, usual| Kept::over(ui.ctx(), format!("{part} of the improvised scene {:?}", aside.title), usual);
    let (mut title, mut read, mut notes) =
        (kept("title", &aside.title), kept("passage", &aside.read), kept("notes", &aside.notes));
    let answer = dialog::show(ui.ctx(), "Improvise a scene", |ui| {
        ui.label(theme::quiet("Write as much or as little as you like. The adventure keeps its place."));
        let field = ui.add(Field::new("The scene's title", &mut title).hint("What is the scene called?"));
        if ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
            field.request_focus();
        }
        for (name, text) in [("To read aloud", &mut read), ("Notes for yourself", &mut notes)] {
            form::paragraph(ui, name, text, name);
        }
        dialog::buttons(ui, |ui| {
            let begun = ui.add(Button::new("Play the scene").primary()).clicked() || Field::entered(&field);
            dialog::cancel_button(ui, "Keep for later");
            begun.then(|| Aside { title: title.take(), read: read.take(), notes: notes.take() })
        })
    });
    match answer {
        Answer::Waiting => return,
        Answer::Dismissed => {}
        Answer::Chose(aside) => play.send(StoryMove::Improvise(aside)),
    }
    *open = None;
}
