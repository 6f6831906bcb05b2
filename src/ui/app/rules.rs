//! Going to the Rules tab, and back to exactly where the narrator was.

use egui::{Event, Key, Popup};

use super::{App, Screen};
use crate::ui::message::{Command, keys};
use crate::ui::screens::reference::RulesTab;

impl App {
    pub(super) fn toggle_rules(&mut self) {
        self.screen = match std::mem::replace(&mut self.screen, Screen::Play) {
            Screen::Rules { back, focus, .. } => {
                // The next digit belongs to the box on the card that was waiting for it.
                self.ctx.memory_mut(|memory| focus.into_iter().for_each(|id| memory.request_focus(id)));
                *back
            }
            back => {
                let focus = self.ctx.memory(|memory| memory.focused());
                Screen::Rules { rules: Box::new(RulesTab::new()), back: Box::new(back), focus }
            }
        };
    }

    /// Unlike other shortcuts, F1 works from a text box, and the ways back work from the search.
    pub(super) fn take_rules_key(&mut self) -> bool {
        let is_open = matches!(self.screen, Screen::Rules { .. });
        let toggles = |event: &Event| match *event {
            Event::Key { key, pressed: true, repeat: false, modifiers, .. } => match Command::for_key(key, modifiers) {
                Some(Command::Rules) => is_open || key == Key::F1,
                command => is_open && command == Some(Command::Cancel),
            },
            _ => false,
        };
        let taken = !Popup::is_any_open(&self.ctx) && self.ctx.input(|input| input.events.iter().any(toggles));
        if taken {
            keys::consume(&self.ctx);
            self.toggle_rules();
        }
        taken
    }
}
