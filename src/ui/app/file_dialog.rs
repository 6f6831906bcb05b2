//! Asks for a file: in the system's dialog, which may be missing or may hang, and at the same time by a typed path.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use egui::{Context, Ui};

use crate::game::Readers;
use crate::store::jobs::Job;
use crate::store::pictures::{self, Backdrop, Origin};
use crate::store::{Busy, Refusal, Ticket};
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::dropping;
use crate::ui::kit::widgets::{self, Button, Field};
use crate::ui::kit::{jobs, theme};
use crate::ui::message::Purpose;

/// How a purpose is put to the narrator.
struct Asking {
    title: &'static str,
    verb: &'static str,
    kind: &'static str,
    /// The first is added to a name that is saved without one.
    extensions: &'static [&'static str],
    saves: bool,
}

impl Purpose {
    fn asking(self) -> Asking {
        let open = |title, verb, kind, extensions| Asking { title, verb, kind, extensions, saves: false };
        let save = |title, verb, kind, extensions| Asking { title, verb, kind, extensions, saves: true };
        match self {
            Self::Open => open("Open a game", "Open file", "Jeddak game", &["ron"][..]),
            Self::SaveAs => save("Save the game as", "Save file", "Jeddak game", &["ron"][..]),
            Self::SaveCopy => save("Save a copy", "Save file", "Jeddak file", &["ron"]),
            Self::ExportGame | Self::ExportOtherGame => save("Export the game", "Export file", "Jeddak game", &["ron"]),
            Self::ExportLog(Readers::Players) => {
                save("Export the log, as the players saw it", "Export file", "Markdown", &["md"])
            }
            Self::ExportLog(Readers::Narrator) => {
                save("Export the full log, secrets and all", "Export file", "Markdown", &["md"])
            }
            Self::ExportOtherLog => save("Export the log", "Export file", "Markdown", &["md"]),
            Self::ExportRecap => save("Export the recap", "Export file", "Markdown", &["md"]),
            Self::ImportCharacter => open("Import a character file", "Import file", "Jeddak character", &["ron"]),
            Self::ExportCharacter => save("Export the character", "Export file", "Jeddak character", &["ron"]),
            Self::ExportCharacterWithNotes => {
                save("Export the character with your notes", "Export file", "Jeddak character", &["ron"])
            }
            Self::ImportAdventure => open(
                "Import notes or an adventure",
                "Import file",
                "Notes or adventure",
                &["md", "markdown", "txt", "ron"],
            ),
            Self::ImportEncounter => open("Import an encounter file", "Import file", "Jeddak encounter", &["ron"]),
            Self::ExportEncounter => save("Export the encounter", "Export file", "Jeddak encounter", &["ron"]),
            Self::ExportAdventure => save("Export the adventure", "Export file", "Jeddak adventure", &["ron"]),
            Self::BeatPicture => open("Choose a picture", "Use picture", "Picture", pictures::EXTENSIONS),
            Self::Background => {
                open("Choose a background", "Use picture", "Picture or Universal VTT map", Backdrop::EXTENSIONS)
            }
            Self::SavePdf => save("Save the pages as a PDF", "Save file", "PDF", &["pdf"]),
            Self::Handout => open("Choose a picture to show", "Show picture", "Picture", pictures::EXTENSIONS),
            Self::Portrait => open("Choose a portrait", "Use picture", "Picture", pictures::EXTENSIONS),
        }
    }

    /// Whether the file is to be written.
    pub fn saves(self) -> bool {
        self.asking().saves
    }

    pub fn is_for_a_picture(self) -> bool {
        matches!(self, Self::Portrait | Self::Background | Self::Handout | Self::BeatPicture)
    }

    /// Whether the file's name ends as this purpose expects.
    pub fn fits(self, path: &Path) -> bool {
        let found = path.extension().unwrap_or_default();
        self.asking().extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension))
    }

    fn extension(self) -> &'static str {
        self.asking().extensions.first().copied().unwrap_or_default()
    }
}

pub(crate) struct FileDialog {
    pub purpose: Purpose,
    /// Where a relative path starts.
    folder: PathBuf,
    typed: String,
    /// Looks whether that folder is there, or else for another.
    pub finding_folder: Option<Job<Option<PathBuf>>>,
    /// While the system's dialog is showing.
    pub browsing: bool,
    /// What the store is doing with the path that was chosen.
    pub task: Option<(Ticket, PathBuf)>,
    /// The existing file that one more press will replace.
    pub replacing: Option<PathBuf>,
    problem: Option<String>,
    wants_focus: bool,
}

impl FileDialog {
    /// `stem` is the name to suggest for a file that is saved, without its extension.
    pub fn new(purpose: Purpose, folder: PathBuf, stem: String) -> Self {
        Self {
            purpose,
            folder,
            typed: if purpose.saves() { format!("{stem}.{}", purpose.extension()) } else { String::new() },
            finding_folder: None,
            browsing: false,
            task: None,
            replacing: None,
            problem: None,
            wants_focus: true,
        }
    }

    /// For a path from the system's dialog, which has asked about replacing that very name, but not about one with an
    /// extension added.
    pub fn chosen(purpose: Purpose, path: &Path) -> Self {
        let dialog = Self::new(purpose, path.parent().unwrap_or(path).into(), String::new());
        Self { typed: path.display().to_string(), replacing: purpose.saves().then(|| path.into()), ..dialog }
    }

