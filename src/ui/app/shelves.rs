//! Changing, importing and exporting the library's documents, of whatever kind.

use std::path::Path;
use std::sync::Arc;

use egui::Ui;

use super::top_bar::InView;
use super::{App, Overlay, Screen};
use crate::other_games::OtherGame;
use crate::rules::Character;
use crate::store::files::{ReadError, WriteError};
use crate::store::{Entry, Import, Shelved};
use crate::table::Encounter;
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::shelf_list::{self, ShelfList};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::Button;
use crate::ui::message::Command;
use crate::ui::message::request::ShelfChange;

/// A kind of document that has a tab of its own.
pub(super) trait Tabbed: Shelved {
    /// Its list, while its tab is in view.
    fn list(app: &App) -> Option<&ShelfList>;
    /// Turns to its tab, with this one chosen.
    fn reveal(app: &mut App, id: String);
    fn twins(import: Box<Import<Self>>) -> Overlay;
}

/// What to do with an imported document that is already in the library.
enum Twins {
    Replace,
    KeepBoth,
}

impl App {
    pub(super) fn show_shelf(&mut self, screen: Screen) {
        self.library.refresh(&self.writer);
        (self.screen, self.notice) = (screen, None);
    }

    pub(super) fn is_at_shelf(&self) -> bool {
        matches!(self.screen, Screen::Characters | Screen::Encounters | Screen::OtherGames)
    }

    /// The entry in view, if it is of this kind.
    pub(super) fn entry<D: Tabbed>(&self) -> Option<&Entry<D>> {
        D::list(self)?.chosen(D::shelf(&self.library))
    }

    /// Its document, unless that is deleted.
    pub(super) fn shown<D: Tabbed>(&self) -> Option<Arc<D>> {
        self.entry().filter(|entry| !entry.is_deleted()).map(|entry| Arc::clone(entry.document()))
    }

    pub(super) fn shown_name(&self) -> String {
        let encounter = || self.shown::<Encounter>().map(|encounter| encounter.name.clone());
        let other_game = || self.other_game().map(|game| game.name.clone());
        self.shown::<Character>()
            .map(|sheet| sheet.name.clone())
            .or_else(encounter)
            .or_else(other_game)
            .unwrap_or_default()
    }

    pub(super) fn entry_in_view<D: Tabbed>(&self) -> Option<InView<'_>> {
        self.entry::<D>().and_then(|entry| Some(InView::new(entry.history(), entry.path()?, &self.writer)))
    }

    /// Changes the entry in view, if it is of this kind and the user's own.
    pub(super) fn with_entry<D: Tabbed>(&mut self, change: impl FnOnce(&mut Entry<D>)) {
        let id = self.entry::<D>().map(|entry| entry.document().id().to_owned());
        if let Some(entry) = id.and_then(|id| D::shelf_mut(&mut self.library).own(&id)) {
            change(entry);
        }
    }

    /// Undoes or redoes a change to the entry in view.
    pub(super) fn retrace(&mut self, command: Command) {
        let undo = command == Command::Undo;
        self.with_entry::<Character>(if undo { Entry::undo } else { Entry::redo });
        self.with_entry::<Encounter>(if undo { Entry::undo } else { Entry::redo });
        self.with_entry::<OtherGame>(if undo { Entry::undo } else { Entry::redo });
        self.other_games.forget_refusal();
    }

    pub(super) fn add_copy<D: Tabbed>(&mut self, document: D) {
        let id = D::shelf_mut(&mut self.library).add_copy(document);
        D::reveal(self, id);
    }

    pub(super) fn change_shelf<D: Tabbed>(&mut self, change: ShelfChange<D>) {
        match change {
            ShelfChange::Edit { step, document } => self.edit(&step, *document),
            ShelfChange::Duplicate => self.shown().into_iter().for_each(|it| self.add_copy(D::clone(&it))),
            ShelfChange::Delete => self.with_entry::<D>(Entry::delete),
            ShelfChange::Restore => self.with_entry::<D>(Entry::restore),
        }
    }

    /// The edit is for the document that it came from, whichever is in view by now.
    pub(super) fn edit<D: Tabbed>(&mut self, step: &str, document: D) {
        let Some(entry) = D::shelf_mut(&mut self.library).own(document.id()) else { return };
        if let Err(faults) = entry.edit(step, document) {
            self.notice = Some(format!("That change was not made: {}", faults.join("; ")));
        }
    }

    pub(super) fn import<D: Tabbed>(&mut self, path: &Path) -> Result<(), ReadError> {
        let import = self.library.read::<D>(path)?;
        if D::shelf(&self.library).twin(&import.document).is_some() {
            self.overlay = Some(D::twins(Box::new(import)));
        } else {
            let id = D::shelf_mut(&mut self.library).add(import.document);
            self.imported::<D>(id, &import.warnings);
        }
        Ok(())
    }

    fn imported<D: Tabbed>(&mut self, id: String, warnings: &[String]) {
        D::reveal(self, id);
        let warnings: String = warnings.iter().flat_map(|warning| [" ", warning, "."]).collect();
        self.notice = Some(format!("{} is in the library.{warnings}", self.shown_name()));
    }

    /// Asks about a newcomer that is already in the library. Returns whether the dialog stays open.
    pub(super) fn twins_dialog<D: Tabbed>(&mut self, import: &Import<D>) -> bool {
        let mut newcomer = import.document.clone();
        let Some(twin) = D::shelf(&self.library).twin(&newcomer) else { return false };
        let id = match dialog::show(&self.ctx, "Already in the library", |ui| twins(ui, twin, &newcomer)) {
            Answer::Waiting => return true,
            Answer::Dismissed => return false,
            Answer::Chose(Twins::KeepBoth) => D::shelf_mut(&mut self.library).add_copy(newcomer),
            Answer::Chose(Twins::Replace) => {
                let id = twin.document().id().to_owned();
                newcomer.set_id(&id);
                self.edit("import", newcomer);
                id
            }
        };
        self.imported::<D>(id, &import.warnings);
        false
    }

    pub(super) fn export_shown<D: Tabbed>(&mut self, path: &Path) -> Result<(), WriteError> {
        let Some(document) = self.shown::<D>() else { return Ok(()) };
        self.library.export(&*document, path)?;
        self.notice = Some(format!("{} was exported to {}", document.name(), path.display()));
        Ok(())
    }
}

fn twins<D: Shelved>(ui: &mut Ui, twin: &Entry<D>, newcomer: &D) -> Option<Twins> {
    let (old, new) = (shelf_list::title(&**twin.document()), shelf_list::title(newcomer));
    let alias = if old == new { String::new() } else { format!(", as {old}") };
    ui.label(format!("{new} is here already{alias}."));
    let kind = D::KIND.to_lowercase();
    ui.label(theme::quiet(if twin.is_bundled() {
        format!("A bundled {kind} cannot be replaced, but this one can stand beside it.")
    } else {
        format!("Replacing can be undone. Keeping both makes this one a separate {kind}.")
    }));
    dialog::buttons(ui, |ui| {
        let keep = ui.add(Button::new("Keep both").primary()).clicked();
        let replace = !twin.is_bundled() && ui.add(Button::new("Replace")).clicked();
        dialog::cancel_button(ui, "Cancel");
        keep.then_some(Twins::KeepBoth).or(replace.then_some(Twins::Replace))
    })
}
