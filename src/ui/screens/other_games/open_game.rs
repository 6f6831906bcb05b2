//! A game's view sees its state here, and makes its moves through it.

use std::sync::Arc;

use egui::{Context, Id, Ui};

use crate::other_games::{MoveContext, OtherGame, Refusal, Rules};
use crate::page::{Paper, Printout};
use crate::ui::kit::typing::kept;
use crate::ui::kit::widgets;
use crate::ui::message::request::Printable;

/// The last move that was refused, and where to say so.
pub(super) type Refused = Option<(Id, Refusal)>;

/// What one frame of a view has asked for.
pub(super) struct Changes {
    pub document: OtherGame,
    /// The name of the undo step, once something has changed.
    pub step: Option<String>,
    pub pages: Option<Printable>,
}

pub(super) struct OpenGame<'a, G> {
    /// As it was when the frame began.
    pub game: &'a Arc<G>,
    pub ctx: Context,
    pub changes: &'a mut Changes,
    pub refused: &'a mut Refused,
}

impl<G: Rules> OpenGame<'_, G> {
    /// Makes a move that Undo will call `step`. If it is refused, [`Self::refusal`] says why at `place`.
    pub fn play<T>(
        &mut self,
        place: &str,
        step: impl Into<String>,
        play: impl FnOnce(&mut G, &mut MoveContext) -> Result<T, Refusal>,
    ) -> Option<T> {
        self.change(place, step.into(), play).inspect(|_| kept::used(&self.ctx))
    }

    fn change<T>(
        &mut self,
        place: &str,
        step: String,
        play: impl FnOnce(&mut G, &mut MoveContext) -> Result<T, Refusal>,
    ) -> Option<T> {
        let result = self.changes.document.play(play);
        if result.is_ok() {
            self.changes.step = Some(step);
        }
        *self.refused = result.as_ref().err().map(|refusal| (Id::unique(place), refusal.clone()));
        self.ctx.request_repaint();
        result.ok()
    }

    /// Changes fields, with no entry in the log. It is refused likewise if the game would then have a fault.
    pub fn edit(&mut self, place: &str, step: impl Into<String>, edit: impl FnOnce(&mut G)) {
        self.change(place, step.into(), |game, _| {
            edit(game);
            Ok(())
        });
    }

    /// Shows why the last move was refused, if it was made at this `place`.
    pub fn refusal(&self, ui: &mut Ui, place: &str) {
        if let Some((_, why)) = self.refused.as_ref().filter(|(at, _)| *at == Id::unique(place)) {
            widgets::warning(ui, super::parts::as_sentence(&why.to_string()));
        }
    }

    /// The document's name, for a page's footer.
    pub fn name(&self) -> &str {
        &self.changes.document.name
    }

    /// Opens the preview of some pages other than those that Print gives.
    pub fn print(&mut self, title: impl Into<String>, lay_out: impl Fn(Paper) -> Printout + Send + Sync + 'static) {
        self.changes.pages = Some(Printable { title: title.into(), lay_out: Box::new(lay_out) });
    }
}
