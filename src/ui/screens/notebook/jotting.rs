//! A note taken over whatever is in view.

use egui::{Context, Id, Key, Modifiers};

use crate::game::Game;
use crate::limits::LONGEST_TEXT;
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::form;
use crate::ui::kit::typing::Kept;
use crate::ui::kit::widgets::{self, Button, Field};

#[derive(Clone, Copy)]
pub(crate) struct Jotting {
    /// The control that gets the keyboard back.
    focus: Option<Id>,
}

impl Jotting {
    pub fn new(ctx: &Context) -> Self {
        Self { focus: ctx.memory(|memory| memory.focused()) }
    }

    /// With no `game`, the note is for a beat that is being tried out.
    pub fn ui(&self, ctx: &Context, game: Option<&Game>) -> Answer<String> {
        let mut note = Kept::new(ctx, "note for the Notebook");
        dialog::show(ctx, "A note", |ui| {
            let entered = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
            let field = Field::new("Note for the Notebook", &mut note).only(|typed| typed.len() <= LONGEST_TEXT);
            let field = ui.add(field.hint("What do you want to remember?"));
            if !field.has_focus() && !ui.input(|input| input.key_pressed(Key::Escape)) {
                field.request_focus();
            }
            let page = game.map(|game| format!("It goes in your Notebook, on the page “{}”.", game.jotting_page()));
            form::hint(ui, page.as_deref().unwrap_or("It goes in the adventure, under your notes for this beat."));
            let has_room = game.is_none_or(|game| game.notebook.next_id().is_some());
            if !has_room {
                widgets::warning(ui, super::full());
            }
            dialog::buttons(ui, |ui| {
                let clicked = ui.add_enabled(has_room, Button::new("Keep the note").primary().key("Enter")).clicked();
                dialog::cancel_button(ui, "Not now");
                (has_room && (clicked || entered)).then(|| note.take())
            })
        })
    }

    /// Call it late in the frame after the dialog closes. Until then, what lay under it cannot hold the focus.
    pub fn give_back_focus(&self, ctx: &Context) {
        ctx.memory_mut(|memory| self.focus.into_iter().for_each(|id| memory.request_focus(id)));
        ctx.request_repaint();
    }
}
