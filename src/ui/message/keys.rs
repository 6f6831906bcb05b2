//! Decides whether a key press is a shortcut, or belongs to the control that has the focus.

use std::collections::{HashMap, VecDeque};

use egui::output::OutputEvent;
use egui::{Context, Event, FocusDirection, FullOutput, Key, Modifiers, Popup, RawInput, Role, ViewportId};

use super::command::Command;
use super::layouts;

/// A key press that the app itself may answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    Command(Command),
    /// The digits 1 to 9 and 0, as positions 0 to 9.
    Position(usize),
}

/// Hands egui one key press a frame, with a quiet frame after it.
///
/// A quick typist, or a slow frame, puts several presses in one frame, and each may change what the next one means:
/// a digit opens the card, the card moves the focus, and the next digit is a count of successes.
#[derive(Default)]
pub(crate) struct Keys {
    held_back: VecDeque<Event>,
    settling: bool,
    /// What each physical key that is down meant when it was pressed.
    down: HashMap<Key, Key>,
    /// As the last frame ended. By the time this one starts, Esc has already taken the focus away.
    typing: bool,
    /// Whether the focused text box has said, in this frame and in the last, that it has nothing of its own to undo.
    undo_lent: (bool, bool),
    /// As the last frame ended: Esc in mid-drag ends the drag, and nothing else.
    dragging: bool,
    /// The role of the control that gained the focus last.
    focused_role: Option<Role>,
}

impl Keys {
    /// `digit` passes from a key's press to the character that it types.
    fn apply_layout(&self, event: &mut Event, digit: &mut Option<Key>) {
        match event {
            Event::Key { key, physical_key, modifiers, pressed, .. } => {
                *modifiers = layouts::without_alt_gr(*key, *modifiers);
                let wants_digits = !self.typing || self.focused_role == Some(Role::SpinButton);
                let meant = layouts::digit(*key, *physical_key, *modifiers).filter(|_| wants_digits);
                (*key, *digit) = (meant.unwrap_or(*key), meant.filter(|_| *pressed));
            }
            Event::Text(text) => digit.take().into_iter().for_each(|digit| *text = digit.symbol_or_name().into()),
            _ => {}
        }
    }

    /// If Shift is let go first, `+` comes up as `=`. egui would then take every later `+` for a held key's repeat.
    fn match_release(&mut self, event: &mut Event) {
        match event {
            Event::Key { key, physical_key: Some(physical), pressed: true, .. } => {
                self.down.entry(*physical).or_insert(*key);
            }
            Event::Key { key, physical_key: Some(physical), .. } => *key = self.down.remove(physical).unwrap_or(*key),
            Event::WindowFocused(false) => self.down.clear(),
            _ => {}
        }
    }
}

impl egui::Plugin for Keys {
    fn debug_name(&self) -> &'static str {
        "keys"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if input.viewport_id != ViewportId::ROOT {
            return;
        }
        self.typing = ctx.text_edit_focused();
        self.undo_lent = (false, self.undo_lent.0);
        self.dragging = ctx.dragged_id().is_some();
        input.events.iter_mut().for_each(|event| self.match_release(event));
        for event in &mut input.events {
            if let Event::Paste(text) = event {
                *text = crate::legible::pasted(text);
            }
        }
        self.held_back.extend(input.events.drain(..));
        let mut spent = std::mem::take(&mut self.settling);
        // egui gives a press to whatever is under the frame's last position, which a flick has carried off the token.
        let mut grabbed = false;
        // Only a frame's first press is read as a command, so one must not follow typing.
        let mut edited = false;
        let mut digit = None;
        while let Some(mut event) = self.held_back.pop_front_if(|event| match event {
            Event::PointerMoved(_) => !grabbed,
            _ => !is_press(event) || !(spent || (edited && !only_edits(event))),
        }) {
            self.apply_layout(&mut event, &mut digit);
            grabbed |= matches!(event, Event::PointerButton { pressed: true, .. });
            if is_press(&event) && self.typing && only_edits(&event) {
                edited = true;
            } else if is_press(&event) {
                (spent, self.settling) = (true, true);
            }
            input.events.push(event);
        }
    }

    fn on_end_pass(&mut self, ui: &mut egui::Ui) {
        if self.settling || !self.held_back.is_empty() {
            ui.ctx().request_repaint();
        }
    }

    fn output_hook(&mut self, _ctx: &Context, output: &mut FullOutput) {
        for event in &output.platform_output.events {
            if let OutputEvent::FocusGained(info) = event {
                self.focused_role = Some(info.role);
            }
        }
    }
}

fn is_press(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. })
}

/// Whether this press can be nothing but typing.
fn only_edits(event: &Event) -> bool {
    matches!(event, Event::Key { key, modifiers, .. } if !modifiers.command && !matches!(key, Key::Enter | Key::Escape | Key::Tab | Key::F3))
}

/// The command that a text box has no use for. AltGr, which types signs, may arrive as Ctrl with Alt.
fn past_typing(key: Key, held: Modifiers) -> Option<Command> {
    Command::for_key(key, held).filter(|command| held.command && !held.alt && command.works_while_typing())
}

/// This frame's press, unless a text box, a drag, a menu, a dialog or a focused button has a better claim to it.
pub(crate) fn press(ctx: &Context) -> Option<Press> {
    let (typing, undo_lent, dragging, role) =
        ctx.with_plugin(|keys: &mut Keys| (keys.typing, keys.undo_lent.1, keys.dragging, keys.focused_role))?;
    if dragging || Popup::is_any_open(ctx) || ctx.memory(|memory| memory.top_modal_layer().is_some()) {
        return None;
    }
    let (key, repeat, held) = ctx.input(|input| {
        input.events.iter().find_map(|event| match *event {
            Event::Key { key, pressed: true, repeat, modifiers, .. } => Some((key, repeat, modifiers)),
            _ => None,
        })
    })?;
    let undoes = undo_lent && matches!(Command::for_key(key, held), Some(Command::Undo | Command::Redo));
    if typing && !undoes && past_typing(key, held).is_none() {
        return None;
    }
    let tabbed_to = ctx.memory(|memory| memory.focused_via()).is_some_and(|via| via != FocusDirection::None);
    if key == Key::Enter && tabbed_to && !matches!(role, Some(Role::SpinButton | Role::TextInput)) {
        return None;
    }
    match Command::for_key(key, held) {
        Some(command) => (!repeat || command.repeats()).then_some(Press::Command(command)),
        None if repeat || held.alt || !held.matches_logically(Modifiers::NONE) => None,
        None => layouts::position(key).map(Press::Position),
    }
}

/// Lets Undo and Redo past the focused text box. Call it in each frame while that holds.
pub(crate) fn lend_undo(ctx: &Context) {
    ctx.with_plugin(|keys: &mut Keys| keys.undo_lent.0 = true);
}

/// Hides this frame's press, and the character that it typed, from the views.
pub(crate) fn consume(ctx: &Context) {
    let is_typed = |event: &Event| matches!(event, Event::Key { pressed: true, .. } | Event::Text(_));
    ctx.input_mut(|input| input.events.retain(|event| !is_typed(event)));
}
