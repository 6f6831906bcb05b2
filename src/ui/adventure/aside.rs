//! Writing a scene of the narrator's own.

use egui::{TextEdit, Ui};

use crate::adventure::Aside;
use crate::game::StoryMove;
use crate::ui::dialog::{self, Answer};
use crate::ui::play::Play;
use crate::ui::theme;
use crate::ui::widgets::{Button, Field};

pub fn dialog(ui: &Ui, play: &mut Play, draft: &mut Option<Aside>) {
    let Some(aside) = draft else { return };
    let answer = dialog::show(ui.ctx(), "Improvise a scene", |ui| {
        ui.label(theme::quiet("Write as much or as little as you like. The adventure keeps its place."));
        let title = ui.add(Field::new("The scene's title", &mut aside.title).hint("What is the scene called?"));
        if ui.memory(|memory| memory.focused().is_none()) && !title.lost_focus() {
            title.request_focus();
        }
        for (name, text) in [("To read aloud", &mut aside.read), ("Notes for yourself", &mut aside.notes)] {
            let field = TextEdit::multiline(text).hint_text(Field::placeholder(name)).margin(6);
            ui.add(field.desired_rows(3).desired_width(f32::INFINITY)).accessible_name(name);
        }
        dialog::buttons(ui, |ui| {
            let begun = ui.add(Button::new("Play the scene").primary()).clicked() || Field::entered(&title);
            dialog::cancel_button(ui, "Cancel");
            begun.then(|| aside.clone())
        })
    });
    match answer {
        Answer::Waiting => return,
        Answer::Dismissed => {}
        Answer::Chose(aside) => play.send(StoryMove::Improvise(aside)),
    }
    *draft = None;
}
