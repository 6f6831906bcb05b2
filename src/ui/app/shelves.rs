//! The document in view, of whatever kind.

use std::sync::Arc;

use egui::Ui;

use super::{App, Screen};
use crate::store::{Admission, AnyEntry, Entry, Handle, Kind, Shelved, Twin};
use crate::ui::kit::dialog;
use crate::ui::kit::shelf_list::ShelfList;
use crate::ui::kit::theme;
use crate::ui::kit::typing::spell;
use crate::ui::kit::widgets::Button;
use crate::ui::message::request::ShelfChange;

impl App {
    /// The document that Undo acts on.
    pub(super) fn in_view(&self) -> Option<Handle> {
        fn chosen<D: Shelved>(list: &ShelfList, shelf: &crate::store::Shelf<D>) -> Option<Handle> {
            list.chosen(shelf).map(|entry| Handle::of(&**entry.document()))
        }
        let library = &self.store.library;
        match &self.screen {
            Screen::Play | Screen::Notebook => Some(Handle::OPEN_GAME),
            Screen::Characters => chosen(&self.characters.list.shelf, &library.characters),
            Screen::Encounters => chosen(&self.encounters.list, &library.encounters),
            Screen::Adventures => chosen(&self.adventures.list, &library.adventures),
            Screen::OtherGames => chosen(self.other_games.list()?, &library.other_games),
            Screen::NewGame(form) => form.adventure().map(Handle::of),
            Screen::Home | Screen::Restore(_) | Screen::Printing { .. } | Screen::Rules { .. } => None,
        }
    }

    /// Turns to the screen of its kind, with this one chosen.
    pub(super) fn reveal(&mut self, Handle { kind, id }: Handle) {
        self.screen = match kind {
            Kind::Game => Screen::Play,
            Kind::Adventure if matches!(self.screen, Screen::Adventures) => {
                self.store.library.adventure(&id).into_iter().for_each(|adventure| self.adventures.write(adventure));
                Screen::Adventures
            }
            Kind::Adventure => return self.set_the_table(self.store.library.adventure(&id).cloned()),
            Kind::Character => {
                self.characters.list.reveal(id);
                Screen::Characters
            }
            Kind::Encounter => {
                self.encounters.list.reveal(id);
                Screen::Encounters
            }
            Kind::OtherGame => {
                self.other_games.open(id);
                Screen::OtherGames
            }
        };
    }

    pub(super) fn show_shelf(&mut self, screen: Screen) {
        self.store.refresh();
        (self.screen, self.notice) = (screen, None);
    }

    pub(super) fn is_at_shelf(&self) -> bool {
        matches!(self.screen, Screen::Characters | Screen::Encounters | Screen::Adventures | Screen::OtherGames)
    }

    pub(super) fn entry_in_view(&self) -> Option<&dyn AnyEntry> {
        self.store.library.entry(&self.in_view()?)
    }

    /// The entry in view, if it is of this kind.
    pub(super) fn entry<D: Shelved>(&self) -> Option<&Entry<D>> {
        D::shelf(&self.store.library).get(&self.in_view().filter(|document| document.kind == D::SHELF)?.id)
    }

    /// Its document, unless that is deleted.
    pub(super) fn shown<D: Shelved>(&self) -> Option<Arc<D>> {
        self.entry().filter(|entry| !entry.is_deleted()).map(|entry| Arc::clone(entry.document()))
    }

    /// Undoes or redoes a change to the document in view.
    pub(super) fn retrace(&mut self, step: impl FnOnce(&mut dyn AnyEntry)) {
        if let Some(entry) = self.in_view().and_then(|document| self.store.library.own(&document)) {
            step(entry);
        }
        self.notice.take_if(|_| matches!(self.screen, Screen::Play));
        self.other_games.forget_refusal();
        self.follow_documents();
    }

    pub(super) fn add_copy<D: Shelved>(&mut self, document: D) {
        let id = D::shelf_mut(&mut self.store.library).add_copy(document);
        self.reveal(Handle { kind: D::SHELF, id });
    }

    pub(super) fn is_bundled<D: Shelved>(&self, document: &D) -> bool {
        D::shelf(&self.store.library).get(document.id()).is_some_and(Entry::is_bundled)
    }

    /// A change to a bundled document becomes the first step in the history of a copy, whose id is returned.
    pub(super) fn edit_a_copy<D: Shelved>(&mut self, step: &str, mut edited: D) -> Option<String> {
        let shelf = D::shelf_mut(&mut self.store.library);
        let original = Arc::clone(shelf.document(edited.id())?);
        let id = shelf.add_copy(D::clone(&original));
        let copy = shelf.own(&id)?;
        edited.set_id(&id);
        if edited.name() == original.name() {
            edited.set_name(copy.name().into());
        }
        spell::before_drawing(&self.ctx).into_iter().for_each(|stage| _ = copy.keystroke(stage));
        self.notice = Some(format!("You are now editing your own copy. The bundled {} is as it was.", original.name()));
        self.store.edit(step, edited);
        Some(id)
    }

    pub(super) fn change_shelf<D: Shelved>(&mut self, change: ShelfChange<D>) {
        let id = self.entry::<D>().map(|entry| entry.document().id().to_owned());
        let own = id.and_then(|id| D::shelf_mut(&mut self.store.library).own(&id));
        match change {
            ShelfChange::Delete => own.into_iter().for_each(Entry::delete),
            ShelfChange::Restore => own.into_iter().for_each(Entry::restore),
            ShelfChange::Edit { step, document } => self.store.edit(&step, *document),
            ShelfChange::Duplicate => self.shown().into_iter().for_each(|it| self.add_copy(D::clone(&it))),
        }
    }
}

/// Asks about a newcomer that is already in the library.
pub(super) fn twin(ui: &mut Ui, Twin { kind, old, new, is_bundled, .. }: &Twin) -> Option<Admission> {
    let alias = if old == new { String::new() } else { format!(", as {old}") };
    ui.label(format!("{} is here already{alias}.", if new.trim().is_empty() { "This one" } else { new }));
    ui.label(theme::quiet(match is_bundled {
        true => format!("A bundled {kind} cannot be replaced, but this one can stand beside it."),
        false => format!("Replacing can be undone. Keeping both makes this one a separate {kind}."),
    }));
    dialog::buttons(ui, |ui| {
        let keep = ui.add(Button::new("Keep both").primary()).clicked();
        let replace = !is_bundled && ui.add(Button::new("Replace")).clicked();
        dialog::cancel_button(ui, "Cancel");
        keep.then_some(Admission::KeepBoth).or(replace.then_some(Admission::Replace))
    })
}
