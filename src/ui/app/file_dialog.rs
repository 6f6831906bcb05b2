//! Asks for a file: in the system's dialog, which may be missing or may hang, and at the same time by a typed path.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use egui::{Context, Ui};

use crate::game::Readers;
use crate::store::files::WriteError;
use crate::store::pictures::Backdrop;
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button, Field};
use crate::ui::message::Purpose;

/// A missing dialog answers exactly as a cancelled one does, but sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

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
            Self::ImportEncounter => open("Import an encounter file", "Import file", "Jeddak encounter", &["ron"]),
            Self::ExportEncounter => save("Export the encounter", "Export file", "Jeddak encounter", &["ron"]),
            Self::Background => {
                open("Choose a background", "Use picture", "Picture or Universal VTT map", Backdrop::EXTENSIONS)
            }
            Self::SavePdf => save("Save the pages as a PDF", "Save file", "PDF", &["pdf"]),
            Self::Portrait => open("Choose a portrait", "Use picture", "Picture", &["png", "jpg", "jpeg", "webp"]),
        }
    }

    /// Whether the file is to be written.
    pub fn saves(self) -> bool {
        self.asking().saves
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

/// What the system's dialog answered, and how long it took.
pub(crate) type Choice = (Option<PathBuf>, Duration);

type Vet<'a> = &'a dyn Fn(&Path) -> Result<(), WriteError>;

pub(crate) struct FileDialog {
    pub purpose: Purpose,
    /// Where a relative path starts.
    folder: PathBuf,
    typed: String,
    edited: bool,
    /// While the system's dialog is showing.
    pub browsing: bool,
    /// Its answer, until that is acted on.
    pub heard: Option<Choice>,
    /// The existing file that one more press will replace.
    replacing: Option<PathBuf>,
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
            edited: false,
            browsing: false,
            heard: None,
            replacing: None,
            problem: None,
            wants_focus: true,
        }
    }

    /// Opens the system's dialog as well. It is made here, as macOS demands, and awaited on a thread of its own.
    pub fn browse(&self, ctx: &Context) -> Option<Receiver<Choice>> {
        let Asking { title, kind, extensions, saves, .. } = self.purpose.asking();
        let either_case: Vec<_> = extensions.iter().flat_map(|&end| [end.to_owned(), end.to_uppercase()]).collect();
        let dialog = rfd::AsyncFileDialog::new().set_title(title).set_directory(&self.folder);
        let dialog = dialog.add_filter(kind, &either_case);
        if saves {
            await_choice(ctx, dialog.set_file_name(&self.typed).save_file())
        } else {
            await_choice(ctx, dialog.pick_file())
        }
    }

    /// Stays open, to say why the path that was chosen would not do.
    pub fn refuse(&mut self, problem: String) {
        (self.problem, self.replacing, self.wants_focus) = (Some(problem), None, true);
    }

    /// `vet` says why a path must not be written, so that nobody is asked about replacing it.
    pub fn ui(&mut self, ctx: &Context, vet: Vet) -> Answer<PathBuf> {
        match self.system_answer(vet) {
            Answer::Waiting => dialog::show(ctx, self.purpose.asking().title, |ui| self.contents(ui, vet)),
            answer => answer,
        }
    }

    fn system_answer(&mut self, vet: Vet) -> Answer<PathBuf> {
        let Some(choice) = self.heard.take() else { return Answer::Waiting };
        self.browsing = false;
        match choice {
            (Some(path), _) => {
                self.typed = path.display().to_string();
                // The system has asked about replacing that very name, but not one with an extension added.
                self.replacing = Some(path.clone());
                self.choose(path, vet).map_or(Answer::Waiting, Answer::Chose)
            }
            (None, took) if took > QUICKEST_CANCEL && !self.edited => Answer::Dismissed,
            (None, _) => Answer::Waiting,
        }
    }

    fn contents(&mut self, ui: &mut Ui, vet: Vet) -> Option<PathBuf> {
        ui.label(match (self.browsing, self.purpose.saves()) {
            (true, _) => "Choose in your system's file dialog, or type a path here.",
            (_, false) => "Type the file's path, or drop the file on this window.",
            _ => "Type a name or a whole path.",
        });
        let field = ui.add(Field::new("Path", &mut self.typed));
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            field.request_focus();
            widgets::select_all(ui, field.id, &self.typed);
        }
        if field.changed() {
            (self.problem, self.replacing, self.edited) = (None, None, true);
        }
        ui.label(theme::quiet(format!("Folder: {}", self.folder.display())));
        if let Some(problem) = &self.problem {
            widgets::warning(ui, problem);
        }
        let path = resolve(&self.typed, &self.folder, std::env::home_dir());
        let verb = if self.replacing.is_some() { "Replace file" } else { self.purpose.asking().verb };
        let pressed = dialog::buttons(ui, |ui| {
            let pressed = ui.add_enabled(path.is_some(), Button::new(verb).primary().key("Enter")).clicked();
            dialog::cancel_button(ui, "Cancel");
            pressed
        });
        if Field::entered(&field) {
            self.wants_focus = true;
        } else if !pressed {
            return None;
        }
        self.choose(path?, vet)
    }

    /// The path to use, unless it would replace a file that has not been asked about.
    fn choose(&mut self, mut path: PathBuf, vet: Vet) -> Option<PathBuf> {
        if !self.purpose.saves() {
            return Some(path);
        }
        if path.extension().is_none() && !path.is_dir() {
            path.set_extension(self.purpose.extension());
        }
        if let Err(error) = vet(&path) {
            self.refuse(error.to_string());
            return None;
        }
        if path.is_file() && self.replacing.as_ref() != Some(&path) {
            self.problem = Some(format!("{} already exists. Replace it?", path.display()));
            self.replacing = Some(path);
            return None;
        }
        Some(path)
    }
}

fn await_choice(
    ctx: &Context,
    choice: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
) -> Option<Receiver<Choice>> {
    let (sender, receiver) = mpsc::channel();
    let (ctx, started) = (ctx.clone(), Instant::now());
    let spawned = thread::Builder::new().name("file dialog".into()).spawn(move || {
        let path = pollster::block_on(choice).map(|file| file.path().to_owned());
        sender.send((path, started.elapsed())).ok();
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

    fn answered(path: Option<PathBuf>, took: Duration) -> Answer<PathBuf> {
        let dialog = FileDialog::new(Purpose::SaveAs, PathBuf::new(), String::new());
        FileDialog { heard: Some((path, took)), ..dialog }.system_answer(&|_| Ok(()))
    }

    #[test]
    fn a_missing_system_dialog_leaves_the_typed_path_but_a_cancelled_one_closes_it() {
        assert!(matches!(answered(None, Duration::ZERO), Answer::Waiting));
        assert!(matches!(answered(None, Duration::from_secs(3)), Answer::Dismissed));
    }

    #[test]
    fn an_added_extension_never_replaces_a_file_unasked() {
        let folder = tempfile::tempdir().unwrap();
        let existing = folder.path().join("night.ron");
        std::fs::write(&existing, "").unwrap();
        assert!(matches!(answered(Some(folder.path().join("night")), Duration::ZERO), Answer::Waiting));
        assert!(matches!(answered(Some(existing.clone()), Duration::ZERO), Answer::Chose(path) if path == existing));
    }
}
