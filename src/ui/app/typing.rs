//! Joins the boxes' typing to the histories, and their drafts to the disk.

use std::path::Path;

use super::shelves::Tabbed;
use super::{App, Screen};
use crate::history::Keystroke;
use crate::other_games::OtherGame;
use crate::rules::Character;
use crate::store::files::{self, Cause, ReadError};
use crate::table::Encounter;
use crate::ui::kit::typing::{kept, spell};

impl App {
    pub(super) fn load_drafts(&mut self) {
        match files::read(&self.launch.folder.drafts_path()) {
            Ok(drafts) => kept::load(&self.ctx, drafts),
            Err(ReadError { cause: Cause::Missing, .. }) => {}
            Err(error) => {
                self.may_save_drafts = false;
                self.notice = Some(format!("Unfinished notes are not kept until this is mended or deleted: {error}"));
            }
        }
    }

    pub(super) fn before_typing(&mut self) {
        kept::turn_to(&self.ctx, self.typed_for());
        spell::listen(&self.ctx);
        if self.tell_histories(spell::before_drawing(&self.ctx)) {
            self.ctx.request_discard("the document was drawn as it was before the typing");
        }
    }

    pub(super) fn after_typing(&mut self) {
        if self.tell_histories(spell::after_drawing(&self.ctx)) {
            self.ctx.request_repaint();
        }
        if let Some(drafts) = kept::unsaved(&self.ctx).filter(|_| self.may_save_drafts) {
            self.writer.save(&self.launch.folder.drafts_path(), drafts);
        }
    }

    /// Returns whether a document was taken back for this keystroke.
    pub(super) fn tell_histories(&mut self, stage: Option<Keystroke>) -> bool {
        let Some(stage) = stage else { return false };
        let mut retyped = false;
        // Threat can be typed from the top bar of other screens too.
        if let Some(session) = &mut self.session {
            session.change(|session| retyped = session.history.keystroke(stage));
        }
        // The game is not saved while it is without the earlier keystrokes.
        if retyped && !matches!(stage, Keystroke::Begins(_)) {
            self.change_game(|_| {});
        }
        self.with_entry::<Character>(|entry| retyped |= entry.keystroke(stage));
        self.with_entry::<Encounter>(|entry| retyped |= entry.keystroke(stage));
        self.with_entry::<OtherGame>(|entry| retyped |= entry.keystroke(stage));
        retyped
    }

    /// The game has moved from this file to its present one.
    pub(super) fn carry_drafts(&self, from: &Path) {
        if let Some(to) = self.game_path() {
            kept::hand_over(&self.ctx, &self.game_in(from), self.game_in(to));
        }
    }

    /// What the drafts of the screen in view are filed under.
    fn typed_for(&self) -> String {
        let document = match self.screen {
            Screen::Play => self.game_path().map(|path| self.game_in(path)),
            Screen::Characters => self.on_shelf::<Character>(),
            Screen::Encounters => self.on_shelf::<Encounter>(),
            Screen::OtherGames => self.on_shelf::<OtherGame>(),
            _ => None,
        };
        document.unwrap_or_default()
    }

    fn on_shelf<D: Tabbed>(&self) -> Option<String> {
        self.entry::<D>().map(|entry| format!("{} {}", D::KIND, entry.document().id()))
    }

    /// Stays the same when the data folder is moved.
    fn game_in(&self, path: &Path) -> String {
        format!("Game {}", self.launch.folder.root().name(path).display())
    }
}
