//! The Restore screen: every file that has backups, and what each of them holds.

use egui::{Frame, Label, Panel, RichText, ScrollArea, Sides, Ui};

use crate::store::files::{Backup, Reason};
use crate::store::{BackedUp, BackupList};
use crate::ui::kit::when::when_at;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{jobs, theme, tile};

pub(crate) struct Restore {
    backups: BackupList,
    chosen: usize,
}

impl Restore {
    pub fn new(backups: BackupList) -> Self {
        Self { backups, chosen: 0 }
    }

    /// A file's name and kind, by the newest version that loads.
    fn title(&mut self, file: &BackedUp) -> (String, &'static str) {
        for backup in &file.versions {
            match self.backups.summary(backup) {
                Some(Ok(summary)) => return (summary.name.clone(), summary.kind),
                Some(Err(_)) => {}
                None => break,
            }
        }
        (file.file_name.clone(), "File")
    }

    /// Returns the backup to put back.
    pub fn ui(&mut self, ui: &mut Ui) -> Option<Backup> {
        let files = self.backups.files();
        if let Some(files) = files.as_deref().filter(|files| !files.is_empty()) {
            let side = Panel::left("backed-up files").resizable(false).frame(Frame::new().inner_margin(16));
            side.exact_size((ui.available_width() * 0.35).min(380.0)).show(ui, |ui| self.list(ui, files));
        }
        let page = Frame::new().inner_margin(16).show(ui, |ui| {
            ui.set_max_width(ui.available_width().min(820.0));
            ui.spacing_mut().item_spacing.y = 8.0;
            ui.heading(theme::title("Restore a backup", 28.0));
            let Some(files) = &files else {
                jobs::waiting(ui, "Looking for backups…");
                return None;
            };
            let Some(file) = files.get(self.chosen) else {
                ui.label("There are no backups yet. Start a game or make a character, and Jeddak keeps them for you.");
                return None;
            };
            ui.label(theme::quiet("Whatever you replace is kept here too, so you can change your mind."));
            ui.add_space(4.0);
            widgets::heading(ui, &self.title(file).0);
            let versions = ScrollArea::vertical().id_salt(self.chosen).auto_shrink(false).show(ui, |ui| {
                let numbered = (1..).zip(&file.versions);
                numbered.fold(None, |chosen, (number, it)| version(ui, number, it, &mut self.backups).or(chosen))
            });
            versions.inner
        });
        page.inner
    }

    fn list(&mut self, ui: &mut Ui, files: &[BackedUp]) {
        widgets::heading(ui, "Files with backups");
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            for (position, file) in files.iter().enumerate() {
                if is_far_below(ui) {
                    continue;
                }
                let (name, kind) = self.title(file);
                let state = if file.is_gone { "deleted or set aside" } else { &file.file_name };
                let label = format!("Backups of {name}, {}", file.file_name);
                let row = tile::show(ui, &label, tile::Kind::Choice(position == self.chosen), |ui| {
                    ui.add(Label::new(theme::strong(&name)).truncate());
                    ui.add(Label::new(theme::quiet(format!("{kind} · {state}"))).truncate());
                });
                if row.clicked() {
                    self.chosen = position;
                }
            }
        });
    }
}

/// Leaves room for a row that is not yet worth reading a file for.
fn is_far_below(ui: &mut Ui) -> bool {
    let is_far = ui.cursor().top() > ui.clip_rect().bottom() + 200.0;
    if is_far {
        ui.add_space(64.0);
    }
    is_far
}

fn version(ui: &mut Ui, number: usize, backup: &Backup, backups: &mut BackupList) -> Option<Backup> {
    if is_far_below(ui) {
        return None;
    }
    let summary = backups.summary(backup);
    let card = widgets::card(ui).inner_margin(12).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let head = |ui: &mut Ui| {
            ui.label(theme::strong(when_at(backup.time))).on_hover_text(backup.path.display().to_string());
            ui.label(RichText::new(why(backup.reason)).color(theme::palette(ui).brass));
        };
        let button = Button::new("Restore").name(format!("Restore version {number}"));
        let button = |ui: &mut Ui| summary.is_some_and(Result::is_ok) && ui.add(button).clicked();
        let (_, pressed) = Sides::new().height(theme::CONTROL).shrink_left().truncate().show(ui, head, button);
        match summary {
            None => ui.label(theme::quiet("Reading it…\n")),
            Some(Ok(summary)) => ui.label(&summary.detail),
            Some(Err(error)) => widgets::warning(ui, format!("Will not open: {}", error.cause)),
        };
        pressed
    });
    card.inner.then(|| backup.clone())
}

fn why(reason: Reason) -> &'static str {
    match reason {
        Reason::Routine => "",
        Reason::Removal => "Before a hero was removed",
        Reason::Deleted => "When it was deleted",
        Reason::Commented => "As typed, with its comments",
        Reason::Replaced => "Before it was replaced",
        Reason::Unsaved => "Changes that never reached the file",
        Reason::Damaged => "Damaged, and set aside",
    }
}
