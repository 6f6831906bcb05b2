//! Questions about files, and the system's dialogs, which cannot be closed from here and so may outlast their questions.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError};

use super::dropping::Dropped;
use super::file_dialog::FileDialog;
use super::notices::Alert;
use super::{App, Overlay};
use crate::store::pictures::Origin;
use crate::store::{Refusal, Ticket};
use crate::ui::kit::dialog::Answer;
use crate::ui::message::{Command, Purpose};

#[derive(Default)]
pub(super) struct Questions {
    /// Whether to show the system's dialogs, beside the typed path.
    pub browses: bool,
    /// Where a file was last imported from or exported to.
    pub last_folder: Option<PathBuf>,
    /// The unsaved file that the dialog is finding a place for.
    pub copying: PathBuf,
    pub dropped: Option<Dropped>,
    pub system_dialogs: Vec<SystemDialog>,
}

pub(super) struct SystemDialog {
    purpose: Purpose,
    subject: Option<PathBuf>,
    answer: Receiver<Option<PathBuf>>,
}

impl App {
    pub(super) fn ask_for_file(&mut self, purpose: Purpose) {
        let (folder, stem) = self.suggestion(purpose);
        let folders =
            Vec::from_iter([folder, self.questions.last_folder.clone(), std::env::home_dir()].into_iter().flatten());
        let mut dialog = FileDialog::new(purpose, folders.first().cloned().unwrap_or_default(), stem);
        dialog.finding_folder = Some(self.store.first_present(folders));
        self.overlay = Some(Overlay::File(dialog));
    }

    /// Asks where to save a document whose own file cannot be written.
    pub(super) fn save_elsewhere(&mut self, path: PathBuf) {
        if self.game_path() == Some(&path) {
            self.run(Command::SaveAs);
        } else {
            self.questions.copying = path;
            self.ask_for_file(Purpose::SaveCopy);
        }
    }

    /// Shows the dialog and acts on its answer. Returns whether it stays open.
    pub(super) fn file_dialog(&mut self, dialog: &mut FileDialog) -> bool {
        match dialog.ui(&self.ctx, self.waiting.shown(&self.store).as_ref()) {
            Answer::Waiting => true,
            Answer::Dismissed => {
                dialog.task.iter().for_each(|(task, _)| self.store.cancel(*task));
                false
            }
            Answer::Chose(Origin::File(path)) => self.answer(dialog, path),
            Answer::Chose(copied) => {
                self.use_picture(dialog.purpose, copied);
                false
            }
        }
    }

    /// Returns whether the dialog stays open, to hear how its task ends.
    pub(super) fn answer(&mut self, dialog: &mut FileDialog, path: PathBuf) -> bool {
        let task = self.use_file(dialog.purpose, path.clone(), dialog.replacing.clone());
        if task.is_none() {
            self.questions.last_folder = path.parent().map(Into::into);
        }
        dialog.task = task.zip(Some(path));
        task.is_some()
    }

    /// A refusal is shown in the dialog that asked for the task, which stays open.
    pub(super) fn task_ended(&mut self, ticket: Ticket, result: Result<(), Refusal>) {
        let dialog = if let Some(Overlay::File(dialog)) = &mut self.overlay { Some(dialog) } else { None };
        let asker = dialog.and_then(|dialog| Some((dialog.task.take_if(|(task, _)| *task == ticket)?.1, dialog)));
        match (result, asker) {
            (Ok(()), Some((path, dialog))) => {
                if !matches!(dialog.purpose, Purpose::Open | Purpose::SaveAs | Purpose::ExportLog(_)) {
                    self.questions.last_folder = path.parent().map(Path::to_owned);
                }
                self.overlay = None;
            }
            (Ok(()), None) | (Err(Refusal::Cancelled(_)), _) => {}
            (Err(refusal), Some((_, dialog))) => dialog.refuse(refusal),
            (Err(Refusal::Unreadable(error)), None) => self.overlay = Some(Overlay::Alert(Alert::Unreadable(error))),
            (Err(refusal), None) => self.notice = Some(refusal.to_string()),
        }
    }

    /// Listens for the system's answer to the question that is open.
    pub fn await_system_dialog(&mut self, answer: Receiver<Option<PathBuf>>) {
        let Some(Overlay::File(dialog)) = &mut self.overlay else { return };
        dialog.browsing = true;
        let purpose = dialog.purpose;
        self.questions.system_dialogs.push(SystemDialog { purpose, subject: self.subject(purpose), answer });
    }

    /// Opens the system's dialog once its folder is known, and hands on an answer that has come. While some other
    /// question is open, that waits.
    pub(super) fn tend_system_dialogs(&mut self) {
        if let Some(Overlay::File(dialog)) = &mut self.overlay
            && dialog.has_found_folder()
            && self.questions.browses
            && let Some(answer) = dialog.browse(&self.ctx, self.desktop.window())
        {
            self.await_system_dialog(answer);
        }
        let asked = match &self.overlay {
            Some(Overlay::File(dialog)) if dialog.task.is_none() => Some(dialog.purpose),
            Some(_) => return,
            None => None,
        };
        let heard = self.questions.system_dialogs.iter().enumerate().find_map(|(at, dialog)| {
            match asked.is_none_or(|asked| asked == dialog.purpose).then(|| dialog.answer.try_recv())? {
                Ok(choice) => Some((at, choice)),
                Err(TryRecvError::Disconnected) => Some((at, None)),
                Err(TryRecvError::Empty) => None,
            }
        });
        let Some((at, choice)) = heard else { return };
        let SystemDialog { purpose, subject, .. } = self.questions.system_dialogs.remove(at);
        match choice {
            Some(path) if subject != self.subject(purpose) => {
                let done = if purpose.saves() { "Nothing was written to" } else { "Nothing was done with" };
                self.notice = Some(format!("{done} {}: what it was chosen for is no longer in view.", path.display()));
            }
            Some(path) => {
                let mut dialog = FileDialog::chosen(purpose, &path);
                self.overlay = None;
                if self.answer(&mut dialog, path) {
                    self.overlay = Some(Overlay::File(dialog));
                }
            }
            // A system that has no dialog answers as Cancel does, so the typed path stays.
            None => {
                if let Some(Overlay::File(dialog)) = &mut self.overlay {
                    dialog.browsing &= at < self.questions.system_dialogs.len();
                }
            }
        }
        self.ctx.request_repaint();
    }
}
