//! Files that are dropped on the window, one after another, and notes that are pasted into it.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::{App, Overlay, Screen};
use crate::rules::Character;
use crate::store::jobs::Job;
use crate::store::{DroppedFile, markdown};
use crate::table::Encounter;
use crate::ui::message::Purpose;
use crate::ui::message::request::Request;

/// What is left of a drop. Each file waits until any question about the last has been answered.
#[derive(Default)]
pub(super) struct Dropped {
    /// Each drop, until its pictures have been told from its documents.
    sorting: VecDeque<Job<Vec<DroppedFile>>>,
    files: VecDeque<DroppedFile>,
    /// Told all together at the end, so that no file's warning hides another's.
    news: Vec<String>,
}

impl Dropped {
    /// A picture is for whatever is in view, which is no guide once other files come with it.
    fn queue(&mut self, files: Vec<DroppedFile>) {
        let (pictures, documents): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| file.is_picture);
        let note = match (pictures.len(), documents.len()) {
            (0, _) | (1, 0) => None,
            (_, 0) => Some("Only the first picture was used: drop them one at a time."),
            _ => Some("A picture that is dropped with other files is used only if one of them names it."),
        };
        self.news.extend(note.map(Into::into));
        let picture = pictures.into_iter().next().filter(|_| documents.is_empty());
        self.files.extend(documents.into_iter().chain(picture));
    }
}

impl App {
    pub(super) fn take_dropped_files(&mut self) {
        let fresh: Vec<PathBuf> =
            self.ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().into()).collect());
        if !fresh.is_empty() {
            self.notice.take_if(|_| self.questions.dropped.is_none());
            self.questions.dropped.get_or_insert_default().sorting.push_back(self.store.sort_dropped(fresh));
        }
        let Some(dropped) = &mut self.questions.dropped else { return };
        let sorted = dropped.sorting.front_mut().and_then(Job::take);
        let has_turn = match &self.overlay {
            None => self.store.is_idle(),
            Some(Overlay::File(dialog)) => sorted.is_some() && !dialog.purpose.saves() && dialog.task.is_none(),
            Some(Overlay::Palette(_) | Overlay::Handouts) => sorted.is_some(),
            Some(_) => false,
        };
        dropped.sorting.pop_front_if(|job| sorted.is_some() || job.is_over());
        sorted.into_iter().for_each(|files| dropped.queue(files));
        if !has_turn || (dropped.files.is_empty() && !dropped.sorting.is_empty()) {
            return;
        }
        dropped.news.extend(self.notice.take());
        match dropped.files.pop_front() {
            Some(file) => self.use_dropped(file),
            None => {
                self.notice = self.questions.dropped.take().map(|it| it.news.join(" ")).filter(|news| !news.is_empty())
            }
        }
        self.ctx.request_repaint();
    }

    /// Where no text box wants it, pasted text is notes for a new adventure.
    pub(super) fn take_pasted_notes(&mut self) {
        if !matches!(self.screen, Screen::Home | Screen::NewGame(_) | Screen::Adventures)
            || self.overlay.is_some()
            || self.ctx.text_edit_focused()
        {
            return;
        }
        let pasted = |event: &egui::Event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None };
        match self.ctx.input(|input| input.events.iter().find_map(pasted)) {
            // One line is more likely a stray press, or a file's name.
            Some(text) if !text.trim().contains(['\n', '\r']) => {
                self.notice =
                    Some("To make an adventure, paste notes of more than one line, or import their file.".into());
            }
            Some(text) => self.requests.push(Request::ImportNotes(text)),
            None => {}
        }
    }

    /// It answers the dialog that is asking for a file, or else goes where its kind belongs.
    fn use_dropped(&mut self, DroppedFile { path, is_picture }: DroppedFile) {
        let is_writing = matches!(self.screen, Screen::Adventures);
        let purpose = match self.overlay.take() {
            Some(Overlay::File(mut dialog)) => {
                self.overlay = self.answer(&mut dialog, path).then_some(Overlay::File(dialog));
                return;
            }
            Some(Overlay::Handouts) => Purpose::Handout,
            _ if markdown::has_its_extension(&path) => Purpose::Open,
            _ if self.shown::<Encounter>().is_some() && !Purpose::Open.fits(&path) => Purpose::Background,
            _ if is_writing && self.adventures.fight().is_some() && !Purpose::Open.fits(&path) => Purpose::Background,
            _ if is_writing && self.adventures.beat().is_some() && is_picture => Purpose::BeatPicture,
            _ if self.entry::<Character>().is_some() && Purpose::Portrait.fits(&path) => Purpose::Portrait,
            _ if self.playing().is_some() && is_picture => Purpose::Background,
            _ => Purpose::Open,
        };
        self.use_file(purpose, path, None);
    }
}