    /// True once, when the folder is settled.
    pub fn has_found_folder(&mut self) -> bool {
        let Some(found) = self.finding_folder.as_mut().and_then(Job::take) else { return false };
        found.into_iter().for_each(|folder| self.folder = folder);
        true
    }

    /// Opens the system's dialog as well. It is made here, as macOS demands, and awaited on a thread of its own.
    pub fn browse(&self, ctx: &Context, parent: Option<&winit::window::Window>) -> Option<Receiver<Option<PathBuf>>> {
        let Asking { title, kind, extensions, saves, .. } = self.purpose.asking();
        let either_case: Vec<_> = extensions.iter().flat_map(|&end| [end.to_owned(), end.to_uppercase()]).collect();
        let dialog = rfd::AsyncFileDialog::new().set_title(title).set_directory(&self.folder);
        let dialog = parent.into_iter().fold(dialog, rfd::AsyncFileDialog::set_parent).add_filter(kind, &either_case);
        if saves {
            await_choice(ctx, dialog.set_file_name(&self.typed).save_file())
        } else {
            await_choice(ctx, dialog.pick_file())
        }
    }

    /// Stays open, to say why the path that was chosen would not do.
    pub fn refuse(&mut self, refusal: Refusal) {
        (self.problem, self.wants_focus) = (Some(refusal.to_string()), true);
        self.replacing = if let Refusal::WouldReplace(path) = refusal { Some(path) } else { None };
    }

    pub fn ui(&mut self, ctx: &Context, busy: Option<&Busy>) -> Answer<Origin> {
        dialog::show(ctx, self.purpose.asking().title, |ui| self.contents(ui, busy))
    }

    fn contents(&mut self, ui: &mut Ui, busy: Option<&Busy>) -> Option<Origin> {
        ui.label(match (self.browsing, self.purpose.saves()) {
            (true, _) => "Choose in your system's file dialog, or type a path here.",
            (_, false) => dropping::hint(
                ui.ctx(),
                ["Type the file's path, or drop the file on this window.", "Type the file's path."],
            ),
            _ => "Type a name or a whole path.",
        });
        let field = ui.add(Field::new("Path", &mut self.typed));
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            field.request_focus();
            widgets::select_all(ui, field.id, &self.typed);
        }
        if field.changed() {
            (self.problem, self.replacing) = (None, None);
        }
        ui.label(theme::quiet(format!("Folder: {}", self.folder.display())));
        if let Some(busy) = busy {
            jobs::waiting(ui, &busy.words);
        } else if let Some(problem) = &self.problem {
            widgets::warning(ui, problem);
        }
        let path = resolve(&self.typed, &self.folder, std::env::home_dir()).filter(|_| self.task.is_none());
        let verb = if self.replacing.is_some() { "Replace file" } else { self.purpose.asking().verb };
        let (pressed, pasted) = dialog::buttons(ui, |ui| {
            let pressed = ui.add_enabled(path.is_some(), Button::new(verb).primary().key("Enter")).clicked();
            dialog::cancel_button(ui, "Cancel");
            (pressed, self.purpose.is_for_a_picture() && self.task.is_none() && paste_button(ui))
        });
        if pasted {
            return Some(Origin::Clipboard);
        }
        if Field::entered(&field) {
            self.wants_focus = true;
        } else if !pressed {
            return None;
        }
        path.map(Origin::File)
    }
}

pub(super) fn paste_button(ui: &mut Ui) -> bool {
    ui.add(Button::new("Paste").name("Paste a picture")).on_hover_text("Use the picture that you have copied").clicked()
}

fn await_choice(
    ctx: &Context,
    choice: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
) -> Option<Receiver<Option<PathBuf>>> {
    let (sender, receiver) = mpsc::channel();
    let ctx = ctx.clone();
    let spawned = thread::Builder::new().name("file dialog".into()).spawn(move || {
        let path = pollster::block_on(choice).map(|file| file.path().to_owned());
        sender.send(path).ok();
        ctx.request_repaint();
    });
    spawned.ok().map(|_| receiver)
}

/// A path as people type or paste it: perhaps in quotes, or starting from `~`.
fn resolve(typed: &str, folder: &Path, home: Option<PathBuf>) -> Option<PathBuf> {
    let typed = typed.trim();
    let bare = ['"', '\''].iter().find_map(|&quote| typed.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(typed);
    match (Path::new(bare).strip_prefix("~"), home) {
        _ if bare.is_empty() => None,
        (Ok(rest), Some(home)) => Some(home.join(rest)),
        _ => Some(folder.join(bare)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_path_may_be_relative_quoted_or_from_home() {
        let path = |typed| resolve(typed, Path::new("/games"), Some("/home".into()));
        assert_eq!(path("Sola's night.ron"), Some("/games/Sola's night.ron".into()));
        assert_eq!(path(" \"/stick/a b.ron\" "), Some("/stick/a b.ron".into()));
        assert_eq!(path("~/a.ron"), Some("/home/a.ron".into()));
        assert_eq!(path("  "), None);
    }
}
