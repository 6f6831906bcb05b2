//! The questions of the play screen. They sit over the map, and leave the roster in plain view.

mod arrivals;
mod quick_foe;
mod scenes;
mod switches;

use egui::{Align2, Color32, Frame, Id, Key, Modal, Ui, vec2};

use super::play::Play;
use crate::table::{Action, Table};
use crate::ui::kit::typing::kept;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{dialog, theme};
use crate::ui::message::route::DialogCommand;

const WIDTH: f32 = 560.0;
/// Clear of the top bar and the strip.
const TOP: f32 = 92.0;
/// In a window lower than this, a dialog needs that room too.
const LOW_WINDOW: f32 = 520.0;

/// A draft of one action.
trait Form {
    fn title(&self) -> &'static str;
    /// The words on the button that sends it.
    fn verb(&self) -> &'static str;
    fn ui(&mut self, ui: &mut Ui, play: &Play);
    /// A choice has been made that needs no button after it.
    fn is_answered(&self) -> bool {
        false
    }
    /// `None` while something has yet to be chosen.
    fn action(&self) -> Option<Action>;
}

#[derive(Default)]
pub struct Dialogs {
    open: Option<Box<dyn Form>>,
    /// The Enter that opened a dialog must not also answer it.
    seen: bool,
}

impl Dialogs {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn open(&mut self, command: DialogCommand, play: &Play) {
        let form: Box<dyn Form> = match command {
            DialogCommand::Reinforce => Box::new(arrivals::Reinforce::new(play)),
            DialogCommand::QuickFoe => Box::new(quick_foe::QuickFoe::new(&play.game.table)),
            DialogCommand::AddHero => Box::new(arrivals::AddHero::new(play)),
            DialogCommand::NextFight => Box::new(scenes::NextFight::new(play)),
            DialogCommand::EndScene => Box::new(scenes::EndScene::default()),
            DialogCommand::Switches => Box::new(switches::HouseRules(play.game.table.switches)),
        };
        *self = Self { open: Some(form), seen: false };
    }

    pub fn ask_for_quick_foe(&mut self, name: String, table: &Table) {
        *self = Self { open: Some(Box::new(quick_foe::QuickFoe::named(name, table))), seen: false };
    }

    pub fn ui(&mut self, ui: &mut Ui, play: &mut Play) {
        let Some(form) = &mut self.open else { return };
        let seen = std::mem::replace(&mut self.seen, true);
        let (id, room) = (Id::unique(form.title()), ui.ctx().content_rect().size());
        let top = if room.y < LOW_WINDOW { 6.0 } else { TOP };
        let modal = Modal::new(id)
            .area(Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, top)))
            .backdrop_color(Color32::TRANSPARENT)
            .frame(Frame::window(ui.style()).inner_margin(18));
        let answer = modal.show(ui.ctx(), |ui| {
            ui.set_width(WIDTH.min(room.x - 60.0));
            ui.spacing_mut().item_spacing.y = 8.0;
            ui.heading(theme::title(form.title(), 24.0));
            widgets::within_window(ui, top + 130.0, |ui| form.ui(ui, play));
            // A button that has the focus answers Enter itself.
            let entered =
                seen && ui.input(|input| input.key_pressed(Key::Enter)) && ui.memory(|m| m.focused().is_none());
            dialog::buttons(ui, |ui| {
                let action = form.action();
                let clicked =
                    ui.add_enabled(action.is_some(), Button::new(form.verb()).primary().key("Enter")).clicked();
                dialog::cancel_button(ui, "Cancel");
                action.filter(|_| clicked || entered || form.is_answered())
            })
        });
        let strayed = answer.backdrop_response.clicked();
        match dialog::Answer::of(answer) {
            dialog::Answer::Waiting => return,
            dialog::Answer::Dismissed => {}
            dialog::Answer::Chose(action) => play.send(action),
        }
        // A click outside may be a slip, so the numbers are there again next time.
        if !strayed {
            kept::used(ui.ctx());
        }
        kept::put_away(ui.ctx());
        self.open = None;
    }
}

fn field(ui: &mut Ui, caption: &str, contents: impl FnOnce(&mut Ui)) {
    widgets::captioned(ui, caption, 84.0, contents);
}

pub fn usual_foe(name: String, table: &Table) -> Option<Action> {
    quick_foe::QuickFoe::named(name, table).action()
}
