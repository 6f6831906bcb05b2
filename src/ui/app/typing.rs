//! Joins the boxes' typing to the histories, and their drafts to the store.

use std::path::Path;

use super::App;
use crate::history::Keystroke;
use crate::store::{Handle, Kind};
use crate::ui::kit::typing::{kept, spell};

impl App {
    pub(super) fn before_typing(&mut self) {
        kept::turn_to(&self.ctx, self.typed_for().unwrap_or_default());
        spell::listen(&self.ctx);
        if self.tell_histories(spell::before_drawing(&self.ctx)) {
            self.ctx.request_discard("the document was drawn as it was before the typing");
        }
    }

    pub(super) fn after_typing(&mut self) {
        if self.tell_histories(spell::after_drawing(&self.ctx)) {
            self.ctx.request_repaint();
        }
        kept::unsaved(&self.ctx).into_iter().for_each(|drafts| self.store.save_drafts(drafts));
    }

    /// Returns whether a document was taken back for this keystroke.
    fn tell_histories(&mut self, stage: Option<Keystroke>) -> bool {
        let Some(stage) = stage else { return false };
        let mut retyped = false;
        // Threat can be typed from the top bar of other screens too.
        for document in self.in_view().into_iter().filter(|it| *it != Handle::OPEN_GAME).chain([Handle::OPEN_GAME]) {
            retyped |= self.store.library.own(&document).is_some_and(|entry| entry.keystroke(stage));
        }
        if retyped {
            self.follow_documents();
        }
        retyped
    }

    /// What the drafts of the screen in view are filed under.
    fn typed_for(&self) -> Option<String> {
        match self.in_view()? {
            Handle { kind: Kind::Game, .. } => self.game_path().map(|path| self.game_in(path)),
            // What is typed beside it is the name of a new game.
            Handle { kind: Kind::Adventure, .. } => None,
            Handle { kind, id } => Some(format!("{kind:?} {id}")),
        }
    }

    /// Stays the same when the data folder is moved.
    pub(super) fn game_in(&self, path: &Path) -> String {
        format!("Game {}", self.store.folder().root().name(path).display())
    }
}
