//! Questions about files: what each is about, what it may replace, and the system's dialogs, which cannot be closed
//! from here and so may outlast their questions.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use super::file_dialog::{Choice, FileDialog};
use super::{App, Overlay};
use crate::game::Game;
use crate::other_games::OtherGame;
use crate::rules::Character;
use crate::store::Settings;
use crate::store::files::{Document as _, Output, WriteError};
use crate::table::Encounter;
use crate::ui::message::Purpose;
use crate::ui::screens::printing::Preview;

pub(super) struct SystemDialog {
    purpose: Purpose,
    subject: Option<PathBuf>,
    answer: Receiver<Choice>,
}

impl App {
    pub(super) fn ask_in(&mut self, purpose: Purpose, folder: PathBuf, stem: String) {
        let dialog = FileDialog::new(purpose, folder, stem);
        let answer = self.launch.system_dialogs.then(|| dialog.browse(&self.ctx)).flatten();
        self.overlay = Some(Overlay::File(dialog));
        answer.into_iter().for_each(|answer| self.await_system_dialog(answer));
    }

    /// Listens for the system's answer to the question that is open, and for how long it took.
    pub fn await_system_dialog(&mut self, answer: Receiver<(Option<PathBuf>, Duration)>) {
        let Some(Overlay::File(dialog)) = &mut self.overlay else { return };
        dialog.browsing = true;
        let purpose = dialog.purpose;
        self.system_dialogs.push(SystemDialog { purpose, subject: self.subject(purpose), answer });
    }

    /// Hands on an answer that has come. While some other question is open, it waits.
    pub(super) fn hear_system_dialogs(&mut self) {
        let asked = match &self.overlay {
            Some(Overlay::File(dialog)) => Some(dialog.purpose),
            Some(_) => return,
            None => None,
        };
        let heard = self.system_dialogs.iter().enumerate().find_map(|(at, dialog)| {
            match asked.is_none_or(|asked| asked == dialog.purpose).then(|| dialog.answer.try_recv())? {
                Ok(choice) => Some((at, choice)),
                Err(TryRecvError::Disconnected) => Some((at, (None, Duration::ZERO))),
                Err(TryRecvError::Empty) => None,
            }
        });
        let Some((at, choice)) = heard else { return };
        let SystemDialog { purpose, subject, .. } = self.system_dialogs.remove(at);
        let is_newest = at == self.system_dialogs.len();
        match &choice.0 {
            Some(path) if subject != self.subject(purpose) => {
                let done = if purpose.saves() { "Nothing was written to" } else { "Nothing was done with" };
                self.notice = Some(format!("{done} {}: what it was chosen for is no longer in view.", path.display()));
            }
            None if asked.is_none() || !is_newest => {}
            _ => {
                let asked_again = Overlay::File(FileDialog::new(purpose, self.usual_folder(), String::new()));
                if let Overlay::File(dialog) = self.overlay.get_or_insert(asked_again) {
                    dialog.heard = Some(choice);
                }
            }
        }
        self.ctx.request_repaint();
    }

    /// What a question would be about if it were asked now, so that a late answer is never used for something else.
    fn subject(&self, purpose: Purpose) -> Option<PathBuf> {
        let game = self.game_path().map(PathBuf::from);
        let character = self.shown::<Character>().map(|sheet| sheet.id.as_str().into());
        let encounter = self.shown::<Encounter>().map(|encounter| encounter.id.as_str().into());
        match purpose {
            Purpose::Open | Purpose::ImportCharacter | Purpose::ImportEncounter => None,
            Purpose::SaveAs | Purpose::ExportGame | Purpose::ExportLog(_) | Purpose::ExportRecap => game,
            Purpose::SaveCopy => Some(self.rescues.copying.clone()),
            Purpose::ExportCharacter | Purpose::ExportCharacterWithNotes | Purpose::Portrait => character,
            Purpose::Background if self.playing().is_some() => game,
            Purpose::ExportEncounter | Purpose::Background => encounter,
            Purpose::ExportOtherGame | Purpose::ExportOtherLog => self.shown::<OtherGame>().map(|it| (&it.id).into()),
            Purpose::SavePdf => self.preview().map(Preview::stem).map(Into::into),
        }
    }

    /// What would be written.
    pub(super) fn output(&self, purpose: Purpose) -> Option<Output> {
        let copied = &self.rescues.copying;
        Some(match purpose {
            Purpose::Open | Purpose::ImportCharacter | Purpose::ImportEncounter => return None,
            Purpose::Portrait | Purpose::Background => return None,
            Purpose::SavePdf => Output::Pdf,
            Purpose::ExportLog(_) | Purpose::ExportRecap | Purpose::ExportOtherLog => Output::Markdown,
            Purpose::SaveAs | Purpose::ExportGame => Output::Document(Game::KIND),
            Purpose::ExportCharacter | Purpose::ExportCharacterWithNotes => Output::Document(Character::KIND),
            Purpose::ExportEncounter => Output::Document(Encounter::KIND),
            Purpose::ExportOtherGame => Output::Document(self.other_game()?.kind().word()),
            Purpose::SaveCopy if *copied == self.launch.folder.settings_path() => Output::Document(Settings::KIND),
            Purpose::SaveCopy => Output::Document(self.library.kind_in(copied).unwrap_or(Game::KIND)),
        })
    }

    /// Refuses a path where the output would destroy something of another kind, or a backup.
    pub(super) fn vet(&self, purpose: Purpose, path: &Path) -> Result<(), WriteError> {
        let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
        if folder.is_some_and(|folder| folder.starts_with(self.launch.folder.backups().folder())) {
            return Err(WriteError { path: path.into(), cause: "that folder is for backups alone".into() });
        }
        self.output(purpose).map_or(Ok(()), |output| output.check(path))
    }
}
