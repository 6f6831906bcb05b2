//! Joins the Notebook to the game's other tabs, and takes a note from anywhere.

use egui::Event;

use super::{App, Overlay, Screen};
use crate::game::Move;
use crate::game::notebook::NotebookMove;
use crate::game::notebook::Prompt;
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::typing::spell;
use crate::ui::message::request::Request;
use crate::ui::message::route::NotebookCommand;
use crate::ui::message::{Command, keys};
use crate::ui::screens::notebook::{Errand, Jotting};

impl App {
    pub(super) fn run_for_notebook(&mut self, command: NotebookCommand) {
        let Some(session) = &self.session else {
            self.notice = Some("Notes are kept in a game's Notebook. Start or continue a game first.".into());
            return;
        };
        let mut improvise = |prompt| self.notebook.improvise(prompt, session.game());
        match command {
            NotebookCommand::JotNote => return self.overlay = Some(Overlay::Note(Jotting::new(&self.ctx))),
            NotebookCommand::Notebook => {}
            NotebookCommand::SearchNotebook => self.notebook.start_search(self.ctx.content_rect().width()),
            NotebookCommand::ImproviseName => improvise(Prompt::Name),
            NotebookCommand::ImprovisePerson => improvise(Prompt::Person),
            NotebookCommand::ImprovisePlace => improvise(Prompt::Place),
            NotebookCommand::ImproviseRumour => improvise(Prompt::Rumour),
            NotebookCommand::ImproviseComplication => improvise(Prompt::Complication),
        }
        (self.screen, self.notice) = (Screen::Notebook, None);
    }

    pub(super) fn show_notebook(&mut self, ui: &mut egui::Ui) {
        let Some(session) = &mut self.session else { return };
        let Some(errand) = self.notebook.ui(ui, session.game(), &mut self.requests) else { return };
        match errand {
            Errand::Look(spot) => session.look_at(spot),
            Errand::UsualFoe(name) => self.requests.extend(session.usual_foe(name).map(Request::of)),
            Errand::QuickFoe(name) => session.ask_for_quick_foe(name),
        }
        self.screen = Screen::Play;
        self.ctx.request_repaint();
    }

    /// Unlike other shortcuts, this one works from a text box, a menu and the game's dialogs.
    pub(super) fn take_note_key(&mut self) -> bool {
        let asks = |event: &Event| match *event {
            Event::Key { key, pressed: true, repeat: false, modifiers, .. } => {
                Command::for_key(key, modifiers) == Some(Command::JotNote)
            }
            _ => false,
        };
        let taken = self.overlay.is_none() && self.ctx.input(|input| input.events.iter().any(asks));
        if taken {
            keys::consume(&self.ctx);
            spell::end(&self.ctx);
            egui::Popup::close_all(&self.ctx);
            self.requests.push(Request::Command(Command::JotNote));
        }
        taken
    }

    /// Returns whether the dialog stays open.
    pub(super) fn take_note(&mut self, jotting: &Jotting) -> bool {
        let Some(game) = self.game() else { return false };
        let note = match jotting.ui(&self.ctx, Some(game).filter(|_| !self.store.is_trying_out())) {
            Answer::Waiting => return true,
            Answer::Dismissed => None,
            Answer::Chose(note) => Some(note),
        };
        match note {
            Some(note) if self.store.is_trying_out() => _ = self.note_on_the_beat(note),
            note => self.requests.extend(note.map(|note| Request::of(Move::Notebook(NotebookMove::Jot(note))))),
        }
        self.jotted = Some(*jotting);
        false
    }
}
