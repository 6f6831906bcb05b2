//! What the app has to tell the narrator about files.

use std::path::PathBuf;

use egui::{Align, Frame, Key, Layout, Margin, Panel, Ui, ViewportCommand};

use super::{App, Overlay};
use crate::store::files::{Failure, Plight, ReadError, WriteError};
use crate::store::{Busy, Offer, Store, Ticket, Trouble, file_name};
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::when::when_at;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{jobs, theme};

/// The most of the window's height that the lines take before they scroll.
const MOST_HEIGHT: f32 = 0.3;
/// The rest wait their turn.
const MOST_OFFERS: usize = 10;

pub(super) enum Alert {
    Unreadable(ReadError),
    /// Quitting would lose changes.
    Unsaved(WriteError),
}

type Remedy = fn(&mut App, PathBuf);

/// The task that the narrator is waiting for.
#[derive(Default)]
pub(super) struct Waiting {
    since: Option<(Ticket, f64)>,
    is_long: bool,
}

impl Waiting {
    fn note(&mut self, ctx: &egui::Context, store: &Store) {
        let (was, now) = (self.since, ctx.input(|input| input.time));
        self.since = store.busy().map(|busy| was.filter(|was| was.0 == busy.ticket).unwrap_or((busy.ticket, now)));
        self.is_long = self.since.is_some_and(|(_, since)| jobs::is_long(ctx, since));
    }

    pub fn shown(&self, store: &Store) -> Option<Busy> {
        store.busy().filter(|_| self.is_long)
    }
}

enum Rescue {
    SaveAs,
    QuitAnyway,
}

impl App {
    /// The lines at the foot of the window. A failure to save stays for as long as it is true.
    pub(super) fn notices(&mut self, ui: &mut Ui) {
        self.waiting.note(&self.ctx, &self.store);
        // A file dialog shows the progress of its own task.
        let busy = self.waiting.shown(&self.store).filter(|_| !matches!(self.overlay, Some(Overlay::File(_))));
        let failures = self.store.failures();
        if busy.is_none() && failures.is_empty() && self.notice.is_none() && self.store.offers().is_empty() {
            return;
        }
        let frame = Frame::new().fill(theme::palette(ui).chosen).inner_margin(Margin::symmetric(12, 5));
        Panel::bottom("notices").frame(frame).resizable(false).show(ui, |ui| {
            widgets::within_window(ui, ui.ctx().content_rect().height() * (1.0 - MOST_HEIGHT), |ui| {
                if let Some(Busy { ticket, words, can_cancel }) = busy
                    && line(ui, can_cancel.then_some(("Cancel", ())), &words, |ui| jobs::waiting(ui, &words)).is_some()
                {
                    self.store.cancel(ticket);
                }
                failures.iter().for_each(|failure| self.failure_line(ui, failure));
                let offers: Vec<_> = self.store.offers().iter().take(MOST_OFFERS).cloned().collect();
                offers.iter().for_each(|offer| self.offer_line(ui, offer));
                self.notice.take_if(|notice| {
                    line(ui, [("Dismiss", ())], "", |ui| {
                        let label = ui.label(notice.as_str());
                        widgets::announce(&label);
                        label
                    })
                    .is_some()
                });
            });
        });
    }

    fn failure_line(&mut self, ui: &mut Ui, Failure { error, plight }: &Failure) {
        let file = file_name(&error.path);
        let name =
            self.library().entry_at(&error.path).map_or_else(|| file.clone(), |it| format!("{}'s file", it.name()));
        let chosen = if *plight == Plight::Disputed {
            let theirs =
                self.store.their_version(&error.path).map(|theirs| format!(", and now {theirs}")).unwrap_or_default();
            let words = format!("{name} was changed outside this window{theirs}. Both versions are kept.");
            let choices: [(_, Remedy); 2] = [
                ("Keep mine", |app, path| app.store.keep_ours(path)),
                ("Use the other", |app, path| app.store.take_theirs(path)),
            ];
            line(ui, choices, &file, |ui| widgets::warning(ui, words))
        } else {
            let choices: [(_, Remedy); 1] = [("Save elsewhere…", Self::save_elsewhere)];
            let kept = if *plight == Plight::BackedUp { ", and your changes are safe among the backups" } else { "" };
            line(ui, choices, &file, |ui| widgets::warning(ui, format!("{error}. Jeddak keeps trying{kept}.")))
        };
        if let Some(remedy) = chosen {
            remedy(self, error.path.clone());
        }
    }

    fn offer_line(&mut self, ui: &mut Ui, Offer { path, trouble, backup, name }: &Offer) {
        let file = file_name(path);
        let offer = backup.as_ref().map_or_else(
            || "It has no good backup.".into(),
            |backup| format!("Newest good backup: {}.", when_at(backup.time)),
        );
        let name = name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
        let trouble = match trouble {
            Trouble::SetAside(damage) => format!("was {damage}, and has been set aside among the backups"),
            Trouble::Unreadable { fault, .. } => format!("will not open, and is left for you to mend ({fault})"),
            Trouble::Behind => "never got your last changes, which are safe among the backups".into(),
        };
        let words = format!("{name}{file} {trouble}. {offer}");
        let choices = [("Dismiss", None)].into_iter().chain(backup.as_ref().map(|backup| ("Restore", Some(backup))));
        match line(ui, choices, &file, |ui| widgets::warning(ui, words)) {
            Some(Some(backup)) => self.store.restore(backup.clone()),
            Some(None) => self.store.decline(path.clone()),
            None => {}
        }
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
        let worst = self.store.at_risk().iter().map(|failure| failure.plight).max().unwrap_or(Plight::BackedUp);
        match dialog::show(&self.ctx, title, |ui| unsaved(ui, failure, worst)) {
            Answer::Waiting => return true,
            Answer::Dismissed => {}
            Answer::Chose(Rescue::SaveAs) => self.save_elsewhere(failure.path.clone()),
            Answer::Chose(Rescue::QuitAnyway) => {
                self.store.give_up_unsaved();
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
        false
    }
}

/// Words that wrap, and at their right a button for each choice, whose name says what `file` it is for.
fn line<T>(
    ui: &mut Ui,
    choices: impl IntoIterator<Item = (&'static str, T)>,
    file: &str,
    words: impl FnOnce(&mut Ui) -> egui::Response,
) -> Option<T> {
    let row = ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        let pressed = choices.into_iter().fold(None, |pressed, (text, choice)| {
            let button = Button::new(text).name(format!("{text} {file}").trim_end());
            ui.add(button).clicked().then_some(choice).or(pressed)
        });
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

fn unsaved(ui: &mut Ui, failure: &WriteError, plight: Plight) -> Option<Rescue> {
    ui.label(format!("{failure}."));
    ui.label(theme::quiet(match plight {
        Plight::Disputed => {
            "If you quit now, the other version stays in the file, and yours is under Restore a backup."
        }
        Plight::BackedUp => "If you quit now, your changes stay among the backups, and are offered at the next start.",
        Plight::InMemoryOnly => "If you quit now, whatever has happened since it was last saved is lost.",
    }));
    dialog::buttons(ui, |ui| {
        let save = ui.add(Button::new("Save as…").primary()).clicked();
        dialog::cancel_button(ui, "Cancel");
        let quit = ui.add(Button::new("Quit without saving")).clicked();
        save.then_some(Rescue::SaveAs).or(quit.then_some(Rescue::QuitAnyway))
    })
}
