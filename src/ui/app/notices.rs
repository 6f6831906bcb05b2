//! What the app has to tell the narrator about files.

use egui::{Align, Frame, Key, Layout, Margin, Panel, Ui, ViewportCommand};

use super::App;
use crate::files::{ReadError, WriteError};
use crate::ui::dialog::{self, Answer};
use crate::ui::request::Request;
use crate::ui::widgets::{self, Button};
use crate::ui::{Command, theme};

pub(super) enum Alert {
    Unreadable(ReadError),
    /// Quitting would lose a game.
    Unsaved(WriteError),
}

enum Rescue {
    SaveAs,
    QuitAnyway,
}

impl App {
    /// The lines at the foot of the window. A failure to save stays for as long as it is true.
    pub(super) fn notices(&mut self, ui: &mut Ui) {
        let failures = self.writer.failures();
        if failures.is_empty() && self.notice.is_none() {
            return;
        }
        let frame = Frame::new().fill(theme::palette(ui).chosen).inner_margin(Margin::symmetric(12, 5));
        Panel::bottom("notices").frame(frame).resizable(false).show(ui, |ui| {
            for failure in failures {
                let rescue = (self.game_path() == Some(&failure.path)).then_some("Save elsewhere…");
                if line(ui, rescue, |ui| widgets::warning(ui, format!("{failure}. Jeddak keeps trying."))) {
                    self.requests.push(Request::Command(Command::SaveAs));
                }
            }
            self.notice.take_if(|notice| line(ui, Some("Dismiss"), |ui| ui.label(notice.as_str())));
        });
    }

    /// Shows the alert and acts on its answer. Returns whether it stays open.
    pub(super) fn alert(&mut self, alert: &Alert) -> bool {
        let failure = match alert {
            Alert::Unreadable(error) => {
                let answer = dialog::show(&self.ctx, "That file could not be opened", |ui| unreadable(ui, error));
                return matches!(answer, Answer::Waiting);
            }
            Alert::Unsaved(failure) => failure,
        };
        let is_open = self.game_path() == Some(&failure.path);
        let title = if is_open { "The game is not saved" } else { "A file is not saved" };
        match dialog::show(&self.ctx, title, |ui| unsaved(ui, failure, is_open)) {
            Answer::Waiting => return true,
            Answer::Dismissed => {}
            Answer::Chose(Rescue::SaveAs) => self.requests.push(Request::Command(Command::SaveAs)),
            Answer::Chose(Rescue::QuitAnyway) => {
                self.unsaved_games().for_each(|failure| self.writer.give_up(&failure.path));
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
        false
    }
}

/// Words that wrap, and perhaps a button at their right. Returns whether it was pressed.
fn line(ui: &mut Ui, button: Option<&str>, words: impl FnOnce(&mut Ui) -> egui::Response) -> bool {
    let row = ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        let pressed = button.is_some_and(|text| ui.add(Button::new(text)).clicked());
        ui.vertical(|ui| {
            ui.add_space(4.0);
            words(ui);
        });
        pressed
    });
    row.inner
}

fn unreadable(ui: &mut Ui, error: &ReadError) -> Option<()> {
    egui::ScrollArea::vertical().max_height(240.0).show(ui, |ui| {
        ui.add(egui::Label::new(error.to_string()).selectable(true));
    });
    ui.label(theme::quiet("Nothing on the disk has been changed."));
    let pressed = dialog::buttons(ui, |ui| ui.add(Button::new("OK").primary().key("Enter")).clicked());
    (pressed || ui.input(|input| input.key_pressed(Key::Enter))).then_some(())
}

fn unsaved(ui: &mut Ui, failure: &WriteError, is_open: bool) -> Option<Rescue> {
    ui.label(format!("{failure}."));
    ui.label(theme::quiet("If you quit now, whatever has happened since it was last saved is lost."));
    dialog::buttons(ui, |ui| {
        let save = is_open && ui.add(Button::new("Save as…").primary()).clicked();
        dialog::cancel_button(ui, "Cancel");
        let quit = ui.add(Button::new("Quit without saving")).clicked();
        save.then_some(Rescue::SaveAs).or(quit.then_some(Rescue::QuitAnyway))
    })
}
