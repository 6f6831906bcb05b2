//! Files that are dropped on the window, one after another.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::{App, Overlay};
use crate::rules::Character;
use crate::store::pictures::Backdrop;
use crate::table::Encounter;
use crate::ui::message::Purpose;

/// What is left of a drop. Each file waits until any question about the last has been answered.
#[derive(Default)]
pub(super) struct Dropped {
    files: VecDeque<PathBuf>,
    /// Told all together at the end, so that no file's warning hides another's.
    news: Vec<String>,
}

impl App {
    pub(super) fn take_dropped_files(&mut self) {
        let fresh: Vec<PathBuf> =
            self.ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().into()).collect());
        let has_turn = match &self.overlay {
            None => self.store.is_idle(),
            Some(Overlay::File(dialog)) => !fresh.is_empty() && !dialog.purpose.saves() && dialog.task.is_none(),
            Some(Overlay::Palette(_)) => !fresh.is_empty(),
            Some(_) => false,
        };
        if !fresh.is_empty() {
            self.queue_dropped(fresh);
        }
        let Some(dropped) = self.questions.dropped.as_mut().filter(|_| has_turn) else { return };
        dropped.news.extend(self.notice.take());
        match dropped.files.pop_front() {
            Some(path) => self.use_dropped(path),
            None => {
                self.notice = self.questions.dropped.take().map(|it| it.news.join(" ")).filter(|news| !news.is_empty())
            }
        }
        self.ctx.request_repaint();
    }

    /// A picture is for whatever is in view, which is no guide once other files come with it.
    fn queue_dropped(&mut self, files: Vec<PathBuf>) {
        if self.questions.dropped.is_none() {
            self.notice = None;
        }
        let dropped = self.questions.dropped.get_or_insert_default();
        let (pictures, documents): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| Backdrop::is_meant(file));
        let note = match (pictures.len(), documents.len()) {
            (0, _) | (1, 0) => None,
            (_, 0) => Some("Only the first picture was used: drop them one at a time."),
            _ => Some("A picture that is dropped with other files is used only if one of them names it."),
        };
        dropped.news.extend(note.map(Into::into));
        let picture = pictures.into_iter().next().filter(|_| documents.is_empty());
        dropped.files.extend(documents.into_iter().chain(picture));
    }

    /// It answers the dialog that is asking for a file, or else goes where its kind belongs.
    fn use_dropped(&mut self, path: PathBuf) {
        let purpose = match self.overlay.take() {
            Some(Overlay::File(mut dialog)) => {
                self.overlay = self.answer(&mut dialog, path).then_some(Overlay::File(dialog));
                return;
            }
            _ if self.shown::<Encounter>().is_some() && !Purpose::Open.fits(&path) => Purpose::Background,
            _ if self.entry::<Character>().is_some() && Purpose::Portrait.fits(&path) => Purpose::Portrait,
            _ if self.playing().is_some() && Backdrop::is_meant(&path) => Purpose::Background,
            _ => Purpose::Open,
        };
        self.use_file(purpose, path, None);
    }
}
