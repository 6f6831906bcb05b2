//! The Restore screen: every file that has backups, and what each of them holds.

use std::cmp::Reverse;

use egui::{Frame, Label, Panel, RichText, ScrollArea, Sides, Ui};

use crate::store::files::{Backup, Backups, ReadError, Reason};
use crate::store::{Library, Summary};
use crate::ui::kit::when::when_at;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{theme, tile};

/// A backup, which is read when it first comes into view.
struct Version {
    backup: Backup,
    summary: Option<Result<Summary, ReadError>>,
}

impl Version {
    fn summary(&mut self, library: &Library) -> &Result<Summary, ReadError> {
        self.summary.get_or_insert_with(|| library.summarise(&self.backup.path))
    }
}

struct Kept {
    file_name: String,
    is_gone: bool,
    /// Newest first.
    versions: Vec<Version>,
}

impl Kept {
    /// Its name and kind, by the newest version that loads.
    fn title(&mut self, library: &Library) -> (String, &'static str) {
        let mut good = self.versions.iter_mut().filter_map(|version| version.summary(library).as_ref().ok());
        good.next().map_or_else(|| (self.file_name.clone(), "File"), |summary| (summary.name.clone(), summary.kind))
    }
}

pub(crate) struct Restore {
    files: Vec<Kept>,
    chosen: usize,
}

impl Restore {
    pub fn new(backups: &Backups) -> Self {
        let kept = backups.files().map(|path| Kept {
            file_name: path.file_name().unwrap_or_default().display().to_string(),
            is_gone: !path.exists(),
            versions: backups.of(&path).into_iter().map(|backup| Version { backup, summary: None }).collect(),
        });
        let mut files: Vec<_> = kept.filter(|file| !file.versions.is_empty()).collect();
        // Settings change whenever a game is opened, and are seldom what is looked for.
        files.sort_by_key(|file| {
            (file.file_name == "settings.ron", Reverse(file.versions.first().map(|newest| newest.backup.time)))
        });
        Self { files, chosen: 0 }
    }

    /// Returns the backup to put back.
    pub fn ui(&mut self, ui: &mut Ui, library: &Library) -> Option<Backup> {
        if !self.files.is_empty() {
            let side = Panel::left("backed-up files").resizable(false).frame(Frame::new().inner_margin(16));
            side.exact_size((ui.available_width() * 0.35).min(380.0)).show(ui, |ui| self.list(ui, library));
        }
        let page = Frame::new().inner_margin(16).show(ui, |ui| {
            ui.set_max_width(ui.available_width().min(820.0));
            ui.spacing_mut().item_spacing.y = 8.0;
            ui.heading(theme::title("Restore a backup", 28.0));
            let Some(file) = self.files.get_mut(self.chosen) else {
                ui.label("There are no backups yet. Start a game or make a character, and Jeddak keeps them for you.");
                return None;
            };
            ui.label(theme::quiet("Whatever you replace is kept here too, so you can change your mind."));
            ui.add_space(4.0);
            widgets::heading(ui, &file.title(library).0);
            let versions = ScrollArea::vertical().id_salt(self.chosen).auto_shrink(false).show(ui, |ui| {
                let numbered = (1..).zip(&mut file.versions);
                numbered.fold(None, |chosen, (number, it)| version(ui, number, it, library).or(chosen))
            });
            versions.inner
        });
        page.inner
    }

    fn list(&mut self, ui: &mut Ui, library: &Library) {
        widgets::heading(ui, "Files with backups");
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            for (position, file) in self.files.iter_mut().enumerate() {
                if is_far_below(ui) {
                    continue;
                }
                let (name, kind) = file.title(library);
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

fn version(ui: &mut Ui, number: usize, version: &mut Version, library: &Library) -> Option<Backup> {
    if is_far_below(ui) {
        return None;
    }
    let backup = version.backup.clone();
    let summary = version.summary(library);
    let card = widgets::card(ui).inner_margin(12).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let head = |ui: &mut Ui| {
            ui.label(theme::strong(when_at(backup.time))).on_hover_text(backup.path.display().to_string());
            ui.label(RichText::new(why(backup.reason)).color(theme::palette(ui).brass));
        };
        let button = Button::new("Restore").name(format!("Restore version {number}"));
        let button = |ui: &mut Ui| summary.is_ok() && ui.add(button).clicked();
        let (_, pressed) = Sides::new().height(theme::CONTROL).shrink_left().truncate().show(ui, head, button);
        match summary {
            Ok(summary) => ui.label(&summary.detail),
            Err(error) => widgets::warning(ui, format!("Will not open: {}", error.cause)),
        };
        pressed
    });
    card.inner.then_some(backup)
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
